"""The floor of a slate quarry, and the moor that it was dug from."""

from dataclasses import replace
from functools import partial

import numpy as np
from pygame import Surface

from tools.art.palette import color, ramp
from tools.art.pixels import from_arrays, pick
from tools.tiles.canvas import Canvas
from tools.tiles.design import DETAILS, Design
from tools.tiles.details import strew
from tools.tiles.materials import BLUESTONE
from tools.tiles.rock import shards
from tools.tiles.terrain import SIZE, TUFTS, Edge, X, Y, grain, mottle, paint, sprinkle, stain, swell, terrain

FLOOR = ramp("344068 485c88 4e6490 566e98 6c88b4 90b0d8")
CLAY = ramp("585458 848070 8c8a78 969480 b8bca8 d8d8b8")
MOOR = ramp("1c382c 305c30 386834 46763a 7ca448")
POOL = ramp("143858 1c6c94 207ca8 288cb4 50c0e0 a0f0ff")
_FLAKES = ("444 111", "44.. .441 ..1.", "5 1", ".44 441 1..", "4455 1111", "4")


def bedrock(canvas: Canvas) -> Surface:
    picture = mottle(FLOOR[1:4], swell(canvas, 17, 7) + grain(canvas, 5, 2) * 0.3, 0.15)
    beds = shards(canvas, SIZE, 22, 9)
    cracks = (beds != np.roll(beds, 1, 1)) & (Y > 0) & (Y < 31) & (grain(canvas, 12, 9) > 0)
    picture.blit(from_arrays(pick(FLOOR, X * 0), cracks * 200))
    picture.blit(from_arrays(pick(FLOOR, X * 0 + 4), np.roll(cracks, 1, 1) * 170))
    return sprinkle(canvas, picture, _FLAKES, FLOOR[:1] * 2 + FLOOR[2:], 2)


def chippings(canvas: Canvas) -> Surface:
    picture = mottle(FLOOR[2:5], grain(canvas, 3, 1.4) - 0.08, 0.24)
    return sprinkle(canvas, picture, _FLAKES, FLOOR[:1] * 2 + FLOOR[2:], 16)


def clay(canvas: Canvas) -> Surface:
    picture = mottle(CLAY[1:4], swell(canvas, 22, 6) + grain(canvas, 5, 2) * 0.4, 0.17)
    sprinkle(canvas, picture, ("4 0", "44 00", "4"), CLAY, 4)
    return sprinkle(canvas, picture, _FLAKES, FLOOR, 2)


def moor(canvas: Canvas) -> Surface:
    picture = mottle(MOOR[1:4], swell(canvas, 12, 7) + grain(canvas, 2, 3) * 0.55, 0.2)
    sprinkle(canvas, picture, TUFTS, (MOOR[0], MOOR[0]), 4)
    return sprinkle(canvas, picture, TUFTS, (MOOR[2], MOOR[4]), 8)


def heather(canvas: Canvas) -> Surface:
    sprigs = (".3.3. 32232 .121. .000.", "3.3 232 .0.", ".33. 3223 1221 .00.")
    return sprinkle(canvas, moor(canvas), sprigs, ramp("2c3038 54405c 785080 a070a8"), 13)


def pool(canvas: Canvas) -> Surface:
    picture = mottle(POOL[1:4], swell(canvas, 18, 3) + grain(canvas, 8, 1) * 0.2, 0.17)
    return sprinkle(canvas, picture, ("4444", "44554", ".444. 4...4"), POOL, 1)


_WASTE = {"slates": 0.12, "puddle": 0.015, "tufts": 0.08, "ferns": 0.02}
_WILD = {"tufts": 0.2, "ferns": 0.08, "slates": 0.04, "flowers": 0.05}
_BRINK = Edge(
    0.15, 0.25, 0.1, (FLOOR[5], FLOOR[0], POOL[4], POOL[3]), (FLOOR[5], *BLUESTONE[2::-1], POOL[0], POOL[0])
)
_SLATES = ("44444. 333332 .22221 .1111.", ".444 4332 111.", "44 21", "..44. 44332 .1111")

TERRAINS = [
    Design("bedrock", partial(paint, bedrock, Edge(-1)), variants=12, layer="Bedrock", litter=_WASTE),
    terrain("chippings", chippings, Edge(0.4, 0.8, 0.7), 6, **_WASTE),
    stain("damp", color("141c40"), 48, puddle=0.07, tufts=0.08),
    stain("iron stain", color("c06838"), 44, tufts=0.1, slates=0.1),
    terrain("haul road", clay, Edge(0.3, 0.5, 0.45), 10, slates=0.06, oil=0.02),
    stain("wet clay", color("403030"), 44, puddle=0.05),
    terrain("moor", moor, Edge(0.3, 0.7, 0.6), 8, **_WILD),
    terrain("heather", heather, Edge(0.45, 0.8, 0.7), 6),
    replace(terrain("flood", pool, _BRINK), rules={"name": "Deep water", "blocks_move": True}),
]
MARKS = [
    Design("slates", partial(strew, _SLATES, BLUESTONE, 4), variants=6, layer=DETAILS),
]
