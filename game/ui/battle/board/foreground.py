"""Tall things that stand in front of a unit. The map is drawn first, so they are lifted and put back."""

from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.battlefield import Battlefield, Tile
from game.ui.battle.board.sprites import Placed, placed
from game.ui.battle.geometry.camera import ART_TILE
from game.ui.scenery import Alteration, SceneryPainter

_AROUND = Rect(-1, -1, 3, 2)
"""The cells that a unit may be drawn on, around its own."""
_IN_FRONT = Rect(-3, 1, 7, 3)
"""The cells whose art may reach those."""
_SOLID = 250
"""Shadows are fainter than this, and hide nothing."""
_AT_FEET, _AT_HEAD = 245, 70
_THINNING = range(-6, 16)
"""The rows of art pixels, from a tile's top, over which a thing turns from see-through to solid."""


class Lifted(NamedTuple):
    picture: Surface
    place: Rect


class Foreground:
    def __init__(self, painter: SceneryPainter) -> None:
        self._painter = painter
        self._stencil = lru_cache(maxsize=256)(self._cut_stencil)
        self._terrain: object = None
        self._altered: frozenset[tuple[Tile, Alteration]] = frozenset()

    def hiding(self, zoom: float, view: View, place: Vector2) -> Placed | None:
        """Return the shape of what hides a unit at *place*."""
        if view.terrain is not self._terrain:
            self._terrain, self._altered = view.terrain, frozenset(alterations(view).items())
        x, y = int(place.x), int(place.y + 0.2)
        standing = _standing(view.field, x, y)
        if not standing or not (stencil := self._stencil(x, y, standing, self._altered)):
            return None
        return placed(zoom, stencil, Vector2(_AROUND.move(x, y).topleft), (0, 0))

    def _cut_stencil(
        self, x: int, y: int, standing: frozenset[Tile], altered: frozenset[tuple[Tile, Alteration]]
    ) -> Surface | None:
        things = self._painter.things_on(standing, _AROUND.move(x, y), ART_TILE, dict(altered))
        shape = pygame.mask.from_surface(things, _SOLID)
        if not shape.count():
            return None
        return shape.to_surface(Surface(things.size, pygame.SRCALPHA), _thinning(), unsetcolor=(0, 0, 0, 0))


def lift(surface: Surface, origin: Vector2, hiding: Placed | None) -> Lifted | None:
    """Copy a shape from the screen, with its fog and light, before any unit is drawn."""
    if hiding is None:
        return None
    shape, x, y = hiding
    whole = shape.get_rect(topleft=origin + Vector2(x, y))
    if not (shown := whole.clip(surface.get_clip())):
        return None
    picture = Surface(shown.size, pygame.SRCALPHA)
    picture.blit(surface, (0, 0), shown)
    picture.blit(shape, whole.move(-shown.x, -shown.y), special_flags=pygame.BLEND_RGBA_MULT)
    return Lifted(picture, shown)


def alterations(view: View) -> dict[Tile, Alteration]:
    changes: dict[Tile, Alteration] = dict.fromkeys(view.terrain.opened, "open")
    changes.update(dict.fromkeys(view.terrain.broken, "broken"))
    return changes


@lru_cache(maxsize=512)
def _standing(field: Battlefield, x: int, y: int) -> frozenset[Tile]:
    cells = _IN_FRONT.move(x, y).clip(0, 0, field.width, field.height)
    rows, columns = range(cells.top, cells.bottom), range(cells.left, cells.right)
    return frozenset(
        tile for row in rows for column in columns if field.cells[tile := field.tile(column, row)]
    )


@cache
def _thinning() -> Surface:
    """Return white that is solid at a unit's feet and thin at its head, so that no tree hides a soldier."""
    white = Surface(Vector2(_AROUND.size) * ART_TILE, pygame.SRCALPHA)
    for row in range(white.height):
        share = (row + _AROUND.top * ART_TILE - _THINNING.start) / len(_THINNING)
        alpha = round(pygame.math.lerp(_AT_HEAD, _AT_FEET, share))
        white.fill((255, 255, 255, alpha), (0, row, white.width, 1))
    return white
