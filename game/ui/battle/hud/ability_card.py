"""What the ability being aimed costs and does."""

from pygame import Rect

from game.ui.battle.orders.offers import Offer
from game.ui.kit import Canvas, Stack, inset, theme

_WIDTH = 290
_PADDING = 10
_TITLE = 20
_MOST_LINES = 10


def draw_ability_card(canvas: Canvas, bottom_left: tuple[int, int], offer: Offer) -> None:
    text_height = canvas.paragraph_height(offer.detail, _WIDTH - 2 * _PADDING, theme.SMALL)
    height = min(text_height, _MOST_LINES * theme.SMALL.line_height) + _TITLE + 2 * _PADDING
    rect = Rect(0, 0, _WIDTH, height).move_to(bottomleft=bottom_left)

    def paint(inner: Canvas) -> None:
        inner.chamfer(rect, theme.PANEL, theme.EDGE)
        lines = Stack(inset(rect, _PADDING), gap=0)
        title = Stack(lines.top(_TITLE))
        inner.icon(offer.icon, title.left(16), zoom=1)
        inner.text(offer.cost, title.right(inner.measure(offer.cost, theme.KEY)), theme.KEY, theme.CYAN)
        inner.text(offer.label, title.rest, theme.LABEL, player=True)
        inner.paragraph(offer.detail, lines.rest, theme.SMALL, player=True)

    canvas.cached("ability", rect, offer, paint)
