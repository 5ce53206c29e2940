"""What stands in a snowed-in pass."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
import pygame

from tools.art.palette import WOOD
from tools.art.pixels import blank, from_arrays, noise, outline, pick
from tools.tiles import cover, debris, farm, vehicles
from tools.tiles.canvas import BORDER, COLD, Canvas
from tools.tiles.design import BURNS, FLIMSY, PACKED, Design, Painter, high, low, shines
from tools.tiles.materials import CREAM, GLASS, GRANITE, IRON, OLIVE, SCARLET, SNOW, flames, sprite
from tools.tiles.model import Model, darker
from tools.tiles.nature import PINE
from tools.tiles.rock import boulder, crag, lump


def _snow_on(paint: Painter, canvas: Canvas) -> None:
    """A model gathers its own snow. A flat picture gets a cap along its top."""
    canvas.light, canvas.wants_snow = COLD, True
    paint(canvas)
    if canvas.wants_snow:
        solid = canvas.painted()
        below_top = np.cumsum(solid, 1)
        depth = 3.5 + noise(solid.shape[0], 1, 5, 1, canvas.seed()) * 4
        steps = np.where(below_top > depth - 1, 2, 5 - (below_top > 3))
        cap = solid & (below_top > 1) & (below_top <= depth) & np.roll(solid, 1, 0) & np.roll(solid, -1, 0)
        canvas.put(from_arrays(pick(SNOW, steps), cap * 255), -BORDER, -BORDER)


def snowy(design: Design) -> Design:
    name = f"snowy {design.name}"
    return replace(design, name=name, paint=partial(_snow_on, design.paint), joins=design.joins and name)


def pine(canvas: Canvas) -> None:
    canvas.wants_snow = False
    large = canvas.columns > 1
    tiers, height = (7, canvas.dice.randint(76, 84)) if large else (5, canvas.dice.randint(48, 55))
    picture = blank(64, height + 5)
    picture.fill(WOOD[1], (30, height - 8, 4, 13))
    for tier in range(tiers, 0, -1):
        top, drop, reach = (tier - 1) * (height - 17) / (tiers - 1), 16, 3 + tier * (3.6 if large else 2.8)
        pygame.draw.polygon(picture, PINE[1], [(32, top), (32 - reach, top + drop), (32 + reach, top + drop)])
        for _ in range(tier * 24):
            down, side = math.sqrt(canvas.dice.random()), canvas.dice.uniform(-1, 1)
            needle = sprite(
                ".0 0." if side < 0 else "0. .0", (PINE[int(2.3 - side + canvas.dice.random() * 0.6)],)
            )
            picture.blit(needle, (31.5 + side * reach * down, top + down * drop))
        for _ in range(2 + tier * 2):
            down, side = (
                canvas.dice.uniform(0.5, 0.8) if tier > 1 else canvas.dice.random() * 0.6,
                canvas.dice.uniform(-1, 1),
            )
            pillow = "..22. .2221 22110 11..." if side < 0 else ".22.. 2211. .1110 ...00"
            picture.blit(
                sprite(pillow, SNOW[3 if side < 0.25 else 2 :]),
                (30 + side * reach * down, top + down * drop - 1),
            )
    canvas.stand(
        outline(picture, PINE[0]), canvas.width / 2 + canvas.dice.randint(-2, 2), canvas.height - 2, 4, 0.66
    )


def tent(canvas: Canvas) -> None:
    colors = (OLIVE[1:], CREAM)[canvas.variant]
    model = Model(canvas, 19)
    model.fill(model.box((-15, 15), 12, (0, 30)) & (model.up < 29 - abs(model.along) * 1.5), colors)
    model.coat((model.across > 10) & (model.up < 17 - abs(model.along) * 3), IRON[:2])
    model.coat((model.across % 8 < 1) & (model.across < 10), darker(colors))
    model.fill(model.column(1.2, (20, 32), 0, 12), WOOD[1:])
    model.draw()


def hut(canvas: Canvas) -> None:
    model, half = Model(canvas, 36), canvas.width / 2 - 2
    arch = (model.along / half) ** 2 + (model.up / 33) ** 2
    model.fill((arch < 1) & (abs(model.across) < 25), OLIVE[1:])
    model.coat(model.across % 4 < 1, OLIVE)
    front = model.across > 23
    model.coat(front & (arch < 0.82), WOOD)
    model.coat(front & (arch < 0.82) & (model.along % 5 < 1), darker(WOOD))
    model.coat(front & model.box((-5, 5), 30, (0, 19)), darker(SCARLET))
    model.coat(front & (abs(abs(model.along) - 15) < 4) & (abs(model.up - 13) < 3), GLASS[1:])
    model.fill(model.column(2.2, (25, 42), 10, -8), IRON[1:])
    model.draw()


def snowcat(canvas: Canvas) -> None:
    model = Model(canvas, 19, flip=canvas.variant == 1)
    track = np.hypot((abs(model.along + 4) - 20).clip(0), model.up - 5) < 5
    model.fill(track & (abs(model.across) < 12), IRON)
    model.coat((abs(model.up - 5) < 2.5) & (abs((model.along + 4) % 10 - 5) > 2.5), IRON[2:])
    model.fill(model.box((-27, 20), 10, (9, 17)) | model.box((-14, 12), 9.5, (17, 28)), SCARLET)
    model.coat(model.box((-11, 13), 11, (19, 25)) & (abs(model.along + 1) > 1), GLASS[1:])
    blade = abs(model.along - 26 - ((model.up - 7) / 4) ** 2) < 2
    model.fill(blade & (model.up < 15) & (abs(model.across) < 14), IRON[2:])
    model.draw(SCARLET, 0.1)


def sledge(canvas: Canvas) -> None:
    model = Model(canvas, 21, flip=canvas.variant == 1)
    runner = abs(model.up - 1 - ((model.along - 18).clip(0) / 4) ** 2) < 1.5
    model.fill(runner & (abs(abs(model.across) - 8) < 1.2) & (abs(model.along) < 30), WOOD[1:])
    model.fill(model.box((-27, 20), 9, (2, 6)) & ((model.up > 4) | (model.along % 12 < 3)), WOOD)
    load = ((model.along + 4) / 21) ** 6 + (model.across / 8) ** 4 + ((model.up - 6) / 9) ** 4 < 1
    model.fill(load & (model.up > 6), OLIVE[1:])
    model.coat((model.up > 6) & (model.along % 11 < 1.2), CREAM[1:])
    model.draw()


def dish(canvas: Canvas) -> None:
    model = Model(canvas, 40)
    model.fill(model.box((-26, 26), 19, (0, 5)), GRANITE[1:])
    model.fill(model.column(11 - model.up * 0.25, (5, 26), 0, -4), OLIVE[1:])
    x, y, z = model.along, model.across, model.up - 32
    facing = -0.35 * x + 0.6 * y + 0.72 * z
    radius = np.sqrt((x * x + y * y + z * z - facing**2).clip(0))
    bowl = (abs(facing + 5 - radius**2 / 75) < 1.6) & (radius < 24)
    model.fill(bowl, CREAM[1:])
    model.coat(bowl & (abs(radius - 13) < 0.6), CREAM)
    model.coat(bowl & (radius > 21.5), SCARLET)
    model.fill((facing > -5) & (facing < 15) & (radius < 1.5 + (facing > 11) * 1.5), IRON[1:])
    canvas.wants_snow = False
    model.draw(CREAM[1:], 0.1)


def cairn(canvas: Canvas) -> None:
    model = Model(canvas, 22)
    for tier in range(4):
        model.fill(
            model.column(13 - tier * 3, (tier * 4, tier * 4 + 4), canvas.dice.uniform(-1, 1)), GRANITE[1:]
        )
    model.coat((model.up % 4 < 1) | ((model.along + model.up // 4 * 3) % 7 < 1), GRANITE)
    model.fill(model.column(1.2, (14, 38)), WOOD[1:])
    model.fill(model.box((1, 14), 1, (28, 38)) & (abs(model.up - 33) < 5 - model.along * 0.3), SCARLET[1:])
    model.draw()


def campfire(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    for stone in range(9):
        model.fill(
            lump(model, canvas, 4, 5, (math.cos(stone * 0.7) * 11, math.sin(stone * 0.7) * 8)), GRANITE[1:]
        )
    model.fill(model.tube((-8, 8), 2, 2) | model.box((-2, 2), 6, (0, 5)), darker(WOOD))
    canvas.wants_snow = False
    model.draw()
    canvas.shine(flames(14, 17, canvas.frame), 9, 4)


_BORROWED = {"crates", "crate stack", "barrels", "sandbags", "drystone", "fence", "logs", "truck"}
_ELSEWHERE = [*cover.DESIGNS, *farm.DESIGNS, *vehicles.TOWN]

DESIGNS = [
    snowy(design)
    for design in (
        Design("pine", pine, high("Pine"), 4, ("2x2", "1x1")),
        Design("crag", partial(crag, GRANITE[1:]), high("Crag"), 4, ("2x2", "1x1")),
        Design("boulder", partial(boulder, GRANITE[1:]), low("Boulder"), 4),
        Design("tent", tent, high("Tent", FLIMSY) | BURNS, 2, broken=debris.splinters),
        Design("hut", hut, high("Hut"), shapes=("2x2",)),
        Design("tractor", snowcat, high("Snow tractor"), 2, ("2x1",)),
        Design("sledge", sledge, low("Sledge", PACKED) | BURNS, 2, ("2x1",), broken=debris.splinters),
        Design("dish", dish, high("Dish aerial"), shapes=("2x2",)),
        Design("cairn", cairn, low("Cairn")),
        Design("campfire", campfire, low("Campfire") | shines(3), frames=4, glows=True),
        *(design for design in _ELSEWHERE if design.name in _BORROWED),
    )
]
