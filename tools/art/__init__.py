"""Generators for the game's unit art, icons and effects. Run `python -m tools.art`."""
