"""From a scenario's places to tiles, and back."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.protocol.scenario import Where
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Mask, mask_of

Places = Mapping[str, Where]


def places_of(field: Battlefield) -> dict[str, Where]:
    """Return the places that every map has, a generated one included."""
    areas = {
        "blue_spawn": field.spawns[0],
        "orange_spawn": field.spawns[1],
        "hold": field.hold,
        "blue_exit": field.exits[0],
        "orange_exit": field.exits[1],
    }
    return {name: spelled(field, tiles) for name, tiles in areas.items()}


def spelled(field: Battlefield, tiles: Iterable[Tile]) -> Where:
    return tuple(map(field.xy, tiles))


def boxes(where: Where) -> list[tuple[int, ...]]:
    """Return the tiles and rectangles that are written out in *where*.

    >>> boxes((3, 4)), boxes(((3, 4), (0, 0, 2, 2))), boxes("yard")
    ([(3, 4)], [(3, 4), (0, 0, 2, 2)], [])
    """
    if isinstance(where, str):
        return []
    numbers = tuple(entry for entry in where if isinstance(entry, int))
    return [numbers] * bool(numbers) + [entry for entry in where if isinstance(entry, tuple)]


def tiles_at(field: Battlefield, where: Where, places: Places | None = None) -> tuple[Tile, ...]:
    """Return a place's tiles in the order written. What is unknown or off the map has none."""
    if isinstance(where, str):
        where = (places or {}).get(where, ())
    tiles: dict[Tile, None] = {}
    for box in boxes(where):
        x, y, width, height = (*box, 1, 1, 1, 1)[:4]
        rows, columns = range(y, min(y + height, field.height)), range(x, min(x + width, field.width))
        tiles.update((field.tile(column, row), None) for row in rows for column in columns)
    return tuple(tiles)


@lru_cache(maxsize=256)
def ground_at(field: Battlefield, where: Where) -> Mask:
    """Return a place that has been spelled out, as those of a battle are."""
    return mask_of(tiles_at(field, where))
