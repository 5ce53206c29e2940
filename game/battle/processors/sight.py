"""Works out what each side now sees, and so who witnessed this pass's events."""

from functools import reduce
from operator import or_

from game.battle.fog import learn_terrain, obstacles_in_sight, remember, unlearned, witnesses
from game.battle.hearing import listen, look_out
from game.battle.intents import Moving
from game.battle.processors.base import Processor
from game.battle.state import Beat, Witnessed
from game.battle.world import World
from game.protocol.events import FireEvent, Spotted
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.frozen import replace
from game.rules.perception import perceives, sightlines
from game.rules.terrain import Terrain
from game.rules.unit import SIDES, Side, other


class SightProcessor(Processor):
    def __init__(self) -> None:
        self._world: World | None = None
        self._fields: dict[int, Mask] = {}
        self._lines: dict[int, Mask] = {}
        self._tiles: dict[int, Tile] = {}
        self._revealed: list[tuple[int, ...]] = [(), ()]
        self._unlearned: list[Mask] = [0, 0]
        self._terrain: Terrain | None = None

    def process(self, world: World) -> None:
        if world is not self._world:
            self._world, self._fields, self._tiles, self._terrain = world, {}, {}, None
        if not (world.changed or world.events) and world.terrain is self._terrain:
            return
        seen_before, visible_before = (world.intel[0].seen, world.intel[1].seen), tuple(world.sightlines)
        stirred = bool(world.changed) and self._look(world)
        _reveal_attackers(world)
        for side in SIDES:
            if stirred or world.intel[side].revealed != self._revealed[side]:
                self._revealed[side] = world.intel[side].revealed
                _spot(world, side, self._tiles)
            self._learn(world, side)
            if world.intel[side].unnoticed:
                _notice_losses(world, side, seen_before[side])
        if world.clock.hushed:
            look_out(world, self._fields)
        if world.clock.hushed or world.terrain.darkness:
            listen(world)
        self._terrain = world.terrain
        world.changed.clear()
        if world.beats is not None and world.events:
            seen = [{*seen_before[side], *world.intel[side].seen} for side in SIDES]
            visible = [visible_before[side] | world.sightlines[side] for side in SIDES]
            events = tuple(Witnessed(event, witnesses(world, event, seen, visible)) for event in world.events)
            world.beats.append(Beat(events, world.snapshot()))

    def _look(self, world: World) -> bool:
        """Bring the changed units' fields of view up to date, and tell whether anything is different."""
        stirred, dark = set(), world.terrain.darkness is not None
        for entity in world.changed:
            unit = world.unit(entity)
            field, tile = perceives(world.rules, world.grid, unit), unit.position.tile
            if tile != self._tiles.get(entity) or field != self._fields[entity]:
                self._fields[entity], self._tiles[entity] = field, tile
                stirred.add(unit.profile.side)
            if dark:
                self._lines[entity] = sightlines(world.rules, world.grid, unit)
                stirred.add(unit.profile.side)
        for side in stirred:
            members = world.members[side]
            world.visible[side] = visible = reduce(or_, map(self._fields.__getitem__, members))
            world.sightlines[side] = reduce(or_, map(self._lines.__getitem__, members)) if dark else visible
        return bool(stirred)

    def _learn(self, world: World, side: Side) -> None:
        """Bring a side's picture of the map up to date, where it is wrong and now in sight."""
        known = world.intel[side].terrain
        if known is world.terrain:
            return
        altered = world.terrain is not self._terrain
        obstacles = obstacles_in_sight(world.grid, world.sightlines[side])
        if altered or self._unlearned[side] & obstacles:
            known = learn_terrain(world, side, obstacles)
            world.intel[side] = replace(world.intel[side], terrain=known)
            self._unlearned[side] = unlearned(world.field, known, world.terrain)


def _reveal_attackers(world: World) -> None:
    """Keep an attacker in view even if its shot fells, or blinds, the only unit that saw it."""
    for event in world.events:
        if isinstance(event, FireEvent):
            side = other(world.unit(event.attacker).side)
            if world.unit(event.target).side == side or event.target in world.intel[side].seen:
                world.reveal(event.attacker)


def _spot(world: World, side: Side, tiles: dict[int, Tile]) -> None:
    intel, visible = world.intel[side], world.visible[side]
    seen = tuple(
        [each for each in world.members[other(side)] if visible >> tiles[each] & 1 or each in intel.revealed]
    )
    if world.script:
        seen = tuple([each for each in seen if not world.unit(each).gone])
    disproved = [contact for contact in intel.contacts if visible >> contact.unit.position.tile & 1]
    if seen == intel.seen and not disproved:
        return
    world.intel[side] = replace(intel, seen=seen, contacts=remember(world, side, seen))
    for enemy in seen:
        if enemy not in intel.seen and world.unit(enemy).active:
            world.emit(Spotted(side, enemy))
            news = not any(c.unit.id == enemy and c.unit.tile == tiles[enemy] for c in intel.contacts)
            for mover, moving in world.having(Moving):
                moving.spotted |= news and world.unit(mover).side == side


def _notice_losses(world: World, side: Side, seen_before: tuple[int, ...]) -> None:
    """The enemy's morale is known to have dropped only once the unit that cost it has been seen."""
    intel = world.intel[side]
    left = {unit: loss for unit, loss in intel.unnoticed.items() if unit not in (*seen_before, *intel.seen)}
    if len(left) < len(intel.unnoticed):
        world.intel[side] = replace(intel, unnoticed=left)
