"""Collision masks: marker tiles that an author paints over the art, and that no player should see."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from game.content.interpret import claims
from game.content.tiled import images, limits
from game.content.tiled.model import Image, Layer, Stamp, TiledMap
from game.rules.frozen import replace

if TYPE_CHECKING:
    from pygame import Surface

_MARKER_COLORS = 3
_MOST_MARKERS = 32
_SAMPLED_SIDE = 32
_OPAQUE = 255


def hide_masks(tiled: TiledMap) -> TiledMap:
    """Many maps keep real trees and walls on a layer called Collision, so the name is not enough."""
    budget = limits.Budget()

    @cache
    def pixels(image: Image) -> "Surface":
        budget.spend(limits.PIXELS, image.width * image.height)
        with limits.blaming(image.path):
            return images.decode(images.file_of(image), (image.width, image.height), image.key)

    layers = [
        replace(layer, visible=False) if _is_mask(layer, tiled, pixels) else layer for layer in tiled.layers
    ]
    has_other_art = any(layer.visible and (layer.image or _stamps_on(layer)) for layer in layers)
    return replace(tiled, layers=tuple(layers)) if has_other_art else tiled


def _stamps_on(layer: Layer) -> set[int]:
    return {*layer.cells, *(thing.stamp for thing in layer.objects)} - {0}


def _is_mask(layer: Layer, tiled: TiledMap, pixels: Callable[[Image], "Surface"]) -> bool:
    if not (layer.visible and claims.may_hold_markers(layer)):
        return False
    stamps = [tiled.stamps[number] for number in sorted(_stamps_on(layer))]
    if not 0 < len(stamps) <= _MOST_MARKERS:
        return False
    return layer.opacity < 1 or all(_is_marker(stamp, pixels(stamp.tile.image)) for stamp in stamps)


def _is_marker(stamp: Stamp, image: "Surface") -> bool:
    """A marker is flat or see-through, where art is shaded and solid."""
    import pygame

    sample = pygame.transform.scale(image.subsurface(stamp.tile.box), (_SAMPLED_SIDE, _SAMPLED_SIDE))
    spots = (sample.get_at((x, y)) for x in range(_SAMPLED_SIDE) for y in range(_SAMPLED_SIDE))
    inked = [color for color in spots if color.a]
    see_through = 2 * sum(color.a < _OPAQUE for color in inked) > len(inked)
    return see_through or len({(color.r, color.g, color.b) for color in inked}) <= _MARKER_COLORS
