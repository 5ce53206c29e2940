"""Turns stored beats of any version into today's values."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import zip_longest
from typing import Any

import msgspec

from game.battle.state import Battle, Beat, Intel, Witnessed
from game.protocol.commands import Command
from game.rules.frozen import Frozen, replace
from game.rules.unit import Unit
from game.storage.changes import stored_beats
from game.storage.defaults import rules_defaults
from game.storage.plain import Plain, from_plain, trusting_shape
from game.storage.upgrades import upgraded
from game.text import tr


class _BareBeat(Frozen, frozen=True):
    """A beat without its battle. msgspec works out a struct's types only once."""

    events: tuple[Witnessed, ...]
    command: Command | None


def decode_beats(opening: Plain, lines: Iterable[bytes], version: int) -> Iterator[Beat]:
    decoder = _Decoder(version)
    with trusting_shape():
        was, battle = opening, decoder.opening(opening)
        for stored in stored_beats(opening, lines):
            was, battle = stored.battle, decoder.next_battle(battle, was, stored.battle)
            events = [[upgraded("event", event, version), by] for event, by in stored.events]
            cause = from_plain({"events": events, "command": stored.command}, _BareBeat)
            yield Beat(cause.events, battle, cause.command)


class _Decoder:
    """Decodes only what a beat changed, so that the beats share the rest as they did when played."""

    def __init__(self, version: int) -> None:
        self._version = version

    def opening(self, stored: Plain) -> Battle:
        today = {
            "rules": rules_defaults().fill(upgraded("rules", stored["rules"], self._version)),
            "units": [upgraded("unit", unit, self._version) for unit in stored["units"]],
            "intel": [intel | {"contacts": self._contacts(intel["contacts"])} for intel in stored["intel"]],
        }
        battle: Battle = from_plain(stored | today, Battle)
        return battle

    def next_battle(self, battle: Battle, was: Plain, now: Plain) -> Battle:
        changed = _changed(was, now)
        if changed.keys() & {"rules", "field"}:
            raise ValueError(tr("its rules or its map change in mid-battle"))
        parts: dict[str, Callable[..., object]] = {"units": self._unit, "intel": self._intel}
        rebuilt = {
            name: tuple(
                value if old is new else decode(value, old, new)
                for value, old, new in zip_longest(getattr(battle, name), was[name], changed.pop(name))
            )
            for name, decode in parts.items()
            if name in changed
        }
        return replace(battle, **_typed(Battle, changed), **rebuilt)

    def _unit(self, unit: Unit | None, _was: Plain | None, now: Plain) -> Unit:
        new: Unit = from_plain(upgraded("unit", now, self._version), Unit)
        if unit is None:
            return new
        components = zip(msgspec.structs.astuple(unit), msgspec.structs.astuple(new), strict=True)
        return Unit(*(old if old == fresh else fresh for old, fresh in components))

    def _intel(self, intel: Intel, was: Plain, now: Plain) -> Intel:
        changed = _changed(was, now)
        if "contacts" not in changed:
            return replace(intel, **_typed(Intel, changed))
        kept = {id(stored): contact for stored, contact in zip(was["contacts"], intel.contacts, strict=True)}
        contacts = [kept.get(id(each)) or self._contacts([each])[0] for each in now["contacts"]]
        return replace(intel, **_typed(Intel, changed | {"contacts": contacts}))

    def _contacts(self, contacts: list[Plain]) -> list[Plain]:
        return [contact | {"unit": upgraded("unit", contact["unit"], self._version)} for contact in contacts]


def _changed(was: Plain, now: Plain) -> Plain:
    return {name: value for name, value in now.items() if name not in was or value is not was[name]}


def _typed(kind: type[Frozen], fields: Plain) -> dict[str, Any]:
    types = _field_types(kind)
    return {name: from_plain(value, types[name]) for name, value in fields.items()}


@cache
def _field_types(kind: type[Frozen]) -> Mapping[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}
