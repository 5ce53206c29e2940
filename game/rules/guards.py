"""Guards who do not know that an enemy is near: where they look, and where they walk."""

from collections.abc import Sequence
from itertools import takewhile

from game.rules.battlefield import Tile
from game.rules.board import Direction, Mask, has
from game.rules.condition import has_hand, movement
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.mobility import Mobility
from game.rules.paths import STRAIGHT_COST, Reach, Step
from game.rules.ruleset import Ruleset
from game.rules.unit import Lasting, Patrol, Position, Unit

UNAWARE = "unaware"
ALERTED = "alerted"
SOUTH = Direction(0, 1)


def unaware(unit: Unit, route: Sequence[Tile] = (), facing: Direction = SOUTH) -> Unit:
    """Return the unit as a guard who walks from each tile of *route* to the next, round and round."""
    return on_patrol(unit, Patrol(facing, tuple(route)))


def on_patrol(unit: Unit, patrol: Patrol) -> Unit:
    return replace(unit, statuses=unit.statuses.adding(Lasting(UNAWARE, patrol=patrol)))


def stepped(grid: Grid, guard: Unit, origin: Tile, to: Tile) -> Unit:
    """Return a guard as it stands after a step: looking the way it went, and perhaps with a new stop."""
    patrol = guard.statuses.patrol
    assert patrol is not None
    leg = _leg(patrol, to) if patrol.route else 0
    turned = replace(patrol, facing=grid.board.offset(origin, to), leg=leg)
    return on_patrol(replace(guard, position=Position(to)), turned)


def next_walk(rules: Ruleset, grid: Grid, guard: Unit, crowded: Mask, shunned: Mask) -> tuple[Step, ...]:
    """Return a guard's steps next turn: up to its next stop, around *shunned* tiles, past *crowded* ones."""
    patrol = guard.statuses.patrol
    if patrol is None or not patrol.route:
        return ()
    budget = STRAIGHT_COST * min(rules.night.patrol_pace, movement(rules, guard)) + 1
    ways = Reach(grid, 1 << guard.tile, Mobility(hands=has_hand(rules, guard)), blocked=shunned)
    path = ways.path(patrol.route[_leg(patrol, guard.tile)])
    steps = list(takewhile(lambda step: step.spent <= budget, path))
    while steps and has(crowded, steps[-1].tile):
        steps.pop()
    return tuple(steps)


def _leg(patrol: Patrol, tile: Tile) -> int:
    return (patrol.leg + (patrol.route[patrol.leg] == tile)) % len(patrol.route)
