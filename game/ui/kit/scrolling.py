"""Lists and text that are longer than their box. They move by whole rows, so nothing is half shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.rects import columns, inset
from game.ui.kit.regions import Region
from game.ui.kit.theme import Style
from game.ui.kit.typeset import Line, Text
from game.ui.kit.widgets import card

Item = TypeVar("Item")
BAR_WIDTH = 12
SHORTEST_THUMB = 24
LINES_A_STEP = 3
VERTICAL = {"up": -1, "down": 1}


class Scroller:
    """The position in a run of rows. In a cached panel, `first` belongs in the key."""

    def __init__(self) -> None:
        self.first = 0
        self._last_first = 0
        self._wanted: int | None = None

    def reveal(self, index: int) -> None:
        """Bring a row into view on the next frame. Negative numbers count from the end."""
        self._wanted = index

    def scroll(self, rows: int) -> bool:
        """Move, and say whether there was anywhere to go."""
        before, self.first = self.first, max(0, min(self._last_first, self.first + rows))
        return self.first != before

    def _visible(self, canvas: Canvas, rect: Rect, count: int, room: int) -> range:
        """Settle the position, draw the scroll bar if one is needed, and return the rows in view."""
        self._last_first = max(0, count - room)
        if self._wanted is not None and count:
            wanted, self._wanted = self._wanted % count, None
            self.first = max(min(self.first, wanted), wanted - room + 1)
        self.scroll(0)
        if self._last_first:
            self._draw_bar(canvas, Rect(rect.right - BAR_WIDTH, rect.y, BAR_WIDTH, rect.height), room / count)
        return range(self.first, min(count, self.first + room))

    def _draw_bar(self, canvas: Canvas, bar: Rect, share: float) -> None:
        length = max(SHORTEST_THUMB, round(bar.height * share))
        travel = max(1, bar.height - length)

        def drag(point: tuple[int, int]) -> None:
            self.scroll(round((point[1] - bar.y - length / 2) / travel * self._last_first) - self.first)

        lit = canvas.add(Region(bar, on_drag=drag))
        track = inset(bar, 3, 0)
        canvas.rounded(track, theme.TRACK, 3)
        thumb = Rect(track.x, track.y + travel * self.first // self._last_first, track.width, length)
        canvas.rounded(thumb, theme.GOLD if lit else theme.FAINT, 3)


class ScrollList(Scroller):
    """Rows of one height. Keep one in the scene, and draw it on every frame."""

    def __init__(self, row_height: int, gap: int = 4) -> None:
        super().__init__()
        self.row_height = row_height
        self._gap = gap

    def draw(
        self,
        canvas: Canvas,
        rect: Rect,
        items: Sequence[Item],
        paint: Callable[[Canvas, Rect, Item], object],
        *,
        on_pick: Callable[[Item], object] | None = None,
        selected: Item | None = None,
        empty: str = "",
        focus: bool = False,
    ) -> None:
        """Call *paint* for each row in view. A row is a button with `on_pick`, or may hold widgets.

        With *focus*, the focus starts on the selected row.
        """
        pitch = self.row_height + self._gap
        room = max(1, (rect.height + self._gap) // pitch)
        whole = Region(rect, on_wheel=self.scroll)
        canvas.add(whole)
        visible = self._visible(canvas, rect, len(items), room)
        width = rect.width - (BAR_WIDTH + 2 if self._last_first else 0)
        regions_before = len(canvas.record.regions)
        for slot, index in enumerate(visible):
            row = Rect(rect.x, rect.y + slot * pitch, width, self.row_height)
            if on_pick:
                chosen = selected is not None and items[index] == selected
                card(canvas, row, partial(on_pick, items[index]), selected=chosen, default=chosen and focus)
            paint(canvas, row, items[index])
        stops = [region.rect for region in canvas.record.regions[regions_before:] if region.focusable]
        whole.on_action = partial(self._follow_focus, canvas, stops)
        whole.focusable = bool(self._last_first) and not stops
        if whole.focusable and canvas.is_lit(rect):
            canvas.outline(rect, theme.GOLD)
        if not items:
            canvas.text(empty, rect, theme.PROSE, theme.DIM, "center")

    def _follow_focus(self, canvas: Canvas, stops: list[Rect], action: str) -> bool:
        """Scroll instead of letting the focus leave by an end that has more rows."""
        focused, step = canvas.app.top.focus.focused, VERTICAL.get(action)
        if step is None or focused is None:
            return False
        return not any((stop.y - focused.y) * step > 0 for stop in stops) and self.scroll(step)


class Paragraph(NamedTuple):
    text: Text
    style: Style = theme.PROSE


class ScrollText(Scroller):
    """Wrapped paragraphs. Keep one in the scene, and draw it on every frame."""

    def __init__(self, line_height: int = 22) -> None:
        super().__init__()
        self._line_height = line_height

    def draw(self, canvas: Canvas, rect: Rect, paragraphs: Sequence[Paragraph]) -> None:
        """Draw the paragraphs one after another. An empty one leaves a blank line."""
        column, _ = columns(rect, None, BAR_WIDTH)
        lines: list[Line] = [
            line for text, style in paragraphs for line in canvas.wrap(text, column.width, style)
        ]
        room = max(1, rect.height // self._line_height)
        region = Region(rect, on_wheel=self._step, on_action=self._on_action, focusable=len(lines) > room)
        if canvas.add(region):
            canvas.outline(rect.inflate(12, 8), theme.GOLD)
        for slot, index in enumerate(self._visible(canvas, rect, len(lines), room)):
            row = Rect(column.x, column.y + slot * self._line_height, column.width, self._line_height)
            canvas.set_line(lines[index], row)

    def _step(self, steps: int) -> bool:
        return self.scroll(steps * LINES_A_STEP)

    def _on_action(self, action: str) -> bool:
        return action in VERTICAL and self._step(VERTICAL[action])
