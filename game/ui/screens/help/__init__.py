"""The rules, in the game."""

from game.ui.screens.help.screen import HelpScreen

__all__ = ["HelpScreen"]
