"""Units as the menus show them: as dolls, as body diagrams, and in the colors of their states."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.ui.art import FEET, Look
from game.ui.art.figure import Figure
from game.ui.kit import Canvas, Color, Stack, centered, theme
from game.ui.looks import look_of

DOLL_HEIGHT = 38
DOLL_WIDTH = 30


def draw_doll(canvas: Canvas, rect: Rect, look: Look, pose: str = "idle", frame: int = 0) -> None:
    """Stand a unit in the middle of *rect*, as large as its height allows."""
    area, art = canvas.pixels(rect), canvas.app.art
    zoom = max(1, area.height // DOLL_HEIGHT)
    feet = Vector2(area.centerx, area.centery + (DOLL_HEIGHT // 2 - 4) * zoom)
    shadow = pygame.transform.scale_by(art.shadow(), zoom)
    canvas.surface.blit(shadow, shadow.get_rect(center=feet))
    canvas.surface.blit(
        pygame.transform.scale_by(art.doll(look, pose, frame), zoom), feet - Vector2(FEET) * zoom
    )


def draw_dolls(canvas: Canvas, rect: Rect, rules: Ruleset, units: Sequence[Unit]) -> None:
    """Stand as many units side by side as fit, and count the rest."""
    pitch = DOLL_WIDTH * max(1, rect.height // DOLL_HEIGHT)
    room, row = rect.width // pitch, Stack(rect, gap=0)
    if not units or not room:
        return
    if len(units) > room:
        canvas.text(f"+{len(units) - room + 1}", row.right(pitch), theme.LABEL, theme.DIM, "right")
        units = units[: room - 1]
    width = row.rest.width // max(1, len(units))
    for unit in units:
        draw_doll(canvas, row.left(width), look_of(rules, unit))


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
