"""A recording as it is stored: for each beat, its command, its events and the fields that it changed.

Units and intel are stored field by field, and a contact that is as it was as its unit's id.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.battle.state import Battle, Beat, Intel, digest_of
from game.rules.frozen import Frozen
from game.rules.unit import Unit
from game.storage.plain import Plain, to_plain, trusting_shape
from game.text import tr

Value = TypeVar("Value", bound=Frozen)

_decoder = msgspec.json.Decoder(Plain)


class StoredBeat(NamedTuple):
    """A beat in plain data, which shares with the beat before whatever it did not change."""

    events: list[Any]
    command: Plain | None
    battle: Plain


def encode_beat(before: Battle, beat: Beat) -> bytes:
    """Return one line of JSON."""
    after = beat.battle
    fields = _differing(before, after)
    if "units" in fields:
        fields["units"] = _unit_changes(before.units, after.units)
    if "intel" in fields:
        sides = enumerate(zip(before.intel, after.intel, strict=True))
        fields["intel"] = {side: _intel_change(old, new) for side, (old, new) in sides if old != new}
    command = {"command": beat.command} if beat.command else {}
    return msgspec.json.encode(to_plain({**command, "events": beat.events, **fields})) + b"\n"


def _differing(old: Value, new: Value) -> dict[str, Any]:
    fields = zip(
        new.__struct_fields__, msgspec.structs.astuple(old), msgspec.structs.astuple(new), strict=True
    )
    return {name: now for name, was, now in fields if was is not now and was != now}


def _unit_changes(before: tuple[Unit, ...], after: tuple[Unit, ...]) -> dict[int, object]:
    """A unit that has just arrived is stored whole."""
    changed = {new.id: _differing(old, new) for old, new in zip(before, after, strict=False) if old != new}
    return {**changed, **{unit.id: unit for unit in after[len(before) :]}}


def _intel_change(old: Intel, new: Intel) -> dict[str, Any]:
    fields = _differing(old, new)
    if "contacts" in fields:
        fields["contacts"] = [each.unit.id if each in old.contacts else each for each in new.contacts]
    return fields


def stored_beats(opening: Plain, lines: Iterable[bytes]) -> Iterator[StoredBeat]:
    battle = opening
    for line in lines:
        fields = _decoder.decode(line)
        with trusting_shape():
            events, command = fields.pop("events"), fields.pop("command", None)
            if "units" in fields:
                fields["units"] = _changed_units(battle["units"], fields["units"])
            if "intel" in fields:
                sides = enumerate(battle["intel"])
                fields["intel"] = [_changed_intel(old, fields["intel"].get(str(side))) for side, old in sides]
        battle = battle | fields
        yield StoredBeat(events, command, battle)


def _changed_units(units: list[Plain], changes: dict[str, Plain]) -> list[Plain]:
    changed = list(units)
    for key, change in changes.items():
        index = int(key) - 1
        if index == len(changed):
            changed.append(change)
        elif 0 <= index < len(changed):
            changed[index] = changed[index] | change
        else:
            raise ValueError(tr("there is no unit {unit}", unit=key))
    return changed


def _changed_intel(intel: Plain, change: Plain | None) -> Plain:
    if change is None:
        return intel
    if "contacts" in change:
        kept = {contact["unit"]["id"]: contact for contact in intel["contacts"]}
        if any(isinstance(each, int) and each not in kept for each in change["contacts"]):
            raise ValueError(tr("a side remembers a unit that it never saw"))
        change["contacts"] = [kept[each] if isinstance(each, int) else each for each in change["contacts"]]
    return intel | change


def stored_digest(opening: Plain, lines: Iterable[bytes], version: int) -> str:
    """Return the digest of the last state as the version that stored it worked it out."""
    battle = opening
    for beat in stored_beats(opening, lines):
        battle = beat.battle
    if version == 1:
        with trusting_shape():
            _sort_sets_of_version_1(battle)
    return digest_of(battle)


def _sort_sets_of_version_1(battle: Plain) -> None:
    """Version 1 stored its sets in any order, but hashed them sorted."""
    contacts = [contact["unit"] for intel in battle["intel"] for contact in intel["contacts"]]
    for unit in (*battle["units"], *contacts):
        unit["bleeding"]["bandaged"].sort()
    for terrain in (battle["terrain"], *(intel["terrain"] for intel in battle["intel"])):
        for tiles in (terrain["opened"], terrain["broken"], *(cloud["tiles"] for cloud in terrain["smoke"])):
            tiles.sort()
