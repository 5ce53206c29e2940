"""Rolling stock and freight."""

import numpy as np

from tools.art.palette import STONE, WOOD
from tools.art.pixels import Array
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.design import BRITTLE, PACKED, Design, high, low
from tools.tiles.materials import CREAM, IRON, LAMPLIGHT, NAVY, OCHRE, OLIVE, OXBLOOD, RUST, SLATE, TEAL
from tools.tiles.model import Model, darker

COAL = (IRON[0], *IRON[:4])


def _wagon(canvas: Canvas) -> tuple[Model, float]:
    """Return an underframe on its wheels, and half the length of the body that it carries."""
    model, half = Model(canvas, 17), canvas.width / 2 - 5
    model.fill(model.box((-half, half), 11, (6, 9)), IRON)
    model.fill(model.box((-half - 4, half + 4), 8, (5, 9)) & (abs(model.across) > 4), IRON[1:])
    for axle in (9 - half, 21 - half, half - 21, half - 9):
        model.wheels(axle, 4.6, 11, RUST, IRON[1:])
    return model, half


def _lumps(model: Model, canvas: Canvas) -> Array:
    heights = np.random.default_rng(canvas.seed()).random((64, 64)) * 3
    return np.asarray(heights[(model.along // 3).astype(int), (model.across // 3).astype(int)])


def boxcar(canvas: Canvas) -> None:
    colors = (OXBLOOD, OLIVE, WOOD)[canvas.variant]
    model, half = _wagon(canvas)
    model.fill(model.box((-half, half), 11, (9, 27)), colors)
    model.coat((model.along % 5 < 1) & (model.up > 9), darker(colors))
    brace = abs(abs(model.along) - 16 - (model.up - 9) * 2.1) < 1.6
    model.coat(brace & (model.up > 9), colors[1:])
    model.fill(model.box((-12, 12), 12, (9, 26)), colors[1:])
    model.coat(model.box((-1, 0), 13, (9, 26)) | model.box((-13, 13), 13, (24, 26)), IRON)
    model.coat(model.box((-50, -38), 13, (19, 23)) & (model.along % 3 < 2), CREAM[1:])
    roof = model.box((-half - 1, half + 1), 12, (27, 31)) & (model.up < 31 - (model.across / 7) ** 2)
    model.fill(roof, SLATE)
    model.coat(roof & (model.along % 13 < 1), darker(SLATE))
    model.draw(SLATE, 0.2)


def tanker(canvas: Canvas) -> None:
    colors = (CREAM, NAVY)[canvas.variant]
    model, half = _wagon(canvas)
    radius = 11.5 - ((abs(model.along) - half + 8).clip(0) / 3.6) ** 2
    model.fill(model.tube((-half, half), radius, 20) | model.column(6, (28, 35)), colors)
    model.coat(model.tube((-half, half), 13, 20) & (abs(abs(model.along) - 32) < 1.2), IRON[1:])
    model.coat(model.box((12, 22), 13, (19, 26)), OXBLOOD[1:])
    rungs = (abs(model.along) > 2.5) | (model.up % 4 < 1)
    model.fill(model.box((-4, 4), 13, (6, 28)) & (model.across > 11.5) & rungs, IRON[1:])
    model.draw(colors, 0.22)


def coal_wagon(canvas: Canvas) -> None:
    colors = (RUST, TEAL)[canvas.variant]
    model, half = _wagon(canvas)
    ribs = model.box((-half, half), 12, (9, 23)) & ((model.along % 14 < 2) | (model.up > 21))
    model.fill(model.box((-half, half), 11, (9, 23)), darker(colors))
    model.fill(ribs, colors)
    hold = model.box((2 - half, half - 2), 9.5, (12, 40))
    model.carve(hold)
    model.fill(hold & (model.up < 25 - (model.across / 4) ** 2 + _lumps(model, canvas)), COAL)
    model.draw(darker(colors), 0.2)


def flatcar(canvas: Canvas) -> None:
    model, half = _wagon(canvas)
    model.fill(model.box((-half, half), 11.5, (9, 11)), WOOD)
    model.coat((model.along % 5 < 1) & (model.up > 9), darker(WOOD))
    for across in (-6, 0, 6):
        ends = canvas.dice.randint(3, 9) - half, half - canvas.dice.randint(3, 9)
        model.fill(model.tube(ends, 3, 13.5, across), (WOOD[1:], SLATE)[canvas.variant])
    model.coat((abs(abs(model.along) - 22) < 1) & (model.up > 9), IRON)
    model.draw()


def locomotive(canvas: Canvas) -> None:
    model, half = _wagon(canvas)
    model.coat(abs(model.along) > half - 2, OXBLOOD[1:])
    boiler = model.tube((-24, half - 4), 9.5, 20)
    model.fill(boiler | model.box((-22, 18), 11, (9, 19)) | model.box((-half, -24), 11, (9, 29)), TEAL)
    model.coat(boiler & (model.along % 16 < 1.5), OCHRE[1:])
    model.coat(boiler & (model.along > half - 20), IRON)
    model.fill(model.column(3.5 + (model.up > 37), (26, 41), half - 13), IRON)
    model.carve(model.column(2.5, (37, 42), half - 13))
    model.fill(model.column(5 - (model.up - 32).clip(0) ** 2 * 0.3, (26, 36), 4), OCHRE[1:])
    model.coat(model.box((-47, -29), 12, (19, 26)) & (abs(model.along + 38) > 1), LAMPLIGHT)
    model.fill(model.box((-half - 1, -22), 12, (29, 32)) & (model.up < 32 - (model.across / 8) ** 2), SLATE)
    for axle in (-18, 0, 18):
        model.wheels(axle, 7.5, 12, IRON[1:], OXBLOOD[1:])
    model.fill(model.box((-20, 34), 13, (5, 7)) & (model.across > 12), STONE[2:])
    model.draw()


def container(canvas: Canvas) -> None:
    colors = (TEAL, OXBLOOD, NAVY, OLIVE)[(canvas.variant + canvas.columns) % 4]
    model, half = Model(canvas, 19), canvas.width / 2 - 1
    model.fill(model.box((-half, half), 12, (0, 24)), colors)
    panel = (abs(model.along) < half - 3) & (model.up > 2) & ((model.up < 21) | (abs(model.across) < 9))
    model.coat(panel & (model.along % 4 < 1.5), darker(colors))
    model.coat(model.box((8 - half, 24 - half), 13, (13, 18)) & (model.along % 4 > 1), CREAM[1:])
    model.draw(colors, 0.22)


def fuel_tank(canvas: Canvas) -> None:
    model = Model(canvas, 38)
    model.fill(model.column(31, (0, 3)), STONE)
    model.fill(model.column(29 - (model.up - 28).clip(0) * 4, (3, 36)), CREAM)
    model.coat((model.up > 16) & (model.up < 21), OXBLOOD[1:])
    model.coat((model.up > 28) & (np.arctan2(model.across, model.along) * 24 % 12.6 < 1), darker(CREAM))
    model.fill(model.column(4, (33, 38)), IRON[1:])
    rungs = (abs(model.along + 8) > 2.5) | (model.up % 4 < 1)
    model.fill(model.box((-12, -4), 24.5, (0, 31)) & (model.across > 23) & rungs, IRON[1:])
    model.draw(CREAM, 0.24)


def coal(canvas: Canvas) -> None:
    model = Model(canvas, canvas.height // 2 + 3)
    spread = np.hypot(model.along / (canvas.width / 2), model.across / (canvas.height / 2 - 3))
    model.fill((spread < 1) & (model.up < (1 - spread) * 15 + _lumps(model, canvas)), COAL)
    model.draw()


def pipes(canvas: Canvas) -> None:
    model, half = Model(canvas, 21, 0.06), canvas.width / 2 - 2
    colors = (SLATE, darker(RUST))[canvas.variant]
    for up, across in ((4, -7.5), (4, 7.5), (5, 0), (11, -2)):
        ends = canvas.dice.randint(0, 6) - half, half - canvas.dice.randint(0, 6)
        model.fill(model.tube(ends, 3.4, up, across), colors)
        model.fill(model.tube((ends[1] - 3, ends[1]), 4.4, up, across), colors[1:])
    model.coat(abs(abs(model.along) - half / 2) < 1, IRON)
    model.draw(colors, 0.14)


def reel(canvas: Canvas) -> None:
    model = Model(canvas, 21, canvas.variant + 0.3)
    model.fill(model.column(10, (0, 12)), IRON[1:])
    model.coat(model.up % 2 < 1, IRON)
    round_end = np.hypot(model.along, model.across) < 12.5
    model.fill(round_end & ((model.up < 2) | (abs(model.up - 12) < 1)), WOOD[1:])
    model.coat((model.up > 11) & (model.along % 5 < 1), WOOD)
    model.coat(model.column(2.5, (11, 14)), COAL)
    model.draw()


def barrier(canvas: Canvas) -> None:
    model = Model(canvas, 22, canvas.dice.uniform(-0.12, 0.12))
    model.fill(model.box((-15, 15), 8, (0, 14)) & (abs(model.across) < 3 + (7 - model.up).clip(0)), STONE)
    band = (model.up > 7) & (model.up < 13)
    model.coat(band, IRON)
    model.coat(band & ((model.along + model.up) % 8 < 4), OCHRE[1:])
    model.draw()


def machine(canvas: Canvas) -> None:
    model = Model(canvas, 21, flip=canvas.variant == 1)
    model.fill(model.box((-29, 29), 8, (0, 9)) & ((abs(model.along) > 15) | (model.up > 5)), TEAL)
    model.fill(model.box((-29, -14), 7, (9, 18)) | model.box((18, 26), 4, (9, 15)), TEAL)
    model.fill(model.tube((-14, 18), 2, 13) | model.tube((-14, -9), 4.5, 13), IRON[2:])
    model.fill(model.box((0, 8), 9, (6, 11)), OCHRE)
    model.coat(model.box((-25, -21), 9, (11, 15)), OXBLOOD[2:])
    model.draw(TEAL, 0.15)


DESIGNS = [
    Design("boxcar", boxcar, high("Boxcar"), 3, ("4x1",)),
    Design("tanker", tanker, high("Tank car"), 2, ("4x1",)),
    Design("locomotive", locomotive, high("Locomotive"), shapes=("4x1",)),
    Design("coal wagon", coal_wagon, high("Coal wagon"), 2, ("3x1",)),
    Design("flatcar", flatcar, low("Flatcar"), 2, ("3x1",)),
    Design("container", container, high("Container"), 3, ("3x1", "2x1")),
    Design("fuel tank", fuel_tank, high("Fuel tank"), shapes=("2x2",)),
    Design("coal", coal, low("Coal heap"), 2, ("2x2", "2x1", "1x1")),
    Design("pipes", pipes, low("Pipes"), 2, ("2x1", "1x1")),
    Design("reel", reel, low("Cable reel", PACKED), 2, broken=debris.splinters),
    Design("barrier", barrier, low("Barrier", BRITTLE), 3, broken=debris.rubble),
    Design("machine", machine, low("Lathe"), 2, ("2x1",)),
]
