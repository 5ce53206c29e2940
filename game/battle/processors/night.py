"""Draws what follows in the dark, and among guards, from this pass's events."""

from game.battle.intents import Patrolling
from game.battle.lights import break_lamps, burn_down, flash, gather_lights
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol import events as saw
from game.rules.frozen import replace
from game.rules.guards import stepped


class NightProcessor(Processor):
    def process(self, world: World) -> None:
        if world.terrain.darkness:
            for event in list(world.events):
                _light(world, event)
        if world.clock.hushed:
            for event in world.events:
                _guard(world, event)
        if world.intel[0].noises or world.intel[1].noises:
            _forget_noises(world)


def _light(world: World, event: saw.Event) -> None:
    match event:
        case saw.TurnStarted():
            burn_down(world)
        case (
            saw.Attacked(attacker=shooter, blast=None)
            | saw.Suppressing(attacker=shooter)
            | saw.ShotAt(unit=shooter)
        ) if not world.rules.weapons[event.weapon].quiet:
            flash(world, world.unit(shooter).side, world.unit(shooter).tile)
        case saw.Exploded():
            break_lamps(world, world.grid.blast_area(event.tile, event.radius))
        case saw.Ignited() | saw.BurnedOut():
            gather_lights(world)
        case saw.CoverBroken():
            break_lamps(world, 1 << event.tile)


def _guard(world: World, event: saw.Event) -> None:
    match event:
        case saw.TurnStarted() if not world.score.result:
            world.attach(world.table, Patrolling(list(world.members[event.side])))
        case saw.Stepped() if world.unit(event.unit).statuses.patrol:
            guard = stepped(world.grid, world.unit(event.unit), event.origin, event.to)
            world.put(guard.id, guard.statuses)


def _forget_noises(world: World) -> None:
    for side, intel in enumerate(world.intel):
        fresh = tuple(noise for noise in intel.noises if noise.until > world.clock.turn)
        if fresh != intel.noises:
            world.intel[side] = replace(intel, noises=fresh)
