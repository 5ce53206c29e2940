"""Named figures, as a line of text or as tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.kit import Canvas, TextSpan, Tip, centered, rows, theme

STRIPE = theme.mix(theme.PANEL, theme.RAISED, 0.6)
"""The ground of a row or tile that is not a button."""


class Fact(NamedTuple):
    name: str
    value: str
    meaning: str


def labeled(label: str, value: str) -> list[TextSpan]:
    """Return the words on a button that shows what is chosen."""
    return [TextSpan(f"{label}  ", theme.DIM, bold=False), TextSpan(value, player=True)]


def draw_facts(canvas: Canvas, rect: Rect, facts: Sequence[Fact]) -> None:
    """Flow the facts over the lines of *rect*, each with its tooltip."""
    line = theme.SMALL.line_height
    x, y = rect.topleft
    for fact in facts:
        words = [TextSpan(f"{fact.name} "), TextSpan(fact.value, theme.TEXT, bold=True)]
        place = Rect(x, y, canvas.measure(words, theme.SMALL), line)
        if place.right > rect.right:
            place.topleft = (rect.x, y + line)
        if place.bottom > rect.bottom:
            return
        canvas.text(words, place, theme.SMALL)
        canvas.tooltip(place, Tip(fact.name, fact.meaning))
        x, y = place.right + 10, place.y


def draw_tile(canvas: Canvas, rect: Rect, value: str, name: str) -> None:
    """Draw a figure over its name."""
    canvas.chamfer(rect, STRIPE, theme.TRACK)
    upper, lower = rows(centered(rect, rect.width, 46), 28, None, gap=0)
    canvas.text(value, upper, theme.Style(20, bold=True), align="center")
    canvas.text(name, lower, theme.SMALL, align="center")
