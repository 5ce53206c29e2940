"""Snow, ice and the marks left in them. It is kept dim, so that pale figures and markers show on it."""

from dataclasses import replace
from functools import partial

import numpy as np
from pygame import Surface

from tools.art.palette import WHEAT, Ramp, color, mix, ramp
from tools.art.pixels import from_arrays, pick
from tools.tiles.canvas import COLD, Canvas
from tools.tiles.design import DETAILS, EVERY_JOIN, TRACKS, Design, Painter
from tools.tiles.details import strew, track_offsets
from tools.tiles.materials import GRANITE, SNOW, sprite
from tools.tiles.rock import shards
from tools.tiles.terrain import SIZE, Edge, X, Y, grain, mottle, paint, sprinkle, stain, swell, terrain

ICE = ramp("3c5c8c 5080a8 5c90b8 6ca0c4 98c8e0 d8f0f8")
PACKED = ramp("485070 606c88 74809c 7c8aa4 8894b0 b0c0d4")
_RIPPLES = ("..1111.. 11.000.1", ".111... 1.00011 .....00", "1111 .000", "..11111... 11.00001.. .......011")


def snow(shade: float, canvas: Canvas) -> Surface:
    dark, dim, base, pale, bright = (
        mix(SNOW[2], SNOW[3 if shade + step > 0 else 1], abs(shade + step))
        for step in (-0.4, -0.15, 0, 0.15, 0.6)
    )
    picture = mottle((dim, base, pale), swell(canvas, 18, 6) + grain(canvas, 4, 2) * 0.25, 0.14)
    sprinkle(canvas, picture, _RIPPLES, (dark, bright), canvas.dice.randint(0, 3))
    return sprinkle(canvas, picture, ("0",), (SNOW[4],), 3)


def packed(colors: Ramp, canvas: Canvas) -> Surface:
    picture = mottle(colors[1:4], swell(canvas, 20, 5) + grain(canvas, 5, 2) * 0.4, 0.17)
    return sprinkle(canvas, picture, ("44 00", "4", "444", "0", ".44. 4444 .00."), colors, 7)


def ice(canvas: Canvas) -> Surface:
    picture = mottle(ICE[1:4], swell(canvas, 16, 12) + grain(canvas, 3, 3) * 0.1, 0.14)
    floes = shards(canvas, SIZE, 19, 14)
    cracks = (floes != np.roll(floes, 1, 0)) | (floes != np.roll(floes, 1, 1))
    picture.blit(
        from_arrays(pick(ICE, X * 0 + 4), cracks * (X > 0) * (Y > 0) * (grain(canvas, 12, 12) > -0.1) * 170)
    )
    return sprinkle(canvas, picture, ("...4 ..4. .4.. 4...", "..5 .4. 4..", "5"), ICE, 2)


def scree(canvas: Canvas) -> Surface:
    stones = (".55. 4332 3221 .11.", "43 21", "3 1", ".555.. 443332 322221 .1111.")
    return sprinkle(canvas, snow(-0.2, canvas), stones, (*GRANITE[:5], SNOW[4]), 11)


def ruts(canvas: Canvas) -> None:
    for across, along in track_offsets(canvas):
        offset = (abs(across) - 9) * np.sign(across) + swell(canvas, 20, 20) * 4
        worn = swell(canvas, 10, 6) + grain(canvas, 3, 2) * 0.4 > (0.05 if sum(canvas.flags) < 2 else -0.35)
        steps = np.select([offset > 1.8, (along + across).astype(int) % 4 == 0], [5, 0], 1)
        canvas.put(from_arrays(pick(PACKED, steps), (abs(offset) < 2.8) * worn * 220))


def footprints(canvas: Canvas) -> None:
    lean = canvas.dice.uniform(-0.6, 0.6)
    for step, x in enumerate(range(2, 29, 5)):
        canvas.put(sprite("111. 1112 .44.", SNOW), x, 13 + (x - 16) * lean + step % 2 * 4)


def _painted_cold(painter: Painter, canvas: Canvas) -> None:
    canvas.light = COLD
    painter(canvas)


def cold(design: Design) -> Design:
    return replace(design, paint=partial(_painted_cold, design.paint))


_LITTER = {"dead grass": 0.09, "snowy stones": 0.05, "footprints": 0.03}
_SLUSH = ramp("484860 606480 666c88 6e7490 909cb8")
_STALKS = ("3.2.3 .232. .121. 00000", "..3. 3.2. .22. .000", "3.3 .2. 000")
_STONES = (".55. 4332 .111", "43 21", "..555. .44332 332221 .1111.")

TERRAINS = [
    cold(design)
    for design in (
        Design("snow", partial(paint, partial(snow, 0), Edge(-1)), variants=12, layer="Snow", litter=_LITTER),
        terrain("powder", partial(snow, 0.35), Edge(0.4, 0.7, 0.25), 8, **_LITTER),
        stain("blue shade", color("384898"), 34, **_LITTER),
        terrain("scree", scree, Edge(0.4, 0.8, 0.6), 6),
        terrain(
            "packed snow",
            partial(packed, PACKED[1:]),
            Edge(0.25, 0.5, 0.2, (SNOW[3],), (SNOW[4], SNOW[1], PACKED[1])),
            10,
        ),
        terrain("slush", partial(packed, _SLUSH), Edge(0.55, 0.9, 0.3), 4),
        terrain("ice", ice, Edge(0.2, 0.35, 0.1, (SNOW[4], ICE[4]), (SNOW[4], SNOW[1], ICE[0], ICE[0]))),
    )
]
MARKS = [
    cold(design)
    for design in (
        Design("snow ruts", ruts, {}, 6, EVERY_JOIN, "edges", TRACKS, "snow ruts"),
        Design("footprints", footprints, variants=4, layer=DETAILS),
        Design("dead grass", partial(strew, _STALKS, (SNOW[1], *WHEAT[:3]), 4), variants=5, layer=DETAILS),
        Design(
            "snowy stones", partial(strew, _STONES, (*GRANITE[:5], SNOW[5]), 3), variants=5, layer=DETAILS
        ),
    )
]
