"""Things with road wheels."""

from functools import partial

import pygame

from tools.art.palette import STONE, WHEAT, WOOD, Ramp
from tools.art.pixels import blank
from tools.tiles.canvas import Canvas
from tools.tiles.design import BURNS, Design, high, low, shines
from tools.tiles.materials import CREAM, GLASS, IRON, NAVY, OCHRE, OLIVE, OXBLOOD, TEAL, flames
from tools.tiles.model import Model, Span, darker


def _hull(model: Model, colors: Ramp, height: float) -> None:
    rounded = (abs(model.along) / 30) ** 14 + (abs(model.across) / 10.5) ** 8 < 1
    model.fill(rounded & (model.up > 3) & (model.up < height - (model.along - 20).clip(0) * 0.25), colors)
    model.fill(model.box((-31.5, 31.5), 10, (3, 6)) & (abs(model.along) > 28.5), IRON[2:])
    model.coat(model.box((27, 31), 9, (7, 10)) & (abs(model.across) > 5), CREAM[3:])


def _cabin(model: Model, colors: Ramp, along: Span, up: Span) -> None:
    rise, side = model.up - up[0], abs(model.across)
    back, front = along[0] + rise * 0.25, along[1] - rise * 0.6
    cabin = (model.along > back) & (model.along < front) & (side < 9)
    cabin &= (rise > 0) & (model.up < up[1])
    model.fill(cabin, colors)
    flank = (model.along > back + 2) & (model.along < front - 2.5)
    model.fill(cabin & (rise > 1) & (model.up < up[1] - 2) & (flank | (side < 6)), GLASS)
    model.coat(
        cabin & flank & (rise > 1) & (model.up < up[1] - 2) & ((model.along - rise) % 9 < 2), GLASS[2:]
    )
    model.coat(
        (side > 9) & (rise < 0) & ((abs(back - model.along + 2) < 0.6) | (abs(model.along - 9) < 0.6)),
        darker(colors),
    )


def pickup(burning: bool, canvas: Canvas) -> None:
    colors = (TEAL, NAVY, OXBLOOD)[canvas.variant]
    model = Model(canvas, 19, flip=canvas.variant == 1)
    _hull(model, colors, 13)
    _cabin(model, colors, (-9, 15), (13, 24))
    model.coat((abs(model.up - 9) < 1) & (abs(model.across) > 9), CREAM[1:])
    model.carve(model.box((-27.5, -10), 8, (9, 20)))
    if burning:
        model.carve(model.box((16, 27), 6, (10, 20)))
        model.coat(model.box((15, 28), 7, (6, 14)), IRON[:2])
    for axle in (-18, 19):
        model.wheels(axle, 5.5, 11.5)
    bed = model.box((-27.5, -10), 8, (3, 9))
    model.fill(bed, darker(darker(colors)))
    model.fill(bed & (model.across % 3 < 1), darker(colors))
    model.draw(colors, 0.23)
    if burning:
        _smoke(canvas)
        canvas.shine(flames(15, 20, canvas.frame), 46, -5)


def _smoke(canvas: Canvas) -> None:
    for x, y, radius, alpha in ((41, -17, 6, 90), (47, -11, 6, 140), (51, -4, 5, 190)):
        puff = blank(14, 14)
        pygame.draw.circle(puff, (*STONE[1], alpha), (7, 7), radius)
        pygame.draw.circle(puff, (*STONE[2], alpha), (6, 6), radius - 2)
        canvas.put(puff, x - 7, y - 7)


def car(canvas: Canvas) -> None:
    colors = (OXBLOOD, NAVY, CREAM, OCHRE)[canvas.variant]
    model = Model(canvas, 19, flip=canvas.variant % 2 == 1)
    _hull(model, colors, 11)
    _cabin(model, colors, (-19, 14), (11, 19))
    model.coat(model.box((-5, -3), 11, (11, 19)), colors)
    for axle in (-18, 18):
        model.wheels(axle, 5, 11.5, CREAM)
    model.draw(colors, 0.2)


def truck(canvas: Canvas) -> None:
    colors = (OLIVE, NAVY)[canvas.variant]
    model = Model(canvas, 19, flip=canvas.variant == 1)
    model.fill(model.box((-45, 45), 9, (4, 8)), IRON)
    model.fill(model.box((14, 44), 10, (6, 16)), colors)
    model.fill(model.box((14, 32), 10, (16, 26)), colors)
    model.coat(model.box((17, 29), 11, (17, 24)) | model.box((28, 33), 8, (17, 24)), GLASS[1:])
    model.fill(model.box((-45, 12), 11.5, (8, 15)), darker(colors))
    tilt = model.box((-45, 12), 11, (15, 40)) & (model.up < 31 - (abs(model.across) / 11) ** 4 * 5)
    model.fill(tilt, CREAM if canvas.variant else colors[1:])
    model.coat(tilt & (model.along % 11 < 1), darker(CREAM) if canvas.variant else colors)
    for axle in (-33, -19, 33):
        model.wheels(axle, 6, 12.5)
    model.draw(colors, 0.2)


def tractor(canvas: Canvas) -> None:
    model = Model(canvas, 19, -0.08, flip=True)
    model.fill(model.box((-20, 26), 4, (5, 12)), IRON)
    model.fill(model.tube((-4, 28), 6, 15) | model.box((-24, -4), 7, (8, 14)), OXBLOOD[1:])
    model.coat(model.box((4, 22), 7, (11, 15)) & (model.along % 3 < 1.5), IRON)
    model.fill(model.column(1.7, (18, 31), 17) | model.box((-7, -5), 4, (19, 23)), IRON)
    model.fill(model.box((-21, -12), 4, (14, 17)) | model.box((-23, -20), 4, (14, 24)), WOOD)
    model.wheels(-17, 11, 12.5, OCHRE[1:])
    model.wheels(21, 6, 10.5, OCHRE[1:])
    arch = abs(((model.along + 17) ** 2 + (model.up - 11) ** 2) ** 0.5 - 13) < 1.1
    model.fill(arch & (model.up > 17) & (abs(abs(model.across) - 9.5) < 2.5), OXBLOOD[1:])
    model.draw(OXBLOOD[1:], 0.2)


def cart(canvas: Canvas) -> None:
    model = Model(canvas, 19, flip=canvas.variant == 1)
    model.fill(model.box((-29, 17), 10, (6, 15)), WOOD[1:])
    model.coat((model.up % 3 < 1) | (model.along % 15 < 1.5), WOOD)
    model.fill(model.box((17, 31), 8, (6, 8)) & (abs(model.across) > 5), WOOD[1:])
    heap = ((model.along + 6) / 22) ** 4 + (model.across / 9) ** 2 + ((model.up - 13) / 8) ** 2 < 1
    model.fill(heap, WHEAT)
    model.coat(heap & ((model.along * 3 + model.across * 7) % 11 < 2), darker(WHEAT))
    for axle in (-19, 8):
        model.wheels(axle, 6.5, 12.5, IRON[1:], WOOD)
    model.draw()


_TWO_WIDE = ("2x1",)
FARM = [
    Design("pickup", partial(pickup, False), high("Pickup"), 3, _TWO_WIDE),
    Design(
        "wreck",
        partial(pickup, True),
        high("Burning pickup") | shines(3),
        shapes=_TWO_WIDE,
        frames=4,
        glows=True,
    ),
    Design("tractor", tractor, high("Tractor"), shapes=_TWO_WIDE),
    Design("cart", cart, low("Hay cart") | BURNS, 2, _TWO_WIDE),
]
TOWN = [
    Design("car", car, low("Car"), 4, _TWO_WIDE),
    Design("truck", truck, high("Truck"), 2, ("3x1",)),
]
