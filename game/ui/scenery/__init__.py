"""Draws a map's Scenery: for the board, for menus and as Tiled exports it."""

from game.ui.scenery.map_painter import Alteration, SceneryPainter

__all__ = ["Alteration", "SceneryPainter"]
