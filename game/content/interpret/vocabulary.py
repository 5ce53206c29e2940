"""Names and values as people type them: our properties, and the words that other games use."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import get_args

from game.content.tiled.model import Layer, Properties, Stamp, TileArt
from game.protocol.weather import Weather
from game.rules.battlefield import TOP_LEVEL, Cover
from game.rules.darkness import Daylight

FLAG_PROPERTIES = ("blocks_move", "blocks_sight", "vault", "door")
HAZARD_PROPERTIES = ("explosive", "flammable")
ART_PROPERTIES = ("open_tile", "broken_tile")
OUR_PROPERTIES = (
    "cover",
    *FLAG_PROPERTIES,
    *HAZARD_PROPERTIES,
    "hp",
    "name",
    *ART_PROPERTIES,
    "side",
    "roof",
    "description",
    "cliffs_drawn",
    "light",
    "weather",
)

_FLAGS = dict.fromkeys(["true", "yes", "on", "1", "y"], True) | dict.fromkeys(
    ["false", "no", "off", "0", "n"], False
)
_COVERS: dict[Cover, str] = {"none": "none no false 0", "low": "low half 1", "high": "high full 2"}
_ROOF_WORDS = frozenset({"roof", "rooftop", "above", "over", "overhead", "canopy", "ceiling", "treetop"})
_NOT_ROOF_WORDS = frozenset({"ground", "floor", "wall", "collision"})
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_LEVEL = re.compile(r"(?:level|lvl|l)?\s*\+?0*(\d)(?:[.,]0*)?")
_LEVEL_WORDS = {"ground": 0, "zero": 0, "one": 1, "two": 2, "three": 3}
_LONGEST_NAME = 200
_CLOSE_SPELLING = 0.8


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Return *name* without case, spaces or punctuation, so that ``Blocks Move`` is ``blocks_move``."""
    return "".join(filter(str.isalnum, name.casefold()))


def words_of(name: str) -> list[str]:
    """Split ``upperWalls_2`` into ``upper``, ``wall`` and ``2``."""
    found = (word.lower() for word in _WORD.findall(name[:_LONGEST_NAME]))
    return [re.sub(r"(?:(?<=sh|ch)|(?<=x))es$|(?<!s)s$", "", word) for word in found]


def entries(properties: Properties) -> Iterator[tuple[str, object]]:
    """Yield every property, with the members of class properties ahead of the rest."""
    for value in properties.values():
        if isinstance(value, Mapping):
            yield from entries(value)
    yield from ((name, value) for name, value in properties.items() if not isinstance(value, Mapping))


def by_plain_name(properties: Properties) -> dict[str, object]:
    return {plain(name): value for name, value in entries(properties) if value != ""}


def look_up(properties: Properties, name: str) -> object:
    return by_plain_name(properties).get(plain(name)) if properties else None


def as_flag(value: object) -> bool | None:
    if isinstance(value, int | float):
        return bool(value)
    return _FLAGS.get(str(value).strip().casefold())


def as_count(value: object) -> int | None:
    try:
        count = int(float(str(value)))
    except (ValueError, OverflowError):
        return None
    return count if 0 <= count < 1 << 31 else None


def as_level(value: object) -> int | None:
    """Read an elevation.

    >>> [as_level(typed) for typed in (2, 2.0, " +2 ", "2,0", "Level 2", "two", 1.5, -1, 4, True)]
    [2, 2, 2, 2, 2, 2, None, None, None, None]
    """
    typed = str(value)[:_LONGEST_NAME].strip().casefold()
    level = int(found[1]) if (found := _LEVEL.fullmatch(typed)) else _LEVEL_WORDS.get(typed)
    return level if level is not None and level <= TOP_LEVEL else None


HEIGHT_PROPERTIES: dict[str, Callable[[object], int | None]] = {
    "elevation": as_level,
    "ramp": as_flag,
    "ladder": as_flag,
}


def as_cover(value: object) -> Cover | None:
    word = plain(str(value)).removesuffix("cover")
    return next((cover for cover, synonyms in _COVERS.items() if word in synonyms.split()), None)


def as_daylight(value: object) -> Daylight | None:
    return next((light for light in get_args(Daylight) if light == plain(str(value))), None)


def as_weather(value: object) -> Weather | None:
    return next((weather for weather in get_args(Weather) if weather == plain(str(value))), None)


def as_text(value: object, longest: int = _LONGEST_NAME) -> str:
    """Return one printable line."""
    text = "" if value is None else " ".join(str(value)[:longest].split())
    return "".join(filter(str.isprintable, text))


def misspelt(name: str, known: Iterable[str]) -> str | None:
    """Return the name among *known* that *name* narrowly misses."""
    typed, names = plain(name[:_LONGEST_NAME]), {plain(valid): valid for valid in known}
    if typed in names:
        return None
    swapped = [valid for valid in names if sorted(valid) == sorted(typed) and valid[0] == typed[0]]
    close = swapped or get_close_matches(typed, names, n=1, cutoff=_CLOSE_SPELLING)
    return names[close[0]] if close else None


def other_tile(stamp: Stamp, properties: Properties, name: str) -> TileArt | None:
    """Return the tile that ``open_tile`` or ``broken_tile`` names."""
    number = as_count(look_up(properties, name))
    return None if number is None else stamp.tileset.tile(number)


def stated_roof(layer: Layer) -> bool | None:
    return as_flag(look_up(layer.properties, "roof"))


def is_roof(layer: Layer) -> bool:
    if (stated := stated_roof(layer)) is not None:
        return stated
    words = {word for name in (layer.name, layer.type, *layer.groups) for word in words_of(name)}
    return bool(words & _ROOF_WORDS) and not words & _NOT_ROOF_WORDS
