"""Shapes and pictures, given in logical units and drawn on whole device pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.ui.kit import theme
from game.ui.kit.theme import Color, mix

Point = tuple[float, float]
Pattern = Literal["diagonal", "horizontal", "cross", "dots", "zigzag"]
DIRECTIONS: dict[str, tuple[int, int]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_LARGE_FILL = 1 << 15
"""From this many pixels, copying a color is several times faster than filling with it."""
_NEARLY = 0.94
"""A title bar leaves about this much of a small screen, which must not halve the pixel art."""

# The strokes of one repeat of each pattern, on a square of side 1.
_PATTERNS: dict[Pattern, list[list[Point]]] = {
    "diagonal": [[(0, 1), (1, 0)]],
    "horizontal": [[(0, 0.25), (1, 0.25)], [(0, 0.75), (1, 0.75)]],
    "cross": [[(0, 1), (1, 0)], [(0, 0), (1, 1)]],
    "dots": [[(0.25, 0.25), (0.35, 0.25)], [(0.75, 0.75), (0.85, 0.75)]],
    "zigzag": [[(0, 0.75), (0.5, 0.25), (1, 0.75)]],
}


class Painter:
    """Draws on *surface*, whose top left corner is at device pixel *origin* of the window."""

    def __init__(self, surface: Surface, scale: float, origin: tuple[int, int] = (0, 0)) -> None:
        self.surface = surface
        self.scale = scale
        self.origin = origin

    def pixel(self, point: Point) -> tuple[int, int]:
        """Return where a logical point is on `surface`."""
        return round(point[0] * self.scale) - self.origin[0], round(point[1] * self.scale) - self.origin[1]

    def pixels(self, rect: Rect) -> Rect:
        """Return where a logical rectangle is on `surface`. Neighbors stay neighbors."""
        scale, (x, y) = self.scale, self.origin
        left, top = round(rect.x * scale), round(rect.y * scale)
        return Rect(left - x, top - y, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def thickness(self, width: float = 1) -> int:
        return max(1, int(width * self.scale + 0.25))

    def fill(self, rect: Rect, color: Color, alpha: int = 255) -> None:
        area = self.pixels(rect).clip(self.surface.get_clip())
        if alpha == 255 and area.width * area.height > _LARGE_FILL:
            band = _band(color)
            spots = product(
                range(area.left, area.right, band.width), range(area.top, area.bottom, band.height)
            )
            self.surface.blits([(band, (x, y), (0, 0, area.right - x, area.bottom - y)) for x, y in spots])
        elif alpha == 255:
            self.surface.fill(color, area)
        else:
            self.surface.blit(_veil(area.size, color, alpha), area)

    def gradient(self, rect: Rect, top: Color, bottom: Color) -> None:
        area = self.pixels(rect)
        self.surface.blit(pygame.transform.scale(_ramp(top, bottom), area.size), area)

    def outline(self, rect: Rect, color: Color, width: float = 1, radius: int = 0) -> None:
        pygame.draw.rect(self.surface, color, self.pixels(rect), self.thickness(width), self._length(radius))

    def rounded(self, rect: Rect, color: Color, radius: int) -> None:
        pygame.draw.rect(self.surface, color, self.pixels(rect), border_radius=self._length(radius))

    def line(self, start: Point, end: Point, color: Color = theme.EDGE, width: float = 1) -> None:
        straight = start[0] == end[0] or start[1] == end[1]
        draw = pygame.draw.line if straight else pygame.draw.aaline
        draw(self.surface, color, self.pixel(start), self.pixel(end), self.thickness(width))

    def polygon(self, points: Sequence[Point], color: Color, width: float = 0) -> None:
        """Fill a polygon, or outline it if given a width."""
        corners = [self.pixel(point) for point in points]
        pygame.draw.polygon(self.surface, color, corners, self.thickness(width) if width else 0)
        pygame.draw.aalines(self.surface, color, True, corners)

    def circle(self, center: Point, radius: float, color: Color, width: float = 0) -> None:
        thickness = self.thickness(width) if width else 0
        pygame.draw.aacircle(self.surface, color, self.pixel(center), self._length(radius), thickness)

    def arrow(self, center: Point, direction: str, color: Color, size: float = 5) -> None:
        """Draw a triangle that points up, down, left or right. The fonts have no arrows."""
        along, across = DIRECTIONS[direction]
        reach, (x, y) = self._length(size), self.pixel(center)
        x, y = x - along * (reach // 2), y - across * (reach // 2)
        steps = ((along, across), (across, along), (-across, -along))
        pygame.draw.polygon(self.surface, color, [(x + dx * reach, y + dy * reach) for dx, dy in steps])

    def diamond(self, center: Point, color: Color, *, filled: bool = True, radius: float = 5) -> None:
        reach, (x, y) = self._length(radius), self.pixel(center)
        corners = [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)]
        pygame.draw.polygon(self.surface, color, corners, 0 if filled else self.thickness())

    def chamfer(self, rect: Rect, fill: Color, edge: Color, cut: int = 6, width: float = 1) -> None:
        """Draw the game's plate: a rectangle with two opposite corners cut off."""
        area, thickness, corner = self.pixels(rect), self.thickness(width), self._length(cut)
        if edge != fill:
            pygame.draw.polygon(self.surface, edge, _chamfered(area, corner))
            area, corner = area.inflate(-2 * thickness, -2 * thickness), max(0, corner - thickness // 2)
        pygame.draw.polygon(self.surface, fill, _chamfered(area, corner))

    def bar(self, rect: Rect, share: float, color: Color, track: Color = theme.TRACK) -> None:
        """Fill *share*, from 0 to 1, of a continuous bar."""
        area = self.pixels(rect)
        self.surface.fill(track, area)
        area.width = round(area.width * max(0.0, min(1.0, share)))
        self._lit_block(area, color)

    def pips(self, rect: Rect, value: int, maximum: int, color: Color) -> None:
        """Draw a bar of countable blocks, or a continuous one if they would be too thin to count."""
        area, gap = self.pixels(rect), self.thickness()
        pitch = (area.width + gap) // max(1, maximum)
        if pitch < 3 * gap:
            self.bar(rect, value / max(1, maximum), color)
            return
        for index in range(maximum):
            block = Rect(area.x + index * pitch, area.y, pitch - gap, area.height)
            if index < value:
                self._lit_block(block, color)
            else:
                self.surface.fill(theme.TRACK, block)

    def hatch(self, rect: Rect, pattern: Pattern, color: Color, ground: Color | None = None) -> None:
        area = self.pixels(rect)
        if ground:
            self.surface.fill(ground, area)
        self.surface.blit(_hatching(area.size, pattern, color, self._length(6), self.thickness(1.4)), area)

    def sprite(self, image: Surface, rect: Rect, zoom: float | None = None, alpha: int = 255) -> None:
        """Center pixel art in *rect*, at a whole-number scale: about *zoom*, or the most that fits."""
        area = self.pixels(rect)
        scale = ceil(self.scale) if self.scale >= _NEARLY * ceil(self.scale) else self.scale
        width, height = round(rect.width * scale), round(rect.height * scale)
        fitting = min(width // max(1, image.width), height // max(1, image.height))
        enlarged = _enlarged(image, max(1, fitting if zoom is None else int(zoom * scale)), alpha)
        self.surface.blit(enlarged, enlarged.get_rect(center=area.center))

    def picture(self, image: Surface, rect: Rect) -> None:
        """Scale a thumbnail or portrait smoothly to fit *rect*. Slow: keep it in a cached panel."""
        area = image.get_rect().fit(self.pixels(rect))
        self.surface.blit(pygame.transform.smoothscale(image.convert_alpha(), area.size), area)

    def _length(self, length: float) -> int:
        return round(length * self.scale)

    def _lit_block(self, area: Rect, color: Color) -> None:
        self.surface.fill(color, area)
        self.surface.fill(mix(color, theme.WHITE, 0.4), (area.x, area.y, area.width, self.thickness()))


def _chamfered(area: Rect, cut: int) -> list[tuple[int, int]]:
    left, top, right, bottom = area.left, area.top, area.right - 1, area.bottom - 1
    return [
        *((left + cut, top), (right, top), (right, bottom - cut)),
        *((right - cut, bottom), (left, bottom), (left, top + cut)),
    ]


@lru_cache(maxsize=32)
def _ramp(top: Color, bottom: Color) -> Surface:
    ramp = Surface((1, 256))
    for row in range(ramp.height):
        ramp.set_at((0, row), mix(top, bottom, row / (ramp.height - 1)))
    return ramp


@lru_cache(maxsize=8)
def _band(color: Color) -> Surface:
    band = Surface((1024, 32), 0, 32)
    band.fill(color)
    return band


@lru_cache(maxsize=4)
def _veil(size: tuple[int, int], color: Color, alpha: int) -> Surface:
    veil = Surface(size, pygame.SRCALPHA)
    veil.fill((*color, alpha))
    return veil


@lru_cache(maxsize=256)
def _enlarged(image: Surface, factor: int, alpha: int) -> Surface:
    enlarged = pygame.transform.scale_by(image, factor)
    enlarged.set_alpha(alpha)
    return enlarged


@lru_cache(maxsize=64)
def _hatching(size: tuple[int, int], pattern: Pattern, color: Color, pitch: int, thickness: int) -> Surface:
    image = Surface((max(0, size[0]), max(0, size[1])), pygame.SRCALPHA)
    for top in range(-pitch, size[1] + pitch, pitch):
        for left in range(-pitch, size[0] + pitch, pitch):
            for stroke in _PATTERNS[pattern]:
                points = [(left + x * pitch, top + y * pitch) for x, y in stroke]
                pygame.draw.lines(image, color, False, points, thickness)
    return image
