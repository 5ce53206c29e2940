"""Cover that suits any setting."""

from functools import partial

import pygame
from pygame import Rect, Surface

from tools.art.palette import GRASS, SAND, STONE, WOOD, Ramp, mix
from tools.art.pixels import blank, outline
from tools.tiles import debris
from tools.tiles.canvas import Canvas
from tools.tiles.design import BURNS, FLIMSY, PACKED, Design, high, joined, low, shines
from tools.tiles.materials import FIELDSTONE, NAVY, OCHRE, OLIVE, RUST, TEAL, flames, sprite

BARREL = """
    ...44444444... .442222222244. 43233333333233 43233333133232 .442333333232. 34443333332221
    34433333222211 23322222211110 34543333222211 34433333222211 34433553222211 34433553222211
    34433333222211 23322222211110 34543333222211 34433333222211 .333222221111. ...22211111...
"""
BAG_ACROSS = "..4444443.. 3444433333. 34433333332 .2333333322 2222222221. ..1111111.."
BAG_DOWN = """
    ...3..3... ...3443... .34444332. 3444333322 3443333322 3443333322
    3433333322 3433333221 3333333221 2333332221 .22222211. .1.1111.1.
"""


def crate(width: int, height: int, depth: int, colors: Ramp = WOOD) -> Surface:
    picture = blank(width, height + depth)
    picture.fill(colors[3], (0, 0, width, depth))
    for y in range(1, depth - 1, 3):
        picture.fill(colors[4], (1, y, width - 2, 2))
    pygame.draw.rect(picture, colors[5], (0, 0, width, depth), 1)
    picture.fill(colors[1], (0, depth, width, height))
    for x in range(2, width - 2, 4):
        picture.fill(colors[2], (x, depth + 3, 3, height - 5))
    for drop, step in ((3, 1), (1, 3)):
        pygame.draw.line(picture, colors[step], (2, depth + height - 4 + drop), (width - 3, depth + drop), 2)
    pygame.draw.rect(picture, colors[3], (0, depth, width, height), 2)
    picture.fill(colors[2], (0, depth + height - 1, width, 1))
    for x in (1, width - 2):
        for y in (depth + 1, depth + height - 3):
            picture.set_at((x, y), colors[0])
    return picture


def crates(canvas: Canvas) -> None:
    main, small = ((WOOD, OLIVE), (OLIVE, WOOD), (WOOD, WOOD), (WOOD, TEAL))[canvas.variant]
    side = 1 if canvas.variant % 2 else -1
    canvas.block(crate(22, 12, 10, main), 16 + 3 * side, 27, 12)
    canvas.block(crate(13, 7, 6, small), 16 - 8 * side, 31, 7)


def crate_stack(canvas: Canvas) -> None:
    canvas.block(crate(28, 16, 11), 16, 31, 16)
    upper = outline(crate(22, 14, 8, (WOOD, OLIVE, TEAL)[canvas.variant]))
    canvas.put(upper, 2 + canvas.variant * 2, -12)
    canvas.sweep(Rect(5, 20, 22, 9), 30)


def barrels(canvas: Canvas) -> None:
    paints = ((RUST, TEAL, RUST), (TEAL, TEAL, OCHRE), (NAVY, RUST, OLIVE), (OLIVE, RUST, RUST))[
        canvas.variant
    ]
    for colors, (x, base) in zip(paints, ((17, 22), (8, 29), (24, 31)), strict=True):
        canvas.stand(outline(sprite(BARREL, colors)), x, base, 5, 0.7)


def brazier(canvas: Canvas) -> None:
    canvas.stand(outline(pygame.transform.scale(sprite(BARREL, RUST), (18, 20))), 16, 30, 6, 0.7)
    canvas.shine(flames(14, 17, canvas.frame), 9, -3)


def _run(canvas: Canvas, across: list[int], down: list[int]) -> list[tuple[int, int]]:
    """Keep the offsets from the middle of the cell that lie toward a joined neighbor, from back to front."""
    upright = (canvas.north or canvas.south) and not (canvas.east or canvas.west)
    level = [] if upright else [x for x in across if (canvas.west or x > -12) and (canvas.east or x < 12)]
    if canvas.north or canvas.south:
        level = [x for x in level if (canvas.west or x > -4) and (canvas.east or x < 4)]
    behind = [(0, y) for y in down if y < 0 and (canvas.north or (upright and y > -9))]
    before = [(0, y) for y in down if y >= 0 and (canvas.south or (upright and y < 9))]
    return [*behind, *((x, 0) for x in level), *before]


def sandbags(canvas: Canvas) -> None:
    for tier in range(3):
        across = [-11, 0, 11] if tier != 1 else [-15, -5, 5, 15]
        down = [-16, -5, 6] if tier != 1 else [-11, 1, 11]
        for x, y in _run(canvas, across, down):
            dullness = canvas.dice.choice((0.1, 0.2, 0.35)) + (2 - tier) * 0.14
            colors = [mix(mix(shade, SAND[1], dullness), STONE[3], 0.12) for shade in SAND]
            bag = outline(sprite(BAG_DOWN if y else BAG_ACROSS, colors), SAND[0])
            # Seen end on, the tiers step sideways so that each shows.
            right = tier * 5 - 5 + canvas.dice.randint(-1, 1) if y else 0
            for back in (4, 0) if tier < 2 and not y else (0,):
                base = 29 + y - back - tier * (3 if y else 4) + canvas.dice.randint(0, 1)
                canvas.put(bag, 16 + x + right - bag.width // 2, base - bag.height)
    canvas.sweep_joined(Rect(7, 19, 18, 10), 13)


def _stone(canvas: Canvas, width: int, step: int) -> Surface:
    color = mix(FIELDSTONE[step], FIELDSTONE[step + 1], canvas.dice.random() * 0.7)
    picture = blank(width + 2, 8)
    pygame.draw.rect(picture, FIELDSTONE[0], (0, 0, width + 2, 8), border_radius=3)
    pygame.draw.rect(picture, color, (1, 1, width, 6), border_radius=2)
    picture.fill(mix(color, STONE[5], 0.25), (2, 1, width - 3, 1))
    picture.fill(mix(color, FIELDSTONE[0], 0.3), (2, 6, width - 2, 1))
    if canvas.dice.random() < 0.2:
        picture.blit(sprite(".443 4332", GRASS), (2, 1))
    return picture


def drystone(canvas: Canvas) -> None:
    for tier, (rise, step) in enumerate(((0, 1), (4, 1), (8, 2), (14, 3), (11, 3))):
        across = [-11, 0, 11] if tier % 2 else [-13, -4, 4, 13]
        for x, y in _run(canvas, across, [-16, -11, -6, -1, 5, 10] if tier in (0, 1, 4) else []):
            stone = _stone(canvas, canvas.dice.randint(7, 10) + 4 * bool(y), step)
            jog = canvas.dice.randint(-2, 2) * bool(y)
            canvas.put(stone, 16 + x + jog - stone.width // 2, 21 + y - rise + canvas.dice.randint(0, 1))
    canvas.sweep_joined(Rect(9, 20, 14, 9), 13)


def _post(colors: Ramp, height: int) -> Surface:
    post = blank(3, height)
    post.fill(colors[2])
    post.fill(colors[3], (0, 0, 2, height - 2))
    post.fill(colors[5], (0, 0, 3, 1))
    return outline(post, colors[0])


def fence(colors: Ramp, spacing: int, canvas: Canvas) -> None:
    """Posts every *spacing* pixels along two rails."""
    if canvas.north:
        _fence_down(colors, canvas, range(-8, 24, 8))
    upright = canvas.north or canvas.south
    left = 0 if canvas.west else 16 if upright else 3
    right = 32 if canvas.east else 16 if upright else 29
    rails = blank(32, 18)
    for y in (3, 9) if left < right else ():
        points = [(left, y), ((left + right) // 2, y + canvas.dice.randint(-1, 1)), (right, y)]
        for drop, step in ((3, 0), (2, 2), (1, 3), (0, 4)):
            pygame.draw.lines(rails, colors[step], False, [(x, level + drop) for x, level in points])
    for x in (16,) if upright else range(spacing // 2, 32, spacing):
        post = _post(colors, 16 - canvas.dice.randint(0, 1))
        rails.blit(post, (x - 2, 18 - post.height))
    canvas.stand(rails, 16, 26, 1)


def _fence_down(colors: Ramp, canvas: Canvas, bases: range) -> None:
    rail = blank(5, 8)
    for x, step in enumerate((0, 4, 3, 2, 0)):
        rail.fill(colors[step], (x, 0, 1, 8))
    for base in bases:
        canvas.put(rail, 14, base - 4)
        if base % 16:
            canvas.stand(_post(colors, 16), 15, base + 2, 1)
    for rise in (6, 12):
        canvas.sweep(Rect(15 + rise, bases.start + rise // 2, 2, 32), 1)


DESIGNS = [
    Design("crates", crates, low("Crates", FLIMSY) | BURNS, 4, broken=debris.splinters),
    Design("crate stack", crate_stack, high("Stacked crates", PACKED) | BURNS, 3, broken=debris.splinters),
    Design("barrels", barrels, low("Barrels", PACKED), 4, broken=debris.scrap),
    Design("brazier", brazier, low("Burning barrel") | shines(3), frames=4, glows=True),
    joined("sandbags", sandbags, low("Sandbags", PACKED), 3, debris.sand),
    joined("drystone", drystone, low("Stone wall"), 6),
    joined("fence", partial(fence, WOOD, 16), low("Fence", FLIMSY) | BURNS, 4, debris.splinters),
    joined("railing", partial(fence, TEAL, 11), low("Railing", PACKED), 2, debris.scrap),
]
