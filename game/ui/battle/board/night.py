"""A blue dark with warm pools of light, laid over each chunk of ground when it is painted."""

from functools import lru_cache
from math import hypot

import pygame
from pygame import Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import has
from game.rules.darkness import Daylight, Light, Source
from game.rules.light import glow, lit
from game.ui.kit import Color

AMBIENT: dict[Daylight, Color] = {"dusk": (188, 160, 186), "night": (104, 128, 192)}
"""What white looks like where no light falls."""
_HAZE: dict[Daylight, Color] = {"dusk": (6, 2, 12), "night": (0, 7, 24)}
"""Added to the dark, so that it is blue even over earth and grass."""
_FIGURES: dict[Daylight, Color] = {"dusk": (226, 208, 224), "night": (168, 184, 236)}
_LIT_FIGURE = (255, 240, 214)
COLORS: dict[Source, Color] = {
    "lamp": (255, 222, 150),
    "flare": (255, 196, 184),
    "fire": (255, 184, 104),
    "flash": (255, 232, 180),
}
_GRAIN = 16
"""Cells of light to a tile."""
_RIM = 0.7
"""How bright a pool still is on its last lit tile, so that its edge can be read."""
_FADE = 0.55
"""Tiles over which it then dies away."""
_BLOOM = 0.3
_BAND = 20
_BANDED = bytes(min(255, round(level / _BAND) * _BAND) for level in range(256))
_SHARPENED = bytes(max(0, min(255, (level - 80) * 5 // 2)) for level in range(256))


def lights_on(view: View, cells: Rect) -> tuple[Light, ...] | None:
    """Return the lights that fall on some tiles; None by day."""
    if view.terrain.darkness is None:
        return None
    return tuple(
        each for each in view.terrain.darkness.lights if _extent(view.field, each).colliderect(cells)
    )


def darken(ground: Surface, view: View, cells: Rect, lights: tuple[Light, ...]) -> None:
    """Turn a picture of *cells* by day into one by *lights*."""
    shade, bloom = (Surface(Vector2(cells.size) * _GRAIN, 0, 32) for _ in range(2))
    shade.fill(AMBIENT[view.terms.light])
    bloom.fill(_HAZE[view.terms.light])
    for light in lights:
        corner = (Vector2(_extent(view.field, light).topleft) - cells.topleft) * _GRAIN
        pool, halo = _pool(view.field, light.tile, light.radius, light.source)
        shade.blit(pool, corner)
        bloom.blit(halo, corner, special_flags=pygame.BLEND_RGB_MAX)
    ground.blit(pygame.transform.scale(shade, ground.size), special_flags=pygame.BLEND_RGB_MULT)
    ground.blit(pygame.transform.scale(bloom, ground.size), special_flags=pygame.BLEND_RGB_ADD)


def figure_tint(view: View, tile: Tile) -> Color | None:
    """Units take less of the dark than the ground does, so that they stay plain to see."""
    if view.terrain.darkness is None:
        return None
    return _LIT_FIGURE if has(lit(view.grid), tile) else _FIGURES[view.terms.light]


def _extent(field: Battlefield, light: Light) -> Rect:
    return Rect(field.xy(light.tile), (1, 1)).inflate(2 * light.radius + 2, 2 * light.radius + 2)


@lru_cache(maxsize=128)
def _pool(field: Battlefield, tile: Tile, radius: int, source: Source) -> tuple[Surface, Surface]:
    """Return a light's color, as strong as it falls past the walls, and the glare that it adds."""
    reach, glare = _falloff(radius)
    unshadowed = _unshadowed(field, tile, radius)
    pool, halo = reach.copy(), glare.copy()
    for picture in (pool, halo):
        picture.blit(unshadowed, special_flags=pygame.BLEND_RGBA_MULT)
        picture.fill((*COLORS[source], 255), special_flags=pygame.BLEND_RGBA_MULT)
    return pool, halo.premul_alpha()


def _unshadowed(field: Battlefield, tile: Tile, radius: int) -> Surface:
    """Return white whose alpha is where the rules let a light through, with the stairs smoothed out."""
    (x, y), reached, span = field.xy(tile), glow(field, tile, radius + 1), range(-radius - 2, radius + 3)
    places = (
        field.tile(max(0, min(field.width - 1, x + dx)), max(0, min(field.height - 1, y + dy)))
        for dy in span
        for dx in span
    )
    tiles = _white(bytes(255 * has(reached, place) for place in places), len(span))
    # smoothscale puts source pixel n at n * _GRAIN, which is then the center of tile n.
    soft = pygame.transform.smoothscale(tiles, ((len(span) - 1) * _GRAIN,) * 2)
    soft = soft.subsurface((_GRAIN // 2,) * 2, ((len(span) - 2) * _GRAIN,) * 2)
    return pygame.image.frombytes(pygame.image.tobytes(soft, "BGRA").translate(_SHARPENED), soft.size, "BGRA")


@lru_cache(maxsize=16)
def _falloff(radius: int) -> tuple[Surface, Surface]:
    """Return how a light of some radius, and its glare, fade in the open."""
    side, edge = 2 * radius + 3, radius + 0.3
    fine = 4  # Samples to a tile. The rest is left to scaling.
    middle = side * fine / 2
    cells = range(side * fine + 1)
    distances = [hypot(x - middle, y - middle) / fine for y in cells for x in cells]
    reach = (
        1 - (1 - _RIM) * (far / edge) ** 2 if far < edge else _RIM * max(0.0, 1 - (far - edge) / _FADE)
        for far in distances
    )
    glare = (_BLOOM * max(0.0, 1 - far / (edge + _FADE)) ** 2 for far in distances)

    def picture(levels: bytes, steps: bytes | None) -> Surface:
        soft = pygame.transform.smoothscale(_white(levels, len(cells)), (side * _GRAIN,) * 2)
        return pygame.image.frombytes(pygame.image.tobytes(soft, "BGRA").translate(steps), soft.size, "BGRA")

    return (
        picture(bytes(round(255 * level) for level in reach), _BANDED),
        picture(bytes(round(255 * level) for level in glare), None),
    )


def _white(alphas: bytes, side: int) -> Surface:
    pixels = bytearray(b"\xff" * 4 * len(alphas))
    pixels[3::4] = alphas
    return pygame.image.frombytes(bytes(pixels), (side, side), "BGRA")
