"""The small pictures that tell saves apart."""

import struct
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

from game.content.scenery import Scenery
from game.errors import InputError
from game.play.session import Session
from game.rules.battlefield import Battlefield
from game.rules.unit import Unit
from game.storage.saves import Progress
from game.ui.app import App
from game.ui.kit import Canvas, Scene, theme
from game.ui.png import png_of
from game.ui.scenery import SceneryPainter

SIZE = (192, 128)
_DOT_RADIUS = 4
_LARGEST_SIDE = 1024
_PNG_START = struct.Struct(">16sII")
_PNG_MARK = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def thumbnail(app: App, progress: Progress, scene: Scene | None = None) -> bytes:
    """Return a PNG of the battle's map, or between battles of *scene* or else the window."""
    with suppress(InputError, pygame.error):  # A save is worth more than its picture.
        return png_of(_battle(progress) if isinstance(progress, Session) else _window(app, scene))
    return b""


def _window(app: App, scene: Scene | None) -> Surface:
    window = app.display.snapshot()
    if scene:
        scene.draw(Canvas(app, window, []))
    return pygame.transform.smoothscale(window, window.get_rect().fit(Rect((0, 0), SIZE)).size)


def _battle(session: Session) -> Surface:
    field = session.recording.battle.field
    image = _map(session.scenery, field).copy()
    for unit in _public_units(session):
        x, y = field.xy(unit.tile)
        center = (x + 0.5) * image.width / field.width, (y + 0.5) * image.height / field.height
        pygame.draw.aacircle(image, theme.SHADOW, center, _DOT_RADIUS + 1)
        pygame.draw.aacircle(image, theme.SIDES[unit.side].main, center, _DOT_RADIUS)
    return image


@lru_cache(maxsize=1)
def _map(scenery: Scenery, field: Battlefield) -> Surface:
    return SceneryPainter(scenery, field).preview(SIZE)


def _public_units(session: Session) -> list[Unit]:
    """Return the standing units that every player at the screen can see."""
    recording = session.recording
    first, *others = [recording.view(side) for side in session.humans] or [recording.view(None)]
    return [unit for unit in first.units if unit.active and all(view.unit(unit.id) for view in others)]


@lru_cache(maxsize=32)
def picture_of(png: bytes) -> Surface | None:
    """Return a stored thumbnail, unless there is none or it is not a small PNG."""
    with suppress(struct.error, pygame.error):
        mark, width, height = _PNG_START.unpack_from(png)
        if mark == _PNG_MARK and max(width, height) <= _LARGEST_SIDE:
            return pygame.image.load(BytesIO(png), "png")
    return None
