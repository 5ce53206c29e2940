"""What the bundled tilesets hold, as written by ``python -m tools.tiles``."""

from functools import cache
from typing import Literal

import msgspec

from game.paths import MAPS
from game.rules.frozen import Frozen

TILE_SIZE = 32
TILESETS = MAPS / "tilesets"
CATALOG_FILE = TILESETS / "pieces.json"

LEVELS = ("Level 1", "Level 2", "Level 3")
"""The layers that give height. Raised pieces name the first, and go on as many as they are high."""

Fit = Literal["corners", "edges", "slope", "block"]
"""How a piece picks its shape: as terrain, by the neighbors that it joins, by the way up, or by its room."""

TileIds = tuple[int, ...]
"""The tile ids of one picture, in reading order."""


class MapPiece(Frozen, frozen=True):
    """Something that a plan can name: a terrain, a wall, a tractor."""

    tileset: str
    layer: str
    fit: Fit
    shapes: dict[str, tuple[TileIds, ...]]
    """Variants by shape: flags clockwise from the top, such as 0101, or a size such as 2x1.

    A flag of 2 is a drop of two levels below a ledge, or more of the same slope beside a ramp.
    """
    joins: str = ""
    """Pieces that name the same thing here join up."""
    glows: bool = False
    indoors: bool = False
    litter: dict[str, float] = msgspec.field(default_factory=dict)
    """For a terrain, the share of its cells that get each flat detail."""


class Catalog(Frozen, frozen=True):
    tile_counts: dict[str, int]
    layers: tuple[str, ...]
    """From the bottom up."""
    pieces: dict[str, MapPiece]


@cache
def catalog() -> Catalog:
    return msgspec.json.decode(CATALOG_FILE.read_bytes(), type=Catalog)
