"""The one module that knows PyTMX. It imports it late, because PyTMX imports pygame."""

from array import array
from collections.abc import Mapping
from functools import cache
from itertools import chain
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from game.content.tiled.model import MapObject, Properties
from game.content.tiled.objects import CleanObject


class TileInUse(NamedTuple):
    gid: int
    flip_x: bool
    flip_y: bool
    transposed: bool


class Parsed(NamedTuple):
    """Cells and objects by layer id. They name their tiles by PyTMX's numbers, the keys of ``tiles``."""

    cells: dict[int, "array[int]"]
    objects: dict[int, list[MapObject]]
    tiles: dict[int, TileInUse]


def parse(tree: Element, object_properties: Mapping[int, list[Properties]]) -> Parsed:
    import pytmx

    tmx = pytmx.TiledMap(invert_y=False)
    # PyTMX asks this once a cell, and few cells differ.
    tmx.register_gid_check_flags = cache(tmx.register_gid_check_flags)
    tmx.parse_xml(tree)
    parsed = Parsed({}, {}, {})
    for layer in tmx.layers:
        if isinstance(layer, pytmx.TiledTileLayer):
            parsed.cells[layer.id] = array("I", chain.from_iterable(layer.data))
            layer.data.clear()
        else:
            parsed.objects[layer.id] = list(map(_copy_object, layer, object_properties[layer.id]))
    for gid, uses in tmx.gidmap.items():
        parsed.tiles.update({number: TileInUse(gid, *map(bool, flips)) for number, flips in uses})
    return parsed


def read_shape(shape: CleanObject) -> MapObject:
    """Read a tile's collision shape. Left in the tree, PyTMX would take it for an object on the map."""
    import pytmx

    return _copy_object(pytmx.TiledObject(None, shape.element, None), shape.properties)


def _copy_object(source: Any, properties: Properties) -> MapObject:
    return MapObject(
        id=source.id,
        name=source.name,
        type=source.type,
        shape=source.shape,
        x=source.x,
        y=source.y,
        width=source.width,
        height=source.height,
        rotation=source.rotation,
        points=tuple((x - source.x, y - source.y) for x, y in getattr(source, "points", ())),
        stamp=source.gid,
        visible=source.visible,
        opacity=source.opacity,
        properties=properties,
    )
