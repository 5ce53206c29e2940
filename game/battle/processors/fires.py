"""Bursts fuel, one drum a pass, and at the end of each turn lets the fires spread, burn and die down."""

import esper

from game.battle.intents import Blasting, Bursting, Hurt, Moving, Shooting, Smoldering
from game.battle.map_changes import chip, demolish, ignite
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.events import Burned, BurnedOut, Exploded
from game.rules.bands import SPACES
from game.rules.board import has, mask_of, tiles_of
from game.rules.condition import body_check
from game.rules.fire import Burst, burned, burning, threatened
from game.rules.frozen import replace
from game.rules.terrain import Fire
from game.rules.unit import Lasting, Unit


class BurstProcessor(Processor):
    handles = Bursting
    waits_for = (Shooting, Blasting)

    def process(self, world: World) -> None:
        if world.events:  # Each burst is a beat of its own.
            return
        centers = world.get(world.table, Bursting).centers
        _go_off(world, Burst(world.rules.tuning.fire, world.grid, centers.pop(0)))
        if not centers:
            world.detach(world.table, Bursting)


def _go_off(world: World, burst: Burst) -> None:
    world.emit(Exploded(burst.center, burst.radius, fuel=True))
    world.break_lull()
    for unit in list(world.units):
        if unit.alive and (amount := burst.damage(unit.tile)):
            _burn(world, unit, amount, by_burst=True)
            shaken = world.unit(unit.id)
            if shaken.active and not world.passes(unit.id, body_check(world.rules, shaken)):
                world.add_status(unit.id, Lasting("knocked_down"))
    for tile in tiles_of(burst.battered):
        chip(world, tile, burst.values.demolition)
    ignite(world, burst.lit)


def _burn(world: World, unit: Unit, amount: int, *, by_burst: bool = False) -> None:
    if not esper.has_component(unit.id, Hurt):
        world.attach(unit.id, Hurt(unit))
    world.put(unit.id, burned(unit.vitals, amount))
    world.remove_status(unit.id, "overwatch")
    world.emit(Burned(unit.id, amount, by_burst))
    if moving := esper.try_component(unit.id, Moving):
        moving.wounded = True


class FiresProcessor(Processor):
    handles = Smoldering

    def process(self, world: World) -> None:
        world.take(Smoldering)
        values, older, alight = world.rules.tuning.fire, list(world.having(Fire)), burning(world.terrain)
        at_risk = tiles_of(threatened(world.grid, alight))
        caught = mask_of(tile for tile in at_risk if world.dice.roll(SPACES) <= values.spread)
        ignite(world, caught, spread=True)
        for unit in world.squad(world.clock.side):
            aloft = world.rules.bodies[unit.profile.body].flies
            if unit.alive and values.burn and has(alight | caught, unit.tile) and not aloft:
                _burn(world, unit, values.burn)
        for tile in tiles_of(alight & world.grid.explosive):
            demolish(world, tile)
        _die_down(world, older)


def _die_down(world: World, fires: list[tuple[int, Fire]]) -> None:
    out = []
    for entity, fire in fires:
        if fire.turns > 1:
            esper.add_component(entity, replace(fire, turns=fire.turns - 1))
        else:
            esper.delete_entity(entity, immediate=True)
            out.append(fire.tile)
    world.gather_fires()
    if out:
        terrain, tiles = world.terrain, mask_of(out)
        consumed = tuple(tiles_of(tiles & world.grid.flammable))
        world.set_terrain(
            replace(terrain, broken=terrain.broken.union(consumed), scorched=terrain.scorched.union(out))
        )
        world.emit(BurnedOut(tuple(tiles_of(tiles)), consumed))
