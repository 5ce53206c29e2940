"""The rules data: the bundled TOML files, and mods on top of them."""

from collections.abc import Sequence
from functools import reduce
from pathlib import Path

import msgspec

from game.content.modfiles import RulesFile, fault_error, read_mod, read_rules_files
from game.content.playable import playing_fault
from game.content.schema import Keys, Table, shape_faults
from game.errors import nearest_name
from game.paths import ASSETS
from game.rules.ruleset import Ruleset
from game.rules.squads import Fault
from game.text import tr

# An entry, such as ``weapons.rifle``, is this many keys down.
_ENTRY_DEPTH = 2


def load_rules(mods: Sequence[Path] = ()) -> Ruleset:
    """Return the bundled rules with each mod merged over them in turn, or raise ``InputError``."""
    base = read_rules_files(ASSETS / "rules")
    added = [file for mod in mods for file in read_mod(mod)]
    built = _build([*base, *added])
    if isinstance(built, Fault):
        raise fault_error(_culprit(built, base, added) if added else _culprit(built, [], base), built)
    return built


def _build(files: Sequence[RulesFile]) -> Ruleset | Fault:
    tables: Table = reduce(_merged, (file.tables for file in files), {})
    if fault := next(shape_faults(tables, Ruleset, complete=True), None):
        return _with_likely_typo(fault, tables)
    for role in tables["roles"].values():
        # Tables merge, so an empty name is the only way for a mod to take a piece off.
        role["armor"] = {part: kind for part, kind in role.get("armor", {}).items() if kind}
    rules = msgspec.convert(tables, Ruleset)
    return playing_fault(rules) or rules


def _merged(under: Table, over: Table) -> Table:
    """Tables merge key by key; any other value, a list included, replaces the one beneath it."""
    return under | {
        key: _merged(under.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in over.items()
    }


def _with_likely_typo(fault: Fault, tables: Table) -> Fault:
    """An incomplete new entry is often a misspelled override of an old one."""
    if len(fault.keys) < _ENTRY_DEPTH:
        return fault
    *path, name = map(str, fault.keys)
    siblings = reduce(dict.__getitem__, path, tables).keys() - {name}
    if nearest := nearest_name(name, siblings):
        return Fault(
            fault.keys,
            tr(
                "is new, but {cause}; if it was meant as an override, the nearest valid name is '{name}'",
                cause=fault.cause,
                name=nearest,
            ),
        )
    return fault


def _culprit(fault: Fault, sound: list[RulesFile], suspects: list[RulesFile]) -> Path:
    """Return the last file to write the faulty entry, or else one without which the fault is gone."""
    nearest = max(reversed(suspects), key=lambda file: _keys_written(file.tables, fault.keys))
    if _keys_written(nearest.tables, fault.keys) >= _ENTRY_DEPTH:
        return nearest.path
    for suspect in reversed(suspects):
        if _build([*sound, *(file for file in suspects if file is not suspect)]) != fault:
            return suspect.path
    return nearest.path


def _keys_written(value: object, keys: Keys) -> int:
    if keys and isinstance(value, dict) and keys[0] in value:
        return 1 + _keys_written(value[keys[0]], keys[1:])
    return 0
