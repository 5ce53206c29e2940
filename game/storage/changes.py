"""A recording as it is stored: for each beat, its events and what it changed."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import msgspec

from game.battle.state import Battle, Beat, Intel, Witnessed
from game.protocol.terms import Clock, Score
from game.protocol.view import Contact
from game.rules.dice import DiceState
from game.rules.frozen import Frozen, replace
from game.rules.terrain import Terrain
from game.rules.unit import (
    SIDES,
    Armor,
    Bleeding,
    BodyParts,
    Gear,
    Position,
    Profile,
    Side,
    Stance,
    Unit,
    Vitals,
)

Value = TypeVar("Value", bound=Frozen)


class UnitChange(Frozen, frozen=True, omit_defaults=True):
    profile: Profile | None = None
    position: Position | None = None
    vitals: Vitals | None = None
    body: BodyParts | None = None
    armor: Armor | None = None
    bleeding: Bleeding | None = None
    gear: Gear | None = None
    stance: Stance | None = None


class IntelChange(Frozen, frozen=True, omit_defaults=True):
    terrain: Terrain | None = None
    seen: tuple[int, ...] | None = None
    revealed: tuple[int, ...] | None = None
    contacts: tuple[Contact | int, ...] | None = None
    """A number is the id of a unit whose contact is as it was."""


class Change(Frozen, frozen=True, omit_defaults=True):
    """Whatever is left out is as it was in the beat before."""

    events: tuple[Witnessed, ...]
    dice: DiceState | None = None
    clock: Clock | None = None
    score: Score | None = None
    terrain: Terrain | None = None
    units: dict[int, UnitChange] | None = None
    intel: dict[Side, IntelChange] | None = None


_decoder = msgspec.json.Decoder(Change)


def encode_beat(before: Battle, beat: Beat) -> bytes:
    """Return one line of JSON."""
    after = beat.battle
    fields = _differing(before, after)
    if "units" in fields:
        pairs = zip(before.units, after.units, strict=True)
        fields["units"] = {new.id: UnitChange(**_differing(old, new)) for old, new in pairs if old != new}
    if "intel" in fields:
        intel = zip(SIDES, before.intel, after.intel, strict=True)
        fields["intel"] = {side: _intel_change(old, new) for side, old, new in intel if old != new}
    return msgspec.json.encode(Change(beat.events, **fields)) + b"\n"


def _differing(old: Value, new: Value) -> dict[str, Any]:
    fields = zip(
        new.__struct_fields__, msgspec.structs.astuple(old), msgspec.structs.astuple(new), strict=True
    )
    return {name: now for name, was, now in fields if was is not now and was != now}


def _intel_change(old: Intel, new: Intel) -> IntelChange:
    fields = _differing(old, new)
    if "contacts" in fields:
        kept = _by_unit(old.contacts)
        fields["contacts"] = tuple(
            each.unit.id if kept.get(each.unit.id) == each else each for each in new.contacts
        )
    return IntelChange(**fields)


def decode_beats(opening: Battle, lines: Iterable[bytes]) -> Iterator[Beat]:
    battle = opening
    for line in lines:
        change = _decoder.decode(line)
        fields = _given(change)
        del fields["events"]
        if change.units is not None:
            fields["units"] = _changed_units(battle.units, change.units)
        if change.intel is not None:
            fields["intel"] = tuple(
                _changed_intel(battle.intel[side], change.intel.get(side)) for side in SIDES
            )
        battle = replace(battle, **fields)
        yield Beat(change.events, battle)


def _given(change: Frozen) -> dict[str, Any]:
    return {name: value for name, value in msgspec.structs.asdict(change).items() if value is not None}


def _changed_units(units: tuple[Unit, ...], changes: dict[int, UnitChange]) -> tuple[Unit, ...]:
    changed = list(units)
    for unit_id, change in changes.items():
        if not 1 <= unit_id <= len(units):
            raise ValueError(f"there is no unit {unit_id}")
        changed[unit_id - 1] = replace(units[unit_id - 1], **_given(change))
    return tuple(changed)


def _changed_intel(intel: Intel, change: IntelChange | None) -> Intel:
    if change is None:
        return intel
    fields = _given(change)
    if change.contacts is not None:
        kept = _by_unit(intel.contacts)
        if any(isinstance(each, int) and each not in kept for each in change.contacts):
            raise ValueError("a side remembers a unit that it never saw")
        fields["contacts"] = tuple(kept[each] if isinstance(each, int) else each for each in change.contacts)
    return replace(intel, **fields)


def _by_unit(contacts: Iterable[Contact]) -> dict[int, Contact]:
    return {contact.unit.id: contact for contact in contacts}
