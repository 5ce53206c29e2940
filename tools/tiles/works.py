"""Lamps, fuel, and the things that a raid is sent to destroy."""

import numpy as np
import pygame
from pygame import Rect

from tools.art.palette import INK, STONE, WOOD
from tools.art.pixels import blank, outline
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.cover import BARREL, crate
from tools.tiles.design import ACROSS, BRITTLE, BURSTS, DOWN, FLIMSY, PACKED, Design, high, low, shines
from tools.tiles.materials import (
    CREAM,
    HAZARD,
    IRON,
    LAMPLIGHT,
    OLIVE,
    SCARLET,
    SLATE,
    TEAL,
    bevel,
    sprite,
)
from tools.tiles.model import Model, darker

FLAME_SIGN = "...4... ..444.. .44044. 4400044 .40004. ..444.. ...4..."
TOUCHY = 10
"""Hit points of what bursts: one good shot."""


def lantern(canvas: Canvas) -> None:
    """It hangs from a pole in a corner of its cell, so that someone can stand there."""
    pole = sprite(" ".join(["3333333", "32...2.", *["32....."] * 22]), WOOD)
    canvas.stand(outline(pole), 7, 13, 1, 0.6)
    glass = sprite(".000. 00000 23332 23432 23332 .000.", (IRON[2], *LAMPLIGHT[1:], CREAM[5]))
    canvas.shine(outline(glass), 6, -10)


def floodlight(canvas: Canvas) -> None:
    model = Model(canvas, 22)
    model.fill(model.box((-11, 11), 7, (2, 11)), HAZARD)
    model.coat(model.box((-8, 2), 8, (4, 9)) & (model.along % 2 < 1), IRON)
    model.wheels(6, 3.5, 8.5)
    model.fill(model.column(1.6, (11, 38)) | model.box((-10, 10), 1, (35, 37)), IRON[1:])
    model.draw(HAZARD, 0.14)
    head = outline(
        sprite("00000000 02333320 03444430 03444430 02333320", (IRON[2], *LAMPLIGHT[1:], CREAM[5]))
    )
    for x in (5, 17):
        canvas.shine(head, x, -20)


def fuel_drums(canvas: Canvas) -> None:
    drum = sprite(BARREL, SCARLET)
    drum.blit(sprite(FLAME_SIGN, HAZARD), (3, 8))
    for x, base in (((10, 26), (22, 31)), ((21, 25), (11, 31)))[canvas.variant]:
        canvas.stand(outline(drum), x, base, 5, 0.7)


def blasting_powder(canvas: Canvas) -> None:
    box = crate(24, 13, 10, SCARLET)
    box.blit(sprite(FLAME_SIGN, HAZARD), (8, 13))
    canvas.block(box, 16, 29, 13)
    canvas.put(outline(sprite("44544444 33533333 22422222 44544444 22422222", SCARLET)), 9, 6)


def fuel_bowser(canvas: Canvas) -> None:
    model = Model(canvas, 20)
    model.fill(model.box((-13, 13), 9, (0, 8)) & (abs(model.along) > 9), IRON[1:])
    model.fill(model.column(14 - (model.up - 27).clip(0) ** 2 * 0.2, (5, 34)), SCARLET)
    model.coat((abs(model.up - 9) < 1) | (abs(model.up - 25) < 1), darker(SCARLET))
    model.fill(model.column(3.5, (33, 37)) | model.column(1.5, (0, 24), 14, 5), IRON[2:])
    model.draw(SCARLET, 0.08)
    canvas.put(sprite(FLAME_SIGN, HAZARD), 12, 11)


def generator(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    model.fill(model.box((-15, 15), 9, (0, 3)), IRON)
    model.fill(model.box((-14, 5), 8, (3, 18)), HAZARD)
    model.coat(model.box((-11, -3), 9, (6, 15)) & (model.up % 2 < 1), IRON)
    model.fill(model.tube((5, 14), 7, 9), TEAL)
    model.coat((model.along > 6) & (model.along % 3 < 1) & (model.up > 3), darker(TEAL))
    model.fill(model.column(2, (18, 28), -9, -3) | model.column(2.5, (18, 20), 0, 2), IRON[1:])
    model.draw(HAZARD, 0.15)
    canvas.shine(sprite("00.11", ((120, 255, 140), SCARLET[3])), 15, 15)


def radio_mast(canvas: Canvas) -> None:
    height = 57
    mast = blank(24, height)
    for top in range(8, height - 1, 8):
        colors = SCARLET if top % 16 else CREAM
        upper, lower = (1 + y * 0.15 for y in (top - 8, top))
        for side, step in ((1, 2), (-1, 4)):
            pygame.draw.line(mast, colors[3], (11 + side * upper, top), (11 - side * lower, top + 8))
            pygame.draw.line(mast, colors[step], (11 + side * upper, top), (11 + side * lower, top + 8), 2)
    mast.fill(IRON[4], (11, 0, 2, 9))
    for y, half in ((4, 6), (11, 9)):
        mast.fill(IRON[5], (12 - half, y, 2 * half, 1))
    footing = blank(26, 14)
    bevel(footing, (0, 0, 26, 14), STONE, 3)
    canvas.block(footing, 16, 31, 4)
    canvas.stand(outline(mast), 16, 28, 2, 0.8)
    canvas.shine(sprite(".3. 353 .3." if canvas.frame < 3 else ".1. 121 .1.", SCARLET), 15, -32)


def radio_set(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    model.fill(model.box((-15, 15), 8, (0, 9)) & ((abs(model.along) > 11) | (model.up > 6)), WOOD)
    model.fill(model.box((-13, 13), 7, (9, 22)) & (model.across < 2), OLIVE[1:])
    model.coat(model.box((2, 11), 3, (12, 19)) & (model.up % 2 < 1), IRON)
    model.fill(model.column(0.9, (22, 36), 10, -4), IRON[3:])
    model.draw()
    canvas.shine(sprite("22322222 22322222 ........ 1..1..1.", LAMPLIGHT), 6, 5)


def gate(canvas: Canvas) -> None:
    leaf = Rect(11, -16, 10, 48) if canvas.north else Rect(0, 2, 32, 26)
    picture = blank(*leaf.size)
    bevel(picture, (0, 0, *leaf.size), IRON, 3)
    x, y = np.mgrid[: leaf.width, : leaf.height]
    band = (y < 32) if canvas.north else (y > 8) & (y < 17)
    pixels = pygame.surfarray.pixels3d(picture)
    pixels[(x % 8 == 7) | (y == 32)] = IRON[2]
    pixels[band] = INK
    pixels[band & ((x + y) % 8 < 4)] = HAZARD[3]
    del pixels
    if canvas.is_open:
        picture = picture.subsurface((0, 0, 10, 20) if canvas.north else (0, 0, 6, 26))
        canvas.put(outline(picture), leaf.x - 1, leaf.y - 1)
        return
    canvas.put(outline(picture), leaf.x - 1, leaf.y - 1)
    canvas.sweep_joined(Rect(12, 22, 8, 6), 22)


def roof_vent(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    model.fill(model.box((-13, 13), 9, (0, 12)), SLATE[1:])
    model.coat(model.box((-10, 10), 10, (2, 9)) & (model.up % 2 < 1), IRON)
    model.fill(model.column(6, (12, 15), -3), IRON[1:])
    model.coat((model.up > 14) & model.column(4.5, (0, 16), -3), IRON[:2])
    model.draw(SLATE[1:], 0.2)


DESIGNS = [
    Design("vent", roof_vent, low("Vent")),
    Design("lantern", lantern, shines(3), glows=True),
    Design("floodlight", floodlight, low("Floodlight") | shines(4), glows=True),
    Design("fuel drums", fuel_drums, low("Fuel drums", TOUCHY) | BURSTS, 2, broken=debris.scrap),
    Design("powder crate", blasting_powder, low("Blasting powder", TOUCHY) | BURSTS, broken=debris.splinters),
    Design("fuel bowser", fuel_bowser, high("Fuel tank", PACKED) | BURSTS, broken=debris.scrap),
    Design("generator", generator, low("Generator", PACKED), broken=debris.scrap),
    Design("radio mast", radio_mast, high("Radio mast", BRITTLE), broken=debris.scrap, frames=6),
    Design("radio set", radio_set, low("Radio set", FLIMSY), broken=debris.scrap),
    Design(
        "gate",
        gate,
        {"name": "Gate", "door": True, "hp": BRITTLE},
        1,
        (ACROSS, DOWN),
        "edges",
        joins="gate",
        broken=debris.scrap,
    ),
]
