"""Lights being lit and put out. Each is an entity, and the terrain holds a copy for the rules."""

from collections.abc import Callable

import esper

from game.battle.world import World
from game.protocol.events import FlareLit, LampBroken
from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.darkness import Light
from game.rules.frozen import replace
from game.rules.ruleset import Item
from game.rules.unit import SIDES, Side


def light_flare(world: World, side: Side, tile: Tile, item: Item) -> None:
    if world.terrain.darkness:
        flare = Light(tile, item.radius, "flare", world.clock.turn + item.turns)
        esper.create_entity(flare)
        gather_lights(world)
        _revise(world, side, lambda lights: lights | {flare})  # Even one that is lobbed out of sight.
    world.emit(FlareLit(tile, item.radius))


def flash(world: World, side: Side, tile: Tile) -> None:
    """Light a shooter's tile until its side's next turn."""
    light = Light(tile, 0, "flash", world.clock.turn + 1 + (world.clock.side == side))
    if world.terrain.darkness and light not in world.terrain.darkness.lights:
        esper.create_entity(light)
        gather_lights(world)


def break_lamps(world: World, tiles: Mask) -> None:
    for entity, light in sorted(world.having(Light), key=lambda pair: pair[1]):
        if light.source == "lamp" and has(tiles, light.tile):
            esper.delete_entity(entity, immediate=True)
            world.emit(LampBroken(light.tile, light.radius))
    gather_lights(world)


def burn_down(world: World) -> None:
    """Put out the lights whose time is up. A side needs no eyes to know when that is."""

    def burns(light: Light) -> bool:
        return not 0 < light.until <= world.clock.turn

    for entity, light in list(world.having(Light)):
        if not burns(light):
            esper.delete_entity(entity, immediate=True)
    gather_lights(world)
    for side in SIDES:
        _revise(world, side, lambda lights: set(filter(burns, lights)))


def gather_lights(world: World) -> None:
    """Copy the lights, and the glow of each fire, into the terrain, where the rules look for them."""
    if darkness := world.terrain.darkness:
        fires = (Light(fire.tile, world.rules.night.fire_glow, "fire") for fire in world.terrain.fires)
        lights = tuple(sorted({*(light for _, light in world.having(Light)), *fires}))
        if lights != darkness.lights:
            world.set_terrain(replace(world.terrain, darkness=replace(darkness, lights=lights)))


def _revise(world: World, side: Side, change: Callable[[set[Light]], set[Light]]) -> None:
    intel = world.intel[side]
    if (known := intel.terrain.darkness) and (lights := change({*known.lights})) != {*known.lights}:
        terrain = replace(intel.terrain, darkness=replace(known, lights=tuple(sorted(lights))))
        world.intel[side] = replace(intel, terrain=terrain)
