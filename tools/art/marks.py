"""Paints state patterns, the marks on diagrams, and what lies under a unit's feet."""

from collections.abc import Iterator

import numpy as np
import pygame

from tools.art.drawing import COLORS, sheet
from tools.art.palette import BLOOD, BLUE, INK, ORANGE, WHITE, Color, color, ramp
from tools.art.pixels import Array, blank, from_arrays, grid, outline, pick

PATTERN_INK = color("1e0c1a")
PATTERN_STRENGTH = 150
PATTERN_SIZE = 64
SMALL_PATTERNS = {
    "hurt": "k... .... ..k. ....",
    "disabled": "k..k ..kk .kk. kk..",
    "crippled": "k. .k",
    "broken": "k... .k.k ..k. ....",
    "prosthesis": "kkkk .... .... ..k. .... ....",
}
BASE_SIZE = (34, 18)
FRONT_SIZE, FRONT_DEGREES, FRONT_FLATNESS = 72, 63, 0.72
GIRTHS = {"": 1, ".wide": 1.6}
# Smooth marks are drawn this much larger, then shrunk.
OVERSIZE = 3


def _patterns() -> dict[str, Array]:
    x, y = (np.indices((PATTERN_SIZE, PATTERN_SIZE)) + 0.5) / PATTERN_SIZE
    rising, falling = (x + y) % 1, (x - y) % 1
    return {
        "hurt": (np.hypot(x - 0.25, y - 0.25) < 0.17) | (np.hypot(x - 0.75, y - 0.75) < 0.17),
        "disabled": rising < 0.4,
        "crippled": (rising < 0.25) | (falling < 0.25),
        "broken": (y + abs(x - 0.5)) % 1 < 0.36,
        "prosthesis": (y < 0.12) | (np.hypot(x % 0.5 - 0.25, y - 0.32) < 0.08),
    }


def _pattern_pictures() -> Iterator[tuple[str, pygame.Surface]]:
    for name, printed in _patterns().items():
        yield f"patterns/{name}", from_arrays(pick((PATTERN_INK,), printed), printed * PATTERN_STRENGTH)
        small = grid(SMALL_PATTERNS[name], {"k": PATTERN_INK})
        small.fill((255, 255, 255, PATTERN_STRENGTH), special_flags=pygame.BLEND_RGBA_MULT)
        yield f"patterns/{name}.small", small


def _base(side: int, selected: bool, girth: float) -> pygame.Surface:
    width, height = (2 * round(girth * length / 2) for length in BASE_SIZE)
    x, y = np.indices((width, height)) + 0.5
    across, down = abs(x - width / 2), abs(y - height / 2) * 2
    outside = across + down - 16 * girth if side else np.hypot(across, down) - 13.5 * girth
    team = (BLUE, ORANGE)[side]
    rim = (outside <= 0) & (outside > (-3.6 if selected else -2.1) * (1 if side else 0.8))
    ring = from_arrays(pick((WHITE if selected else team[3],), rim), rim * 255)
    base = from_arrays(pick((team[2],), rim), (outside <= 0) * (120 if selected else 60))
    shade = from_arrays(pick((INK,), rim), rim * 170)
    base.blits([(shade, (0, 1)), (ring, (0, 0))])
    return base


def _shadow(girth: float) -> pygame.Surface:
    x, y = (np.indices((round(36 * girth), round(12 * girth))) + 0.5) / girth
    # The sun is at the upper left, so the shadow slides to the lower right.
    reach = np.hypot((x - 21 - (y - 7) * 0.8) / 12, (y - 7) / 4)
    return from_arrays(pick((INK,), reach), (reach < 1) * 60 + (reach < 0.7) * 40)


def _front(side: int, guarded: bool, girth: float, heading: int) -> pygame.Surface:
    """An arc outside the base that spans a body's front, with a point at its middle."""
    x, y = np.indices((FRONT_SIZE, FRONT_SIZE)) + 0.5 - FRONT_SIZE / 2
    outside = np.hypot(x, y / FRONT_FLATNESS) - 10 - 10 * girth
    aside = abs((np.degrees(np.arctan2(y / FRONT_FLATNESS, x)) - heading + 180) % 360 - 180)
    thickness = 3.6 if guarded else 1.7
    arc = (aside < FRONT_DEGREES) & (outside > 0) & (outside < thickness)
    point = (outside > 0) & (outside < thickness + 5 - aside * (1 + girth) / 5)
    team = (BLUE, ORANGE)[side]
    shades = pick((team[2], WHITE), outside > 1.8) if guarded else pick((team[3],), outside)
    return outline(from_arrays(shades, (arc | point) * 255))


def _smooth(large: pygame.Surface) -> pygame.Surface:
    return pygame.transform.smoothscale_by(large, 1 / OVERSIZE)


def _bandage() -> pygame.Surface:
    x, y = np.indices((400 * OVERSIZE, 150 * OVERSIZE)) / OVERSIZE
    across = y - 75 + (x - 200) * 0.2
    rgb = pick(ramp("8f8890 d9d2c8 fffaf0"), np.digitize((across + 25) % 17, [2.5, 7]))
    rgb[abs(across) > 25] = INK
    return _smooth(from_arrays(rgb, (abs(across) < 28) * 255))


def _scar() -> pygame.Surface:
    scar = blank(60 * OVERSIZE, 60 * OVERSIZE)
    cut = [((12, 50), (48, 10))] + [((10 + step, 34 - step), (26 + step, 48 - step)) for step in (2, 12, 22)]
    for shade, width in ((INK, 9), (color("ffd9cf"), 4)):
        for start, end in np.array(cut) * OVERSIZE:
            pygame.draw.line(scar, shade, start.tolist(), end.tolist(), width * OVERSIZE)
    return _smooth(scar)


def _drops(fill: Color) -> pygame.Surface:
    drops = blank(52 * OVERSIZE, 110 * OVERSIZE)
    for x, y, size in np.array([(22, 38, 15), (36, 74, 9), (20, 99, 6)]) * OVERSIZE:
        for shade, radius in ((INK, size + 3 * OVERSIZE), (fill, size)):
            tip = [
                (x - radius * 0.87, y - radius / 2),
                (x, y - radius * 2),
                (x + radius * 0.87, y - radius / 2),
            ]
            pygame.draw.polygon(drops, shade, tip)
            pygame.draw.circle(drops, shade, (x, y), radius)
        pygame.draw.circle(drops, WHITE, (x - size * 0.4, y - size * 0.1), size * 0.25)
    return _smooth(drops)


def mark_pictures() -> Iterator[tuple[str, pygame.Surface]]:
    yield from _pattern_pictures()
    for ending, girth in GIRTHS.items():
        for side in (0, 1):
            yield f"marks/base.{side}{ending}", _base(side, False, girth)
            yield f"marks/base.{side}.selected{ending}", _base(side, True, girth)
            for guard in ("", ".guarded"):
                arcs = [_front(side, bool(guard), girth, heading) for heading in range(0, 360, 45)]
                yield f"marks/front.{side}{guard}{ending}", sheet([arcs])
        yield f"marks/shadow{ending}", _shadow(girth)
    yield "marks/bandage", _bandage()
    yield "marks/scar", _scar()
    yield "marks/bleeding", _drops(BLOOD[2])
    yield "marks/bleeding.mild", _drops(color("b9b6c9"))
    yield "marks/bleeding.small", outline(grid(".R. .R. RPR RRR .R.", COLORS))
