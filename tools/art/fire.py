"""Paints flames, bursting fuel and the ash that they leave."""

from collections.abc import Iterator

import numpy as np
import pygame

from tools.art.drawing import sheet
from tools.art.effects import DECAL_VARIANTS, SOOT, billows
from tools.art.palette import FIRE, INK, WHITE, ramp
from tools.art.pixels import Array, blank, from_arrays, noise, pick

ASH = ramp("17131f 241f29 37313a 5a5258")
FLAME = (*ramp("a8322c"), *FIRE[1:])
FRAMES = 8
SIZE = 64
# Each tongue's foot from the tile's center, its half width and its height, from back to front.
TONGUES = ((9, -3, 7, 20), (-9, 1, 7, 23), (1, 7, 9.5, 33), (10, 12, 6.5, 18), (-5, 15, 7.5, 19))


def _tongue(foot: tuple[float, float], width: float, height: float, phase: float) -> pygame.Surface:
    x, y = np.indices((SIZE, SIZE)) + 0.5 - SIZE / 2
    rise = (foot[1] - y) / (height * (1 + 0.14 * np.sin(phase) + 0.07 * np.sin(2 * phase + 1)))
    up = rise.clip(0, 1)
    sway = 2.6 * up * np.sin(7 * up - phase)
    girth = width * np.sin(np.pi * up**0.55) ** 1.2 * (1 + 0.25 * up * np.sin(13 * up - 2 * phase))
    across = abs(x - foot[0] - sway) / np.maximum(girth, 0.01)
    heat = (1 - across**1.5) * (1.08 - up)
    inside = (rise > 0) & (rise < 1) & (across < 1)
    return from_arrays(pick(FLAME, np.digitize(heat, [0.13, 0.33, 0.55, 0.8])), inside * 255)


def _glow(strength: float) -> pygame.Surface:
    x, y = np.indices((SIZE, SIZE)) + 0.5 - SIZE / 2
    reach = np.hypot(x, (y - 3) * 1.15)
    return from_arrays(pick((FIRE[1],), reach), np.digitize(-reach, [-22, -18, -14]) * strength)


def _flames(tallness: float) -> list[pygame.Surface]:
    """A loop for one tile, with sparks that rise from it."""
    frames = []
    for step in range(FRAMES):
        phase = 2 * np.pi * step / FRAMES
        frame = _glow(22 * tallness + 3 * np.sin(phase))
        for index, (x, y, width, height) in enumerate(TONGUES):
            frame.blit(_tongue((x, y), width * tallness**0.5, height * tallness, phase + 2.4 * index))
        for index, x in enumerate((22, 39, 31)):
            age = (step / FRAMES + index * 0.37) % 1
            spark = (x + 3 * np.sin(5 * age + index), 26 - 24 * age * tallness, 1, 1 + (age < 0.5))
            frame.fill(FIRE[3 - int(3 * age)], spark)
        frames.append(frame)
    return frames


def _fumes() -> list[pygame.Surface]:
    """A loop of soot that rises, swells and thins out."""
    frames = []
    for step in range(2 * FRAMES):
        frame = blank(48, 48)
        for age in sorted((step / (2 * FRAMES) + third / 3) % 1 for third in range(3)):
            x, y = -5 + 13 * age**1.5, 17 - 31 * age
            puff = [(x, y, 3 + 5 * age), (x - 3 - 2 * age, y + 2, 2 + 3 * age)]
            frame.blit(billows(48, puff, SOOT[1:], round(170 * np.sin(np.pi * age**0.6))))
        frames.append(frame)
    return frames


def _fireball() -> list[pygame.Surface]:
    """Fuel goes up slower and taller than a grenade, and rolls over into soot."""
    size, dice = 160, np.random.default_rng(7)
    seeds = [pygame.Vector2(dice.uniform(0.15, 1) ** 0.6, 0).rotate(index * 137.5) for index in range(34)]
    seeds.sort(key=lambda seed: -seed.length())
    frames = [billows(size, [(0, 0, 20)], (FIRE[3], WHITE, WHITE), 255)]
    for age in np.linspace(0.06, 1, 13):
        frame, reach, lift = blank(size, size), 40 * age**0.3, 42 * age**1.4
        if age < 0.4:
            ring = pygame.Rect(0, 0, 80 + 200 * age, 62 + 160 * age).move_to(center=(80, 84))
            pygame.draw.ellipse(frame, (*FIRE[3], 200), ring, 2)
        stem = [(2 * np.sin(rung), -lift * rung / 5, 12 - 9 * age) for rung in range(5)]
        cap = [(x * reach, y * reach * (0.8 - 0.3 * age) - lift, 17 - 8 * age**3) for x, y in seeds]
        frame.blit(billows(size, stem + cap, SOOT, round(255 - 190 * age**4)))
        for share, tones in ((1.0, FLAME[:3]), (0.62, FIRE[2:])):
            left = share * 1.12 - age * 1.25
            flames = [(x * 0.9 * share, (y + lift) * 0.9 * share - lift, r * left) for x, y, r in stem + cap]
            frame.blit(billows(size, flames, tones, 255))
        frames.append(frame)
    return frames


def _ash(seed: int) -> pygame.Surface:
    """A little larger than its tile, so that a burnt field runs together."""
    x, y = np.indices((48, 48)) + 0.5 - 24
    edge: Array = (abs(x) ** 3 + abs(y) ** 3) ** (1 / 3) + (noise(48, 48, 5, 4, seed) - 0.5) * 9
    grain = noise(48, 48, 4, 2, seed + 9) + np.random.default_rng(seed).random((48, 48)) * 0.3
    ash = from_arrays(pick(ASH, np.digitize(grain, [0.45, 0.8, 1.08])), np.digitize(-edge, [-20, -17]) * 88)
    for left, top in np.random.default_rng(seed).integers(10, 37, (6, 2)).tolist():
        ash.fill(INK, (left, top, 1, 3))
        ash.fill(ASH[3], (left, top - 1, 1, 1))
    return ash


def fire_pictures() -> Iterator[tuple[str, pygame.Surface]]:
    effects = {
        "flames": _flames(1),
        "embers": _flames(0.5),
        "fumes": _fumes(),
        "fireball": _fireball(),
        "ash": [_ash(seed) for seed in range(DECAL_VARIANTS)],
    }
    for name, frames in effects.items():
        yield f"effects/{name}", sheet([frames])
