"""A sign at the screen's edge that points to where the battle is."""

from pygame import Rect, Vector2

from game.protocol.objectives import objective_of
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.unit import other
from game.text import tr, tr_in
from game.ui.battle.board.labels import logical, pill
from game.ui.battle.board.markings import middle_of, objective_tiles
from game.ui.battle.geometry.camera import Camera
from game.ui.kit import Canvas, theme
from game.ui.kit.painter import DIRECTIONS

_INSET = (150, 240)
"""Keeps the sign clear of the faces and the hint."""
_ARROW_REACH = Vector2(52, 20)


def draw_signpost(canvas: Canvas, area: Rect, camera: Camera, view: View) -> None:
    label, tiles = _destination(view)
    if not tiles or area.collidepoint(place := logical(canvas, camera, middle_of(view.field, tiles))):
        return
    room = area.inflate(-_INSET[0], -_INSET[1])
    sign = Vector2(Rect(place, (1, 1)).clamp(room).topleft)
    dx, dy = place - sign
    direction = ("left", "right")[dx > 0] if abs(dx) > abs(dy) else ("up", "down")[dy > 0]
    tip = sign + _ARROW_REACH.elementwise() * Vector2(DIRECTIONS[direction])
    with canvas.scenery(area):
        pill(canvas, sign, label, theme.GOLD, "flag")
        canvas.arrow((tip.x, tip.y), direction, theme.SHADOW, 10)
        canvas.arrow((tip.x, tip.y), direction, theme.GOLD, 7)


def _destination(view: View) -> tuple[str, tuple[Tile, ...]]:
    if tiles := objective_tiles(view):
        return tr(objective_of(view).ground_name), tiles
    if view.side is None or view.mission or view.enemies or view.contacts:
        return "", ()
    return tr_in("signpost", "Enemy"), view.field.spawns[other(view.side)]
