"""What stands in rooms."""

import pygame
from pygame import Surface

from tools.art.palette import BLOOD, INK, LEAVES, STONE, WOOD
from tools.art.pixels import blank
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.design import BURNS, FLIMSY, PACKED, Design, high, low, shines
from tools.tiles.materials import (
    CREAM,
    IRON,
    LAMPLIGHT,
    NAVY,
    OCHRE,
    OXBLOOD,
    PLUM,
    TEAL,
    bevel,
    boards,
    fill_all,
    flames,
    masonry,
    sprite,
    tones,
)

CLUTTER = (
    sprite("55555555 52255455 55522555 54555225 55555555", (INK, INK, BLOOD[2], INK, STONE[3], STONE[5])),
    sprite(".2. .2. 432 432 321", LEAVES),
    sprite(".5555. 543345 .5555.", CREAM),
    sprite("443. 4332 433. 221.", NAVY),
    sprite("33333 34443 33333 55555", OXBLOOD),
)


def _tabletop(canvas: Canvas, width: int) -> Surface:
    picture = blank(width, 22)
    for y in range(0, 12, 3):
        picture.fill(WOOD[3], (0, y, width, 3))
        picture.fill(WOOD[4], (0, y, width, 2))
    bevel(picture, (0, 12, width, 3), WOOD, 2)
    for x in range(3, width - 8, 12):
        picture.blit(canvas.dice.choice(CLUTTER), (x, canvas.dice.randint(1, 5)))
    return picture


def table(canvas: Canvas) -> None:
    picture = _tabletop(canvas, canvas.width - 6)
    fill_all(picture, WOOD[1], (1, 15, 3, 7), (picture.width - 4, 15, 3, 7))
    canvas.block(picture, canvas.width // 2, 29, 9)
    canvas.shine(sprite(".3. .2. .4. .4. 555", (*LAMPLIGHT, CREAM[5], OCHRE[2])), canvas.width - 9, 6)


def counter(canvas: Canvas) -> None:
    picture = _tabletop(canvas, canvas.width - 2)
    picture.blit(boards(picture.width, 7, TEAL, canvas.dice, 6), (0, 15))
    canvas.block(picture, canvas.width // 2, 30, 11)


def bed(canvas: Canvas) -> None:
    quilt, length = (PLUM, OXBLOOD, NAVY)[canvas.variant], 32 if canvas.rows == 1 else 50
    picture = blank(24, length)
    bevel(picture, (0, 0, 24, 7), WOOD, 2)
    picture.fill(STONE[4], (1, 6, 22, 9))
    bevel(picture, (4, 6, 16, 6), STONE, 5)
    picture.fill(quilt[3], (1, 14, 22, length - 18))
    fill_all(picture, quilt[4], *((1, y, 22, 1) for y in range(18, length, 5)))
    fill_all(picture, quilt[2], *((x, 15, 1, length) for x in range(4, 22, 5)))
    picture.fill(STONE[5], (1, 14, 22, 2))
    bevel(picture, (0, length - 6, 24, 6), WOOD, 2)
    canvas.block(picture, 16, length, 7)


def bookcase(canvas: Canvas) -> None:
    picture = blank(28, 36)
    bevel(picture, (0, 0, 28, 36), WOOD, 2)
    bevel(picture, (0, 0, 28, 6), WOOD, 3)
    for floor in (15, 24, 33):
        picture.fill(WOOD[0], (2, floor - 7, 24, 7))
        for x in range(2, 25, 3):
            height, spine = canvas.dice.randint(3, 6), canvas.dice.choice((TEAL, OXBLOOD, OCHRE, NAVY, CREAM))
            if canvas.dice.random() < 0.85:
                bevel(picture, (x, floor - height, 2, height + 1), spine, 3)
    canvas.block(picture, 16, 29, 22)


def hearth(canvas: Canvas) -> None:
    picture = masonry((30, 40), 4, 8, tones(STONE[2], STONE[3]), STONE[1], canvas.dice)
    bevel(picture, (0, 0, 30, 6), STONE, 4)
    picture.fill(INK, (7, 1, 16, 3))
    bevel(picture, (0, 17, 30, 3), WOOD, 3)
    picture.blit(CLUTTER[1], (4, 12))
    pygame.draw.rect(picture, INK, (6, 23, 18, 17), border_top_left_radius=6, border_top_right_radius=6)
    canvas.block(picture, 16, 28, 22)
    canvas.shine(flames(14, 13, canvas.frame), 9, 13)


def stove(canvas: Canvas) -> None:
    picture = blank(22, 32)
    bevel(picture, (0, 10, 22, 20), IRON, 2)
    bevel(picture, (0, 10, 22, 8), IRON, 3)
    fill_all(picture, IRON[1], (14, 0, 5, 14), (1, 30, 3, 2), (18, 30, 3, 2), (4, 20, 14, 8))
    picture.fill(IRON[4], (14, 0, 1, 13))
    picture.blit(sprite("..11.. .4432. 544321 .3321.", OCHRE), (4, 10))
    canvas.block(picture, 16, 29, 13)
    canvas.shine(sprite("1.1.2.1.1 2.3.3.2.2 2.3.3.3.2 1.2.2.2.1", LAMPLIGHT), 12, 18)


def bench(canvas: Canvas) -> None:
    width = canvas.width - 4
    picture = blank(width, 20)
    fill_all(picture, IRON[2], (2, 0, 2, 20), (width - 4, 0, 2, 20))
    for y, step in ((0, 3), (4, 3), (9, 4), (12, 4)):
        bevel(picture, (0, y, width, 3), WOOD, step)
    canvas.block(picture, canvas.width // 2, 28, 12)


_WIDE = ("2x1", "1x1")
DESIGNS = [
    Design("table", table, low("Table", FLIMSY) | BURNS, 3, _WIDE, broken=debris.splinters, glows=True),
    Design("counter", counter, low("Counter", PACKED), 2, _WIDE, broken=debris.splinters),
    Design("bed", bed, low("Bed", FLIMSY) | BURNS, 3, ("1x2", "1x1"), broken=debris.splinters),
    Design("bookcase", bookcase, high("Shelves", PACKED) | BURNS, 3, broken=debris.splinters),
    Design("hearth", hearth, high("Fireplace") | shines(3), frames=4, glows=True),
    Design("stove", stove, low("Stove") | shines(2), glows=True),
    Design("bench", bench, low("Bench", FLIMSY) | BURNS, 1, _WIDE, broken=debris.splinters),
]
