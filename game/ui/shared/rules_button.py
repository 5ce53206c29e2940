"""The way to the rules, which every page has."""

from functools import partial

from pygame import Rect

from game.rules.ruleset import Ruleset
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, theme


def rules_button(app: App, canvas: Canvas, header: Rect, ruleset: Ruleset | None = None) -> Rect:
    """Put the button at the end of a page's header, and return what is left of it."""
    row = Stack(header, gap=16)
    open_rules = partial(app.go.rules, ruleset)
    label = tr("Rules")
    width = max(132, canvas.measure(label, theme.LABEL) + canvas.key_width("help") + 66)
    button(canvas, row.right(width), label, open_rules, icon="help", action="help", style=theme.LABEL)
    return row.rest
