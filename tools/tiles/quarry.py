"""Cut stone, and the plant that cuts, carries and crushes it."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect

from tools.art.palette import LEAVES, STONE, WOOD, ramp
from tools.art.pixels import Array, blank, outline
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.design import ACROSS, BRITTLE, BURNS, DOWN, FLIMSY, PACKED, Design, high, low
from tools.tiles.materials import BLUESTONE, CREAM, GLASS, HAZARD, IRON, RUST, SCARLET, TEAL, sprite
from tools.tiles.model import Model, darker
from tools.tiles.nature import crown
from tools.tiles.rock import boulder, crag

CUT = ramp("242c48 405888 6484bc 90b4e4 c0e0ff")
"""Freshly sawn slate, which is paler than the floor that it stands on."""
ROUGH = ramp("20204c 38406c 546094 7484b4 9cacd8")


def _block(model: Model, along: tuple[float, float], half_depth: float, up: tuple[float, float]) -> None:
    block = model.box(along, half_depth, up)
    model.fill(block, CUT)
    model.coat(block & ((model.along + up[0]) % 7 < 1) & (abs(model.up - up[1] + 3) < 2), darker(CUT))
    model.coat(block & (model.up < up[0] + 1), darker(darker(CUT)))


def blocks(canvas: Canvas) -> None:
    model, half = Model(canvas, 20, canvas.dice.uniform(-0.16, 0.16)), canvas.width / 2 - 1
    _block(model, (-half, half), 9, (0, 7))
    _block(model, (canvas.dice.randint(0, 7) - half, half - canvas.dice.randint(2, 7)), 6, (7, 12))
    model.carve(model.across + model.along * (1 if canvas.variant % 2 else -1) > half + 4)
    model.draw()


def block_stack(canvas: Canvas) -> None:
    model, half = Model(canvas, 20, canvas.dice.uniform(-0.1, 0.1)), canvas.width / 2 - 1
    for tier in range(3):
        ends = canvas.dice.randint(0, 2 + tier * 2) - half, half - canvas.dice.randint(0, 2 + tier * 2)
        _block(model, ends, 10 - tier * 1.5, (tier * 10, tier * 10 + 10))
    model.draw()


def slate_rack(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    model.fill(model.box((-15, 15), 9, (0, 14)) & ((model.up < 3) | (abs(model.along) > 13)), WOOD[1:])
    leaves = model.box((-13, 13), 7.5, (3, 16)) & (model.up < 13 + model.along // 3 * 5 % 3)
    model.fill(leaves, CUT)
    model.coat(leaves & ((model.along + model.up * 0.2) % 3 < 1), BLUESTONE[:4])
    model.draw()


def _rubble(model: Model, canvas: Canvas) -> Array:
    heights = np.random.default_rng(canvas.seed()).random((64, 64)) * 3.5
    return np.asarray(heights[(model.along // 5).astype(int), (model.across // 3).astype(int)])


def spoil(canvas: Canvas) -> None:
    model = Model(canvas, canvas.height // 2 + 3)
    spread = np.hypot(model.along / (canvas.width / 2), model.across / (canvas.height / 2 - 3))
    rubble = _rubble(model, canvas)
    model.fill((spread < 0.9 + rubble / 25) & (model.up < (1 - spread) * 15 + rubble), BLUESTONE)
    model.coat(rubble > 2.2, darker(CUT))
    model.draw()


def tub(canvas: Canvas) -> None:
    colors = (RUST, TEAL)[canvas.variant]
    model = Model(canvas, 18)
    flare = (model.up - 5) * 0.3
    skip = (abs(model.along) < 11 + flare) & (abs(model.across) < 6 + flare) & (model.up > 5)
    model.fill(skip & (model.up < 16), colors)
    model.coat(model.up > 14, colors[1:])
    model.fill(model.box((-12, 12), 7, (14, 24)) & (model.up < 15 + _rubble(model, canvas)), CUT)
    for axle in (-7, 7):
        model.wheels(axle, 3.6, 9, RUST, IRON[1:])
    model.draw(colors, 0.2)


def _beam(model: Model, start: tuple[float, float], end: tuple[float, float], girth: float) -> Array:
    """A bar between two points, each given as along and up."""
    run, rise = end[0] - start[0], end[1] - start[1]
    x, z = model.along - start[0], model.up - start[1]
    share = ((x * run + z * rise) / (run**2 + rise**2)).clip(0, 1)
    return np.asarray(
        (np.hypot(x - share * run, z - share * rise) < girth) & (abs(model.across) < girth + 0.6)
    )


def excavator(canvas: Canvas) -> None:
    model = Model(canvas, 19, flip=canvas.variant == 1)
    track = np.hypot((abs(model.along + 19) - 21).clip(0), model.up - 5) < 5
    model.fill(track & (abs(model.across) < 13), IRON)
    model.coat((abs(model.up - 5) < 2.5) & (abs((model.along + 19) % 10 - 5) > 2.5), IRON[2:])
    model.fill(model.box((-44, 2), 11, (11, 22)) | model.box((-17, 1), 11, (22, 33)), HAZARD)
    model.coat(model.box((-14, -2), 12, (22, 30)), GLASS[1:])
    model.coat(model.box((-40, -24), 12, (14, 20)) & (model.along % 3 < 1.5), IRON)
    model.fill(model.column(2, (22, 31), -34, -4), IRON[1:])
    model.fill(_beam(model, (0, 18), (20, 42), 3.4) | _beam(model, (20, 42), (40, 15), 2.6), HAZARD)
    model.fill(_beam(model, (4, 14), (17, 32), 1.2), IRON[3:])
    bucket = (np.hypot(model.along - 36, model.up - 9) < 9) & (abs(model.across) < 8)
    model.fill(bucket & (model.along - 36 > (model.up - 12) * 1.2 - 2), IRON[1:])
    model.draw(HAZARD, 0.17)


def dumper(canvas: Canvas) -> None:
    model = Model(canvas, 19, flip=canvas.variant == 1)
    model.fill(model.box((-38, 44), 8, (6, 12)), IRON)
    model.fill(model.box((18, 45), 11, (10, 19)) | model.box((18, 35), 10, (19, 29)), HAZARD)
    model.coat(model.box((21, 36), 12, (20, 27)) & (abs(model.along - 31) > 1), GLASS[1:])
    skip = model.box((-46, 15), 12.5, (13, 29)) & (model.up > -model.along - 20)
    model.fill(skip, HAZARD)
    model.coat(skip & (model.along % 10 < 2) & (model.up < 27), darker(HAZARD))
    heap = 31 - (model.across / 5) ** 2 - ((model.along + 14) / 15) ** 2 + _rubble(model, canvas)
    model.fill(model.box((-43, 12), 10, (27, 40)) & (model.up < np.maximum(heap, 29)), CUT)
    for axle in (-22, 29):
        model.wheels(axle, 9, 14, HAZARD)
    model.draw(HAZARD, 0.2)


def derrick(canvas: Canvas) -> None:
    model = Model(canvas, 21, flip=canvas.variant == 1)
    model.fill(model.box((-14, 14), 10, (0, 6)), STONE)
    model.fill(model.box((-12, 6), 8, (6, 19)), SCARLET[:5])
    model.fill(model.tube((-9, 3), 5, 12, 6), IRON[1:])
    model.fill(_beam(model, (-7, 6), (-7, 48), 2.2) | _beam(model, (2, 12), (18, 46), 1.8), WOOD[1:])
    model.fill(_beam(model, (-7, 48), (18, 46), 0.7) | _beam(model, (18.5, 46), (18.5, 26), 0.7), IRON[3:])
    model.fill(model.column(2.5, (22, 27), 18.5), HAZARD[1:])
    model.draw()


def crusher(canvas: Canvas) -> None:
    model = Model(canvas, 36)
    model.fill(model.box((-30, 30), 23, (0, 4)), STONE)
    model.fill(model.box((-22, 22), 17, (4, 24)), TEAL)
    model.coat((model.along % 11 < 2) & (model.up > 4), darker(TEAL))
    square = np.maximum(abs(model.along), abs(model.across) * 1.3)
    model.fill((square < model.up - 8) & (model.up > 24) & (model.up < 37), RUST)
    model.coat(model.up > 34, IRON)
    model.coat((model.up > 34) & ((model.along + model.across) % 8 < 4), HAZARD[1:])
    model.carve((square < model.up - 11.5) & (model.up > 26))
    model.fill((square < 17) & (model.up > 24) & (model.up < 26 + _rubble(model, canvas)), CUT)
    reach = np.hypot(model.along + 10, model.up - 15)
    spokes = np.arctan2(model.along + 10, model.up - 15) % (np.pi / 3) < 0.4
    model.fill((reach < 12) & ((reach > 9) | (reach < 3) | spokes) & (abs(model.across - 20) < 2), SCARLET)
    model.draw(TEAL, 0.2)


def silo(canvas: Canvas) -> None:
    model = Model(canvas, 40)
    legs = (abs(abs(model.along) - 20) < 2) & (abs(abs(model.across) - 14) < 2)
    model.fill(model.box((-27, 27), 20, (0, 2)), STONE)
    model.fill(legs & (model.up < 24), IRON[1:])
    model.fill(model.column(np.minimum(model.up * 1.5, 27) - (model.up - 46).clip(0) * 4, (5, 53)), CREAM)
    model.coat((model.up > 19) & (model.up < 46) & (model.up % 9 < 1), darker(CREAM))
    model.coat(abs(model.up - 38) < 2.5, TEAL)
    model.fill(model.column(4, (50, 55)), IRON[1:])
    model.draw(CREAM, 0.24)


def saw(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    model.fill(model.box((-29, 29), 9, (0, 9)) & ((abs(model.along) % 24 < 5) | (model.up > 6)), TEAL)
    _block(model, (-25, -4), 6, (9, 14))
    model.fill(
        (np.hypot(model.along - 9, model.up - 10) < 11) & (abs(model.across) < 1) & (model.up > 8), IRON[3:]
    )
    model.fill(model.tube((7, 11), 2.5, 11, 1), SCARLET)
    model.draw(TEAL, 0.15)


def conveyor(canvas: Canvas) -> None:
    belt = blank(32, 18)
    belt.fill(HAZARD[2])
    belt.fill(HAZARD[4], (0, 0, 32, 1))
    belt.fill(IRON[1], (0, 2, 32, 14))
    for x in range(0, 32, 4):
        belt.fill(IRON[2], (x, 2, 1, 14))
    for _ in range(7):
        stone = sprite(canvas.dice.choice((".44. 4332 .110", "43 21", "443 211")), CUT)
        belt.blit(stone, (canvas.dice.randint(0, 28), canvas.dice.randint(4, 11)))
    trestle = outline(sprite(" ".join(["32"] * 9), RUST))
    if canvas.north:
        for x in (6, 22):
            canvas.put(trestle, x, 19)
        canvas.put(outline(pygame.transform.rotate(belt, -90)).subsurface(0, 1, 20, 32), 6, -8)
    else:
        for x in (5, 21):
            canvas.put(trestle, x, 20)
        canvas.put(outline(belt).subsurface(1, 0, 32, 20), 0, 2)
    canvas.sweep_joined(Rect(8, 16, 16, 12), 9)


def gorse(canvas: Canvas) -> None:
    foliage = crown(13, LEAVES, canvas.dice)
    for _ in range(22):
        x, y = canvas.dice.uniform(0.15, 0.8) * foliage.width, canvas.dice.uniform(0.1, 0.65) * foliage.height
        foliage.blit(sprite(canvas.dice.choice(("43", "4 2", "3")), HAZARD), (x, y))
    canvas.stand(outline(foliage, LEAVES[0]), 16, 30, 6, 0.55)


DESIGNS = [
    Design("outcrop", partial(crag, ROUGH), high("Outcrop"), 4, ("2x2", "1x1")),
    Design("slate boulder", partial(boulder, CUT), low("Boulder"), 4),
    Design("blocks", blocks, low("Cut block"), 3, ("2x1", "1x1")),
    Design("block stack", block_stack, high("Stacked blocks"), 3, ("2x1", "1x1")),
    Design("slate rack", slate_rack, low("Roofing slates", FLIMSY), broken=debris.rubble),
    Design("spoil", spoil, low("Spoil heap"), 2, ("2x2", "2x1", "1x1")),
    Design("tub", tub, low("Quarry tub", BRITTLE), 2, broken=debris.scrap),
    Design("excavator", excavator, high("Excavator"), 2, ("3x1",)),
    Design("dumper", dumper, high("Dump truck"), 2, ("3x1",)),
    Design("derrick", derrick, high("Derrick", BRITTLE), 2, broken=debris.splinters),
    Design("crusher", crusher, high("Crusher"), shapes=("2x2",)),
    Design("silo", silo, high("Silo"), shapes=("2x2",)),
    Design("saw", saw, low("Saw bench"), shapes=("2x1",)),
    Design(
        "conveyor",
        conveyor,
        low("Conveyor", PACKED),
        4,
        (ACROSS, DOWN),
        "edges",
        joins="conveyor",
        broken=debris.scrap,
    ),
    Design("gorse", gorse, low("Gorse", FLIMSY) | BURNS, 4, broken=debris.splinters),
]
