"""Crops and farmyard things."""

import numpy as np
from pygame import Rect, Surface

from tools.art.palette import GRASS, LEAVES, STONE, WHEAT, WOOD, ramp
from tools.art.pixels import blank, outline
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.design import BURNS, DETAILS, EVERY_JOIN, FLIMSY, PACKED, Design, high, low
from tools.tiles.materials import FIELDSTONE, IRON, OLIVE, OXBLOOD, RUST, fill_all, sprite
from tools.tiles.model import Model, darker
from tools.tiles.terrain import WATER

CABBAGE = "..3.33... .3345433. 234555432 234454332 .2333322. ..21.11.."
PUMPKIN = "....0.... .3430332. 344343322 343343221 333332221 .2221211."
CABBAGE_LEAF = ramp("141f27 1c3432 2f5a48 4c8060 7fae7c b8d69a")
SCARECROW = """
    .......233....... ......23332...... ......66666...... ....233332221.... ......77777......
    ......70707...... ......77777...... .......888....... 3.4444445455555.3 23544455455555532
    2..5.4445555.5..2 .....4546655..... .....4546655..... .....525525...... .......66........
    .......66........ .......66........ .......66........ .......66........ .......66........
"""


def wheat(canvas: Canvas) -> None:
    """Stalks thin out toward each side that has no more wheat beside it."""
    stalks = blank(36, 44)
    for base in (16, 21, 27, 32, 38, 43) if canvas.north else (21, 27, 32, 38, 43):
        left = 0 if canvas.west else canvas.dice.randint(1, 8)
        right = 33 if canvas.east else canvas.dice.randint(24, 31)
        stalks.fill(WHEAT[0], (left + 1, base - 5, right - left, 5))
        for x in range(left, right):
            if canvas.dice.random() < 0.56:
                _stalk(stalks, x, base - canvas.dice.randint(0, 1), canvas)
    canvas.put(stalks, -1, -11)
    if not canvas.south:
        canvas.sweep(Rect(4, 30, 32, 5), 1)


def _stalk(stalks: Surface, x: int, base: int, canvas: Canvas) -> None:
    height, step = canvas.dice.randint(8, 12), canvas.dice.choice((2, 2, 2, 3, 3, 3, 3, 4))
    stalks.fill(WHEAT[1], (x, base - height, 1, height))
    stalks.fill(WHEAT[step - 1], (x, base - height, 1, 6))
    fill_all(stalks, WHEAT[step], (x + 1, base - height - 1, 1, 4), (x + 2, base - height - 2, 1, 1))


def vegetables(pumpkins: bool, canvas: Canvas) -> None:
    plant = outline(sprite(PUMPKIN, RUST) if pumpkins else sprite(CABBAGE, CABBAGE_LEAF), LEAVES[0])
    for x, base in ((8, 11), (24, 11), (8, 27), (24, 27)):
        if pumpkins:
            canvas.put(sprite(".44..33. 43333.32 .2..32..", LEAVES), x - 8, base - 3)
        if canvas.dice.random() < (0.6 if pumpkins else 0.9):
            canvas.stand(plant, x + canvas.dice.randint(-2, 2), base, 2, 0.5)


def scarecrow(canvas: Canvas) -> None:
    colors = (IRON[0], *WHEAT[2:], OLIVE[3], OLIVE[2], WOOD[2], STONE[4], OXBLOOD[3])
    canvas.stand(outline(sprite(SCARECROW, colors)), 16, 22, 2)


def _bale(canvas: Canvas, width: int) -> Surface:
    bale = blank(width, 18)
    bale.fill(WHEAT[2])
    bale.fill(WHEAT[3], (0, 0, width, 8))
    for _ in range(width * 2):
        y = canvas.dice.randrange(18)
        step = (3 if y < 8 else 2) + canvas.dice.choice((-1, 1))
        bale.fill(WHEAT[step], (canvas.dice.randrange(width), y, canvas.dice.randint(2, 4), 1))
    fill_all(bale, WOOD[1], (width // 4, 0, 1, 18), (width * 3 // 4, 0, 1, 18))
    bale.fill(WHEAT[1], (0, 17, width, 1))
    for corner in ((0, 0), (0, 17), (width - 1, 0), (width - 1, 17)):
        bale.set_at(corner, (0, 0, 0, 0))
    return bale


def bales(canvas: Canvas) -> None:
    canvas.block(_bale(canvas, 24), 14 + canvas.variant * 2, 23, 10)
    canvas.block(_bale(canvas, 26), 17 - canvas.variant, 31, 10)


def bale_stack(canvas: Canvas) -> None:
    for tier, width in enumerate((30, 28, 24)):
        canvas.put(
            outline(_bale(canvas, width)), 15 - width // 2 + canvas.dice.randint(-1, 1), 11 - tier * 11
        )
    canvas.sweep(Rect(2, 22, 28, 10), 30)


def haystack(canvas: Canvas) -> None:
    model = Model(canvas, 40)
    angle = np.arctan2(model.across, model.along)
    model.fill(
        model.column(29 * (1 - (model.up / 44) ** 2).clip(0) ** 0.7 + model.up % 9 * -0.2, (0, 44)), WHEAT
    )
    model.coat((angle * 47 + model.up // 5 * 2.7) % 5 < 1.2, darker(WHEAT))
    model.fill(model.column(1.6, (40, 52)), WOOD)
    model.draw()


def logs(canvas: Canvas) -> None:
    log = blank(7, 15)
    for x, step in enumerate((2, 3, 2, 2, 1, 1, 1)):
        log.fill(WOOD[step], (x, abs(x - 3) // 2, 1, 10))
    log.blit(sprite("..555.. .54445. 5443444 5434344 4443443 .44443. ..333..", WOOD), (0, 8))
    for tier, count in enumerate((4, 3)):
        for place in range(count):
            canvas.put(
                outline(log, WOOD[0]), 1 + tier * 4 + place * 7, 12 - tier * 6 + canvas.dice.randint(0, 1)
            )
    canvas.sweep(Rect(2, 19, 28, 11), 12)


def well(canvas: Canvas) -> None:
    model = Model(canvas, 20)
    model.fill(model.column(14, (0, 10)), FIELDSTONE[1:])
    joints = (np.arctan2(model.across, model.along) * 14 + model.up // 4 * 4) % 8 < 1.1
    model.coat(joints | (model.up % 4 < 1), FIELDSTONE)
    model.carve(model.column(9.5, (5, 12)))
    model.coat(model.column(10.5, (0, 6)), WATER[:3])
    model.fill(model.box((-13, 13), 1.5, (10, 24)) & (abs(model.along) > 10), WOOD)
    model.fill(model.tube((-15, 15), 2.2, 22), WOOD[1:])
    model.fill(model.tube((-4, 3), 3, 22) | model.column(1, (12, 22)), STONE[1:])
    model.draw()


def trough(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    model.fill(model.box((-14, 14), 8, (1, 10)), WOOD[1:])
    model.coat((model.up % 3 < 1) & (model.up < 9), WOOD)
    model.coat(abs(abs(model.along) - 9) < 1, IRON[1:])
    model.carve(model.box((-12, 12), 6, (8, 12)))
    model.coat(model.box((-12, 12), 6, (6, 8)), WATER)
    model.draw()


def boulder(canvas: Canvas) -> None:
    model = Model(canvas, 21, canvas.dice.uniform(0, 3))
    rock = model.up < 11 + model.along // 6
    for facet in range(16):
        turn, lean = facet * 2.4, canvas.dice.uniform(0.1, 1.1)
        reach = (model.along * np.cos(turn) + model.across * np.sin(turn)) * np.cos(lean) + model.up * np.sin(
            lean
        )
        rock &= reach < canvas.dice.uniform(11, 14)
    model.fill(rock, FIELDSTONE)
    model.coat(abs(model.along + model.up * 0.4 - model.across // 4 * 2) < 0.6, darker(FIELDSTONE))
    model.coat(model.up + model.along * 0.5 + model.across * 7 % 3 < 1, GRASS)
    model.draw()


DESIGNS = [
    Design("wheat", wheat, {"name": "Wheat"} | BURNS, 6, EVERY_JOIN, "edges", DETAILS, "wheat"),
    Design("cabbages", lambda canvas: vegetables(False, canvas), variants=4, layer=DETAILS),
    Design("pumpkins", lambda canvas: vegetables(True, canvas), variants=5, layer=DETAILS),
    Design("scarecrow", scarecrow, low("Scarecrow", FLIMSY) | BURNS, broken=debris.chaff),
    Design("bales", bales, low("Hay bales", FLIMSY) | BURNS, 3, broken=debris.chaff),
    Design("bale stack", bale_stack, high("Stacked hay", PACKED) | BURNS, 3, broken=debris.chaff),
    Design("haystack", haystack, high("Haystack") | BURNS, shapes=("2x2",)),
    Design("logs", logs, low("Woodpile", PACKED) | BURNS, 2, broken=debris.splinters),
    Design("well", well, low("Well")),
    Design("trough", trough, low("Trough", FLIMSY), broken=debris.splinters),
    Design("boulder", boulder, low("Boulder"), 4),
]
