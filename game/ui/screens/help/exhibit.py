"""What stands beside a chapter's prose, and the tables that most exhibits are."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.rules.ruleset import Ruleset
from game.ui.kit import Canvas, ScrollList, Stack, Text, Tip, centered, columns, inset, theme
from game.ui.kit.scrolling import BAR_WIDTH
from game.ui.shared.facts import STRIPE
from game.ui.shared.unit_pictures import draw_swatch

HEADER_HEIGHT = 20
ROW_GAP = 3
_CELL = theme.Style(14, color=theme.mix(theme.DIM, theme.TEXT, 0.5))


class Exhibit:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError


class TableRow(NamedTuple):
    cells: Sequence[Text]
    icon: str = ""
    swatch: str = ""
    tip: Tip | None = None


class Table:
    """*headings* maps each column's name to its least width, or to None for a share of what is left."""

    def __init__(self, headings: dict[str, int | None], rows: Sequence[TableRow], row_height: int) -> None:
        self._headings = headings
        self._rows = rows
        self._list = ScrollList(row_height, ROW_GAP)
        self.height = HEADER_HEIGHT + len(rows) * (row_height + ROW_GAP)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        table = Stack(rect, gap=ROW_GAP)
        header = table.top(HEADER_HEIGHT)
        header.width -= BAR_WIDTH + 2 if rect.height < self.height else 0
        widths = (
            width and max(width, canvas.measure(name.upper(), theme.CAPTION))
            for name, width in self._headings.items()
        )
        places = columns(inset(header, 10, 0), *widths, gap=12)
        for name, place in zip(self._headings, places, strict=True):
            canvas.text(name.upper(), place, theme.CAPTION)
        self._list.draw(canvas, table.rest, self._rows, partial(self._draw_row, places))

    def _draw_row(self, places: list[Rect], canvas: Canvas, rect: Rect, row: TableRow) -> None:
        canvas.fill(rect, STRIPE)
        if row.tip:
            canvas.tooltip(rect, row.tip)
        first, *others = (Rect(place.x, rect.y, place.width, rect.height) for place in places)
        name = Stack(first, gap=8)
        if row.icon:
            canvas.icon(row.icon, centered(name.left(24), 24, 24))
        if row.swatch:
            draw_swatch(canvas, name.left(22), row.swatch, 22)
        for cell, place in zip(row.cells, (name.rest, *others), strict=True):
            style = theme.LABEL if place is name.rest else _CELL
            if isinstance(cell, str) and len(cell.split()) == 1:
                canvas.text(cell, place, style)  # A long word gives way, where a paragraph would split it.
                continue
            height = min(place.height, canvas.paragraph_height(cell, place.width, style))
            canvas.paragraph(cell, centered(place, place.width, height), style)
