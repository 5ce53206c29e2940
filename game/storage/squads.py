"""The player's saved squads, one JSON file each."""

from pathlib import Path

import msgspec

from game.content.textfile import MAX_TOML_BYTES, decode, read_bytes
from game.errors import InputError
from game.paths import home
from game.rules.frozen import Frozen
from game.rules.ruleset import Ruleset, Squad
from game.rules.squads import recruit_fault
from game.storage.files import safe_filename, write_atomic
from game.storage.listing import delete as delete_squad
from game.storage.listing import files_in
from game.text import tr

__all__ = ["SavedSquad", "delete_squad", "list_squads", "read_squad", "save_squad"]

VERSION = 1


class SavedSquad(Frozen, frozen=True):
    path: Path
    name: str
    """The file's name, if it cannot be read at all."""
    squad: Squad | None
    error: InputError | None = None
    """Why it cannot be fielded, such as a mod that is switched off."""


def list_squads(rules: Ruleset) -> list[SavedSquad]:
    return [_saved(path, rules) for path in files_in(home() / "squads", ".json")]


def _saved(path: Path, rules: Ruleset) -> SavedSquad:
    name = path.name
    try:
        squad = _parse(path)
        name = squad.name
        return SavedSquad(path, name, _checked(squad, path, rules))
    except InputError as error:
        return SavedSquad(path, name, None, error)


def save_squad(squad: Squad) -> Path:
    """Write a squad, in place of any saved under the same name."""
    path = home() / "squads" / f"{safe_filename(squad.name)}.json"
    encoded = msgspec.json.encode({"version": VERSION, **msgspec.to_builtins(squad)})
    write_atomic(path, msgspec.json.format(encoded) + b"\n")
    return path


def read_squad(path: Path, rules: Ruleset) -> Squad:
    return _checked(_parse(path), path, rules)


def _checked(squad: Squad, path: Path, rules: Ruleset) -> Squad:
    for number, recruit in enumerate(squad.members, 1):
        if fault := recruit_fault(rules, recruit):
            raise InputError(path, tr("member {number}: {fault}", number=number, fault=fault))
    return squad


def _parse(path: Path) -> Squad:
    text = decode(read_bytes(path, MAX_TOML_BYTES), path)
    if not text.strip():
        raise InputError(path, tr("the file is empty"))
    try:
        table = msgspec.json.decode(text, type=dict[str, object])
        version = table.pop("version", VERSION)
        if version != VERSION:
            newer = isinstance(version, int) and version > VERSION
            raise InputError(
                path, tr("this is from a newer version of the game") if newer else tr("unknown version")
            )
        return msgspec.convert(table, Squad)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise InputError(path, tr("this is not a squad: {reason}", reason=error)) from None
