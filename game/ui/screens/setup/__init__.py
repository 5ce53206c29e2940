"""Choosing a battle: its map, terms and squads."""

from game.ui.screens.setup.screen import SetupScreen

__all__ = ["SetupScreen"]
