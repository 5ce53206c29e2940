"""A map as the set-up shows it: its row in the list, and its picture with spawns and objective."""

from collections.abc import Iterable

from pygame import Rect

from game.protocol.objectives import OBJECTIVES
from game.protocol.sides import color_name
from game.protocol.terms import Terms
from game.rules.battlefield import Battlefield
from game.rules.unit import SIDES
from game.text import noun, tr, tr_count
from game.ui.kit import Canvas, Stack, Text, TextSpan, Tip, centered, inset, rows, theme
from game.ui.screens.setup.map_list import LoadedMap, MapChoice
from game.ui.shared.map_zones import Zone, board_in, draw_zones

THUMBNAIL_WIDTH = 64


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
    board = board_in(rect, field)
    canvas.surface.blit(loaded.picture(canvas.pixels(board).size), canvas.pixels(board))
    draw_zones(canvas, rect, field, _zones(field, terms))


def _zones(field: Battlefield, terms: Terms) -> Iterable[Zone]:
    for side in SIDES:
        yield Zone(tr("{side} starts", side=color_name(side)), field.spawns[side], theme.SIDES[side].light)
    objective = OBJECTIVES[terms.objective]
    name, tiles = noun(objective.ground_name), objective.ground(field, terms)
    if objective.has_escort:
        yield Zone(
            tr("{side}'s {ground:lower}", side=color_name(terms.escort), ground=name), tiles, theme.GOOD
        )
    else:
        yield Zone(name, tiles, theme.GOLD)
