"""Which way a body faces, and which of its parts an attack from somewhere can reach."""

from collections.abc import Mapping
from functools import lru_cache

from game.rules.battlefield import Tile
from game.rules.board import STRAIGHT, Board, Direction, Mask, mask_of, tiles_of
from game.rules.grid import Grid
from game.rules.ruleset import Aspect, BodyPlan, Ruleset
from game.rules.unit import PartState, Unit, other

Hidden = Mapping[str, str | None]
"""The parts out of reach, each with the part that takes its hits, or None if it is on the far side."""

NOTHING_HIDDEN: Hidden = {}


def direction_to(board: Board, origin: Tile, tile: Tile) -> Direction:
    """Return the nearest of the eight directions."""
    dx, dy = board.offset(origin, tile)

    def sign(along: int, across: int) -> int:
        return (along > 0) - (along < 0) if 12 * abs(along) > 5 * abs(across) else 0

    return Direction(sign(dx, dy), sign(dy, dx))


def facing(rules: Ruleset, grid: Grid, unit: Unit) -> Direction | None:
    """Return the way that a unit faces, if that matters. Until it first turns, it is the enemy's end."""
    if not (rules.bodies[unit.profile.body].has_facing and unit.active):
        return None
    if patrol := unit.statuses.patrol:
        return patrol.facing
    if unit.heading.toward:
        return Direction(*unit.heading.toward)
    spawn = grid.field.spawns[other(unit.side)]
    end = spawn[len(spawn) // 2]
    return direction_to(grid.board, unit.tile, end) if end != unit.tile else STRAIGHT[0]


def aspect_of(ahead: Direction, offset: Direction) -> Aspect | None:
    """Front and back are each as wide as the arc that cover shields. From its own tile it is neither.

    >>> [aspect_of(Direction(1, 0), Direction(*at)) for at in ((1, 2), (1, 3), (-4, 1), (0, 0))]
    ['front', 'side', 'back', None]
    """
    along, across = offset.dx * ahead.dx + offset.dy * ahead.dy, offset.dx * ahead.dy - offset.dy * ahead.dx
    if 2 * abs(along) < abs(across):
        return "side"
    return "front" if along > 0 else "back" if along else None


def aspect(rules: Ruleset, grid: Grid, target: Unit, origin: Tile) -> Aspect | None:
    """Return the side that *target* shows to *origin*, if that matters."""
    if not rules.bodies[target.profile.body].has_facing:
        return None
    ahead = facing(rules, grid, target)
    return aspect_of(ahead, grid.board.offset(target.tile, origin)) if ahead else None


def seeing(rules: Ruleset, grid: Grid, target: Unit, side: Aspect, among: Mask) -> Mask:
    """Return those of some tiles to which *target* shows that side."""
    return mask_of(tile for tile in tiles_of(among) if aspect(rules, grid, target, tile) == side)


def hidden_parts(rules: Ruleset, grid: Grid, target: Unit, origin: Tile) -> Hidden:
    side = aspect(rules, grid, target, origin)
    return hidden_on(rules.bodies[target.profile.body], states_of(target), side) if side else NOTHING_HIDDEN


def states_of(unit: Unit) -> tuple[PartState, ...]:
    return tuple([part.state for part in unit.body.parts])


@lru_cache(maxsize=1024)
def hidden_on(plan: BodyPlan, states: tuple[PartState, ...], side: Aspect | None) -> Hidden:
    """Where that would leave nothing to hit, nothing is hidden."""
    left = {name: state for name, state in zip(plan.parts, states, strict=True) if state != "severed"}
    hidden: dict[str, str | None] = {name: None for name in left if side in plan.parts[name].hidden_from}
    guards = [name for name in left if left[name] == "sound" and name not in hidden and plan.kind(name).hides]
    for guard in guards if side == "front" else ():
        hidden |= {name: guard for name in plan.kind(guard).hides if name in left and name not in guards}
    return hidden if len(hidden) < len(left) else NOTHING_HIDDEN


@lru_cache(maxsize=1024)
def landings(plan: BodyPlan, states: tuple[PartState, ...], side: Aspect | None) -> Mapping[int, str]:
    """Return the part that each face of the d12 strikes. A face that is left out is rolled again."""
    hidden = hidden_on(plan, states, side)
    return {
        face: struck
        for (name, part), state in zip(plan.parts.items(), states, strict=True)
        if state != "severed" and (struck := hidden.get(name, name))
        for face in part.faces
    }


@lru_cache(maxsize=1024)
def locations(plan: BodyPlan, states: tuple[PartState, ...], side: Aspect | None) -> Mapping[str, float]:
    """Return each part's chance of being struck by an uncalled round."""
    struck = list(landings(plan, states, side).values())
    return {name: struck.count(name) / len(struck) for name in plan.parts if name in struck}
