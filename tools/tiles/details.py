"""Flat things that anyone can walk over: litter, tracks and rugs."""

from functools import partial

import numpy as np

from tools.art.palette import DIRT, GRASS, LEAVES, STONE, WOOD, Ramp, mix, ramp
from tools.art.pixels import Array, blank, from_arrays, pick
from tools.tiles.canvas import INDOORS, Canvas
from tools.tiles.design import ACROSS, DETAILS, DOWN, TRACKS, Design, joined
from tools.tiles.materials import CREAM, IRON, OCHRE, OXBLOOD, RUST, TEAL, masonry, sprite, tones
from tools.tiles.terrain import SIZE, WATER, X, Y, grain, sprinkle, swell

PETALS = ramp("efe6cf e6c972 b49ad6 efe6cf d8705c 9ab4e6")


def strew(grids: tuple[str, ...], colors: Ramp, count: int, canvas: Canvas) -> None:
    canvas.put(sprinkle(canvas, blank(*SIZE), grids, colors, canvas.dice.randint(count // 2 + 1, count)))


def flowers(canvas: Canvas) -> None:
    petal = PETALS[canvas.variant]
    colors = GRASS[1], petal, mix(petal, GRASS[3], 0.45), OCHRE[4]
    strew(("1 0", "12 0.", ".1. 131 .2. .0.", "11 22 .0"), colors, 8, canvas)


def _blot(canvas: Canvas) -> Array:
    """Return each pixel's distance from the middle of a ragged oval, which is 1 at its edge."""
    width, height = canvas.dice.uniform(8, 11), canvas.dice.uniform(3.5, 5)
    return np.asarray(np.hypot((X - 16) / width, (Y - 16) / height) + grain(canvas, 6, 4) * 0.55)


def puddle(canvas: Canvas) -> None:
    distance = _blot(canvas)
    rgb = pick(WATER[2:], (Y - 12) / 2.6 + grain(canvas, 8, 1))
    rgb[distance > 0.95] = DIRT[0]
    canvas.put(
        from_arrays(rgb, np.select([distance <= 0.95, distance < 1.13, distance < 1.35], [235, 150, 60]))
    )


def oil(canvas: Canvas) -> None:
    distance = _blot(canvas)
    canvas.put(from_arrays(pick(IRON, X * 0), (distance < 1.2) * 45 + (distance < 0.8) * 50))


def drain(canvas: Canvas) -> None:
    distance = np.hypot((X - 15.5) / 8, (Y - 15.5) / 6)
    steps = np.select([distance > 0.86, distance > 0.7], [1, 3 + (Y < 14)], 2 + (X % 3 > 0) * (Y % 2))
    canvas.put(from_arrays(pick(IRON, steps), (distance < 1) * 255))


def ripples(canvas: Canvas) -> None:
    distance = np.hypot(X - 16, (Y - 16) * 2)
    rings = (abs((distance - canvas.frame * 2) % 8) < 1.3) & (distance < 15)
    canvas.put(from_arrays(pick(WATER, X * 0 + 4), rings * (230 - distance * 12)))


def track_offsets(canvas: Canvas) -> list[tuple[Array, Array]]:
    """For each line through the tile, return every pixel's distance across it and along it."""
    lines = []
    for (upright, level), (x, y) in {
        (0, 1): (32, 0),
        (2, 1): (32, 32),
        (2, 3): (0, 32),
        (0, 3): (0, 0),
    }.items():
        if canvas.flags[upright] and canvas.flags[level] and not all(canvas.flags):
            across, down = abs(X + 0.5 - x), abs(Y + 0.5 - y)
            lines.append((np.hypot(across, down) - 16, np.arctan2(across, down) * 48 / np.pi))
    if (canvas.north and canvas.south) or (not lines and (canvas.north or canvas.south)):
        lines.append((X - 15.5, Y))
    if (canvas.east and canvas.west) or not lines:
        lines.append((Y - 15.5, X))
    return lines


def ruts(canvas: Canvas) -> None:
    fading = sum(canvas.flags) < 2
    for across, along in track_offsets(canvas):
        wheel = abs(across) - 9
        offset = wheel * np.sign(across) + swell(canvas, 20, 20) * 4
        worn = swell(canvas, 10, 6) + grain(canvas, 3, 2) * 0.4 > (0.05 if fading else -0.3)
        tread = (along + across).astype(int) % 4 == 0
        steps = np.select([offset < -1.4, offset > 2, tread], [1, 5, 1], 2)
        canvas.put(
            from_arrays(pick(DIRT, steps), (abs(offset - 0.3) < 2.7) * worn * np.where(steps == 5, 110, 200))
        )


def rails(canvas: Canvas) -> None:
    lines = track_offsets(canvas)
    for across, along in lines:
        steps = np.select([along % 8 < 3, along % 8 >= 6], [3, 0], 2 - (grain(canvas, 3, 3) > 0.12))
        sleepers = (abs(across) < 12.5 + grain(canvas, 8, 8) * 2) & (along % 8 >= 2) & (along % 8 < 7)
        canvas.put(from_arrays(pick(ramp("2a222c 4a3834 5c463a 745c48"), steps), sleepers * 255))
    for across, _ in lines:
        offset = (abs(across) - 7) * np.sign(across)
        steps = np.digitize(offset, [-1, 0, 1]) + (swell(canvas, 9, 9) > 0.15) * (abs(offset + 0.5) < 0.5) * 3
        canvas.put(
            from_arrays(pick((RUST[1], IRON[4], RUST[2], IRON[0], IRON[5]), steps), (abs(offset) < 2) * 255)
        )


def bridge(canvas: Canvas) -> None:
    planks = masonry((canvas.height - 4, 32), 32 / 6, 32, tones(WOOD[2], DIRT[4])[1:], WOOD[0], canvas.dice)
    deck = blank(32, canvas.height)
    for x in range(32):
        for y in range(planks.width):
            deck.set_at((x, y + 1), planks.get_at((y, x)))
    for y in (1, canvas.height - 7):
        deck.fill(WOOD[0], (0, y, 32, 4))
        deck.fill(WOOD[3], (0, y, 32, 3))
        deck.fill(WOOD[4], (0, y, 32, 1))
    deck.fill(WATER[0], (0, canvas.height - 3, 32, 3))
    canvas.put(deck)


def rug(canvas: Canvas) -> None:
    canvas.light = INDOORS
    colors = (TEAL, OXBLOOD)[canvas.variant]
    x, y = np.mgrid[: canvas.width, : canvas.height]
    inward = np.minimum(np.minimum(x, canvas.width - 1 - x) - 4, np.minimum(y, canvas.height - 1 - y) - 4)
    diamond = abs(x % 8 - 4) + abs(y % 8 - 4)
    rings = [inward < 0, inward == 2, inward < 5, diamond == 2, diamond < 2]
    steps = np.select(rings, [2, 2, 0, 2, 3], 1)
    fringe = (inward >= -2) & (y % 2 == 0) & (y > 3) & (y < canvas.height - 4)
    threads = colors[1], colors[2], mix(CREAM[3], colors[2], 0.3), RUST[2]
    canvas.put(from_arrays(pick(threads, steps), ((inward >= 0) | fringe) * 255))


def flower_bed(canvas: Canvas) -> None:
    for x in range(0, 27, 5):
        petal, y = canvas.dice.choice(PETALS), x % 2 * 5 + canvas.dice.randint(2, 5)
        colors = (*LEAVES[1:4], petal, mix(petal, LEAVES[1], 0.35))
        canvas.put(sprite("..33.. .3333. .4334. 2.44.2 221222 112111 .0000.", colors), x, y)


def reeds(canvas: Canvas) -> None:
    for _ in range(7):
        stem = "0 0 0 " * (canvas.dice.random() < 0.5) + "3 " + "2 " * canvas.dice.randint(3, 7) + "1 4"
        reed = sprite(stem, (WOOD[3], *LEAVES[2:5], WATER[3]))
        canvas.put(reed, canvas.dice.randint(10, 21), canvas.dice.randint(18, 22) - reed.height)


def crater(canvas: Canvas) -> None:
    distance = np.hypot((X - 16) / 13, (Y - 16) / 9) + grain(canvas, 3, 3) * 0.35
    steps = np.select([distance > 0.68, distance > 0.52, Y < 16], [0, 2 + (Y > 16) * 2, 0], 1)
    alpha = np.select([distance < 0.68, distance < 0.9, distance < 1.1], [140, 110, 60])
    canvas.put(from_arrays(pick(DIRT, steps), alpha))
    strew(("1", "31 0."), DIRT, 12, canvas)


def lilies(canvas: Canvas) -> None:
    for x, y in canvas.dice.sample([(9, 11), (17, 14), (11, 18)], 2):
        canvas.put(sprite(".444. 443.3 .3333 .111.", LEAVES), x, y)
    canvas.put(sprite(".5. 545", CREAM), 12, 16)


def _litter(name: str, grids: tuple[str, ...], colors: Ramp, count: int) -> Design:
    return Design(name, partial(strew, grids, colors, count), variants=5, layer=DETAILS)


_BLADES = (
    "..4.... 4.4..5. .43.4.. .3343.4 ..2332. ..1111.",
    ".5... .4..4 4.34. .333. .111.",
    "4..4 .43. .32. .11.",
)
_FRONDS = ("....4.... .4..4..3. .43.3.33. 4.33332.3 333232232 .1121111.", "..4.4.. 4.343.3 3332332 .11211.")
_PEBBLES = (".33. 3322 .111", "33 21", "..33.. .3432. 332221 .1111.", "3 1")
_SCRAPS = ("3333. 32233 .3333 .000.", "22 0.", "11... ..111", "2")

DESIGNS = [
    Design("flowers", flowers, variants=len(PETALS), layer=DETAILS),
    _litter("tufts", _BLADES, GRASS, 3),
    _litter("ferns", _FRONDS, LEAVES, 3),
    _litter("stones", _PEBBLES, STONE, 3),
    _litter("leaves", ("33 .2", "4", "34", "2. 33"), (*RUST[:4], OCHRE[3]), 9),
    _litter("scraps", _SCRAPS, (STONE[1], *CREAM[1:]), 3),
    Design("puddle", puddle, variants=4, layer=DETAILS),
    Design("oil", oil, variants=4, layer=DETAILS),
    Design("drain", drain, layer=DETAILS),
    Design("lilies", lilies, variants=3, layer=DETAILS),
    Design("flower bed", flower_bed, variants=4, layer=DETAILS),
    Design("reeds", reeds, variants=4, layer=DETAILS),
    Design("crater", crater, variants=3, layer=DETAILS),
    Design("ripples", ripples, layer=DETAILS, frames=4),
    Design("ruts", ruts, {}, 8, (ACROSS, "0100", "0001", DOWN), "edges", TRACKS, "ruts"),
    joined("rails", rails, {}, 4, layer=TRACKS),
    Design("bridge", bridge, {"name": "Bridge", "blocks_move": False}, 2, ("1x2", "1x1"), layer=TRACKS),
    Design("rug", rug, variants=2, shapes=("4x2", "3x2", "2x2", "2x1", "1x1"), layer=TRACKS),
]
