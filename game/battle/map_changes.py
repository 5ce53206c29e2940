"""Changes to the map that several processors make."""

import esper

from game.battle.intents import Bursting
from game.battle.world import World
from game.protocol.events import CoverBroken, DoorMoved, Ignited
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, tiles_of
from game.rules.fire import burning, can_burn
from game.rules.frozen import replace
from game.rules.terrain import Fire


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
    obstacle = world.grid.obstacle(tile)
    world.emit(CoverBroken(tile, obstacle.name))
    world.set_terrain(world.terrain.without([tile]))
    if obstacle.explosive:
        burst(world, tile)


def burst(world: World, tile: Tile) -> None:
    """Set off fuel at *tile*, once the attack or the blast in progress is over."""
    if Bursting not in world.intents:
        world.attach(world.table, Bursting([]))
    world.get(world.table, Bursting).centers.append(tile)


def ignite(world: World, tiles: Mask, *, spread: bool = False) -> None:
    """Light those of *tiles* that can hold a flame. Fuel that is alight bursts as the turn ends."""
    grid, values = world.grid, world.rules.tuning.fire
    if lit := tuple(tiles_of(tiles & can_burn(grid) & ~burning(world.terrain))):
        for tile in lit:
            esper.create_entity(Fire(tile, values.turns if has(grid.flammable, tile) else values.bare_turns))
        world.gather_fires()
        world.emit(Ignited(lit, spread))
