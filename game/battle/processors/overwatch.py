"""Lets each watcher fire one round for every watched tile that an enemy steps on."""

import esper

from game.battle.intents import Arrived, Shooting
from game.battle.world import World
from game.rules.frozen import replace
from game.rules.shots import watched_tiles
from game.rules.unit import Unit, Watch, other


class OverwatchProcessor(esper.Processor):
    def process(self, world: World) -> None:
        for entity, arrived in world.holding(Arrived):
            if not world.holding(Shooting):
                _next_watcher(world, world.unit(entity), arrived)


def _next_watcher(world: World, mover: Unit, arrived: Arrived) -> None:
    """Watchers take turns, so that none spends a round on a mover who has already fallen."""
    for watcher in world.squad(other(mover.side)):
        watch = watcher.stance.watch
        waiting = mover.active and watcher.id > arrived.last_watcher
        if (
            watch
            and waiting
            and watched_tiles(world.rules, world.grid, watcher, watch.toward) >> mover.tile & 1
        ):
            arrived.last_watcher = watcher.id
            _react(world, watcher, watch, mover)
            return
    world.detach(mover.id, Arrived)


def _react(world: World, watcher: Unit, watch: Watch, mover: Unit) -> None:
    fired, pellets = watch.fired + 1, world.rules.weapons[watcher.gear.weapons[0].kind].pellets
    world.attach(watcher.id, Shooting(mover.id, "active", fired, pellets, reaction=True, fired=watch.fired))
    world.set_stance(watcher.id, watch=replace(watch, fired=fired) if fired < watch.rounds else None)
