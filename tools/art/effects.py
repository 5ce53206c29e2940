"""Paints effects as rows of square frames. Whatever has a direction points right."""

from collections.abc import Iterator, Sequence

import numpy as np
import pygame

from tools.art.drawing import COLORS, sheet
from tools.art.palette import BLOOD, FIRE, INK, SAND, STONE, WHITE, Color, Ramp, ramp
from tools.art.pixels import Array, blank, from_arrays, grid, noise, outline, pick

SMOKE = ramp("737a90 9aa0b2 c2c6d0 e4e4e6")
SOOT = ramp("221d2b 3a3542 58525e 7b7480")
EXHAUST = ramp("2e2a38 4a4654 6d6873 958c8c")
OIL = ramp("15121c 262234 5a5a8c")
TUMBLING = {
    "scrap": "445.. 4556y .566k ..7..",
    "grenade": "..XX.. .eeXY. eefgf. efgfg. ffgfg. .ggg.. ......",
    "canister": ".XX. WWWY WkWY cccY WkWY WWWY",
    "satchel": ".FF.FF.Q eeeeeeef effuuffg gggyyggg effffffg gggggggg",
    "chunk": ".vvv. vvvoo voooY .oYY.",
    "splinter": "lllll.. .mmmmmn",
    "casing": "yyu",
}
SHELL = "XX...eee. .XXXyeeef XX...fgg."
FANGS = "wwwwwwwwwwwwww www.ww..ww.www ww..w....w..ww w............w"
DECAL_VARIANTS = 4


def _from_center(size: int) -> tuple[Array, Array]:
    x, y = np.indices((size, size)) + 0.5 - size / 2
    return x, y


def _ragged_reach(size: int, seed: int, flatness: float = 1) -> Array:
    """Return each pixel's distance from the center, roughened; 1 is about the edge."""
    x, y = _from_center(size)
    rough = noise(size, size, size / 7, size / 9, seed) - 0.5
    return np.asarray(np.hypot(x, y * flatness) / (size * 0.4) + rough * 0.45)


def billows(
    size: int, balls: Sequence[tuple[float, float, float]], tones: Ramp, strength: int
) -> pygame.Surface:
    """Paint round puffs, each (x, y, radius) and lit from the upper left."""
    x, y = _from_center(size)
    rgb, covered = np.zeros((size, size, 3)), np.zeros((size, size), bool)
    for left, top, radius in balls:
        inside = np.hypot(x - left, y - top) < radius
        shade = np.hypot(x - left + radius * 0.35, y - top + radius * 0.45) / max(radius, 0.1)
        rgb[inside] = pick(tones, (1.45 - shade) / 1.3 * len(tones))[inside]
        covered |= inside
    return from_arrays(rgb, covered * strength)


def _spray(size: int, tones: Ramp, seed: int, spread: float, weight: float) -> list[pygame.Surface]:
    """Throw specks out from the center, fading down *tones* as they fall."""
    dice = np.random.default_rng(seed)
    flights = [
        pygame.Vector2(dice.uniform(0.35, 1) * size * 0.45, 0).rotate(turn)
        for turn in np.linspace(-spread, spread, 13)
    ]
    frames = []
    for step, age in enumerate(np.linspace(0.3, 1, 5)):
        frame, start = blank(size, size), pygame.Vector2(size / 2, size / 2 + weight * age**2)
        for index, flight in enumerate(flights):
            shade = tones[max(0, len(tones) - 1 - (step + index % 3) // 2)]
            tail = start + flight * (age - 0.3 + step * 0.06)
            pygame.draw.line(frame, shade, tail, start + flight * age, 1 + (index % 2 == 0 and step < 4))
        frames.append(frame)
    return frames


def _muzzle() -> list[pygame.Surface]:
    x, y = _from_center(32)
    frames = []
    for length, width in ((11, 3.6), (15, 4.6), (7, 2.2)):
        jet = abs(x - length * 0.3) / np.where(x > length * 0.3, length * 0.7, length * 0.35) + abs(y) / width
        flare = abs(x - 2 - abs(y) * 0.5) / 1.8 + abs(y) / (width * 1.8)
        reach = np.minimum(jet, flare + 0.15)
        frames.append(from_arrays(pick(FIRE[2:], (1.1 - reach) * 4), (reach < 1) * 255))
    return frames


def _puff() -> list[pygame.Surface]:
    seeds = np.random.default_rng(3).uniform(-1, 1, (7, 2))
    frames = []
    for age in np.linspace(0.2, 1, 6):
        radius = 1.2 + 3.6 * np.sin(age * 2.7)
        balls = [(x * 10 * age, y * 6 * age - 5 * age, radius * (1 - abs(x) * 0.35)) for x, y in seeds]
        frames.append(billows(32, balls, SAND[1:], round(255 - 130 * age**2)))
    return frames


def _smoke() -> list[pygame.Surface]:
    homes = [(-9, -10), (8, -11), (0, -6), (-12, 1), (12, 0), (0, 2), (-9, 10), (9, 10), (0, 11)]
    frames = []
    for turn in np.linspace(0, 2 * np.pi, 8, endpoint=False):
        phases = turn + np.arange(len(homes)) * 2.4
        balls = [
            (x + 1.5 * np.cos(phase), y + 1.5 * np.sin(phase), 9.5 + np.sin(phase + 1))
            for (x, y), phase in zip(homes, phases, strict=True)
        ]
        frames.append(billows(48, balls, SMOKE, 205))
    return frames


def _blast() -> list[pygame.Surface]:
    dice = np.random.default_rng(11)
    seeds = [pygame.Vector2(dice.uniform(0.3, 1), 0).rotate(index * 137.5) for index in range(22)]
    seeds.sort(key=lambda seed: -seed.length())
    frames = [billows(96, [(0, 0, 15)], (FIRE[3], WHITE, WHITE), 255)]
    for age in np.linspace(0.1, 1, 9):
        reach, frame = 31 * age**0.4, blank(96, 96)
        if age < 0.5:
            ring = pygame.Rect(0, 0, 56 + 85 * age, 42 + 64 * age)
            pygame.draw.ellipse(frame, (*SAND[4], 190), ring.move_to(center=(48, 50)), 2)
        soot = [(x * reach, y * reach * 0.8 - 11 * age, 13 - 9 * age**3) for x, y in seeds]
        frame.blit(billows(96, soot, SOOT, round(255 - 150 * age**3)))
        flames = [(x * 0.85, y * 0.85, radius * (1.1 - age * 1.45)) for x, y, radius in soot]
        frame.blit(billows(96, flames, FIRE[1:] if age < 0.4 else FIRE[:3], 255))
        frames.append(frame)
    return frames


def _slash() -> list[pygame.Surface]:
    x, y = _from_center(32)
    blade = (np.hypot(x + 4, y) < 14) & (np.hypot(x + 9, y + 1) > 15)
    sweeps = ((-14, -3), (-14, 7), (-5, 14), (6, 14))
    shades = pick((COLORS["X"], WHITE), np.hypot(x + 4, y) > 11.5)
    return [from_arrays(shades, (blade & (y > top) & (y < bottom)) * 255) for top, bottom in sweeps]


def _blood(size: int, seed: int) -> pygame.Surface:
    reach = _ragged_reach(size, seed, flatness=1.9)
    x, y = _from_center(size)
    rgb = pick((BLOOD[1], BLOOD[0]), (reach > 0.7) & (y > 0))
    rgb[(abs(reach - 0.45) < 0.1) & (x < 0) & (y < 0)] = BLOOD[2]
    specks = (np.random.default_rng(seed).random((size, size)) < 0.07) & (reach < 1.35)
    return from_arrays(rgb, ((reach < 0.9) | specks) * 255)


def _scorch(seed: int) -> pygame.Surface:
    x, y = _from_center(64)
    reach = _ragged_reach(64, seed, flatness=1.3) + 0.1 * np.sin(np.arctan2(y, x) * 11 + seed)
    return from_arrays(pick((INK,), reach), np.digitize(-reach, [-0.95, -0.7, -0.4]) * 55)


def _rubble(seed: int) -> pygame.Surface:
    dice, rubble = np.random.default_rng(seed), blank(32, 32)
    chunks = ("43 21", "443. 3321 .211", ".44.. 43332 22211", "3", "42")
    tones = dict(zip("01234", STONE, strict=False))
    for x, y in sorted(dice.normal(14, 5.5, (13, 2)).clip(1, 25).tolist(), key=lambda place: place[1]):
        rubble.blit(outline(grid(chunks[dice.integers(len(chunks))], tones), STONE[0]), (x, y))
    return rubble


def _tumbling(rows: str) -> list[pygame.Surface]:
    thing = outline(grid(rows, COLORS))
    square = blank(max(thing.size) + 1, max(thing.size) + 1)
    square.blit(thing, ((square.width - thing.width + 1) // 2, (square.height - thing.height + 1) // 2))
    return [pygame.transform.rotate(square, -90 * quarter) for quarter in range(4)]


def _shout() -> list[pygame.Surface]:
    x, y = _from_center(64)
    reach, frames = np.hypot(x, y), []
    for front in np.linspace(11, 31, 6):
        waves = (reach < front) & (reach > max(7, front - 14)) & ((front - reach) % 6 < 2)
        frames.append(from_arrays(pick((WHITE,), reach), (waves & (abs(y) < 0.75 * x)) * 255))
    return frames


def _brackets(gaps: tuple[int, ...], color: Color) -> list[pygame.Surface]:
    across, down = map(abs, _from_center(48))
    far, near = np.maximum(across, down), np.minimum(across, down)
    corners = [(abs(far - gap) < 1) & (near > gap - 4) for gap in gaps]
    return [outline(from_arrays(pick((color,), far), shape * 255)) for shape in corners]


def _star(size: int, rays: int, reaches: tuple[float, ...]) -> list[pygame.Surface]:
    """Paint a star that flares and then burns out from the middle."""
    x, y = _from_center(size)
    spikes = abs((np.arctan2(y, x) * rays / np.pi) % 2 - 1) ** 2
    reach, frames = np.hypot(x, y) / (size / 2) / (0.4 + 0.6 * spikes), []
    for step, outer in enumerate(reaches):
        hollow = max(0, step - 1) / (len(reaches) - 1.4) * outer
        shown = (reach < outer) & (reach >= hollow)
        frames.append(from_arrays(pick((WHITE, COLORS["W"]), reach > 0.75 * outer), shown * 255))
    return frames


def _motes() -> list[pygame.Surface]:
    cross, frames = outline(grid("..w.. ..w.. wwwww ..w.. ..w..", COLORS)), []
    for age in range(8):
        frame = blank(48, 48)
        for index, x in enumerate((9, 30, 19, 34, 6)):
            if 0 <= (risen := age - index + 1) < 5:
                frame.blit(cross, (x, 32 - 6 * risen - 2 * index))
        frames.append(frame)
    return frames


def _whirl() -> list[pygame.Surface]:
    x, y = _from_center(96)
    reach, frames = np.hypot(x, y * 1.5), []
    for lead in np.linspace(0, 3.5 * np.pi, 10):
        behind = (lead - np.arctan2(y * 1.5, x)) % (2 * np.pi) / 4
        blade = (reach < 44) & (reach > 35 + 9 * behind)
        frames.append(from_arrays(pick((COLORS["X"], WHITE), reach > 41), blade * 255))
    return frames


def _jaws() -> list[pygame.Surface]:
    upper, frames = outline(grid(FANGS, COLORS)), []
    for gap in (8, 9, 5, 2):
        frame = blank(32, 32)
        frame.blit(upper, upper.get_rect(midbottom=(16, 18 - gap)))
        frame.blit(pygame.transform.flip(upper, False, True), upper.get_rect(midtop=(16, 14 + gap)))
        frames.append(frame)
    return frames


def _stars() -> list[pygame.Surface]:
    star, frames = outline(grid(".y. ywy .y.", COLORS)), []
    for turn in range(0, 120, 30):
        frame = blank(48, 48)
        for x, y in (pygame.Vector2(1, 0).rotate(turn + third) for third in (0, 120, 240)):
            frame.blit(star, star.get_rect(center=(24 + 11 * x, 8 + 3 * y)))
        frames.append(frame)
    return frames


def _near_misses() -> list[pygame.Surface]:
    """Rounds that pass overhead and kick up the dirt, first on one side and then on the other."""
    frames = []
    for side, height in ((1, 13), (-1, 17)):
        for age in (0, 1):
            spout = [(side * (16 + rise % 3), 11 - rise * (1 + age), 3 - rise / 4) for rise in (0, 2, 4)]
            frame = billows(48, spout, SAND[2:], 255 - 90 * age)
            pygame.draw.line(frame, FIRE[3], (4 + 24 * age, height), (17 + 24 * age, height + 1))
            frames.append(frame)
    return frames


def _sweat() -> list[pygame.Surface]:
    drop, frames = outline(grid(".c. ccc cca .a.", COLORS)), [blank(48, 48) for _ in range(4)]
    for age, frame in enumerate(frames):
        frame.blit(drop, (11 - 2 * age, 9 + age**2))
    return frames


def _fuse() -> list[pygame.Surface]:
    bag, frames = _tumbling(TUMBLING["satchel"])[0], []
    for spark in _spray(16, FIRE[2:], seed=4, spread=166, weight=0)[:3] * 2:
        frame = blank(32, 32)
        frame.blit(bag, bag.get_rect(center=(16, 16)))
        frame.blit(spark, (12, 4))
        frames.append(frame)
    return frames


def _oil(size: int, seed: int) -> pygame.Surface:
    slick = _blood(size, seed)
    with pygame.PixelArray(slick) as pixels:
        for red, black in zip(BLOOD, OIL, strict=True):
            pixels.replace(red, (*black, 175))
    return slick


def _metal_hit() -> list[pygame.Surface]:
    frames = _spray(48, FIRE[2:], seed=7, spread=75, weight=9)
    layers = (_spray(48, (*SOOT[:2], COLORS["X"]), seed=8, spread=50, weight=14), frames)
    flashes = _star(20, 5, (0.7, 1, 0.9, 0.1))
    for index, (shards, sparks) in enumerate(zip(*layers, strict=True)):
        sparks.blit(shards)
        if index < 2:
            sparks.blit(flashes[index], (14, 14))
    return frames


def _smolder() -> list[pygame.Surface]:
    """A thread of smoke that rises from the center, and loops."""
    frames = []
    for phase in np.linspace(0, 1, 8, endpoint=False):
        frame = blank(64, 64)
        for age in reversed((np.arange(4) + phase) / 4):
            puff = (7 * age**2 + 1.5 * np.sin(age * 9), -3 - 22 * age, 1.8 + 4.2 * np.sin(age * 2.5))
            frame.blit(billows(64, [puff], EXHAUST, round(235 - 170 * age**2)))
        frames.append(frame)
    return frames


def _arcing() -> list[pygame.Surface]:
    """A short circuit that spits now and then."""
    bolt = outline(grid("...c... ..cw.c. cwcwcw. .c.wc.c ...c...", COLORS), COLORS["C"])
    frames = [blank(24, 24), *_spray(24, FIRE[2:], seed=9, spread=150, weight=7)[:4]]
    frames[0].blit(bolt, bolt.get_rect(center=(12, 12)))
    return frames + [blank(24, 24) for _ in range(6)]


def _jet() -> list[pygame.Surface]:
    """One gout of burning fuel, which swells and reddens."""
    lobes = ((0, 0.2, 1), (-0.7, -0.3, 0.7), (0.6, -0.5, 0.65), (0.1, -1, 0.45))
    frames = []
    for step, radius in enumerate((2.5, 4, 5.5, 7, 8.5, 9, 8)):
        balls = [(x * radius * (-1) ** step, y * radius - step / 3, share * radius) for x, y, share in lobes]
        cool = step >= 4
        frame = billows(40, balls, FIRE[2 - cool : 3 - cool], 255 - 20 * max(0, step - 3))
        core = [(x * 0.8, y * 0.8, size * (0.85 - 0.05 * step)) for x, y, size in balls]
        frame.blit(billows(40, core, FIRE[3 - cool : 5 - cool], 255))
        frames.append(frame)
    return frames


def _cannon_flash() -> list[pygame.Surface]:
    seeds, frames = np.random.default_rng(2).uniform((0, -1, 2), (1, 1, 4), (11, 3)), []
    for step, flash in enumerate([*_muzzle(), blank(32, 32), blank(32, 32)]):
        balls = [(3 + x * (9 + 3 * step), y * (3 + step) - step, size + step / 2) for x, y, size in seeds]
        frame = billows(64, balls, SMOKE, 240 - 40 * step)
        frame.blit(pygame.transform.scale2x(flash))
        frames.append(frame)
    return frames


def _wreck_blast() -> list[pygame.Surface]:
    frames = [pygame.transform.scale(frame, (64, 64)) for frame in _blast()]
    for frame, sparks in zip(frames[1:], _spray(64, FIRE[2:], seed=12, spread=166, weight=8), strict=False):
        frame.blit(sparks)
    return frames


def _radio_waves() -> list[pygame.Surface]:
    x, y = _from_center(64)
    reach, frames = np.hypot(x, y + 16), []
    for front in (15, 20, 25, 0):
        waves = (reach < front) & (reach > 12) & ((front - reach) % 5 < 1.6) & (abs(y + 16) < 0.6 * abs(x))
        frames.append(outline(from_arrays(pick((COLORS["8"],), reach), waves * 255)))
    return frames


def _ward() -> list[pygame.Surface]:
    """A small shield that bobs at a unit's hip."""
    badge, frames = outline(grid("WWWWX WccaX WccaX WcaaX .WaX. ..X..", COLORS)), []
    for bob in (0, 0, 1, 1):
        frames.append(blank(48, 48))
        frames[-1].blit(badge, (34, 26 + bob))
    return frames


def effect_pictures() -> Iterator[tuple[str, pygame.Surface]]:
    variants = range(DECAL_VARIANTS)
    effects = {
        "muzzle": _muzzle(),
        "spark": _spray(32, FIRE[2:], seed=1, spread=166, weight=2),
        "puff": _puff(),
        "blood_hit": _spray(48, (*BLOOD[1:], BLOOD[2]), seed=2, spread=60, weight=7),
        "blood_drop": [_blood(8, seed) for seed in variants],
        "blood_pool": [_blood(36, seed) for seed in variants],
        "blast": _blast(),
        "smoke": _smoke(),
        "rubble": [_rubble(seed) for seed in variants],
        "scorch": [_scorch(seed) for seed in variants],
        "slash": _slash(),
        "shout": _shout(),
        "reticle": _brackets((21, 16, 12, 9, 8, 8, 8, 8), WHITE),
        "brackets": _brackets((15, 15, 14, 14), COLORS["F"]),
        "sweat": _sweat(),
        "fuse": _fuse(),
        "impact": _star(40, 7, (0.6, 1, 1, 0.95)),
        "glint": _star(20, 4, (0.5, 1, 0.8, 0.5)),
        "flare": _star(128, 12, (0.5, 0.9, 1, 1, 1, 1)),
        "motes": _motes(),
        "whirl": _whirl(),
        "jaws": _jaws(),
        "stars": _stars(),
        "near_misses": _near_misses(),
        "metal_hit": _metal_hit(),
        "oil_drop": [_oil(8, seed) for seed in variants],
        "oil_pool": [_oil(38, seed) for seed in variants],
        "smolder": _smolder(),
        "arcing": _arcing(),
        "jet": _jet(),
        "cannon_flash": _cannon_flash(),
        "wreck_blast": _wreck_blast(),
        "radio_waves": _radio_waves(),
        "ward": _ward(),
        "shell": _tumbling(SHELL)[:1],
        **{name: _tumbling(rows) for name, rows in TUMBLING.items()},
    }
    for name, frames in effects.items():
        yield f"effects/{name}", sheet([frames])
