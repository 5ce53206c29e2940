"""Vehicles and round things: built from blocks, seen from the game's angle and shaded onto ramps."""

import math

import numpy as np

from tools.art.palette import Ramp
from tools.art.pixels import Array, blur, from_arrays, noise, outline, pick
from tools.tiles.canvas import Canvas
from tools.tiles.materials import IRON, RUST, SNOW

Span = tuple[float, float]

TOWARD_SUN = np.array([-0.45, 0.36, 0.82])
TALLEST = 56
SPARE = 6
TIRE = (IRON[0], IRON[0], IRON[1], IRON[2], IRON[3])


class Model:
    """``along`` runs east from the middle, ``across`` toward the viewer, and ``up`` from the ground."""

    def __init__(self, canvas: Canvas, base: int = 20, turn: float = 0, flip: bool = False) -> None:
        """*base* is the row of the canvas that the middle of the model stands on."""
        self._canvas, self._base = canvas, base
        self._half_width, self._half_depth = canvas.width // 2 + SPARE, canvas.height // 2 + SPARE
        x, y, self.up = (
            np.mgrid[-self._half_width : self._half_width, -self._half_depth : self._half_depth, :TALLEST]
            + 0.5
        )
        self.along = (x * math.cos(turn) + y * math.sin(turn)) * (-1 if flip else 1)
        self.across = y * math.cos(turn) - x * math.sin(turn)
        self._paints: list[Ramp] = []
        self._blocks = np.zeros(x.shape, int)

    def box(self, along: Span, half_depth: float, up: Span) -> Array:
        lengthwise = (self.along > along[0]) & (self.along < along[1])
        return np.asarray(
            lengthwise & (abs(self.across) < half_depth) & (self.up > up[0]) & (self.up < up[1])
        )

    def column(self, radius: float | Array, up: Span, along: float = 0, across: float = 0) -> Array:
        within = np.hypot(self.along - along, (self.across - across) * 1.25) < radius
        return np.asarray(within & (self.up > up[0]) & (self.up < up[1]))

    def tube(self, along: Span, radius: float | Array, up: float, across: float = 0) -> Array:
        within = np.hypot(self.across - across, self.up - up) < radius
        return np.asarray(within & (self.along > along[0]) & (self.along < along[1]))

    def fill(self, where: Array, colors: Ramp) -> None:
        self._paints.append(colors)
        self._blocks[where] = len(self._paints)

    def coat(self, where: Array, colors: Ramp) -> None:
        self.fill(where & (self._blocks > 0), colors)

    def carve(self, where: Array) -> None:
        self._blocks[where] = 0

    def wheels(
        self, along: float, radius: float, track: float, hub: Ramp = IRON[1:], tire: Ramp = TIRE
    ) -> None:
        distance, side = np.hypot(self.along - along, self.up - radius), abs(self.across)
        self.coat((distance < radius + 1.6) & (side > track - 2.5), IRON[:1])
        self.fill((distance < radius) & (side > track - 4) & (side < track), tire)
        self.coat((distance < radius * 0.5) & (side > track - 2), hub)

    def draw(self, rusting: Ramp = (), rust: float = 0.25) -> None:
        """Paint the model on its canvas. The paint *rusting* is eaten by the share *rust*."""
        if self._canvas.wants_snow:
            self._let_snow_settle()
        paints, steps = self._project()
        rgb = np.zeros((*paints.shape, 3))
        width, height = paints.shape
        wear = noise(width, height, 7, 5, self._canvas.seed()) * 0.7
        wear += noise(width, height, 2, 2, self._canvas.seed()) * 0.3
        for number, colors in enumerate(self._paints, 1):
            shaded = pick(colors, steps)
            shaded += (wear[..., None] < 0.36) * (pick(colors, steps - 1) - shaded) * 0.3
            if colors == rusting:
                shaded = np.where(wear[..., None] > 0.95 - rust, pick(RUST, steps * 0.7 + 0.5), shaded)
            rgb[paints == number] = shaded[paints == number]
        top = self._base - self._half_depth
        self._canvas.put(outline(from_arrays(rgb, (paints > 0) * 255)), -SPARE - 1, top - TALLEST - 1)
        x, y, z = np.nonzero(self._blocks)
        self._canvas.cast(x - SPARE, y + top, np.minimum(z, 34) * 0.9)

    def _let_snow_settle(self) -> None:
        solid = self._blocks > 0
        east, south, up = np.gradient(blur(solid, 1, 1))
        width, depth, _ = solid.shape
        drifts = noise(width, depth, 9, 6, self._canvas.seed())[..., None]
        is_level = -up > np.hypot(east, south) * (0.3 + drifts * 2)
        under_sky = np.cumsum(solid[..., ::-1], axis=2)[..., ::-1] <= 2
        self.coat(is_level & under_sky & (drifts < 0.76), SNOW[1:])
        self._canvas.wants_snow = False

    def _project(self) -> tuple[Array, Array]:
        """Return the paint and the step of its ramp that each pixel shows."""
        slope = np.moveaxis(np.array(np.gradient(blur(self._blocks > 0, 1, 1))), 0, -1)
        light = -(slope @ TOWARD_SUN) / (np.linalg.norm(slope, axis=-1) + 1e-6)
        width, depth, _ = self._blocks.shape
        paints, lights, heights = np.zeros((3, width, depth + TALLEST))
        for z in range(TALLEST):
            rows, solid = np.s_[:, TALLEST - z : TALLEST - z + depth], self._blocks[:, :, z] > 0
            paints[rows][solid] = self._blocks[:, :, z][solid]
            lights[rows][solid] = light[:, :, z][solid]
            heights[rows][solid] = z
        overhung = (np.roll(heights, 1, 1) - heights > 3) | (np.roll(heights, 1, 0) - heights > 4)
        return paints, np.digitize(lights, [-0.3, 0.2, 0.62, 0.87]) - overhung


def darker(colors: Ramp) -> Ramp:
    return (colors[0], *colors[:-1])
