"""Pixel art at the camera's zoom."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.art.paint import INK, SOLID
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.kit import Color, theme

_HALO = (*theme.SHADOW, 200)


def packed(picture: Surface) -> Surface:
    """Have SDL skip a picture's clear pixels. It must not be drawn on or blended specially afterward."""
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def resized(sprite: Surface, zoom: float) -> Surface:
    """Scale pixel art. Between whole numbers it is enlarged and then shrunk, which keeps its pixels even."""
    if zoom % 1 == 0 or not sprite.width:
        return pygame.transform.scale_by(sprite, zoom)
    size = ceil(sprite.width * zoom), ceil(sprite.height * zoom)
    enlarged = pygame.transform.scale_by(sprite, ceil(2 * zoom))
    return pygame.transform.smoothscale(enlarged, size)


@lru_cache(maxsize=512)
def zoomed(
    sprite: Surface, zoom: float, flipped: bool = False, alpha: int = 255, tint: Color | None = None
) -> tuple[Surface, Vector2]:
    """Return a sprite scaled and trimmed, and where the trimmed part begins."""
    sprite = pygame.transform.flip(sprite, flipped, False)
    box = _inked(sprite, zoom)
    scaled = resized(sprite.subsurface(box), zoom)
    if alpha < 255 or tint:
        scaled.fill((*(tint or (255, 255, 255)), alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return scaled, Vector2(box.topleft) * zoom


def _inked(sprite: Surface, zoom: float) -> Rect:
    box = sprite.get_bounding_rect()
    if zoom % 1:  # Pixels pair up, and must do so alike in every frame of an animation.
        box = Rect(box.x // 2 * 2, box.y // 2 * 2, box.w + 2 + box.w % 2, box.h + 2 + box.h % 2)
    return box.clip(sprite.get_rect())


@cache
def _brush(radius: int) -> pygame.Mask:
    brush = pygame.Mask((2 * radius + 1,) * 2, fill=True)
    for corner in product((0, 2 * radius), repeat=2):
        brush.set_at(corner, 0)
    return brush


@lru_cache(maxsize=256)
def _rim(sprite: Surface, zoom: float, color: Color) -> tuple[Surface, Vector2]:
    """The ghost of a lost limb gets no rim, so the gap shows in the outline."""
    box = _inked(sprite, zoom)
    weight, shade = min(3, int(1.25 + zoom / 2)), 1 + int(zoom / 3)
    shape = pygame.mask.from_surface(sprite.subsurface(box), SOLID)
    shape = shape.scale((ceil(box.width * zoom), ceil(box.height * zoom)))
    line = shape.convolve(_brush(weight))
    halo = line.convolve(_brush(shade))
    picture = halo.to_surface(Surface(halo.get_size(), pygame.SRCALPHA), setcolor=_HALO, unsetcolor=None)
    line.to_surface(picture, setcolor=color, unsetcolor=None, dest=(shade, shade))
    shape.to_surface(picture, setcolor=INK, unsetcolor=None, dest=(weight + shade,) * 2)
    return packed(picture), Vector2(box.topleft) * zoom - Vector2(weight + shade)


Placed = tuple[Surface, float, float]
"""A picture, and where it goes in pixels from the board's corner. That holds however the view scrolls."""


class Loop(NamedTuple):
    """An effect that repeats on one spot."""

    frames: tuple[Surface, ...]
    place: Vector2
    frames_a_second: float
    first: float

    def at(self, seconds: float) -> Surface:
        return self.frames[int(self.first + seconds * self.frames_a_second) % len(self.frames)]


def placed(
    zoom: float,
    sprite: Surface,
    place: Vector2,
    anchor: tuple[float, float] | None = None,
    *,
    flipped: bool = False,
    alpha: int = 255,
    tint: Color | None = None,
) -> Placed:
    """Put a sprite's *anchor*, by default its center, on a place of the board."""
    scaled, trim = zoomed(sprite, zoom, flipped, alpha, tint)
    x, y = (place * ART_TILE - (anchor or sprite.get_rect().center)) * zoom + trim
    return scaled, x, y


def placed_rim(zoom: float, sprite: Surface, place: Vector2, anchor: tuple[int, int], color: Color) -> Placed:
    """Return a bright line and a dark one, to show around a sprite. One of them stands out on any ground."""
    rim, trim = _rim(sprite, zoom, color)
    x, y = (place * ART_TILE - anchor) * zoom + trim
    return rim, x, y


def draw_placed(surface: Surface, origin: Vector2, pictures: Iterable[Placed]) -> None:
    left, top = origin
    surface.fblits([(picture, (left + x, top + y)) for picture, x, y in pictures])


def stamp(
    surface: Surface,
    camera: Camera,
    sprite: Surface,
    place: Vector2,
    anchor: tuple[float, float] | None = None,
    *,
    flipped: bool = False,
    alpha: int = 255,
    tint: Color | None = None,
) -> None:
    """Draw a sprite with its *anchor*, by default its center, on a place of the board."""
    picture, x, y = placed(camera.zoom, sprite, place, anchor, flipped=flipped, alpha=alpha, tint=tint)
    surface.blit(picture, camera.origin + Vector2(x, y))
