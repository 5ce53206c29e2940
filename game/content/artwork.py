"""A map's visible layers, and only the pixels that they use, gathered into a Scenery."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.content import scenery
from game.content.geometry import Box, Point
from game.content.interpret import vocabulary
from game.content.packing import pack_cells, pack_pixels
from game.content.scenery import Picture, Prop, Scenery, Sprite, SpriteFrame
from game.content.tiled import images, limits
from game.content.tiled.attributes import quoted
from game.content.tiled.model import WHITE, Image, Layer, MapObject, Properties, Stamp, TileArt, TiledMap
from game.rules.battlefield import Tile
from game.rules.frozen import replace
from game.text import tr

_CHUNK_SIDE = 16
"""Tiled exports an infinite map in whole chunks."""
_KEEP_FILE_FROM = 256 * 256
"""From this many pixels, a whole image is smaller as its own file, which may well be a JPEG."""
_THINNEST = 0.01

Size = tuple[float, float]


@dataclass
class Fixtures:
    """The art that changes when a door opens or an obstacle breaks, by the index of its layer."""

    cells: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    objects: dict[int, dict[int, tuple[Tile, ...]]] = field(default_factory=lambda: defaultdict(dict))
    """For an object's place in its layer, the tiles that it stands on."""


def gather_scenery(tiled: TiledMap, fixtures: Fixtures) -> Scenery:
    with limits.blaming(tiled.path):
        gathered = _gather(tiled, fixtures)
        gathered.verify()
    return gathered


def _gather(tiled: TiledMap, fixtures: Fixtures) -> Scenery:
    collector = _Collector(tiled)
    layers = [
        collector.layer(layer, fixtures.cells[index], fixtures.objects[index])
        for index, layer in enumerate(tiled.layers)
        if layer.visible
    ]
    pictures, pixels = collector.cut_out()
    x, y, width, height = _extent(tiled)
    return Scenery(
        version=scenery.VERSION,
        width=tiled.board.width,
        height=tiled.board.height,
        tile_width=tiled.tile_width,
        tile_height=tiled.tile_height,
        extent=(x, y, width, height),
        pictures=pictures,
        pixels=pixels,
        sprites=tuple(collector.sprites),
        layers=tuple(layer for layer in layers if layer.cells or layer.props),
        leftward=tiled.render_order.startswith("left"),
        upward=tiled.render_order.endswith("up"),
        background=tiled.background,
        cliffs_drawn=bool(vocabulary.as_flag(vocabulary.look_up(tiled.properties, "cliffs_drawn"))),
        weather=vocabulary.as_weather(vocabulary.look_up(tiled.properties, "weather")) or "clear",
    )


def cell_size(stamp: Stamp, tiled: TiledMap) -> Size:
    """Return the size at which a tile layer draws *stamp*."""
    if stamp.tileset.fills_cell:
        return tiled.tile_width, tiled.tile_height
    return stamp.tile.box.width, stamp.tile.box.height


def sprite_of(stamp: Stamp, size: Size, frames: tuple[SpriteFrame, ...] = ()) -> Sprite:
    """A negative size flips, as it does in Tiled."""
    width, height = size
    return Sprite(
        frames,
        max(_THINNEST, abs(width)),
        max(_THINNEST, abs(height)),
        stamp.tileset.offset,
        flip_x=stamp.flip_x != (width < 0),
        flip_y=stamp.flip_y != (height < 0),
        transposed=stamp.transposed,
        keeps_aspect=stamp.tileset.keeps_aspect,
    )


def bottom_left(thing: MapObject) -> Point:
    return thing.placement.apply((min(0, thing.width), max(0, thing.height)))


class _Collector:
    """Numbers each sprite and picture the first time that a layer needs it."""

    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._budget = limits.Budget()
        self._cuttings: dict[tuple[Image, Box], int] = {}
        self.sprites: dict[Sprite, int] = {}

    def layer(
        self, layer: Layer, fixed: set[int], standing: Mapping[int, tuple[Tile, ...]]
    ) -> scenery.ArtLayer:
        props = [
            self._prop(thing, standing.get(place, ()))
            for place, thing in enumerate(layer.objects)
            if thing.stamp and thing.visible
        ]
        return scenery.ArtLayer(
            cells=self._cells(layer) if layer.cells else b"",
            fixtures=pack_cells(map(fixed.__contains__, range(len(layer.cells)))) if fixed else b"",
            props=(self._backdrop(layer.image),) if layer.image else tuple(props),
            offset=layer.offset,
            opacity=layer.opacity,
            tint=None if layer.tint == WHITE else layer.tint,
            blend=layer.blend,
            repeat_x=layer.repeat_x and layer.kind == "image",
            repeat_y=layer.repeat_y and layer.kind == "image",
            roof=vocabulary.is_roof(layer),
        )

    def _cells(self, layer: Layer) -> bytes:
        numbers = dict.fromkeys(sorted(set(layer.cells)), 0)
        for used in numbers:
            if stamp := self._tiled.stamps.get(used):
                numbers[used] = self._sprite(stamp, cell_size(stamp, self._tiled), stamp.tile.properties)
        return pack_cells(map(numbers.__getitem__, layer.cells), level=3)

    def _prop(self, thing: MapObject, tiles: tuple[Tile, ...]) -> Prop:
        stamp = self._tiled.stamps[thing.stamp]
        sprite = self._sprite(stamp, (thing.width, thing.height), thing.properties if tiles else {})
        return Prop(sprite, *bottom_left(thing), thing.rotation, thing.opacity, tiles)

    def _backdrop(self, image: Image) -> Prop:
        picture = self._picture(image, Box(0, 0, image.width, image.height))
        board = self._tiled.board
        x, y = -board.x * self._tiled.tile_width, -board.y * self._tiled.tile_height
        return Prop(
            self._number(Sprite((SpriteFrame(picture),), image.width, image.height)), x, y + image.height
        )

    def _sprite(self, stamp: Stamp, size: Size, properties: Properties) -> int:
        opened, broken = (
            self._later_form(stamp, size, vocabulary.other_tile(stamp, properties, name))
            for name in vocabulary.ART_PROPERTIES
        )
        return self._number(replace(sprite_of(stamp, size, self._frames(stamp)), open=opened, broken=broken))

    def _later_form(self, stamp: Stamp, size: Size, tile: TileArt | None) -> int:
        if tile is None:
            return 0
        width, height = size
        if not stamp.tileset.fills_cell:
            width *= tile.box.width / stamp.tile.box.width
            height *= tile.box.height / stamp.tile.box.height
        return self._sprite(replace(stamp, tile=tile), (width, height), {})

    def _frames(self, stamp: Stamp) -> tuple[SpriteFrame, ...]:
        self._budget.spend(limits.FRAMES, len(stamp.tile.frames))
        frames = []
        for frame in stamp.tile.frames:
            if (tile := stamp.tileset.tile(frame.tile)) is None:
                raise limits.MapError(
                    tr(
                        "the animation of tile {tile} in tileset {tileset} has the unknown tile id {frame}",
                        tile=stamp.tile.id,
                        tileset=quoted(stamp.tileset.name),
                        frame=frame.tile,
                    )
                )
            frames.append(SpriteFrame(self._picture(tile.image, tile.box), frame.duration_ms))
        return tuple(frames) or (SpriteFrame(self._picture(stamp.tile.image, stamp.tile.box)),)

    def _number(self, sprite: Sprite) -> int:
        return self.sprites.setdefault(sprite, len(self.sprites) + 1)

    def _picture(self, image: Image, box: Box) -> int:
        return self._cuttings.setdefault((image, box), len(self._cuttings))

    def cut_out(self) -> tuple[tuple[Picture, ...], bytes]:
        """Decode each image once, and cut out the pictures."""
        import pygame

        boxes: dict[Image, list[Box]] = defaultdict(list)
        for image, box in self._cuttings:
            boxes[image].append(box)
        self._budget.spend(limits.PIXELS, sum(image.width * image.height for image in boxes))
        limits.Budget().spend(limits.PIXELS, sum(box.width * box.height for _, box in self._cuttings))
        files, pixels = {}, {}
        for image, wanted in boxes.items():
            with limits.blaming(image.path):
                file = images.file_of(image)
                surface = images.decode(file, (image.width, image.height), image.key)
            for box in wanted:
                if _keeps_file(image, box):
                    files[image, box] = file
                else:
                    pixels[image, box] = pygame.image.tobytes(surface.subsurface(box), "RGBA")
        pictures = [
            Picture(box.width, box.height, files.get((image, box), b"")) for image, box in self._cuttings
        ]
        return tuple(pictures), pack_pixels(b"".join(pixels.get(cutting, b"") for cutting in self._cuttings))


def _keeps_file(image: Image, box: Box) -> bool:
    return image.key is None and box.width * box.height == image.width * image.height >= _KEEP_FILE_FROM


def _extent(tiled: TiledMap) -> Box:
    """Return Tiled's export area: the map, grown by every layer's offset and by its image layers."""
    board = tiled.board
    shown = board
    if tiled.infinite:
        ends = [(board.x, board.y), (board.right, board.bottom)]
        shown = Box(
            *(side * _CHUNK_SIDE for side in Box.around((x / _CHUNK_SIDE, y / _CHUNK_SIDE) for x, y in ends))
        )
    left, top = shown.x * tiled.tile_width, shown.y * tiled.tile_height
    right, bottom = shown.right * tiled.tile_width, shown.bottom * tiled.tile_height
    points: list[Point] = [(left, top), (right, bottom)]
    for layer in tiled.layers:
        x, y = layer.offset
        points += [(left + x, top + y), (right + x, bottom + y)]
        if layer.image:
            across = (left, right) if layer.repeat_x else (x, x + layer.image.width)
            down = (top, bottom) if layer.repeat_y else (y, y + layer.image.height)
            points += zip(across, down, strict=True)
    box = Box.around(points)
    return box._replace(x=box.x - board.x * tiled.tile_width, y=box.y - board.y * tiled.tile_height)
