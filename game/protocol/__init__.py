"""What crosses the table: commands, refusals, events and one side's view."""
