"""The maps on offer, each read when it is first wanted."""

from dataclasses import dataclass, field
from pathlib import Path

from pygame import Surface

from game.choices import RANDOM_MAP
from game.content.maps import MAP_SUFFIXES, GameMap, list_maps, load_map, random_map
from game.errors import InputError
from game.setup import DEFAULT_MAP
from game.ui.scenery import SceneryPainter

_PICTURES_KEPT = 4


def is_map_file(path: Path) -> bool:
    return path.suffix.lower() in MAP_SUFFIXES


@dataclass(eq=False)
class Sheet:
    """One map of the atlas. Once read, it has a map or an error."""

    key: str
    """A listed name, a dropped file or ``RANDOM_MAP``."""
    path: Path | None
    map: GameMap | None = None
    error: InputError | None = None
    _painter: SceneryPainter | None = None
    _pictures: dict[tuple[int, int], Surface] = field(default_factory=dict)

    @property
    def unread(self) -> bool:
        return self.map is None and self.error is None

    @property
    def title(self) -> str:
        if self.path is None:
            return "Random map"
        return self.map.field.name if self.map else self.path.stem.replace("_", " ").title()

    def read(self, seed: int) -> None:
        self.forget()
        try:
            game_map = load_map(self.path) if self.path else random_map(seed)
            self.map, self._painter = game_map, SceneryPainter(game_map.scenery)
        except InputError as error:
            self.error = error

    def forget(self) -> None:
        self.map = self.error = self._painter = None
        self._pictures.clear()

    def picture(self, size: tuple[int, int]) -> Surface | None:
        if self._painter and size not in self._pictures:
            if len(self._pictures) == _PICTURES_KEPT:
                self._pictures.clear()
            self._pictures[size] = self._painter.preview(size)
        return self._pictures.get(size)


class Atlas:
    def __init__(self, wanted: str) -> None:
        self.random = Sheet(RANDOM_MAP, None)
        self._dropped = [Path(wanted)] if Path(wanted).is_absolute() and _exists(wanted) else []
        self.sheets = self._listed()
        self.chosen = self._find(wanted)

    def reload(self) -> None:
        self.sheets = self._listed()
        self.chosen = self._find(self.chosen.key)

    def add(self, path: Path) -> None:
        """Choose a file from anywhere, as it is now."""
        path = path.absolute()
        if all(sheet.path != path for sheet in self.sheets):
            self._dropped.insert(0, path)
            self.sheets.insert(0, Sheet(str(path), path))
        self.chosen = next(sheet for sheet in self.sheets if sheet.path == path)
        self.chosen.forget()

    def _listed(self) -> list[Sheet]:
        listed = [Sheet(entry.name, entry.path) for entry in list_maps()]
        listed.sort(key=lambda sheet: sheet.key != DEFAULT_MAP)
        return [*(Sheet(str(path), path) for path in self._dropped), *listed[:1], self.random, *listed[1:]]

    def _find(self, key: str) -> Sheet:
        by_key = {sheet.key: sheet for sheet in self.sheets}
        return by_key.get(key) or by_key.get(DEFAULT_MAP, self.random)


def _exists(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:
        return False
