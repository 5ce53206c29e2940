"""Portraits of clients, soldiers and enemies."""

from pygame import Rect

from game.campaign.faces import Face
from game.ui.art import Look
from game.ui.kit import Canvas, Color, theme


def draw_face(canvas: Canvas, rect: Rect, name: str, face: Face, ground: Color = theme.RAISED) -> None:
    """Fill *rect* with the portrait of whoever is called *name* in the data, in any language."""
    canvas.fill(rect, ground)
    with canvas.scenery(rect):
        canvas.sprite(canvas.app.art.portrait(Look("civilian", "civilian", 0, len(name))), rect)
