"""What high ground is worth, and how not to be stranded by it. All of it is for maps that are not flat."""

from game.ai.distances import Distances, distances
from game.ai.goals import front_of
from game.ai.map_knowledge import untouched
from game.ai.situation import Situation
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, mask_of, tiles_of
from game.rules.relief import Relief


def perch_value(situation: Situation, tile: Tile, front: Tile, has_shot: bool) -> float:
    """Return what it is worth to stand above the enemy, beyond the shot and the cover that it gives now."""
    relief = situation.grid.relief
    if not relief or situation.fighter.closes_in or relief.levels[tile] <= relief.levels[front]:
        return 0.0
    # A perch pays on every turn that it is held, but only if it looks out on something.
    looks_out = has_shot if situation.foes else has(relief.edges, tile)
    return looks_out * situation.judgment.perch / situation.impatience


def perches(situation: Situation, relief: Relief, route: Distances, among: Mask, front: Tile) -> Mask:
    """Return a few tiles of *among* that are worth a look for their height."""
    chosen = route.nearest(among & relief.edges & relief.from_level(relief.levels[front] + 1))
    for foe in situation.foes:
        in_range = among & foe.lines & situation.board.disc(foe.tile, situation.fighter.arsenal.reach)
        chosen |= route.nearest(in_range & relief.from_level(relief.levels[foe.tile] + 1))
        if relief.levels[foe.tile] > relief.levels[situation.tile]:
            # Its ledge is no cover from one who has come up to join it.
            chosen |= route.nearest(in_range & relief.at[relief.levels[foe.tile]])
    return chosen


def without_dead_ends(situation: Situation, route: Distances, tiles: Mask) -> Mask:
    """Leave out the tiles from which the unit could no longer get where it is going."""
    return mask_of(filter(route.reaches, tiles_of(tiles))) if route.reaches(situation.tile) else tiles


def is_marooned(situation: Situation) -> bool:
    """Tell whether the unit has no safe way to the enemy. Only then does it risk a fall."""
    grid, goal = untouched(situation.view.field), 1 << front_of(situation)
    return not distances(grid, goal, situation.fighter.mobility).reaches(situation.tile)
