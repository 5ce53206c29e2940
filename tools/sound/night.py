"""Flares, lamps, silenced and distant guns, and the alarm."""

from numpy.random import Generator

from tools.sound.materials import metal, scatter, thud
from tools.sound.synth import Recipe, Signal, after, band, burst, fade, mix, noise, reverb, thump


def silenced_pistol(rng: Generator) -> Signal:
    return mix(burst(rng, 0.07, 500, 2600), 0.6 * thump(0.06, 260, 120), after(0.05, 0.4 * metal(rng, 1700)))


def far_shot(rng: Generator) -> Signal:
    return reverb(rng, band(mix(burst(rng, 0.14, 150, 1400), thump(0.15, 130, 60)), 60, 1100), 0.9, 0.6)


def flare(rng: Generator) -> Signal:
    return mix(thud(rng, 300, 0.08), after(0.03, 0.45 * fade(noise(rng, 0.9, 1400, 7000), 0.03, 0.7)))


def glass(rng: Generator) -> Signal:
    shards = scatter(rng, lambda rng, pitch: metal(rng, pitch, 0.12), 3600, 10, 0.4)
    return mix(burst(rng, 0.05, 2500, 8000), after(0.02, 0.7 * shards))


def alarm(rng: Generator) -> Signal:
    """An iron bar, beaten fast."""
    return reverb(rng, mix(*(after(0.13 * blow, metal(rng, 880, 0.35)) for blow in range(7))), 0.6, 0.3)


RECIPES: dict[str, Recipe] = {
    each.__name__: each for each in (silenced_pistol, far_shot, flare, glass, alarm)
}
