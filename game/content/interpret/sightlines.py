"""Whether the two sides start in sight of each other."""

from game.rules.battlefield import Battlefield, Tile
from game.rules.board import mask_of
from game.rules.grid import Grid
from game.rules.sight import DEFAULT_SIGHT
from game.text import tr_count

_MOST_LOOKOUTS = 64


def sight_warnings(field: Battlefield) -> list[str]:
    blue, orange = field.spawns
    lookouts = _within_range(field, blue, orange)[:_MOST_LOOKOUTS]
    if not lookouts:
        return []
    grid, enemies = Grid.of(field), mask_of(orange)
    for tile in lookouts:
        if seen := grid.sight(tile) & enemies:
            x, y = field.xy(tile)
            return [
                tr_count(
                    "The spawns are in sight of each other: Blue at {x},{y} sees {count} tile of Orange's.",
                    "The spawns are in sight of each other: Blue at {x},{y} sees {count} tiles of Orange's.",
                    seen.bit_count(),
                    x=x,
                    y=y,
                )
            ]
    return []


def _within_range(field: Battlefield, tiles: tuple[Tile, ...], others: tuple[Tile, ...]) -> list[Tile]:
    """Return the *tiles* near the box around *others*, nearest first."""
    xs, ys = [tile % field.width for tile in others], [tile // field.width for tile in others]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)

    def gap(tile: Tile) -> int:
        x, y = field.xy(tile)
        return max(left - x, x - right, top - y, y - bottom)

    return sorted((tile for tile in tiles if gap(tile) <= DEFAULT_SIGHT + 1), key=gap)
