"""How large a map may be, and how a fault in one is reported."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.text import tr, translatable

MAX_SIDE = 4096
MAX_AREA = 1024 * 1024
MAX_TILE_SIDE = 4096
MAX_OFFSET = 1 << 16
MAX_COORDINATE = 1 << 24
MAX_DEPTH = 100
MAX_IMAGE_BYTES = 64 << 20
MAX_IMAGE_SIDE = 1 << 16
MAX_IMAGE_PIXELS = 8192 * 8192


class Total(NamedTuple):
    """A limit on a sum over the map and every file that it uses."""

    excess: str
    most: int


TEXT = Total(translatable("too many bytes in the map, tileset and template files"), 32 << 20)
PARTS = Total(translatable("too many elements, properties and polygon points"), 400_000)
VALUES = Total(translatable("too many attributes and values"), 1_000_000)
XML_CELLS = Total(translatable("too many cells saved as XML elements (CSV has room for more)"), 2 * MAX_AREA)
LAYERS = Total(translatable("too many layers"), 1024)
OBJECTS = Total(translatable("too many objects"), 100_000)
CELLS = Total(translatable("too many cells in all tile layers"), 16 * MAX_AREA)
UNUSABLE = Total(translatable("too many tilesets that cannot be read"), 100)
STAMPS = Total(translatable("too many different tiles in use"), 60_000)
FRAMES = Total(translatable("too many animation frames in use"), 400_000)
PIXELS = Total(translatable("too many pixels in the images in use"), 2 * MAX_IMAGE_PIXELS)
COVERED = Total(translatable("too many cells under shapes and tile objects"), 3 * MAX_AREA)


class MapError(Exception):
    """What is wrong, said by code that need not know which file it is reading."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Name *path* in every fault, ahead of the tileset, template or image that holds it."""
    try:
        yield
    except MapError as error:
        raise InputError(path, str(error)) from None
    except InputError as error:
        raise (error if error.source == path else InputError(path, str(error))) from None


class Budget:
    """Counts work before it is done, so that a map past a limit is refused at once."""

    def __init__(self) -> None:
        self._spent: Counter[Total] = Counter()

    def spend(self, total: Total, amount: int) -> None:
        self._spent[total] += amount
        if self._spent[total] > total.most:
            raise MapError(tr("{excess}; the limit is {most:,}", excess=tr(total.excess), most=total.most))

    @property
    def overspent(self) -> bool:
        return any(spent > total.most for total, spent in self._spent.items())


def too_deep() -> MapError:
    return MapError(tr("nested too deeply; the limit is {most} levels", most=MAX_DEPTH))


def check_board(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise MapError(
            tr("a size of {width}x{height} tiles leaves nothing to draw", width=width, height=height)
        )
    if max(width, height) > MAX_SIDE or width * height > MAX_AREA:
        raise MapError(
            tr(
                "{width}x{height} tiles is too large; the limit is {area:,} tiles (1024x1024)"
                " and {side} a side",
                width=width,
                height=height,
                area=MAX_AREA,
                side=MAX_SIDE,
            )
        )


def check_picture(name: str, width: float, height: float) -> None:
    if max(width, height) > MAX_IMAGE_SIDE or width * height > MAX_IMAGE_PIXELS:
        raise MapError(
            tr(
                "{picture} is too large at {width:.0f}x{height:.0f} pixels; the limit is"
                " {area:,} pixels (8192x8192) and {side:,} a side",
                picture=name,
                width=width,
                height=height,
                area=MAX_IMAGE_PIXELS,
                side=MAX_IMAGE_SIDE,
            )
        )
