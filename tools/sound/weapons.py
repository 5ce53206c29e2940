"""Weapons and thrown things. A gun's sound is one round."""

from dataclasses import dataclass

from numpy.random import Generator

from tools.sound.materials import grit, metal, scatter, thud, vary, wood
from tools.sound.synth import (
    Recipe,
    Signal,
    after,
    burst,
    clock,
    drive,
    fade,
    mix,
    noise,
    reverb,
    sine,
    struck,
    swish,
    thump,
)


@dataclass(frozen=True)
class Gun:
    """A shot: a crack, the muzzle's bark, a thump, the action cycling and an echo off the hills."""

    crack: float
    bark_pitch: float
    thump_pitch: float
    seconds: float
    echo_seconds: float
    action_times: tuple[float, ...]

    def __call__(self, rng: Generator) -> Signal:
        bark_pitch = vary(rng, self.bark_pitch)
        layers = mix(
            self.crack * burst(rng, 0.05, 2000, 9000),
            1.2 * burst(rng, self.seconds, bark_pitch / 4, bark_pitch),
            0.8 * thump(self.seconds, self.thump_pitch * 3.5, vary(rng, self.thump_pitch)),
        )
        shot = drive(layers, 3.5)
        echo = after(self.echo_seconds / 4, fade(burst(rng, self.echo_seconds, 150, 900), 0.02, 0.02))
        action = [after(time, 0.28 * metal(rng, 1300)) for time in self.action_times]
        return mix(reverb(rng, shot, self.echo_seconds, 0.35), 0.13 * echo, *action)


def machete(rng: Generator) -> Signal:
    blade = after(0.08, fade(metal(rng, 2600, 0.3), 0.03, 0.02))
    return mix(swish(rng, vary(rng, 0.2), 450, 3600), 0.3 * blade)


def bite(rng: Generator) -> Signal:
    time = clock(0.26)
    throat = vary(rng, 135) * (1 + 1.4 * time) * (1 + 0.2 * noise(rng, 0.26, 5, 70))
    voice = mix(*(sine(throat * overtone) / (1 + abs(overtone - 4)) for overtone in range(1, 15)))
    snarl = (0.5 * voice + 0.5 * noise(rng, 0.26, 500, 2400)) * (0.6 + 0.4 * sine(30 + 30 * time))
    jaws = mix(wood(rng, 1400, 0.04), 0.7 * thud(rng, 130, 0.12))
    return reverb(rng, mix(0.7 * fade(snarl, 0.04, 0.08), after(0.22, jaws)), 0.2, 0.12)


def reload(rng: Generator) -> Signal:
    magazine_out = mix(0.6 * metal(rng, 1700), 0.25 * swish(rng, 0.14, 2400, 1200))
    magazine_in = mix(metal(rng, 750), 0.5 * thud(rng, 170, 0.08))
    bolt = mix(0.3 * swish(rng, 0.09, 1500, 3200), after(0.1, metal(rng, 1150, 0.13)))
    return reverb(rng, mix(magazine_out, after(0.27, magazine_in), after(0.42, bolt)), 0.2, 0.12)


def swap(rng: Generator) -> Signal:
    sling = mix(0.4 * swish(rng, 0.2, 700, 1900), 0.2 * scatter(rng, metal, 2200, 4, 0.15))
    return mix(sling, after(0.2, mix(0.7 * metal(rng, 1000), 0.4 * thud(rng, 160, 0.08))))


def throw(rng: Generator) -> Signal:
    return mix(0.6 * metal(rng, 2900, 0.22), after(0.06, 0.8 * swish(rng, 0.32, 1500, 400)))


def blast(rng: Generator) -> Signal:
    layers = mix(
        burst(rng, 0.12, 1200, 8000),
        1.3 * burst(rng, 0.7, 150, 1300),
        burst(rng, 1.6, 45, 260),
        thump(0.8, 150, 46),
    )
    debris = mix(scatter(rng, grit, 2400, 60, 0.9), scatter(rng, wood, 500, 9, 0.8))
    return mix(reverb(rng, drive(layers, 4), 1.2, 0.35), after(0.25, 0.1 * debris))


def smoke(rng: Generator) -> Signal:
    hiss = mix(fade(noise(rng, 1.0, 2200, 6000), 0.08, 0.85), struck(noise(rng, 1.0, 400, 1500), 0.08))
    return mix(thud(rng, 180, 0.12), 0.4 * metal(rng, 800), after(0.03, 0.4 * hiss))


RECIPES: dict[str, Recipe] = {
    "rifle": Gun(1.5, 2400, 95, seconds=0.2, echo_seconds=0.6, action_times=(0.07,)),
    "pistol": Gun(1.1, 3300, 160, seconds=0.12, echo_seconds=0.4, action_times=(0.05,)),
    "shotgun": Gun(0.8, 1300, 62, seconds=0.4, echo_seconds=0.7, action_times=(0.42, 0.54)),
    "marksman_rifle": Gun(2.6, 2000, 72, seconds=0.28, echo_seconds=1.2, action_times=(0.55, 0.72)),
    "machine_gun": Gun(1.0, 1500, 80, seconds=0.16, echo_seconds=0.4, action_times=(0.03, 0.06)),
} | {recipe.__name__: recipe for recipe in (machete, bite, reload, swap, throw, blast, smoke)}
