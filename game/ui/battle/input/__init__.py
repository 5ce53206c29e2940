"""Turns the mouse, the keys and the pad into camera moves and commands."""
