"""Lets each watcher fire one round for every watched tile that an enemy steps on."""

import esper

from game.battle.intents import Arrived, Bursting, Moving, Shooting
from game.battle.processors.base import Processor
from game.battle.world import World
from game.rules.battlefield import Tile
from game.rules.board import has
from game.rules.effects import MAX_SIGHT
from game.rules.frozen import replace
from game.rules.shots import watched_tiles
from game.rules.unit import Lasting, Statuses, Unit, Watch, other


class OverwatchProcessor(Processor):
    handles = Arrived
    waits_for = (Shooting, Bursting)

    def process(self, world: World) -> None:
        for entity, arrived in world.having(Arrived):
            _next_watcher(world, world.unit(entity), arrived)


def _next_watcher(world: World, mover: Unit, arrived: Arrived) -> None:
    """Watchers take turns, so that none spends a round on a mover who has already fallen."""
    moving = esper.try_component(mover.id, Moving)
    if world.rules.tuning.finishes_burst and moving and moving.wounded:
        arrived.last_watcher = 0  # It has been stopped here, so they all go on firing.
    for entity in world.members[other(mover.side)] if mover.active else ():
        watch = world.get(entity, Statuses).watch
        if watch and entity > arrived.last_watcher and _covers(world, world.unit(entity), watch, mover.tile):
            arrived.last_watcher = entity
            _react(world, world.unit(entity), watch, mover)
            return
    world.detach(mover.id, Arrived)


def _covers(world: World, watcher: Unit, watch: Watch, tile: Tile) -> bool:
    if world.grid.board.distance(watcher.tile, tile) > MAX_SIGHT:
        return False  # In a large battle this spares nearly every watcher the full question.
    return has(watched_tiles(world.rules, world.grid, watcher, watch.toward), tile)


def _react(world: World, watcher: Unit, watch: Watch, mover: Unit) -> None:
    fired, pellets = watch.fired + 1, world.rules.weapons[watcher.gear.weapons[0].kind].pellets
    world.attach(watcher.id, Shooting(mover.id, "active", fired, pellets, reaction=True, fired=watch.fired))
    if fired < watch.rounds:
        world.add_status(watcher.id, Lasting("overwatch", watch=replace(watch, fired=fired)))
    else:
        world.remove_status(watcher.id, "overwatch")
