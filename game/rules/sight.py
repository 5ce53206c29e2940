"""Lines of sight, as masks.

A line runs from center to center. A wall stops it where it crosses the wall's middle, measured across
the line's longer axis. A line that only grazes walls gets by if they are all on one side of it. None of
this depends on which end looks, so sight is symmetric. Two walls that meet at a corner leave no gap.

Each wall's shadow depends only on where it stands relative to the eye. So shadows are worked out once,
on a window centered on the eye, and a field of view is the union of one cached shadow for each row.
"""

from functools import cache, lru_cache, partial
from itertools import product

from game.rules.battlefield import Tile
from game.rules.board import DIAGONAL, STRAIGHT, Board, Direction, Mask, has, tiles_of
from game.rules.effects import MAX_SIGHT

DEFAULT_SIGHT = 14
_RADIUS = MAX_SIGHT + 2  # Both ends of a line may lean one tile.
_SPAN = 2 * _RADIUS + 1
_ROW = (1 << _SPAN) - 1
_WINDOW = _SPAN * _SPAN


@cache
def _shadow(wall_x: int, wall_y: int) -> int:
    """Return two windows, end to end: the tiles hidden when lines pass a hair to one side, and the other."""
    shadow = 0
    for depth, across, upright in ((wall_x, wall_y, False), (wall_y, wall_x, True)):
        if abs(across) > abs(depth) or depth == 0:
            continue
        near, sign = abs(depth), 1 if depth > 0 else -1
        for far in range(near + 1, _RADIUS + 1):
            low, high = (2 * across - 1) * far, (2 * across + 1) * far
            for aside in range(max(-far, -(-low // (2 * near))), min(far, high // (2 * near)) + 1):
                x, y = (aside, sign * far) if upright else (sign * far, aside)
                bit = 1 << (y + _RADIUS) * _SPAN + x + _RADIUS
                shadow |= bit * (2 * near * aside != high) | bit * (2 * near * aside != low) << _WINDOW
    return shadow


@lru_cache(maxsize=16384)
def _row_shadow(walls: int, dy: int) -> int:
    shadow = 0
    while walls:
        column = walls.bit_length() - 1
        shadow |= _shadow(column - _RADIUS, dy)
        walls ^= 1 << column
    return shadow


@cache
def _corner_shadow(x: int, y: int, down: int) -> int:
    """Return the window's tiles whose lines pass between the walls at (x, y) and (x + 1, y + down)."""
    shadow, eye_side = 0, down * x - y
    for tile_y, tile_x in product(range(-_RADIUS, _RADIUS + 1), repeat=2):
        between = (tile_x * y - tile_y * x) * (tile_x * (y + down) - tile_y * (x + 1)) < 0
        if between and eye_side * (eye_side - down * tile_x + tile_y) < 0:
            shadow |= 1 << (tile_y + _RADIUS) * _SPAN + tile_x + _RADIUS
    return shadow


def _corner_shadows(board: Board, eye: Tile, opaque: Mask) -> int:
    shadow, open_to_the_east = 0, opaque & ~board.shift(opaque, -1, 0)
    for down in (1, -1):
        if corners := open_to_the_east & board.shift(opaque, -1, -down) & ~board.shift(opaque, 0, -down):
            for wall in tiles_of(corners):
                shadow |= _corner_shadow(*board.offset(eye, wall), down)
    return shadow


def _lines_past(board: Board, tile: Tile, opaque: Mask) -> Mask:
    width, on_board = board.width, (1 << board.width) - 1
    y, x = divmod(tile, width)
    rows = range(max(0, y - _RADIUS), min(board.height, y + _RADIUS + 1))
    corners = _corner_shadows(board, tile, opaque)
    opaque >>= rows.start * width
    shadow = 0
    for row in rows:
        if walls := (opaque & on_board) << _RADIUS >> x & _ROW:
            shadow |= _row_shadow(walls, row - y)
        opaque >>= width
    lit = ~(shadow & shadow >> _WINDOW | corners) >> (rows.start - y + _RADIUS) * _SPAN
    mask = 0
    for start in range(0, len(rows) * width, width):
        mask |= ((lit & _ROW) << x >> _RADIUS & on_board) << start
        lit >>= _SPAN
    return mask << rows.start * width


class Sight:
    """Who sees what, for one arrangement of *walls* and of *veils* (smoke, crops) that can be stood in."""

    def __init__(self, board: Board, walls: Mask, veils: Mask, floor: Mask) -> None:
        self._board = board
        self._walls = walls
        self._veils = veils
        self._opaque = walls | veils
        self._clear = board.all & ~self._opaque
        self._leans = {direction: self._can_lean(direction, floor & self._clear) for direction in STRAIGHT}
        self.field = partial(board.cached(Sight._field), self)
        self.arms_reach = partial(board.cached(Sight._arms_reach), self)
        self._unbounded = partial(board.cached(Sight._look_from), self)
        self._lines_past = board.cached(_lines_past, masks=2)

    def eyes(self, tile: Tile) -> list[Tile]:
        """Return *tile*, then the tiles that a unit on it leans into."""
        width = self._board.width
        return [tile, *(tile + dx + dy * width for (dx, dy), able in self._leans.items() if able >> tile & 1)]

    def lines(self, tile: Tile, among: Mask = -1) -> Mask:
        """Return those *among* the tiles that a straight line from *tile* reaches, with no leaning.

        They are cached by what is opaque nearby, so a door that opens across the map costs nothing here.
        """
        return self._lines_past(self._board, tile, self._opaque & self._board.square(tile, _RADIUS)) & among

    def _can_lean(self, direction: Direction, floor: Mask) -> Mask:
        """Return the tiles that have a wall beside them, which ends one step in *direction*."""
        shift, (dx, dy) = self._board.shift, direction
        corners = 0
        for wall_x, wall_y in ((dy, dx), (-dy, -dx)):
            corners |= shift(self._walls, -wall_x, -wall_y) & shift(self._clear, -wall_x - dx, -wall_y - dy)
        return corners & floor & shift(floor, -dx, -dy)

    def _arms_reach(self, tile: Tile) -> Mask:
        """Return *tile* and its neighbors, less those behind two walls that meet at a corner."""
        near, width = self._board.disc(tile, 1), self._board.width
        if (walls := near & self._walls).bit_count() > 1:
            for corner in DIAGONAL:
                beyond = self._board.step(tile, corner)
                if (
                    beyond is not None
                    and has(walls, tile + corner.dx)
                    and has(walls, tile + corner.dy * width)
                ):
                    near ^= 1 << beyond
        return near

    def _field(self, tile: Tile, radius: int = DEFAULT_SIGHT) -> Mask:
        """Return what a unit on *tile* sees. Into or out of a veil, that is only its neighbors."""
        near = self.arms_reach(tile)
        return (
            near if has(self._veils, tile) else self._unbounded(tile) & self._board.disc(tile, radius) | near
        )

    def _look_from(self, tile: Tile) -> Mask:
        board, direct = self._board, 0
        for eye in self.eyes(tile):
            direct |= self.lines(eye)
        seen = direct = direct & self._clear
        for (dx, dy), able in self._leans.items():
            seen |= board.shift(direct, -dx, -dy) & able
        return seen | board.grow(direct) & self._walls


def sight_of(board: Board, walls: Mask, veils: Mask, floor: Mask) -> Sight:
    return board.cached(Sight, masks=12, most=64)(board, walls, veils, floor)
