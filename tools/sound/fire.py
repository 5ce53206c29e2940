"""Flames and bursting fuel."""

from numpy.random import Generator

from tools.sound.materials import grit, metal, scatter, vary, wood
from tools.sound.synth import Recipe, Signal, after, burst, drive, fade, mix, noise, reverb, swish, thump


def _crackle(rng: Generator, seconds: float) -> Signal:
    return mix(
        scatter(rng, grit, 3200, round(40 * seconds), seconds), 0.5 * scatter(rng, wood, 1500, 6, seconds)
    )


def ignite(rng: Generator) -> Signal:
    roar = fade(noise(rng, 0.9, 70, 520), 0.12, 0.7)
    return mix(swish(rng, vary(rng, 0.4), 220, 1400), roar, after(0.18, 0.45 * _crackle(rng, 0.8)))


def burn(rng: Generator) -> Signal:
    sizzle = fade(noise(rng, 0.5, 3000, 8000), 0.02, 0.42)
    return mix(0.5 * sizzle, 0.7 * swish(rng, 0.25, 900, 300), 0.6 * _crackle(rng, 0.4))


def fuel_burst(rng: Generator) -> Signal:
    drum = mix(metal(rng, 210, 0.5), burst(rng, 0.08, 900, 6000))
    fireball = mix(
        thump(1.0, 120, 38), 1.2 * burst(rng, 1.9, 40, 330), fade(noise(rng, 1.2, 120, 900), 0.1, 1.05)
    )
    scrap = mix(scatter(rng, metal, 700, 7, 0.9), _crackle(rng, 1.2))
    return mix(
        reverb(rng, drive(mix(0.9 * drum, after(0.04, fireball)), 3), 1.1, 0.3), after(0.5, 0.14 * scrap)
    )


RECIPES: dict[str, Recipe] = {recipe.__name__: recipe for recipe in (ignite, burn, fuel_burst)}
