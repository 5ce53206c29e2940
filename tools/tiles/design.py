"""How a piece is declared: its painter, its shapes and what it means to the rules."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.content.mapgen.catalog import LEVELS, TILE_SIZE, Fit
from game.content.mapgen.tmx import Value
from tools.tiles.canvas import Canvas

Painter = Callable[[Canvas], None]
Rules = dict[str, Value]

TRACKS, DETAILS, WAYS_UP, LIGHT, THINGS = "Tracks", "Details", "Ways up", "Light", "Things"
FLIMSY, PACKED, BRITTLE = 25, 45, 70
"""Hit points: of fences and crates, of sandbags, and of weak walls."""

ACROSS, DOWN = "0101", "1010"
EVERY_JOIN = tuple(f"{flags:04b}" for flags in range(16))


def low(name: str, hp: int = 0) -> Rules:
    return {"name": name, "cover": "low"} | ({"hp": hp} if hp else {})


def high(name: str, hp: int = 0) -> Rules:
    return low(name, hp) | {"cover": "high"}


BURNS: Rules = {"flammable": True}
BURSTS: Rules = {"explosive": True}


def shines(radius: int) -> Rules:
    return {"light": radius}


@dataclass(frozen=True)
class Design:
    name: str
    paint: Painter
    rules: Rules = field(default_factory=dict)
    variants: int = 1
    shapes: tuple[str, ...] = ("1x1",)
    fit: Fit = "block"
    layer: str = THINGS
    joins: str = ""
    broken: Painter | None = None
    frames: int = 1
    glows: bool = False
    indoors: bool = False
    litter: dict[str, float] = field(default_factory=dict)

    def variants_of(self, shape: str) -> int:
        """Spend variants on the shapes that come in long runs."""
        if self.fit == "block" or shape == (
            "1111" if self.fit == "corners" or self.layer == DETAILS else ACROSS
        ):
            return self.variants
        if self.layer in LEVELS:
            return self.variants if shape.count("1") >= 3 else 1
        if self.fit == "corners":
            return max(1, self.variants // (2 if shape.count("1") == 2 else 4))
        return max(1, self.variants // 2) if shape == DOWN else 1


def joined(
    name: str, paint: Painter, rules: Rules, variants: int, broken: Painter | None = None, layer: str = THINGS
) -> Design:
    return Design(name, paint, rules, variants, EVERY_JOIN, "edges", layer, name, broken)


class Margins(NamedTuple):
    """How far a tileset's pictures reach past their cell."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def tile_size(self) -> tuple[int, int]:
        return self.left + TILE_SIZE + self.right, self.top + TILE_SIZE + self.bottom


FLAT = Margins(0, 0, 0, 0)
STANDING = Margins(4, 28, 36, 16)
TOWERING = Margins(32, 32, 64, 32)
HANGING = Margins(8, 12, 24, 36)


class Tileset(NamedTuple):
    name: str
    margins: Margins
    designs: list[Design]
