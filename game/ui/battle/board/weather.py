"""Rain, snow, mist and the shadows of clouds. Where they are follows from the time alone."""

from functools import cache, lru_cache
from math import ceil, floor, sin
from random import Random
from typing import Literal

import msgspec
import pygame
from pygame import Rect, Surface, Vector2

from game.paths import ASSETS
from game.protocol.view import View
from game.protocol.weather import Weather
from game.rules.frozen import Frozen
from game.ui.battle.board.night import AMBIENT
from game.ui.battle.board.sprites import packed
from game.ui.battle.geometry.camera import Camera
from game.ui.kit import Color, theme

_GUSTS = (0.8, 0.93, 1.07, 1.2)
"""Specks move in groups at these shares of the wind, so that they do not fall as one sheet."""
_BANK = (12, 6)
_PIECE = 3
"""A bank is enlarged in squares of this many tiles, so that only those in view ever are."""
_BANK_SPACING = (26, 12)
_BANK_SHAPES = 3
_GRAIN = 16
"""Cells of a bank to a tile."""
_BANDED = bytes(max(0, min(6, (level - 40) // 26)) * 42 for level in range(256))
_FLAKE_SHADE = (52, 62, 110, 90)


class Bank(Frozen, frozen=True):
    color: Color
    alpha: int
    wind: tuple[float, float]
    daylight_only: bool = False


class Specks(Frozen, frozen=True):
    shape: Literal["streak", "flake", "mote", "ring"]
    count: int
    size: int
    color: Color
    alpha: int
    wind: tuple[float, float] = (0, 0)
    sway: float = 0
    lasts: float = 0
    """If given, each shows for this long and then somewhere else."""


class Sky(Frozen, frozen=True):
    bank: Bank | None = None
    specks: tuple[Specks, ...] = ()


@cache
def skies() -> dict[Weather, Sky]:
    return msgspec.toml.decode((ASSETS / "weather.toml").read_bytes(), type=dict[Weather, Sky])


def draw_weather(surface: Surface, camera: Camera, view: View, sky: Sky, seconds: float) -> None:
    """Call it before the marks and the units, so that it hides neither."""
    clip, light = surface.get_clip(), view.terms.light
    board = Rect(camera.origin, Vector2(view.field.width, view.field.height) * camera.tile_px)
    surface.set_clip(board.clip(clip))
    if sky.bank and not (sky.bank.daylight_only and light == "night"):
        _draw_banks(surface, camera, sky.bank, AMBIENT.get(light, theme.WHITE), seconds)
    for specks in sky.specks:
        _draw_specks(surface, camera, specks, seconds)
    surface.set_clip(clip)


def _draw_banks(surface: Surface, camera: Camera, bank: Bank, light: Color, seconds: float) -> None:
    size, (across, down), clip = camera.tile_px, _BANK_SPACING, surface.get_clip()
    drift = Vector2(bank.wind) * seconds
    area, (left, top) = camera.area.move(-drift), map(round, camera.origin + drift * size)
    for row in range(floor((area.top - _BANK[1]) / down) + 1, ceil(area.bottom / down)):
        stagger = row * 8 % across
        first = floor((area.left - stagger - _BANK[0]) / across) + 1
        for column in range(first, ceil((area.right - stagger) / across)):
            corner = left + (column * across + stagger) * size, top + row * down * size
            for (x, y), piece in _bank_pieces(bank, light, (column + 2 * row) % _BANK_SHAPES):
                place = Rect(corner[0] + x * size, corner[1] + y * size, _PIECE * size, _PIECE * size)
                if place.colliderect(clip):
                    picture, trim = _enlarged(piece, size)
                    surface.blit(picture, place.move(trim), special_flags=pygame.BLEND_PREMULTIPLIED)


@lru_cache(maxsize=_BANK_SHAPES)
def _bank_pieces(bank: Bank, light: Color, shape: int) -> list[tuple[tuple[int, int], Surface]]:
    """Return a lumpy oval that thins toward its rim in bands, cut into squares."""
    luck, (width, height) = Random(shape), _BANK
    alphas = (
        (1 - (2 * x / width - 1) ** 2 - (2 * y / height - 1) ** 2) * luck.uniform(110, 380)
        for y in range(height + 1)
        for x in range(width + 1)
    )
    white = b"".join(bytes((255, 255, 255, max(0, min(255, round(alpha))))) for alpha in alphas)
    coarse = pygame.image.frombytes(white, (width + 1, height + 1), "BGRA")
    soft = pygame.transform.smoothscale(coarse, (width * _GRAIN, height * _GRAIN))
    whole = pygame.image.frombytes(pygame.image.tobytes(soft, "BGRA").translate(_BANDED), soft.size, "BGRA")
    whole.fill((*bank.color, bank.alpha), special_flags=pygame.BLEND_RGBA_MULT)
    whole.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    whole = whole.premul_alpha()
    return [
        ((x, y), whole.subsurface(x * _GRAIN, y * _GRAIN, _PIECE * _GRAIN, _PIECE * _GRAIN))
        for y in range(0, height, _PIECE)
        for x in range(0, width, _PIECE)
    ]


@lru_cache(maxsize=40)
def _enlarged(piece: Surface, tile_px: int) -> tuple[Surface, tuple[int, int]]:
    box, zoom = piece.get_bounding_rect(), tile_px // _GRAIN
    return pygame.transform.scale_by(piece.subsurface(box), zoom), (box.x * zoom, box.y * zoom)


def _draw_specks(surface: Surface, camera: Camera, specks: Specks, seconds: float) -> None:
    """They keep their place over the ground as the view scrolls, and wrap around at its edges."""
    picture, (left, top, width, height) = _speck(specks, camera.zoom), camera.viewport.inflate(64, 64)
    origin, wind, blits = camera.origin, Vector2(specks.wind) * seconds, []
    for group, (gust, spots) in enumerate(zip(_GUSTS, _scattered(specks, width, height), strict=True)):
        moved = wind * gust
        if specks.sway:
            moved += Vector2(specks.sway * sin(1.3 * gust * seconds + 2 * group), 0).rotate(20 * group)
        if specks.lasts:
            moved += Vector2(7.3, 4.1) * floor(seconds / specks.lasts + group / len(_GUSTS))
        dx, dy = map(round, origin + moved * camera.tile_px)
        blits += [(picture, (left + (x + dx) % width, top + (y + dy) % height)) for x, y in spots]
    surface.fblits(blits)


@lru_cache(maxsize=8)
def _scattered(specks: Specks, width: int, height: int) -> list[list[tuple[int, int]]]:
    """Return the places of each group."""
    luck, each = Random(str(specks)), specks.count // len(_GUSTS)
    return [[(luck.randrange(width), luck.randrange(height)) for _ in range(each)] for _ in _GUSTS]


@lru_cache(maxsize=16)
def _speck(specks: Specks, zoom: float) -> Surface:
    size, weight, color = max(1, round(specks.size * zoom)), max(1, int(zoom)), (*specks.color, specks.alpha)
    picture = Surface((size + 2 * weight, size + 2 * weight), pygame.SRCALPHA)
    if specks.shape == "streak":
        middle, half = Vector2(picture.size) / 2, Vector2(specks.wind).normalize() * size / 2
        pygame.draw.line(picture, color, middle - half, middle + half, weight)
    elif specks.shape == "ring":
        pygame.draw.ellipse(picture, color, (0, 0, size, size // 2 + 1), weight)
    else:
        if specks.shape == "flake":  # Or it would not show against fallen snow.
            pygame.draw.rect(picture, _FLAKE_SHADE, (weight, weight, size, size), border_radius=size // 3)
        pygame.draw.rect(picture, color, (0, 0, size, size), border_radius=size // 3)
    return packed(picture.subsurface(picture.get_bounding_rect()).copy())
