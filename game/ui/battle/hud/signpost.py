"""A sign at the screen's edge that points to where the battle is."""

from pygame import Rect, Vector2

from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.unit import other
from game.text import tr_count, tr_in
from game.ui.battle.board.labels import logical, pill, pill_box
from game.ui.battle.board.markings import middle_of
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.kit import Canvas, Color, theme
from game.ui.kit.painter import DIRECTIONS
from game.ui.shared.goal_ground import marked_grounds

_INSET = (150, 240)
"""Keeps the sign clear of the faces and the hint."""
_ARROW_REACH = Vector2(52, 20)
_ARROW_GAP = 10


def draw_signpost(canvas: Canvas, area: Rect, camera: Camera, view: View) -> None:
    label, tiles, color, icon = _destination(view)
    if not tiles or area.collidepoint(place := logical(canvas, camera, middle_of(view.field, tiles))):
        return
    room = area.inflate(-_INSET[0], -_INSET[1])
    sign = Vector2(Rect(place, (1, 1)).clamp(room).topleft)
    dx, dy = place - sign
    direction = ("left", "right")[dx > 0] if abs(dx) > abs(dy) else ("up", "down")[dy > 0]
    if view.mission and (
        squad := [unit for unit in view.friends if unit.active and not unit.profile.neutral]
    ):
        # The distance tells that the sign is not about what lies under it.
        middle = middle_of(view.field, tiles)
        away = round(min(middle.distance_to(center_of(view.field, unit.tile)) for unit in squad))
        label = tr_count("{place}: {count} tile away", "{place}: {count} tiles away", away, place=label)
    half = pill_box(canvas, sign, label, icon).width / 2
    reach = Vector2(max(_ARROW_REACH.x, half + _ARROW_GAP), _ARROW_REACH.y)
    overhang = reach.x - _ARROW_REACH.x
    sign.x = max(room.left + overhang, min(room.right - overhang, sign.x))
    tip = sign + reach.elementwise() * Vector2(DIRECTIONS[direction])
    with canvas.scenery(area):
        pill(canvas, sign, label, color, icon)
        canvas.arrow((tip.x, tip.y), direction, theme.SHADOW, 10)
        canvas.arrow((tip.x, tip.y), direction, color, 7)


def _destination(view: View) -> tuple[str, tuple[Tile, ...], Color, str]:
    for ground in marked_grounds(view):
        if not ground.optional:
            return ground.name, ground.tiles, ground.color, "warning" if ground.danger else "flag"
    if view.side is None or view.mission or view.enemies or view.contacts:
        return "", (), theme.GOLD, ""
    return tr_in("signpost", "Enemy"), view.field.spawns[other(view.side)], theme.GOLD, "flag"
