"""Lets each watcher fire one round for every watched tile that an enemy steps on."""

import esper

from game.battle.intents import Arrived, Shooting
from game.battle.world import World
from game.rules.frozen import replace
from game.rules.shots import watched_tiles
from game.rules.unit import other


class OverwatchProcessor(esper.Processor):
    def process(self, world: World) -> None:
        for entity, _ in world.take(Arrived):
            mover = world.unit(entity)
            for watcher in world.squad(other(mover.side)):
                watch = watcher.stance.watch
                if watch and watched_tiles(world.rules, world.grid, watcher, watch.toward) >> mover.tile & 1:
                    fired = watch.fired + 1
                    pellets = world.rules.weapons[watcher.gear.weapons[0].kind].pellets
                    shooting = Shooting(entity, "active", fired, pellets, reaction=True, fired=watch.fired)
                    world.attach(watcher.id, shooting)
                    world.set_stance(
                        watcher.id, watch=replace(watch, fired=fired) if fired < watch.rounds else None
                    )
