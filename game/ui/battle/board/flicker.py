"""The unsteady glow at the heart of each lamp, flare and fire in the dark."""

from functools import lru_cache
from math import sin

import pygame
from pygame import Surface

from game.protocol.view import View
from game.rules.darkness import Source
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
    in_view = camera.area.inflate(2, 2).collidepoint
    for light in view.terrain.darkness.lights if view.terrain.darkness else ():
        # The glows of a whole field of flames would add up to white.
        if light.source not in _WAVER or (light.source == "fire" and light.tile % 3):
            continue
        if in_view(place := center_of(view.field, light.tile)):
            phase = seconds * _WAVER[light.source] + light.tile
            level = 1 + round((_LEVELS - 1) * (2 + sin(phase) + sin(0.37 * phase)) / 4)
            glow = _glow(light.source, level, camera.tile_px)
            corner = glow.get_rect(center=camera.to_screen(place))
            surface.blit(glow, corner, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=24)
def _glow(source: Source, level: int, tile_px: int) -> Surface:
    radius = round(_RADIUS * tile_px)
    glow = Surface((2 * radius, 2 * radius), 0, 32)
    for ring in range(_RINGS):
        color = theme.mix((0, 0, 0), COLORS[source], _GLARE * level * ((ring + 1) / _RINGS) ** 2)
        pygame.draw.circle(glow, color, (radius, radius), radius * (1 - ring / _RINGS))
    return glow
