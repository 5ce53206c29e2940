"""Raised ground, roofs and decks. The top keeps to its cell, and the face hangs over the cell below."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from pygame import Surface

from game.content.mapgen.catalog import LEVELS, TILE_SIZE
from tools.art.palette import DIRT, GRASS, INK, STONE, WOOD, Color, Ramp, color, mix, ramp
from tools.art.pixels import Array, blank, from_arrays, noise, pick
from tools.tiles.canvas import COLD, SUN, Canvas, Light
from tools.tiles.design import EVERY_JOIN, Design
from tools.tiles.facades import bricks, pane
from tools.tiles.materials import (
    GLASS,
    GRANITE,
    HAZARD,
    IRON,
    LAMPLIGHT,
    OXBLOOD,
    PURPLE_SLATE,
    RUST,
    SLATE,
    SNOW,
    TEAL,
    bevel,
    masonry,
    tones,
)
from tools.tiles.model import Model, darker
from tools.tiles.outposts import CONCRETE, poured
from tools.tiles.rock import facets
from tools.tiles.terrain import OPAQUE, SIZE, Texture, grain, mottle, sprinkle, swell
from tools.tiles.terrain import X as TILE_X
from tools.tiles.terrain import Y as TILE_Y

FACE, DEEP_FACE = 20, 29
"""How far the face hangs, below a drop of one level and of more."""
SHAPES = (*EVERY_JOIN, *(f"{shape[:2]}2{shape[3]}" for shape in EVERY_JOIN if shape[2] == "0"))
SPARE = 8
X, Y = np.mgrid[-SPARE : TILE_SIZE + 24, -SPARE : TILE_SIZE + 36]
CELL = np.s_[SPARE : SPARE + TILE_SIZE, SPARE : SPARE + TILE_SIZE]
SHADOW_WIDTH, SHADOW_DEPTH = 14, 6


def _drop(canvas: Canvas) -> int:
    return DEEP_FACE if canvas.shape[2] == "2" else FACE


def _grown(mask: Array, left: int, up: int, right: int, down: int) -> Array:
    padded = np.pad(mask, ((right, left), (down, up)), "edge")
    wide = sliding_window_view(padded, left + right + 1, 0).any(-1)
    return np.asarray(sliding_window_view(wide, up + down + 1, 1).any(-1))


def _ours(canvas: Canvas) -> Array:
    """The pixels that no joined neighbor paints."""
    beyond = Y < 0, X >= TILE_SIZE, Y >= TILE_SIZE, X < 0
    theirs = [side & joined for side, joined in zip(beyond, canvas.flags, strict=True)]
    return np.asarray(~np.any(theirs, 0))


def _wobble(canvas: Canvas, width: float, height: float) -> Array:
    """Noise from -1 to 1 that dies away at the cell's corners, where neighbors must agree."""
    fading = np.maximum(abs(np.sin((X + 0.5) * np.pi / 32)), abs(np.sin((Y + 0.5) * np.pi / 32)))
    return np.asarray((noise(X.shape[0], X.shape[1], width, height, canvas.seed()) * 2 - 1) * fading)


def _inward(canvas: Canvas, rounding: int = 0) -> Array:
    """Return how far each pixel is inside the nearest open side."""
    sides = Y + 0.5, 31.5 - X, 31.5 - Y, X + 0.5
    north, east, south, west = (side + 99 * joined for side, joined in zip(sides, canvas.flags, strict=True))
    across, down = np.minimum(east, west), np.minimum(north, south)
    corner = rounding - np.hypot(rounding - across, rounding - down)
    return np.asarray(np.where((across < rounding) & (down < rounding), corner, np.minimum(across, down)))


def _paint(canvas: Canvas, rgb: Array, alpha: Array) -> None:
    canvas.put(from_arrays(rgb, alpha * _ours(canvas)), -SPARE, -SPARE)


def _cast(canvas: Canvas, body: Array) -> None:
    shadow = _grown(body, 0, 0, SHADOW_WIDTH, SHADOW_DEPTH) & ~body & _ours(canvas)
    if not canvas.north:
        shadow &= (Y > (X - TILE_SIZE) * 0.8) & (Y > 3)
    x, y = np.nonzero(shadow & np.roll(shadow, -1, 0))
    canvas.cast(x - SPARE, y - SPARE, x * 0, 1)


@dataclass(frozen=True)
class Ledge:
    """A natural edge. The ground painted below shows through its top, a little lighter for each level."""

    stone: Ramp
    shard: tuple[float, float]
    lip: Ramp
    """Its underside, body and gleam."""
    overhang: float
    wash: tuple[Color, int]
    light: Light = SUN


def ledge(look: Ledge, canvas: Canvas) -> None:
    canvas.light = look.light
    inward = _inward(canvas, 12) + _wobble(canvas, 9, 9) * 3.2
    top, drop = inward > 1, _drop(canvas)
    body = _grown(top, 6, 3, 6, drop - 3) | (_grown(top, 8, 5, 8, drop + 1) & (_wobble(canvas, 5, 6) > -0.1))
    below = np.cumsum(_grown(top, 8, 0, 8, drop + 1) & (Y >= 30) & ~top, 1)
    steps = facets(canvas, (X.shape[0], X.shape[1]), *look.shard) + 0.9 - below / drop * 1.6
    steps -= (X > 24) * (not canvas.east) * 0.8 + (Y < 3) * (not canvas.north) * 0.8
    fringe = _grown(top, 0, 0, 0, 2) | (
        _grown(top, 0, 0, 0, 7) & (below < 2 + look.overhang * (_wobble(canvas, 2.5, 40) + 0.4))
    )
    steps -= _grown(fringe, 0, 0, 0, 2) * 1.2
    rgb = pick(look.stone, steps)
    rgb[body & _grown(~body, 1, 1, 1, 1)] = look.stone[0]
    rgb[fringe] = look.lip[0]
    rgb[top] = look.wash[0]
    rim = top & (inward < 4.6 + _wobble(canvas, 3, 3) * 1.6)
    rgb[rim] = look.lip[1]
    rgb[top & (inward < 2.8)] = look.lip[2]
    _paint(canvas, rgb, np.where(top & ~rim, look.wash[1], body * 255))
    _cast(canvas, body)


@dataclass(frozen=True)
class Structure:
    top: Texture
    face: Callable[[Canvas, int], Surface]
    rim: Ramp
    """A color for each pixel inward from the edge."""
    light: Light = SUN
    is_striped: bool = False


def structure(look: Structure, canvas: Canvas) -> None:
    canvas.light = look.light
    inward, drop = _inward(canvas), _drop(canvas)
    top = inward > 0
    body = _grown(top, 1, 1, 1, drop)
    if not canvas.south:
        face = look.face(canvas, drop)
        face.fill((130, 120, 160), (0, 0, TILE_SIZE, 3), pygame.BLEND_RGB_MULT)
        canvas.put(face, 0, TILE_SIZE)
    rgb = np.zeros((*X.shape, 3))
    rgb[CELL] = pygame.surfarray.array3d(look.top(canvas))
    rim = inward < len(look.rim)
    rgb[_grown(rim, 0, 0, 2, 2)] *= 0.78
    rgb[rim] = pick(look.rim, inward)[rim]
    if look.is_striped:
        rgb[rim & ((X + Y) % 8 < 4)] = IRON[1]
    line = body & _grown(~body, 1, 1, 1, 1)
    rgb[line] = INK
    _paint(canvas, rgb, (top | line) * 255)
    _cast(canvas, _grown(top, 0, 0, 0, drop - SHADOW_DEPTH // 2))
    if not canvas.south:
        canvas.sweep(pygame.Rect(0, TILE_SIZE, TILE_SIZE, drop), 1)


def _storey(wall: Texture, canvas: Canvas, drop: int) -> Surface:
    face = wall(canvas).subsurface(0, 0, TILE_SIZE, drop).copy()
    if canvas.variant % 2 == 0:
        bevel(face, (8, 4, 16, 9), STONE, 2)
        face.fill(LAMPLIGHT[2] if canvas.variant == 2 else GLASS[1], (10, 6, 12, 5))
        face.fill(IRON[0], (15, 6, 2, 5))
    return face


def _stilts(colors: Ramp, canvas: Canvas, drop: int) -> Surface:
    face = blank(TILE_SIZE, drop)
    face.fill((*INK, 120))
    for shift, step in ((1, 0), (0, 3)):
        pygame.draw.line(face, colors[step], (2, 3 + shift), (29, drop - 3 + shift), 2)
        pygame.draw.line(face, colors[step], (2, drop - 3 + shift), (29, 3 + shift), 2)
    for x in (0, 29):
        face.fill(colors[2], (x, 0, 3, drop))
        face.fill(colors[4], (x, 0, 1, drop))
    face.fill(colors[3], (0, 0, TILE_SIZE, 4))
    return face


def _felt(canvas: Canvas) -> Surface:
    picture = mottle(ramp("6c7890 748098 7c88a0"), swell(canvas, 14, 8) + grain(canvas, 2, 2) * 0.4, 0.17)
    for y in (7, 23):
        picture.fill(color("58607c"), (0, y, TILE_SIZE, 1))
        picture.fill(color("8c98b0"), (0, y + 1, TILE_SIZE, 1))
    if canvas.variant == 1 and all(canvas.flags):
        bevel(picture, (6, 8, 20, 16), IRON, 3)
        picture.blit(pane(GLASS[2:5], IRON), (7, 7))
    return sprinkle(canvas, picture, ("0", "00", "1"), ramp("686c84 a8acb8"), 7)


def _snowed_on(canvas: Canvas) -> Surface:
    picture = masonry(SIZE, 16, 32, tones(CONCRETE[3], CONCRETE[4])[:3], CONCRETE[2], canvas.dice)
    depth = swell(canvas, 15, 9) + grain(canvas, 3, 2) * 0.14
    picture.blit(from_arrays(pick(SNOW, 2 + (depth > -0.1)), (depth > -0.3) * 255))
    return picture


def _planks(canvas: Canvas) -> Surface:
    picture = masonry(SIZE, 32 / 6, 32, tones(mix(WOOD[3], DIRT[4], 0.5), DIRT[5]), WOOD[1], canvas.dice)
    return sprinkle(canvas, picture, ("00000", "000", "1"), (WOOD[3], WOOD[0]), 6)


def _snowy_planks(canvas: Canvas) -> Surface:
    picture = _planks(canvas)
    depth = swell(canvas, 16, 7) + grain(canvas, 7, 1.5) * 0.3 + (TILE_Y % (32 / 6) > 4) * -0.2
    picture.blit(from_arrays(pick(SNOW, 3 + (depth > 0.05)), np.where(depth > -0.08, 255, 60)))
    return picture


def _tread_plate(canvas: Canvas) -> Surface:
    stud = (TILE_X % 4 < 2) & (TILE_Y % 4 == TILE_X // 4 % 2 * 2 + 1)
    steps = 3 + stud - ((TILE_X % 16 == 0) | (TILE_Y % 32 == 0))
    is_rusty = swell(canvas, 9, 7) + grain(canvas, 2, 2) * 0.2 > 0.3
    steel = tuple(mix(slate, teal, 0.3) for slate, teal in zip(SLATE, TEAL, strict=True))
    return from_arrays(np.where(is_rusty[..., None], pick(RUST, steps - 0.5), pick(steel, steps)), OPAQUE)


def wagon_top(canvas: Canvas) -> None:
    """A goods van, sunk down the picture until its roof lies on its own cells."""
    colors = (OXBLOOD, TEAL)[canvas.variant]
    model, half = Model(canvas, 38), canvas.width / 2 - 1
    model.fill(model.box((-half, half), 12, (4, 6)), IRON)
    model.fill(model.box((-half, half), 13, (6, 21)), colors)
    model.coat((model.along % 5 < 1) & (model.up > 6), darker(colors))
    model.fill(model.box((-10, 10), 14, (6, 19)), colors[1:])
    model.coat(model.box((-1, 0), 15, (6, 19)), IRON)
    for axle in (9 - half, 20 - half, half - 20, half - 9):
        model.wheels(axle, 4, 14, RUST, IRON[1:])
    model.fill(model.box((-half - 1, half + 1), 14.5, (20, 23)), SLATE)
    model.coat((model.along % 16 < 1) & (model.up > 21), darker(SLATE))
    model.fill(model.box((-half, half), 5, (23, 24)) & (model.along % 6 > 1), WOOD)
    model.draw(SLATE, 0.16)


def _raised(name: str, paint: Callable[[Canvas], None], variants: int) -> Design:
    return Design(name, paint, {}, variants, SHAPES, "edges", LEVELS[0])


SNOW_LEDGE = Ledge(GRANITE, (8, 11), SNOW[3:], 4, (color("fff4f0"), 40), COLD)
SLATE_LEDGE = Ledge(PURPLE_SLATE, (15, 4.5), ramp("584c74 9c98b0 d8d4dc"), 0, (color("f8ecb8"), 22), COLD)
BANK = Ledge(DIRT, (9, 6), (GRASS[2], *GRASS[4:]), 4, (color("f0f0a0"), 30))
_PARAPET = STONE[3], STONE[5], STONE[4], STONE[4], STONE[2]
_BEAM = WOOD[3], WOOD[5], WOOD[4], WOOD[1]

DESIGNS = [
    _raised("bank", partial(ledge, BANK), 4),
    _raised("snow ledge", partial(ledge, SNOW_LEDGE), 5),
    _raised("slate ledge", partial(ledge, SLATE_LEDGE), 5),
    _raised("flat roof", partial(structure, Structure(_felt, partial(_storey, bricks), _PARAPET)), 4),
    _raised(
        "snowy roof",
        partial(
            structure, Structure(_snowed_on, partial(_storey, poured), (*CONCRETE[2:], CONCRETE[2]), COLD)
        ),
        4,
    ),
    _raised("deck", partial(structure, Structure(_planks, partial(_stilts, WOOD), _BEAM)), 2),
    _raised(
        "snowy deck", partial(structure, Structure(_snowy_planks, partial(_stilts, WOOD), _BEAM, COLD)), 3
    ),
    _raised(
        "gantry",
        partial(
            structure, Structure(_tread_plate, partial(_stilts, RUST), (HAZARD[3],) * 3, is_striped=True)
        ),
        3,
    ),
    Design("wagon top", wagon_top, {}, 2, ("4x1", "3x1"), layer=LEVELS[0]),
]
