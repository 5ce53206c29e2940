"""After a battle: who won, and the medical report."""

from game.ui.screens.results.screen import ResultsScreen

__all__ = ["ResultsScreen"]
