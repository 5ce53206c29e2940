"""Units as the menus show them: as dolls, as body diagrams, and in the colors of their states."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import ceil

import pygame
from pygame import Rect, Surface, Vector2

from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.ui.art import FEET, Art, Look
from game.ui.art.figure import Figure
from game.ui.art.formats import SOLDIER_HEIGHT
from game.ui.kit import Canvas, Color, Stack, centered, theme
from game.ui.looks import look_of

DOLL_HEIGHT = 38
DOLL_WIDTH = 30
_BROAD = 40
_SOLES = 4


def draw_doll(canvas: Canvas, rect: Rect, look: Look, pose: str = "idle", frame: int = 0) -> None:
    """Stand a unit in the middle of *rect*, as large as its height allows."""
    area, height = canvas.pixels(rect), _height(canvas.app.art, look)
    zoom = _zoom(area.height, height)
    _stand(
        canvas, Vector2(area.centerx, area.centery + (height // 2 - _SOLES) * zoom), look, zoom, pose, frame
    )


def draw_whole_doll(canvas: Canvas, rect: Rect, look: Look, pose: str) -> None:
    """Fit all of a unit in *rect*, with any banner or aerial, and whether it stands or lies."""
    area, ink = canvas.pixels(rect), canvas.app.art.doll(look, pose).get_bounding_rect()
    room = min(area.width / max(DOLL_WIDTH, ink.width), area.height / max(DOLL_HEIGHT, ink.height))
    zoom = int(room) or room
    _stand(canvas, area.center + (Vector2(FEET) - ink.center) * zoom, look, zoom, pose)


def draw_dolls(canvas: Canvas, rect: Rect, rules: Ruleset, units: Sequence[Unit]) -> None:
    """Stand as many units side by side as fit, and count the rest. A giant shrinks, and not its squad."""
    art, row, area = canvas.app.art, Stack(rect, gap=0), canvas.pixels(rect)
    looks = [look_of(rules, unit) for unit in units[: rect.width // DOLL_WIDTH]]
    usual = _zoom(area.height, DOLL_HEIGHT)
    zooms = [min(usual, max(area.height, DOLL_HEIGHT) / _height(art, look)) for look in looks]
    widths = [round(_width(art, look) * zoom / canvas.scale) for look, zoom in zip(looks, zooms, strict=True)]
    shown = bisect_right(list(accumulate(widths)), rect.width)
    if shown and shown < len(units):
        shown -= 1
        canvas.text(f"+{len(units) - shown}", row.right(widths[shown]), theme.LABEL, theme.DIM, "right")
    spare = (row.rest.width - sum(widths[:shown])) // max(1, shown)
    tallest = max((_height(art, look) * zoom for look, zoom in zip(looks, zooms, strict=True)), default=0)
    ground = area.centery + tallest // 2 - _SOLES * usual
    for look, width, zoom in zip(looks[:shown], widths, zooms, strict=False):
        _stand(canvas, Vector2(canvas.pixels(row.left(width + spare)).centerx, ground), look, zoom)


def _height(art: Art, look: Look) -> int:
    return DOLL_HEIGHT + max(0, art.build(look).height - SOLDIER_HEIGHT)


def _width(art: Art, look: Look) -> int:
    """Soldiers stand shoulder to shoulder, whatever they carry."""
    width = art.doll(look).get_bounding_rect().width
    return width if width > _BROAD else DOLL_WIDTH


def _zoom(room: int, height: int) -> float:
    """Whole numbers keep pixels even. Only what is taller than a soldier is ever shrunk."""
    return room // height or max(room, DOLL_HEIGHT) / height


def _stand(
    canvas: Canvas, feet: Vector2, look: Look, zoom: float, pose: str = "idle", frame: int = 0
) -> None:
    art = canvas.app.art
    shadow = _scaled(art.shadow(art.build(look).wide), zoom)
    canvas.surface.blit(shadow, shadow.get_rect(center=feet))
    canvas.surface.blit(_scaled(art.doll(look, pose, frame), zoom), feet - Vector2(FEET) * zoom)


def _scaled(sprite: Surface, zoom: float) -> Surface:
    whole = pygame.transform.scale_by(sprite, ceil(zoom))
    return pygame.transform.smoothscale_by(whole, zoom / ceil(zoom)) if zoom % 1 else whole


def fit_figure(canvas: Canvas, rect: Rect, look: Look, focus: str | None = None) -> tuple[Figure, Rect]:
    """Return the largest body diagram that fits in *rect*, and its place in pixels."""
    area, art = canvas.pixels(rect), canvas.app.art
    figure = art.figure(look, area.height)
    height = min(area.height, area.height * area.width // figure.surface.width)
    figure = art.figure(look, height, focus)
    return figure, figure.surface.get_rect(center=area.center)


def draw_figure(canvas: Canvas, rect: Rect, look: Look, focus: str | None = None) -> None:
    figure, place = fit_figure(canvas, rect, look, focus)
    canvas.surface.blit(figure.surface, place)


def draw_swatch(canvas: Canvas, rect: Rect, state: str, size: int) -> None:
    area = canvas.pixels(centered(rect, size, size))
    canvas.surface.blit(canvas.app.art.swatch(state, area.width), area)


def state_color(canvas: Canvas, state: str) -> Color:
    color = canvas.app.art.state_color(state)
    return color.r, color.g, color.b
