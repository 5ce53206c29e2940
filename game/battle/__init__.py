"""The battle itself: an esper world that turns a command into events."""
