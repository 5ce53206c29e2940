"""The rules: pure functions on frozen data."""
