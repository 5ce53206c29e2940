"""The mods that a player can choose: those bundled, and those in the player's own folder."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import paths
from game.content.modfiles import Manifest, is_folder, read_manifest, subfolders
from game.content.ruleset import load_rules
from game.errors import InputError, did_you_mean
from game.text import tr


class Mod(NamedTuple):
    name: str
    description: str
    path: Path
    error: InputError | None = None
    """Why it cannot be played, if so."""


def find_mods() -> list[Mod]:
    """Return every mod, the broken ones with their error. It never raises."""
    return [_tried(folder) for folder in mod_folders()]


def resolve_mod(name_or_dir: str | Path) -> Path:
    """Return the folder of a mod that is given by its path, or by the name of its folder."""
    given = Path(name_or_dir)
    if is_folder(given):
        return given.resolve()
    installed = {_plain(folder.name): folder for folder in mod_folders()}
    if found := installed.get(_plain(str(name_or_dir))):
        return found
    if given.suffix.lower() == ".toml":
        raise InputError(given, tr("a mod is a folder: give the one that holds this file"))
    raise InputError(given, tr("no such mod or folder") + did_you_mean(given.name, installed))


def _plain(name: str) -> str:
    return name.casefold().replace(" ", "_").replace("-", "_")


def mod_folders() -> list[Path]:
    folders: list[Path] = []
    for parent in (paths.ASSETS / "mods", paths.home() / "mods"):
        with suppress(InputError):
            folders += subfolders(parent)
    return folders


def _tried(folder: Path) -> Mod:
    manifest, problem = Manifest(folder.name), None
    try:
        manifest = read_manifest(folder)
        load_rules([folder])
    except InputError as error:
        problem = error
    return Mod(manifest.name, manifest.description, folder, problem)
