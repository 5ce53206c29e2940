"""A battle being played: how it is set up, who sits at it, and what has happened in it."""
