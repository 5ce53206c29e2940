"""Pixel art at the camera's zoom."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.ui.battle.geometry.camera import Camera
from game.ui.kit import Color


@lru_cache(maxsize=256)
def zoomed(
    sprite: Surface, zoom: float, flipped: bool = False, alpha: int = 255, tint: Color | None = None
) -> tuple[Surface, Vector2]:
    """Return a sprite scaled and trimmed, and where the trimmed part begins."""
    sprite = pygame.transform.flip(sprite, flipped, False)
    box = sprite.get_bounding_rect()
    scale = pygame.transform.scale_by if zoom >= 1 else pygame.transform.smoothscale_by
    scaled = scale(sprite.subsurface(box), zoom)
    if alpha < 255 or tint:
        scaled.fill((*(tint or (255, 255, 255)), alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return scaled, Vector2(box.topleft) * zoom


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
    zoom = camera.zoom
    scaled, trim = zoomed(sprite, zoom, flipped, alpha, tint)
    surface.blit(scaled, camera.to_screen(place) - Vector2(anchor or sprite.get_rect().center) * zoom + trim)
