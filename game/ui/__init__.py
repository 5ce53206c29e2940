"""All of pygame."""
