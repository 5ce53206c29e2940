"""The faces of walls, and what hangs or grows on them."""

from collections.abc import Callable

import numpy as np
import pygame
from pygame import Surface

from tools.art.palette import BRICK, LEAVES, STONE, WOOD, Ramp, color, mix
from tools.art.pixels import blank, from_arrays, outline, pick
from tools.tiles.canvas import Canvas
from tools.tiles.materials import (
    CREAM,
    IRON,
    LAMPLIGHT,
    NAVY,
    OCHRE,
    OXBLOOD,
    RUST,
    TEAL,
    bevel,
    boards,
    fill_all,
    masonry,
    sprite,
    tones,
)
from tools.tiles.terrain import SIZE, X, Y, grain, swell


def bricks(canvas: Canvas, colors: Ramp = BRICK) -> Surface:
    shades = (*tones(colors[2], colors[3]), mix(colors[1], colors[2], 0.4))
    return masonry(SIZE, 4, 8, shades, mix(colors[1], STONE[1], 0.3), canvas.dice)


def ashlar(canvas: Canvas) -> Surface:
    return masonry(SIZE, 6, 11, tones(STONE[2], STONE[3]), STONE[1], canvas.dice, worn=True)


def planking(colors: Ramp, canvas: Canvas) -> Surface:
    face = boards(*SIZE, colors, canvas.dice)
    bevel(face, (0, 27, 32, 3), colors, 2)
    return face


def plaster(colors: Ramp, canvas: Canvas) -> Surface:
    """Plaster over brick, which shows where it has fallen."""
    face = bricks(canvas, tuple(mix(brick, colors[2], 0.45) for brick in BRICK))
    wear = swell(canvas, 13, 8) + grain(canvas, 3, 3) * 0.16
    coat = colors[2], mix(colors[2], colors[3], 0.7), colors[3]
    face.blit(from_arrays(pick(coat, np.digitize(wear, [-0.24, -0.12])), (wear > -0.28) * 255))
    return face


def wainscot(paper: Ramp, panels: Ramp, canvas: Canvas) -> Surface:
    face = plaster(paper, canvas)
    face.blit(boards(32, 8, panels, canvas.dice), (0, 24))
    bevel(face, (0, 23, 32, 2), panels, 3)
    return face


def corrugated(canvas: Canvas) -> Surface:
    steps = np.array([3, 2, 1, 2])[X % 4] - (Y == 19)
    rusty = swell(canvas, 7, 16) + Y / 130 + grain(canvas, 2, 3) * 0.2 > 0.3
    return from_arrays(np.where(rusty[..., None], pick(RUST, steps), pick(NAVY, steps + 0.9)), X * 0 + 255)


def ivy(face: Surface, canvas: Canvas) -> None:
    for _ in range(90):
        leaf = sprite(
            canvas.dice.choice((".43 332 .1.", "43. 321", "3 2")), LEAVES[canvas.dice.randint(0, 1) :]
        )
        y = canvas.dice.triangular(7, 31, 29)
        face.blit(leaf, (min(28, max(0, canvas.dice.gauss(15, y / 4))), y))


def bullet_holes(face: Surface, canvas: Canvas) -> None:
    for _ in range(4):
        face.blit(sprite(".3. 302 .2.", STONE), (canvas.dice.randint(6, 24), canvas.dice.randint(11, 23)))


def poster(face: Surface, canvas: Canvas) -> None:
    bevel(face, (10, 11, 11, 14), CREAM, 4)
    fill_all(face, OXBLOOD[3], (12, 13, 7, 5))
    fill_all(face, CREAM[1], (12, 19, 7, 1), (12, 21, 5, 1))


def painting(face: Surface, canvas: Canvas) -> None:
    bevel(face, (9, 11, 14, 10), WOOD, 2)
    face.fill(color("e0b070"), (11, 13, 10, 4))
    face.blit(sprite("..33...... .3333..44. 3322334444 2222222233", LEAVES), (11, 15))


def shelf(face: Surface, canvas: Canvas) -> None:
    bevel(face, (5, 18, 22, 3), WOOD, 3)
    for x in range(7, 24, 5):
        face.blit(sprite(".2. 432 432 321", canvas.dice.choice((TEAL, RUST, OCHRE))), (x, 14))


def lantern(face: Surface, canvas: Canvas) -> None:
    distance = np.hypot(X - 15.5, Y - 17)
    canvas.shine(from_arrays(pick(LAMPLIGHT, X * 0 + 2), np.clip(3 - distance // 4.5, 0, 3) * 26 * (Y > 7)))
    canvas.shine(outline(sprite(".00. 0000 2332 2332 2232 0000", (IRON[2], *LAMPLIGHT[1:]))), 13, 12)


Ornament = Callable[[Surface, Canvas], None]
OUTSIDE: dict[int, Ornament] = {1: ivy, 3: bullet_holes, 4: lantern, 5: ivy}
STREET: dict[int, Ornament] = OUTSIDE | {2: poster}
INSIDE: dict[int, Ornament] = {1: painting, 3: shelf, 4: lantern}


def pane(colors: Ramp, frame: Ramp) -> Surface:
    """A window of 16 by 14 pixels with one corner shot out. *colors* are its shade, glass and glint."""
    glass = blank(16, 14)
    glass.fill(colors[0])
    glass.fill(colors[1], (1, 3, 15, 11))
    for x in (1, 3, 10):
        pygame.draw.line(glass, colors[2], (x, 11), (x + 4, 4))
    glass.blit(sprite("0000000 .00000. ..000.. ..0....", (WOOD[0],)), (9, 0))
    fill_all(glass, frame[1], (7, 0, 2, 14), (0, 6, 16, 1))
    return outline(glass, frame[0])
