"""A map before it has tiles: which pieces stand on which cells."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

Cell = tuple[int, int]
Legend = Mapping[str, str]
"""The piece that each letter of a drawing stands for. Several are joined by ``+``; a number is a level."""

BLANK = "."


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for y in range(self.height) for x in range(self.width)]

    def grown(self, margin: int) -> "Area":
        return Area(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)


@dataclass
class MapPlan:
    name: str
    description: str
    width: int
    height: int
    spawns: tuple[Area, ...] = ()
    exits: tuple[Area, ...] = ()
    hold: Area = field(default=Area(0, 0, 1, 1))
    pieces: defaultdict[str, set[Cell]] = field(default_factory=lambda: defaultdict(set))
    levels: dict[Cell, int] = field(default_factory=dict)
    base: str = "grass"
    """The ground under everything."""
    light: str = "day"
    weather: str = "clear"
    places: dict[str, Area] = field(default_factory=dict)

    @property
    def area(self) -> Area:
        return Area(0, 0, self.width, self.height)

    def holds(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= x < self.width and 0 <= y < self.height

    def opposite(self, cell: Cell) -> Cell:
        """Return where *cell* lands when the map is given a half turn."""
        x, y = cell
        return self.width - 1 - x, self.height - 1 - y

    def with_opposite(self, area: Area) -> tuple[Area, Area]:
        x, y = self.opposite((area.x + area.width - 1, area.y + area.height - 1))
        return area, area._replace(x=x, y=y)

    def cells_of(self, *pieces: str) -> set[Cell]:
        return {cell for piece in pieces for cell in self.pieces.get(piece, ())}

    def level(self, cell: Cell) -> int:
        """Past the edge of the map, the ground goes on as it was."""
        x, y = cell
        return self.levels.get((min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)), 0)

    def put(self, pieces: str, cell: Cell) -> None:
        if self.holds(cell):
            for piece in pieces.split("+"):
                if piece.isdigit():
                    self.levels[cell] = int(piece)
                else:
                    self.pieces[piece].add(cell)

    def draw(self, letters: Mapping[Cell, str], legend: Legend) -> None:
        for cell, letter in letters.items():
            self.put(legend[letter], cell)

    def draw_opposite(self, letters: Mapping[Cell, str], legend: Legend) -> None:
        self.draw({self.opposite(cell): letter for cell, letter in letters.items()}, legend)


def read_drawing(drawing: str) -> dict[Cell, str]:
    """Return the letters of *drawing*, whose rows are split by white space."""
    rows = enumerate(drawing.split())
    return {(x, y): letter for y, row in rows for x, letter in enumerate(row) if letter != BLANK}
