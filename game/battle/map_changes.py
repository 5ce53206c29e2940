"""Changes to the map that several processors make."""

from game.battle.world import World
from game.protocol.events import CoverBroken, DoorMoved
from game.rules.battlefield import Tile
from game.rules.frozen import replace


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
        demolish(world, tile)


def demolish(world: World, tile: Tile) -> None:
    world.emit(CoverBroken(tile, world.grid.obstacle(tile).name))
    world.set_terrain(replace(world.terrain, broken=world.terrain.broken | {tile}))
