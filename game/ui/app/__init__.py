"""The running game, which every screen is given."""

from game.ui.app.app import App

__all__ = ["App"]
