"""Units and weapons as several menus show them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.rules.ruleset import MAX_SIGHT, RangeBand, Weapon
from game.rules.unit import Unit
from game.ui.art import FEET, Look
from game.ui.art.figure import Figure
from game.ui.kit import Canvas, Color, Span, Stack, Text, Tip, centered, rows, theme
from game.ui.looks import look_of
from game.ui.phrases import counted, damage_text, signed

DOLL_HEIGHT = 38
DOLL_WIDTH = 30
RANGES_HEIGHT = 34
STRIPE = theme.mix(theme.PANEL, theme.RAISED, 0.6)
"""The ground of a row or tile that is not a button."""


class Fact(NamedTuple):
    name: str
    value: str
    meaning: str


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


def draw_dolls(canvas: Canvas, rect: Rect, units: Sequence[Unit]) -> None:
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
        draw_doll(canvas, row.left(width), look_of(unit))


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


def weapon_facts(weapon: Weapon) -> list[Fact]:
    burst = Fact("Strikes" if weapon.melee else "Burst", str(weapon.rounds), "Rolls in one attack.")
    if weapon.pellets > 1:
        burst = Fact("Pellets", str(weapon.rounds * weapon.pellets), "Each is rolled on its own.")
    optional = (
        (weapon.magazine, Fact("Ammo", str(weapon.magazine), "Rounds before it must be reloaded.")),
        (weapon.power, Fact("Aim", signed(weapon.power), "Added to every roll's modifier.")),
        (weapon.recoil, Fact("Recoil", signed(weapon.recoil), "Aim for each round after the first.")),
        (weapon.called, Fact("Called", signed(weapon.called), "Changes the penalty for naming a part.")),
        (weapon.moved, Fact("Moved", signed(weapon.moved), "Extra aim lost after a move.")),
        (weapon.piercing, Fact("Pierce", str(weapon.piercing), "Points of armor that it ignores.")),
        (
            weapon.suppression,
            Fact("Suppress", signed(-weapon.suppression), "Aim for a unit that it suppresses."),
        ),
        (weapon.weight, Fact("Weight", str(weapon.weight), "Adds to the load, which costs Movement.")),
    )
    return [
        Fact("Damage", damage_text(weapon), "For each wound. A major wound rolls twice the dice."),
        burst,
        Fact("Hands", str(weapon.hands), "It is dropped when too few hands can hold it."),
        *(fact for applies, fact in optional if applies),
    ]


def draw_facts(canvas: Canvas, rect: Rect, facts: Sequence[Fact]) -> None:
    """Flow the facts over the lines of *rect*, each with its tooltip."""
    line = theme.SMALL.line_height
    x, y = rect.topleft
    for fact in facts:
        words: Text = [f"{fact.name} ", Span(fact.value, theme.TEXT, bold=True)]
        place = Rect(x, y, canvas.measure(words, theme.SMALL), line)
        if place.right > rect.right:
            place.topleft = (rect.x, y + line)
        if place.bottom > rect.bottom:
            return
        canvas.text(words, place, theme.SMALL)
        canvas.tooltip(place, Tip(fact.name, fact.meaning))
        x, y = place.right + 10, place.y


def draw_ranges(canvas: Canvas, rect: Rect, weapon: Weapon) -> None:
    """Draw the range bands on a ruler as long as the farthest sight, each with its aim."""
    bar = Rect(rect.x, rect.y, rect.width - 8, 18)
    canvas.fill(bar, theme.WELL)
    nearest = 0
    for band in weapon.ranges:
        left, right = (bar.x + bar.width * tiles // MAX_SIGHT for tiles in (nearest, band.to))
        if right > left:
            _draw_band(canvas, Rect(left, bar.y, right - left - 1, bar.height), band, nearest)
        nearest = max(nearest, band.to)


def _draw_band(canvas: Canvas, rect: Rect, band: RangeBand, nearest: int) -> None:
    color = theme.GOOD if band.aim > 0 else theme.BAD if band.aim < 0 else theme.BLUE.light
    canvas.fill(rect, theme.mix(theme.WELL, color, 0.3))
    canvas.fill(Rect(rect.x, rect.bottom - 2, rect.width, 2), color)
    if canvas.measure(signed(band.aim), theme.KEY) <= rect.width + 2:
        canvas.text(signed(band.aim), rect.inflate(2, 0).move(0, -1), theme.KEY, theme.TEXT, "center")
        canvas.text(
            str(band.to),
            Rect(rect.right - 10, rect.bottom, 20, 16),
            theme.Style(12, color=theme.DIM),
            align="center",
        )
    reach = counted(band.to, "tile") if band.to == nearest + 1 else f"{nearest + 1} to {band.to} tiles"
    canvas.tooltip(rect, Tip(band.name, f"{signed(band.aim)} aim at {reach}."))


def draw_weapon(canvas: Canvas, rect: Rect, kind: str, weapon: Weapon) -> None:
    """Draw a weapon's picture, price, numbers and range bands. It needs about 290 by 108."""
    lines = Stack(rect, gap=2)
    title = Stack(lines.top(30), gap=10)
    canvas.sprite(canvas.app.art.weapon(kind), title.left(76), zoom=2)
    price = title.right(30)
    canvas.text(str(weapon.cost), price, theme.LABEL, theme.GOLD, "right", player=True)
    canvas.tooltip(price, "Its cost in points.")
    name = canvas.text(weapon.name, title.rest, theme.NAME, player=True)
    canvas.tooltip(name, Tip(weapon.name, weapon.description + " Can sever a limb." * weapon.severs))
    draw_ranges(canvas, lines.bottom(RANGES_HEIGHT), weapon)
    draw_facts(canvas, lines.rest, weapon_facts(weapon))


def draw_swatch(canvas: Canvas, rect: Rect, state: str, size: int) -> None:
    area = canvas.pixels(centered(rect, size, size))
    canvas.surface.blit(canvas.app.art.swatch(state, area.width), area)


def state_color(canvas: Canvas, state: str) -> Color:
    color = canvas.app.art.state_color(state)
    return color.r, color.g, color.b


def draw_tile(canvas: Canvas, rect: Rect, value: str, name: str) -> None:
    """Draw a figure over its name."""
    canvas.chamfer(rect, STRIPE, theme.TRACK)
    upper, lower = rows(centered(rect, rect.width, 46), 28, None, gap=0)
    canvas.text(value, upper, theme.Style(20, bold=True), align="center")
    canvas.text(name, lower, theme.SMALL, align="center")
