"""The Wardens and the Foundry: their weapons and abilities, the boar, and machines at work and in ruin."""

import numpy as np
from numpy.random import Generator

from tools.sound import foley, weapons
from tools.sound.abilities import AH, EH, UH, growl, ratchet, voice
from tools.sound.materials import grit, metal, scatter, thud, vary, wood
from tools.sound.synth import (
    Recipe,
    Signal,
    after,
    band,
    burst,
    clock,
    drive,
    fade,
    mix,
    noise,
    reverb,
    samples,
    sine,
    struck,
    swish,
    thump,
)


def _motor(seconds: float, start: float, end: float) -> Signal:
    pitches = np.geomspace(start, end, samples(seconds))
    whine = mix(*(sine(pitches * number) / number for number in (1, 2, 3, 5, 8)))
    return fade(0.5 * whine, seconds / 6, seconds / 3)


def _beep(pitch: float, seconds: float) -> Signal:
    return fade(sine(np.full(samples(seconds), pitch)), 0.005, 0.01)


def _crackle(rng: Generator, seconds: float) -> Signal:
    return scatter(rng, grit, 4200, round(60 * seconds), seconds)


def _roar(rng: Generator, seconds: float) -> Signal:
    """Return burning fuel under pressure: a catch, a flutter and a hiss."""
    flutter = noise(rng, seconds, 90, 900) * (1 + 0.9 * noise(rng, seconds, 8, 35))
    jet = fade(drive(flutter + 0.3 * noise(rng, seconds, 1800, 6000), 2.5), 0.06, seconds / 2)
    return mix(
        0.4 * metal(rng, 2100), after(0.03, mix(jet, 0.6 * thump(0.3, 130, 55), 0.2 * _crackle(rng, seconds)))
    )


def _clang(rng: Generator, pitch: float, seconds: float) -> Signal:
    return drive(
        mix(metal(rng, pitch, seconds), 0.7 * metal(rng, 0.57 * pitch, seconds), thud(rng, 95, 0.2)), 2.2
    )


def _grunt(rng: Generator) -> Signal:
    return drive(growl(rng, 0.17, (vary(rng, 85), 115, 70)), 2)


def _squeal(rng: Generator, seconds: float, tune: tuple[float, ...]) -> Signal:
    return drive(voice(rng, seconds, tune, EH, 0.55), 2.5)


def flamethrower(rng: Generator) -> Signal:
    return reverb(rng, _roar(rng, vary(rng, 0.75)), 0.3, 0.15)


def baton(rng: Generator) -> Signal:
    blow = drive(mix(wood(rng, 420, 0.1), thud(rng, 120, 0.14)), 2)
    return mix(0.6 * swish(rng, 0.16, 350, 1500), after(0.13, blow))


def tusks(rng: Generator) -> Signal:
    rip = mix(wood(rng, 700, 0.06), 0.6 * swish(rng, 0.15, 2400, 700), thud(rng, 90, 0.18))
    return reverb(rng, mix(0.7 * _grunt(rng), after(0.14, drive(rip, 2))), 0.2, 0.12)


def hit_metal(rng: Generator) -> Signal:
    """Duller than armor that holds, since this round goes in."""
    punch = drive(mix(metal(rng, 390, 0.22), thud(rng, 135, 0.12), burst(rng, 0.05, 1500, 6000)), 3)
    return reverb(rng, mix(punch, after(0.04, 0.3 * _crackle(rng, 0.18))), 0.2, 0.12)


def metal_breaks(rng: Generator) -> Signal:
    short = fade(drive(_motor(0.3, 118, 100), 6) * (noise(rng, 0.3, 10, 40) > 0), 0.01, 0.1)
    pieces = 0.45 * scatter(rng, metal, 1500, 9, 0.45)
    return mix(hit_metal(rng), after(0.05, 0.3 * band(short, 100, 5000)), after(0.08, pieces))


def machine_dies(rng: Generator) -> Signal:
    bang = drive(mix(burst(rng, 0.4, 120, 2200), thump(0.45, 170, 52), metal(rng, 300, 0.5)), 3)
    collapse = mix(_clang(rng, 210, 0.5), 0.5 * scatter(rng, metal, 900, 14, 0.6))
    steam = struck(noise(rng, 0.9, 2500, 7000), 0.1)
    layers = mix(bang, 0.35 * _motor(1.2, 620, 45), after(0.42, 0.7 * collapse), after(0.55, 0.25 * steam))
    return reverb(rng, layers, 0.6, 0.25)


def fall_boar(rng: Generator) -> Signal:
    return mix(0.6 * _squeal(rng, 0.5, (700, 980, 760, 330)), after(0.25, foley.fall(rng)))


def step_boar(rng: Generator) -> Signal:
    hooves = (mix(thud(rng, 120, 0.08), 0.5 * wood(rng, 520, 0.04)) for _ in range(2))
    return mix(next(hooves), after(vary(rng, 0.07), 0.8 * next(hooves)))


def step_walker(rng: Generator) -> Signal:
    foot = drive(mix(thud(rng, 62, 0.24), 0.5 * metal(rng, 260, 0.16)), 2)
    return mix(
        0.3 * _motor(0.12, vary(rng, 240), 420),
        after(0.07, foot),
        after(0.1, 0.1 * burst(rng, 0.15, 3000, 7000)),
    )


def step_drone(rng: Generator) -> Signal:
    pitch = vary(rng, 205)
    air = fade(noise(rng, 0.3, 600, 2600) * (0.6 + 0.4 * sine(48 + 10 * clock(0.3))), 0.08, 0.12)
    return mix(_motor(0.3, pitch, 1.06 * pitch), _motor(0.3, 1.04 * pitch, 1.08 * pitch), 0.5 * air)


def shield_bash(rng: Generator) -> Signal:
    return reverb(rng, mix(_clang(rng, 330, 0.5), 0.4 * voice(rng, 0.2, (130, 150, 105), UH, 0.5)), 0.35, 0.2)


def shield_wall(rng: Generator) -> Signal:
    raps = [after(time, 0.6 * _clang(rng, 520, 0.2)) for time in (0.26, 0.42)]
    return reverb(rng, mix(_clang(rng, 240, 0.35), 0.3 * scatter(rng, grit, 2400, 14, 0.2), *raps), 0.4, 0.25)


def wall_of_fire(rng: Generator) -> Signal:
    return reverb(rng, _roar(rng, 1.2), 0.5, 0.2)


def call_help(rng: Generator) -> Signal:
    syllables = ((0, AH, (150, 170)), (0.15, EH, (165, 140)), (0.33, UH, (150, 175)), (0.47, AH, (160, 110)))
    words = mix(*(after(time, voice(rng, 0.14, tune, vowel, 0.3)) for time, vowel, tune in syllables))
    static = fade(noise(rng, 0.85, 1200, 3800), 0.01, 0.02)
    speech = after(0.14, fade(band(drive(words, 5), 500, 2600), 0.01, 0.02))
    return mix(0.4 * _beep(1400, 0.07), 0.12 * static, speech, after(0.8, 0.4 * _beep(1050, 0.09)))


def gore(rng: Generator) -> Signal:
    scrape = mix(*(after(time, 0.4 * swish(rng, 0.14, 1800, 600)) for time in (0, 0.18)))
    snorts = mix(_grunt(rng), after(0.18, _grunt(rng)))
    return reverb(rng, mix(scrape, snorts, after(0.36, _squeal(rng, 0.4, (380, 820, 900, 620)))), 0.3, 0.2)


def shell(rng: Generator) -> Signal:
    whistle = fade(sine(np.geomspace(2300, 900, samples(0.4))), 0.1, 0.1)
    return mix(weapons.Gun(1.0, 700, 44, 0.6, 1.2, ())(rng), after(0.1, 0.12 * whistle))


def barrage(rng: Generator) -> Signal:
    whistle = fade(sine(np.geomspace(2600, 700, samples(0.55))), 0.3, 0.03)
    return reverb(rng, mix(0.5 * _beep(900, 0.05), after(0.08, 0.6 * whistle)), 0.2, 0.12)


def paint(rng: Generator) -> Signal:
    pips = [after(0.36 * (1 - 0.62**pip), 0.6 * _beep(1500, 0.025)) for pip in range(4)]
    return reverb(rng, mix(0.3 * _motor(0.2, 500, 900), *pips, after(0.38, _beep(2000, 0.2))), 0.2, 0.12)


def repair(rng: Generator) -> Signal:
    blows = [after(time, _clang(rng, 880, 0.18)) for time in (0, 0.2)]
    weld = mix(0.3 * fade(noise(rng, 0.25, 2500, 7000), 0.02, 0.1), 0.5 * _crackle(rng, 0.25))
    finish = mix(0.5 * ratchet(rng, 1500, 5, 0.035), after(0.1, 0.4 * _motor(0.35, 90, 420)))
    return reverb(rng, mix(*blows, after(0.38, weld), after(0.6, finish)), 0.25, 0.15)


RECIPES: dict[str, Recipe] = {
    "cannon": weapons.Gun(1.2, 950, 52, seconds=0.42, echo_seconds=1.0, action_times=(0.16, 0.24)),
    "drone_gun": weapons.Gun(1.4, 4200, 230, seconds=0.07, echo_seconds=0.25, action_times=(0.03,)),
} | {
    recipe.__name__: recipe
    for recipe in (
        *(flamethrower, baton, tusks, hit_metal, metal_breaks, machine_dies, fall_boar),
        *(step_boar, step_walker, step_drone),
        *(shield_bash, shield_wall, wall_of_fire, call_help, gore, shell, paint, repair, barrage),
    )
}
