"""Carries out a checked command, or attaches the intent that will."""

from collections.abc import Callable
from typing import Any

from game.battle.intents import Blasting, EndingTurn, Ordered, Shooting, Smoldering, Using
from game.battle.lights import break_lamps
from game.battle.map_changes import chip, swing_door
from game.battle.processors.base import Processor
from game.battle.processors.objectives import end_battle
from game.battle.squad_morale import steady
from game.battle.turning import face
from game.battle.weapons import pick_up, rearm
from game.battle.world import World
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions.gear import drop_for
from game.protocol.actions.wrecking import wrecking_damage
from game.protocol.terms import Result
from game.rules.board import has
from game.rules.condition import can_bear, condition
from game.rules.frozen import replace
from game.rules.light import lamps
from game.rules.shots import burst_rounds
from game.rules.unit import Lasting, Statuses, Unit, Watch, other
from game.rules.wounds import bandaged, refreshed, treated


class OrdersProcessor(Processor):
    handles = Ordered

    def process(self, world: World) -> None:
        for entity, ordered in world.take(Ordered):
            command = ordered.command
            if isinstance(command, do.EndTurn):
                world.attach(entity, EndingTurn())
                if world.terrain.fires:
                    world.attach(entity, Smoldering())
            elif isinstance(command, do.Retreat):
                end_battle(world, Result(other(world.clock.side), "retreated"))
            elif isinstance(command, do.Forfeit):
                world.emit(saw.Forfeited(world.clock.side, command.lapse))
                end_battle(world, Result(other(world.clock.side), "forfeit"))
            else:
                world.pay(entity, ordered.cost)
                _ORDERS[type(command)](world, world.unit(entity), command)


def _attack(world: World, unit: Unit, attack: do.Attack) -> None:
    weapon, rounds = world.rules.weapons[unit.gear.weapons[0].kind], burst_rounds(world.rules, unit)
    status = world.unit(attack.target).vitals.status
    world.attach(unit.id, Shooting(attack.target, status, rounds, weapon.pellets, attack.called))


def _shoot(world: World, unit: Unit, shoot: do.Shoot) -> None:
    held = unit.gear.weapons[0]
    lamp = has(lamps(world.grid), shoot.at)
    rounds, damage = (1, 0) if lamp else (burst_rounds(world.rules, unit), wrecking_damage(world.rules, unit))
    world.put(unit.id, unit.gear.with_held(replace(held, ammo=max(0, held.ammo - rounds))))
    world.emit(saw.ShotAt(unit.id, shoot.at, held.kind, rounds, damage))
    if lamp:
        break_lamps(world, 1 << shoot.at)
    else:
        chip(world, shoot.at, damage)


def _overwatch(world: World, unit: Unit, overwatch: do.Overwatch) -> None:
    world.add_status(
        unit.id, Lasting("overwatch", watch=Watch(overwatch.toward, burst_rounds(world.rules, unit)))
    )
    face(world, unit, overwatch.toward)
    world.emit(saw.StanceTaken(unit.id, "overwatch"))


def _suppress(world: World, unit: Unit, suppress: do.Suppress) -> None:
    """Spend a burst to pin everyone near the target."""
    held, center = unit.gear.weapons[0], world.unit(suppress.target).tile
    weapon, rounds = world.rules.weapons[held.kind], burst_rounds(world.rules, unit)
    world.put(unit.id, unit.gear.with_held(replace(held, ammo=max(0, held.ammo - rounds))))
    face(world, unit, center)
    world.emit(saw.Suppressing(unit.id, suppress.target, held.kind))
    beaten_zone = world.grid.blast_area(center, weapon.spread)
    for enemy in world.squad(other(unit.side)):
        if enemy.active and has(beaten_zone, enemy.tile) and can_bear(world.rules, enemy, "suppressed"):
            world.add_status(enemy.id, Lasting("suppressed", strength=weapon.suppression))
            strength = world.get(enemy.id, Statuses).strength("suppressed")
            world.emit(saw.Pinned(enemy.id, strength * world.rules.statuses["suppressed"].effect.aim))


def _throw(world: World, unit: Unit, throw: do.Throw) -> None:
    world.put(unit.id, unit.gear.without_item(throw.item))
    world.emit(saw.Thrown(unit.id, throw.item, throw.at))
    world.attach(unit.id, Blasting(world.rules.items[throw.item], throw.at))


def _treat(world: World, unit: Unit, treat: do.Treat) -> None:
    world.put(unit.id, unit.gear.without_item(treat.item))
    patient = world.unit(treat.patient)
    after = treated(patient, world.rules.items[treat.item], treat.part)
    world.put(patient.id, after.vitals, after.body, after.bleeding)
    restored = after.body.part(treat.part).hp - patient.body.part(treat.part).hp
    regained = after.vitals.vitality - patient.vitals.vitality
    world.emit(saw.Treated(patient.id, unit.id, treat.item, treat.part, restored, regained))
    if condition(world.rules, world.unit(patient.id)).hands != condition(world.rules, patient).hands:
        rearm(world, patient.id)


def _stabilize(world: World, unit: Unit, stabilize: do.Stabilize) -> None:
    patient = world.unit(stabilize.patient)
    world.put(
        patient.id, replace(patient.vitals, stable=True), bandaged(patient.bleeding, *patient.bleeding.rates)
    )
    world.emit(saw.Stabilized(patient.id, unit.id))
    steady(world, patient)


def _use_door(world: World, unit: Unit, door: do.UseDoor) -> None:
    swing_door(world, door.tile)


def _swap(world: World, unit: Unit, swap: do.Swap) -> None:
    world.put(unit.id, unit.gear.drawing(swap.slot))
    world.emit(saw.WeaponChanged(unit.id, unit.gear.weapons[swap.slot].kind, "drawn"))


def _pick_up(world: World, unit: Unit, command: do.PickUp) -> None:
    found = drop_for(world.terrain, command)
    assert found, "what lies within reach is always known"
    pick_up(world, unit.id, found)


def _reload(world: World, unit: Unit, _: do.Reload) -> None:
    held = unit.gear.weapons[0]
    world.put(unit.id, unit.gear.with_held(replace(held, ammo=world.rules.weapons[held.kind].magazine)))
    world.emit(saw.WeaponChanged(unit.id, held.kind, "reloaded"))


def _hunker(world: World, unit: Unit, _: do.Hunker) -> None:
    world.add_status(unit.id, Lasting("hunkered"))
    world.emit(saw.StanceTaken(unit.id, "hunkered"))


def _rest(world: World, unit: Unit, _: do.Rest) -> None:
    vitals = refreshed(unit.vitals, unit.body, world.rules.tuning.rest)
    world.put(unit.id, vitals)
    world.emit(saw.Rested(unit.id, vitals.vitality - unit.vitals.vitality))


def _take_the_hit(world: World, unit: Unit, _: do.TakeTheHit) -> None:
    if unit.has("takes_hit"):
        world.remove_status(unit.id, "takes_hit")
    else:
        world.add_status(unit.id, Lasting("takes_hit"))
    world.emit(saw.StanceTaken(unit.id, "dodges" if unit.has("takes_hit") else "takes_hit"))


def _wait(world: World, unit: Unit, _: do.Wait) -> None:
    world.emit(saw.StanceTaken(unit.id, "waits"))


def _use_ability(world: World, unit: Unit, command: do.UseAbility) -> None:
    key, ability, mine = command.ability, world.rules.abilities[command.ability], unit.abilities
    target = command.target if ability.target not in ("self", "tile") else None
    at = command.at if ability.target == "tile" else None
    used = mine.used | {key: mine.used.get(key, 0) + 1}
    world.put(unit.id, replace(mine, cooldowns=mine.cooldowns | {key: ability.cooldown}, used=used))
    if not ability.common:
        world.emit(saw.AbilityUsed(unit.id, key, target, at))
    aimed_at = world.unit(target or unit.id)
    center, held = aimed_at.tile if at is None else at, aimed_at.gear.held
    face(world, unit, center)
    world.attach(
        unit.id,
        Using(ability, list(ability.steps), center, target, command.called, held.kind if held else None),
    )


_ORDERS: dict[type, Callable[[World, Unit, Any], None]] = {
    do.Attack: _attack,
    do.Shoot: _shoot,
    do.Overwatch: _overwatch,
    do.Suppress: _suppress,
    do.Throw: _throw,
    do.Treat: _treat,
    do.Stabilize: _stabilize,
    do.UseDoor: _use_door,
    do.Swap: _swap,
    do.PickUp: _pick_up,
    do.Reload: _reload,
    do.Hunker: _hunker,
    do.Rest: _rest,
    do.TakeTheHit: _take_the_hit,
    do.Wait: _wait,
    do.UseAbility: _use_ability,
}
