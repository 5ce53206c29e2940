"""A battle in words: the log, statuses and tooltips."""
