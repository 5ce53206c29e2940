"""Carries out an ability, one step a pass. A step that attacks or moves hands over to that processor."""

from collections.abc import Callable
from typing import Any

from game.battle.intents import Arrived, Blasting, Bursting, Moving, Shooting, Using
from game.battle.map_changes import demolish
from game.battle.processors.base import Processor
from game.battle.squad_morale import steady
from game.battle.weapons import draw_spare, drop_weapon, rearm
from game.battle.world import World
from game.protocol.ability_steps import bearers, charge_of, demolished, healed_by, swept
from game.protocol.actions.abilities import ability_parts, beside
from game.protocol.commands import Move
from game.protocol.events import Healed, StatusGained, StatusLifted
from game.protocol.moves import Route, dash_to
from game.rules.abilities import (
    AttackStep,
    BlastStep,
    DemolishStep,
    DisarmStep,
    HealStep,
    LiftStep,
    MoveStep,
    StatusStep,
)
from game.rules.board import has
from game.rules.facing import hidden_parts
from game.rules.frozen import replace
from game.rules.shots import burst_rounds, in_range
from game.rules.unit import Lasting, Unit


class AbilitiesProcessor(Processor):
    handles = Using
    waits_for = (Shooting, Moving, Arrived, Blasting, Bursting)

    def process(self, world: World) -> None:
        for entity, using in world.having(Using):
            unit = world.unit(entity)
            fell_short = using.goal and not has(using.goal, unit.tile)
            if not using.steps or not unit.active or fell_short:
                world.detach(entity, Using)
            elif (step := using.steps.pop(0)).when == "always" or using.wounded:
                _STEPS[type(step)](world, unit, using, step)


def _target(world: World, unit: Unit, using: Using) -> Unit:
    return world.unit(using.target) if using.target else unit


def _attack(world: World, unit: Unit, using: Using, step: AttackStep) -> None:
    rules, target = world.rules, world.unit(using.sweeping or using.target or unit.id)
    if not using.sweeping:
        seen = map(world.unit, world.intel[unit.side].seen)
        using.unswept = [each.id for each in swept(rules, world.grid, seen, step, unit, target)]
    using.sweeping = using.unswept.pop(0) if using.unswept else None
    if using.sweeping:
        using.steps.insert(0, step)
    # A step before it may have cost the unit its weapon, or its line of fire.
    if not target.active or not has(in_range(rules, world.grid, unit), target.tile):
        return
    ability, pellets = replace(using.ability, steps=(step,)), rules.weapons[unit.gear.weapons[0].kind].pellets
    rounds = min(burst_rounds(rules, unit), step.rounds or burst_rounds(rules, unit))
    parts = ability_parts(rules, ability, target, hidden_parts(rules, world.grid, target, unit.tile)) or [
        None
    ]
    called = using.called if using.called in parts else parts[0]
    world.attach(unit.id, Shooting(target.id, "active", rounds, pellets, called, ability=ability))


def _bearers(world: World, unit: Unit, using: Using, step: StatusStep | LiftStep) -> list[Unit]:
    return bearers(
        world.rules, world.grid, world.units, step, unit, _target(world, unit, using), using.center
    )


def _status(world: World, unit: Unit, using: Using, step: StatusStep) -> None:
    for bearer in _bearers(world, unit, using, step):
        world.add_status(bearer.id, Lasting(step.status, step.turns, step.strength))
        world.emit(StatusGained(bearer.id, step.status))


def _lift(world: World, unit: Unit, using: Using, step: LiftStep) -> None:
    for bearer in _bearers(world, unit, using, step):
        for status in filter(bearer.has, step.statuses):
            world.remove_status(bearer.id, status)
            world.emit(StatusLifted(bearer.id, status))


def _move(world: World, unit: Unit, using: Using, step: MoveStep) -> None:
    view = world.snapshot().view(unit.side)
    using.goal = beside(view.grid, using.center) if using.target else 1 << using.center
    if steps := dash_to(view, unit, step, using.goal):
        move, route = Move(unit.id, steps[-1].tile), Route(steps, (steps[-1].spent,))
        world.attach(unit.id, Moving(move, route, [unit.tile], dash=True, evades=step.evades))


def _heal(world: World, unit: Unit, using: Using, step: HealStep) -> None:
    patient = _target(world, unit, using)
    underfoot = not patient.active and any(u.active and u.tile == patient.tile for u in world.units)
    if not patient.alive or underfoot:
        return
    after = healed_by(world.rules, step, patient)
    world.put(patient.id, after.vitals, after.body, after.bleeding)
    regained, raised = after.vitals.vitality - patient.vitals.vitality, after.active and not patient.active
    world.emit(Healed(patient.id, unit.id, regained, patient.bleeding.total - after.bleeding.total, raised))
    if raised:
        # Once for being saved, unless that was done already, and once for standing up.
        for _ in range(1 if patient.vitals.stable else 2):
            steady(world, patient)
    if raised or step.mends:
        rearm(world, patient.id)


def _disarm(world: World, unit: Unit, using: Using, _: DisarmStep) -> None:
    target = _target(world, unit, using)
    # The wound may have made it drop already.
    if target.active and target.gear.held and target.gear.held.kind == using.targets_weapon:
        drop_weapon(world, target.id)
        draw_spare(world, target.id)


def _demolish(world: World, unit: Unit, using: Using, step: DemolishStep) -> None:
    target = world.unit(using.target) if using.target else None
    if (tile := demolished(world.grid, step, unit, target, using.center)) is not None:
        demolish(world, tile)


def _blast(world: World, unit: Unit, using: Using, step: BlastStep) -> None:
    world.attach(unit.id, Blasting(charge_of(step), using.center, step.walls))


_STEPS: dict[type, Callable[[World, Unit, Using, Any], None]] = {
    AttackStep: _attack,
    StatusStep: _status,
    LiftStep: _lift,
    MoveStep: _move,
    HealStep: _heal,
    DisarmStep: _disarm,
    DemolishStep: _demolish,
    BlastStep: _blast,
}
