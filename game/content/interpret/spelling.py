"""Warnings about properties and classes that are nearly ours, or ours with a value that makes no sense."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from game.content.interpret import vocabulary
from game.content.interpret.areas import AREA_KINDS, area_kind
from game.content.interpret.claims import FOREIGN_PROPERTIES, thing_named
from game.content.tiled.attributes import quoted
from game.content.tiled.model import Properties, Stamp, TiledMap
from game.text import tr, translatable

_Reader = Callable[[object], object]
_NOT_A_FLAG = translatable("{name} is {value}, but should be true or false. It is ignored.")
_EXPECTED: dict[str, tuple[_Reader, str]] = {
    "cover": (
        vocabulary.as_cover,
        translatable("{name} is {value}, but should be none, low or high. It is ignored."),
    ),
    "elevation": (
        vocabulary.as_level,
        translatable("{name} is {value}, but should be 0, 1, 2 or 3. It is ignored."),
    ),
    "hp": (
        vocabulary.as_count,
        translatable("{name} is {value}, but should be a whole number from 0 up. It is ignored."),
    ),
    "light": (
        lambda value: vocabulary.as_daylight(value) or vocabulary.as_count(value),
        translatable(
            "{name} is {value}, but should be a lamp's radius, or on the map day, dusk or night. "
            "It is ignored."
        ),
    ),
    "weather": (
        vocabulary.as_weather,
        translatable(
            "{name} is {value}, but should be clear, clouds, rain, snow, mist, dust or embers. It is ignored."
        ),
    ),
    **{
        vocabulary.plain(name): (vocabulary.as_flag, _NOT_A_FLAG)
        for name in (
            *vocabulary.FLAG_PROPERTIES,
            *vocabulary.HAZARD_PROPERTIES,
            "roof",
            "ramp",
            "ladder",
            "cliffs_drawn",
        )
    },
}
_ORDINARY = frozenset(
    {
        "hover",
        "over",
        "slide",
        "inside",
        "proof",
        "default",
        "indoor",
        "gold",
        "old",
        "exist",
        "elevator",
        "adder",
        "trap",
        "right",
        "night",
        "sight",
        "fight",
        "might",
        "flight",
        "lights",
        "slight",
        "leather",
        "feather",
        "heather",
    }
)
"""Other games' words that happen to be a letter away from ours."""
_MOST_WARNINGS = 50


def spelling_warnings(tiled: TiledMap) -> list[str]:
    """Return each mistake once, with the first place that has it."""
    first_place: dict[str, str] = {}
    for place, mistake in _mistakes(tiled):
        first_place.setdefault(mistake, place)
        if len(first_place) == _MOST_WARNINGS:
            break
    return [f"{place}: {mistake}" for mistake, place in first_place.items()]


def _mistakes(tiled: TiledMap) -> Iterator[tuple[str, str]]:
    yield from ((tr("The map"), mistake) for mistake in _in_properties(tiled.properties))
    for tileset in tiled.tilesets:
        for tile in tileset.described.values():
            place = tr("Tile {id} of tileset {tileset}", id=tile.id, tileset=quoted(tileset.name))
            stamp = Stamp(tileset, tile, False, False, False)
            yield from ((place, mistake) for mistake in _in_properties(tile.properties, stamp))
    for layer in tiled.layers:
        place = tr("Layer {layer}", layer=quoted(layer.name))
        yield from ((place, mistake) for mistake in _in_properties(layer.properties))
        for thing in layer.objects:
            place = tr("Object {id} in layer {layer}", id=thing.id, layer=quoted(layer.name))
            yield from (
                (place, mistake)
                for mistake in _in_properties(thing.properties, tiled.stamps.get(thing.stamp))
            )
            if (
                (meant := _meant(thing.type, AREA_KINDS))
                and not area_kind(thing)
                and not thing_named(thing.type)
            ):
                yield (
                    place,
                    tr(
                        "the class {name} is unknown; did you mean '{meant}'?",
                        name=quoted(thing.type),
                        meant=meant,
                    ),
                )


@lru_cache(maxsize=4096)
def _meant(name: str, known: tuple[str, ...]) -> str | None:
    return (
        None if vocabulary.plain(name) in _ORDINARY | FOREIGN_PROPERTIES else vocabulary.misspelt(name, known)
    )


def _in_properties(properties: Properties, stamp: Stamp | None = None) -> Iterator[str]:
    for name, value in vocabulary.entries(properties):
        if meant := _meant(
            name, (*vocabulary.OUR_PROPERTIES, *vocabulary.HEIGHT_PROPERTIES, "collides", "walkable")
        ):
            yield tr(
                "the property {name} is unknown; did you mean '{meant}'?", name=quoted(name), meant=meant
            )
        elif value != "" and vocabulary.plain(name) in _EXPECTED:
            read, complaint = _EXPECTED[vocabulary.plain(name)]
            if read(value) is None:
                yield tr(complaint, name=quoted(name), value=quoted(value))
    for name in vocabulary.ART_PROPERTIES if stamp else ():
        value = vocabulary.look_up(properties, name)
        if stamp and value not in (None, -1) and vocabulary.other_tile(stamp, properties, name) is None:
            yield tr(
                "{name} is {value}, which is no tile of its tileset. It is ignored.",
                name=quoted(name),
                value=quoted(value),
            )
