"""The TOML files in a mod's folder, each checked on its own."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.content.schema import Table, dotted, shape_faults
from game.content.textfile import read_toml
from game.errors import InputError, unreadable
from game.rules.frozen import Frozen
from game.rules.ruleset import Ruleset
from game.rules.squads import Fault
from game.text import tr

FORMAT_VERSION = 1
MANIFEST = "mod.toml"
MAPS, SCENARIOS, CAMPAIGN, LANGUAGES = "maps", "scenarios", "campaign", "languages"
MEDIA_FOLDERS = ("art", "sound", LANGUAGES, MAPS, SCENARIOS, CAMPAIGN)


class Manifest(Frozen, frozen=True):
    name: str = ""
    description: str = ""
    version: Annotated[int, Meta(ge=1, le=FORMAT_VERSION)] = 1


class RulesFile(NamedTuple):
    path: Path
    tables: Table


def fault_error(path: Path, fault: Fault) -> InputError:
    return InputError(path, f"{dotted(fault.keys)}: {fault.cause}")


def read_manifest(folder: Path) -> Manifest:
    """Return what ``mod.toml`` says. Without it, a mod is named for its folder."""
    path = next(filter(_is_manifest, _toml_files(folder)), folder)
    table = {} if path == folder else read_toml(path)
    about = {key: value for key, value in table.items() if not isinstance(value, dict)}
    _check_version(path, about.get("version", 1))
    check_shape(path, about, Manifest)
    return Manifest(**{"name": folder.name, **about})


def read_mod(folder: Path) -> list[RulesFile]:
    """Return a mod's rules in the order that they apply."""
    read_manifest(folder)  # A newer format is refused before its keys can be called unknown.
    files = read_rules_files(folder)
    if not any(file.tables for file in files) and not _has_media(folder):
        cause = tr(
            "this is not a mod: it holds no rules in .toml files, "
            "and no art, sound, maps, scenarios or campaign folder"
        )
        raise InputError(folder, cause + _nested_hint(folder))
    return files


def mod_files(folder: Path) -> Iterator[Path]:
    """Yield every file that the game may read from a mod, or from its own assets."""
    yield from _toml_files(folder)
    for name in MEDIA_FOLDERS:
        yield from (folder / name).rglob("*")


def _has_media(folder: Path) -> bool:
    return any(_entries(folder / name) for name in MEDIA_FOLDERS)


def _nested_hint(folder: Path) -> str:
    """Unpacking an archive often leaves the mod one folder further down."""
    inner = subfolders(folder)
    nested = (
        len(inner) == 1 and inner[0].name != "rules" and (any(_toml_files(inner[0])) or _has_media(inner[0]))
    )
    return tr("; the mod may be the folder '{name}' inside it", name=inner[0].name) if nested else ""


def read_rules_files(folder: Path) -> list[RulesFile]:
    files = []
    for path in _toml_files(folder):
        tables = read_toml(path)
        if _is_manifest(path):
            # Its plain keys are about the mod, and any tables are rules as in the other files.
            tables = {key: value for key, value in tables.items() if isinstance(value, dict)}
        _move_status_numbers(tables)
        check_shape(path, tables, Ruleset)
        files.append(RulesFile(path, tables))
    return files


def _move_status_numbers(tables: Table) -> None:
    """Version 1.0 kept two statuses' numbers in ``tuning``, and mods may still set them there."""
    tuning = tables.get("tuning")
    for status, number in (("rattled", "aim"), ("hunkered", "cover")):
        if isinstance(tuning, dict) and status in tuning:
            with suppress(AttributeError):  # Where a table is something else, the check of shapes says so.
                effect = tables.setdefault("statuses", {}).setdefault(status, {}).setdefault("effect", {})
                effect.setdefault(number, tuning.pop(status))


def subfolders(folder: Path) -> list[Path]:
    return [entry for entry in _entries(folder) if is_folder(entry)]


def _check_version(path: Path, version: object) -> None:
    if type(version) is not int or version < 1:
        raise InputError(
            path, tr("version: must be {version}, the version of the mod format", version=FORMAT_VERSION)
        )
    if version > FORMAT_VERSION:
        raise InputError(
            path,
            tr(
                "version: the mod needs a newer game; this one reads format {version}", version=FORMAT_VERSION
            ),
        )


def check_shape(path: Path, table: Table, struct: type) -> None:
    if fault := next(shape_faults(table, struct, complete=False), None):
        raise fault_error(path, fault)


def _toml_files(folder: Path) -> Iterator[Path]:
    if not is_folder(folder):
        raise InputError(folder, tr("no such folder"))
    yield from (*toml_files_in(folder), *toml_files_in(folder / "rules"))


def toml_files_in(folder: Path) -> list[Path]:
    return files_ending(folder, ".toml")


def files_ending(folder: Path, ending: str) -> list[Path]:
    return [entry for entry in _entries(folder) if _file_name(entry).endswith(ending)]


def without_suffixes(path: Path) -> str:
    return path.name[: len(_file_name(path).removesuffix(".toml"))]


def _is_manifest(path: Path) -> bool:
    return _file_name(path) == MANIFEST


def _file_name(path: Path) -> str:
    """Notepad adds ``.txt`` to a name without showing it."""
    return path.name.lower().removesuffix(".txt")


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _entries(folder: Path) -> list[Path]:
    """List a folder in the same order everywhere, less the hidden files that systems and editors leave."""
    try:
        entries = list(folder.iterdir()) if is_folder(folder) else []
    except OSError as error:
        raise unreadable(folder, error) from None
    shown = (entry for entry in entries if not entry.name.startswith(".") and entry.name != "__MACOSX")
    return sorted(shown, key=lambda entry: (entry.name.casefold(), entry.name))
