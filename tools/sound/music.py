"""The three loops. Each is folded onto itself, so its last notes ring on under its first."""

import numpy as np
from numpy.random import Generator

from tools.sound.instruments import drum, flute, guitar, perform, strings
from tools.sound.materials import grit
from tools.sound.synth import Recipe, Signal, after, clock, fade, looped, mix, noise, reverb

# Bass note first, then the three notes above it.
CHORDS = {
    "Dm": ("D2", "A3", "D4", "F4"),
    "Bb": ("Bb2", "F3", "Bb3", "D4"),
    "F": ("F2", "A3", "C4", "F4"),
    "C": ("C3", "G3", "C4", "E4"),
    "Gm": ("G2", "G3", "Bb3", "D4"),
    "A": ("A2", "A3", "C#4", "E4"),
}

# A slow waltz: the first eight bars ask, and the second eight climb higher and answer.
TITLE_HARMONY = "Dm Dm Bb F Gm Dm Bb A  Dm F C Gm Bb A Dm Dm"
TITLE_MELODY = """
    A4:2 D5    | F5:1.5 E5:.5 D5 | D5:2 F5         | C5:2 A4 |
    Bb4:2 D5   | A4:1.5 G4:.5 F4 | G4 F4 G4        | A4:2 -  |
    A4 D5 F5   | A5:2 F5         | G5:1.5 F5:.5 E5 | D5:2 G5 |
    F5:1.5 E5:.5 D5 | E5:2 C#5   | D5:4 -:2
"""
CAMP_HARMONY = "F C Dm Bb F Gm Bb C"
CAMP_MELODY = "A4:2 C5 | G4:3 | F4 A4 D5 | D5:2 C5 | A4:2 F4 | G4:2 Bb4 | D5 C5 Bb4 | G4:3"


def _accompany(rng: Generator, harmony: str, beat: float, bowed: float) -> Signal:
    """Pick each bar's chord on the guitar, in three-four time, over held strings."""
    bars = [CHORDS[name] for name in harmony.split()]
    picked = " ".join(f"{bass} {low} {middle} {top} {middle} {low}" for bass, low, middle, top in bars)
    held = " ".join("+".join(chord) for chord in bars)
    return mix(perform(rng, guitar, picked, beat / 2), bowed * perform(rng, strings, held, beat * 3))


def _gusts(rng: Generator, seconds: float) -> Signal:
    """Return a slow wander between 0 and 1 that ends where it began."""
    wander = noise(rng, seconds, 0.06, 0.25)
    return np.asarray((wander - wander.min()) / np.ptp(wander))


def _wind(rng: Generator, seconds: float) -> Signal:
    gusts = _gusts(rng, seconds)
    return mix(
        noise(rng, seconds, 90, 380) * (0.25 + 0.6 * gusts),
        noise(rng, seconds, 450, 800) * 0.5 * gusts**2,
        noise(rng, seconds, 1500, 4000) * 0.09 * gusts**3,
    )


def _cricket(rng: Generator, seconds: float, pitch: float, chirps: int) -> Signal:
    pulse = fade(np.sin(2 * np.pi * pitch * clock(0.022)), 0.008, 0.012)
    chirp = mix(*(after(0.032 * number, pulse) for number in range(rng.integers(3, 5))))
    times = (np.arange(chirps) + rng.uniform(0, 0.25, chirps)) * seconds / chirps
    return looped(mix(*(after(time, chirp) for time in times)), seconds) * _gusts(rng, seconds) ** 2


def title(rng: Generator) -> Signal:
    beat = 0.72
    seconds = len(TITLE_HARMONY.split()) * 3 * beat
    players = mix(
        0.6 * _accompany(rng, TITLE_HARMONY, beat, bowed=0.3),
        0.45 * perform(rng, flute, TITLE_MELODY, beat),
        0.45 * perform(rng, drum, "D2:12 G2:9 A1:2 A1:.5 A1:.5 D2:6 C2:6 Bb1:3 A1:3 D2:6", beat),
    )
    return mix(looped(reverb(rng, players, 2.8, 0.45), seconds), 0.04 * _wind(rng, seconds))


def battle(rng: Generator) -> Signal:
    seconds = 24
    pulse = perform(rng, drum, "D2:.4 D2:5.6 D2:6 D2:.4 D2:5.6 A1:6", beat=1)
    drone = perform(rng, strings, "-:2 D2+A2:7 -:5 D2+Bb2:4 D2+A2:3", beat=1)
    players = looped(reverb(rng, mix(0.75 * pulse, 0.16 * drone), 2.5, 0.5), seconds)
    crickets = mix(_cricket(rng, seconds, 4300, 41), 0.6 * _cricket(rng, seconds, 3700, 29))
    return mix(players, 0.26 * _wind(rng, seconds), 0.1 * crickets)


def camp(rng: Generator) -> Signal:
    beat = 0.85
    seconds = len(CAMP_HARMONY.split()) * 3 * beat
    players = mix(
        0.6 * _accompany(rng, CAMP_HARMONY, beat, bowed=0.14), perform(rng, guitar, CAMP_MELODY, beat)
    )
    embers = [
        after(time, grit(rng, rng.uniform(1200, 4500)) * rng.random() ** 3)
        for time in rng.uniform(0, seconds, 130)
    ]
    night = mix(0.04 * _wind(rng, seconds), 0.02 * _cricket(rng, seconds, 4100, 27))
    return looped(mix(reverb(rng, players, 1.6, 0.3), 0.25 * mix(*embers), night), seconds)


RECIPES: dict[str, Recipe] = {recipe.__name__: recipe for recipe in (title, battle, camp)}
