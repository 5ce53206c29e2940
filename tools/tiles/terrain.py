"""Ground. Each terrain is clear around its edges, so any can be laid over any other."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pygame
from pygame import Surface

from game.content.mapgen.catalog import TILE_SIZE
from tools.art.palette import DIRT, GRASS, STONE, WHEAT, WOOD, Color, Ramp, color, mix, ramp
from tools.art.pixels import Array, from_arrays, noise, pick
from tools.tiles.canvas import INDOORS, Canvas
from tools.tiles.design import EVERY_JOIN, Design
from tools.tiles.materials import masonry, sprite, tones

Texture = Callable[[Canvas], Surface]

SIZE = TILE_SIZE, TILE_SIZE
X, Y = np.mgrid[:TILE_SIZE, :TILE_SIZE]
ACROSS, DOWN = (X + 0.5) / TILE_SIZE, (Y + 0.5) / TILE_SIZE
MIDDLE = np.sqrt(np.sin(ACROSS * np.pi) * np.sin(DOWN * np.pi))
"""1 in the middle of a tile and near 0 at its edges, where variants must agree."""
_AROUND = ((0, 1), (1, 0), (0, -1), (-1, 0))
OPAQUE = np.full(SIZE, 255)
TUFTS = ("1.1 .0.", "..1.. 1.1.1 .000.", "1... 1..1 .01. .00.", ".1 10", ".1..1 .1.1. 1010.")
WATER = ramp("232c50 2f3e68 3c4e7c 5c6494 8c84b0 c0a4b4")
BALLAST = ramp("34323c 525058 626064 727070 8a8680 a8a498")


def swell(canvas: Canvas, width: float, height: float) -> Array:
    """Noise from -0.5 to 0.5 that dies away at the tile's edges."""
    return np.asarray((noise(*SIZE, width, height, canvas.seed()) - 0.5) * MIDDLE)


def grain(canvas: Canvas, width: float, height: float) -> Array:
    return noise(*SIZE, width, height, canvas.seed()) - 0.5


def mottle(colors: Ramp, values: Array, spread: float) -> Surface:
    return from_arrays(pick(colors, np.digitize(values, [-spread, spread])), OPAQUE)


def sprinkle(canvas: Canvas, picture: Surface, grids: tuple[str, ...], colors: Ramp, count: int) -> Surface:
    for _ in range(count):
        mark = sprite(canvas.dice.choice(grids), colors)
        x, y = (canvas.dice.randint(0, TILE_SIZE - extent) for extent in mark.size)
        picture.blit(mark, (x, y))
    return picture


def grass(shade: float, canvas: Canvas) -> Surface:
    dark, dim, base, pale, bright = (_grass_tone(shade + step) for step in (-1, -0.4, 0, 0.4, 1.2))
    picture = mottle((dim, base, pale), swell(canvas, 12, 7) + grain(canvas, 2, 3) * 0.55, 0.2)
    sprinkle(canvas, picture, TUFTS, (dark, dark), 5)
    return sprinkle(canvas, picture, TUFTS, (base, bright), canvas.dice.randint(6, 10))


def _grass_tone(shade: float) -> Color:
    return mix(GRASS[int(shade)], GRASS[int(shade) + 1], shade % 1)


def dirt(shade: int, canvas: Canvas) -> Surface:
    base = mix(DIRT[shade], DIRT[3], 0.25)
    colors = mix(base, DIRT[shade - 1], 0.6), base, mix(base, DIRT[shade + 1], 0.6)
    values = swell(canvas, 22, 6) + grain(canvas, 6, 2) * 0.35 + grain(canvas, 2, 2) * 0.2
    return sprinkle(
        canvas, mottle(colors, values, 0.16), ("4 1", "44 21", "5 2", "2", "22", ".54. 4432 .111"), DIRT, 6
    )


def soil(canvas: Canvas) -> Surface:
    furrow = np.array([3, 2, 2, 2, 1, 1, 2, 1, 1, 1, 1, 0, 0, 1, 2, 2])
    rows = (Y + swell(canvas, 9, 9) * 3 + grain(canvas, 2, 2) * 1.5).astype(int) % len(furrow)
    return from_arrays(pick(DIRT, furrow[rows]), OPAQUE)


def gravel(canvas: Canvas) -> Surface:
    picture = mottle(BALLAST[1:4], swell(canvas, 14, 8) * 0.5 + grain(canvas, 1.6, 1.3), 0.24)
    return sprinkle(canvas, picture, ("4 1", "44 11", "43 .1", "54 31"), BALLAST, 12)


def cobbles(canvas: Canvas) -> Surface:
    colors = (*tones(color("5a5866"), color("706c74")), color("72686a"))
    return masonry(SIZE, 32 / 6, 8, colors, color("464454"), canvas.dice, worn=True)


def slabs(light: Color, length: int, canvas: Canvas) -> Surface:
    joint = mix(light, STONE[1], 0.55)
    picture = masonry(SIZE, 32 / 3, length, tones(mix(light, STONE[2], 0.3), light), joint, canvas.dice)
    marks = ("0", "00", "0", "00... ..0.. ..00. ....0")
    return sprinkle(canvas, picture, marks, (mix(light, joint, 0.6),), canvas.dice.randint(2, 6))


def concrete(canvas: Canvas) -> Surface:
    picture = mottle(ramp("74747a 7c7c80 848484"), swell(canvas, 15, 10) + grain(canvas, 2, 2) * 0.3, 0.17)
    for joint in ((0, 0, TILE_SIZE, 1), (0, 0, 1, TILE_SIZE)):
        picture.fill(color("666670"), joint)
    return sprinkle(canvas, picture, ("0", "00", "0", "0... .00. ...0 ...0"), ramp("62626c"), 4)


def floorboards(canvas: Canvas) -> Surface:
    picture = masonry(SIZE, 32 / 6, 32, tones(color("6a5446"), color("806850")), color("4a383a"), canvas.dice)
    return sprinkle(canvas, picture, ("00000", "000", "0000000"), ramp("5e483e"), 5)


def straw(canvas: Canvas) -> Surface:
    picture = mottle((DIRT[1], DIRT[2], WHEAT[1]), swell(canvas, 14, 8) + grain(canvas, 4, 2) * 0.4, 0.2)
    return sprinkle(canvas, picture, ("22.. ..22", "..3 33.", "222", "2. .2", "33"), WHEAT, 13)


def checker(canvas: Canvas) -> Surface:
    steps = (X // 8 + Y // 8) % 2 * 2 + (swell(canvas, 9, 9) + grain(canvas, 2, 2) * 0.3 < 0.2)
    steps[(X % 8 == 0) | (Y % 8 == 0)] = 0
    return from_arrays(pick(ramp("565c64 5e6a6c 847e78 908a80"), steps), OPAQUE)


def water(canvas: Canvas) -> Surface:
    colors = mix(WATER[1], WATER[2], 0.4), WATER[2], mix(WATER[2], WATER[3], 0.5)
    picture = mottle(colors, swell(canvas, 18, 3) + grain(canvas, 8, 1) * 0.2, 0.17)
    return sprinkle(canvas, picture, ("3333", "33443", ".333. 3...3"), WATER, 2)


@dataclass(frozen=True)
class Edge:
    """How a terrain ends inside a tile that has it at only some corners."""

    start: float = 0.4
    """0 is the bare corner and 1 the covered one."""
    wander: float = 0.0
    fray: float = 0.0
    rim: Ramp = ()
    """A color for each pixel inward from the edge."""
    lip: Ramp = ()
    """The same for the upper edge alone, which lies in the shadow of its bank."""
    is_overgrown: bool = False


def _covered(canvas: Canvas, edge: Edge) -> Array:
    northeast, southeast, southwest, northwest = canvas.flags
    across, down = (ACROSS, DOWN) if edge.fray else (ACROSS > 0.5, DOWN > 0.5)
    upper = northwest * (1 - across) + northeast * across
    share = upper * (1 - down) + (southwest * (1 - across) + southeast * across) * down
    roughness = swell(canvas, 13, 11) * edge.wander + grain(canvas, 3, 3) * edge.fray
    return np.asarray(share + roughness * np.clip(np.minimum(share, 1 - share) * 6, 0, 1) > edge.start)


def _inside(covered: Array, steps: int, directions: tuple[tuple[int, int], ...]) -> Array:
    for _ in range(steps):
        padded = np.pad(covered, 1, "edge")
        neighbors = [np.roll(padded, shift, (0, 1))[1:-1, 1:-1] for shift in directions]
        covered = np.logical_and.reduce([covered, *neighbors])
    return covered


def paint(texture: Texture, edge: Edge, canvas: Canvas) -> None:
    covered = _covered(canvas, edge)
    rgb = pygame.surfarray.array3d(texture(canvas))
    for colors, directions in ((edge.rim, _AROUND), (edge.lip, ((0, 1),))):
        for steps, band in reversed(list(enumerate(colors, 1))):
            rgb[~_inside(covered, steps, directions)] = band
    canvas.put(from_arrays(rgb, covered * 255))
    if edge.is_overgrown:
        _overgrow(canvas, covered & ~_inside(covered, 3, _AROUND))


def _overgrow(canvas: Canvas, fringe: Array) -> None:
    for x, y in np.argwhere(fringe[3:-3, 3:-3]):
        if canvas.dice.random() < 0.08:
            canvas.put(sprite(canvas.dice.choice(TUFTS), (GRASS[2], GRASS[canvas.dice.randint(3, 4)])), x, y)


def terrain(name: str, texture: Texture, edge: Edge, variants: int = 8, **litter: float) -> Design:
    painter = partial(paint, texture, edge)
    return Design(name, painter, {}, variants, EVERY_JOIN[1:], "corners", name.capitalize(), litter=litter)


def stain(name: str, tint: Color, alpha: int, **litter: float) -> Design:
    """A wash over whatever lies below, in two ragged steps."""

    def wash(canvas: Canvas) -> None:
        depth = sum(_covered(canvas, Edge(start, 0.8, 0.7)) * alpha // 2 for start in (0.25, 0.62))
        canvas.put(from_arrays(np.broadcast_to(tint, (*SIZE, 3)), np.asarray(depth)))

    return Design(name, wash, {}, 4, EVERY_JOIN[1:], "corners", name.capitalize(), litter=litter)


def floor(name: str, texture: Texture, **litter: float) -> Design:
    def paint_indoors(canvas: Canvas) -> None:
        canvas.light = INDOORS
        paint(texture, Edge(), canvas)

    plain = terrain(name, texture, Edge(), 5, **litter)
    return replace(plain, paint=paint_indoors, indoors=True)


_TURF = Edge(0.4, 0.8, 0.6)
_WEEDS = {"flowers": 0.15, "tufts": 0.22, "ferns": 0.06, "stones": 0.04}
_SHORE = Edge(
    0.17, 0.22, 0.07, (DIRT[2], DIRT[1], WATER[4], WATER[3]), (GRASS[1], DIRT[1], WOOD[0], *WATER[:2])
)
_CURB = Edge(rim=(STONE[1], STONE[4], STONE[3], STONE[2]))

DESIGNS = [
    Design("grass", partial(paint, partial(grass, 2.1), Edge(-1)), variants=12, layer="Grass", litter=_WEEDS),
    terrain("lush grass", partial(grass, 1.4), _TURF, 8, **_WEEDS),
    terrain("meadow", partial(grass, 2.8), _TURF, 8, **_WEEDS),
    terrain("dry grass", partial(grass, 3.45), _TURF, 8, **_WEEDS),
    terrain(
        "dirt",
        partial(dirt, 3),
        Edge(0.27, 0.5, 0.22, (DIRT[2],), (DIRT[1], DIRT[1], DIRT[2]), True),
        12,
        stones=0.14,
        tufts=0.09,
        puddle=0.03,
    ),
    terrain("mud", partial(dirt, 2), Edge(0.5, 0.8, 0.5), 4, puddle=0.1, stones=0.08),
    stain("dusk", color("1c1450"), 64, tufts=0.2, ferns=0.12, stones=0.04),
    terrain("soil", soil, Edge(0.15, 0.15, 0.12, (DIRT[1],)), 4),
    terrain("gravel", gravel, Edge(0.3, 0.5, 0.4), 8, tufts=0.09, oil=0.03, puddle=0.02, scraps=0.02),
    terrain("weeds", partial(grass, 2.0), Edge(0.35, 0.9, 1.3), 4, **_WEEDS),
    replace(
        terrain("water", water, _SHORE, lilies=0.14, reeds=0.14), rules={"name": "Water", "blocks_move": True}
    ),
    terrain(
        "cobbles",
        cobbles,
        Edge(0.25, 0.3, 0.3, is_overgrown=True),
        8,
        puddle=0.025,
        leaves=0.05,
        drain=0.012,
        scraps=0.02,
    ),
    terrain("paving", partial(slabs, color("8e8a84"), 16), _CURB, 6, leaves=0.12, scraps=0.03, tufts=0.05),
    terrain("concrete", concrete, _CURB, 6, oil=0.05, scraps=0.04, drain=0.015),
    stain("grime", color("1c2036"), 62, puddle=0.04, tufts=0.12, leaves=0.06),
    stain("dust", DIRT[5], 46, stones=0.08, leaves=0.07, scraps=0.03),
    floor("floorboards", floorboards, scraps=0.05),
    floor("straw", straw),
    floor("checker", checker, scraps=0.05),
    floor("flagstones", partial(slabs, color("847c80"), 16), scraps=0.04),
]
