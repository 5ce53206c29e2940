"""Battles of AI against AI with no window, and what they add up to."""

from game.simulation.play import play_out

__all__ = ["play_out"]
