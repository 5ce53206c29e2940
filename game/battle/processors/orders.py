"""Carries out a checked command, or attaches the intent that will."""

from collections.abc import Callable
from typing import Any

from game.battle.intents import Blasting, EndingTurn, Ordered, Shooting, Using
from game.battle.map_changes import drop_weapon, swing_door
from game.battle.processors.base import Processor
from game.battle.processors.objectives import end_battle
from game.battle.world import World
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions.gear import drop_for
from game.protocol.terms import Result
from game.rules.board import has
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.shots import burst_rounds
from game.rules.unit import Gear, Lasting, Statuses, Unit, Watch, other
from game.rules.wounds import bandaged, healed


class OrdersProcessor(Processor):
    handles = Ordered

    def process(self, world: World) -> None:
        for entity, ordered in world.take(Ordered):
            command = ordered.command
            if isinstance(command, do.EndTurn):
                world.attach(entity, EndingTurn())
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


def _overwatch(world: World, unit: Unit, overwatch: do.Overwatch) -> None:
    world.add_status(
        unit.id, Lasting("overwatch", watch=Watch(overwatch.toward, burst_rounds(world.rules, unit)))
    )
    world.emit(saw.StanceTaken(unit.id, "overwatch"))


def _suppress(world: World, unit: Unit, suppress: do.Suppress) -> None:
    """Spend a burst to spoil the aim of everyone near the target, and watch them with half of another."""
    held, center = unit.gear.weapons[0], world.unit(suppress.target).tile
    weapon, rounds = world.rules.weapons[held.kind], burst_rounds(world.rules, unit)
    world.put(unit.id, unit.gear.with_held(replace(held, ammo=max(0, held.ammo - rounds))))
    world.emit(saw.Suppressing(unit.id, suppress.target, held.kind))
    if spare := min(burst_rounds(world.rules, world.unit(unit.id)), max(1, rounds // 2)):
        world.add_status(unit.id, Lasting("overwatch", watch=Watch(center, spare)))
    beaten_zone = world.grid.blast_area(center, weapon.spread)
    for enemy in world.squad(other(unit.side)):
        if enemy.active and has(beaten_zone, enemy.tile):
            world.add_status(enemy.id, Lasting("suppressed", strength=weapon.suppression))
            strength = world.get(enemy.id, Statuses).strength("suppressed")
            world.emit(saw.Pinned(enemy.id, strength * world.rules.statuses["suppressed"].effect.aim))


def _throw(world: World, unit: Unit, throw: do.Throw) -> None:
    world.put(unit.id, unit.gear.without_item(throw.item))
    world.emit(saw.Thrown(unit.id, throw.item, throw.at))
    world.attach(unit.id, Blasting(throw.item, throw.at))


def _treat(world: World, unit: Unit, treat: do.Treat) -> None:
    world.put(unit.id, unit.gear.without_item(treat.item))
    patient, heals = world.unit(treat.patient), world.rules.items[treat.item].heals
    body = healed(patient.body, treat.part, heals) if heals else patient.body
    world.put(patient.id, body, bandaged(patient.bleeding, treat.part))
    restored = body.part(treat.part).hp - patient.body.part(treat.part).hp
    world.emit(saw.Treated(patient.id, unit.id, treat.item, treat.part, restored))


def _stabilize(world: World, unit: Unit, stabilize: do.Stabilize) -> None:
    patient = world.unit(stabilize.patient)
    world.put(
        patient.id, replace(patient.vitals, stable=True), bandaged(patient.bleeding, *patient.bleeding.rates)
    )
    world.emit(saw.Stabilized(patient.id, unit.id))


def _use_door(world: World, unit: Unit, door: do.UseDoor) -> None:
    swing_door(world, door.tile)


def _swap(world: World, unit: Unit, swap: do.Swap) -> None:
    world.put(unit.id, unit.gear.drawing(swap.slot))
    world.emit(saw.WeaponChanged(unit.id, unit.gear.weapons[swap.slot].kind, "drawn"))


def _pick_up(world: World, unit: Unit, pick_up: do.PickUp) -> None:
    drops = list(world.terrain.drops)
    found = drop_for(world.terrain, pick_up)
    assert found, "what lies within reach is always known"
    drops.remove(found)
    world.set_terrain(replace(world.terrain, drops=tuple(drops)))
    if len(unit.gear.weapons) >= world.rules.tuning.weapons_carried:
        drop_weapon(world, unit.id)
    world.put(unit.id, Gear((found.weapon, *world.unit(unit.id).gear.weapons), unit.gear.items))
    world.emit(saw.WeaponChanged(unit.id, pick_up.weapon, "picked_up"))


def _reload(world: World, unit: Unit, _: do.Reload) -> None:
    held = unit.gear.weapons[0]
    world.put(unit.id, unit.gear.with_held(replace(held, ammo=world.rules.weapons[held.kind].magazine)))
    world.emit(saw.WeaponChanged(unit.id, held.kind, "reloaded"))


def _hunker(world: World, unit: Unit, _: do.Hunker) -> None:
    world.add_status(unit.id, Lasting("hunkered"))
    world.emit(saw.StanceTaken(unit.id, "hunkered"))


def _rest(world: World, unit: Unit, _: do.Rest) -> None:
    vitals = unit.vitals
    vitality = min(
        vitals.vitality + world.rules.tuning.rest, max_vitality(vitals.base_vitality, unit.body.traumas)
    )
    world.put(unit.id, replace(vitals, vitality=vitality))
    world.emit(saw.Rested(unit.id, vitality - vitals.vitality))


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
    target = command.target if ability.target in ("enemy", "friend") else None
    at = command.at if ability.target == "tile" else None
    used = mine.used | {key: mine.used.get(key, 0) + 1}
    world.put(unit.id, replace(mine, cooldowns=mine.cooldowns | {key: ability.cooldown}, used=used))
    world.emit(saw.AbilityUsed(unit.id, key, target, at))
    center = world.unit(target or unit.id).tile if at is None else at
    world.attach(unit.id, Using(ability, list(ability.steps), center, target, command.called))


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
    do.UseAbility: _use_ability,
}
