"""Carries out a checked command, or attaches the intent that will."""

from collections.abc import Callable
from typing import Any

import esper

from game.battle.ground import drop_weapon, swing_door
from game.battle.intents import Blasting, EndingTurn, Ordered, Shooting
from game.battle.world import World
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.terms import Result
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.shots import burst_rounds
from game.rules.unit import Gear, Unit, Watch, other
from game.rules.wounds import bandaged, healed


class OrdersProcessor(esper.Processor):
    def process(self, world: World) -> None:
        for entity, ordered in world.take(Ordered):
            command = ordered.command
            if isinstance(command, do.EndTurn):
                world.attach(entity, EndingTurn())
            elif isinstance(command, do.Retreat):
                result = Result(other(world.clock.side), "retreated")
                world.score = replace(world.score, result=result)
                world.emit(saw.BattleEnded(result))
            else:
                _ORDERS[type(command)](world, world.unit(entity), command)


def _attack(world: World, unit: Unit, attack: do.Attack) -> None:
    weapon, rounds = world.rules.weapons[unit.gear.weapons[0].kind], burst_rounds(world.rules, unit)
    status = world.unit(attack.target).vitals.status
    world.spend(unit.id)
    world.attach(unit.id, Shooting(attack.target, status, rounds, weapon.pellets, attack.called))


def _overwatch(world: World, unit: Unit, overwatch: do.Overwatch) -> None:
    world.spend(unit.id)
    world.set_stance(unit.id, watch=Watch(overwatch.toward, burst_rounds(world.rules, unit)))
    world.emit(saw.StanceTaken(unit.id, "overwatch"))


def _suppress(world: World, unit: Unit, suppress: do.Suppress) -> None:
    """Spend a burst to spoil the aim of everyone near the target, and watch them with half of another."""
    held, center = unit.gear.weapons[0], world.unit(suppress.target).tile
    weapon, rounds = world.rules.weapons[held.kind], burst_rounds(world.rules, unit)
    world.spend(unit.id)
    world.put(unit.id, unit.gear.with_held(replace(held, ammo=max(0, held.ammo - rounds))))
    world.emit(saw.Suppressing(unit.id, suppress.target, held.kind))
    if spare := min(burst_rounds(world.rules, world.unit(unit.id)), max(1, rounds // 2)):
        world.set_stance(unit.id, watch=Watch(center, spare))
    beaten_zone = world.grid.blast_area(center, weapon.spread)
    for enemy in world.squad(other(unit.side)):
        if enemy.active and beaten_zone >> enemy.tile & 1:
            suppressed = max(enemy.stance.suppressed, weapon.suppression)
            world.set_stance(enemy.id, suppressed=suppressed, watch=None)
            world.emit(saw.Pinned(enemy.id, -suppressed))


def _throw(world: World, unit: Unit, throw: do.Throw) -> None:
    world.spend(unit.id)
    world.put(unit.id, unit.gear.without_item(throw.item))
    world.emit(saw.Thrown(unit.id, throw.item, throw.at))
    world.attach(unit.id, Blasting(throw.item, throw.at))


def _treat(world: World, unit: Unit, treat: do.Treat) -> None:
    world.spend(unit.id, 1)
    world.put(unit.id, unit.gear.without_item(treat.item))
    patient, heals = world.unit(treat.patient), world.rules.items[treat.item].heals
    body = healed(patient.body, treat.part, heals) if heals else patient.body
    world.put(patient.id, body, bandaged(patient.bleeding, treat.part))
    restored = body.part(treat.part).hp - patient.body.part(treat.part).hp
    world.emit(saw.Treated(patient.id, unit.id, treat.item, treat.part, restored))


def _stabilize(world: World, unit: Unit, stabilize: do.Stabilize) -> None:
    patient = world.unit(stabilize.patient)
    world.spend(unit.id, 1)
    world.put(
        patient.id, replace(patient.vitals, stable=True), bandaged(patient.bleeding, *patient.bleeding.rates)
    )
    world.emit(saw.Stabilized(patient.id, unit.id))


def _use_door(world: World, unit: Unit, door: do.UseDoor) -> None:
    # Closing costs an action, or a squad could open, shoot and shut a door every turn.
    if door.tile in world.terrain.opened:
        world.spend(unit.id, 1)
    swing_door(world, door.tile)


def _swap(world: World, unit: Unit, swap: do.Swap) -> None:
    world.put(unit.id, unit.gear.drawing(swap.slot))
    world.emit(saw.WeaponChanged(unit.id, unit.gear.weapons[swap.slot].kind, "drawn"))


def _pick_up(world: World, unit: Unit, pick_up: do.PickUp) -> None:
    drops = list(world.terrain.drops)
    found = next(drop for drop in drops if drop.tile == pick_up.tile and drop.weapon.kind == pick_up.weapon)
    drops.remove(found)
    world.set_terrain(replace(world.terrain, drops=tuple(drops)))
    if len(unit.gear.weapons) >= world.rules.tuning.weapons_carried:
        drop_weapon(world, unit.id)
    world.spend(unit.id, 1)
    world.put(unit.id, Gear((found.weapon, *world.unit(unit.id).gear.weapons), unit.gear.items))
    world.emit(saw.WeaponChanged(unit.id, pick_up.weapon, "picked_up"))


def _reload(world: World, unit: Unit, _: do.Reload) -> None:
    held = unit.gear.weapons[0]
    world.spend(unit.id, 1)
    world.put(unit.id, unit.gear.with_held(replace(held, ammo=world.rules.weapons[held.kind].magazine)))
    world.emit(saw.WeaponChanged(unit.id, held.kind, "reloaded"))


def _hunker(world: World, unit: Unit, _: do.Hunker) -> None:
    world.spend(unit.id)
    world.set_stance(unit.id, hunkered=True)
    world.emit(saw.StanceTaken(unit.id, "hunkered"))


def _rest(world: World, unit: Unit, _: do.Rest) -> None:
    vitals = unit.vitals
    vitality = min(
        vitals.vitality + world.rules.tuning.rest, max_vitality(vitals.base_vitality, unit.body.traumas)
    )
    world.spend(unit.id)
    world.put(unit.id, replace(vitals, vitality=vitality))
    world.emit(saw.Rested(unit.id, vitality - vitals.vitality))


def _take_the_hit(world: World, unit: Unit, _: do.TakeTheHit) -> None:
    world.set_stance(unit.id, takes_hit=not unit.stance.takes_hit)
    world.emit(saw.StanceTaken(unit.id, "dodges" if unit.stance.takes_hit else "takes_hit"))


def _wait(world: World, unit: Unit, _: do.Wait) -> None:
    world.spend(unit.id)
    world.emit(saw.StanceTaken(unit.id, "waits"))


_ORDERS: dict[type, Callable[[World, Unit, Any], None]] = {
    do.Attack: _attack,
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
}
