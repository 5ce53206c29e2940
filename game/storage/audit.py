"""Checks that a recording's events and its states tell the same story. No rule is run."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from game.battle.state import Battle, Beat
from game.play.recording import Recording
from game.protocol import events as told
from game.rules.bands import BAND_WIDTHS
from game.rules.hits import reading


def audit(recording: Recording) -> None:
    """Raise ValueError at the first contradiction."""
    beats = recording.beats
    for number, (previous, beat) in enumerate(pairwise(beats), 2):
        for contradiction in _contradictions(previous.battle, beat):
            raise ValueError(f"in beat {number}, {contradiction}")
    _pair_wounds(recording)


def _contradictions(before: Battle, beat: Beat) -> Iterator[str]:
    events, after = beat.witnessed(None), beat.battle
    yield from _in_positions(before, events, after)
    yield from _in_bodies(before, events, after)
    yield from _in_terrain(before, events, after)
    yield from _in_standing(before, events, after)


def _in_positions(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    tiles = {unit.id: unit.tile for unit in before.units}
    for event in events:
        if isinstance(event, told.Stepped):
            if tiles[event.unit] != event.origin:
                yield f"unit {event.unit} steps from where it was not"
            tiles[event.unit] = event.to
    yield from (
        f"{unit.name} is not where the steps lead" for unit in after.units if unit.tile != tiles[unit.id]
    )


def _in_bodies(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    fallen = {event.unit: event.status for event in events if isinstance(event, told.Fell)}
    for was, now in zip(before.units, after.units, strict=True):
        if now.vitals.status != fallen.get(now.id, was.vitals.status):
            yield f"{now.name} is {now.vitals.status}, against the events"
        causes = [event for event in events if _changes_body(event, now.id)]
        if not causes and (was.vitals.vitality, was.vitals.wounds) != (
            now.vitals.vitality,
            now.vitals.wounds,
        ):
            yield f"{now.name}'s health changes with no cause"
        if causes and isinstance(first := causes[0], told.Hit) and first.before != reading(was, first.part):
            yield f"{now.name} was not as the hit found them"
        if causes and isinstance(last := causes[-1], told.Hit) and last.after != reading(now, last.part):
            yield f"{now.name} is not as the hit left them"


def _changes_body(event: told.Event, unit: int) -> bool:
    if isinstance(event, told.Hit):
        return event.target == unit
    return isinstance(event, told.Fumbled | told.Bled | told.Shocked | told.Rested | told.Treated) and (
        event.unit == unit
    )


def _in_terrain(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    broken = {event.tile for event in events if isinstance(event, told.CoverBroken)}
    if after.terrain.broken != before.terrain.broken | broken:
        yield "the broken cover does not match the events"
    doors = {event.tile: event.open for event in events if isinstance(event, told.DoorMoved)}
    if any((tile in after.terrain.opened) != is_open for tile, is_open in doors.items()):
        yield "a door does not match its event"


def _in_standing(before: Battle, events: tuple[told.Event, ...], after: Battle) -> Iterator[str]:
    turn, result = (before.clock.side, before.clock.round), before.score.result
    for event in events:
        if isinstance(event, told.TurnStarted):
            turn = event.side, event.round
        elif isinstance(event, told.BattleEnded):
            result = event.result
    if turn != (after.clock.side, after.clock.round):
        yield "the turn does not match the events"
    if result != after.score.result:
        yield "the result does not match the events"


def _pair_wounds(recording: Recording) -> None:
    """Every wounding attack is followed by its hit, and every hit follows its attack."""
    awaited: deque[tuple[int, str, str]] = deque()
    for event in (witnessed.event for beat in recording.beats for witnessed in beat.events):
        if isinstance(event, told.Attacked) and event.outcome in BAND_WIDTHS:
            awaited.append((event.target, event.part, event.outcome))
        elif isinstance(event, told.Hit) and (
            not awaited or awaited.popleft() != (event.target, event.part, event.band)
        ):
            raise ValueError(f"a hit on unit {event.target} follows no attack")
    if awaited:
        raise ValueError("a wounding attack has no hit")
