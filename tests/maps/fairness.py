"""What every battlefield of ours must satisfy, designed or generated."""

from game.rules.board import mask_of, tiles_of
from game.rules.grid import Grid
from game.rules.paths import STRAIGHT_COST, Reach


def walk_from_blue(field):
    """Without vaulting, which a wounded soldier cannot do."""
    return Reach(Grid.of(field), mask_of(field.spawns[0]))


def steps_between_spawns(field):
    return walk_from_blue(field).cost(mask_of(field.spawns[1])) / STRAIGHT_COST


def unreachable(field):
    grid = Grid.of(field)
    return [field.xy(tile) for tile in tiles_of(grid.floor & ~walk_from_blue(field).everywhere)]


def blocked_doors(field):
    grid = Grid.of(field)
    ways = ((1, -1), (field.width, -field.width))
    return [
        field.xy(door)
        for door in tiles_of(grid.doors)
        if not any(all(grid.floor >> door + step & 1 for step in way) for way in ways)
    ]


def without_twin(field):
    """Return the tiles that play differently from the one half a turn away."""
    obstacles = [field.obstacle(tile) for tile in range(len(field.cells))]
    kinds = [(each.cover, each.blocks_move, each.blocks_sight, each.door) for each in obstacles]
    return [field.xy(tile) for tile, kind in enumerate(kinds) if kind != kinds[-1 - tile]]


def areas_are_twins(field):
    def turned(tiles):
        return {len(field.cells) - 1 - tile for tile in tiles}

    pairs = (field.spawns, field.exits, (field.hold, field.hold))
    return all(turned(blue) == set(orange) for blue, orange in pairs)
