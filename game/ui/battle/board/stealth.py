"""Paints where guards look and walk, burning flares, and what was heard."""

from itertools import pairwise
from math import sin

import pygame
from pygame import Vector2

from game.protocol.view import View
from game.rules.noise import VAGUENESS
from game.rules.unit import SIDES
from game.text import tr, tr_count
from game.ui.battle.board import areas
from game.ui.battle.board.labels import logical, pill
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.battle.orders.stealth import Lookout, lookouts
from game.ui.battle.wording.night import NOISES
from game.ui.kit import Canvas, theme

_WATCHED = theme.rgb(0xFF5A64)
_RING_DASHES = 24
_DOTS_A_STEP = 3


def draw_on_ground(canvas: Canvas, camera: Camera, view: View, seconds: float) -> None:
    surface, board, sees, will_see = canvas.surface, view.grid.board, 0, 0
    guards = lookouts(view)
    for each in guards:
        sees, will_see = sees | each.sees, will_see | each.will_see
    if guards:
        sees, will_see = sees & ~view.grid.walls, will_see & ~view.grid.walls
        areas.outline(surface, camera, board, will_see | sees, _WATCHED, dashed=True)
        areas.tint(surface, camera, board, sees, _WATCHED, striped=True)
        areas.outline(surface, camera, board, sees, _WATCHED)
    for each in guards:
        _draw_walk(canvas, camera, view, each)
    for light in view.terrain.darkness.lights if view.terrain.darkness else ():
        if light.source == "flare":
            stamp(surface, camera, canvas.app.art.icon("flare"), center_of(view.field, light.tile))
    for noise in view.noises:
        _draw_ring(
            canvas, camera, center_of(view.field, noise.near), VAGUENESS + 0.5 + 0.08 * sin(3 * seconds)
        )


def draw_labels(canvas: Canvas, camera: Camera, view: View) -> None:
    for noise in view.noises:
        place = logical(canvas, camera, center_of(view.field, noise.near))
        pill(canvas, place, tr(NOISES[noise.sound].label), theme.GOLD, "noise")
    for light in view.terrain.darkness.lights if view.terrain.darkness else ():
        if light.source == "flare":
            rounds = tr_count(
                "{count} round", "{count} rounds", -((view.clock.turn - light.until) // len(SIDES))
            )
            pill(
                canvas,
                logical(canvas, camera, center_of(view.field, light.tile) + Vector2(0, 0.6)),
                rounds,
                theme.TEXT,
            )


def _draw_walk(canvas: Canvas, camera: Camera, view: View, lookout: Lookout) -> None:
    places = [center_of(view.field, tile) for tile in (lookout.guard.tile, *(s.tile for s in lookout.walk))]
    for start, end in pairwise(places):
        for dot in range(1, _DOTS_A_STEP + 1):
            point = camera.to_screen(start.lerp(end, dot / _DOTS_A_STEP))
            size = camera.zoom * (3 if end is places[-1] and dot == _DOTS_A_STEP else 1.2)
            pygame.draw.aacircle(canvas.surface, theme.SHADOW, point, size + 1.5)
            pygame.draw.aacircle(canvas.surface, _WATCHED, point, size)


def _draw_ring(canvas: Canvas, camera: Camera, center: Vector2, radius: float) -> None:
    weight, arc = max(2, round(camera.zoom)), 360 / _RING_DASHES
    for dash in range(_RING_DASHES):
        ends = [camera.to_screen(center + Vector2(radius, 0).rotate(arc * (dash + end))) for end in (0, 0.5)]
        pygame.draw.line(canvas.surface, theme.SHADOW, ends[0], ends[1], weight + 2)
        pygame.draw.line(canvas.surface, theme.GOLD, ends[0], ends[1], weight)
