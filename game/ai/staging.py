"""Looking a turn ahead: the tiles from which one more move gives a close shot at an enemy without cover."""

from functools import reduce
from itertools import islice
from operator import or_

from game.ai.map_knowledge import shielded_from
from game.ai.situation import Foe, Situation
from game.rules.board import Mask
from game.rules.paths import STRAIGHT_COST, spread

_NEAREST = 3


def stages(situation: Situation) -> list[tuple[float, Mask]]:
    """Return what it is worth to end the turn poised against each foe, and where that is, best first."""
    weight = situation.judgment.staging * situation.fighter.potency
    if not weight or not situation.fighter.slots:
        return []
    found = [(weight * foe.prize, _poised(situation, foe)) for foe in situation.foes[:_NEAREST]]
    return sorted(found, key=lambda stage: -stage[0])


def _poised(situation: Situation, foe: Foe) -> Mask:
    grid, fighter = situation.grid, situation.fighter
    if fighter.brawls:
        openings, steps = grid.arms_reach(foe.tile), fighter.charge
    else:
        openings, steps = foe.lines & ~shielded_from(grid, foe.tile), fighter.movement
        openings &= grid.board.disc(foe.tile, fighter.close_range)
    rings = spread(grid, openings & grid.floor, fighter.mobility, inward=True)
    return reduce(or_, islice(rings, STRAIGHT_COST * steps + 1))
