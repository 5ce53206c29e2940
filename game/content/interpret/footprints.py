"""The cells that shapes and tile objects stand on."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.content.artwork import bottom_left, cell_size, sprite_of
from game.content.geometry import Affine, Box, Point, corners
from game.content.tiled import limits
from game.content.tiled.model import Layer, MapObject, Stamp, TiledMap
from game.rules.battlefield import Tile

Cell = tuple[int, int]

_ELLIPSE_POINTS = 24
_NUDGE = 1e-4
"""Breaks ties for an edge that runs exactly through the middle of a cell."""


def outline(shape: MapObject) -> list[Point]:
    """Return a shape's corners, measured from its own top left."""
    if shape.shape in ("polygon", "polyline"):
        return list(shape.points) or [(0, 0)]
    if shape.shape == "ellipse":
        turns = (math.tau * step / _ELLIPSE_POINTS for step in range(_ELLIPSE_POINTS))
        return [(shape.width * (1 + math.cos(at)) / 2, shape.height * (1 + math.sin(at)) / 2) for at in turns]
    return corners(shape.width, shape.height)


def area(shape: MapObject) -> float:
    points = outline(shape)
    return (
        abs(sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*points, points[0]]))) / 2
    )


def is_solid(shape: MapObject) -> bool:
    """Points and labels take up no room."""
    return shape.shape != "text" and len(set(outline(shape))) > 1


class Footprints:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._board = Box(0, 0, tiled.board.width, tiled.board.height)
        self._to_cells = Affine(xx=1 / tiled.tile_width, yy=1 / tiled.tile_height)
        self._budget = limits.Budget()

    def of_shape(self, shape: MapObject, layer: Layer) -> list[Tile]:
        return self.tiles(self._cover(shape, Affine().moved(*layer.offset), self._board))

    def of_tile_object(self, thing: MapObject, layer: Layer) -> list[Tile]:
        """A tall or wide tile stands on its own cell only; one that was stretched fills its box."""
        box = self._tiled.stamps[thing.stamp].tile.box
        if abs(thing.width) > box.width or abs(thing.height) > box.height:
            return self.of_shape(thing, layer)
        across = min(abs(thing.width), self._tiled.tile_width) / 2
        up = min(abs(thing.height), self._tiled.tile_height) / 2
        x, y = self._standing(thing, layer).then(self._to_cells).apply((across, -up))
        return self.tiles([(math.floor(x), math.floor(y))])

    def of_collision_shapes(self, thing: MapObject, layer: Layer) -> list[Tile]:
        stamp = self._tiled.stamps[thing.stamp]
        placed = _art_placement(stamp, (thing.width, thing.height)).then(self._standing(thing, layer))
        return self.tiles(self._under_shapes(stamp, placed, self._board))

    def around_cell(self, stamp: Stamp) -> list[Cell]:
        """Return the cells under a tile's collision shapes, counted from its own cell."""
        tiled = self._tiled
        width, height = cell_size(stamp, tiled)
        if width <= tiled.tile_width and height <= tiled.tile_height:
            return [(0, 0)]
        placed = _art_placement(stamp, (width, height)).moved(0, tiled.tile_height)
        art = placed.then(self._to_cells).bounds(stamp.tile.box.width, stamp.tile.box.height)
        return sorted(set(self._under_shapes(stamp, placed, art)))

    def tiles(self, cells: Iterable[Cell]) -> list[Tile]:
        _, _, width, height = self._board
        return sorted({y * width + x for x, y in cells if 0 <= x < width and 0 <= y < height})

    def spend(self, cells: int) -> None:
        self._budget.spend(limits.COVERED, cells)

    @staticmethod
    def _standing(thing: MapObject, layer: Layer) -> Affine:
        return Affine().turned(thing.rotation).moved(*bottom_left(thing)).moved(*layer.offset)

    def _under_shapes(self, stamp: Stamp, placed: Affine, within: Box) -> Iterator[Cell]:
        for shape in filter(is_solid, stamp.tile.shapes):
            yield from self._cover(shape, placed, within)

    def _cover(self, shape: MapObject, placed: Affine, within: Box) -> Iterator[Cell]:
        """Yield the cells whose middles a shape holds. A thin one takes the cells along its spine."""
        to_cells = shape.placement.then(placed).then(self._to_cells)
        points = [to_cells.apply(point) for point in outline(shape)]
        if shape.shape == "polyline":
            return self._trace(points, within)
        if shape.shape == "polygon":
            return iter(list(self._fill(points, within)) or self._trace([*points, points[0]], within))
        if spine := _spine(shape, to_cells):
            return self._trace(spine, within)
        return self._fill(points, within)

    def _fill(self, points: list[Point], within: Box) -> Iterator[Cell]:
        box = Box.around(points)
        edges = list(pairwise([*points, points[0]]))
        rows = range(max(box.y, within.y), min(box.bottom, within.bottom))
        self.spend(len(rows) * (len(edges) + min(box.width, within.width)))
        for row in rows:
            middle = row + 0.5 + _NUDGE
            crossings = sorted(
                x + (middle - y) * (next_x - x) / (next_y - y)
                for (x, y), (next_x, next_y) in edges
                if (y < middle) != (next_y < middle)
            )
            for enter, leave in zip(crossings[::2], crossings[1::2], strict=True):
                first, end = (math.ceil(x - 0.5 - _NUDGE) for x in (enter, leave))
                yield from ((column, row) for column in range(max(first, within.x), min(end, within.right)))

    def _trace(self, points: list[Point], within: Box) -> Iterator[Cell]:
        for (x, y), (next_x, next_y) in pairwise([points[0], *points]):
            steps = max(1, math.ceil(2 * math.dist((x, y), (next_x, next_y))))
            self.spend(steps)
            for step in range(steps + 1):
                column = math.floor(x + (next_x - x) * step / steps)
                row = math.floor(y + (next_y - y) * step / steps)
                if within.x <= column < within.right and within.y <= row < within.bottom:
                    yield column, row


def _art_placement(stamp: Stamp, size: tuple[float, float]) -> Affine:
    return sprite_of(stamp, size).placement(stamp.tile.box.width, stamp.tile.box.height)


def _spine(shape: MapObject, to_cells: Affine) -> list[Point]:
    """Return the line along a box that is thinner than a cell, or nothing for a fat one."""
    top_left, top_right, _, bottom = map(to_cells.apply, corners(shape.width, shape.height))
    across, down = math.dist(top_left, top_right), math.dist(top_left, bottom)
    if min(across, down) >= 1 - _NUDGE and (shape.shape == "rectangle" or min(across, down) >= math.sqrt(2)):
        return []
    inset = 0.5 / max(across, down, 1)
    ends = [(inset, 0.5), (1 - inset, 0.5)] if across > down else [(0.5, inset), (0.5, 1 - inset)]
    return [to_cells.apply((shape.width * x, shape.height * y)) for x, y in ends]
