"""Plain art for a map that shows none of its obstacles, such as one that is made of shapes alone."""

from collections.abc import Callable, Iterator
from itertools import compress, repeat

import pygame
from pygame import Rect, Surface

from game.content.packing import inflate, pack_cells, pack_pixels, unpack_cells
from game.content.scenery import PIXEL_BYTES, ArtLayer, Picture, Scenery, Sprite, SpriteFrame
from game.rules.battlefield import Battlefield, Obstacle
from game.rules.frozen import replace

_SIDE = 32
_INK = "#24262e"
_UNSEEN_SHARE = 0.8
"""Art often overhangs its cell, so a few obstacles that look like open ground prove nothing."""

_Painter = Callable[[Surface], None]


def with_stand_ins(scenery: Scenery, field: Battlefield) -> Scenery:
    """Return the scenery with ground if it has none, and with obstacles if they look like that ground."""
    if (field.width, field.height) != (scenery.width, scenery.height):
        return scenery
    tiles, covered = len(field.cells), _covered_by_props(scenery)
    numbers = {paint: number for number, paint in enumerate(_PAINTERS, len(scenery.sprites) + 1)}
    layers = list(scenery.layers)
    if covered < tiles / 2 and not any(map(any, _cell_art(scenery))):
        layers.insert(0, ArtLayer(pack_cells(repeat(numbers[_ground], tiles))))
    unseen = _unseen(scenery, field)
    if sum(unseen) - covered > _UNSEEN_SHARE * (tiles - field.cells.count(0)):
        by_kind = [numbers[_painter_of(obstacle)] for obstacle in field.obstacles]
        cells = (by_kind[kind] * shown for kind, shown in zip(field.cells, unseen, strict=True))
        floors = [place for place, layer in enumerate(layers, 1) if layer.cells and not layer.roof]
        layers.insert(max(floors, default=0), ArtLayer(pack_cells(cells), pack_cells(unseen)))
    if len(layers) == len(scenery.layers):
        return scenery
    return replace(_with_sprites(scenery, numbers[_doorway], numbers[_rubble]), layers=tuple(layers))


def _cell_art(scenery: Scenery) -> Iterator[tuple[int, ...]]:
    """Yield each tile's sprites, one for each layer."""
    tiles = scenery.width * scenery.height
    layers = (unpack_cells(layer.cells, tiles) for layer in scenery.layers if layer.cells)
    return zip(repeat(0, tiles), *layers, strict=True)


def _unseen(scenery: Scenery, field: Battlefield) -> list[bool]:
    """Tell for each tile whether it is an obstacle that is drawn just as some open ground is."""
    ground = set(compress(_cell_art(scenery), (not kind for kind in field.cells)))
    return [bool(kind) and art in ground for kind, art in zip(field.cells, _cell_art(scenery), strict=True)]


def _covered_by_props(scenery: Scenery) -> float:
    """Return the most tiles that images and tile objects could cover."""
    if any(layer.repeat_x or layer.repeat_y for layer in scenery.layers):
        return scenery.width * scenery.height
    props = [scenery.sprite(prop.sprite) for layer in scenery.layers for prop in layer.props]
    return sum(sprite.width * sprite.height for sprite in props) / scenery.tile_width / scenery.tile_height


def _with_sprites(scenery: Scenery, opened: int, broken: int) -> Scenery:
    sprites = (
        Sprite((SpriteFrame(picture),), scenery.tile_width, scenery.tile_height, open=opened, broken=broken)
        for picture, _ in enumerate(_PAINTERS, len(scenery.pictures))
    )
    size = sum(each.width * each.height * PIXEL_BYTES for each in scenery.pictures if not each.file)
    return replace(
        scenery,
        pictures=(*scenery.pictures, *[Picture(_SIDE, _SIDE)] * len(_PAINTERS)),
        pixels=pack_pixels(inflate(scenery.pixels, size, "zstd") + b"".join(map(_pixels, _PAINTERS))),
        sprites=(*scenery.sprites, *sprites),
    )


def _painter_of(obstacle: Obstacle) -> _Painter:
    if obstacle.door:
        return _door
    if obstacle.cover != "none":
        return _wall if obstacle.cover == "high" else _crate
    if obstacle.blocks_move:
        return _water
    return _bush if obstacle.blocks_sight else _ground


def _pixels(paint: _Painter) -> bytes:
    tile = Surface((_SIDE, _SIDE), pygame.SRCALPHA)
    paint(tile)
    return pygame.image.tobytes(tile, "RGBA")


def _ground(tile: Surface) -> None:
    tile.fill("#56624f")
    tile.fill("#5e6b56", (1, 1, _SIDE - 1, _SIDE - 1))


def _block(tile: Surface, box: Rect, top: str, front: str) -> None:
    tile.fill(front, box)
    tile.fill(top, box.move_to(height=box.height * 2 // 3))
    pygame.draw.rect(tile, _INK, box, 1)


def _wall(tile: Surface) -> None:
    _block(tile, tile.get_rect(), "#b4b6bd", "#7b7e8a")


def _crate(tile: Surface) -> None:
    _block(tile, Rect(3, 11, 26, 18), "#c9a86a", "#8d7141")


def _water(tile: Surface) -> None:
    tile.fill("#2f5878")
    for ripple in ((4, 8, 10, 2), (17, 21, 10, 2)):
        tile.fill("#4c7ea3", ripple)


def _bush(tile: Surface) -> None:
    for center, color in (((11, 19), "#24492a"), ((21, 19), "#24492a"), ((16, 13), "#37703c")):
        pygame.draw.circle(tile, color, center, 10)


def _doorway(tile: Surface) -> None:
    for left in (0, _SIDE - 4):
        _block(tile, Rect(left, 0, 4, _SIDE), "#6b4429", "#6b4429")


def _door(tile: Surface) -> None:
    _block(tile, tile.get_rect(), "#9a6238", "#9a6238")
    _doorway(tile)
    tile.fill("#f0cf72", (22, 15, 3, 3))


def _rubble(tile: Surface) -> None:
    for stone in ((5, 8, 6, 4), (19, 12, 7, 5), (10, 21, 5, 4), (22, 25, 4, 3)):
        tile.fill("#8a8c92", stone)


_PAINTERS: tuple[_Painter, ...] = (_ground, _wall, _crate, _water, _bush, _doorway, _door, _rubble)
