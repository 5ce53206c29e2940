"""A scenery's pictures, unpacked, and its sprites ready to blit."""

import math
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

import pygame
from pygame import Surface

from game.content.geometry import Point
from game.content.packing import inflate
from game.content.scenery import PIXEL_BYTES, Color, Scenery, Sprite
from game.content.tiled.images import decode
from game.ui.scenery import pixels

_CACHED_PIXELS = 32 << 20
_LEAST_COST = 256


class SpriteKey(NamedTuple):
    """Everything that decides a sprite's pixels."""

    sprite: int
    frame: int
    tint: Color | None
    opacity: float
    zoom: Point
    """Screen pixels to a map pixel, 1 at most."""
    phase: Point
    """How far past a whole pixel the sprite is held."""
    rotation: float = 0


class ScaledSprite(NamedTuple):
    surface: Surface
    x: int
    y: int
    """With ``x``, from the pixel where the sprite is held to the surface's top left."""


def frame_at(sprite: Sprite, time_ms: int) -> int:
    """As in Tiled, an animation stops on a frame that has no duration."""
    if len(sprite.frames) == 1:
        return 0
    durations = [frame.duration_ms for frame in sprite.frames]
    if 0 in durations:
        return bisect_right(list(accumulate(durations[: durations.index(0)])), time_ms)
    return bisect_right(list(accumulate(durations)), time_ms % sum(durations))


class SpriteCache:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._pictures = _unpack(scenery)
        self._stamps: dict[SpriteKey, ScaledSprite] = {}
        self._cached_pixels = 0

    def stamp(self, key: SpriteKey) -> ScaledSprite:
        if key not in self._stamps:
            if self._cached_pixels > _CACHED_PIXELS + self._largest:
                self._stamps.clear()
                self._cached_pixels = 0
            self._stamps[key] = stamp = self._cut(key)
            self._cached_pixels += max(_LEAST_COST, stamp.surface.width * stamp.surface.height)
        return self._stamps[key]

    @cached_property
    def _largest(self) -> float:
        """A backdrop shows in every chunk, so it must not be what empties the cache."""
        return max(sprite.width * sprite.height for sprite in self._scenery.sprites)

    def _cut(self, key: SpriteKey) -> ScaledSprite:
        sprite = self._scenery.sprite(key.sprite)
        picture = self._pictures[sprite.frames[key.frame].picture]
        if key.tint:
            picture = pixels.tinted(picture, key.tint)
        placement = sprite.placement(*picture.size).turned(key.rotation).moved(*key.phase)
        surface, box = pixels.warped(picture, placement)
        zoom_x, zoom_y = key.zoom
        x, y = math.floor(box.x * zoom_x + 0.5), math.floor(box.y * zoom_y + 0.5)
        if key.zoom != (1, 1) and box.width and box.height:
            right, bottom = math.floor(box.right * zoom_x + 0.5), math.floor(box.bottom * zoom_y + 0.5)
            surface = pygame.transform.smoothscale(surface, (max(1, right - x), max(1, bottom - y)))
        return ScaledSprite(pixels.faded(surface, key.opacity), x, y)


def _unpack(scenery: Scenery) -> list[Surface]:
    lengths = [
        0 if picture.file else picture.width * picture.height * PIXEL_BYTES for picture in scenery.pictures
    ]
    data = memoryview(inflate(scenery.pixels, sum(lengths), "zstd"))
    surfaces = []
    for picture, length, end in zip(scenery.pictures, lengths, accumulate(lengths), strict=True):
        size = picture.width, picture.height
        surface = (
            decode(picture.file, size) if picture.file else pixels.from_rgba(data[end - length : end], size)
        )
        surfaces.append(surface.premul_alpha())
    return list(map(pixels.frosted, surfaces)) if scenery.frosted else surfaces
