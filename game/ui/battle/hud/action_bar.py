"""The common actions, the unit's abilities, and the way to all the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.protocol.commands import Order
from game.text import Noun, tr
from game.ui.battle.orders.slots import ABILITY_SLOTS, COMMON_SLOTS, BarSlot
from game.ui.kit import Canvas, Stack, Tip, card, inset, theme
from game.ui.kit.regions import Callback

_SLOT_WIDTH = 54
_GAP = 3
_PADDING = 6
_WIDEST_ABILITY = 84


def _ability_width(abilities: int) -> int:
    """Abilities have longer names than the rest, so a few of them share the room of all."""
    return min(_WIDEST_ABILITY, ABILITY_SLOTS * (_SLOT_WIDTH + _GAP) // max(1, abilities) - _GAP)


def bar_width(abilities: int) -> int:
    shown = min(abilities, ABILITY_SLOTS)
    common = COMMON_SLOTS * (_SLOT_WIDTH + _GAP) + _SLOT_WIDTH
    return common + shown * (_ability_width(shown) + _GAP) + 2 * _PADDING


def paint_action_bar(
    canvas: Canvas,
    rect: Rect,
    slots: Sequence[BarSlot],
    aimed: Order,
    use: Callable[[BarSlot], object],
    more: Callback,
) -> None:
    canvas.panel(rect)
    row, abilities = (
        Stack(inset(rect, _PADDING), gap=_GAP),
        sum(slot.best.group == "ability" for slot in slots),
    )
    last = row.right(_SLOT_WIDTH)
    for slot in slots:
        place = row.left(_ability_width(abilities) if slot.best.group == "ability" else _SLOT_WIDTH)
        _paint_slot(canvas, place, slot, partial(use, slot), active=slot.holds(aimed))
    tip = Tip(tr("All actions"), tr("Suppress, swap, rest, drag, doors and the rest."))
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
        refusal=offer.refusal_text,
        tip=tip,
    )
    _paint_face(canvas, rect, offer.icon, slot.label, slot.key, ink)
    if offer.wait:
        badge = Rect(rect.right - 21, rect.y + 3, 18, 18)
        canvas.rounded(badge, theme.WELL, 9)
        canvas.text(str(offer.wait), badge, theme.KEY, theme.GOLD, "center")


def _paint_face(canvas: Canvas, rect: Rect, icon: str, label: str, action: str, ink: theme.Color) -> None:
    lines = canvas.wrap(label, rect.width - 2, theme.KEY._replace(color=ink))
    stacked = len(lines) == 2 and " " in label
    canvas.icon(
        icon,
        Rect(rect.x, rect.y + 5 - 4 * stacked, rect.width, 34),
        zoom=2,
        alpha=70 if ink == theme.FAINT else 255,
    )
    words = Rect(rect.x + 1, rect.y + 41, rect.width - 2, 16)
    if stacked:
        for row, line in enumerate(lines):
            canvas.set_line(line, words.move(0, 12 * row - 8), "center", may_cut=True)
    else:
        canvas.text(label, words, theme.KEY, ink, "center", player=True)
    canvas.key_cap(
        action,
        Rect(rect.x, rect.y + 60, rect.width, 20),
        "center",
        theme.FAINT if ink == theme.FAINT else theme.DIM,
    )
