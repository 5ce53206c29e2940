"""Weapons leaving a unit's hands, and coming back."""

from game.battle.intents import Using
from game.battle.world import World
from game.protocol.events import WeaponChanged
from game.rules.abilities import DisarmStep
from game.rules.battlefield import Tile
from game.rules.board import tiles_of
from game.rules.condition import grip
from game.rules.frozen import replace
from game.rules.terrain import Drop
from game.rules.unit import Gear, Unit

_FLIGHT = 3


def drop_weapon(world: World, entity: int) -> None:
    """Let the weapon in hand fall, unless it is part of the body."""
    unit = world.unit(entity)
    held = unit.gear.held
    if held and not world.rules.weapons[held.kind].natural:
        world.put(entity, Gear(unit.gear.weapons[1:], unit.gear.items))
        # Kept in tile order, so that the order gives away nothing of when each fell.
        fallen = Drop(_landing(world, unit), held)
        drops = sorted((*world.terrain.drops, fallen), key=lambda drop: drop.tile)
        world.set_terrain(replace(world.terrain, drops=tuple(drops)))
        world.emit(WeaponChanged(entity, held.kind, "dropped"))


def _landing(world: World, unit: Unit) -> Tile:
    """A weapon falls at its owner's feet, unless an ability that disarms sends it flying."""
    for attacker, using in world.having(Using):
        if using.target == unit.id and any(isinstance(step, DisarmStep) for step in using.ability.steps):
            grid, origin = world.grid, world.unit(attacker).tile
            around = tiles_of(grid.blast_area(unit.tile, _FLIGHT) & grid.floor)
            return max(around, key=lambda tile: grid.board.distance(origin, tile), default=unit.tile)
    return unit.tile


def draw_spare(world: World, entity: int) -> None:
    """Draw the first weapon that the unit's hands can hold."""
    unit = world.unit(entity)
    for slot, carried in enumerate(unit.gear.weapons):
        weapon = world.rules.weapons[carried.kind]
        if grip(world.rules, unit, weapon):
            world.put(entity, unit.gear.drawing(slot))
            if not weapon.natural:
                world.emit(WeaponChanged(entity, carried.kind, "drawn"))
            return


def pick_up(world: World, entity: int, drop: Drop) -> None:
    drops = list(world.terrain.drops)
    drops.remove(drop)
    world.set_terrain(replace(world.terrain, drops=tuple(drops)))
    if len(world.get(entity, Gear).weapons) >= world.rules.tuning.weapons_carried:
        drop_weapon(world, entity)
    gear = world.get(entity, Gear)
    world.put(entity, Gear((drop.weapon, *gear.weapons), gear.items))
    world.emit(WeaponChanged(entity, drop.weapon.kind, "picked_up"))


def rearm(world: World, entity: int) -> None:
    """Hand a patient who has room for it the best weapon that lies within reach."""
    unit, rules = world.unit(entity), world.rules
    if unit.active and len(unit.gear.weapons) < rules.tuning.weapons_carried:
        usable = [
            drop
            for drop in world.terrain.drops
            if world.grid.touches(unit.tile, drop.tile)
            and rules.suits(rules.weapons[drop.weapon.kind], unit.profile.body)
            and grip(rules, unit, rules.weapons[drop.weapon.kind])
        ]
        if usable:
            pick_up(world, entity, max(usable, key=lambda drop: rules.weapons[drop.weapon.kind].cost))
