"""Colors and small strokes that many pieces share."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np
from pygame import Surface
from pygame.typing import RectLike

from tools.art.palette import FIRE, WHITE, Color, Ramp, mix, ramp
from tools.art.pixels import blank, from_arrays, grid, noise, pick

OLIVE = ramp("1e2824 33432f 4b5e3c 66784a 84935a aab078")
RUST = ramp("35202a 5c2f30 86402f ab5a38 cf8652 e8d0a0")
TEAL = ramp("1e2a34 2c4850 426c68 5b8c7c 8fb8a0 c9d8b8")
OXBLOOD = ramp("2c1824 52222c 7a3234 9a4840 b86a54 d8a080")
NAVY = ramp("1a1e34 2a3654 3e5274 587294 88a0b8 c0ccd4")
OCHRE = ramp("3c2c26 6c5030 9c7838 c09c48 dcc070 f0e0a8")
CREAM = ramp("4a4048 7c7068 a89c88 c8bca0 e0d6b8 f4ecd4")
PLUM = ramp("2a2038 443458 62507c 80709c a898b8 d0c4d4")
IRON = ramp("17131f 24243a 383c52 545c74 7c88a0 b4c0cc")
SLATE = ramp("222238 383a56 4e5474 68708e 8a92ae b4b8cc")
FIELDSTONE = ramp("242a32 404a4e 5e6866 808a80 a8b09c ccd0b8")
ROSE = ramp("4a3040 80545c a87878 c0948c d8b4a4 f0d8c4")
TERRACOTTA = ramp("35202a 5c2f30 7f4036 a05c44 bb7a55 d8a078")
GLASS = ramp("1b2036 232a48 323d60 44507c 8f9cc0 c8c4dc")
SNOW = ramp("485888 7088b0 98b0cc bcd0e0 dce8ec f8fcf4")
GRANITE = ramp("1a1e2e 2e344a 464c60 62667a 84869a acaab4")
BLUESTONE = ramp("161c2c 283248 3c4c66 566c88 7c94b0 b0c8dc")
PURPLE_SLATE = ramp("1a1628 30284c 4c406c 6c5c8c 9484ac c0b4cc")
SCARLET = ramp("3c1420 701c24 a82c28 d84830 f08050 ffc890")
HAZARD = ramp("40301c 80581c c08c20 e8b830 f8dc60 fff4b0")
LAMPLIGHT = ramp("b86430 d9843a f7b955 ffe9a8")


def sprite(text: str, colors: Sequence[Color]) -> Surface:
    """Paint a grid whose digits are steps of *colors*."""
    return grid(text, {str(step): color for step, color in enumerate(colors)})


def bevel(picture: Surface, rect: tuple[int, int, int, int], colors: Ramp, step: int) -> None:
    x, y, width, height = rect
    picture.fill(colors[step], rect)
    picture.fill(colors[min(step + 1, len(colors) - 1)], (x, y, width, 1))
    picture.fill(colors[max(step - 2, 0)], (x, y + height - 1, width, 1))


def fill_all(picture: Surface, color: Color, *rects: RectLike) -> None:
    for rect in rects:
        picture.fill(color, rect)


def tones(start: Color, end: Color) -> Ramp:
    return tuple(mix(start, end, step / 4) for step in range(5))


def masonry(
    size: tuple[int, int],
    course: float,
    length: int,
    colors: Ramp,
    mortar: Color,
    dice: Random,
    worn: bool = False,
) -> Surface:
    """Lay courses of bricks, boards or stones. The one that crosses the edge is alike in every variant."""
    width, height = size
    picture = blank(width, height)
    picture.fill(mortar)
    for row in range(int(height / course + 0.99)):
        top, bottom = round(row * course), round((row + 1) * course)
        first = (row * 13 if length > 20 else row % 2 * length // 2 + 2) % length
        inner = [x + dice.randint(-1, 1) * worn for x in range(first + length, width - 1, length)]
        joints = [first - length, first, *inner, first + width]
        for left, right in pairwise(joints):
            color = (dice if left >= 0 and right <= width else Random(row)).choice(colors)
            left = max(left, -2)
            picture.fill(color, picture.get_rect().clip(left + 1, top, right - left - 1, bottom - top - 1))
            gleam = left + 1 + worn, top, dice.randint(length // 2, length - 2), 1
            picture.fill(mix(color, WHITE, 0.1), picture.get_rect().clip(gleam))
            for corner in ((left + 1, top), (right - 1, top), (right - 1, bottom - 2)) if worn else ():
                picture.set_at(corner, mix(color, mortar, 0.65))
    return picture


def boards(width: int, height: int, colors: Ramp, dice: Random, pitch: int = 4) -> Surface:
    """Upright planks, or corrugated sheet when *pitch* is small."""
    picture = blank(width, height)
    picture.fill(colors[1])
    for x in range(0, width, pitch):
        color = mix(colors[2], colors[3], dice.random() * 0.8)
        picture.fill(color, (x, 0, pitch - 1, height))
        picture.fill(mix(color, colors[4], 0.4), (x, dice.randrange(height), 1, dice.randint(4, 12)))
        picture.fill(mix(color, colors[1], 0.5), (x + 1, dice.randrange(height), 1, dice.randint(2, 6)))
    return picture


def flames(width: int, height: int, frame: int) -> Surface:
    x, y = np.mgrid[-1 : 1 : width * 1j, 1 : 0 : height * 1j]
    tongues = noise(width, height, 2.2, 6, frame) - 0.5
    heat = 1 - x * x - y * 0.95 + tongues * (0.25 + y) - (y < 0.1) * 0.2
    return from_arrays(pick(FIRE, 0.6 + heat * 4.4), (heat > 0.08) * 255)
