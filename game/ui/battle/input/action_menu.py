"""A list of a unit's actions, with the reason for each that it cannot take."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.protocol.refusals import Refusal
from game.text import tr, tr_count
from game.ui.app import App
from game.ui.battle.orders.offers import Offer
from game.ui.battle.wording.tips import refusal_label
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    TextSpan,
    button,
    card,
    columns,
    dialog_frame,
    inset,
    theme,
)
from game.ui.screen import Screen

_ROW = 48
_COLUMN = 470
_MOST_ROWS = 9


class ActionMenu(Screen):
    overlay = True

    def __init__(self, app: App, name: str, offers: list[Offer], take: Callable[[Offer], object]) -> None:
        super().__init__(app)
        self._name = name
        self._take = take
        self._across = 2 if len(offers) > _MOST_ROWS // 2 else 1
        self._rows = [offers[start : start + self._across] for start in range(0, len(offers), self._across)]
        self._list = ScrollList(_ROW)

    def draw(self, canvas: Canvas) -> None:
        height = min(len(self._rows), _MOST_ROWS) * (_ROW + 4)
        inside = Stack(
            dialog_frame(canvas, [TextSpan(self._name, player=True)], self._across * _COLUMN, height + 46)
        )
        footer = Stack(inside.bottom(36))
        self._list.draw(canvas, inside.rest, self._rows, self._paint_row)
        button(canvas, footer.right(140), tr("Close"), self.close, action="back")

    def on_action(self, action: str) -> bool:
        if action == "actions":
            self.close()
        return action == "actions"

    def _paint_row(self, canvas: Canvas, rect: Rect, offers: list[Offer]) -> None:
        for place, offer in zip(columns(rect, *[None] * self._across), offers, strict=False):
            ink = card(
                canvas,
                place,
                partial(self._pick, offer),
                refusal=offer.refusal_text,
                default=offer.refusal is None,
                tip=offer.detail,
            )
            row = Stack(inset(place, 8, 4), gap=8)
            canvas.icon(offer.icon, row.left(34), zoom=2, alpha=70 if offer.refusal else 255)
            lines = Stack(row.rest, gap=0)
            title = Stack(lines.top(21))
            canvas.text(
                offer.cost,
                title.right(canvas.measure(offer.cost, theme.KEY)),
                theme.KEY,
                theme.FAINT if offer.refusal else theme.CYAN,
                "right",
            )
            canvas.text(offer.label, title.rest, theme.LABEL, ink, player=True)
            if offer.refusal:
                canvas.text(
                    _why_not(offer, offer.refusal),
                    lines.rest,
                    theme.SMALL,
                    theme.mix(theme.BAD, theme.FAINT, 0.4),
                )
            else:
                canvas.text(offer.detail.replace("\n", " · "), lines.rest, theme.SMALL, player=True)

    def _pick(self, offer: Offer) -> None:
        self.close()
        self._take(offer)


def _why_not(offer: Offer, refusal: Refusal) -> str:
    if refusal is Refusal.COOLING_DOWN:
        return tr_count("Ready in {count} turn", "Ready in {count} turns", offer.wait)
    return refusal_label(refusal)
