"""A map with copies of its tilesets, so that Tiled opens it wherever it goes."""

from itertools import count
from pathlib import Path

from game.content.mapgen.catalog import TILESETS
from game.content.mapgen.plan import MapPlan
from game.content.mapgen.tiling import Layers
from game.content.mapgen.tmx import tilesets_used, to_tmx
from game.errors import InputError
from game.text import tr

FOLDER = "called-shot-tiles"


def files_for(plan: MapPlan, layers: Layers, out: Path) -> dict[Path, bytes]:
    if out.exists() and not out.is_file():
        raise InputError(out, tr("is a folder or a device; name the map's file, such as field.tmx"))
    tilesets = tilesets_used(layers)
    names = [f"{tileset}{suffix}" for tileset in tilesets for suffix in (".tsx", ".png")]
    files = {name: (TILESETS / name).read_bytes() for name in names}
    folder = _folder_for(files, out)
    copies = {folder / name: content for name, content in files.items() if not (folder / name).exists()}
    return copies | {out: to_tmx(plan, layers, tilesets, folder.name)}


def _folder_for(files: dict[str, bytes], out: Path) -> Path:
    """Return the first folder beside *out* where the copies would replace nothing that differs."""
    folders = (out.parent / (FOLDER if number == 1 else f"{FOLDER}-{number}") for number in count(1))
    return next(folder for folder in folders if folder != out and _has_room(folder, files))


def _has_room(folder: Path, files: dict[str, bytes]) -> bool:
    if not folder.is_dir():
        return not folder.exists()
    present = (folder / name for name in files if (folder / name).exists())
    return all(path.is_file() and path.read_bytes() == files[path.name] for path in present)
