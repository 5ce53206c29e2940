"""Sets of tiles on the board: outlined, dashed or tinted."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from operator import or_

import pygame
from pygame import Surface, Vector2

from game.rules.board import STRAIGHT, Board, Direction, Mask, tiles_of
from game.ui.battle.board.sprites import Placed, draw_placed, packed
from game.ui.battle.geometry.camera import Camera
from game.ui.kit import Color, theme

_DASHES = 4
_STRIPES = 4
_CASING = (*theme.SHADOW, 165)


def outline(
    surface: Surface,
    camera: Camera,
    board: Board,
    mask: Mask,
    color: Color,
    *,
    dashed: bool = False,
    bold: bool = False,
) -> None:
    if mask:
        draw_placed(surface, camera.origin, _outline(board, mask, camera.tile_px, color, dashed, bold))


def tint(
    surface: Surface, camera: Camera, board: Board, mask: Mask, *colors: Color, striped: bool = False
) -> None:
    """Several colors are laid one over the other."""
    (x, y), size = camera.origin, camera.tile_px
    patch = _patch(size, colors, striped)
    surface.fblits([(patch, (x + column * size, y + row * size)) for column, row in _cells(board, mask)])


def dot(surface: Surface, camera: Camera, board: Board, mask: Mask, color: Color) -> None:
    """Mark each tile with a small sight."""
    _scatter(surface, camera, board, mask, sight(camera.tile_px, color), Vector2(0.5))


def arrowheads(surface: Surface, camera: Camera, board: Board, mask: Mask, color: Color) -> None:
    """Mark each tile with the sign of advantage, above where a sight would be."""
    _scatter(surface, camera, board, mask, _arrowhead(camera.tile_px, color), Vector2(0.5, 0.27))


def _scatter(
    surface: Surface, camera: Camera, board: Board, mask: Mask, mark: Surface, spot: Vector2
) -> None:
    if not mask:
        return
    size = camera.tile_px
    x, y = camera.origin + spot * size - Vector2(mark.size) / 2
    surface.fblits([(mark, (x + column * size, y + row * size)) for column, row in _cells(board, mask)])


@lru_cache(maxsize=8)
def with_islands(board: Board, mask: Mask, blocked: Mask) -> Mask:
    """Add the clumps of *blocked* tiles that *mask* surrounds; a box around each would only be clutter."""
    islands = blocked & board.grow(mask) & ~mask
    while True:
        outside = board.all & ~(mask | islands)
        shore = islands & reduce(or_, (board.shift(outside, *side) for side in STRAIGHT))
        if not shore:
            return mask | islands
        islands ^= shore


@lru_cache(maxsize=16)
def _cells(board: Board, mask: Mask) -> list[tuple[int, int]]:
    return list(_places(board, mask))


@lru_cache(maxsize=12)
def _outline(board: Board, mask: Mask, size: int, color: Color, dashed: bool, bold: bool) -> list[Placed]:
    lines = []
    for side in STRAIGHT:
        edge, (x, y) = _edge(size, color, side, dashed, bold)
        border = _places(board, mask & ~board.shift(mask, -side.dx, -side.dy))
        lines += [(edge, x + column * size, y + row * size) for column, row in border]
    return lines


def _places(board: Board, mask: Mask) -> Iterator[tuple[int, int]]:
    return ((tile % board.width, tile // board.width) for tile in tiles_of(mask))


@lru_cache(maxsize=64)
def _edge(size: int, color: Color, side: Direction, dashed: bool, bold: bool) -> tuple[Surface, Vector2]:
    """Return one tile's length of line, and where it lies on the tile. Its dark casing shows on snow."""
    rim = max(1, size // 48)
    weight = max(1, min(2, size // 16), (size + 16) // 32) + bold * rim
    line = Surface((size + weight, weight + 2 * rim), pygame.SRCALPHA)
    line.fill(_CASING, (weight, 0, size - weight, line.height))
    line.fill(_CASING, (0, rim, line.width, weight))
    pitch = size // _DASHES
    dashes = [(start + pitch // 4, pitch * 5 // 8) for start in range(0, size, pitch)]
    for start, length in dashes if dashed else [(0, line.width)]:
        line.fill(color, (start, rim, length, weight))
    if side.dx:
        line = pygame.transform.rotate(pygame.transform.flip(line, True, False), 90)
    inset = Vector2(weight // 2) + rim * Vector2(abs(side.dx), abs(side.dy))
    return packed(line), Vector2(size * (side.dx > 0), size * (side.dy > 0)) - inset


@lru_cache(maxsize=8)
def _patch(size: int, colors: tuple[Color, ...], striped: bool) -> Surface:
    patch = Surface((size, size), pygame.SRCALPHA)
    for color in colors:
        coat = Surface((size, size), pygame.SRCALPHA)
        coat.fill((*color, 46))
        for start in range(0, 2 * size + 1, size // _STRIPES) if striped else ():
            pygame.draw.line(coat, (*color, 120), (start, 0), (start - size, size), max(1, size // 32))
        patch.blit(coat)
    return patch


@lru_cache(maxsize=8)
def _arrowhead(size: int, color: Color) -> Surface:
    half, edge = max(3, size // 8), max(1, size // 32)
    mark = Surface((2 * (half + edge) + 1, half + 2 * edge + 2), pygame.SRCALPHA)
    corners = [(half + edge, edge), (2 * half + edge, half + edge + 1), (edge, half + edge + 1)]
    pygame.draw.polygon(mark, theme.SHADOW, corners, 2 * edge + 1)
    pygame.draw.polygon(mark, color, corners)
    return mark


@lru_cache(maxsize=8)
def sight(size: int, color: Color) -> Surface:
    """Return the small mark for a watched tile."""
    weight = max(1, size // 32)
    mark = Surface((7 * weight, 7 * weight), pygame.SRCALPHA)
    ring = [(x, y) for x in range(1, 6) for y in range(1, 6) if abs(x - 3) + abs(y - 3) == 2]
    for x, y in ring:
        mark.fill((*theme.SHADOW, 130), ((x - 1) * weight, y * weight, 3 * weight, 2 * weight))
    for x, y in ring:
        mark.fill(color, (x * weight, y * weight, weight, weight))
    return mark
