"""The whole board in a corner. Blue is round and Orange is a diamond, as on the board."""

import pygame
from pygame import Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.unit import Unit
from game.ui.battle.board.fires import EMBER
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.kit import Canvas, Region, theme
from game.ui.scenery import SceneryPainter
from game.ui.shared.goal_ground import marked_grounds
from game.ui.shared.goals import sought_units

_FOG = bytes((28, 10, 10, 165))
"""Blue first, which is the order that blends fast."""
_CLEAR = bytes(4)


class Minimap:
    def __init__(self, painter: SceneryPainter) -> None:
        self._painter = painter
        self._picture: Surface | None = None

    def draw(self, canvas: Canvas, room: Rect, view: View, camera: Camera) -> None:
        rect = (
            Rect(0, 0, view.field.width, view.field.height)
            .fit(room.inflate(-4, -4))
            .move_to(bottom=room.bottom - 2)
        )
        rect.size = max(8, rect.width), max(8, rect.height)
        frame = rect.inflate(4, 4)
        canvas.cached(
            "minimap", frame, (view,), lambda inner: self._paint(inner, rect, view), opaque=True, patient=True
        )
        step = Vector2(rect.width / view.field.width, rect.height / view.field.height)
        area = camera.area
        seen = Rect(
            rect.topleft + step.elementwise() * Vector2(area.topleft), step.elementwise() * Vector2(area.size)
        )
        canvas.outline(seen.clip(rect), theme.TEXT)

        def go(point: tuple[int, int]) -> None:
            camera.look_at((Vector2(point) - rect.topleft).elementwise() / step)

        canvas.add(Region(frame, on_drag=go, solid=True))

    def _paint(self, canvas: Canvas, rect: Rect, view: View) -> None:
        canvas.fill(rect.inflate(4, 4), theme.EDGE)
        area, field = canvas.pixels(rect), view.field
        if self._picture is None or self._picture.size != area.size:
            self._picture = pygame.transform.smoothscale(self._painter.preview(area.size), area.size)
        canvas.surface.blit(self._picture, area)
        bits = f"{view.visible:0{len(field.cells)}b}"[::-1].encode()
        fog = pygame.image.frombytes(
            bits.replace(b"1", _CLEAR).replace(b"0", _FOG), (field.width, field.height), "BGRA"
        )
        canvas.surface.blit(pygame.transform.scale(fog, area.size), area)

        def point(tile: int) -> tuple[float, float]:
            x, y = center_of(field, tile)
            return rect.x + x * rect.width / field.width, rect.y + y * rect.height / field.height

        for fire in view.terrain.fires:
            canvas.circle(point(fire.tile), 2, EMBER)
        for ground in marked_grounds(view):
            for tile in ground.tiles:
                canvas.circle(point(tile), 1.5, ground.color)
        for unit in sought_units(view):
            canvas.circle(point(unit.tile), 7, theme.GOLD, 1.5)
        for contact in view.contacts:
            _paint_unit(canvas, point(contact.unit.tile), contact.unit, in_sight=False)
        for unit in view.units:
            _paint_unit(canvas, point(unit.tile), unit, in_sight=True)


def _paint_unit(canvas: Canvas, point: tuple[float, float], unit: Unit, *, in_sight: bool) -> None:
    if not unit.active:
        return
    color = theme.DIM if unit.profile.neutral else theme.SIDES[unit.side].light
    if unit.side:
        canvas.diamond(point, theme.SHADOW, radius=5)
        canvas.diamond(point, color, filled=in_sight, radius=3.5)
    else:
        canvas.circle(point, 4, theme.SHADOW)
        canvas.circle(point, 3, color, 0 if in_sight else 1)
