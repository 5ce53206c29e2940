"""What a trigger does when it fires."""

from game.battle.arrivals import bring_in
from game.battle.departures import carry_off, take_flight, take_prisoner
from game.battle.map_changes import burst, ignite
from game.battle.processors.guards import raise_alarm
from game.battle.script import Cue, Entrant
from game.battle.world import World
from game.protocol.conditions import answers_to
from game.protocol.events import Freed, Said
from game.protocol.mission import Post
from game.protocol.places import ground_at, tiles_at
from game.protocol.scenario import Line, side_called
from game.rules.condition import condition
from game.rules.frozen import replace
from game.rules.unit import ACTIONS_PER_TURN, SIDES, Stance, Unit


def fire(world: World, cue: Cue, *, turning: bool) -> None:
    """With *turning*, a turn has only just begun, so that side's arrivals are in time for it."""
    trigger = cue.trigger
    for entrant in cue.entrants:
        _arrive(world, entrant, turning)
    for unit in _tagged(world, trigger.free):
        if unit.profile.neutral and unit.alive:
            world.put(unit.id, replace(unit.profile, neutral=False))
            world.emit(Freed(unit.id))
            _ready(world, unit.id)
    if trigger.alert:
        _alert(world, _tagged(world, trigger.alert))
    for unit in _tagged(world, trigger.flee):
        take_flight(world, unit, tiles_at(world.field, trigger.to) or world.field.spawns[unit.side])
    for unit in _tagged(world, trigger.take):
        take_prisoner(world, unit)
    if trigger.ignite:
        ignite(world, ground_at(world.field, trigger.ignite))
    for tile in tiles_at(world.field, trigger.explode):
        burst(world, tile)
    for line in trigger.say:
        _say(world, line)
    for unit in _tagged(world, trigger.carry_off):
        carry_off(world, unit)


def _tagged(world: World, tag: str) -> list[Unit]:
    return [unit for unit in world.units if answers_to(unit, tag)]


def _arrive(world: World, entrant: Entrant, turning: bool) -> None:
    side = entrant.unit.side
    entity = bring_in(world, entrant.unit, side, entrant.at)
    if entity and turning:
        _ready(world, entity)
    if entity and entrant.post:
        posts = list(world.progress.posts)
        posts[side] += (Post(entity, entrant.post),)
        world.progress = replace(world.progress, posts=(posts[0], posts[1]))


def _ready(world: World, entity: int) -> None:
    unit = world.unit(entity)
    if unit.active and unit.side == world.clock.side and not (unit.profile.neutral or unit.statuses.patrol):
        lost = unit.staggered + condition(world.rules, unit).lost_actions
        world.put(entity, Stance(max(0, ACTIONS_PER_TURN - lost)))


def _alert(world: World, units: list[Unit]) -> None:
    for side in SIDES:
        if any(unit.side == side and unit.active and unit.statuses.patrol for unit in units):
            raise_alarm(world, side)
    roused = {unit.id for unit in units}
    blue, orange = (tuple(p for p in posts if p.unit not in roused) for posts in world.progress.posts)
    world.progress = replace(world.progress, posts=(blue, orange))


def _say(world: World, line: Line) -> None:
    side = side_called(line.to)
    speaker = next((unit for unit in _tagged(world, line.who) if unit.active or line.fallen), None)
    if speaker:
        known = speaker.side == side or speaker.id in world.intel[side].seen
        name = line.name or speaker.profile.name
        world.emit(Said(side, line.text, name, speaker.id if known else None, line.other))
    elif not line.who:
        world.emit(Said(side, line.text, line.name, other=line.other))
