"""The player's saved squads, one JSON file each."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from game.content.schema import dotted, shape_faults
from game.content.textfile import MAX_TOML_BYTES, decode, encoding_notice, parse_json
from game.errors import InputError, did_you_mean, notify
from game.paths import home
from game.rules.frozen import Frozen, plain_text
from game.rules.ruleset import Ruleset, Squad
from game.rules.squads import recruit_fault
from game.storage.files import read_patiently, safe_filename, write_atomic
from game.storage.listing import delete as delete_squad
from game.storage.listing import files_in
from game.text import tr

__all__ = [
    "SavedSquad",
    "delete_squad",
    "files_named",
    "find_squad",
    "list_squads",
    "read_squad",
    "save_squad",
]

VERSION = 1


class SavedSquad(Frozen, frozen=True):
    path: Path
    name: str
    """The file's name, if it cannot be read at all."""
    squad: Squad | None
    error: InputError | None = None
    """Why it cannot be fielded, such as a mod that is switched off."""
    notice: str = ""
    """What had to be assumed to read it."""


def list_squads(rules: Ruleset) -> list[SavedSquad]:
    return [_saved(path, rules) for path in _files()]


def read_squad(path: Path, rules: Ruleset) -> Squad:
    return _checked(_parse(path), path, rules)


def save_squad(squad: Squad, path: Path | None = None) -> Path:
    """Write a squad to *path*, or else over the one of the same name, or else to a new file."""
    path = path or next(files_named(squad.name), None) or _unused_path(squad.name)
    encoded = msgspec.json.encode({"version": VERSION, **msgspec.to_builtins(squad, enc_hook=plain_text)})
    write_atomic(path, msgspec.json.format(encoded) + b"\n")
    return path


def files_named(name: str) -> Iterator[Path]:
    """Yield the files that hold a squad of this name, whatever they are called themselves."""
    for path in _files():
        with suppress(InputError):
            if _composed(_parse(path).name) == _composed(name):
                yield path


def find_squad(name: str, rules: Ruleset) -> Squad:
    """Return the squad that a typed name or path stands for.

    Where a saved squad and a preset share a name, the saved one is meant only if it is spelled exactly so.
    """
    wanted, saved = _composed(name).casefold(), list_squads(rules)
    presets = [squad for key, squad in rules.squads.items() if wanted in (key, squad.name.casefold())]
    files = [file for file in saved if _composed(file.name).casefold() == wanted]
    files.sort(key=lambda file: (file.name != name, file.squad is None, -_written(file.path)))
    if presets and not (files and files[0].name == name and name not in rules.squads):
        for file in files:
            notify(
                name, tr("taking the preset; to take your own squad, give its file {file}", file=file.path)
            )
        return presets[0]
    if not files:
        return read_squad(_file_meant(name, saved, rules), rules)
    first, *others = files
    if presets:
        notify(name, tr("a preset has this name too; taking your own squad, {file}", file=first.path))
    for other in others:
        notify(name, tr("{other} has this name too; taking {file}", other=other.path, file=first.path))
    return read_squad(first.path, rules)


def _file_meant(name: str, saved: list[SavedSquad], rules: Ruleset) -> Path:
    path = Path(name)
    if os.path.isfile(path):  # noqa: PTH113
        return path
    for file in saved:
        if name.casefold() in (file.path.stem.casefold(), file.path.name.casefold()):
            return file.path
        if file.name == file.path.name and file.path.stem == safe_filename(name):
            return file.path
    if path.suffix or len(path.parts) > 1:
        return path
    # The squad may be in a file that is too broken to give its name.
    for file in saved:
        if file.error and file.name == file.path.name:
            notify(file.path, file.error.cause)
    known = [*rules.squads, *(file.name.casefold() for file in saved if file.name != file.path.name)]
    raise InputError(name, tr("there is no such squad or file") + did_you_mean(name, known))


def _files() -> list[Path]:
    return files_in(home() / "squads", ".json")


def _unused_path(name: str) -> Path:
    """The usual file may hold a squad that has been renamed since, or one that cannot be read."""
    stems = (safe_filename(name) + f"-{copy}" * (copy > 1) for copy in count(1))
    return next(path for stem in stems if not os.path.lexists(path := home() / "squads" / f"{stem}.json"))


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _saved(path: Path, rules: Ruleset) -> SavedSquad:
    name = path.name
    try:
        squad = _parse(path)
        name, notice = squad.name, encoding_notice(read_patiently(path, MAX_TOML_BYTES))
        return SavedSquad(path, name, _checked(squad, path, rules), notice=notice)
    except InputError as error:
        return SavedSquad(path, name, None, error)


def _checked(squad: Squad, path: Path, rules: Ruleset) -> Squad:
    for number, recruit in enumerate(squad.members, 1):
        if fault := recruit_fault(rules, recruit):
            raise InputError(path, tr("member {number}: {fault}", number=number, fault=fault))
    return squad


def _parse(path: Path) -> Squad:
    table = parse_json(decode(read_patiently(path, MAX_TOML_BYTES), path), path)
    if not isinstance(table, dict):
        raise InputError(path, tr("this is not a squad, which is one object in curly brackets"))
    version = table.pop("version", VERSION)
    if isinstance(version, int) and version > VERSION:
        raise InputError(path, tr("this is from a newer version of the game"))
    if version != VERSION:
        raise InputError(path, tr("version: must be {version}, with no quotes", version=VERSION))
    try:
        return msgspec.convert(table, Squad)
    except msgspec.ValidationError as error:
        raise InputError(path, tr("this is not a squad: {reason}", reason=_misfit(table) or error)) from None


def _misfit(table: dict[str, Any]) -> str | None:
    """Say what is wrong in the words that a mod's author would get. TOML has no null, so those go first."""
    if isinstance(members := table.get("members"), list):
        table = {**table, "members": [_without_nulls(member) for member in members]}
    for keys, cause in shape_faults(table, Squad, complete=True):
        return f"{dotted(keys)}: {cause}" if keys else cause
    return None


def _without_nulls(member: object) -> object:
    if not isinstance(member, dict):
        return member
    return {key: value for key, value in member.items() if value is not None}
