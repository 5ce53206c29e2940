"""A Tiled file in, our plain model or an InputError out."""

from pathlib import Path

from game.content.tiled import library
from game.content.tiled.limits import blaming, check_picture
from game.content.tiled.model import Layer, MapObject, Stamp, TiledMap
from game.content.tiled.normalize import normalize
from game.rules.frozen import replace
from game.text import tr


def read_tiled(path: Path) -> TiledMap:
    with blaming(path):
        tree, outline, object_properties, tilesets = normalize(path)
        parsed = library.parse(tree, object_properties)
        stamps = {
            number: Stamp(*found, use.flip_x, use.flip_y, use.transposed)
            for number, use in parsed.tiles.items()
            if (found := tilesets.find(use.gid))
        }
        tiled = replace(outline, stamps=stamps)
        layers = [_filled(layer, index, parsed, tiled) for index, layer in enumerate(outline.layers)]
        return replace(tiled, layers=tuple(layers))


def _filled(layer: Layer, index: int, parsed: library.Parsed, tiled: TiledMap) -> Layer:
    objects = tuple(_settled(thing, tiled) for thing in parsed.objects.get(index, ()))
    return replace(layer, cells=parsed.cells.get(index, ()), objects=objects)


def _settled(thing: MapObject, tiled: TiledMap) -> MapObject:
    """Measure an object from the board's corner, and give a tile object what it inherits from its tile."""
    x, y = thing.x - tiled.board.x * tiled.tile_width, thing.y - tiled.board.y * tiled.tile_height
    if not thing.stamp:
        return replace(thing, x=x, y=y)
    stamp = tiled.stamps[thing.stamp]
    width, height = thing.width or stamp.tile.box.width, thing.height or stamp.tile.box.height
    check_picture(tr("object {id}", id=thing.id), abs(width), abs(height))
    return replace(
        thing,
        x=x,
        y=y,
        width=width,
        height=height,
        anchor=stamp.tileset.anchor,
        type=thing.type or stamp.tile.type,
        properties={**stamp.tile.properties, **thing.properties}
        if thing.properties
        else stamp.tile.properties,
    )
