"""The rules data: the bundled TOML files, and mods on top of them."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import chain
from pathlib import Path

import msgspec

from game.content.inheritance import layered, merged
from game.content.modfiles import RulesFile, fault_error, read_mod, read_rules_files
from game.content.playable import playing_fault
from game.content.schema import Table, keys_written, shape_faults
from game.errors import nearest_name
from game.paths import ASSETS
from game.rules.ruleset import Ruleset
from game.rules.squads import Fault
from game.text import tr

# An entry, such as ``weapons.rifle``, is this many keys down.
_ENTRY_DEPTH = 2
_WORDS = {"name", "description"}

_Layer = list[RulesFile]
"""The files of one mod, or the game's own."""


def load_rules(mods: Sequence[Path] = ()) -> Ruleset:
    """Return the bundled rules with each mod merged over them in turn, or raise ``InputError``."""
    return _with_mods([read_mod(mod) for mod in mods]) if mods else _without_mods()


@cache
def _without_mods() -> Ruleset:
    """Rules are cache keys by identity, so one shared set keeps the caches warm from battle to battle."""
    return _with_mods([])


def _with_mods(added: list[_Layer]) -> Ruleset:
    core, factions = _bundled()
    # A mod that knows nothing of a faction may use its ids, or break it. It is then played without.
    kept = [file for file in factions if not _is_displaced(file, added)]
    while isinstance(built := _build([base := [*core, *kept], *added]), Fault):
        if not added:
            raise fault_error(_culprit(built, [], [base]), built)
        broken = _last_to_write(built, kept)
        if broken is None or _last_to_write(built, [*chain(*added)]):
            raise fault_error(_culprit(built, [base], added), built)
        kept.remove(broken)
    return built


@cache
def core_rules() -> Ruleset:
    """Return the bundled rules without the factions."""
    built = _build([_bundled()[0]])
    assert isinstance(built, Ruleset), built
    return built


@cache
def _bundled() -> tuple[_Layer, _Layer]:
    """Return the core files, and those that each hold one faction."""
    files = read_rules_files(ASSETS / "rules")
    return [f for f in files if "factions" not in f.tables], [f for f in files if "factions" in f.tables]


def _is_displaced(faction: RulesFile, mods: Sequence[_Layer]) -> bool:
    """Tell whether a mod defines from nothing an entry that the faction has too."""
    for mod in mods:
        tables = _joined(mod)
        for table in tables.keys() & faction.tables.keys() - {"names", "factions"}:
            for key in tables[table].keys() & faction.tables[table].keys():
                entry = tables[table][key]
                faults = shape_faults({table: {key: entry}}, Ruleset, complete=True)
                if entry.keys() - _WORDS and not any(fault.keys for fault in faults):
                    return True
    return False


def _last_to_write(fault: Fault, files: Sequence[RulesFile]) -> RulesFile | None:
    """Return the file that comes nearest to the faulty key, of those that write its entry."""
    writers = [file for file in files if keys_written(file.tables, fault.keys) >= _ENTRY_DEPTH]
    return max(reversed(writers), key=lambda file: keys_written(file.tables, fault.keys), default=None)


def _joined(layer: _Layer) -> Table:
    return reduce(merged, (file.tables for file in layer), {})


def _build(layers: Sequence[_Layer]) -> Ruleset | Fault:
    tables: Table = {}
    for layer in layers:
        if isinstance(laid := layered(tables, _joined(layer)), Fault):
            return laid
        tables = laid
    if fault := next(shape_faults(tables, Ruleset, complete=True), None):
        return _with_likely_typo(fault, tables)
    for role in tables["roles"].values():
        # Tables merge, so an empty name is the only way for a mod to take a piece off.
        role["armor"] = {part: kind for part, kind in role.get("armor", {}).items() if kind}
    rules = msgspec.convert(tables, Ruleset)
    return playing_fault(rules) or rules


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


def _culprit(fault: Fault, sound: list[_Layer], mods: list[_Layer]) -> Path:
    """Return the last file to write the faulty entry, or else one without which the fault is gone."""
    suspects = [file for mod in mods for file in mod]
    if writer := _last_to_write(fault, suspects):
        return writer.path
    for suspect in reversed(suspects):
        if _build([*sound, *([file for file in mod if file is not suspect] for mod in mods)]) != fault:
            return suspect.path
    return suspects[-1].path
