"""The places that a Tiled map names for its scenarios."""

import math

from game.content.geometry import Affine
from game.content.interpret import vocabulary
from game.content.interpret.footprints import Footprints
from game.content.tiled.limits import blaming
from game.content.tiled.model import Layer, MapObject, TiledMap
from game.rules.battlefield import Tile


def named_places(tiled: TiledMap) -> dict[str, tuple[Tile, ...]]:
    """Return the tiles of each object of class ``place``. Several of one name are one place."""
    footprints, found = Footprints(tiled), dict[str, tuple[Tile, ...]]()
    with blaming(tiled.path):
        for layer in tiled.layers:
            for thing in layer.objects:
                if vocabulary.plain(thing.type) == "place" and (name := vocabulary.as_text(thing.name)):
                    tiles = (
                        _corners(tiled, footprints, thing, layer)
                        if thing.shape == "polyline"
                        else footprints.of_shape(thing, layer)
                    )
                    found[name] = (*found.get(name, ()), *tiles)
    return found


def _corners(tiled: TiledMap, footprints: Footprints, line: MapObject, layer: Layer) -> list[Tile]:
    """A line is a route, so its corners are kept in order."""
    points = map(line.placement.then(Affine().moved(*layer.offset)).apply, line.points)
    cells = [(math.floor(x / tiled.tile_width), math.floor(y / tiled.tile_height)) for x, y in points]
    return [tile for cell in cells for tile in footprints.tiles([cell])]
