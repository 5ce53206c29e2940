"""One layer of a scenery, drawn onto any part of the map."""

import math
from abc import ABC, abstractmethod
from collections.abc import Container, Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from pygame import FRect, Rect, Surface

from game.content.geometry import Box, Point, nearest_step
from game.content.packing import unpack_cells
from game.content.scenery import ArtLayer, Prop, Scenery
from game.rules.battlefield import Tile
from game.text import tr
from game.ui.scenery.pixels import OVER, blank
from game.ui.scenery.sprite_cache import ScaledSprite, SpriteCache, SpriteKey, frame_at

Alteration = Literal["open", "broken"]

_PATTERN_SIDE = 64
"""A smaller repeating image is repeated to this size first, to save blits."""


class Viewport(NamedTuple):
    """What to draw. Pixels are counted from the board's top left, at ``cell`` pixels a tile."""

    area: Rect
    cell: tuple[int, int]
    time_ms: int = 0
    altered: Mapping[Tile, Alteration] = {}
    only: Container[Tile] | None = None
    """If given, art that does not stand on one of these tiles is left out."""


class Placed(NamedTuple):
    """A sprite, and the map pixels that it may cover."""

    sprite: int
    reach: Box


class LayerPainter(ABC):
    def __init__(self, scenery: Scenery, layer: ArtLayer, sprites: SpriteCache) -> None:
        self.layer = layer
        self._scenery = scenery
        self._sprites = sprites
        self.overhangs = not (layer.repeat_x or layer.repeat_y)
        """Whether any of it may rise above the tile that it stands on."""

    @abstractmethod
    def draw(self, canvas: Surface, viewport: Viewport) -> None:
        """Draw on a *canvas* that shows the viewport's area."""

    @abstractmethod
    def animated(self) -> Iterator[Placed]:
        """Yield the sprites that move, or may once altered."""

    @abstractmethod
    def changing_with(self, tile: Tile) -> Iterator[Placed]:
        """Yield the sprites that change when *tile* opens or breaks."""

    def _zoom(self, viewport: Viewport) -> Point:
        return viewport.cell[0] / self._scenery.tile_width, viewport.cell[1] / self._scenery.tile_height

    def _view(self, viewport: Viewport) -> FRect:
        """Return the map pixels in *viewport*, with a little to spare for rounding."""
        (zoom_x, zoom_y), area = self._zoom(viewport), viewport.area.inflate(4, 4)
        return FRect(area.x / zoom_x, area.y / zoom_y, area.width / zoom_x, area.height / zoom_y)

    def _stamp(
        self, number: int, viewport: Viewport, at: Point, rotation: float = 0, opacity: float = 1
    ) -> ScaledSprite:
        """Return a sprite held at *at* on this layer, with its position on the canvas."""
        x, y = at[0] + self.layer.offset[0], at[1] + self.layer.offset[1]
        zoom = self._zoom(viewport)
        frame = frame_at(self._scenery.sprite(number), viewport.time_ms)
        key = SpriteKey(
            number, frame, self.layer.tint, self.layer.opacity * opacity, zoom, (x % 1, y % 1), rotation
        )
        surface, left, top = self._sprites.stamp(key)
        left += math.floor(x // 1 * zoom[0] + 0.5) - viewport.area.x
        top += math.floor(y // 1 * zoom[1] + 0.5) - viewport.area.y
        return ScaledSprite(surface, left, top)

    def _placed(self, number: int, reach: Box, at: Point) -> Placed:
        x, y = at[0] + self.layer.offset[0], at[1] + self.layer.offset[1]
        return Placed(number, Box.around([(reach.x + x, reach.y + y), (reach.right + x, reach.bottom + y)]))

    def _form(self, number: int, alteration: Alteration | None) -> int:
        if alteration is None:
            return number
        sprite = self._scenery.sprite(number)
        return sprite.open if alteration == "open" else sprite.broken

    def _moves(self, number: int) -> bool:
        return any(len(sprite.frames) > 1 for sprite in self._scenery.forms(number))


class CellPainter(LayerPainter):
    def __init__(self, scenery: Scenery, layer: ArtLayer, sprites: SpriteCache) -> None:
        super().__init__(scenery, layer, sprites)
        count = scenery.width * scenery.height
        self._cells = unpack_cells(layer.cells, count)
        self._fixtures = unpack_cells(layer.fixtures, count) if layer.fixtures else None
        used = set(self._cells) - {0}
        if max(used, default=0) > len(scenery.sprites):
            raise ValueError(tr("a sprite is missing"))
        self._reaches = {number: scenery.reach(number) for number in used}
        self._reach = Box.union([Box(0, 0, 0, 0), *self._reaches.values()])
        self.overhangs = self._reach.y < -scenery.tile_height
        x, y = layer.offset
        self._shift = nearest_step(x, scenery.tile_width), nearest_step(y, scenery.tile_height)

    def draw(self, canvas: Surface, viewport: Viewport) -> None:
        columns, rows = self._within(self._view(viewport))
        (step_x, step_y), width = viewport.cell, self._scenery.width
        stamps: dict[int, ScaledSprite] = {}
        blits = []
        across, down = self._shift
        alters = bool(viewport.altered and self._fixtures)
        for row in rows:
            for column in columns:
                number = self._cells[row * width + column]
                if viewport.only is not None and (row + down) * width + column + across not in viewport.only:
                    continue
                if number and alters:
                    number = self._altered(number, column, row, viewport.altered)
                if not number:
                    continue
                if number not in stamps:
                    stamps[number] = self._stamp(number, viewport, self._foot(0))
                surface, x, y = stamps[number]
                blits.append((surface, (x + column * step_x, y + row * step_y)))
            canvas.fblits(blits, OVER)
            blits.clear()

    def _within(self, view: FRect) -> tuple[range, range]:
        """Return the columns and rows whose art may show in *view*, in the order of drawing."""
        scenery, (_, reach) = self._scenery, self._placed(0, self._reach, self._foot(0))
        columns = _steps(view.left - reach.right, view.right - reach.x, scenery.tile_width, scenery.width)
        rows = _steps(view.top - reach.bottom, view.bottom - reach.y, scenery.tile_height, scenery.height)
        return columns[:: -1 if scenery.leftward else 1], rows[:: -1 if scenery.upward else 1]

    def _altered(self, number: int, column: int, row: int, altered: Mapping[Tile, Alteration]) -> int:
        width = self._scenery.width
        if not self._fixtures or not self._fixtures[row * width + column]:
            return number
        return self._form(number, altered.get((row + self._shift[1]) * width + column + self._shift[0]))

    def _foot(self, cell: int) -> Point:
        row, column = divmod(cell, self._scenery.width)
        return column * self._scenery.tile_width, (row + 1) * self._scenery.tile_height

    def _at(self, cell: int) -> Placed:
        return self._placed(self._cells[cell], self._reaches[self._cells[cell]], self._foot(cell))

    def animated(self) -> Iterator[Placed]:
        if moving := set(filter(self._moves, self._reaches)):
            yield from (self._at(cell) for cell, number in enumerate(self._cells) if number in moving)

    def changing_with(self, tile: Tile) -> Iterator[Placed]:
        cell = tile - self._shift[1] * self._scenery.width - self._shift[0]
        if self._fixtures and 0 <= cell < len(self._cells) and self._fixtures[cell] and self._cells[cell]:
            yield self._at(cell)


class PropPainter(LayerPainter):
    def __init__(self, scenery: Scenery, layer: ArtLayer, sprites: SpriteCache) -> None:
        super().__init__(scenery, layer, sprites)
        reach = cache(scenery.reach)
        self._placed_props = [
            self._placed(prop.sprite, reach(prop.sprite, prop.rotation), (prop.x, prop.y))
            for prop in layer.props
        ]
        self._rects = [FRect(*placed.reach) for placed in self._placed_props]
        self._by_tile: dict[Tile, list[Placed]] = {}
        for prop, placed in zip(layer.props, self._placed_props, strict=True):
            for tile in prop.tiles:
                self._by_tile.setdefault(tile, []).append(placed)

    def draw(self, canvas: Surface, viewport: Viewport) -> None:
        repeats = self.layer.repeat_x or self.layer.repeat_y
        for index in range(len(self._rects)) if repeats else self._view(viewport).collidelistall(self._rects):
            prop = self.layer.props[index]
            if viewport.only is not None and self._stands_on(index) not in viewport.only:
                continue
            if number := self._current(prop, viewport.altered):
                stamp = self._stamp(number, viewport, (prop.x, prop.y), prop.rotation, prop.opacity)
                _repeat(canvas, stamp, self.layer.repeat_x, self.layer.repeat_y)

    def _stands_on(self, index: int) -> Tile:
        prop, (x, y), scenery = self.layer.props[index], self._rects[index].midbottom, self._scenery
        foot = int((y - 1) // scenery.tile_height * scenery.width + x // scenery.tile_width)
        return max(prop.tiles, default=foot)

    def _current(self, prop: Prop, altered: Mapping[Tile, Alteration]) -> int:
        return self._form(prop.sprite, next((altered[tile] for tile in prop.tiles if tile in altered), None))

    def animated(self) -> Iterator[Placed]:
        return (placed for placed in self._placed_props if self._moves(placed.sprite))

    def changing_with(self, tile: Tile) -> Iterator[Placed]:
        return iter(self._by_tile.get(tile, ()))


def _steps(start: float, end: float, step: int, count: int) -> range:
    return range(max(0, math.ceil(start / step)), min(count, math.floor(end / step) + 1))


def _repeat(canvas: Surface, stamp: ScaledSprite, across: bool, down: bool) -> None:
    surface, x, y = stamp
    width, height = surface.size
    if not width or not height:
        return
    if across and down and max(width, height) < _PATTERN_SIDE < min(canvas.size) // 2:
        pattern = blank((width * -(-_PATTERN_SIDE // width), height * -(-_PATTERN_SIDE // height)))
        _repeat(pattern, ScaledSprite(surface, 0, 0), across, down)
        surface, (width, height) = pattern, pattern.size
    lefts = range(x % width - width, canvas.width, width) if across else [x]
    tops = range(y % height - height, canvas.height, height) if down else [y]
    canvas.fblits([(surface, (left, top)) for top in tops for left in lefts], OVER)
