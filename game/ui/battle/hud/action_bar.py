"""The six common actions, always in the same places, and the way to all the rest."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.ui.battle.orders.offers import Offer, best_of, refusal_text
from game.ui.kit import Canvas, Tip, card, columns, inset, theme
from game.ui.kit.regions import Callback
from game.ui.kit.widgets import Kind

GROUPS = {
    "fire": "Fire",
    "watch": "Watch",
    "hunker": "Hunker",
    "reload": "Reload",
    "throw": "Throw",
    "aid": "Aid",
}
BAR_WIDTH = 7 * 54 + 6 * 3 + 12


def paint_action_bar(
    canvas: Canvas,
    rect: Rect,
    offers: Sequence[Offer],
    active: str | None,
    use: Callable[[str], object],
    more: Callback,
) -> None:
    canvas.panel(rect)
    *places, last = columns(inset(rect, 6), *[None] * (len(GROUPS) + 1), gap=3)
    for number, (place, (group, label)) in enumerate(zip(places, GROUPS.items(), strict=True), 1):
        offer = best_of(offers, group)
        tip = Tip(f"{offer.label} ({offer.cost.lower()})", offer.detail)
        kind: Kind = "primary" if group == active else "plain"
        ink = card(
            canvas,
            place,
            partial(use, group),
            kind=kind,
            action=f"slot_{number}",
            refusal=refusal_text(offer),
            tip=tip,
        )
        _paint_face(
            canvas, place, offer.icon, offer.label if group == "fire" else label, f"slot_{number}", ink
        )
    ink = card(
        canvas,
        last,
        more,
        action="actions",
        tip=Tip("All actions", "Suppress, swap, rest, drag, doors and the rest."),
    )
    _paint_face(canvas, last, "more", "More", "actions", ink)


def _paint_face(canvas: Canvas, rect: Rect, icon: str, label: str, action: str, ink: theme.Color) -> None:
    canvas.icon(
        icon, Rect(rect.x, rect.y + 5, rect.width, 34), zoom=2, alpha=70 if ink == theme.FAINT else 255
    )
    canvas.text(label, Rect(rect.x + 1, rect.y + 41, rect.width - 2, 16), theme.KEY, ink, "center")
    canvas.key_cap(
        action,
        Rect(rect.x, rect.y + 60, rect.width, 20),
        "center",
        theme.FAINT if ink == theme.FAINT else theme.DIM,
    )
