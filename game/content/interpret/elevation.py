"""The level of every cell, and its ramps and ladders. The topmost thing that says decides."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from game.content.geometry import nearest_step
from game.content.interpret import claims, vocabulary
from game.content.interpret.footprints import Footprints
from game.content.tiled.model import Layer, Properties, TiledMap
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.rules.relief import Relief

_WAYS_UP = {"ramp": "ramp", "slope": "ramp", "stair": "ramp", "step": "ramp", "ladder": "ladder"}
_LAYER_WORDS = frozenset({"elevation", "height", "level", "ramp", "ladder"})

_Said = dict[str, int]
"""What something says of ``elevation``, ``ramp`` and ``ladder``."""


class Heights(NamedTuple):
    """As a Battlefield holds them: all empty on a flat map."""

    levels: tuple[int, ...] = ()
    ramps: tuple[Tile, ...] = ()
    ladders: tuple[Tile, ...] = ()

    def relief(self, width: int) -> Relief | None:
        return Relief(width, *self) if self.levels else None


def read_heights(tiled: TiledMap, footprints: Footprints) -> Heights:
    size = tiled.board.width * tiled.board.height
    cells = {name: bytearray(size) for name in vocabulary.HEIGHT_PROPERTIES}
    for layer in tiled.layers if _is_raised(tiled) else ():
        for said, tiles in (*_painted(tiled, layer, footprints), *_placed(tiled, layer, footprints)):
            for name, value in said.items():
                for tile in tiles:
                    cells[name][tile] = value
    levels, ramps, ladders = cells.values()
    if levels.count(levels[0]) == size:
        return Heights()
    return Heights(tuple(levels), tuple(compress(range(size), ramps)), tuple(compress(range(size), ladders)))


def with_flat_roofs(tiled: TiledMap) -> TiledMap:
    """A layer called Roofs that has an elevation is there to be stood on, and must not be lifted."""

    def is_stood_on(layer: Layer) -> bool:
        stamps = (tiled.stamps[number].tile.properties for number in set(layer.cells) if number)
        return any(map(_level, (layer.properties, *stamps, *(thing.properties for thing in layer.objects))))

    layers = tuple(
        replace(layer, properties={**layer.properties, "roof": False})
        if vocabulary.stated_roof(layer) is None and vocabulary.is_roof(layer) and is_stood_on(layer)
        else layer
        for layer in tiled.layers
    )
    return replace(tiled, layers=layers)


def _level(properties: Properties) -> int | None:
    return vocabulary.as_level(vocabulary.look_up(properties, "elevation"))


def _is_raised(tiled: TiledMap) -> bool:
    """Most maps are flat, and this finds out without visiting their cells."""
    return (
        any(_level(layer.properties) for layer in tiled.layers)
        or any(_level(thing.properties) for layer in tiled.layers for thing in layer.objects)
        or any(_level(stamp.tile.properties) for stamp in tiled.stamps.values())
    )


def _said(properties: Properties, *names: str) -> _Said:
    """A thing that is called a ramp or a ladder and nothing else is one, unless it says otherwise."""
    said: _Said = {}
    for name in names:
        words = [word for word in vocabulary.words_of(name) if not word.isdigit()]
        if len(words) == 1 and words[0] in _WAYS_UP:
            said[_WAYS_UP[words[0]]] = True
    values = vocabulary.by_plain_name(properties)
    for name, read in vocabulary.HEIGHT_PROPERTIES.items():
        if (value := read(values.get(name))) is not None:
            said[name] = value
    return said


def _painted(tiled: TiledMap, layer: Layer, footprints: Footprints) -> Iterator[tuple[_Said, Sequence[Tile]]]:
    by_layer = _said(layer.properties, layer.name, layer.type)
    named = _LAYER_WORDS.intersection(vocabulary.words_of(layer.name))
    if vocabulary.stated_roof(layer) or not (
        layer.visible or by_layer or named or claims.counts_while_hidden(layer)
    ):
        return
    arts = {number: tiled.stamps[number].tile for number in set(layer.cells) if number}
    said = {number: by_layer | _said(art.properties, art.type) for number, art in arts.items()}
    across = nearest_step(layer.offset[0], tiled.tile_width)
    down = nearest_step(layer.offset[1], tiled.tile_height)
    for number, cells in _cells_of(layer, {number: [] for number in said if said[number]}):
        places = (divmod(cell, tiled.board.width) for cell in cells)
        yield said[number], footprints.tiles((x + across, y + down) for y, x in places)


def _cells_of(layer: Layer, wanted: Mapping[int, list[int]]) -> Iterable[tuple[int, list[int]]]:
    for cell in compress(range(len(layer.cells)), map(wanted.__contains__, layer.cells)) if wanted else ():
        wanted[layer.cells[cell]].append(cell)
    return wanted.items()


def _placed(tiled: TiledMap, layer: Layer, footprints: Footprints) -> Iterator[tuple[_Said, Sequence[Tile]]]:
    by_layer = _said(layer.properties, layer.name, layer.type)
    for thing in layer.objects:
        # Shapes are never drawn, so hiding them is only tidiness.
        present = thing.visible and (layer.visible or by_layer) if thing.stamp else thing.shape != "text"
        if present and (said := by_layer | _said(thing.properties, thing.type or thing.name)):
            place = footprints.of_tile_object if thing.stamp else footprints.of_shape
            yield said, place(thing, layer)
