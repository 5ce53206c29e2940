"""A list of a unit's actions, with the reason for each that it cannot take."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.text import tr
from game.ui.app import App
from game.ui.battle.orders.offers import Offer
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

_ROW = 27 + 2 * theme.SMALL.line_height
_COLUMN = 470
_MOST_ROWS = 7
_MOST_IN_ONE_COLUMN = 4
_FOOTER = 4 * theme.SMALL.line_height


class ActionMenu(Screen):
    overlay = True

    def __init__(self, app: App, name: str, offers: list[Offer], take: Callable[[Offer], object]) -> None:
        super().__init__(app)
        self._name = name
        self._take = take
        offers = sorted(offers, key=lambda offer: offer.refusal is not None)
        self._across = 2 if len(offers) > _MOST_IN_ONE_COLUMN else 1
        self._rows = [offers[start : start + self._across] for start in range(0, len(offers), self._across)]
        self._list = ScrollList(_ROW)
        self._untold = ""

    def draw(self, canvas: Canvas) -> None:
        height = min(len(self._rows), _MOST_ROWS) * (_ROW + 4)
        inside = Stack(
            dialog_frame(
                canvas, [TextSpan(self._name, player=True)], self._across * _COLUMN, height + _FOOTER + 10
            )
        )
        footer, self._untold = Stack(inside.bottom(_FOOTER)), ""
        self._list.draw(canvas, inside.rest, self._rows, self._paint_row)
        button(canvas, Stack(footer.right(140)).bottom(36), tr("Close"), self.close, action="back")
        # A tooltip would hide the next row, so what a row has no room for is told down here.
        canvas.paragraph(self._untold, footer.rest, theme.SMALL, theme.TEXT, player=True)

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
                refusal=offer.refusal,
                default=offer.refusal is None,
                quiet=True,
            )
            row = Stack(inset(place, 8, 3), gap=8)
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
            told = offer.refusal or _summary(canvas, offer, lines.rest)
            color = theme.mix(theme.BAD, theme.FAINT, 0.4) if offer.refusal else None
            canvas.paragraph(told, lines.rest, theme.SMALL, color, player=True)
            if canvas.is_lit(place) and (told != _detail(offer) or not _fits(canvas, told, lines.rest)):
                self._untold = _detail(offer)

    def _pick(self, offer: Offer) -> None:
        self.close()
        self._take(offer)


def _detail(offer: Offer) -> str:
    return _run_on(offer.detail.split("\n"))


def _run_on(lines: list[str]) -> str:
    """A dot parts the lines that no full stop does."""
    return " · ".join(lines).replace(". · ", ". ")


def _summary(canvas: Canvas, offer: Offer, room: Rect) -> str:
    """Return as many whole lines of the detail as fit."""
    lines = offer.detail.split("\n")
    tellings = (_run_on(lines[:count]) for count in range(len(lines), 1, -1))
    return next((told for told in tellings if _fits(canvas, told, room)), lines[0])


def _fits(canvas: Canvas, text: str, room: Rect) -> bool:
    return canvas.paragraph_height(text, room.width, theme.SMALL) <= room.height
