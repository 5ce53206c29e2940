"""A map's lamps, and the time of day that it is meant for."""

from collections.abc import Iterator
from itertools import compress

from game.content.geometry import nearest_step
from game.content.interpret import vocabulary
from game.content.interpret.footprints import Footprints
from game.content.interpret.notes import Notes
from game.content.tiled.model import Layer, Properties, TiledMap
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Direction, board_of
from game.rules.darkness import MAX_GLOW, Light
from game.rules.frozen import replace
from game.text import tr, tr_count

MOST_LAMPS = 400
_FRONT_FIRST = (Direction(0, 1), Direction(1, 0), Direction(-1, 0), Direction(0, -1))


def with_lamps(field: Battlefield, tiled: TiledMap, footprints: Footprints, notes: Notes) -> Battlefield:
    radii = {
        _hung(field, tile): radius
        for layer in tiled.layers
        for tile, radius in (*_on_tiles(tiled, layer, footprints), *_on_objects(layer, footprints))
    }
    lamps = tuple(Light(tile, radius) for tile, radius in sorted(radii.items())[:MOST_LAMPS])
    light = vocabulary.as_daylight(vocabulary.look_up(tiled.properties, "light")) or "day"
    if lamps:
        notes.read.append(tr_count("{count:,} lamp.", "{count:,} lamps.", len(lamps)))
    if len(radii) > MOST_LAMPS:
        notes.warnings.append(tr("Only the first {most} lamps give light.", most=MOST_LAMPS))
    if light != "day":
        notes.read.append(tr("It is fought at dusk.") if light == "dusk" else tr("It is fought at night."))
    return replace(field, lamps=lamps, light=light)


def _radius(properties: Properties) -> int:
    return min(MAX_GLOW, vocabulary.as_count(vocabulary.look_up(properties, "light")) or 0)


def _on_tiles(tiled: TiledMap, layer: Layer, footprints: Footprints) -> Iterator[tuple[Tile, int]]:
    stamps = {number for number in set(layer.cells) if number} if layer.visible else ()
    radii = {number: radius for number in stamps if (radius := _radius(tiled.stamps[number].tile.properties))}
    across = nearest_step(layer.offset[0], tiled.tile_width)
    down = nearest_step(layer.offset[1], tiled.tile_height)
    for cell in compress(range(len(layer.cells)), map(radii.__contains__, layer.cells)) if radii else ():
        y, x = divmod(cell, tiled.board.width)
        yield from ((tile, radii[layer.cells[cell]]) for tile in footprints.tiles([(x + across, y + down)]))


def _on_objects(layer: Layer, footprints: Footprints) -> Iterator[tuple[Tile, int]]:
    for thing in layer.objects:
        if (radius := _radius(thing.properties)) and (not thing.stamp or (layer.visible and thing.visible)):
            tiles = (
                footprints.of_tile_object(thing, layer) if thing.stamp else footprints.of_shape(thing, layer)
            )
            if tiles:
                yield tiles[len(tiles) // 2], radius


def _hung(field: Battlefield, tile: Tile) -> Tile:
    """A lamp on a wall hangs over the ground in front, and does not shine out of the wall's back."""
    board = board_of(field.width, field.height)
    around = (tile, *(board.step(tile, direction) for direction in _FRONT_FIRST))
    return next((at for at in around if at is not None and not field.obstacle(at).blocks_sight), tile)
