"""What the ability, throw or burst being aimed costs, and what it would do to whom."""

from pygame import Rect

from game.text import tr_count
from game.ui.battle.hud.card_place import card_place
from game.ui.battle.orders.consequences import Consequences
from game.ui.battle.orders.offers import Offer
from game.ui.battle.wording.tones import TONES, side_tone
from game.ui.kit import Canvas, Stack, TextSpan, inset, theme

_WIDTH = 330
_PADDING = 10
_TITLE = 20
_MOST_LINES = 9
_MOST_UNITS = 5


def draw_order_card(canvas: Canvas, area: Rect, offer: Offer, consequences: Consequences) -> None:
    paragraphs = [[TextSpan(offer.gist or offer.detail)], *_outcomes(consequences)]
    tallest = _MOST_LINES * theme.SMALL.line_height
    heights = [
        min(tallest, canvas.paragraph_height(each, _WIDTH - 2 * _PADDING, theme.SMALL)) for each in paragraphs
    ]
    rect = card_place(canvas, area, (_WIDTH, _TITLE + sum(heights) + 2 * _PADDING))

    def paint(inner: Canvas) -> None:
        inner.chamfer(rect, theme.PANEL, theme.EDGE)
        lines = Stack(inset(rect, _PADDING), gap=0)
        title = Stack(lines.top(_TITLE))
        inner.icon(offer.icon, title.left(16), zoom=1)
        inner.text(offer.cost, title.right(inner.measure(offer.cost, theme.KEY)), theme.KEY, theme.CYAN)
        inner.text(offer.label, title.rest, theme.LABEL, player=True)
        for words, height in zip(paragraphs, heights, strict=True):
            inner.paragraph(words, lines.top(height), theme.SMALL, player=True)

    canvas.cached("order", rect, (offer, paragraphs), paint)


def _outcomes(consequences: Consequences) -> list[list[TextSpan]]:
    """Return a line for each unit that the order touches, and one for the cover that it destroys."""
    units = {touch.unit.id: touch.unit for touch in consequences.touches}
    lines = [
        [
            TextSpan(f"{unit.name}: ", TONES[side_tone(unit.side)], bold=True),
            TextSpan(
                "; ".join(each.told or each.text for each in consequences.touches if each.unit.id == unit.id),
                theme.TEXT,
            ),
        ]
        for unit in list(units.values())[:_MOST_UNITS]
    ]
    if (more := len(units) - _MOST_UNITS) > 0:
        lines.append([TextSpan(tr_count("And {count} more", "And {count} more", more), theme.TEXT)])
    if doomed := consequences.doomed.bit_count():
        text = tr_count("Destroys the crossed obstacle", "Destroys the {count} crossed obstacles", doomed)
        lines.append([TextSpan(text, theme.GOLD)])
    if lit := consequences.lit.bit_count():
        lines.append(
            [TextSpan(tr_count("Sets {count} tile alight", "Sets {count} tiles alight", lit), theme.GOLD)]
        )
    return lines
