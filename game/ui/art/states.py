"""The color and pattern that tell a part's state on diagrams and legends."""

import pygame

from game.ui.art.folders import ArtFolders
from game.ui.art.paint import blank, clipped, tiled

WELL = (12, 13, 22)
# Below this many pixels a smooth pattern blurs, so its pixel version is used.
SMALLEST_SMOOTH_PERIOD = 6


def state_color(folders: ArtFolders, state: str) -> pygame.Color:
    colors = folders.style.states
    return pygame.Color(f"#{colors.get(state, colors['hurt'])}")


def add_pattern(folders: ArtFolders, picture: pygame.Surface, name: str, period: int) -> None:
    """Print a repeating pattern on the painted pixels of *picture*. A sound part has none."""
    small = period < SMALLEST_SMOOTH_PERIOD
    if tile := folders.picture(f"patterns/{name}.small" if small else f"patterns/{name}"):
        tile = tile if small else pygame.transform.smoothscale(tile, (period, period))
        picture.blit(clipped(tiled(tile, picture.size), picture), (0, 0))


def dashed(shape: pygame.Surface, color: pygame.Color, dash: int, thickness: int) -> pygame.Surface:
    """Return a dashed line around where *shape* would be."""
    ghost = blank(shape.size)
    for island in pygame.mask.from_surface(shape).connected_components():
        for step, point in enumerate(island.outline()):
            if step % (2 * dash) < dash + (dash > 1):
                pen = pygame.Rect(0, 0, thickness, thickness).move_to(center=point)
                pygame.draw.rect(ghost, color, pen, border_radius=thickness // 2)
    return ghost


def swatch(folders: ArtFolders, state: str, size: int) -> pygame.Surface:
    square = blank((size, size))
    square.fill(state_color(folders, state))
    if state != "severed":
        add_pattern(folders, square, state, size // 3)
        return square
    border = dashed(square, state_color(folders, state), max(2, size // 6), 1 + 2 * (size // 20))
    square.fill(WELL)
    square.blit(border, (0, 0))
    return square
