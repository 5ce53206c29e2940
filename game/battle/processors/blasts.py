"""Sets off grenades: smoke spreads, and a blast works through its victims and then their cover."""

import esper

from game.battle.intents import Blasting, Hurt, Shooting
from game.battle.lights import light_flare
from game.battle.map_changes import chip, demolish, ignite
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.ability_steps import blasted
from game.protocol.events import Exploded, Shocked, SmokeSpread
from game.rules.board import has, tiles_of
from game.rules.condition import acrobatics_check, body_check
from game.rules.frozen import replace
from game.rules.ruleset import Item
from game.rules.terrain import Cloud
from game.rules.unit import Lasting, Unit


class BlastProcessor(Processor):
    handles = Blasting
    waits_for = (Shooting,)

    def process(self, world: World) -> None:
        for thrower, blast in world.having(Blasting):
            # The throw is a beat of its own, so it waits for a pass with nothing to tell.
            if not world.events:
                _advance(world, thrower, blast)


def _advance(world: World, thrower: int, blast: Blasting) -> None:
    item = blast.item
    area, razed = blasted(world.grid, item, world.unit(thrower).tile, blast.center, blast.walls)
    if item.use == "smoke":
        esper.create_entity(Cloud(frozenset(tiles_of(area & ~world.grid.walls)), item.turns))
        world.gather_smoke()
        world.emit(SmokeSpread(blast.center))
        world.detach(thrower, Blasting)
    elif item.use == "flare":
        light_flare(world, world.clock.side, blast.center, item)
        ignite(world, 1 << blast.center & world.grid.flammable)
        world.detach(thrower, Blasting)
    elif blast.victims is None:
        world.emit(Exploded(blast.center, item.radius))
        world.break_lull()
        blast.victims = [unit.id for unit in world.units if unit.alive and has(area, unit.tile)]
    elif blast.victims:
        victim = world.unit(blast.victims.pop(0))
        fragments = _weather(world, victim, item)
        world.attach(thrower, Shooting(victim.id, victim.vitals.status, 1, fragments, blast=blast))
    else:
        for tile in tiles_of(razed):
            demolish(world, tile)
        for tile in tiles_of(area):
            chip(world, tile, item.demolition)
        if item.ignites:
            ignite(world, area)
        world.detach(thrower, Blasting)


def _weather(world: World, victim: Unit, item: Item) -> int:
    """Put a unit through the shock of a blast, and return how many fragments come for it."""
    rules, fragments = world.rules, world.rules.weapons[item.fragment].pellets
    if not victim.active:
        return fragments
    dived = world.passes(victim.id, acrobatics_check(rules, victim, "Dive", rules.tuning.dive_check))
    if not world.passes(victim.id, body_check(rules, victim)):
        world.add_status(victim.id, Lasting("knocked_down"))
    world.remove_status(victim.id, "overwatch")
    if shock := min(item.shock, victim.vitals.vitality):
        world.put(victim.id, replace(victim.vitals, vitality=victim.vitals.vitality - shock))
        world.attach(victim.id, Hurt(victim))
        world.emit(Shocked(victim.id, shock))
    return max(1, fragments // 2) if dived else fragments
