"""What things sound like when they are knocked, dropped or broken."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from tools.sound.synth import Signal, after, burst, mix, ring, thump

Material = Callable[[Generator, float], Signal]


def vary(rng: Generator, value: float) -> float:
    """Nudge a number, so that variants differ."""
    return value * rng.uniform(0.9, 1.1)


def metal(rng: Generator, pitch: float, seconds: float = 0.07) -> Signal:
    overtones = ring(seconds, vary(rng, pitch), (1, 1.47, 2.09, 2.56, 3.39, 4.18))
    return mix(0.5 * overtones, burst(rng, 0.025, pitch, 8000))


def wood(rng: Generator, pitch: float, seconds: float = 0.07) -> Signal:
    overtones = ring(seconds, vary(rng, pitch), (1, 1.72, 2.76, 4.1))
    return mix(0.7 * overtones, 0.7 * burst(rng, seconds / 2, pitch, pitch * 4))


def grit(rng: Generator, pitch: float) -> Signal:
    return burst(rng, rng.uniform(0.01, 0.035), pitch * 0.6, pitch * 1.6)


def drip(rng: Generator, pitch: float) -> Signal:
    return thump(rng.uniform(0.04, 0.08), pitch * 0.55, pitch * 1.2)


def thud(rng: Generator, pitch: float, seconds: float) -> Signal:
    """Return something soft and heavy landing."""
    return mix(0.7 * thump(seconds, pitch * 2.4, vary(rng, pitch)), burst(rng, seconds * 0.8, 160, pitch * 8))


def scatter(rng: Generator, material: Material, pitch: float, count: int, seconds: float) -> Signal:
    """Return many small pieces, thinning out and growing quieter."""
    pieces = [
        after(moment * seconds, material(rng, pitch * 2 ** rng.uniform(-0.7, 0.7)))
        * rng.uniform(0.4, 1)
        * (1 - 0.85 * moment)
        for moment in np.square(rng.random(count))
    ]
    return mix(*pieces)
