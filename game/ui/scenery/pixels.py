"""Operations on pictures with premultiplied alpha, the only kind that pygame stacks correctly."""

import math
import re
import sys
from array import array
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.content.geometry import Affine, Box
from game.content.scenery import Color

OVER = pygame.BLEND_PREMULTIPLIED

_EXACT_TURN_PIXELS = 256 * 256
"""Larger pictures are turned by pygame, which is faster and within a pixel of Tiled."""
_FRACTIONS = 1 << 16
_TRANSLUCENT_RUN = re.compile(rb"([\x01-\xfe])\1*")
_SNOW, _SNOW_SHADE = pygame.Color(232, 238, 250), pygame.Color(10, 20, 70)
_YELLOWEST_GREEN = 0.92
_BRIGHTEST_GREEN = 0.56


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def from_rgba(data: bytes | bytearray | memoryview, size: tuple[int, int]) -> Surface:
    return pygame.image.frombuffer(data, size, "RGBA").convert(blank((1, 1)))


def faded(picture: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return picture
    result = picture.copy()
    result.fill([round(255 * opacity)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def tinted(picture: Surface, tint: Color) -> Surface:
    """Tint as Tiled does, which lays a translucent pixel on white first."""
    colors = blank(picture.size)
    colors.fill("white")
    colors.blit(picture, special_flags=OVER)
    colors.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return cut_to(colors, picture)


def frosted(picture: Surface) -> Surface:
    """Lay snow on whatever is green."""
    data = array("I", pygame.image.tobytes(picture, "RGBA"))
    return from_rgba(array("I", map(_frosted, data)).tobytes(), picture.size)


@lru_cache(maxsize=1 << 14)
def _frosted(pixel: int) -> int:
    """The lighter the green, the whiter the snow, so that a tree keeps its shape."""
    red, green, blue, alpha = pixel.to_bytes(4, sys.byteorder)
    if green < red * _YELLOWEST_GREEN or green <= blue:
        return pixel
    snow = _SNOW_SHADE.lerp(_SNOW, min(1, green / alpha / _BRIGHTEST_GREEN))
    snow.a = alpha
    return int.from_bytes(snow.premul_alpha(), sys.byteorder)


def cut_to(colors: Surface, shape: Surface) -> Surface:
    """Return straight-alpha *colors* showing only as much as *shape* does."""
    stencil = shape.copy()
    stencil.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    stencil.blit(colors, special_flags=pygame.BLEND_RGBA_MULT)
    return stencil.premul_alpha()


def straight_rgba(picture: Surface) -> bytearray:
    """Return the pixels with the premultiplication undone, as image files hold them."""
    data = bytearray(pygame.image.tobytes(picture, "RGBA"))
    alpha = data[3::4]
    if alpha.translate(None, b"\x00\xff"):
        for run in _TRANSLUCENT_RUN.finditer(alpha):
            span = slice(4 * run.start(), 4 * run.end())
            data[span] = data[span].translate(_divided_by(alpha[run.start()]))
        data[3::4] = alpha
    return data


@cache
def _divided_by(alpha: int) -> bytes:
    return bytes(min(255, round(value * 255 / alpha)) for value in range(256))


def warped(picture: Surface, placement: Affine) -> tuple[Surface, Box]:
    """Return *picture* under *placement* and where it lands. Each pixel takes the color under its middle."""
    if placement.xx == placement.yy == 0:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
        placement = Affine().transposed().then(placement)
    if placement.xy == placement.yx == 0:
        return _stretched(picture, placement)
    box = placement.bounds(*picture.size)
    if box.width * box.height > _EXACT_TURN_PIXELS:
        return _roughly_turned(picture, placement)
    return _turned(picture, placement.inverse(), box), box


@lru_cache(maxsize=128)
def _samples(start: float, scale: float, length: int, stepped: bool) -> tuple[int, list[int]]:
    """Along one axis, return the first pixel covered and the source of each pixel.

    Tiled steps along a row in 16-bit fractions, and that rounding decides a middle that is on an edge.
    """
    first, end = sorted(math.floor(edge + 0.5) for edge in (start, start + scale * length))
    origin = (first + 0.5 - start) / scale * _FRACTIONS - 1
    step = _FRACTIONS / scale
    if stepped:
        origin, step = int(origin), int(step)
    sources = (int(origin + step * at) // _FRACTIONS for at in range(end - first))
    return first, [min(length - 1, max(0, source)) for source in sources]


def _stretched(picture: Surface, placement: Affine) -> tuple[Surface, Box]:
    x, columns = _samples(placement.dx, placement.xx, picture.width, stepped=True)
    y, rows = _samples(placement.dy, placement.yy, picture.height, stepped=False)
    box = Box(x, y, len(columns), len(rows))
    if columns == [*range(picture.width)] and rows == [*range(picture.height)]:
        return picture, box
    # Whichever axis leaves the smaller picture goes first.
    if box.width * picture.height < picture.width * box.height:
        return _pick_rows(_pick_columns(picture, columns), rows), box
    return _pick_columns(_pick_rows(picture, rows), columns), box


def _pick_columns(picture: Surface, columns: list[int]) -> Surface:
    result = blank((len(columns), picture.height))
    result.blits([(picture, (at, 0), (x, 0, 1, picture.height), OVER) for at, x in enumerate(columns)])
    return result


def _pick_rows(picture: Surface, rows: list[int]) -> Surface:
    result = blank((picture.width, len(rows)))
    result.blits([(picture, (0, at), (0, y, picture.width, 1), OVER) for at, y in enumerate(rows)])
    return result


def _turned(picture: Surface, inverse: Affine, box: Box) -> Surface:
    width, height = picture.size
    source = array("I", pygame.image.tobytes(picture, "RGBA"))
    result = array("I")
    for row in range(box.y, box.bottom):
        left, top = inverse.apply((box.x + 0.5, row + 0.5))
        points = ((left + inverse.xx * at, top + inverse.yx * at) for at in range(box.width))
        result.extend(
            [source[int(y) * width + int(x)] if 0 <= x < width and 0 <= y < height else 0 for x, y in points]
        )
    return from_rgba(result.tobytes(), (box.width, box.height))


def _roughly_turned(picture: Surface, placement: Affine) -> tuple[Surface, Box]:
    degrees = math.degrees(math.atan2(placement.yx, placement.xx))
    upright = placement.turned(-degrees)
    stretched, _ = _stretched(picture, Affine(xx=upright.xx, yy=upright.yy))
    turned = pygame.transform.rotate(stretched, -degrees)
    x, y = placement.apply((picture.width / 2, picture.height / 2))
    return turned, Box(round(x - turned.width / 2), round(y - turned.height / 2), *turned.size)
