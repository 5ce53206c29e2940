"""Questions about the map, answered for all tiles at once."""

from functools import lru_cache

from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Direction, Mask, mask_of
from game.rules.effects import MAX_SIGHT
from game.rules.grid import Grid
from game.rules.mobility import Mobility
from game.rules.paths import STRAIGHT_COST, Reach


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
    if grid.relief:
        tiles = grid.relief.from_level(grid.field.level(threat) + 1) & grid.relief.edges
        cover |= grid.relief.from_level(max(grid.field.level(origin), grid.field.level(threat)) + 1)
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
        arc = half_disc(tile, left, MAX_SIGHT) & half_disc(tile, right, MAX_SIGHT)
        places |= arc & ~grid.relief.from_level(grid.clears(tile, shelter)) if grid.relief else arc
    if grid.relief:
        places |= grid.board.disc(tile, MAX_SIGHT) & ~grid.relief.from_level(grid.field.level(tile))
    return places


def one_move(grid: Grid, tile: Tile, movement: int, able: Mobility) -> Mask:
    """Return where a unit could get with one action, if nobody stood in its way."""
    return grid.board.cached(_one_move, most=256)(grid, tile, movement, able)


def _one_move(grid: Grid, tile: Tile, movement: int, able: Mobility) -> Mask:
    return Reach(grid, 1 << tile, able, budget=STRAIGHT_COST * movement + 1).everywhere
