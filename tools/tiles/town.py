"""Houses and street furniture."""

from functools import partial

import numpy as np
import pygame
from pygame import Rect, Surface

from tools.art.palette import INK, LEAVES, STONE, WHEAT, WOOD, Ramp, mix
from tools.art.pixels import blank, outline
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.cover import crate
from tools.tiles.design import BURNS, FLIMSY, PACKED, Design, high, low, shines
from tools.tiles.facades import ashlar, bricks, ivy, pane, plaster
from tools.tiles.materials import (
    CREAM,
    GLASS,
    IRON,
    LAMPLIGHT,
    NAVY,
    OCHRE,
    OXBLOOD,
    PLUM,
    ROSE,
    RUST,
    SLATE,
    TEAL,
    TERRACOTTA,
    bevel,
    fill_all,
    masonry,
    sprite,
    tones,
)
from tools.tiles.model import Model, darker
from tools.tiles.nature import crown
from tools.tiles.terrain import WATER

STORY = 32
STATUE = """
    .....443..... ....44332.... ....43322..4. .....332...3. ...4443322.3. ..44433322232 .443433222.3.
    .43.433221.3. .43.433221.3. .32.433221.3. ....433221.3. ...4433221.3. ...4332221.3. ..44332221.3.
    ..43322211.3. ..43.32.21.2. ..43....21.2. .443....221..
"""


def _roof(canvas: Canvas, width: int, height: int, colors: Ramp) -> Surface:
    """A hipped roof: the slopes that face west and south catch the sun."""
    roof, ridge, hip = blank(width, height), height * 2 // 5, width // 5
    west, east = (hip, ridge), (width - hip, ridge)
    slopes = (
        (2, [(0, 0), west, east, (width, 0)]),
        (3, [(0, height), west, east, (width, height)]),
        (4, [(0, 0), west, (0, height)]),
        (1, [(width, 0), east, (width, height)]),
    )
    for step, corners in slopes:
        shades = tones(mix(colors[step], colors[step - 1], 0.55), colors[step])
        is_hip, extent = len(corners) == 3, max(width, height)
        tiles = masonry(
            (extent, extent), 5, 7, shades, mix(colors[step - 1], colors[0], 0.3), canvas.dice, True
        )
        slope = blank(width, height)
        pygame.draw.polygon(slope, "white", corners)
        slope.blit(pygame.transform.rotate(tiles, -90 * is_hip), special_flags=pygame.BLEND_RGBA_MULT)
        roof.blit(slope)
    for _, corners in slopes:
        pygame.draw.lines(roof, colors[4], False, corners, 2)
    for _ in range(width // 14):
        spot = canvas.dice.randrange(width - 5), canvas.dice.triangular(ridge, height - 3, height)
        roof.blit(sprite(".33. 3322", LEAVES), spot)
    return roof


def _chimney(canvas: Canvas) -> Surface:
    stack = bricks(canvas).subsurface(0, 0, 13, 21)
    bevel(stack, (0, 0, 13, 8), STONE, 3)
    stack.fill(INK, (3, 2, 7, 3))
    return outline(stack)


def house(canvas: Canvas) -> None:
    style = (canvas.variant + canvas.columns * canvas.rows) % 4
    top = canvas.height - STORY
    whole = blank(canvas.width, canvas.height + 8)
    for x in range(0, canvas.width, 32):
        face = (bricks, partial(plaster, CREAM), ashlar, partial(plaster, ROSE))[style](canvas)
        if x == 0:
            ivy(face, canvas)
        whole.blit(face, (x, top + 8))
    whole.fill((140, 130, 170), (0, top + 8, canvas.width, 6), pygame.BLEND_RGB_MULT)
    bevel(whole, (0, whole.height - 4, canvas.width, 4), STONE, 2)
    roof = _roof(canvas, canvas.width, top + 10, (SLATE, TERRACOTTA, NAVY, SLATE)[style])
    x, y = canvas.dice.randint(24, canvas.width - 40), roof.height // 4
    roof.fill((150, 145, 190), (x + 12, y + 12, 12, 13), pygame.BLEND_RGB_MULT)
    roof.blit(_chimney(canvas), (x, y))
    whole.blit(roof)
    canvas.put(outline(whole), -1, -9)
    canvas.sweep(Rect(0, 14, canvas.width, canvas.height - 14), 34)
    for x in range(7, canvas.width, 32):
        _house_window(canvas, x, top + 8, (TEAL, OXBLOOD, NAVY, TEAL)[style])


def _house_window(canvas: Canvas, x: int, y: int, shutters: Ramp) -> None:
    frame = blank(28, 19)
    for left in (0, 23):
        bevel(frame, (left, 0, 5, 16), shutters, 2)
    bevel(frame, (3, 16, 22, 3), STONE, 4)
    canvas.put(frame, x - 5, y)
    if canvas.dice.random() < 0.55:
        canvas.shine(pane(LAMPLIGHT[1:], WOOD), x, y)
    else:
        canvas.put(pane(GLASS[2:], WOOD), x, y)


def stall(canvas: Canvas) -> None:
    cloth = (OXBLOOD, TEAL, PLUM)[canvas.variant]
    picture = blank(60, 42)
    fill_all(picture, WOOD[2], (1, 10, 2, 32), (57, 10, 2, 32))
    for x in (3, 21, 39):
        picture.blit(crate(18, 10, 10), (x, 22))
        goods = canvas.dice.choice((RUST, OCHRE, LEAVES, OXBLOOD))
        for place in range(8):
            picture.blit(sprite(".4. 443 .2.", goods), (x + 1 + place % 4 * 4, 23 + place // 4 * 4))
    for x in range(0, 60, 6):
        colors = CREAM if x % 12 else cloth
        picture.fill(colors[3], (x, 0, 6, 15))
        picture.fill(colors[4], (x, 0, 6, 3))
        fill_all(picture, colors[2], (x, 15, 6, 3), (x + 1, 18, 4, 1))
    canvas.block(picture, 32, 31, 26)


def fountain(canvas: Canvas) -> None:
    model = Model(canvas, 37)
    model.fill(model.column(31, (0, 3)) | model.column(29, (0, 9)), STONE)
    model.coat((np.arctan2(model.across, model.along) * 29) % 13 < 1, darker(STONE))
    model.carve(model.column(24, (5, 12)))
    model.coat(model.column(24, (0, 5)), WATER[:3])
    model.coat(model.column(23, (0, 5)) & (np.hypot(model.along, model.across * 1.25) % 6 < 1), WATER)
    model.fill(model.column(4, (0, 18)) | model.column(model.up - 8, (14, 21)), STONE)
    model.coat(model.column(9.5, (20, 21)), WATER)
    model.fill(model.column(2, (20, 31)) | model.column(3.5, (26, 29)), TEAL)
    model.draw()


def _plinth(width: int, height: int) -> Surface:
    picture = blank(width, height + 9)
    bevel(picture, (1, 8, width - 2, height), STONE, 2)
    bevel(picture, (0, height + 5, width, 4), STONE, 3)
    bevel(picture, (0, 0, width, 10), STONE, 3)
    return picture


def statue(canvas: Canvas) -> None:
    plinth = _plinth(26, 16)
    bevel(plinth, (8, 13, 10, 5), OCHRE, 2)
    canvas.block(plinth, 16, 31, 18)
    canvas.put(outline(pygame.transform.scale(sprite(STATUE, TEAL), (16, 24))), 7, -14)


def lamp(canvas: Canvas) -> None:
    canvas.block(_plinth(18, 6), 16, 30, 8)
    post = sprite(" ".join([".32."] * 17 + ["3321"] * 4), IRON)
    canvas.put(outline(post), 13, -3)
    canvas.sweep(Rect(15, 24, 2, 2), 28)
    head = "...00... .000000. 00000000 .233332. .234432. .234432. ..2332.. ..0000.."
    canvas.shine(outline(sprite(head, (IRON[2], *LAMPLIGHT[1:], CREAM[5]))), 11, -11)


def planter(canvas: Canvas) -> None:
    box = _plinth(28, 8)
    box.fill(WOOD[0], (2, 2, 24, 6))
    canvas.block(box, 16, 30, 10)
    for x in (2, 12):
        canvas.put(outline(crown(7, LEAVES, canvas.dice), LEAVES[0]), x, 4)
    for _ in range(9):
        petals = sprite("54 43", (ROSE, WHEAT[:1] + WHEAT, PLUM)[canvas.variant])
        canvas.put(petals, canvas.dice.randint(5, 25), canvas.dice.randint(6, 15))


def grave(canvas: Canvas) -> None:
    slab = blank(16, 12)
    bevel(slab, (0, 0, 16, 12), STONE, 2)
    canvas.put(outline(slab, STONE[0]), 7, 18)
    stone = blank(18, 20)
    if canvas.variant % 2:
        bevel(stone, (6, 0, 6, 18), STONE, 3)
        bevel(stone, (1, 5, 16, 5), STONE, 3)
    else:
        for drop, step in ((0, 4), (2, 3)):
            pygame.draw.rect(stone, STONE[step], (1, drop, 16, 26), border_radius=7)
        fill_all(stone, STONE[1], (5, 7, 8, 1), (6, 10, 6, 1), (5, 13, 8, 1))
    bevel(stone, (0, 17, 18, 3), STONE, 2)
    stone.blit(sprite(".33. 3322 3222", LEAVES), (canvas.dice.randint(0, 13), 17))
    canvas.stand(outline(stone), 16, 22, 4)


def kiosk(canvas: Canvas) -> None:
    model = Model(canvas, 21)
    model.fill(model.column(12.5, (0, 4)) | model.column(11, (0, 27)), TEAL)
    for left, bottom, paper in ((-11, 7, CREAM), (-2, 12, OXBLOOD), (-1, 5, OCHRE), (5, 9, CREAM)):
        model.coat(model.box((left, left + 7), 14, (bottom, bottom + 13)), paper[1:])
    model.fill(model.column(13.5 - (model.up - 27) * 1.6, (27, 36)), darker(TEAL))
    model.draw()


DESIGNS = [
    Design("house", house, high("House"), 3, ("4x3", "3x3", "3x2")),
    Design("stall", stall, high("Market stall", PACKED) | BURNS, 3, ("2x1",), broken=debris.splinters),
    Design("fountain", fountain, low("Fountain"), shapes=("2x2",)),
    Design("statue", statue, high("Statue")),
    Design("lamp", lamp, low("Street lamp") | shines(3), glows=True),
    Design("planter", planter, low("Planter", PACKED), 3, broken=debris.rubble),
    Design("grave", grave, low("Gravestone", FLIMSY), 4, broken=debris.rubble),
    Design("kiosk", kiosk, high("Poster column")),
]
