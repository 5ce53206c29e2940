"""Paint a tileset's designs, cut them into tiles and write the Tiled tileset."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame
from pygame import Rect, Surface

from game.content.mapgen.catalog import TILE_SIZE, MapPiece, TileIds
from game.content.mapgen.plan import Area, Cell
from game.content.mapgen.tmx import add, add_properties, to_xml
from tools.art.pixels import blank, save
from tools.tiles.canvas import BORDER, Canvas
from tools.tiles.design import Design, Painter, Rules, Tileset

COLUMNS = 16
FRAME_MILLISECONDS = 140


@dataclass
class Tile:
    picture: Surface
    properties: Rules = field(default_factory=dict)
    frames: list[int] = field(default_factory=list)


class Sheet:
    def __init__(self, tileset: Tileset) -> None:
        self.name, self._margins = tileset.name, tileset.margins
        self._tiles: dict[int, Tile] = {}
        self._debris: dict[Painter, int] = {}
        self.pieces = {design.name: self._add_design(design) for design in tileset.designs}

    @property
    def tile_count(self) -> int:
        return (max(self._tiles) // COLUMNS + 1) * COLUMNS

    def _add_design(self, design: Design) -> MapPiece:
        shapes = {
            shape: tuple(
                self._add_stamp(design, shape, number) for number in range(design.variants_of(shape))
            )
            for shape in design.shapes
        }
        traits = design.joins, design.glows, design.indoors, design.litter
        return MapPiece(self.name, design.layer, design.fit, shapes, *traits)

    def _add_stamp(self, design: Design, shape: str, variant: int) -> TileIds:
        frames = [
            self._cut(design.paint, Canvas(design.name, shape, variant, n)) for n in range(design.frames)
        ]
        stamp = self._place(frames[0])
        for cell, tile_id in zip(frames[0], stamp, strict=True):
            tile = self._tiles[tile_id]
            tile.properties = dict(design.rules)
            later = [frame[cell] for frame in frames[1:]]
            if any(_pixels(picture) != _pixels(tile.picture) for picture in later):
                tile.frames = [tile_id, *(self._place({(0, 0): picture})[0] for picture in later)]
            if design.broken:
                tile.properties["broken_tile"] = self._debris_tile(design.broken)
            if design.rules.get("door"):
                opened = self._cut(design.paint, Canvas(design.name, shape, variant, is_open=True))
                tile.properties["open_tile"] = self._place(opened)[0]
        return stamp

    def _debris_tile(self, paint: Painter) -> int:
        if paint not in self._debris:
            self._debris[paint] = self._place(self._cut(paint, Canvas("debris", "1x1")))[0]
        return self._debris[paint]

    def _cut(self, paint: Painter, canvas: Canvas) -> dict[Cell, Surface]:
        """Paint, then give each cell its own square, and the outer cells what hangs over their edges."""
        paint(canvas)
        whole, margins = canvas.finish(), self._margins
        tiles = {}
        for x, y in Area(0, 0, canvas.columns, canvas.rows).cells():
            left, top = margins.left * (x == 0), margins.top * (y == 0)
            right, bottom = margins.right * (x == canvas.columns - 1), margins.bottom * (y == canvas.rows - 1)
            corner = BORDER + x * TILE_SIZE - left, BORDER + y * TILE_SIZE - top
            part = Rect(corner, (left + TILE_SIZE + right, top + TILE_SIZE + bottom))
            tiles[x, y] = blank(*margins.tile_size)
            tiles[x, y].blit(whole, (margins.left - left, margins.top - top), part)
        return tiles

    def _place(self, pictures: dict[Cell, Surface]) -> TileIds:
        """Keep a large piece in one block, so that it can be picked up as one stamp in Tiled."""
        steps = [y * COLUMNS + x for x, y in pictures]
        reach = max(x for x, _ in pictures)
        first = next(
            start
            for start in count()
            if start % COLUMNS + reach < COLUMNS and all(start + step not in self._tiles for step in steps)
        )
        stamp = tuple(first + step for step in steps)
        self._tiles.update(zip(stamp, map(Tile, pictures.values()), strict=True))
        return stamp

    def write(self, folder: Path) -> None:
        width, height = self._margins.tile_size
        image = blank(COLUMNS * width, self.tile_count // COLUMNS * height)
        for tile_id, tile in self._tiles.items():
            image.blit(tile.picture, (tile_id % COLUMNS * width, tile_id // COLUMNS * height))
        save(image, folder / f"{self.name}.png")
        (folder / f"{self.name}.tsx").write_bytes(to_xml(self._describe(image)))

    def _describe(self, image: Surface) -> Element:
        width, height = self._margins.tile_size
        sizes = {"tilewidth": width, "tileheight": height, "tilecount": self.tile_count, "columns": COLUMNS}
        root = add(Element("file"), "tileset", version="1.8", name=self.name, **sizes)
        if any(self._margins):
            add(root, "tileoffset", x=-self._margins.left, y=self._margins.bottom)
        add(root, "image", source=f"{self.name}.png", width=image.width, height=image.height)
        for tile_id, tile in sorted(self._tiles.items()):
            if tile.properties or tile.frames:
                _describe_tile(add(root, "tile", id=tile_id), tile)
        brushes = {name: piece for name, piece in self.pieces.items() if piece.fit in ("corners", "edges")}
        group = Element("wangsets")
        for name, piece in brushes.items():
            if len(piece.shapes) > 2:
                _describe_brush(group, name.capitalize(), piece)
        if len(group):
            root.append(group)
        return root


def _pixels(picture: Surface) -> bytes:
    return pygame.image.tobytes(picture, "RGBA")


def _describe_tile(element: Element, tile: Tile) -> None:
    if tile.properties:
        add_properties(element, tile.properties)
    if tile.frames:
        animation = add(element, "animation")
        for frame in tile.frames:
            add(animation, "frame", tileid=frame, duration=FRAME_MILLISECONDS)


def _describe_brush(group: Element, name: str, piece: MapPiece) -> None:
    is_terrain = piece.fit == "corners"
    (icon,) = piece.shapes["1111" if is_terrain else "0101"][0]
    brush = add(group, "wangset", name=name, type="corner" if is_terrain else "edge", tile=icon)
    add(brush, "wangcolor", name=name, color="#ffd66b", tile=icon, probability=1)
    for shape, stamps in piece.shapes.items():
        # Tiled lists edges and corners in turn, clockwise from the top.
        colors = ",".join(f"0,{flag}" if is_terrain else f"{flag},0" for flag in shape)
        for (tile_id,) in stamps if "1" in shape and "2" not in shape else ():
            add(brush, "wangtile", tileid=tile_id, wangid=colors)
