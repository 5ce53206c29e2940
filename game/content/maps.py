"""Maps by name or by file, ready to play."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game import paths
from game.content.artwork import Fixtures, gather_scenery
from game.content.interpret import vocabulary
from game.content.interpret.battlefield import interpret
from game.content.interpret.elevation import read_heights
from game.content.interpret.footprints import Footprints
from game.content.map_recipe import ANY, Recipe
from game.content.modfiles import MAPS
from game.content.places import named_places
from game.content.scenery import Scenery
from game.content.tiled.limits import blaming
from game.content.tiled.model import TiledMap
from game.content.tiled.reader import read_tiled
from game.errors import InputError, did_you_mean, unwritable
from game.rules.battlefield import Battlefield, Tile
from game.rules.frozen import Frozen, replace
from game.rules.relief import Relief
from game.text import tr

MAP_SUFFIXES = (".tmx", ".tmj", ".json")
RANDOM_MAP = "random"

_LONGEST_DESCRIPTION = 1000
_JSON_MAP_KEY = re.compile(rb'"orientation"\s*:|"(?:layers|tilesets)"\s*:\s*\[\s*[]{]')
_SNIFFED_BYTES = 1 << 16


class MapEntry(Frozen, frozen=True):
    name: str
    """What ``--map`` takes."""
    path: Path


class GameMap(Frozen, frozen=True):
    field: Battlefield
    scenery: Scenery
    description: str
    path: Path | None
    """None for a random map, which has no file."""
    read: tuple[str, ...]
    guessed: tuple[str, ...]
    warnings: tuple[str, ...]
    files: frozenset[Path] = frozenset()
    """Every file that it was read from."""
    places: dict[str, tuple[Tile, ...]] = msgspec.field(default_factory=dict)
    """By name, for scenarios."""


def load_map(name_or_file: str | Path, mods: Sequence[Path] = ()) -> GameMap:
    return read_map(find_map(name_or_file, mods))


def read_map(path: Path) -> GameMap:
    tiled = read_tiled(path)
    field, shown, fixtures, notes = interpret(tiled)
    return GameMap(
        field=field,
        scenery=gather_scenery(shown, fixtures),
        description=vocabulary.as_text(
            vocabulary.look_up(tiled.properties, "description"), _LONGEST_DESCRIPTION
        ),
        path=path,
        read=tuple(notes.read),
        guessed=tuple(notes.guessed),
        warnings=tuple(notes.warnings),
        files=tiled.files,
        places=named_places(tiled),
    )


def art_of(tiled: TiledMap) -> Scenery:
    """Return a map's art alone, whether or not the map can be played."""
    return gather_scenery(tiled, Fixtures())


def relief_in(tiled: TiledMap) -> Relief | None:
    """Return a map's levels alone, likewise."""
    with blaming(tiled.path):
        return read_heights(tiled, Footprints(tiled)).relief(tiled.board.width)


def random_map(seed: int, width: int = 32, height: int = 24, recipe: Recipe = ANY) -> GameMap:
    from game.content.mapgen import generated_files

    with TemporaryDirectory() as folder:
        path = Path(folder) / "random_map.tmx"
        try:
            for file, content in generated_files(path, seed, width, height, recipe).items():
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(content)
        except OSError as error:
            raise unwritable(path, error) from None
        return replace(load_map(path), path=None, files=frozenset())


def find_map(name_or_file: str | Path, mods: Sequence[Path] = ()) -> Path:
    """Return the file itself, or the listed map of that name. Case, spaces and hyphens make no difference."""
    text, path = str(name_or_file), Path(name_or_file)
    if _is_file(path) or len(path.parts) > 1 or path.suffix.lower() in MAP_SUFFIXES:
        return path
    entries = list_maps(mods)
    for entry in entries:
        if vocabulary.plain(entry.name) == vocabulary.plain(text):
            return entry.path
    if os.path.isdir(path):  # noqa: PTH112
        raise InputError(path, tr("this is a folder; name a map's file in it"))
    raise InputError(
        text, tr("there is no such map or file") + did_you_mean(text, (entry.name for entry in entries))
    )


def list_maps(mods: Sequence[Path] = ()) -> list[MapEntry]:
    """Return the bundled maps, the player's and the mods'. None is loaded, so a broken one is listed."""
    files = [path for path in _contents(paths.MAPS) if path.suffix == ".tmx"]
    for own in (parent / MAPS for parent in (paths.home(), *mods)):
        files += [path for folder in (own, *_contents(own)) for path in _contents(folder) if _is_map(path)]
    entries: dict[str, MapEntry] = {}
    for path in files:
        name = next(name for name in _names_for(path) if name and vocabulary.plain(name) not in entries)
        entries[vocabulary.plain(name)] = MapEntry(name, path)
    return list(entries.values())


def _names_for(path: Path) -> Iterator[str]:
    """Many maps are called ``map.tmx``, so a name that is taken gets its folder, then a number."""
    stem = vocabulary.as_text(path.stem)
    yield stem
    if path.parent != paths.home() / "maps":
        yield vocabulary.as_text(f"{path.parent.name}_{path.stem}")
    yield from (f"{stem}_{copy}" for copy in count(2))


def _contents(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def _is_file(path: Path) -> bool:
    # Unlike Path.is_file before Python 3.14, this never raises.
    return os.path.isfile(path)  # noqa: PTH113


def _is_map(path: Path) -> bool:
    if path.suffix.lower() not in MAP_SUFFIXES or not _is_file(path):
        return False
    if path.suffix.lower() != ".json":
        return True
    # Tilesets, templates and other programs' files end in .json too.
    try:
        with path.open("rb") as file:
            return _JSON_MAP_KEY.search(file.read(_SNIFFED_BYTES).replace(b"\0", b"")) is not None
    except OSError:
        return False
