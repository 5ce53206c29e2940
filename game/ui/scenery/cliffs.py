"""Makes height readable over any art: paler tops, lit rims, cliff faces, shadows, ramps and ladders.

The sun is in the north-west, and the eye a little to the south, as in the bundled tilesets. All of it is
see-through and stays inside its own tile, so a tile's picture depends only on its neighbors' levels.
"""

from collections import Counter
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.geometry import Box
from game.rules.battlefield import Tile
from game.rules.board import STRAIGHT, Direction, tiles_of
from game.rules.relief import Relief
from game.ui.scenery.layers import Viewport
from game.ui.scenery.pixels import OVER, blank

_SIDE = 32
_VARIANTS = 3
EAST, WEST, SOUTH, NORTH = STRAIGHT

_SUN = (255, 248, 222)
_SHADE = (14, 16, 42)
_ROCK = (104, 86, 80)
_INK = (20, 18, 28)
_WOOD, _LIT_WOOD = (150, 102, 52), (232, 190, 116)
_PALER, _HAZE, _DARKER = 80, 5, 20
"""For each level above and below the commonest, out of 255."""
_SHADOW_ALPHA = 115
_FACE = (0, 14, 20, 27)
_FLANK = (0, 4, 6, 8)
_SHADOW = (0, 12, 17, 22)
"""In pixels, by the height of the cliff: its south side, its east and west sides, and its shadow."""

_Rgb = tuple[int, int, int]


class _Look(NamedTuple):
    """All that a tile's picture depends on."""

    above_most: int
    rises: tuple[int, ...]
    """How much higher each of the nine tiles around it is, in reading order."""
    ramps: tuple[Direction, ...]
    ladders: tuple[Direction, ...]
    ramps_down: tuple[Direction, ...]
    ladders_down: tuple[Direction, ...]
    variant: int

    def rise(self, dx: int, dy: int) -> int:
        return self.rises[4 + dx + 3 * dy]

    def cliff(self, dx: int, dy: int) -> int:
        """Return the height of the bare cliff on one side or corner."""
        sloped = (dx, 0) in self.ramps or (0, dy) in self.ramps
        return 0 if sloped else max(0, self.rise(dx, dy))


class CliffPainter:
    def __init__(self, relief: Relief, shading_only: bool) -> None:
        self._board, self._levels = relief.board, relief.levels
        self._commonest = Counter(relief.levels).most_common(1)[0][0]
        self._ramps = {way: set(tiles_of(tiles)) for way, tiles in relief.ramps.items()}
        self._ladders = {way: set(tiles_of(tiles)) for way, tiles in relief.ladders.items()}
        self._edges = set(tiles_of(0 if shading_only else relief.edges))

    def draw(self, canvas: Surface, viewport: Viewport) -> None:
        area, (width, height), board = viewport.area, viewport.cell, self._board
        shown = Box.around((x / width, y / height) for x, y in (area.topleft, area.bottomright))
        cells = Rect(*shown).clip(0, 0, board.width, board.height)
        stamps = [
            (_stamps(self._look(tile), viewport.cell), (x * width - area.x, y * height - area.y))
            for y in range(cells.top, cells.bottom)
            for x in range(cells.left, cells.right)
            if (tile := y * board.width + x) in self._edges or self._levels[tile] != self._commonest
        ]
        if stamps:
            _brighten(canvas, [(light, place) for (light, _), place in stamps])
            canvas.fblits([(paint, place) for (_, paint), place in stamps], OVER)

    def _look(self, tile: Tile) -> _Look:
        levels, board = self._levels, self._board
        if tile not in self._edges:
            return _Look(levels[tile] - self._commonest, (0,) * 9, (), (), (), (), 0)
        y, x = divmod(tile, board.width)
        # Past the board's edge, the land carries on as it was.
        rows = [min(max(0, row), board.height - 1) * board.width for row in (y - 1, y, y + 1)]
        columns = [min(max(0, column), board.width - 1) for column in (x - 1, x, x + 1)]
        ways = self._ramps, self._ladders
        ramps, ladders = (tuple(way for way in STRAIGHT if tile in each[way]) for each in ways)
        ramps_down, ladders_down = (
            tuple(way for way in STRAIGHT if board.step(tile, way) in each[Direction(-way.dx, -way.dy)])
            for each in ways
        )
        rises = tuple(levels[row + column] - levels[tile] for row in rows for column in columns)
        variant = (x + 2 * y) % _VARIANTS
        return _Look(levels[tile] - self._commonest, rises, ramps, ladders, ramps_down, ladders_down, variant)


def _brighten(canvas: Surface, lights: list[tuple[Surface, tuple[int, int]]]) -> None:
    """Lift the middle tones most. A white wash would look like glass, and a plain gain burns out snow."""
    gain = blank(canvas.size)
    gain.fblits(lights, OVER)
    for factor in (canvas, pygame.transform.invert(canvas)):
        gain.blit(factor, special_flags=pygame.BLEND_RGB_MULT)
    canvas.blit(gain, special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=1024)
def _stamps(look: _Look, size: tuple[int, int]) -> tuple[Surface, Surface]:
    """Return how much to brighten each pixel of a tile, and what to paint over it then."""
    light, paint, above = blank((_SIDE, _SIDE)), blank((_SIDE, _SIDE)), look.above_most
    if above > 0:
        _lay(light, light.get_rect(), _SUN, _PALER * above)
    _lay(paint, paint.get_rect(), *((_SUN, _HAZE * above) if above > 0 else (_SHADE, -_DARKER * above)))
    _shadows(paint, look)
    _rims(light, paint, look)
    _faces(paint, look)
    _ramps(light, paint, look)
    _ladders(paint, look)
    scale = pygame.transform.scale if size[0] >= _SIDE else pygame.transform.smoothscale
    return scale(light, size), scale(paint, size)


def _lay(stamp: Surface, box: Rect, color: _Rgb, alpha: int = 255) -> None:
    patch = blank(box.size)
    patch.fill((*(channel * alpha // 255 for channel in color), alpha))
    stamp.blit(patch, box, special_flags=OVER)


def _strip(side: Direction, inset: int, depth: int, start: int = 0, length: int = _SIDE) -> Rect:
    """Return a band along one side of a tile, *inset* from that side."""
    near = inset if side in (NORTH, WEST) else _SIDE - inset - depth
    return Rect(near, start, depth, length) if side.dx else Rect(start, near, length, depth)


def _shadows(stamp: Surface, look: _Look) -> None:
    north, west, corner = look.cliff(*NORTH), look.cliff(*WEST), look.cliff(-1, -1)
    shadow, color = (
        blank(stamp.size),
        (*(channel * _SHADOW_ALPHA // 255 for channel in _SHADE), _SHADOW_ALPHA),
    )
    if north:
        foot, depth = _FACE[north], min(_SHADOW[north] // 2, _SIDE - _FACE[north])
        pygame.draw.polygon(shadow, color, _slanted(foot + depth, foot, 0 if corner else depth, False))
    if west:
        reach = _FLANK[west] + _SHADOW[west]
        pygame.draw.polygon(shadow, color, _slanted(reach, 0, 0 if corner or north else reach, True))
    if corner:
        shadow.fill(color, (0, 0, _FLANK[corner] + _SHADOW[corner], _FACE[corner] + _SHADOW[corner] // 2))
    stamp.blit(shadow, special_flags=OVER)


def _slanted(depth: int, straight: int, slant: int, upright: bool) -> list[tuple[int, int]]:
    """Return a shadow along the north side, or if *upright* the west, that begins at a slant."""
    points = [(0, 0), (_SIDE, 0), (_SIDE, depth - 1), (slant, depth - 1), (0, straight)]
    return [(y, x) for x, y in points] if upright else points


def _rims(light: Surface, paint: Surface, look: _Look) -> None:
    for side in STRAIGHT:
        if look.rise(*side) < 0 and side not in look.ramps_down:
            _lay(light, _strip(side, 0, 3), _SUN, 220)
            _lay(paint, _strip(side, 0, 1), _SUN, 120)


def _faces(stamp: Surface, look: _Look) -> None:
    dice = Random(look.variant)
    if height := look.cliff(*SOUTH):
        # This side faces away, so it shows only as an outline.
        _lay(stamp, _strip(SOUTH, 0, 2 + 2 * height), _SHADE, 70)
        _lay(stamp, _strip(SOUTH, 0, 1 + height), _INK, 220)
    for side in (EAST, WEST):
        if height := look.cliff(*side):
            _rock(stamp, side, _FLANK[height], height, _SIDE, dice)
        elif (height := look.cliff(side.dx, -1)) and not look.cliff(*NORTH):
            _rock(stamp, side, _FLANK[height], height, _FACE[height], dice)
    if height := look.cliff(*NORTH):
        _rock(stamp, NORTH, _FACE[height], height, _SIDE, dice)


def _rock(stamp: Surface, side: Direction, depth: int, height: int, length: int, dice: Random) -> None:
    """Draw a cliff with one course for each level, so that its height can be counted."""
    _lay(stamp, _strip(side, 0, depth, 0, length), _ROCK, 200)
    _lay(stamp, _strip(side, depth // 2, depth - depth // 2, 0, length), _SHADE, 50)
    course = depth // height
    for inset in range(0, course * height, course):
        _lay(stamp, _strip(side, inset, course // 3, 0, length), _SUN, 40)
        _lay(stamp, _strip(side, inset + course - 1, 1, 0, length), _INK, 130)
        for crack in range(dice.randrange(1, 5), length - 2, 7):
            short = dice.randrange(course // 2 + 1)
            _lay(stamp, _strip(side, inset + short, course - short, crack + dice.randrange(3), 1), _INK, 90)
    _lay(stamp, _strip(side, 0, 1, 0, length), _INK, 200)
    _lay(stamp, _strip(side, depth - 1, 1, 0, length), _INK, 200)


def _ramps(light: Surface, paint: Surface, look: _Look) -> None:
    """Treads that grow paler toward the top."""
    treads = 4
    for side in look.ramps[:1]:
        depth = _SIDE // treads
        for tread in range(treads):
            _lay(light, _strip(side, tread * depth, depth), _SUN, 35 * (treads - tread))
            _lay(paint, _strip(side, tread * depth + depth - 3, 1), _SUN, 110)
            _lay(paint, _strip(side, tread * depth + depth - 2, 2), _INK, 130)


def _ladders(stamp: Surface, look: _Look) -> None:
    for side in look.ladders:
        _ladder(stamp, side, _FACE[look.rise(*side)] + 5 if side == NORTH else 16)
    for side in look.ladders_down:
        _ladder(stamp, side, 6)


def _ladder(stamp: Surface, side: Direction, length: int) -> None:
    rails = [_strip(side, 0, length, start, 2) for start in (9, 21)]
    rungs = [_strip(side, inset, 2, 11, 10) for inset in range(1, length - 2, 5)]
    for bar in (*rungs, *rails):
        _lay(stamp, bar.inflate(2, 2), _INK)
    for bars, color in ((rails, _WOOD), (rungs, _LIT_WOOD)):
        for bar in bars:
            _lay(stamp, bar, color)
