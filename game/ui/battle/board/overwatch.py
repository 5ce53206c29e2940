"""The ground that units on overwatch cover. An enemy's is striped in red, and one's own is only dotted."""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.protocol.view import View
from game.rules.board import Mask
from game.rules.shots import watched_tiles
from game.rules.unit import SIDES, Unit
from game.ui.battle.board import areas
from game.ui.battle.geometry.camera import Camera
from game.ui.kit import theme

DANGER = theme.rgb(0xFF4650)
_WASH_ALPHA, _STRIPE_ALPHA = 18, 78


def threatens(view: View, unit: Unit) -> bool:
    """Say whether a unit is on overwatch against the viewer. An onlooker has nothing to fear."""
    return bool(unit.watch) and view.side not in (None, unit.side)


def watched_by_side(view: View) -> list[Mask]:
    watched: list[Mask] = [0 for _ in SIDES]
    for unit in view.units:
        if unit.watch:
            watched[unit.side] |= watched_tiles(view.rules, view.grid, unit, unit.watch.toward)
    return watched


def in_danger(view: View, watched: list[Mask]) -> Mask:
    """Return the enemy's watched ground, without a hole for each crate and soldier on it."""
    if view.side is None or not (mask := watched[1 - view.side]):
        return 0
    return areas.with_islands(view.grid.board, mask, view.grid.solid | view.occupied)


def draw_overwatch(surface: Surface, camera: Camera, view: View, watched: list[Mask], danger: Mask) -> None:
    """The stripes within the outline are part of the map's pictures, where they cost nothing a frame."""
    for side, mask in enumerate(watched):
        if mask and view.side in (None, side):
            areas.dot(surface, camera, view.grid.board, mask, theme.SIDES[side].light)
    if danger:
        areas.outline(surface, camera, view.grid.board, danger, DANGER, bold=True)


def rows_within(view: View, mask: Mask, cells: Rect) -> tuple[int, ...]:
    """Return a row of bits for each row of *cells*, which lie on the board."""
    starts = (view.field.tile(cells.x, y) for y in range(cells.top, cells.bottom))
    return tuple(mask >> start & (1 << cells.width) - 1 for start in starts)


def stripe(ground: Surface, rows: tuple[int, ...], tile_px: int) -> None:
    cells = ((x, y) for y, row in enumerate(rows) for x in range(row.bit_length()) if row >> x & 1)
    ground.fblits([(_stripes(tile_px), (x * tile_px, y * tile_px)) for x, y in cells])


@cache
def _stripes(size: int) -> Surface:
    patch = Surface((size, size), pygame.SRCALPHA)
    patch.fill((*DANGER, _WASH_ALPHA))
    for start in range(-size, 2 * size, size // 2):
        ends = (start - size, -size), (start + 2 * size, 2 * size)
        pygame.draw.line(patch, (*DANGER, _STRIPE_ALPHA), *ends, size // 10)
    return patch
