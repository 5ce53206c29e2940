"""Named areas on the picture of a map."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from pygame import FRect, Rect

from game.rules.battlefield import Battlefield, Tile
from game.ui.kit import Canvas, Color, theme

TAG_HEIGHT = 20
_SCATTERED = 8


class Zone(NamedTuple):
    label: str
    tiles: tuple[Tile, ...]
    color: Color


def board_in(rect: Rect, field: Battlefield) -> Rect:
    return Rect(FRect(0, 0, field.width, field.height).fit(rect))


def draw_zones(canvas: Canvas, rect: Rect, field: Battlefield, named: Iterable[Zone]) -> None:
    """Mark a map that has been fitted into *rect*."""
    board = board_in(rect, field)
    zones = [zone for zone in named if zone.tiles]
    bounds = [_draw_zone(canvas, board, field, zone) for zone in zones]
    tags: list[Rect] = []
    for zone, area in zip(zones, bounds, strict=True):
        tag = _tag_place(canvas.measure(zone.label, theme.KEY) + 14, area, rect, tags)
        canvas.chamfer(tag, theme.WELL, zone.color, 4)
        canvas.text(zone.label, tag, theme.KEY, zone.color, "center")
        tags.append(tag)


def _draw_zone(canvas: Canvas, board: Rect, field: Battlefield, zone: Zone) -> Rect:
    """Tint and outline a zone's tiles. Return the box around them, or the first if they are scattered."""

    def corner(x: int, y: int) -> tuple[int, int]:
        return board.x + x * board.width // field.width, board.y + y * board.height // field.height

    cells = dict.fromkeys(map(field.xy, zone.tiles))
    boxes = []
    for x, y in cells:
        (left, top), (right, bottom) = corner(x, y), corner(x + 1, y + 1)
        boxes.append(Rect(left, top, right - left, bottom - top))
        canvas.fill(boxes[-1], zone.color, 80)
        borders = {
            (x, y - 1): ((left, top), (right, top)),
            (x, y + 1): ((left, bottom), (right, bottom)),
            (x - 1, y): ((left, top), (left, bottom)),
            (x + 1, y): ((right, top), (right, bottom)),
        }
        for neighbor in borders.keys() - cells.keys():
            canvas.line(*borders[neighbor], zone.color, 2)
    around = boxes[0].unionall(boxes)
    scattered = prod(around.size) > _SCATTERED * sum(prod(box.size) for box in boxes)
    return boxes[0] if scattered else around


def _tag_place(width: int, area: Rect, bounds: Rect, taken: list[Rect]) -> Rect:
    """Return a place just above *area*, or the nearest above or below that no other tag has."""
    above = Rect(area.centerx - width // 2, area.y - TAG_HEIGHT - 3, width, TAG_HEIGHT)
    below = above.move_to(top=area.bottom + 3)
    places = [
        place.move(0, direction * steps * (TAG_HEIGHT + 2)).clamp(bounds)
        for steps in range(len(taken) + 2)
        for place, direction in ((above, -1), (below, 1))
    ]
    return min(places, key=lambda place: (place.collidelist(taken) >= 0, place.colliderect(area)))
