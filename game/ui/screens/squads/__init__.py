"""Picking, building and keeping squads."""

from game.ui.screens.squads.screen import SquadsScreen

__all__ = ["SquadsScreen"]
