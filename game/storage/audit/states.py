"""Each beat's events against the states before and after it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.battle.state import Battle, Beat
from game.protocol import events as told
from game.rules.falls import after_fall
from game.rules.hits import Build, build_of, fumble, reading
from game.rules.unit import Unit
from game.text import tr


def contradictions(beats: Sequence[Beat]) -> Iterator[tuple[int, str]]:
    for index, (previous, beat) in enumerate(pairwise(beats), 1):
        for check in (_in_positions, _in_bodies, _in_terrain, _in_standing):
            yield from ((index, cause) for cause in check(previous.battle, beat.witnessed(None), beat.battle))


def _in_positions(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    tiles = {unit.id: unit.tile for unit in before.units}
    for event in events:
        if isinstance(event, told.Stepped):
            if tiles.get(event.unit, event.origin) != event.origin:
                yield tr("unit {unit} steps from where it was not", unit=event.unit)
            tiles[event.unit] = event.to
    for unit in after.units:
        if unit.tile != tiles.get(unit.id, unit.tile):
            yield tr("{unit} is not where the steps lead", unit=unit.name)


def _in_bodies(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    fallen = {event.unit: event.status for event in events if isinstance(event, told.Fell)}
    fallen |= {event.unit: "active" for event in events if isinstance(event, told.Healed) and event.raised}
    fallen |= {event.unit: "gone" for event in events if isinstance(event, told.Escaped)}
    for was, now in zip(before.units, after.units, strict=False):  # Some may have just arrived.
        if now.vitals.status != fallen.get(now.id, was.vitals.status):
            yield tr("{unit} stands or falls against the events", unit=now.name)
        causes = [event for event in events if _changes_body(event, now.id)]
        yield from _in_health(was, causes, now, build_of(after.rules.bodies[now.profile.body]))


def _in_health(was: Unit, causes: list[told.Event], now: Unit, build: Build) -> Iterator[str]:
    match causes:
        case [] if (was.vitals.vitality, was.vitals.wounds) != (now.vitals.vitality, now.vitals.wounds):
            yield tr("{unit}'s health changes with no cause", unit=now.name)
        case [told.Hit() as first, *_] if first.before != reading(was, first.part):
            yield tr("{unit} was not as the hit found them", unit=now.name)
        case [*_, told.Hit() as last] if last.after != reading(now, last.part):
            yield tr("{unit} is not as the hit left them", unit=now.name)
        case [told.Fumbled() as only] if not _is_fumble(was, only, now, build):
            yield tr("{unit} is not as the fumble left them", unit=now.name)
        case [told.Tumbled() as only] if not _is_fall(was, only, now, build):
            yield tr("{unit} is not as the fall left them", unit=now.name)


def _is_fall(was: Unit, event: told.Tumbled, now: Unit, build: Build) -> bool:
    possible = len(event.dice) == event.levels and was.vitals.wounds <= was.vitals.max_wounds
    left, before = (reading(now, event.part), event.injury), reading(was, event.part)
    return (
        possible
        and min(event.dice, default=0) > 0
        and any(after_fall(before, sum(event.dice), vital, build) == left for vital in (False, True))
    )


def _is_fumble(was: Unit, event: told.Fumbled, now: Unit, build: Build) -> bool:
    left = reading(now, event.part), event.injury
    possible = event.amount > 0 and was.vitals.wounds <= was.vitals.max_wounds
    return possible and fumble(reading(was, event.part), event.amount, build) == left


def _changes_body(event: told.Event, unit: int) -> bool:
    if isinstance(event, told.Hit):
        return event.target == unit
    harms = (told.Fumbled, told.Tumbled, told.Bled, told.Shocked, told.Burned)
    causes = (*harms, told.Rested, told.Treated, told.Healed)
    return isinstance(event, causes) and event.unit == unit


def _in_terrain(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    broken = {event.tile for event in events if isinstance(event, told.CoverBroken)}
    broken.update(*(event.consumed for event in events if isinstance(event, told.BurnedOut)))
    if after.terrain.broken != before.terrain.broken | broken:
        yield tr("the broken cover does not match the events")
    doors = {event.tile: event.open for event in events if isinstance(event, told.DoorMoved)}
    if any((tile in after.terrain.opened) != is_open for tile, is_open in doors.items()):
        yield tr("a door does not match its event")


def _in_standing(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    turn, result = (before.clock.side, before.clock.round), before.score.result
    for event in events:
        if isinstance(event, told.TurnStarted):
            turn = event.side, event.round
        elif isinstance(event, told.BattleEnded):
            result = event.result
    if turn != (after.clock.side, after.clock.round):
        yield tr("the turn does not match the events")
    if result != after.score.result:
        yield tr("the result does not match the events")
