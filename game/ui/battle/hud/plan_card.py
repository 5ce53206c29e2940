"""What the computer plans for its turn, for a spectator."""

from pygame import Rect

from game.rules.unit import Side
from game.text import tr
from game.ui.kit import Canvas, Stack, inset, theme

_WIDTH = 340
_PADDING = 10
_TITLE = 20
_MOST_LINES = 6


def draw_plan(canvas: Canvas, area: Rect, side: Side, name: str, plan: str) -> None:
    height = min(_MOST_LINES * theme.BODY.line_height, canvas.paragraph_height(plan, _WIDTH - 2 * _PADDING))
    rect = Rect(0, 0, _WIDTH, _TITLE + height + 2 * _PADDING)
    rect.topright = inset(area, theme.MARGIN).topright

    def paint(inner: Canvas) -> None:
        inner.panel(rect, edge=theme.SIDES[side].deep)
        lines = Stack(inset(rect, _PADDING), gap=0)
        title = tr("Plan: {side}", side=name)
        inner.text(title, lines.top(_TITLE), theme.LABEL, theme.SIDES[side].light, player=True)
        inner.paragraph(plan, lines.rest, player=True)

    canvas.new_layer()
    canvas.cached("plan", rect, (side, name, plan), paint)
