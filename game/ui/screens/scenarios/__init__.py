"""Choosing a scenario, and its briefing."""

from game.ui.screens.scenarios.menu import ScenariosScreen

__all__ = ["ScenariosScreen"]
