"""The geometry of a board. A set of tiles is a ``Mask``, so a whole set moves in one shift."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import isqrt
from typing import Any, NamedTuple, TypeVar, cast

from game.rules.battlefield import Tile

Mask = int
"""A set of tiles: bit ``tile`` is set for each member."""

_CACHE_BYTES = 16 << 20
_Function = TypeVar("_Function", bound=Callable[..., Any])


class Direction(NamedTuple):
    dx: int
    dy: int


STRAIGHT = (Direction(1, 0), Direction(-1, 0), Direction(0, 1), Direction(0, -1))
DIAGONAL = (Direction(1, 1), Direction(-1, 1), Direction(1, -1), Direction(-1, -1))


def mask_of(tiles: Iterable[Tile]) -> Mask:
    mask = 0
    for tile in tiles:
        mask |= 1 << tile
    return mask


def has(mask: Mask, tile: Tile) -> bool:
    return bool(mask >> tile & 1)


def tiles_of(mask: Mask) -> Iterator[Tile]:
    """Yield a mask's tiles in reading order.

    >>> list(tiles_of(mask_of([5, 0, 70])))
    [0, 5, 70]
    """
    digits = bin(mask)[:1:-1]
    tile = digits.find("1")
    while tile >= 0:
        yield tile
        tile = digits.find("1", tile + 1)


class Board:
    """A rectangle of tiles. Get one from ``board_of``, which shares its caches."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.all: Mask = (1 << width * height) - 1
        self._west_edge = west_edge = self.all // ((1 << width) - 1)
        self.not_west: Mask = self.all ^ west_edge
        self.not_east: Mask = self.all ^ west_edge << width - 1
        self._caches: dict[object, Any] = {}
        self.disc = self.cached(self._disc)
        self.half_disc = self.cached(self._half_disc)

    def cached(self, function: _Function, masks: int = 1, most: int = 16384) -> _Function:
        """Return *function* behind this board's cache for it, whose entries each hold so many *masks*.

        Masks grow with the board, so it is bounded in bytes: a large board keeps fewer entries.
        """
        if function not in self._caches:
            fitting = 8 * _CACHE_BYTES // (self.width * self.height * masks)
            self._caches[function] = lru_cache(max(2, min(most, fitting)))(function)
        return cast(_Function, self._caches[function])

    def offset(self, origin: Tile, tile: Tile) -> Direction:
        width = self.width
        return Direction(tile % width - origin % width, tile // width - origin // width)

    def distance(self, a: Tile, b: Tile) -> int:
        """Return the straight distance to the nearest whole tile; all eight neighbors are at 1."""
        width = self.width
        dx, dy = a % width - b % width, a // width - b // width
        return (isqrt(4 * (dx * dx + dy * dy)) + 1) // 2

    def between(self, a: Tile, b: Tile) -> Tile:
        width = self.width
        return (a // width + b // width) // 2 * width + (a % width + b % width) // 2

    def step(self, tile: Tile, direction: Direction) -> Tile | None:
        x, y = tile % self.width + direction.dx, tile // self.width + direction.dy
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

    def shift(self, mask: Mask, dx: int, dy: int) -> Mask:
        """Move every tile one step. Those that leave the board are dropped."""
        if dx:
            mask = (mask & self.not_east) << 1 if dx > 0 else (mask & self.not_west) >> 1
        if dy:
            mask = mask << self.width & self.all if dy > 0 else mask >> self.width
        return mask

    def grow(self, mask: Mask) -> Mask:
        """Add every tile's eight neighbors."""
        wide = mask | (mask & self.not_east) << 1 | (mask & self.not_west) >> 1
        return (wide | wide << self.width | wide >> self.width) & self.all

    def square(self, center: Tile, radius: int) -> Mask:
        y, x = divmod(center, self.width)
        top, left = max(0, y - radius), max(0, x - radius)
        columns = (1 << min(self.width, x + radius + 1)) - (1 << left)
        rows = (1 << (min(self.height, y + radius + 1) - top) * self.width) - 1
        return (self._west_edge & rows) * columns << top * self.width

    def _disc(self, center: Tile, radius: int) -> Mask:
        """Return the tiles within *radius* of *center*."""
        return self._half_disc(center, Direction(0, 0), radius)

    def _half_disc(self, center: Tile, facing: Direction, radius: int) -> Mask:
        """Return the tiles of a disc that are not behind its center, seen along *facing*."""
        y, x = divmod(center, self.width)
        top = max(0, y - radius)
        mask = 0
        for row in range(top, min(self.height, y + radius + 1)):
            span = isqrt(radius * radius + radius - (row - y) ** 2)
            low, high = max(-span, -x), min(span, self.width - 1 - x)
            ahead = facing.dy * (row - y)
            if facing.dx > 0:
                low = max(low, -(ahead // facing.dx))
            elif facing.dx < 0:
                high = min(high, ahead // -facing.dx)
            elif ahead < 0:
                continue
            if low <= high:
                mask |= (2 << high - low) - 1 << (row - top) * self.width + x + low
        return mask << top * self.width


@lru_cache(maxsize=2)
def board_of(width: int, height: int) -> Board:
    return Board(width, height)
