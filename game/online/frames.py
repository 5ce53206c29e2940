"""A side's frames on the line: each as what it changed, whatever fields a view may have."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from game.content.scenery import Scenery
from game.online.messages import FrameChange, Setting
from game.protocol.view import Frame, View
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.rules.unit import Side
from game.storage.plain import from_plain, to_plain, trusting_shape
from game.storage.validation import BeatValidator, Faults, setting_faults, unknown
from game.text import tr

_MOST_UNITS = 1000
_MOST_ROUNDS = 10_000


def change_of(setting: Setting, before: Frame | None, frame: Frame) -> FrameChange:
    """In a list of records, such as the units, one that is as it was becomes its old index."""
    old, changed = _fields(setting, before), {}
    for name, now in msgspec.structs.asdict(frame.view).items():
        was = old.get(name, msgspec.UNSET)
        if was is not now and was != now:
            changed[name] = (
                [was.index(each) if each in was else each for each in now] if _records(was) else now
            )
    return FrameChange(frame.events, to_plain(changed))


def changed_frame(setting: Setting, before: Frame | None, change: FrameChange) -> Frame:
    fields = dict(_fields(setting, before))
    with trusting_shape():
        for name, now in change.view.items():
            was: Any = fields.get(name)
            fields[name] = (
                [was[each] if type(each) is int else each for each in now] if _records(was) else now
            )
    return Frame(change.events, from_plain(fields, View))


def same_frames(ours: Sequence[Frame], theirs: Sequence[Frame]) -> bool:
    """Rules compare by identity, so they are held against each other once, as data."""
    rules = theirs[0].view.rules
    return to_plain(ours[0].view.rules) == to_plain(rules) and list(theirs) == [
        Frame(frame.events, replace(frame.view, rules=rules)) for frame in ours
    ]


def _fields(setting: Setting, frame: Frame | None) -> Mapping[str, Any]:
    return msgspec.structs.asdict(frame.view) if frame else {"rules": setting.rules, "field": setting.field}


def _records(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], msgspec.Struct)


def _marked(view: View) -> Iterator[Tile]:
    yield from (noise.near for noise in view.noises)
    if mission := view.mission:
        yield from (tile for task in mission.tasks for tile in task.ground)
        yield from (tile for post in mission.posts for tile in post.tiles)


class FrameValidator(BeatValidator):
    """Holds a host's frames to what a stored battle is held to, knowing only the units seen so far."""

    def __init__(self, opening: View, scenery: Scenery) -> None:
        for fault in setting_faults(opening.rules, opening.field, scenery):
            raise ValueError(fault)
        super().__init__(opening)
        self._roster.clear()
        self._opening = opening
        self._kept: list[Frame] = []
        """Checked values are known by their ids, which an undone frame's must not hand on."""

    def validate(self, frame: Frame) -> None:
        self._kept.append(frame)
        with trusting_shape():
            for fault in self._in_frame(frame):
                raise ValueError(fault)

    def _in_frame(self, frame: Frame) -> Faults:
        view, opening = frame.view, self._opening
        if view.rules is not opening.rules or view.field is not opening.field:
            yield tr("its rules or its map change in mid-battle")
        if not 0 <= view.clock.turn <= 2 * view.clock.last_round <= 2 * _MOST_ROUNDS:
            yield tr("the clock is out of range")
        if not view.friends or not all(0 < count <= _MOST_UNITS for count in view.score.strength):
            yield tr("the squads have the wrong size")
        yield from unknown("side", [view.side], [opening.side])
        yield from self._in_units(view, view.side)
        yield from self._in_terrain(view.terrain)
        yield from unknown("tile", _marked(view), self._tiles)
        for event in frame.events:
            yield from self._in_event(event)

    def _in_units(self, view: View, side: Side | None) -> Faults:
        others = (*view.enemies, *(contact.unit for contact in view.contacts))
        numbers = [unit.id for unit in view.units]
        if len(set(numbers)) < len(numbers):
            yield tr("the units are misnumbered")
        for units, friendly in ((view.friends, True), (others, False)):
            for unit in units:
                if (unit.side == side) != friendly:
                    yield tr("{unit} is on the wrong side", unit=unit.name)
                if self._is_new(unit):
                    yield from unknown("unit", [unit.id], range(1, _MOST_UNITS + 1))
                    self._roster.setdefault(unit.id, unit.profile)
                    yield from self._in_unit(unit)
