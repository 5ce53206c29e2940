"""Words that sit on the board."""

from pygame import Rect, Vector2

from game.ui.battle.camera import Camera
from game.ui.kit import Canvas, Color, Style, theme

_PILL_HEIGHT = 20
_ICON = 16


def logical(canvas: Canvas, camera: Camera, place: Vector2) -> Vector2:
    return camera.to_screen(place) / canvas.scale


def pill(canvas: Canvas, center: Vector2, text: str, color: Color, icon: str | None = None) -> None:
    extra = _ICON + 4 if icon else 0
    box = Rect(0, 0, canvas.measure(text, theme.KEY) + 14 + extra, _PILL_HEIGHT)
    box.center = round(center.x), round(center.y)
    canvas.rounded(box, theme.WELL, _PILL_HEIGHT // 2)
    if icon:
        canvas.icon(icon, Rect(box.x + 5, box.y, _ICON, _PILL_HEIGHT), zoom=1)
    canvas.text(text, Rect(box.x + extra, box.y, box.width - extra, box.height), theme.KEY, color, "center")


def outlined(canvas: Canvas, center: Vector2, text: str, style: Style, color: Color) -> None:
    box = Rect(0, 0, canvas.measure(text, style) + 4, style.line_height)
    box.center = round(center.x), round(center.y)
    for offset in ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, 2)):
        canvas.text(text, box.move(offset), style, theme.SHADOW, "center")
    canvas.text(text, box, style, color, "center")
