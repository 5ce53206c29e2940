"""The band, and a small notation for it: "D4:2 F4 -" is a two-beat D, a one-beat F and a rest."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.synth import RATE, Signal, after, burst, clock, fade, mix, noise, ring, sine, struck, thump

Instrument = Callable[[Generator, float, float], Signal]

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def pitch_of(note: str) -> float:
    semitones = SEMITONES_FROM_A[note[0]] + ACCIDENTALS[note[1:-1]] + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


def perform(rng: Generator, instrument: Instrument, score: str, beat: float) -> Signal:
    """Play a score. Notes joined by + sound together, and bar lines are only for the reader."""
    notes, time = [], 0.0
    for word in score.replace("|", " ").split():
        chord, _, beats = word.partition(":")
        seconds = float(beats or 1) * beat
        if chord != "-":
            voices = mix(*(instrument(rng, pitch_of(note), seconds) for note in chord.split("+")))
            notes.append(after(time, voices * rng.uniform(0.8, 1)))
        time += seconds
    return mix(*notes)


def _overtones(pitch: float, most: int) -> range:
    """Count the harmonics that fit under the sample rate's limit."""
    return range(1, min(most, int(RATE * 0.45 / pitch)) + 1)


def guitar(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Pluck a string near the bridge and let it ring."""
    plucked_at = rng.uniform(0.16, 0.21)
    harmonics = [
        struck(np.sin(2 * np.pi * pitch * number * clock((seconds + 2.6) / number**0.65)), 0.003)
        * np.sin(np.pi * number * plucked_at)
        / number**1.2
        for number in _overtones(pitch, 16)
    ]
    return mix(*harmonics, 0.05 * burst(rng, 0.03, 900, 3500))


def strings(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Bow a slow, dark note. A quieter voice either side of the pitch makes it shimmer."""
    time = clock(seconds + 0.9)
    voices = [
        np.sin(2 * np.pi * (pitch * (1 + 0.003 * side) * number * time + rng.random()))
        * (0.35 if side else 1)
        / (number * (1 + (pitch * number / 1100) ** 2))
        for side in (-1, 0, 1)
        for number in _overtones(pitch, 9)
    ]
    return fade(mix(*voices), 0.8, 1.1) * 0.5


def flute(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Blow a breathy note that slides up to pitch and gains vibrato as it is held."""
    length = seconds + 0.12
    time = clock(length)
    vibrato = 0.006 * np.minimum(time / 0.9, 1) * np.sin(2 * np.pi * 5 * time)
    pitches = pitch * (1 + vibrato - 0.015 * np.exp(-time / 0.04))
    tone = mix(*(sine(pitches * number) / number**2.1 for number in _overtones(pitch, 6)))
    breath = 0.05 * noise(rng, length, pitch, pitch * 4)
    return fade((tone + breath) * np.exp(-time / 4), 0.07, 0.2)


def horn(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Blow a brass note, whose upper harmonics arrive late and leave early."""
    time = clock(seconds + 0.12)
    swell = fade(np.exp(-time / 2), 0.05, max(0.12, seconds / 2))
    pitches = pitch * (1 + 0.003 * noise(rng, seconds + 0.12, 2, 9) - 0.02 * np.exp(-time / 0.03))
    return mix(*(sine(pitches * number) * swell**number / number**1.3 for number in _overtones(pitch, 10)))


def chime(rng: Generator, pitch: float, seconds: float) -> Signal:
    return mix(ring(seconds + 0.2, pitch, (1, 2, 3.98)), 0.15 * burst(rng, 0.015, pitch, pitch * 4))


def drum(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Strike a big drum with a soft beater."""
    length = min(seconds, 0.6) + 0.5
    skin = 0.5 * ring(length * 0.7, pitch, (1.5, 2, 2.44, 2.9))
    return mix(thump(length, pitch * 1.5, pitch), skin, 0.35 * burst(rng, 0.12, 150, 800))
