"""The common actions, the unit's abilities, and the way to all the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.protocol.commands import Order
from game.text import Noun, tr
from game.ui.battle.orders.offers import Offer
from game.ui.battle.orders.slots import BarSlot
from game.ui.kit import Canvas, Stack, Tip, card, inset, theme
from game.ui.kit.regions import Callback

_NARROWEST_SLOT = 38
_WIDEST_SLOT = 76
_MOST_SLACK = 12
_GAP = 2
_PADDING = 5


def bar_width(canvas: Canvas, slots: Sequence[BarSlot], room: int) -> int:
    return sum(_widths(canvas, slots, room)) + _GAP * len(slots) + 2 * _PADDING


def _widths(canvas: Canvas, slots: Sequence[BarSlot], room: int) -> list[int]:
    """Give each slot, and More after them, the room for its label and a share of what is left."""
    labels = [*(slot.label for slot in slots), tr("More")]
    words = [max(canvas.measure(line, theme.KEY) for line in _lines(label)) for label in labels]
    needs = [min(_WIDEST_SLOT, max(_NARROWEST_SLOT, word + 2)) for word in words]
    slack = min(_MOST_SLACK, (room - _GAP * len(slots) - 2 * _PADDING - sum(needs)) // len(needs))
    return [need + slack for need in needs]


def _lines(label: str) -> list[str]:
    """Break a label of several words into two lines, as even as can be.

    >>> _lines("On your feet"), _lines("Bound")
    (['On your', 'feet'], ['Bound'])
    """
    words = label.split()
    splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(len, lines)), default=[label])


def paint_action_bar(
    canvas: Canvas,
    rect: Rect,
    slots: Sequence[BarSlot],
    aimed: Order,
    use: Callable[[BarSlot], object],
    more: Callback,
) -> None:
    canvas.panel(rect)
    row = Stack(inset(rect, _PADDING), gap=_GAP)
    *places, last = (row.left(width) for width in _widths(canvas, slots, rect.width))
    for slot, place in zip(slots, places, strict=True):
        _paint_slot(canvas, place, slot, partial(use, slot), active=slot.holds(aimed))
    tip = Tip(tr("All actions"), tr("Swap, rest, drag, doors and the rest."))
    _paint_face(
        canvas, last, "more", tr("More"), "actions", card(canvas, last, more, action="actions", tip=tip)
    )


def _paint_slot(canvas: Canvas, rect: Rect, slot: BarSlot, use: Callback, *, active: bool) -> None:
    offer = slot.best
    tip = Tip(tr("{action} ({cost:lower})", action=offer.label, cost=Noun(offer.cost)), offer.detail)
    ink = card(
        canvas,
        rect,
        use,
        kind="primary" if active else "plain",
        action=slot.key,
        refusal=offer.refusal,
        tip=None if active else tip,  # It would hide the hint that says what to do next.
    )
    _paint_face(canvas, rect, offer.icon, slot.label, slot.key, ink)
    _paint_badge(canvas, Rect(rect.right - 20, rect.y + 2, 18, 18), offer)


def _paint_badge(canvas: Canvas, rect: Rect, offer: Offer) -> None:
    """Show that an ability is lost, or else the turns until it is ready, or else its uses."""
    if offer.lost:
        canvas.icon("injury", rect, zoom=1)
    elif offer.wait and offer.uses != 0:
        canvas.rounded(rect, theme.GOLD, rect.height // 2)
        canvas.text(str(offer.wait), rect, theme.KEY, theme.SHADOW, "center")
    elif offer.uses is not None:
        canvas.rounded(rect, theme.WELL, 4)
        canvas.text(
            f"×{offer.uses}",
            rect.inflate(4, 0),
            theme.KEY,
            theme.TEXT if offer.uses else theme.FAINT,
            "center",
            player=True,
        )


def _paint_face(canvas: Canvas, rect: Rect, icon: str, label: str, action: str, ink: theme.Color) -> None:
    lines = [label] if canvas.measure(label, theme.KEY) <= rect.width - 4 else _lines(label)
    stacked = len(lines) - 1
    canvas.icon(
        icon,
        Rect(rect.x, rect.y + 5 - 4 * stacked, rect.width, 34),
        zoom=2,
        alpha=70 if ink == theme.FAINT else 255,
    )
    words = Rect(rect.x, rect.y + 42, rect.width, 16)
    for row, line in enumerate(lines):
        canvas.text(line, words.move(0, 12 * row - 8 * stacked), theme.KEY, ink, "center", player=True)
    canvas.key_cap(
        action,
        Rect(rect.x, rect.y + 63, rect.width, 20),
        "center",
        theme.FAINT if ink == theme.FAINT else theme.DIM,
    )
