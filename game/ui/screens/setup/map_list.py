"""The maps on offer, each read when it is first wanted."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from pygame import Surface

from game import background
from game.content.maps import MAP_SUFFIXES, RANDOM_MAP, list_maps, load_map, random_map
from game.errors import InputError
from game.paths import MAPS
from game.play.setup import DEFAULT_MAP
from game.text import noun, tr
from game.ui.art.folders import read_picture
from game.ui.art.paint import converted
from game.ui.scenery import SceneryPainter

THUMBNAILS = MAPS / "thumbnails"
THUMBNAIL_PIXELS = (192, 144)


def is_map_file(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES


class LoadedMap:
    """A map that can be played, with its pictures."""

    def __init__(self, path: Path | None, seed: int) -> None:
        self.map = load_map(path) if path else random_map(seed)
        self.picture = lru_cache(maxsize=1)(SceneryPainter(self.map.scenery, self.map.field).preview)
        self.thumbnail = self.picture(THUMBNAIL_PIXELS)
        self._stamps = _stamps(self.map.files)

    @property
    def outdated(self) -> bool:
        return _stamps(self.map.files) != self._stamps


@dataclass(eq=False)
class MapChoice:
    """One map of the list. Once read, it is loaded or has an error."""

    key: str
    """A listed name, a dropped file or ``RANDOM_MAP``."""
    path: Path | None
    loaded: LoadedMap | None = None
    error: InputError | None = None
    _pending: Future[LoadedMap] | None = None

    @property
    def unread(self) -> bool:
        return self.loaded is None and self.error is None

    @cached_property
    def _bundled_thumbnail(self) -> Surface | None:
        if self.path and self.path.parent == MAPS:
            with suppress(InputError):
                return converted(read_picture(THUMBNAILS / f"{self.path.stem}.png"))
        return None

    @property
    def thumbnail(self) -> Surface | None:
        """A bundled map comes with a picture to show until it has been read."""
        return self.loaded.thumbnail if self.loaded else None if self.error else self._bundled_thumbnail

    @property
    def title(self) -> str:
        if self.path is None:
            return tr("Random map")
        return noun(self.loaded.map.field.name if self.loaded else self.path.stem.replace("_", " ").title())

    def read(self, seed: int, *, wait: Callable[[Future[LoadedMap]], None] | None = None) -> None:
        """Begin reading, which takes a third of a second, and take the outcome if it is there."""
        self._pending = self._pending or background.submit("maps", LoadedMap, self.path, seed)
        if wait:
            wait(self._pending)
        if self._pending.done():
            try:
                self.loaded = self._pending.result()
            except InputError as error:
                self.error = error

    def forget(self) -> None:
        if self._pending:
            self._pending.cancel()
        self.loaded = self.error = self._pending = None


class MapList:
    def __init__(self, wanted: str, mods: Sequence[Path] = ()) -> None:
        self._mods = mods
        self.random = MapChoice(RANDOM_MAP, None)
        self._dropped = [Path(wanted)] if Path(wanted).is_absolute() and _exists(wanted) else []
        self.choices = self._listed()
        self.chosen = self._find(wanted)

    def reload(self) -> None:
        self.choices = self._listed()
        self.chosen = self._find(self.chosen.key)

    def add(self, path: Path) -> None:
        """Choose a file from anywhere, as it is now."""
        path = path.absolute()
        if all(entry.path != path for entry in self.choices):
            self._dropped.insert(0, path)
            self.choices.insert(0, MapChoice(str(path), path))
        self.chosen = next(entry for entry in self.choices if entry.path == path)
        self.chosen.forget()

    def _listed(self) -> list[MapChoice]:
        listed = [MapChoice(entry.name, entry.path) for entry in list_maps(self._mods)]
        listed.sort(key=lambda entry: entry.key != DEFAULT_MAP)
        return [
            *(MapChoice(str(path), path) for path in self._dropped),
            *listed[:1],
            self.random,
            *listed[1:],
        ]

    def _find(self, key: str) -> MapChoice:
        by_key = {entry.key: entry for entry in self.choices}
        return by_key.get(key) or by_key.get(DEFAULT_MAP, self.random)


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    stamps = {}
    for file in files:
        with suppress(OSError):
            status = file.stat()
            stamps[file] = status.st_mtime_ns, status.st_size
    return stamps


def _exists(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:
        return False
