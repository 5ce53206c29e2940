"""Flames on the board, and what they may spread to."""

from pygame import Vector2

from game.protocol.view import View
from game.rules.board import Mask, tiles_of
from game.rules.fire import threatened
from game.ui.battle.board import areas
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.kit import Canvas, theme

EMBER = theme.rgb(0xF9A03A)
_FRAMES_A_SECOND = 8
_SINGED = (theme.SHADOW, theme.BLOOD)
"""Laid one over the other, so that the stripes show on ripe wheat and on dark ground alike."""
_PLUME = Vector2(0.1, -1)


def draw_fires(canvas: Canvas, camera: Camera, view: View, seconds: float) -> None:
    """A fire in its last turn is low. One tile in three has a plume, which is enough for a whole field."""
    if not view.terrain.fires:
        return
    surface, art, board = canvas.surface, canvas.app.art, view.grid.board
    at_risk = threatened(view.grid, view.burning)
    for color in _SINGED:
        areas.tint(surface, camera, board, at_risk, color, striped=True)
    areas.outline(surface, camera, board, at_risk, theme.BLOOD)
    step, in_view = int(seconds * _FRAMES_A_SECOND), camera.area.inflate(2, 4).collidepoint
    flames, embers, fumes = map(art.effect, ("flames", "embers", "fumes"))
    for fire in view.terrain.fires:
        if in_view(place := center_of(view.field, fire.tile)):
            x, y = view.field.xy(fire.tile)
            frames, moment = flames if fire.turns > 1 else embers, step + 3 * x + 5 * y
            stamp(surface, camera, frames[moment % len(frames)], place, flipped=bool((x + y) % 2))
            if (x + 2 * y) % 3 == 0:
                stamp(surface, camera, fumes[moment % len(fumes)], place + _PLUME)


def draw_kindling(canvas: Canvas, camera: Camera, view: View, lit: Mask) -> None:
    """Mark the tiles that an order would set alight."""
    for tile in tiles_of(lit):
        stamp(canvas.surface, camera, canvas.app.art.icon("flame"), center_of(view.field, tile), alpha=170)
