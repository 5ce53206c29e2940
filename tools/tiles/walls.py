"""The walls of buildings, with their windows and doors, seen from outside and from inside."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pygame
from pygame import Rect, Surface

from tools.art.palette import DIRT, FOCUS, INK, STONE, WOOD, Ramp, color, mix
from tools.art.pixels import blank, from_arrays, outline
from tools.tiles import debris
from tools.tiles.canvas import INDOORS, Canvas
from tools.tiles.design import ACROSS, BRITTLE, DOWN, FLIMSY, Design, Rules, high, joined, low
from tools.tiles.facades import (
    INSIDE,
    OUTSIDE,
    STREET,
    Ornament,
    ashlar,
    bricks,
    corrugated,
    ivy,
    lantern,
    pane,
    planking,
    plaster,
    poster,
    wainscot,
)
from tools.tiles.materials import (
    CREAM,
    FIELDSTONE,
    GLASS,
    IRON,
    LAMPLIGHT,
    OCHRE,
    OXBLOOD,
    ROSE,
    SLATE,
    TEAL,
    TERRACOTTA,
    bevel,
    boards,
    fill_all,
    masonry,
    sprite,
    tones,
)
from tools.tiles.terrain import SIZE, Texture, X, Y, grain

TOP = Rect(9, 0, 14, 8)
FOOT = Rect(9, 24, 14, 8)
HEIGHT = 24


@dataclass(frozen=True)
class Material:
    name: str
    title: str
    face: Texture
    inner_face: Texture
    coping: Ramp
    trim: Ramp
    ornaments: dict[int, Ornament]
    hp: int = 0
    inside: bool = False


def _face(material: Material, canvas: Canvas) -> Surface:
    face = material.face(canvas)
    if not material.inside:
        face.blit(masonry((32, 4), 4, 8, tones(STONE[1], STONE[2]), STONE[0], canvas.dice), (0, 28))
    face.fill((150, 140, 170), (0, TOP.bottom, 32, 2), pygame.BLEND_RGB_MULT)
    if material.inside:
        face.fill([round(255 * share) for share in INDOORS], special_flags=pygame.BLEND_RGB_MULT)
    return face


def _coping(material: Material, canvas: Canvas) -> Surface:
    colors = material.coping
    stones = partial(
        masonry, length=11, colors=tones(colors[3], colors[4])[:4], mortar=colors[2], dice=canvas.dice
    )
    top = blank(*SIZE)
    run = stones((32, 8), 8)
    for arm in canvas.arms(TOP):
        if arm.y == 0:
            top.blit(run, arm, arm)
    if canvas.south:
        start = 0 if canvas.north and not (canvas.east or canvas.west) else TOP.bottom - 1
        strip = pygame.transform.rotate(stones((32, TOP.width - 2), TOP.width), 90)
        top.blit(strip, (TOP.x, start), (0, start, TOP.width, 32))
        top.fill(colors[5], (TOP.x, start, 1, 32))
        top.fill(colors[1], (TOP.right - 2, start, 2, 32))
    return top


def _body(material: Material, canvas: Canvas) -> Surface:
    body = blank(*SIZE)
    left, right = 0 if canvas.west else TOP.x, 32 if canvas.east else TOP.right
    face = _face(material, canvas)
    body.blit(face, (left, 0), (left, 0, right - left, 32))
    body.blit(_coping(material, canvas))
    return body


def _raise(canvas: Canvas, body: Surface) -> None:
    """Outline a stretch of wall except where it meets the next, and cast its shadow."""
    lined = outline(body)
    joints = (TOP.x, -1, TOP.width, 1), (32, -1, 1, 34), (TOP.x, 32, TOP.width, 1), (-1, -1, 1, 34)
    for joint, is_joined in zip(joints, canvas.flags, strict=True):
        if is_joined:
            lined.fill((0, 0, 0, 0), Rect(joint).move(1, 1))
    canvas.put(lined, -1, -1)
    canvas.sweep_joined(FOOT, HEIGHT)


def wall(material: Material, canvas: Canvas) -> None:
    body = _body(material, canvas)
    if canvas.east and canvas.west and canvas.variant in material.ornaments:
        material.ornaments[canvas.variant](body, canvas)
    _raise(canvas, body)


def crack(material: Material, canvas: Canvas) -> None:
    """A split from top to bottom, in a patch where the surface has fallen away."""
    body = _body(material, canvas)
    patch = np.hypot((X - 16) / (6 if canvas.south else 11), (Y - 19) / 10) + grain(canvas, 3, 3) * 0.6 < 1
    core = pygame.surfarray.array3d(
        masonry(SIZE, 4, 6, tones(STONE[2], STONE[4]), STONE[1], canvas.dice, True)
    )
    body.blit(from_arrays(core, patch * pygame.surfarray.array_alpha(body)))
    split = [(16 + (-1) ** step * canvas.dice.randint(1, 4), step * 5 + 1) for step in range(7)]
    pygame.draw.lines(body, INK, False, split)
    _raise(canvas, body)
    for x in (3, 11, 22):
        canvas.put(sprite(".43 332 .11", STONE), x, canvas.dice.randint(31, 34))


def window(material: Material, canvas: Canvas) -> None:
    body = _body(material, canvas)
    if canvas.south:
        _window_from_above(body, material)
        _raise(canvas, body)
        return
    for x in (2, 25):
        body.fill(material.trim[1], (x, 9, 5, 16))
        fill_all(body, material.trim[3], *((x + 1, y, 3, 1) for y in range(10, 24, 2)))
    bevel(body, (6, 25, 20, 3), STONE, 4)
    _raise(canvas, body)
    if material.inside or canvas.variant == 2:
        canvas.put(pane((GLASS[1], GLASS[3], GLASS[4]), WOOD), 7, 9)
    else:
        canvas.shine(pane(LAMPLIGHT[1:], WOOD), 7, 9)


def _window_from_above(body: Surface, material: Material) -> None:
    """The wall drops to a sill: the jamb shows its face, and the glass stands in the gap."""
    body.fill(material.coping[1], (TOP.x, 3, TOP.width, 8))
    body.fill(STONE[2], (TOP.x, 11, TOP.width, 18))
    body.fill(GLASS[0], (12, 6, 8, 23))
    body.fill(color("78a8d0"), (13, 7, 6, 21))
    for y in (9, 20):
        pygame.draw.line(body, color("d8f0ff"), (13, y + 5), (18, y))
    fill_all(body, INK, (TOP.x, 3, TOP.width, 1), (TOP.x, 28, TOP.width, 1), (13, 17, 6, 1))
    for x in (7, 22):
        bevel(body, (x, 8, 3, 21), STONE, 3)


def leaf(width: int, colors: Ramp, canvas: Canvas) -> Surface:
    picture = boards(width, 26, colors[1:], canvas.dice)
    fill_all(picture, IRON[1], (0, 5, width * 2 // 3, 2), (0, 19, width * 2 // 3, 2))
    picture.fill(colors[5], (0, 0, width, 1))
    picture.fill(FOCUS, (width - 4, 12, 2, 2))
    return picture


def door(material: Material, canvas: Canvas) -> None:
    step = blank(*((TOP.width + 6, 24) if canvas.south else (24, 12)))
    bevel(step, (0, 0, *step.size), STONE, 2)
    canvas.put(step, *((6, 8) if canvas.south else (4, 23)))
    body = _body(material, canvas)
    if canvas.south:
        body.fill((0, 0, 0, 0), (0, 3, 32, 27))
        bevel(body, (TOP.x, 3, TOP.width, 7), WOOD, 2)
    else:
        body.fill((0, 0, 0, 0), (2, 0, 28, 32))
        for x in (2, 27):
            bevel(body, (x, 0, 3, 32), WOOD, 3)
    _raise(canvas, body)
    _hang_leaf(material.trim, canvas)


def _hang_leaf(colors: Ramp, canvas: Canvas) -> None:
    if canvas.is_open:
        swung = outline(leaf(13 if canvas.south else 6, colors, canvas))
        canvas.put(swung, *((21, -13) if canvas.south else (3, 9)))
    elif canvas.south:
        # Edge on it would be a mere line, so it is drawn a little turned.
        front, turned = leaf(12, colors, canvas), blank(12, 32)
        for x in range(front.width):
            turned.blit(front, (x, x // 2), (x, 0, 1, front.height))
        canvas.put(outline(turned), 9, -2)
    else:
        canvas.put(outline(leaf(22, colors, canvas)), 4, 4)


def _one_side(material: Material) -> Iterator[Design]:
    name = material.name + " inside" * material.inside
    remains = debris.splinters if material.hp else None
    plain = joined(name, partial(wall, material), high(material.title, material.hp), 7, remains)
    yield replace(plain, joins="wall")
    fitting = partial(Design, shapes=(ACROSS, DOWN), fit="edges", joins="wall")
    yield fitting(f"{name} window", partial(window, material), low("Window"), 1 if material.inside else 3)
    door_rules: Rules = {"name": "Door", "door": True, "hp": FLIMSY}
    yield fitting(f"{name} door", partial(door, material), door_rules, broken=debris.splinters)
    yield fitting(
        f"{name} crack", partial(crack, material), high("Cracked wall", BRITTLE), broken=debris.rubble
    )


def built_of(outer: Material) -> list[Design]:
    inner = replace(outer, face=outer.inner_face, ornaments=INSIDE, inside=True)
    return [*_one_side(outer), *_one_side(inner)]


_TIMBER = partial(planking, tuple(mix(wood, dirt, 0.4) for wood, dirt in zip(WOOD, DIRT, strict=True)))
MATERIALS = (
    Material("brick", "Brick wall", bricks, partial(wainscot, CREAM, TEAL), STONE, TEAL, OUTSIDE),
    Material("barn", "Barn wall", partial(planking, OXBLOOD), _TIMBER, FIELDSTONE, OCHRE, {4: lantern}),
    Material("plank", "Plank wall", _TIMBER, _TIMBER, DIRT, TEAL, {1: ivy}, BRITTLE),
    Material(
        "stucco", "Wall", partial(plaster, OCHRE), partial(wainscot, ROSE, WOOD), TERRACOTTA, TEAL, STREET
    ),
    Material("stone", "Stone wall", ashlar, partial(wainscot, CREAM, OXBLOOD), STONE, OXBLOOD, STREET),
    Material("steel", "Steel wall", corrugated, corrugated, SLATE, OCHRE, {2: poster, 4: lantern}),
)

DESIGNS = [design for material in MATERIALS for design in built_of(material)]
