"""Fog of war: color drains toward slate in five ragged steps."""

from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Surface

CHUNK = 8
"""Tiles along each side of a cached piece of the map."""
BORDERED = CHUNK + 2

_GRAIN = 16
"""Fog cells to a tile."""
_STEPS = 4
_NOISE = 60
_DEPTH = 255 - _NOISE
_SLATE = (146, 152, 200)
_KEPT_COLOR = 95
_STEPPED = bytes(
    255 * max(0, min(_STEPS, (level - _NOISE - 5) * (_STEPS + 1) // (_DEPTH - _NOISE - 10))) // _STEPS
    for level in range(256)
)


def fogged(lit: Surface, seen: tuple[int, ...]) -> Surface:
    """Lay fog over a chunk, in place if it can. *seen* holds a row of bits for it and for its border."""
    if not any(seen):
        return _drained(lit)
    if any(row != (1 << BORDERED) - 1 for row in seen):
        veil = Surface(lit.size, pygame.SRCALPHA)
        veil.blit(_drained(lit))
        veil.blit(_thickness(seen, lit.width), special_flags=pygame.BLEND_RGBA_MULT)
        lit.blit(veil)
    return lit


def _drained(lit: Surface) -> Surface:
    gray = pygame.transform.grayscale(lit)
    lit.set_alpha(_KEPT_COLOR)
    gray.blit(lit)
    lit.set_alpha(None)
    gray.blit(_flat(gray.size), special_flags=pygame.BLEND_RGB_MULT)
    return gray


@lru_cache(maxsize=16)
def _thickness(seen: tuple[int, ...], side: int) -> Surface:
    """Return white whose alpha is the fog."""
    hidden = b"".join(
        bytes((255, 255, 255, _DEPTH * (~row >> x & 1))) for row in seen for x in range(BORDERED)
    )
    tiles = pygame.image.frombytes(hidden, (BORDERED, BORDERED), "BGRA")
    # smoothscale puts source pixel n at n * _GRAIN, which is then the center of tile n.
    soft = pygame.transform.smoothscale(tiles, ((BORDERED - 1) * _GRAIN,) * 2)
    soft = soft.subsurface(_GRAIN // 2, _GRAIN // 2, CHUNK * _GRAIN, CHUNK * _GRAIN)
    soft.blit(_noise(), special_flags=pygame.BLEND_RGBA_ADD)
    stepped = pygame.image.frombytes(
        pygame.image.tobytes(soft, "BGRA").translate(_STEPPED), soft.size, "BGRA"
    )
    return pygame.transform.scale(stepped, (side, side))


@cache
def _flat(size: tuple[int, int]) -> Surface:
    """Return plain slate. Multiplying by a surface is many times faster than by a fill."""
    slate = Surface(size, 0, 32)
    slate.fill(_SLATE)
    return slate


@cache
def _noise() -> Surface:
    """Return blotches that join up from one chunk to the next."""
    luck, blots = Random(0), 4 * CHUNK
    levels = [[luck.randrange(_NOISE) for _ in range(blots)] for _ in range(blots)]
    wrapped = bytes(
        channel
        for y in range(blots + 1)
        for x in range(blots + 1)
        for channel in (0, 0, 0, levels[y % blots][x % blots])
    )
    coarse = pygame.image.frombytes(wrapped, (blots + 1, blots + 1), "BGRA")
    return pygame.transform.smoothscale(coarse, (CHUNK * _GRAIN,) * 2)
