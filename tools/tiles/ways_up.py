"""Ramps, stairs and ladders. Each stands on the lower cell, and its shape's flag of 1 points uphill."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pygame

from game.content.mapgen.catalog import TILE_SIZE
from tools.art.palette import DIRT, INK, STONE, WOOD, Ramp, ramp
from tools.art.pixels import Array, blank, from_arrays, noise, outline, pick
from tools.tiles.canvas import COLD, SUN, Canvas, Light
from tools.tiles.design import WAYS_UP, Design
from tools.tiles.heights import FACE, SPARE, X, Y
from tools.tiles.materials import GRANITE, HAZARD, PURPLE_SLATE, SNOW
from tools.tiles.rock import facets

Surfacing = Callable[[Array, Array, Canvas], Array]
"""Gives colors from how many pixels up the slope and across it each pixel lies."""

NARROW = ("1000", "0100", "0010", "0001")
WIDE = tuple(shape[turn:] + shape[:turn] for shape in ("1000", "1200", "1002", "1202") for turn in range(4))
LANDING = 6
"""How far a slope runs onto the upper cell, to cover the lip."""


def slope(surfacing: Surfacing, curb: Ramp, side: Ramp, light: Light, canvas: Canvas) -> None:
    canvas.light = light
    way = canvas.shape.index("1")
    up, across = (31 - Y, X, Y, 31 - X)[way], Y if way % 2 else X
    first, last = (canvas.shape[index] != "2" for index in ((0, 2) if way % 2 else (3, 1)))
    run = (up >= 0) & (up < TILE_SIZE + LANDING)
    surface = run & (across >= 0) & (across < TILE_SIZE)
    rgb = surfacing(up, across, canvas)
    inward = np.minimum(across + 99 * (not first), 31 - across + 99 * (not last))
    # The curbs thicken toward the top, which tells which way is up.
    edge = surface & (inward < 2 + up / 12) & (up < TILE_SIZE + 2)
    rgb[edge] = pick(curb, np.select([inward == 0, inward == 1], [0, 5], 3 - (inward >= 1 + up / 12) * 2))[
        edge
    ]
    alpha = surface * np.clip(np.minimum(up + 1, TILE_SIZE + LANDING - up) * 90, 0, 255)
    if way % 2 and last:
        foot = TILE_SIZE + up * FACE / TILE_SIZE
        wedge = (up < TILE_SIZE) & (Y >= TILE_SIZE) & (foot > Y)
        steps = facets(canvas, (X.shape[0], X.shape[1]), 9, 6) - 0.6
        rgb[wedge] = pick(side, np.where(foot - 1.5 < Y, 0, steps))[wedge]
        alpha[wedge] = 255
    canvas.put(from_arrays(rgb, alpha), -SPARE, -SPARE)


def _track(colors: Ramp, cleat: Ramp, up: Array, across: Array, canvas: Canvas) -> Array:
    """Lighter toward the top, with cleats that point the way."""
    rough = noise(X.shape[0], X.shape[1], 3, 2, canvas.seed())
    rgb = pick(colors, 1.5 + up / 13 + rough * 0.9)
    rib = (up + abs(across - 15.5) * 0.25) % 10
    for rows, step in (((rib >= 6) & (rib < 7), 0), ((rib >= 7) & (rib < 9), 2), (rib >= 9, 3)):
        rgb[rows & (abs(across - 15.5) < 11) & (up > 1) & (up < 31)] = cleat[step]
    return rgb


def _treads(colors: Ramp, up: Array, _across: Array, canvas: Canvas) -> Array:
    rough = noise(X.shape[0], X.shape[1], 4, 3, canvas.seed())
    steps = np.array([0.2, 1.2, 4.2, 3.2, 3.2, 2.6])[up % 6] + (up // 6) * 0.22 + rough * 0.4
    return pick(colors, steps)


def ladder(canvas: Canvas) -> None:
    foot, head = {
        "1000": ((16, 27), (16, -7)),
        "0100": ((17, 25), (36, 8)),
        "0010": ((16, 15), (16, 39)),
        "0001": ((14, 25), (-5, 8)),
    }[canvas.shape]
    start, end = (pygame.Vector2(x + SPARE, y + SPARE) for x, y in (foot, head))
    half = pygame.Vector2((0, 7) if canvas.east or canvas.west else (6, 0))
    picture = blank(56, 56)
    rungs = 6 if canvas.north else 5
    for rung in range(rungs):
        middle = start.lerp(end, (rung + 0.5) / rungs)
        pygame.draw.line(picture, HAZARD[2], middle - half, middle + half, 2)
    for rail in (-half, half):
        pygame.draw.line(picture, HAZARD[4], start + rail, end + rail, 2)
    canvas.put(outline(picture, INK), -SPARE - 1, -SPARE - 1)
    x, y = np.nonzero(pygame.surfarray.array_alpha(picture))
    canvas.cast(x - SPARE, y - SPARE, x * 0 + 3)


def _ramp(name: str, title: str, surfacing: Surfacing, curb: Ramp, side: Ramp, light: Light = SUN) -> Design:
    paint = partial(slope, surfacing, curb, side, light)
    return Design(name, paint, {"name": title, "ramp": True}, 1, WIDE, "slope", WAYS_UP)


_CLAY = ramp("54483c 6c5c4c 887458 a08c68 b8a47c d0bc94")

DESIGNS = [
    _ramp("ramp", "Ramp", partial(_track, DIRT, WOOD), WOOD, DIRT),
    _ramp("snow ramp", "Ramp", partial(_track, SNOW, WOOD), GRANITE, GRANITE, COLD),
    _ramp("incline", "Ramp", partial(_track, _CLAY, WOOD), PURPLE_SLATE, PURPLE_SLATE, COLD),
    _ramp("stairs", "Stairs", partial(_treads, STONE), STONE, STONE),
    _ramp("steps", "Stairs", partial(_treads, WOOD), WOOD, WOOD),
    Design("ladder", ladder, {"name": "Ladder", "ladder": True}, 1, NARROW, "slope", WAYS_UP),
]
