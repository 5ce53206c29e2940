"""Trees, bushes and pools of light: the pieces that reach farthest past their cell."""

import math
from functools import partial
from random import Random

import numpy as np
import pygame
from pygame import Surface

from tools.art.palette import LEAVES, WOOD, Ramp, ramp
from tools.art.pixels import blank, from_arrays, outline
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.design import BURNS, FLIMSY, LIGHT, Design, high, low
from tools.tiles.materials import CREAM, OCHRE, RUST, sprite

AUTUMN = ramp("241a26 442a2c 6c402c 986030 c08c3c e0bc60")
PINE = ramp("10182a 162c36 1f4442 2f604e 52845c 8cac6c")
LIME = ramp("182426 243c30 3a5836 587a3c 88a048 c0c468")
LEAF_SHAPES = (".00 00.", "00. .00", ".0. 000")
CLUMPS = 16
GOLDEN_ANGLE = 2.4


def crown(radius: int, colors: Ramp, dice: Random) -> Surface:
    """Build foliage from clumps of leaves, each lit from the upper left."""
    middle = radius + 10
    picture = blank(2 * middle, 2 * middle)
    pygame.draw.circle(picture, colors[1], (middle, middle), radius * 0.7)
    start = dice.uniform(0, math.tau)
    clumps = [
        pygame.Vector2(radius * math.sqrt(n / CLUMPS), 0).rotate_rad(start + n * GOLDEN_ANGLE).elementwise()
        * pygame.Vector2(dice.uniform(0.72, 0.86), 0.66)
        for n in range(CLUMPS)
    ]
    for x, y in sorted(clumps, key=lambda clump: -math.hypot(clump.x * 0.8, clump.y + radius * 0.3)):
        size = radius * dice.uniform(0.27, 0.38) + 1
        brightness = 3.1 - (x * 0.7 + y * 0.8) / radius
        _clump(picture, pygame.Vector2(middle + x, middle + y), size, brightness, colors, dice)
    return picture.subsurface(picture.get_bounding_rect())


def _clump(
    picture: Surface, at: pygame.Vector2, size: float, brightness: float, colors: Ramp, dice: Random
) -> None:
    pygame.draw.ellipse(picture, colors[1], (at.x - size + 1, at.y - size * 0.7 + 2, size * 2, size * 1.6))
    leaves = []
    for _ in range(int(size * size * 1.15)):
        x, y = pygame.Vector2(size * math.sqrt(dice.random()), 0).rotate(dice.uniform(0, 360))
        leaves.append((brightness - (x * 0.7 + y * 1.2) / size * 1.25 + dice.uniform(-0.3, 0.3), x, y * 0.75))
    for light, x, y in sorted(leaves):
        leaf = sprite(dice.choice(LEAF_SHAPES), (colors[int(max(1, min(5, light)))],))
        picture.blit(leaf, (at.x + x - 1, at.y + y - 1))


def _on_trunk(foliage: Surface, bare: int, girth: float) -> Surface:
    picture = blank(foliage.width, foliage.height + bare)
    for rise in range(bare + 12):
        half = girth + max(0, 5 - rise) ** 2 * 0.16
        for x in range(-int(half), int(half) + 1):
            step = 3 if x < -half * 0.5 else 2 if x < half * 0.3 and (x + rise // 4) % 3 else 1
            shaded = rise > bare - 3 and x > -2
            picture.set_at((foliage.width // 2 + x, picture.height - 1 - rise), WOOD[0 if shaded else step])
    picture.blit(foliage)
    return picture


def _dot(foliage: Surface, colors: Ramp, count: int, dice: Random) -> None:
    for _ in range(count):
        x, y = dice.uniform(0.18, 0.78) * foliage.width, dice.uniform(0.2, 0.75) * foliage.height
        foliage.blit(sprite("43 32", colors), (x, y))


def tree(kinds: tuple[Ramp, ...], fruit: int, canvas: Canvas) -> None:
    colors, large = kinds[canvas.variant % len(kinds)], canvas.columns > 1
    foliage = crown(canvas.dice.randint(*((31, 34) if large else (18, 21))), colors, canvas.dice)
    _dot(foliage, RUST, fruit, canvas.dice)
    whole = outline(_on_trunk(foliage, 13 if large else 11, 4 if large else 2.5), colors[0])
    middle = canvas.width / 2 + canvas.dice.randint(-2, 2)
    canvas.stand(whole, middle, canvas.height - canvas.dice.randint(3, 5), 5, 0.72)


def pine(canvas: Canvas) -> None:
    height = canvas.dice.randint(42, 48)
    foliage = blank(40, height)
    for tier in range(5, 0, -1):
        top, drop, reach = (tier - 1) * (height - 16) / 4, 14, 3.5 + tier * 2.7
        pygame.draw.polygon(foliage, PINE[1], [(20, top), (20 - reach, top + drop), (20 + reach, top + drop)])
        for _ in range(tier * 26):
            down, side = math.sqrt(canvas.dice.random()), canvas.dice.uniform(-1, 1)
            step = int(max(1, min(5, 2.2 - side * 1.5 + down + canvas.dice.uniform(-0.5, 0.5))))
            needle = sprite(".0 0." if side < 0 else "0. .0", (PINE[step],))
            foliage.blit(needle, (19.5 + side * reach * down, top + down * (drop - 1)))
    canvas.stand(outline(_on_trunk(foliage, 4, 2), PINE[0]), 16 + canvas.dice.randint(-2, 2), 30, 4, 0.8)


def bush(canvas: Canvas) -> None:
    colors = (LEAVES, LIME)[canvas.variant % 2]
    foliage = crown(13, colors, canvas.dice)
    if canvas.variant > 3:
        _dot(foliage, (CREAM, OCHRE)[canvas.variant % 2], 7, canvas.dice)
    canvas.stand(outline(foliage, colors[0]), 16, 30, 6, 0.55)


def glow(canvas: Canvas) -> None:
    x, y = np.mgrid[-48:48, -48:48] + 0.5
    warmth = np.clip(1 - np.hypot(x, y * 1.15) / 54, 0, 1)
    steps = np.floor(warmth * 6 + (x + y) % 2 * 0.35)
    canvas.shine(from_arrays(np.broadcast_to((255, 164, 56), (*x.shape, 3)), steps * 21), -32, -30)


DESIGNS = [
    Design("tree", partial(tree, (LEAVES, LIME, LEAVES), 0), high("Tree"), 5, ("2x2", "1x1")),
    Design("maple", partial(tree, (AUTUMN,), 0), high("Tree"), 2, ("2x2", "1x1")),
    Design("apple tree", partial(tree, (LIME, LEAVES), 10), high("Apple tree"), 4),
    Design("pine", pine, high("Pine"), 4),
    Design("bush", bush, low("Bush", FLIMSY) | BURNS, 6, broken=debris.splinters),
    Design("glow", glow, layer=LIGHT),
]
