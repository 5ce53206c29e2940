"""Any part of a map at any size, with its doors, damage, roofs and animations as they stand."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType

import pygame
from pygame import Rect, Surface

from game.content.geometry import Box
from game.content.scenery import Scenery
from game.content.tiled.limits import MapError
from game.errors import InputError
from game.rules.battlefield import Battlefield, Tile
from game.rules.relief import Relief, relief_of
from game.text import tr
from game.ui.scenery.blending import blend
from game.ui.scenery.cliffs import CliffPainter
from game.ui.scenery.layers import Alteration, CellPainter, PropPainter, Viewport
from game.ui.scenery.pixels import blank
from game.ui.scenery.sprite_cache import SpriteCache, frame_at
from game.ui.scenery.stand_ins import with_stand_ins

__all__ = ["Alteration", "SceneryPainter"]

_NOTHING_DRAWN = (14, 16, 20, 255)
_UNALTERED: Mapping[Tile, Alteration] = MappingProxyType({})
_STRIP_PIXELS = 4 << 20


class SceneryPainter:
    """Needs no display. Raises InputError for a scenery that was damaged in storage.

    Given the *field*, ground and obstacles that the map does not draw are painted with stand-ins. Cliffs
    are drawn from its levels, or for a map that has not been made into a field, from *relief*.
    """

    def __init__(
        self, scenery: Scenery, field: Battlefield | None = None, relief: Relief | None = None
    ) -> None:
        relief = relief_of(field) if field else relief
        self._cliffs = CliffPainter(relief, scenery.cliffs_drawn) if relief else None
        self._board = Rect(0, 0, scenery.width, scenery.height)
        try:
            scenery.verify()
            self.scenery = scenery = with_stand_ins(scenery, field) if field else scenery
            sprites = SpriteCache(scenery)
            self._layers = [
                (CellPainter if layer.cells else PropPainter)(scenery, layer, sprites)
                for layer in scenery.layers
            ]
        except (MapError, ValueError) as error:
            raise InputError(
                tr("the stored map"), tr("its art cannot be used: {reason}", reason=error)
            ) from None

    def paint(
        self,
        cells: Rect,
        tile_px: int,
        *,
        time_ms: int = 0,
        altered: Mapping[Tile, Alteration] = _UNALTERED,
        unroofed: Container[Tile] = (),
    ) -> Surface:
        """Return the opaque picture of *cells*, each *tile_px* square."""
        # Small art is drawn as it is and enlarged in one step; large art is shrunk a sprite at a time.
        width, height = min(tile_px, self.scenery.tile_width), min(tile_px, self.scenery.tile_height)
        area = Rect(cells.x * width, cells.y * height, cells.width * width, cells.height * height)
        canvas = blank(area.size)
        canvas.fill((*(self.scenery.background or _NOTHING_DRAWN)[:3], 255))
        self._draw(canvas, Viewport(area, (width, height), time_ms, altered), self._lifted(cells, unroofed))
        opaque = canvas.convert(Surface((1, 1), 0, 32))
        size = cells.width * tile_px, cells.height * tile_px
        return opaque if size == opaque.size else pygame.transform.scale(opaque, size)

    def things_on(
        self, tiles: Container[Tile], cells: Rect, tile_px: int, altered: Mapping[Tile, Alteration]
    ) -> Surface:
        """Return the art that stands on *tiles*, as far as it reaches into *cells*, on a clear ground."""
        area = Rect([side * tile_px for side in cells])
        canvas, viewport = blank(area.size), Viewport(area, (tile_px, tile_px), 0, altered, tiles)
        for painter in self._layers:
            if not painter.layer.roof and painter.overhangs:
                painter.draw(canvas, viewport)
        return canvas

    def preview(self, size: tuple[int, int], *, unroofed: Container[Tile] = ()) -> Surface:
        """Return the whole board with square cells, as large as fits in *size*."""
        scale = min(size[0] / self._board.width, size[1] / self._board.height)
        fitted = max(1, round(self._board.width * scale)), max(1, round(self._board.height * scale))
        return pygame.transform.smoothscale(
            self.paint(self._board, int(scale) + 1, unroofed=unroofed), fitted
        )

    def export_strips(self) -> Iterator[Surface]:
        """Yield Tiled's own export from top to bottom, premultiplied. The whole may not fit in memory."""
        x, top, width, height = self.scenery.extent
        step = max(1, _STRIP_PIXELS // width)
        for y in range(top, top + height, step):
            area = Rect(x, y, width, min(step, top + height - y))
            canvas = blank(area.size)
            self._draw(canvas, Viewport(area, (self.scenery.tile_width, self.scenery.tile_height)), [])
            yield canvas

    @cached_property
    def animated_tiles(self) -> frozenset[Tile]:
        """The tiles whose picture changes with time."""
        return frozenset(self._animations)

    def frame_key(self, tile: Tile, time_ms: int) -> tuple[int, ...]:
        """Return a value that changes only when the animations over *tile* do."""
        numbers = self._animations.get(tile, ())
        return tuple(frame_at(sprite, time_ms) for number in numbers for sprite in self.scenery.forms(number))

    def overhang(self, tile: Tile) -> Rect:
        """Return the cells to paint again when *tile* opens or breaks."""
        y, x = divmod(tile, self._board.width)
        reached = [
            self._cells_under(placed.reach) for layer in self._layers for placed in layer.changing_with(tile)
        ]
        return Rect(x, y, 1, 1).unionall([cells for cells in reached if cells])

    @cached_property
    def _animations(self) -> dict[Tile, list[int]]:
        sprites: dict[Tile, list[int]] = defaultdict(list)
        for layer in self._layers:
            for placed in layer.animated():
                for tile in self._tiles(self._cells_under(placed.reach)):
                    sprites[tile].append(placed.sprite)
        return sprites

    def _cells_under(self, pixels: Box) -> Rect:
        width, height = self.scenery.tile_width, self.scenery.tile_height
        ends = ((pixels.x, pixels.y), (pixels.right, pixels.bottom))
        return Rect(
            *Box.around(
                (min(max(0, x / width), self._board.width), min(max(0, y / height), self._board.height))
                for x, y in ends
            )
        )

    def _tiles(self, cells: Rect) -> Iterator[Tile]:
        for y in range(cells.top, cells.bottom):
            yield from range(y * self._board.width + cells.left, y * self._board.width + cells.right)

    def _lifted(self, cells: Rect, unroofed: Container[Tile]) -> list[Tile]:
        if not any(layer.roof for layer in self.scenery.layers):
            return []
        return [tile for tile in self._tiles(cells.clip(self._board)) if tile in unroofed]

    def _draw(self, canvas: Surface, viewport: Viewport, lifted: list[Tile]) -> None:
        for painter in self._layers:
            holes = lifted if painter.layer.roof else []
            if painter.layer.blend == "normal" and not holes:
                painter.draw(canvas, viewport)
                continue
            sheet = blank(canvas.size)
            painter.draw(sheet, viewport)
            width, height = viewport.cell
            for tile in holes:
                y, x = divmod(tile, self._board.width)
                sheet.fill(0, (x * width - viewport.area.x, y * height - viewport.area.y, width, height))
            blend(canvas, sheet, painter.layer.blend)
        if self._cliffs:
            self._cliffs.draw(canvas, viewport)
