"""Whether a scenario's condition holds."""

from game.battle.script import Entrant, Script
from game.battle.world import World
from game.protocol.conditions import answers_to, body_fits
from game.protocol.places import ground_at
from game.protocol.scenario import SIDE_TAGS, Condition
from game.rules.board import has, mask_of
from game.rules.unit import SIDES, Unit, other


def holds(world: World, script: Script, condition: Condition) -> bool:
    if condition.round and world.clock.round < condition.round:
        return False
    if condition.after:
        since = world.progress.since.get(condition.after)
        if since is None or world.clock.turn < since + len(SIDES) * (condition.delay or 0):
            return False
    if condition.destroyed and ground_at(world.field, condition.destroyed) & _standing_things(world):
        return False
    return not condition.units or _enough(world, script, condition)


def awaited(world: World, script: Script) -> list[tuple[Condition, Entrant]]:
    """Return those who have yet to arrive, each with what it waits for."""
    unfired = (cue for index, cue in enumerate(script.cues) if index not in world.progress.fired)
    return [(cue.trigger.when, entrant) for cue in unfired for entrant in cue.entrants]


def _standing_things(world: World) -> int:
    """An open door is clear ground, but has not been destroyed."""
    opened = mask_of(world.terrain.opened - world.terrain.broken)
    return world.grid.fragile | opened


def _enough(world: World, script: Script, condition: Condition) -> bool:
    units = [unit for unit in world.units if answers_to(unit, condition.units)]
    if condition.count:
        return sum(_fits(world, unit, condition) for unit in units) >= condition.count
    if condition.units not in SIDE_TAGS:
        if any(answers_to(entrant.unit, condition.units) for _, entrant in awaited(world, script)):
            return False
    elif condition.at:
        units = [unit for unit in units if unit.active]  # A side does not wait for its fallen.
    return bool(units) and all(_fits(world, unit, condition) for unit in units)


def _fits(world: World, unit: Unit, condition: Condition) -> bool:
    if not body_fits(world.rules, unit, condition):
        return False
    if condition.are == "seen" and unit.id not in world.intel[other(unit.side)].seen:
        return False
    if condition.at and not (unit.alive and has(ground_at(world.field, condition.at), unit.tile)):
        return False
    return not condition.beside or (
        unit.alive
        and any(
            each.active
            and each.id != unit.id
            and answers_to(each, condition.beside)
            and world.grid.touches(each.tile, unit.tile)
            for each in world.units
        )
    )
