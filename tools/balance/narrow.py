"""Battlefields of one-tile corridors, small rooms and doors, on which an AI is most likely to stall."""

from random import Random

from game.rules.battlefield import GROUND, Battlefield, Obstacle

_OBSTACLES = (
    GROUND,
    Obstacle("Wall", "high", blocks_move=True, blocks_sight=True),
    Obstacle("Door", "high", blocks_move=True, blocks_sight=True, door=True, hp=30),
    Obstacle("Sandbags", "low", blocks_move=True, vault=True, hp=45),
)
_OPEN, _WALL, _DOOR, _SANDBAGS = range(len(_OBSTACLES))
_ROOM = 3


def narrow_field(seed: int) -> Battlefield:
    """Return a maze between two rooms, with a few loops, doors and low walls."""
    random = Random(seed)
    columns, rows = random.randint(3, 9), random.randint(1, 4)
    width, height = 2 * (columns + _ROOM) + 1, max(2 * rows - 1, _ROOM)
    cells = [_OPEN if min(x, width - 1 - x) < _ROOM else _WALL for _ in range(height) for x in range(width)]

    def tile(column: int, row: int) -> int:
        return 2 * row * width + _ROOM + 1 + 2 * column

    gaps = [tile(0, random.randrange(rows)) - 1, tile(columns - 1, random.randrange(rows)) + 1]
    trail, dug = [(0, 0)], {(0, 0)}
    while trail:
        x, y = trail[-1]
        cells[tile(x, y)] = _OPEN
        beside = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        beside = [(column, row) for column, row in beside if 0 <= column < columns and 0 <= row < rows]
        ways = [each for each in beside if each not in dug or random.random() < 0.03]
        if not ways:
            trail.pop()
            continue
        trail.append(way := random.choice(ways))
        dug.add(way)
        gaps.append((tile(x, y) + tile(*way)) // 2)
    for gap in gaps:
        cells[gap] = random.choices((_OPEN, _DOOR, _SANDBAGS), (14, 5, 0.3))[0]
    blue, orange = (
        tuple(y * width + x for y in range(height) for x in xs) for xs in ((0, 1), (width - 2, width - 1))
    )
    middle = (tile(columns // 2, rows // 2),)
    return Battlefield(
        f"Narrow {seed}", width, height, _OBSTACLES, tuple(cells), (blue, orange), middle, (orange, blue)
    )
