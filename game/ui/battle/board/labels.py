"""Words that sit on the board."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.battle.geometry.camera import Camera
from game.ui.kit import Canvas, Color, Style, theme, typeset

PILL_HEIGHT = 20
_ICON = 16


class Label(NamedTuple):
    places: list[Vector2]
    """Where its middle may be, the best first."""
    text: str
    color: Color
    icon: str | None = None


def logical(canvas: Canvas, camera: Camera, place: Vector2) -> Vector2:
    return camera.to_screen(place) / canvas.scale


def pill_box(canvas: Canvas, center: Vector2, text: str, icon: str | None = None) -> Rect:
    width = canvas.measure(text, theme.KEY) + 14 + (_ICON + 4) * bool(icon)
    return Rect(0, 0, width, PILL_HEIGHT).move_to(center=(round(center.x), round(center.y)))


def pill(canvas: Canvas, center: Vector2, text: str, color: Color, icon: str | None = None) -> None:
    box, extra = pill_box(canvas, center, text, icon), (_ICON + 4) * bool(icon)
    canvas.rounded(box, theme.WELL, PILL_HEIGHT // 2)
    if icon:
        canvas.icon(icon, Rect(box.x + 5, box.y, _ICON, PILL_HEIGHT), zoom=1)
    canvas.text(text, Rect(box.x + extra, box.y, box.width - extra, box.height), theme.KEY, color, "center")


def pills(canvas: Canvas, labels: Iterable[Label]) -> None:
    """Draw each at the first of its places that no earlier one covers, or else not at all."""
    taken: list[Rect] = []
    for places, text, color, icon in labels:
        for place in places:
            if (box := pill_box(canvas, place, text, icon)).collidelist(taken) < 0:
                taken.append(box)
                pill(canvas, place, text, color, icon)
                break


def outlined(canvas: Canvas, center: Vector2, text: str, style: Style, color: Color) -> None:
    picture = outlined_text(format(text), style._replace(color=color), canvas.scale)
    canvas.surface.blit(picture, picture.get_rect(center=center * canvas.scale))


@lru_cache(maxsize=64)
def outlined_text(text: str, style: Style, scale: float) -> Surface:
    ink, shadow = (
        typeset.render(typeset.resolve(text, each, scale)).image
        for each in (style, style._replace(color=theme.SHADOW))
    )
    edge = max(1, round(1.4 * scale))
    picture = Surface((ink.width + 2 * edge, ink.height + 2 * edge), pygame.SRCALPHA)
    picture.fblits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    picture.blit(ink, (edge, edge))
    return picture
