"""The walls of the snow and the quarry."""

from functools import partial

import numpy as np
from pygame import Surface

from tools.art.palette import WOOD, ramp
from tools.art.pixels import from_arrays, pick
from tools.tiles.canvas import Canvas
from tools.tiles.facades import Ornament, bullet_holes, ivy, lantern, planking, poster, wainscot
from tools.tiles.materials import (
    BLUESTONE,
    CREAM,
    HAZARD,
    OLIVE,
    OXBLOOD,
    RUST,
    SLATE,
    SNOW,
    TEAL,
    masonry,
    sprite,
    tones,
)
from tools.tiles.snow_ground import cold
from tools.tiles.terrain import OPAQUE, SIZE, X, Y, grain, swell
from tools.tiles.walls import Material, built_of

CONCRETE = ramp("2a2c3c 484c5c 666a78 868a94 a8aab0 d0d0d0")


def logs(canvas: Canvas) -> Surface:
    steps = np.array([3.6, 3, 2.4, 1.6, 0.2])[(Y + 2) % 5] + grain(canvas, 9, 1.5) * 1.1
    return from_arrays(pick(WOOD, steps), OPAQUE)


def poured(canvas: Canvas) -> Surface:
    steps = 2.7 + swell(canvas, 4, 18) * 1.4 + grain(canvas, 2, 2) * 0.4 - ((Y % 8 == 7) | (X == 0))
    return from_arrays(pick(CONCRETE, steps), OPAQUE)


def stacked_slate(canvas: Canvas) -> Surface:
    return masonry(SIZE, 32 / 10, 11, tones(BLUESTONE[2], BLUESTONE[4]), BLUESTONE[0], canvas.dice, True)


def tin(canvas: Canvas) -> Surface:
    steps = np.array([4, 3, 2, 3])[X % 4] - (Y == 19)
    rusty = swell(canvas, 6, 18) + Y / 110 + grain(canvas, 2, 3) * 0.2 > 0.27
    return from_arrays(np.where(rusty[..., None], pick(RUST, steps - 1), pick(TEAL, steps - 0.5)), OPAQUE)


def icicles(face: Surface, canvas: Canvas) -> None:
    for x in range(1, 30, 4):
        spike = sprite("43 " * canvas.dice.randint(1, 3) + "4. " * canvas.dice.randint(1, 5), SNOW)
        face.blit(spike, (x + canvas.dice.randint(0, 1), 8))


_ICY: dict[int, Ornament] = {0: icicles, 2: icicles, 3: bullet_holes, 4: lantern, 5: icicles}
_CAP = (*SNOW[:2], SNOW[3], SNOW[4], SNOW[5], SNOW[5])

DESIGNS = [
    *map(cold, built_of(Material("log", "Log wall", logs, partial(planking, WOOD), _CAP, OXBLOOD, _ICY))),
    *map(
        cold,
        built_of(
            Material("bunker", "Concrete wall", poured, partial(wainscot, CREAM, OLIVE), _CAP, OXBLOOD, _ICY)
        ),
    ),
    *built_of(
        Material(
            "slate",
            "Slate wall",
            stacked_slate,
            partial(wainscot, CREAM, WOOD),
            SLATE,
            OXBLOOD,
            {1: ivy, 4: lantern},
        )
    ),
    *built_of(Material("tin", "Tin wall", tin, tin, RUST, HAZARD, {2: poster, 4: lantern})),
]
