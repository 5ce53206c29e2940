"""The picture that ``map check`` writes: what the rules see, drawn over the map's art."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.maps import GameMap
from game.rules.battlefield import TOP_LEVEL, Battlefield, Obstacle, Tile
from game.text import tr
from game.ui.scenery.map_painter import SceneryPainter

_BOARD_PIXELS = 1536
_TILE_PIXELS = (2, 40)
_LEGEND_WIDTH = 230
_LEGEND_ROW = 36
_SWATCH = 26
_PAPER = (24, 26, 32)
_INK = (232, 232, 226)
_WOOD = (205, 150, 80)
_DIMMED = (140, 140, 140)
_BLUE, _ORANGE = (70, 150, 255), (255, 150, 40)

_Draw = Callable[[Surface, Rect], object]


class _Mark(NamedTuple):
    label: str
    draw: _Draw
    tiles: list[Tile]


def diagram(game_map: GameMap) -> Surface:
    field = game_map.field
    smallest, largest = _TILE_PIXELS
    tile_px = max(smallest, min(largest, _BOARD_PIXELS // max(field.width, field.height)))
    board = SceneryPainter(game_map.scenery, field).paint(
        Rect(0, 0, field.width, field.height), tile_px, unroofed=range(len(field.cells))
    )
    board.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    marks = _marks(field)
    for mark in marks:
        stamp = _stamp(mark, tile_px)
        board.fblits((stamp, (x * tile_px, y * tile_px)) for x, y in map(field.xy, mark.tiles))
    legend = _legend(marks)
    picture = Surface((board.width + legend.width, max(board.height, legend.height)), 0, 32)
    picture.fill(_PAPER)
    picture.blits([(board, (0, 0)), (legend, (board.width, 0))])
    return picture


def _marks(field: Battlefield) -> list[_Mark]:
    def where(test: Callable[[Obstacle], object]) -> list[Tile]:
        passes = [test(obstacle) for obstacle in field.obstacles]
        return [tile for tile, kind in enumerate(field.cells) if passes[kind]]

    return [
        _Mark(tr("High cover"), _fill((225, 60, 70)), where(lambda kind: kind.cover == "high")),
        _Mark(tr("Low cover"), _lower_half((250, 220, 70)), where(lambda kind: kind.cover == "low")),
        _Mark(
            tr("Impassable"),
            _fill((60, 200, 200)),
            where(lambda kind: kind.blocks_move and kind.cover == "none"),
        ),
        _Mark(tr("Door"), _fill((190, 110, 240)), where(lambda kind: kind.door)),
        _Mark(tr("Blocks sight"), _cross, where(lambda kind: kind.blocks_sight)),
        *_height_marks(field),
        _Mark(tr("Ground to hold"), _frame((120, 235, 120)), list(field.hold)),
        _Mark(tr("Blue's exit"), _frame(_BLUE), list(field.exits[0])),
        _Mark(tr("Orange's exit"), _frame(_ORANGE), list(field.exits[1])),
        _Mark(tr("Blue's spawn"), _disc(_BLUE), list(field.spawns[0])),
        _Mark(tr("Orange's spawn"), _disc(_ORANGE), list(field.spawns[1])),
    ]


def _height_marks(field: Battlefield) -> list[_Mark]:
    marks = [
        _Mark(
            tr("Elevation {level}", level=level),
            _pips(level),
            [t for t, at in enumerate(field.levels) if at == level],
        )
        for level in range(1, TOP_LEVEL + 1)
    ]
    marks += (
        _Mark(tr("Ramp"), _frame(_INK), list(field.ramps)),
        _Mark(tr("Ladder"), _frame(_WOOD), list(field.ladders)),
    )
    return [mark for mark in marks if mark.tiles]


def _pips(count: int) -> _Draw:
    def draw(stamp: Surface, cell: Rect) -> None:
        side = max(1, cell.width // 7)
        for pip in range(count):
            stamp.fill(_INK, (side + 2 * side * pip, side, side, side))

    return draw


def _fill(color: tuple[int, int, int]) -> _Draw:
    return lambda stamp, cell: stamp.fill((*color, 165), cell)


def _lower_half(color: tuple[int, int, int]) -> _Draw:
    return lambda stamp, cell: _fill(color)(stamp, cell.move(0, cell.height // 2))


def _frame(color: tuple[int, int, int]) -> _Draw:
    return lambda stamp, cell: pygame.draw.rect(stamp, color, cell, max(1, cell.width // 12))


def _disc(color: tuple[int, int, int]) -> _Draw:
    return lambda stamp, cell: pygame.draw.circle(stamp, color, cell.center, max(2, cell.width * 0.3))


def _cross(stamp: Surface, cell: Rect) -> None:
    inner = cell.scale_by(0.4)
    for start, end in ((inner.topleft, inner.bottomright), (inner.topright, inner.bottomleft)):
        pygame.draw.line(stamp, (*_INK, min(255, 12 * cell.width)), start, end, max(1, cell.width // 12))


def _stamp(mark: _Mark, side: int) -> Surface:
    stamp = Surface((side, side), pygame.SRCALPHA)
    mark.draw(stamp, stamp.get_rect())
    return stamp


def _legend(marks: list[_Mark]) -> Surface:
    pygame.font.init()
    font = pygame.Font(None, _SWATCH)
    longest = max(font.size(mark.label)[0] for mark in marks)
    legend = Surface(
        (max(_LEGEND_WIDTH, longest + 3 * _SWATCH), _LEGEND_ROW * (len(marks) + 1)), pygame.SRCALPHA
    )
    for row, mark in enumerate(marks):
        swatch = Rect(_LEGEND_ROW // 2, _LEGEND_ROW // 2 + row * _LEGEND_ROW, _SWATCH, _SWATCH)
        legend.blit(_stamp(mark, _SWATCH), swatch)
        label = font.render(mark.label, True, _INK)
        legend.blit(label, label.get_rect(midleft=(swatch.right + _SWATCH // 2, swatch.centery)))
    return legend
