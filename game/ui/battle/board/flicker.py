"""The unsteady glow at the heart of each lamp, flare and fire in the dark."""

from functools import lru_cache
from math import sin

import pygame
from pygame import Surface, Vector2

from game.protocol.view import View
from game.rules.battlefield import Battlefield, Tile
from game.rules.darkness import Light, Source
from game.ui.battle.board.night import COLORS
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.kit import theme

_LEVELS = 4
_RINGS = 5
_RADIUS = 0.9
_GLARE = 0.05
"""The share of a light's color that each level adds at the center."""
_WAVER: dict[Source, float] = {"lamp": 4, "flare": 11, "fire": 8}
"""How fast each kind wavers."""


def draw_flicker(surface: Surface, camera: Camera, view: View, seconds: float) -> None:
    if view.terrain.darkness is None:
        return
    in_view, size, glows = camera.area.inflate(2, 2).collidepoint, camera.tile_px, []
    corner = camera.origin - Vector2(round(_RADIUS * size))
    for source, tile, place in _wavering(view.field, view.terrain.darkness.lights):
        if in_view(place):
            phase = seconds * _WAVER[source] + tile
            level = 1 + round((_LEVELS - 1) * (2 + sin(phase) + sin(0.37 * phase)) / 4)
            glows.append((_glow(source, level, size), corner + place * size))
    surface.fblits(glows, pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=1)
def _wavering(field: Battlefield, lights: tuple[Light, ...]) -> list[tuple[Source, Tile, Vector2]]:
    """Only one fire in three glows, since a whole field of them would add up to white."""
    return [
        (light.source, light.tile, center_of(field, light.tile))
        for light in lights
        if light.source in _WAVER and not (light.source == "fire" and light.tile % 3)
    ]


@lru_cache(maxsize=24)
def _glow(source: Source, level: int, tile_px: int) -> Surface:
    radius = round(_RADIUS * tile_px)
    glow = Surface((2 * radius, 2 * radius), 0, 32)
    for ring in range(_RINGS):
        color = theme.mix((0, 0, 0), COLORS[source], _GLARE * level * ((ring + 1) / _RINGS) ** 2)
        pygame.draw.circle(glow, color, (radius, radius), radius * (1 - ring / _RINGS))
    return glow
