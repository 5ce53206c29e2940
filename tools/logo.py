"""Paints the title screen's logo: stenciled letters, a reticle for the O, and the wound strip beneath.

The reticle alone is the icon of the bundled game.
"""

import numpy as np
import pygame

from game.paths import ASSETS
from game.rules.bands import Outcome, strip
from tools.art.palette import BLOOD, FOCUS, INK, STEEL, STONE, WHITE, Ramp, color, ramp
from tools.art.pixels import blank, from_arrays, grid, noise, outline, pick, save

SIZE = (206, 98)
ICON_SIDE = 64
SEED = 7
GOLD = ramp("7a2f1e c4561f f28a2b ffb347 ffd66b fff2c0")
BONE = (*STONE[1:], WHITE)
DEPTH = 3
# Capitals are full cells, and 1 to 4 the cells cut off at their NW, NE, SW and SE corner.
LETTERS = {
    "C": "1XXX2 XX.XX XX... XX... XX... XX.XX 3XXX4",
    "A": "1XXX2 XX.XX XX.XX XXXXX XX.XX XX.XX XX.XX",
    "L": "XX.. XX.. XX.. XX.. XX.. XX.. XXXX",
    "E": "XXXXX XX... XX... XXXX. XX... XX... XXXXX",
    "D": "XXXX2 XX.XX XX.XX XX.XX XX.XX XX.XX XXXX4",
    "S": "1XXX2 XX.XX XX... 3XXX2 ...XX XX.XX 3XXX4",
    "H": "XX.XX XX.XX XX.XX XXXXX XX.XX XX.XX XX.XX",
    "T": "XXXXXX ..XX.. ..XX.. ..XX.. ..XX.. ..XX.. ..XX..",
}
TARGET = """
    ....www.... ...wwwww... ...wwwww... ....www.... .rrwwwwwww. rrrwwwwwwww rr.wwwww.ww rr.wwwww.ww
    rr.wwwww.ww rr.wwwww.ww ...wwwww... ...ww.ww... ...ww.ww... ...ww.ww... ...ww.ww... ..www.www..
"""
SPACE_COLORS: dict[Outcome, str] = {
    "miss": "4a5068",
    "cover": "4fc4d8",
    "armor": "cfdae0",
    "minor": "ecc94f",
    "major": "f08a3c",
    "death": "e0303a",
}


def letter(name: str, cell: tuple[int, int]) -> pygame.Surface:
    rows, (width, height) = LETTERS[name].split(), cell
    shape = blank(len(rows[0]) * width, len(rows) * height)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            box = pygame.Rect(x * width, y * height, width - 1, height - 1)
            corners = {"1": box.topleft, "2": box.topright, "4": box.bottomright, "3": box.bottomleft}
            if mark != ".":
                pygame.draw.polygon(shape, WHITE, [point for cut, point in corners.items() if cut != mark])
    return shape


def reticle(side: int) -> pygame.Surface:
    shape = blank(side, side)
    middle = side // 2
    pygame.draw.circle(shape, WHITE, (middle, middle), middle - 4, width=6)
    for start in (0, side - 14):
        shape.fill(WHITE, (middle - 1, start, 3, 14))
        shape.fill(WHITE, (start, middle - 1, 14, 3))
    return shape


def cast(shape: pygame.Surface, metal: Ramp) -> pygame.Surface:
    """Return *shape* as a worn slab of metal, lit from the upper left."""
    solid = pygame.surfarray.array_alpha(shape) > 0
    width, height = solid.shape
    steps = 4.9 - 2.3 * np.arange(height) / height + 0.7 * (noise(width, height, 5, 1.5, SEED) - 0.5)
    padded = np.pad(solid, 1)
    steps[~padded[2:, 1:-1] | ~padded[1:-1, 2:]] = 2
    steps[~padded[:-2, 1:-1] | ~padded[1:-1, :-2]] = 5
    slab = blank(width + 1, height + DEPTH)
    for depth in range(DEPTH, 0, -1):
        side = pick(metal, np.full(solid.shape, int(depth == 1)))
        slab.blit(from_arrays(side, solid * 255), (depth // 2, depth))
    slab.blit(from_arrays(pick(metal, steps), solid * 255))
    return outline(slab)


def target() -> pygame.Surface:
    return outline(grid(TARGET, {"w": WHITE, "r": BLOOD[2], "f": FOCUS}))


def wound_strip() -> pygame.Surface:
    bar = blank(201, 6)
    bar.fill(INK)
    for span in strip(3, -4, -2):
        for space in range(span.low, span.high + 1):
            bar.fill(color(SPACE_COLORS[span.outcome]), (2 * space - 1, 1, 1 + (space % 5 > 0), 4))
    return outline(bar, STEEL[0])


def logo() -> pygame.Surface:
    picture, x = blank(*SIZE), 2
    for name in "CALLED":
        piece = cast(letter(name, (7 if name == "L" else 6, 4)), BONE)
        picture.blit(piece, (x, 0))
        x += piece.width + 1
    for name, x in (("S", 2), ("H", 49), ("T", 153)):
        picture.blit(cast(letter(name, (8, 7)), GOLD), (x, 35))
    ring = cast(reticle(59), GOLD)
    place = picture.blit(ring, (94, 29))
    figure = target()
    picture.blit(figure, figure.get_rect(center=(place.centerx - 1, place.centery - 1)))
    bar = wound_strip()
    picture.blit(bar, bar.get_rect(bottomleft=(2, SIZE[1])))
    return picture


def icon() -> pygame.Surface:
    picture = blank(ICON_SIDE, ICON_SIDE)
    pygame.draw.rect(picture, STEEL[0], picture.get_rect(), border_radius=12)
    pygame.draw.rect(picture, INK, picture.get_rect(), width=1, border_radius=12)
    ring, figure = cast(reticle(55), GOLD), target()
    picture.blit(ring, (3, 2))
    picture.blit(figure, figure.get_rect(center=(31, 30)))
    return picture


def main() -> None:
    save(logo(), ASSETS / "logo.png")
    save(icon(), ASSETS / "icon.png")


if __name__ == "__main__":
    main()
