"""Picking, building and keeping squads."""

from game.ui.screens.squads.library import SquadsScreen
from game.ui.screens.squads.shelf import Muster, Shelf

__all__ = ["Muster", "Shelf", "SquadsScreen"]
