"""The ground that units on overwatch cover. An enemy's is striped in red, and one's own is only dotted."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.protocol.view import View
from game.rules.board import Mask
from game.rules.shots import watched_tiles
from game.rules.unit import SIDES, Side, Unit
from game.ui.battle.board import areas
from game.ui.battle.geometry.camera import Camera
from game.ui.kit import theme

DANGER = theme.rgb(0xFF4650)
_WASH_ALPHA, _STRIPE_ALPHA = 26, 78


class Watched(NamedTuple):
    tiles: Mask
    friend: Side | None
    """The side that watches them, or None for the viewer's enemy."""


WatchedRows = tuple[tuple[int, ...], Side | None]


def threatens(view: View, unit: Unit) -> bool:
    """Say whether a unit is on overwatch against the viewer. An onlooker has nothing to fear."""
    return bool(unit.watch) and view.side not in (None, unit.side)


def watched_ground(view: View) -> tuple[Watched, ...]:
    masks = [0 for _ in SIDES]
    for unit in view.units:
        if unit.watch:
            masks[unit.side] |= watched_tiles(view.rules, view.grid, unit, unit.watch.toward)
    # Stripes with a hole for each crate and soldier would only be clutter.
    return tuple(
        Watched(mask, side)
        if view.side in (None, side)
        else Watched(areas.with_islands(view.grid.board, mask, view.grid.solid | view.occupied), None)
        for side, mask in zip(SIDES, masks, strict=True)
        if mask
    )


def outline_danger(surface: Surface, camera: Camera, view: View, watched: tuple[Watched, ...]) -> None:
    for each in watched:
        if each.friend is None:
            areas.outline(surface, camera, view.grid.board, each.tiles, DANGER, bold=True)


def rows_within(view: View, watched: tuple[Watched, ...], cells: Rect) -> tuple[WatchedRows, ...]:
    """Cut out a row of bits for each row of *cells*, which lie on the board."""
    starts = [view.field.tile(cells.x, y) for y in range(cells.top, cells.bottom)]
    cut = (
        (tuple(tiles >> start & (1 << cells.width) - 1 for start in starts), friend)
        for tiles, friend in watched
    )
    return tuple(each for each in cut if any(each[0]))


def mark_ground(ground: Surface, watched: tuple[WatchedRows, ...], size: int) -> None:
    """Stripes and dots go into the map's own pictures, where they cost nothing a frame."""
    for rows, friend in watched:
        mark = _stripes(size) if friend is None else areas.sight(size, theme.SIDES[friend].light)
        inset = (size - mark.width) // 2
        cells = ((x, y) for y, row in enumerate(rows) for x in range(row.bit_length()) if row >> x & 1)
        ground.fblits([(mark, (x * size + inset, y * size + inset)) for x, y in cells])


@cache
def _stripes(size: int) -> Surface:
    patch = Surface((size, size), pygame.SRCALPHA)
    patch.fill((*DANGER, _WASH_ALPHA))
    for start in range(-size, 2 * size, size):
        ends = (start - size, -size), (start + 2 * size, 2 * size)
        pygame.draw.line(patch, (*DANGER, _STRIPE_ALPHA), *ends, size // 10)
    return patch
