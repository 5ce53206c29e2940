"""Draws what cues put on the stage."""

from functools import lru_cache

import pygame
from pygame import Color, Surface, Vector2

from game.ui.art import FEET
from game.ui.art.paint import INK, silhouette
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.playback.flourishes import (
    TUMBLES_A_SECOND,
    Afterimage,
    Beam,
    Flash,
    Flight,
    LimbFlight,
    Ring,
    Starburst,
    WeaponFlight,
)
from game.ui.battle.playback.stage import VisualEffect
from game.ui.kit import Canvas

_WEAPON_TURNS = 3
_ANGLE_STEP = 15
"""Pictures are turned and faded in steps, so that few copies of each are made."""
_FADE_STEPS = (140, 90, 45)
_FLASH_ALPHA = 170
_SPIKES = 12
_GLARE = (255, 250, 240)
_flat = lru_cache(maxsize=8)(silhouette)


def draw_flourish(canvas: Canvas, camera: Camera, effect: VisualEffect) -> None:
    if effect.age < 0:
        return
    surface, left = canvas.surface, 1 - effect.progress
    match effect:
        case Flight():
            sprite = _altered(*_picture(canvas, effect), effect.color)
            stamp(surface, camera, sprite, effect.place(effect.progress), flipped=effect.flipped)
        case Beam():
            ends = camera.to_screen(effect.start), camera.to_screen(effect.end)
            for color, weight in _inked(effect.color, 1.5 * camera.zoom * left):
                pygame.draw.line(surface, color, *ends, weight)
        case Ring():
            middle, radius = camera.to_screen(effect.place), effect.radius * camera.tile_px * (1 - left**2)
            for color, weight in _inked(effect.color, 3 * camera.zoom * left):
                pygame.draw.circle(surface, color, middle, radius + weight / 2, weight)
        case Starburst() if canvas.app.settings.flashes:
            _draw_starburst(surface, camera, effect)
        case Afterimage():
            doll = canvas.app.art.doll(effect.look, effect.pose, 0, effect.facing_left)
            alpha = _FADE_STEPS[int(effect.progress * len(_FADE_STEPS))]
            stamp(surface, camera, _flat(doll, f"#{effect.color}"), effect.feet, FEET, alpha=alpha)
        case Flash() if canvas.app.settings.flashes:
            red, green, blue, _ = Color(f"#{effect.color}")
            canvas.fill(canvas.rect, (red, green, blue), round(_FLASH_ALPHA * left**2))


def _draw_starburst(surface: Surface, camera: Camera, star: Starburst) -> None:
    middle = camera.to_screen(star.place)
    for number in range(_SPIKES):
        ray = Vector2(camera.tile_px, 0).rotate(11 + number * 360 / _SPIKES)
        tip = star.radius * (1, 0.6, 0.8)[number % 3] + star.progress / 2
        root = 0.4 + (tip - 0.4) * star.progress
        belly, aside = middle + ray * (root + (tip - root) / 4), ray.rotate(90) * 0.045 * (1 - star.progress)
        pygame.draw.polygon(
            surface, _GLARE, [middle + ray * root, belly + aside, middle + ray * tip, belly - aside]
        )


def _inked(color: str, weight: float) -> tuple[tuple[Color, int], ...]:
    """Return the strokes of a line with a dark edge, which shows on any ground."""
    core = max(1, round(weight))
    return (Color(INK), core + 2), (Color(f"#{color}"), core)


def _picture(canvas: Canvas, flight: Flight) -> tuple[Surface, int]:
    """Return the frame to show, and how far it is turned."""
    if isinstance(flight, WeaponFlight):
        return canvas.app.art.weapon(flight.kind), _stepped(360 * _WEAPON_TURNS * flight.progress)
    if isinstance(flight, LimbFlight):
        return canvas.app.art.limb(flight.look, flight.kind), _stepped(540 * flight.progress)
    frames = canvas.app.art.effect(flight.kind)
    if flight.start == flight.end:
        return frames[int(flight.progress * len(frames))], 0
    if len(frames) > 1:
        return frames[int(flight.age * TUMBLES_A_SECOND) % len(frames)], 0
    heading = flight.place(flight.progress + 0.01) - flight.place(flight.progress)
    return frames[0], _stepped(-heading.as_polar()[1])


def _stepped(angle: float) -> int:
    return round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360


@lru_cache(maxsize=128)
def _altered(sprite: Surface, angle: int, color: str) -> Surface:
    turned = pygame.transform.rotate(sprite, angle)
    if color:
        turned.fill(f"#{color}", special_flags=pygame.BLEND_RGB_MULT)
    return turned
