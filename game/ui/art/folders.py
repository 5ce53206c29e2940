"""Finds art by name: in the last mod that has it, else in the game's own folder."""

import io
import os
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TypeVar

import pygame

from game.content.textfile import read_bytes
from game.errors import InputError
from game.paths import ASSETS
from game.text import tr
from game.ui.art.formats import ArtStyle, Looks, Record, read_record
from game.ui.art.paint import converted

MAX_PICTURE_BYTES = 16 << 20
MAX_PICTURE_PIXELS = 4096 * 2048
BUNDLED = ASSETS / "art"
LOOKS = "looks.toml"

_PNG_HEADER = struct.Struct(">8s8xII")
_PNG_MARK = b"\x89PNG\r\n\x1a\n"
_Loaded = TypeVar("_Loaded")


def read_picture(path: Path) -> pygame.Surface:
    data = read_bytes(path, MAX_PICTURE_BYTES)
    if len(data) < _PNG_HEADER.size or not data.startswith(_PNG_MARK):
        raise InputError(path, tr("this is not a PNG picture"))
    _, width, height = _PNG_HEADER.unpack_from(data)
    if width * height > MAX_PICTURE_PIXELS:
        raise InputError(
            path,
            tr(
                "{width}x{height} is past the limit of {limit:,} pixels",
                width=width,
                height=height,
                limit=MAX_PICTURE_PIXELS,
            ),
        )
    try:
        return pygame.image.load(io.BytesIO(data), "png")
    except pygame.error as error:
        raise InputError(path, tr("the picture is damaged or cut short ({reason})", reason=error)) from None


def art_files(folder: Path) -> dict[str, Path]:
    """Return an art folder's files by lowercase relative name, so that a mod works on any system."""
    found = {}
    for parent, _, names in sorted(os.walk(folder)):  # The title waits for this, and rglob is slower.
        here = Path(parent)
        prefix = "".join(f"{part}/" for part in here.relative_to(folder).parts)
        for name in sorted(names):
            if name.lower().endswith((".png", ".toml")) and not name.startswith("."):
                found[(prefix + name).lower()] = here / name
    return found


class ArtFolders:
    """A broken file counts as missing here; `check_art` is what reports it."""

    def __init__(self, mod_folders: Iterable[Path]) -> None:
        self._paths = [*(Path(mod) / "art" for mod in reversed(list(mod_folders))), BUNDLED]
        self.picture = lru_cache(256)(self._read_converted)

    @cached_property
    def style(self) -> ArtStyle:
        return read_record(BUNDLED / "style.toml", ArtStyle)

    @cached_property
    def looks(self) -> Looks:
        """Every folder's looks together. A later mod's entry replaces the one of the same key."""
        looks = Looks(1)
        for listing in reversed(self._listings):
            if path := listing.get(LOOKS):
                with suppress(InputError):
                    own = read_record(path, Looks)
                    looks = Looks(
                        1,
                        looks.abilities | own.abilities,
                        looks.statuses | own.statuses,
                        looks.weapons | own.weapons,
                    )
        return looks

    @cached_property
    def _listings(self) -> list[dict[str, Path]]:
        return [art_files(folder) for folder in self._paths]

    def up_to(self, file: str) -> "ArtFolders":
        """Return these folders without the mods that come after the one that holds *file*."""
        first = next((index for index, listing in enumerate(self._listings) if file.lower() in listing), 0)
        earlier = ArtFolders(())
        earlier._paths, earlier._listings = self._paths[first:], self._listings[first:]
        return earlier

    def read(self, name: str) -> pygame.Surface | None:
        """Load a picture without keeping it, for large ones that are cut up at once."""
        return self._first(f"{name}.png", read_picture)

    def bundled(self, name: str) -> pygame.Surface:
        """Return a picture that the game ships, or a mod's replacement for it."""
        return self.picture(name) or read_picture(BUNDLED / f"{name}.png")

    def record(self, name: str, kind: type[Record]) -> Record | None:
        return self._first(f"{name}.toml", partial(read_record, kind=kind))

    def _read_converted(self, name: str) -> pygame.Surface | None:
        picture = self.read(name)
        return converted(picture) if picture else None

    def _first(self, name: str, load: Callable[[Path], _Loaded]) -> _Loaded | None:
        for listing in self._listings:
            if path := listing.get(name.lower()):
                with suppress(InputError):
                    return load(path)
        return None
