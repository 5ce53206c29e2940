"""What every battlefield of ours must satisfy, designed or generated."""

from game.rules.board import mask_of, tiles_of
from game.rules.frozen import replace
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


def out_of_a_dogs_reach(field):
    """Return the raised tiles that cannot be walked to without hands, even with every door open."""
    no_ladders = replace(field, ladders=())
    return [(x, y) for x, y in unreachable(no_ladders) if field.level(field.tile(x, y))]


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
    kinds = [
        (each.cover, each.blocks_move, each.blocks_sight, each.door, each.explosive) for each in obstacles
    ]
    kinds = [(kind, field.level(n), n in field.ramps, n in field.ladders) for n, kind in enumerate(kinds)]
    return [field.xy(tile) for tile, kind in enumerate(kinds) if kind != kinds[-1 - tile]]


def areas_are_twins(field):
    def turned(tiles):
        return {len(field.cells) - 1 - tile for tile in tiles}

    pairs = (field.spawns, field.exits, (field.hold, field.hold))
    return all(turned(blue) == set(orange) for blue, orange in pairs)
