"""Where one piece is painted in flat color, to be lit by the low sun afterwards."""

from random import Random

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.mapgen.catalog import TILE_SIZE
from tools.art.palette import INK
from tools.art.pixels import Array, blank, from_arrays, outline

Light = tuple[float, float, float]

SUN: Light = (1.07, 0.9, 0.83)
INDOORS: Light = (0.86, 0.76, 0.78)
COLD: Light = (0.98, 0.94, 1.0)
SHADOW = (20, 10, 76)
SHADOW_ALPHA = 124
SHADOW_RIGHT = 0.95
SHADOW_DOWN = 0.4
BORDER = 80
"""Room around the piece's own cells for crowns and shadows."""


class Canvas:
    """Coordinates are in pixels from the top left of the piece's own cells."""

    def __init__(
        self, name: str, shape: str, variant: int = 0, frame: int = 0, is_open: bool = False
    ) -> None:
        self.columns, self.rows = map(int, shape.split("x")) if "x" in shape else (1, 1)
        self.width, self.height = self.columns * TILE_SIZE, self.rows * TILE_SIZE
        self.shape = shape
        self.flags = [flag == "1" and "x" not in shape for flag in shape.ljust(4)]
        self.north, self.east, self.south, self.west = self.flags
        self.variant, self.frame, self.is_open = variant, frame, is_open
        self.dice = Random(f"{name} {shape} {variant}")
        self.light = SUN
        self.wants_snow = False
        size = self.width + 2 * BORDER, self.height + 2 * BORDER
        self._art, self._bright, self._shade = blank(*size), blank(*size), blank(*size)

    def seed(self) -> int:
        return self.dice.getrandbits(32)

    def put(self, picture: Surface, x: float = 0, y: float = 0) -> None:
        self._art.blit(picture, (BORDER + x, BORDER + y))

    def shine(self, picture: Surface, x: float = 0, y: float = 0) -> None:
        """Add something that gives its own light."""
        self._bright.blit(picture, (BORDER + x, BORDER + y))

    def painted(self) -> Array:
        """Return which pixels have paint, counted from the corner of the border."""
        return np.asarray(pygame.surfarray.array_alpha(self._art) == 255)

    def stand(
        self, picture: Surface, middle: float, base: float, depth: int = 3, length: float = 0.85
    ) -> None:
        """Stand an upright *picture* on the row *base*; its shadow is itself, sheared."""
        left = int(middle - picture.width / 2)
        self.put(picture, left, int(base) - picture.height)
        x, y = np.nonzero(pygame.surfarray.array_alpha(picture))
        self.cast(left + x, np.full(x.shape, base - depth), (picture.height - y) * length, depth)

    def block(self, picture: Surface, middle: int, base: int, height: int) -> None:
        """Outline and stand a boxy *picture* whose lower *height* rows are its front."""
        lined = outline(picture)
        left, depth = middle - lined.width // 2, max(lined.height - height, 4)
        self.put(lined, left, base - lined.height)
        self.sweep(Rect(left, base - depth, lined.width, depth + 1), height)

    def cast(self, x: Array, y: Array, z: Array, depth: int = 2) -> None:
        """Shade the ground behind points at height *z*."""
        shade = pygame.surfarray.pixels_alpha(self._shade)
        columns = (BORDER + x + z * SHADOW_RIGHT).astype(int)
        rows = (BORDER + y + z * SHADOW_DOWN).astype(int)
        for row in range(depth):
            shade[columns, rows + row] = shade[columns + 1, rows + row] = 255

    def sweep(self, footprint: Rect, height: int, erase: bool = False) -> None:
        for z in range(height):
            moved = footprint.move(BORDER + int(z * SHADOW_RIGHT), BORDER + int(z * SHADOW_DOWN))
            self._shade.fill((*INK, 0 if erase else 255), moved)

    def arms(self, hub: Rect) -> list[Rect]:
        """Return *hub* and its reach to each neighbor that the piece joins."""
        reaches = (
            Rect(hub.x, 0, hub.width, hub.y),
            Rect(hub.right, hub.y, TILE_SIZE - hub.right, hub.height),
            Rect(hub.x, hub.bottom, hub.width, TILE_SIZE - hub.bottom),
            Rect(0, hub.y, hub.x, hub.height),
        )
        return [hub, *(reach for reach, joined in zip(reaches, self.flags, strict=True) if joined)]

    def sweep_joined(self, hub: Rect, height: int) -> None:
        """Cast a wall's shadow, less what its neighbors cast, since shadows that overlap show as stripes."""
        for arm in self.arms(hub):
            self.sweep(arm, height)
        if self.west:
            self.sweep(Rect(hub.x - TILE_SIZE, hub.y, TILE_SIZE - hub.x, hub.height), height, erase=True)
        if self.north:
            self.sweep(Rect(hub.x, hub.y - TILE_SIZE, hub.width, TILE_SIZE - hub.y), height, erase=True)

    def finish(self) -> Surface:
        shade = pygame.surfarray.array_alpha(self._shade) > 0
        picture = from_arrays(np.broadcast_to(SHADOW, (*shade.shape, 3)), shade * SHADOW_ALPHA)
        lit = pygame.surfarray.array3d(self._art) * np.array(self.light)
        picture.blit(from_arrays(lit, pygame.surfarray.array_alpha(self._art)))
        picture.blit(self._bright)
        return picture
