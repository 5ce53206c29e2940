"""Questions about the map, answered for all tiles at once."""

from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate
from operator import or_

from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Direction, Mask, mask_of
from game.rules.effects import MAX_SIGHT
from game.rules.grid import Grid
from game.rules.paths import STRAIGHT_COST, Reach


class Distances:
    """How far every tile is from a goal, on foot."""

    def __init__(self, grid: Grid, goal: Mask, vaults: bool, doors: bool) -> None:
        self._within = list(accumulate(Reach(grid, goal, vaults=vaults, doors=doors).rings, or_))
        self._measured: dict[Tile, float] = {}

    def reaches(self, tile: Tile) -> bool:
        return bool(self._within[-1] >> tile & 1)

    def tiles_from(self, tile: Tile) -> float:
        tiles = self._measured.get(tile)
        if tiles is None:
            cost = bisect_left(self._within, 1, key=(1 << tile).__and__)
            tiles = self._measured[tile] = cost / STRAIGHT_COST
        return tiles

    def nearest(self, tiles: Mask, count: int = 1) -> Mask:
        """Return the *count* of *tiles* that are nearest the goal."""
        if tiles.bit_count() <= count:
            return tiles
        if count == 1:
            ring = bisect_left(self._within, 1, key=tiles.__and__)
        else:
            ring = bisect_left(self._within, count, key=lambda within: (within & tiles).bit_count())
        chosen = self._within[ring - 1] & tiles if ring else 0
        tied = (self._within[ring] & tiles if ring < len(self._within) else tiles) ^ chosen
        for _ in range(count - chosen.bit_count()):
            chosen |= tied & -tied
            tied &= tied - 1
        return chosen


distances = lru_cache(maxsize=96)(Distances)


@lru_cache(maxsize=4)
def untouched(field: Battlefield) -> Grid:
    """Return the map as it began. Routes over it stay good, since a battle only ever clears the way."""
    return Grid.of(field)


@lru_cache(maxsize=16)
def area(tiles: tuple[Tile, ...]) -> Mask:
    return mask_of(tiles)


@lru_cache(maxsize=4)
def doorways(field: Battlefield) -> Mask:
    return untouched(field).doors


def behind_cover(grid: Grid, origin: Tile, threat: Tile) -> Mask:
    """Return the tiles that have cover on the side where *threat* lies from *origin*."""
    dx, dy = grid.board.offset(origin, threat)
    cover, tiles = grid.low_cover | grid.high_cover, 0
    if dx and 3 * abs(dx) >= abs(dy):
        tiles |= grid.board.shift(cover, -dx, 0)
    if dy and 3 * abs(dy) >= abs(dx):
        tiles |= grid.board.shift(cover, 0, -dy)
    return tiles


def shielded_from(grid: Grid, tile: Tile) -> Mask:
    """Return the places that *tile* has cover against. Everywhere else flanks it."""
    half_disc, places = grid.board.half_disc, 0
    for shelter in grid.shelters(tile):
        dx, dy = shelter.direction
        left, right = Direction(2 * dx + dy, 2 * dy + dx), Direction(2 * dx - dy, 2 * dy - dx)
        places |= half_disc(tile, left, MAX_SIGHT) & half_disc(tile, right, MAX_SIGHT)
    return places


@lru_cache(maxsize=256)
def one_move(grid: Grid, tile: Tile, movement: int, vaults: bool, doors: bool) -> Mask:
    """Return where a unit could get with one action, if nobody stood in its way."""
    return Reach(grid, 1 << tile, budget=STRAIGHT_COST * movement + 1, vaults=vaults, doors=doors).everywhere
