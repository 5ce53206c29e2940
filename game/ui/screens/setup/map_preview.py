"""A map as the set-up shows it: its row in the list, and its picture with spawns and objective."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Rect

from game.protocol.objectives import OBJECTIVES
from game.protocol.terms import Terms
from game.rules.battlefield import Battlefield, Tile
from game.rules.unit import SIDES
from game.text import noun, tr, tr_count
from game.ui.kit import Canvas, Color, Stack, Text, TextSpan, Tip, centered, inset, rows, theme
from game.ui.phrases import side_name
from game.ui.screens.setup.map_list import LoadedMap, MapChoice

THUMBNAIL_WIDTH = 64
TAG_HEIGHT = 20


class Zone(NamedTuple):
    label: str
    tiles: tuple[Tile, ...]
    color: Color


def draw_row(canvas: Canvas, rect: Rect, entry: MapChoice) -> None:
    content = Stack(inset(rect, 6, 5), gap=10)
    thumbnail = content.left(THUMBNAIL_WIDTH)
    canvas.fill(thumbnail, theme.WELL)
    if picture := entry.thumbnail:
        canvas.picture(picture, thumbnail)
    else:
        icon = "warning" if entry.error else "flag" if entry.path else "die"
        canvas.icon(icon, centered(thumbnail, 32, 32), alpha=110 if icon == "flag" else 255)
    name, detail = rows(centered(content.rest, content.rest.width, 40), 22, 18, gap=0)
    canvas.text(entry.title, name, theme.LABEL, player=True)
    if entry.error:
        canvas.text(tr("Cannot be played"), detail, theme.SMALL, theme.BAD)
    elif entry.path is None:
        canvas.text(tr("Built from the seed"), detail, theme.SMALL)
    elif entry.loaded:
        canvas.text(_dimensions(entry.loaded.map.field), detail, theme.SMALL)
    else:
        canvas.text(tr("Reading…"), detail, theme.SMALL, theme.FAINT)


def draw_preview(canvas: Canvas, rect: Rect, entry: MapChoice, terms: Terms) -> None:
    canvas.panel(rect, theme.WELL)
    inside = Stack(inset(rect, 8), gap=4)
    if entry.error:
        _draw_error(canvas, inset(rect, 32), entry)
    elif entry.loaded is None:
        canvas.text(tr("Reading the map…"), inside.bottom(40), theme.PROSE, theme.DIM, "center")
        if entry.thumbnail:
            canvas.picture(entry.thumbnail, inside.rest)
    else:
        caption = Stack(inset(inside.bottom(40), 4, 0))
        if warnings := entry.loaded.map.warnings:
            mark = caption.right(28)
            canvas.icon("warning", centered(mark, 24, 24))
            canvas.tooltip(mark, Tip(tr("About this map"), TextSpan("\n".join(warnings[:4]), player=True)))
        words: Text = [
            TextSpan(f"{entry.title}  ", theme.TEXT, bold=True, size=14),
            tr(entry.loaded.map.description),
        ]
        canvas.paragraph(words, inset(caption.rest, 0, 2), theme.SMALL, player=True)
        _draw_map(canvas, inside.rest, entry.loaded, terms)


def _dimensions(field: Battlefield) -> str:
    return tr_count("{width} × {count} tile", "{width} × {count} tiles", field.height, width=field.width)


def _draw_error(canvas: Canvas, rect: Rect, entry: MapChoice) -> None:
    lines = Stack(rect, gap=10)
    canvas.icon("warning", lines.top(48))
    canvas.text(tr("This map cannot be played"), lines.top(28), theme.HEADLINE, theme.BAD, "center")
    cure = tr("Mend the file, then reload it here.")
    advice = Stack(
        centered(lines.bottom(24), canvas.key_width("reload_map") + canvas.measure(cure) + theme.GAP, 24)
    )
    canvas.key_cap("reload_map", advice.left(canvas.key_width("reload_map")))
    canvas.text(cure, advice.rest, theme.BODY, theme.DIM)
    canvas.paragraph(str(entry.error), lines.rest, theme.BODY, align="center", player=True)


def _draw_map(canvas: Canvas, rect: Rect, loaded: LoadedMap, terms: Terms) -> None:
    field = loaded.map.field
    board = Rect(FRect(0, 0, field.width, field.height).fit(rect))
    canvas.surface.blit(loaded.picture(canvas.pixels(board).size), canvas.pixels(board))
    zones = [zone for zone in _zones(field, terms) if zone.tiles]
    bounds = [_draw_zone(canvas, board, field, zone) for zone in zones]
    tags: list[Rect] = []
    for zone, area in zip(zones, bounds, strict=True):
        tag = _tag_place(canvas.measure(zone.label, theme.KEY) + 14, area, rect, tags)
        canvas.chamfer(tag, theme.WELL, zone.color, 4)
        canvas.text(zone.label, tag, theme.KEY, zone.color, "center")
        tags.append(tag)


def _zones(field: Battlefield, terms: Terms) -> Iterable[Zone]:
    for side in SIDES:
        yield Zone(tr("{side} starts", side=side_name(side)), field.spawns[side], theme.SIDES[side].light)
    objective = OBJECTIVES[terms.objective]
    name, tiles = noun(objective.ground_name), objective.ground(field, terms)
    if objective.has_escort:
        yield Zone(
            tr("{side}'s {ground:lower}", side=side_name(terms.escort), ground=name), tiles, theme.GOOD
        )
    else:
        yield Zone(name, tiles, theme.GOLD)


def _draw_zone(canvas: Canvas, board: Rect, field: Battlefield, zone: Zone) -> Rect:
    """Tint and outline a zone's tiles, and return the box around them."""

    def corner(x: int, y: int) -> tuple[int, int]:
        return board.x + x * board.width // field.width, board.y + y * board.height // field.height

    cells = {field.xy(tile) for tile in zone.tiles}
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
        for neighbor in borders.keys() - cells:
            canvas.line(*borders[neighbor], zone.color, 2)
    return boxes[0].unionall(boxes)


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
