"""Broken stone: as a flat face, and as a solid lump."""

import numpy as np

from tools.art.palette import Ramp
from tools.art.pixels import Array, noise
from tools.tiles.canvas import Canvas
from tools.tiles.model import Model, darker


def shards(canvas: Canvas, size: tuple[int, int], width: float, height: float) -> Array:
    """Split a picture into pieces about *width* by *height*, and return the number of each pixel's piece."""
    dice = np.random.default_rng(canvas.seed())
    columns, rows = np.mgrid[-1 : size[0] / width + 1, -1 : size[1] / height + 1].reshape(2, -1)
    middles = columns + dice.random(rows.size) * 0.9 + rows % 2 / 2, rows + dice.random(rows.size) * 0.8
    x, y = np.mgrid[: size[0], : size[1]][..., None]
    distance = abs(x / width - middles[0]) ** 3 + abs(y / height - middles[1]) ** 3
    return np.asarray(dice.permutation(rows.size)[distance.argmin(-1)])


def facets(canvas: Canvas, size: tuple[int, int], width: float, height: float) -> Array:
    """Return ramp steps for a face of shards, each lit along its top and cracked along its foot."""
    pieces = shards(canvas, size, width, height)
    steps = 2.2 + pieces % 4 * 0.4 + (noise(*size, 3, 4, canvas.seed()) - 0.5) * 0.7
    steps += (pieces != np.roll(pieces, 1, 1)) | (pieces != np.roll(pieces, 1, 0))
    steps[(pieces != np.roll(pieces, -1, 1)) | (pieces != np.roll(pieces, -1, 0))] = 1.2
    return np.asarray(steps)


def lump(model: Model, canvas: Canvas, radius: float, height: float, at: tuple[float, float]) -> Array:
    """Return a rock cut from random planes, standing *at* a point along and across the model."""
    x, y, z = (model.along - at[0]) / radius, (model.across - at[1]) / radius * 1.2, model.up / height
    roll, start = canvas.dice.uniform, canvas.dice.uniform(0, 6)
    rock = z + x * roll(-0.25, 0.25) + y * roll(0, 0.2) < 0.9
    walls = [(start + side * 1.05 + roll(-0.2, 0.2), roll(0.1, 0.32), roll(0.85, 1)) for side in range(6)]
    chips = [(start + side * 2.1 + roll(-0.5, 0.5), roll(0.7, 0.95), roll(0.88, 1)) for side in range(3)]
    for turn, lean, reach in walls + chips:
        rock &= (x * np.cos(turn) + y * np.sin(turn)) * np.cos(lean) + z * np.sin(lean) < reach
    return np.asarray(rock)


def crag(colors: Ramp, canvas: Canvas) -> None:
    model, roll = Model(canvas, canvas.height // 2 + 4), canvas.dice.uniform
    side = 1 if canvas.variant % 2 else -1
    if canvas.columns == 1:
        rocks = [
            (14, roll(33, 38), (side * -3, -3)),
            (11, roll(20, 25), (side * 8, 0)),
            (9, 11, (side * -7, 8)),
        ]
    else:
        rocks = [
            (24, roll(42, 50), (side * 6, -7)),
            (17, roll(26, 33), (side * -14, 8)),
            (14, 19, (side * 16, 15)),
        ]
        rocks += [(15, 34, (side * -17, -12)), (9, 10, (side * -2, 22))]
    for radius, height, at in rocks:
        rock = lump(model, canvas, radius, height, at)
        bed = (model.up + model.along * 0.3 + roll(0, 8)) % 8
        model.fill(rock, colors)
        model.coat(rock & (bed < 1), darker(colors))
    model.draw()


def boulder(colors: Ramp, canvas: Canvas) -> None:
    model = Model(canvas, 21, canvas.dice.uniform(-0.5, 0.5))
    model.fill(lump(model, canvas, 14, 13, (-2, -1)) | lump(model, canvas, 6, 7, (10, 6)), colors)
    model.draw()
