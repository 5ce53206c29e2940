"""Pixel grids, outlines, noise and PNG writing. Arrays are indexed [x, y], as in pygame."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from tools.art.palette import INK, Color, Ramp

Array = NDArray[Any]


def blank(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


def grid(text: str, colors: Mapping[str, Color]) -> pygame.Surface:
    """Paint rows of letters, split by white space. A dot is clear."""
    rows = text.split()
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                picture.set_at((x, y), colors[letter])
    return picture


def outline(picture: pygame.Surface, ink: Color = INK) -> pygame.Surface:
    """Return *picture* with a line around it, one pixel larger on every side."""
    lined = blank(picture.width + 2, picture.height + 2)
    shape = pygame.mask.from_surface(picture).to_surface(setcolor=ink, unsetcolor=(0, 0, 0, 0))
    for offset in ((0, 1), (2, 1), (1, 0), (1, 2)):
        lined.blit(shape, offset)
    lined.blit(picture, (1, 1))
    return lined


def turned(picture: pygame.Surface, angle: float, hinge: pygame.Vector2) -> pygame.Surface:
    """Turn pixel art about a point. Turning a smoothly enlarged copy keeps its lines whole."""
    if not angle:
        return picture
    large = pygame.transform.rotate(pygame.transform.scale2x(pygame.transform.scale2x(picture)), angle)
    middle = hinge + (pygame.Vector2(picture.size) / 2 - hinge).rotate(-angle)
    canvas = blank(4 * picture.width, 4 * picture.height)
    canvas.blit(large, large.get_rect(center=4 * middle))
    return pygame.transform.scale(canvas, picture.size)


def from_arrays(rgb: Array, alpha: Array) -> pygame.Surface:
    picture = blank(*alpha.shape)
    pygame.surfarray.pixels3d(picture)[:] = np.clip(rgb, 0, 255)
    pygame.surfarray.pixels_alpha(picture)[:] = np.clip(alpha, 0, 255)
    return picture


def noise(width: int, height: int, cell_width: float, cell_height: float, seed: int) -> Array:
    """Return smooth value noise from 0 to 1, with features about one cell large."""
    knots = np.random.default_rng(seed).random((int(width / cell_width) + 3, int(height / cell_height) + 3))
    column, across = _eased_steps(width, cell_width)
    row, down = _eased_steps(height, cell_height)
    columns = knots[column] * (1 - across[:, None]) + knots[column + 1] * across[:, None]
    return np.asarray(columns[:, row] * (1 - down) + columns[:, row + 1] * down)


def _eased_steps(length: int, cell: float) -> tuple[Array, Array]:
    whole, share = np.divmod(np.arange(length) / cell, 1)
    return whole.astype(int), share * share * (3 - 2 * share)


def blur(values: Array, radius: int, passes: int = 2) -> Array:
    """Box-blur along every axis."""
    values = values.astype(np.float32)
    window = 2 * radius + 1
    padding = [(radius + 1, radius)] + [(0, 0)] * (values.ndim - 1)
    for axis in list(range(values.ndim)) * passes:
        sums = np.pad(np.moveaxis(values, axis, 0), padding, "edge").cumsum(0)
        values = np.moveaxis((sums[window:] - sums[:-window]) / window, 0, axis)
    return values


def pick(colors: Ramp, steps: Array) -> Array:
    """Snap each of *steps* to that entry of a ramp."""
    return np.asarray(np.array(colors, float)[np.clip(steps, 0, len(colors) - 1).astype(int)])


def save(picture: pygame.Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")).save(path, optimize=True)
