"""Flames on the board, and what they may spread to."""

from functools import lru_cache

from pygame import Surface, Vector2

from game.protocol.view import View
from game.rules.battlefield import Battlefield
from game.rules.board import Mask, mask_of, tiles_of
from game.rules.fire import threatened
from game.rules.grid import Grid
from game.rules.terrain import Fire
from game.ui.art import Art
from game.ui.battle.board import areas
from game.ui.battle.board.sprites import Placed, draw_placed, packed, placed, stamp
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
    surface, board, at_risk = canvas.surface, view.grid.board, _threatened(view.grid, view.terrain.fires)
    if at_risk:
        areas.tint(surface, camera, board, at_risk, *_SINGED, striped=True)
        areas.outline(surface, camera, board, at_risk, theme.BLOOD)
    step = int(seconds * _FRAMES_A_SECOND)
    draw_placed(
        surface, camera.origin, _flames(canvas.app.art, view.field, view.terrain.fires, camera.zoom, step)
    )


@lru_cache(maxsize=1)
def _threatened(grid: Grid, fires: tuple[Fire, ...]) -> Mask:
    return threatened(grid, mask_of(fire.tile for fire in fires))


@lru_cache(maxsize=1)
def _flames(art: Art, field: Battlefield, fires: tuple[Fire, ...], zoom: float, step: int) -> list[Placed]:
    flames, embers, fumes = map(art.effect, ("flames", "embers", "fumes"))
    pictures = []
    for fire in fires:
        (x, y), place = field.xy(fire.tile), center_of(field, fire.tile)
        loops = [(flames if fire.turns > 1 else embers, place, bool((x + y) % 2))]
        loops += [(fumes, place + _PLUME, False)] * ((x + 2 * y) % 3 == 0)
        for frames, center, flipped in loops:
            frame = frames[(step + 3 * x + 5 * y) % len(frames)]
            picture, left, top = placed(zoom, frame, center, flipped=flipped)
            pictures.append((_packed_copy(picture), left, top))
    return pictures


@lru_cache(maxsize=64)
def _packed_copy(picture: Surface) -> Surface:
    return packed(picture.copy())


def draw_kindling(canvas: Canvas, camera: Camera, view: View, lit: Mask) -> None:
    """Mark the tiles that an order would set alight."""
    for tile in tiles_of(lit):
        stamp(canvas.surface, camera, canvas.app.art.icon("flame"), center_of(view.field, tile), alpha=170)
