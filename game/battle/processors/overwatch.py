"""Lets each watcher fire one round for every watched tile that an enemy steps on."""

import esper

from game.battle.intents import Arrived, Shooting
from game.battle.world import World
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.rules.ruleset import MAX_SIGHT
from game.rules.shots import watched_tiles
from game.rules.unit import Unit, Watch, other


class OverwatchProcessor(esper.Processor):
    def process(self, world: World) -> None:
        for entity, arrived in world.holding(Arrived):
            if not world.holding(Shooting):
                _next_watcher(world, world.unit(entity), arrived)


def _next_watcher(world: World, mover: Unit, arrived: Arrived) -> None:
    """Watchers take turns, so that none spends a round on a mover who has already fallen."""
    for watcher in world.squad(other(mover.side)) if mover.active else ():
        watch = watcher.stance.watch
        if watch and watcher.id > arrived.last_watcher and _covers(world, watcher, watch, mover.tile):
            arrived.last_watcher = watcher.id
            _react(world, watcher, watch, mover)
            return
    world.detach(mover.id, Arrived)


def _covers(world: World, watcher: Unit, watch: Watch, tile: Tile) -> bool:
    if world.grid.board.distance(watcher.tile, tile) > MAX_SIGHT:
        return False  # In a large battle this spares nearly every watcher the full question.
    return bool(watched_tiles(world.rules, world.grid, watcher, watch.toward) >> tile & 1)


def _react(world: World, watcher: Unit, watch: Watch, mover: Unit) -> None:
    fired, pellets = watch.fired + 1, world.rules.weapons[watcher.gear.weapons[0].kind].pellets
    world.attach(watcher.id, Shooting(mover.id, "active", fired, pellets, reaction=True, fired=watch.fired))
    world.set_stance(watcher.id, watch=replace(watch, fired=fired) if fired < watch.rounds else None)
