"""A dialog that lays all roles or all weapons side by side, to pick one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Scene, ScrollList, Stack, button, card, columns, dialog_frame, inset

Option = TypeVar("Option")
ACROSS = 2
MOST_ROWS = 4
ROW_HEIGHT = 124
GAP = 6
WIDTH = 1000


class Picker(Scene, Generic[Option]):
    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        options: Sequence[Option],
        current: Option,
        paint: Callable[[Canvas, Rect, Option], object],
        on_pick: Callable[[Option], object],
    ) -> None:
        super().__init__(app)
        self._title = title
        self._rows = [options[start : start + ACROSS] for start in range(0, len(options), ACROSS)]
        self._current = current
        self._paint = paint
        self._on_pick = on_pick
        self._list = ScrollList(ROW_HEIGHT, GAP)
        self._list.reveal(options.index(current) // ACROSS if current in options else 0)

    def draw(self, canvas: Canvas) -> None:
        height = min(MOST_ROWS, len(self._rows)) * (ROW_HEIGHT + GAP) + 48
        inside = Stack(dialog_frame(canvas, self._title, WIDTH, height), gap=8)
        cancel = Stack(inside.bottom(40)).right(150)
        self._list.draw(canvas, inside.rest, self._rows, self._draw_row)
        button(canvas, cancel, tr("Cancel"), self.close, action="back")

    def _draw_row(self, canvas: Canvas, rect: Rect, options: Sequence[Option]) -> None:
        for option, place in zip(options, columns(rect, *[None] * ACROSS), strict=False):
            chosen = option == self._current
            card(canvas, place, partial(self._pick, option), selected=chosen, default=chosen)
            self._paint(canvas, inset(place, 12, 8), option)

    def _pick(self, option: Option) -> None:
        self.close()
        self._on_pick(option)
