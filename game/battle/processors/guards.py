"""Wakes guards, lets the woken raise the alarm, and walks the rest along their routes."""

import esper

from game.battle.hearing import hear, mark_noise
from game.battle.intents import Bursting, Moving, Patrolling, Shooting, Stirred
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.commands import Move
from game.protocol.events import AlarmRaised, Alerted
from game.protocol.moves import Route
from game.rules.board import mask_of
from game.rules.fire import burning
from game.rules.frozen import replace
from game.rules.guards import ALERTED, UNAWARE, next_walk
from game.rules.unit import Lasting, Side, Unit


class WakingProcessor(Processor):
    handles = Stirred
    waits_for = (Shooting,)  # The whole of a first strike finds its target unaware.

    def process(self, world: World) -> None:
        for entity, stirred in world.take(Stirred):
            if world.unit(entity).active:
                _wake(world, entity)
                world.add_status(entity, Lasting(ALERTED))
                world.emit(Alerted(entity, stirred.cause))
                if moving := esper.try_component(entity, Moving):
                    moving.spotted = True


class PatrolProcessor(Processor):
    """Guards walk one after another as their side's turn begins, so that no player has to lead them."""

    handles = Patrolling
    waits_for = (Moving, Shooting, Bursting, Stirred)

    def process(self, world: World) -> None:
        side, patrolling = world.clock.side, world.get(world.table, Patrolling)
        squad = [unit for unit in world.squad(side) if unit.active]
        if not patrolling.begun and any(unit.has(ALERTED) for unit in squad):
            raise_alarm(world, side)
        patrolling.begun = True
        while patrolling.waiting:
            if _set_off(world, world.unit(patrolling.waiting.pop(0)), squad):
                return
        world.detach(world.table, Patrolling)
        _review_hush(world)
        for unit in world.squad(side):
            if unit.statuses.patrol:
                world.set_stance(unit.id, actions=0, leftover=0)


def raise_alarm(world: World, side: Side) -> None:
    """Wake all of a side's guards, and tell them roughly where it was raised."""
    for unit in world.squad(side):
        if unit.active and unit.has(ALERTED):
            mark_noise(world, side, "alarm", unit.tile)
            hear(world, side, "alarm", unit.tile, unit.id)
        _wake(world, unit.id)
        world.remove_status(unit.id, ALERTED)
    _review_hush(world)
    world.break_lull()
    world.emit(AlarmRaised(side))


def _review_hush(world: World) -> None:
    """With no guard left to wake or to raise the alarm, the battle goes on as any other."""
    hushed = any(unit.active and (unit.has(UNAWARE) or unit.has(ALERTED)) for unit in world.units)
    world.clock = replace(world.clock, hushed=hushed)


def _wake(world: World, entity: int) -> None:
    world.remove_status(entity, UNAWARE)
    world.changed.add(entity)


def _set_off(world: World, guard: Unit, squad: list[Unit]) -> bool:
    if not (guard.active and guard.stance.actions):
        return False
    steps = next_walk(
        world.rules, world.grid, guard, mask_of(unit.tile for unit in squad), burning(world.terrain)
    )
    if steps:
        route = Route(steps, (0, steps[-1].spent))
        world.attach(guard.id, Moving(Move(guard.id, steps[-1].tile), route, [guard.tile]))
    return bool(steps)
