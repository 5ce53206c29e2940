"""What passes over the board: smoke, tracers, sparks, grenades and floating words."""

from math import pi, sin

import pygame
from pygame import FRect, Vector2

from game.rules.unit import SIDES
from game.text import tr, tr_count
from game.ui.battle.board.flourishes import draw_flourish
from game.ui.battle.board.labels import logical, outlined, pill
from game.ui.battle.board.markings import middle_of
from game.ui.battle.board.night import figure_tint
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.playback.stage import Burst, Floater, Lob, Quake, Ripple, Stage, Tracer
from game.ui.battle.wording.tones import TONES
from game.ui.kit import Canvas, theme

_SMOKE_FRAMES_A_SECOND = 4
_SMOKE_ALPHA = 190
_FLOAT_HEIGHT = 20
_TRACER_TAIL = 0.45
_TRACER_GLOW, _TRACER_CORE = (255, 170, 70), (255, 248, 210)


def draw_smoke(canvas: Canvas, camera: Camera, stage: Stage, seconds: float) -> None:
    if not stage.view.terrain.smoke:
        return
    frames, in_view = canvas.app.art.effect("smoke"), camera.area.inflate(2, 2)
    for tile in sorted({tile for cloud in stage.view.terrain.smoke for tile in cloud.tiles}):
        if in_view.collidepoint(place := stage.center(tile)):
            frame = frames[int(seconds * _SMOKE_FRAMES_A_SECOND + 3 * tile) % len(frames)]
            stamp(
                canvas.surface, camera, frame, place, alpha=_SMOKE_ALPHA, tint=figure_tint(stage.view, tile)
            )


def draw_smoke_timers(canvas: Canvas, camera: Camera, stage: Stage) -> None:
    for cloud in stage.view.terrain.smoke:
        middle = middle_of(stage.view.field, tuple(cloud.tiles))
        rounds = tr_count("{count} round", "{count} rounds", -(-cloud.turns // len(SIDES)))
        pill(canvas, logical(canvas, camera, middle + Vector2(0, 0.6)), rounds, theme.TEXT, "smoke")


def draw_effects(canvas: Canvas, camera: Camera, stage: Stage) -> None:
    art = canvas.app.art
    for each in stage.effects:
        match each:
            case Burst():
                frames = art.effect(each.kind)
                stamp(
                    canvas.surface,
                    camera,
                    frames[int(each.progress * len(frames))],
                    each.place,
                    flipped=each.flipped,
                )
            case Tracer():
                _draw_tracer(canvas, camera, each)
            case Lob():
                frames = art.effect("grenade")
                place = each.start.lerp(each.end, each.progress) - Vector2(0, 1.6 * sin(pi * each.progress))
                stamp(canvas.surface, camera, frames[int(12 * each.progress) % len(frames)], place)
            case Ripple():
                radius = each.radius * camera.tile_px * (1 - (1 - each.progress) ** 2)
                weight = max(1, round(3 * camera.zoom * (1 - each.progress)))
                pygame.draw.circle(
                    canvas.surface, TONES[each.tone], camera.to_screen(each.place), radius, weight
                )
                stamp(
                    canvas.surface, camera, art.icon(each.icon), each.place - Vector2(0, 0.6 * each.progress)
                )
            case Quake(flash=True) if each.progress < 0.15 and canvas.app.settings.flashes:
                canvas.fill(canvas.rect, theme.GOLD, 70)
            case _:
                draw_flourish(canvas, camera, each)


def draw_floaters(canvas: Canvas, camera: Camera, stage: Stage) -> None:
    """The newest words are by their units, and push older ones up out of their way."""
    afloat = (each for each in stage.effects if isinstance(each, Floater) and each.age >= 0)
    taken: list[FRect] = []
    for each in sorted(afloat, key=lambda each: each.age):
        text = tr("{text} ×{count}", text=each.text, count=each.times) if each.times > 1 else each.text
        center = logical(canvas, camera, each.place - Vector2(0, 0.9)) - Vector2(0, 14 + 66 * each.progress)
        box = FRect(0, 0, canvas.measure(text, theme.NAME) + theme.GAP, _FLOAT_HEIGHT).move_to(center=center)
        for other in sorted(taken, key=lambda other: -other.top):
            if box.colliderect(other):
                box.bottom = other.top
        taken.append(box)
        outlined(canvas, Vector2(box.center), text, theme.NAME, TONES[each.tone])


def shake(stage: Stage) -> Vector2:
    """Return how far the picture is thrown, in art pixels."""
    offset = Vector2()
    for each in stage.effects:
        if isinstance(each, Quake):
            offset += Vector2(each.strength * (1 - each.progress), 0).rotate(each.age * 7000)
    return offset


def _draw_tracer(canvas: Canvas, camera: Camera, tracer: Tracer) -> None:
    reached = 2.5 * tracer.progress
    head, tail = (max(0.0, min(1.0, share)) for share in (reached, reached * _TRACER_TAIL))
    start, end = (camera.to_screen(tracer.start.lerp(tracer.end, share)) for share in (tail, head))
    weight = max(1, round(camera.zoom))
    pygame.draw.line(canvas.surface, _TRACER_GLOW, start, end, 2 * weight)
    pygame.draw.line(canvas.surface, _TRACER_CORE, start, end, weight)
