"""What a unit perceives, and, as a separate question, where a shot can go."""

from collections.abc import Iterable

from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.condition import sight_range
from game.rules.grid import Grid
from game.rules.light import lit
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit

_SHORTEST_LOB = 3
_HIGHEST_LOB = 1
"""Levels above the thrower."""


def perceives(rules: Ruleset, grid: Grid, unit: Unit) -> Mask:
    """Return the tiles on which *unit* would notice someone. The fog and every check come from this."""
    lines = sightlines(rules, grid, unit)
    if grid.darkness is None:
        return lines
    return lines & (lit(grid) | grid.board.disc(unit.position.tile, dark_range(rules, grid, unit)))


def sightlines(rules: Ruleset, grid: Grid, unit: Unit) -> Mask:
    """Return the ground that *unit* sees. The dark hides people, but not walls, doors or lights."""
    if unit.vitals.status != "active":
        return 0
    tile, reach = unit.position.tile, sight_range(rules, unit)
    if unit.statuses.lasting and (patrol := unit.statuses.patrol):
        return grid.sight(tile, reach) & grid.board.half_disc(tile, patrol.facing, reach)
    return grid.sight(tile, reach)


def dark_range(rules: Ruleset, grid: Grid, unit: Unit) -> int:
    """Return how far off *unit* makes out someone who is not lit."""
    reach = sight_range(rules, unit)
    return max(1, (reach * grid.darkness.sight + 50) // 100) if grid.darkness else reach


def made_out_from(rules: Ruleset, grid: Grid, looker: Unit, tile: Tile) -> Mask:
    """Return where *looker* would be near enough to make out someone on *tile*, walls aside."""
    return grid.board.all if has(lit(grid), tile) else grid.board.disc(tile, dark_range(rules, grid, looker))


def perceived_by(rules: Ruleset, grid: Grid, units: Iterable[Unit]) -> Mask:
    mask = 0
    for unit in units:
        mask |= perceives(rules, grid, unit)
    return mask


def line_of_fire(grid: Grid, tile: Tile, reach: int) -> Mask:
    """Return the tiles that a shot from *tile* gets to, whether or not anyone there can be made out."""
    tiles = grid.sight(tile, reach)
    # A blade or a helping hand does not reach up or down a cliff.
    return tiles & grid.relief.level_with(tile) if grid.relief and reach <= 1 else tiles


def lobbing_range(grid: Grid, tile: Tile, reach: int) -> Mask:
    """Return where a grenade can land unseen. It needs a few tiles to rise and come down again."""
    tiles = grid.board.disc(tile, reach) & ~grid.board.disc(tile, _SHORTEST_LOB - 1) & ~grid.walls
    return (
        tiles & ~grid.relief.from_level(grid.field.level(tile) + _HIGHEST_LOB + 1) if grid.relief else tiles
    )


def lobbing_spots(grid: Grid, center: Tile, reach: int) -> Mask:
    """Return the tiles that have *center* in their ``lobbing_range``."""
    tiles = grid.board.disc(center, reach) & ~grid.board.disc(center, _SHORTEST_LOB - 1) & ~grid.walls
    lowest = max(0, grid.field.level(center) - _HIGHEST_LOB)
    return tiles & grid.relief.from_level(lowest) if grid.relief else tiles
