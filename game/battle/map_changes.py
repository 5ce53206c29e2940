"""Changes to the map that several processors make."""

from game.battle.world import World
from game.protocol.events import CoverBroken, DoorMoved, WeaponChanged
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.rules.terrain import Drop
from game.rules.unit import Gear


def swing_door(world: World, tile: Tile) -> None:
    world.set_terrain(replace(world.terrain, opened=world.terrain.opened ^ {tile}))
    world.emit(DoorMoved(tile, open=tile in world.terrain.opened))


def chip(world: World, tile: Tile, amount: int) -> None:
    obstacle, terrain = world.grid.obstacle(tile), world.terrain
    if not obstacle.hp:
        return
    taken = terrain.chips.get(tile, 0) + amount
    if taken < obstacle.hp:
        world.set_terrain(replace(terrain, chips={**terrain.chips, tile: taken}))
    else:
        world.set_terrain(replace(terrain, broken=terrain.broken | {tile}))
        world.emit(CoverBroken(tile, obstacle.name))


def drop_weapon(world: World, entity: int) -> None:
    """Let the weapon in hand fall, unless it is part of the body."""
    unit = world.unit(entity)
    held = unit.gear.held
    if held and not world.rules.weapons[held.kind].natural:
        world.put(entity, Gear(unit.gear.weapons[1:], unit.gear.items))
        # Kept in tile order, so that the order gives away nothing of when each fell.
        drops = sorted((*world.terrain.drops, Drop(unit.tile, held)), key=lambda drop: drop.tile)
        world.set_terrain(replace(world.terrain, drops=tuple(drops)))
        world.emit(WeaponChanged(entity, held.kind, "dropped"))
