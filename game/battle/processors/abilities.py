"""Carries out an ability, one step a pass. A step that attacks or moves hands over to that processor."""

from collections.abc import Callable
from typing import Any

from game.battle.intents import Arrived, Blasting, Moving, Shooting, Using
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.actions.abilities import ability_parts, bearers, healed_by
from game.protocol.commands import Move
from game.protocol.events import Healed, StatusGained
from game.protocol.moves import Route, dash_to
from game.rules.abilities import AttackStep, HealStep, MoveStep, StatusStep
from game.rules.board import has
from game.rules.frozen import replace
from game.rules.shots import burst_rounds, in_range
from game.rules.unit import Lasting, Unit


class AbilitiesProcessor(Processor):
    handles = Using
    waits_for = (Shooting, Moving, Arrived, Blasting)

    def process(self, world: World) -> None:
        for entity, using in world.having(Using):
            unit = world.unit(entity)
            if not using.steps or not unit.active:
                world.detach(entity, Using)
            elif (step := using.steps.pop(0)).when == "always" or using.wounded:
                _STEPS[type(step)](world, unit, using, step)


def _target(world: World, unit: Unit, using: Using) -> Unit:
    return world.unit(using.target) if using.target else unit


def _attack(world: World, unit: Unit, using: Using, step: AttackStep) -> None:
    rules, target = world.rules, _target(world, unit, using)
    # A move before it may have been cut short, or cost the unit its weapon.
    if not target.active or not has(in_range(rules, world.grid, unit), target.tile):
        return
    ability, pellets = replace(using.ability, steps=(step,)), rules.weapons[unit.gear.weapons[0].kind].pellets
    rounds = min(burst_rounds(rules, unit), step.rounds or burst_rounds(rules, unit))
    parts = ability_parts(rules, ability, target) or [None]
    called = using.called if using.called in parts else parts[0]
    world.attach(unit.id, Shooting(target.id, "active", rounds, pellets, called, ability=ability))


def _status(world: World, unit: Unit, using: Using, step: StatusStep) -> None:
    for bearer in bearers(world.grid, world.units, step, unit, _target(world, unit, using), using.center):
        world.add_status(bearer.id, Lasting(step.status, step.turns, step.strength))
        world.emit(StatusGained(bearer.id, step.status))


def _move(world: World, unit: Unit, using: Using, step: MoveStep) -> None:
    view = world.snapshot().view(unit.side)
    goal = view.grid.arms_reach(using.center) if using.target else 1 << using.center
    if steps := dash_to(view, unit, step, goal):
        world.attach(
            unit.id,
            Moving(Move(unit.id, steps[-1].tile), Route(steps, (steps[-1].spent,)), [unit.tile], dash=True),
        )


def _heal(world: World, unit: Unit, using: Using, step: HealStep) -> None:
    patient = _target(world, unit, using)
    if not patient.active:
        return
    after = healed_by(step, patient)
    world.put(patient.id, after.vitals, after.bleeding)
    regained = after.vitals.vitality - patient.vitals.vitality
    world.emit(Healed(patient.id, unit.id, regained, patient.bleeding.total - after.bleeding.total))


_STEPS: dict[type, Callable[[World, Unit, Using, Any], None]] = {
    AttackStep: _attack,
    StatusStep: _status,
    MoveStep: _move,
    HealStep: _heal,
}
