"""Impacts, wounds and bodies moving about."""

import numpy as np
from numpy.random import Generator

from tools.sound.materials import drip, grit, metal, scatter, thud, vary, wood
from tools.sound.synth import (
    Recipe,
    Signal,
    after,
    burst,
    clock,
    drive,
    fade,
    mix,
    reverb,
    samples,
    sine,
    swish,
)


def hit_flesh(rng: Generator) -> Signal:
    slap = drive(mix(thud(rng, 105, 0.2), 0.8 * burst(rng, 0.06, 700, 3200)), 2.5)
    return reverb(rng, mix(slap, after(0.02, 0.2 * scatter(rng, drip, 800, 7, 0.12))), 0.18, 0.1)


def hit_armor(rng: Generator) -> Signal:
    plate = mix(metal(rng, 1150, 0.42), 0.6 * metal(rng, 640, 0.18), 0.6 * thud(rng, 150, 0.1))
    return reverb(rng, drive(plate, 1.8), 0.3, 0.18)


def hit_cover(rng: Generator) -> Signal:
    knock = drive(mix(wood(rng, 330, 0.15), burst(rng, 0.1, 800, 5000)), 2.5)
    return reverb(rng, mix(knock, after(0.03, 0.3 * scatter(rng, grit, 2800, 18, 0.26))), 0.25, 0.15)


def miss(rng: Generator) -> Signal:
    whine = sine(np.geomspace(vary(rng, 3100), vary(rng, 950), samples(0.24)))
    dirt = after(0.15, 0.5 * burst(rng, 0.13, 300, 2200))
    return mix(swish(rng, 0.17, 5000, 1300), 0.35 * fade(whine, 0.04, 0.2), dirt)


def bone(rng: Generator) -> Signal:
    snap = mix(0.6 * wood(rng, 1500, 0.03), after(0.028, 1.3 * wood(rng, 950, 0.06)))
    splinters = after(0.035, 0.6 * scatter(rng, grit, 2200, 14, 0.11))
    return reverb(rng, drive(mix(snap, splinters, 0.5 * thud(rng, 130, 0.14)), 2.5), 0.2, 0.12)


def sever(rng: Generator) -> Signal:
    tear = mix(0.6 * swish(rng, 0.22, 3000, 600), 0.4 * scatter(rng, drip, 650, 20, 0.4))
    return mix(hit_flesh(rng), after(0.02, 0.6 * bone(rng)), after(0.04, tear))


def fall(rng: Generator) -> Signal:
    body = mix(drive(thud(rng, 75, 0.32), 2), 0.2 * scatter(rng, metal, 1500, 5, 0.2))
    return mix(0.45 * thud(rng, 110, 0.14), 0.15 * swish(rng, 0.2, 1600, 600), after(vary(rng, 0.16), body))


def cover_breaks(rng: Generator) -> Signal:
    crash = mix(thud(rng, 80, 0.35), burst(rng, 0.25, 500, 4000))
    rubble = mix(0.7 * scatter(rng, wood, 430, 18, 0.55), 0.35 * scatter(rng, grit, 2500, 50, 0.65))
    return reverb(rng, drive(mix(crash, rubble), 2), 0.4, 0.2)


def step(rng: Generator) -> Signal:
    toe = after(vary(rng, 0.05), 0.35 * burst(rng, 0.09, 400, 1800))
    return mix(thud(rng, 110, 0.09), toe, 0.22 * scatter(rng, grit, 2600, 10, 0.1))


def step_dog(rng: Generator) -> Signal:
    def paw() -> Signal:
        return mix(thud(rng, 210, 0.05), 0.4 * grit(rng, 3600))

    return mix(paw(), after(vary(rng, 0.065), 0.7 * paw()))


def vault(rng: Generator) -> Signal:
    landing = mix(step(rng), after(0.05, 0.7 * step(rng)), 0.15 * scatter(rng, metal, 1900, 3, 0.1))
    return mix(0.5 * wood(rng, 240), 0.4 * swish(rng, 0.28, 600, 1800), after(0.27, landing))


def climb(rng: Generator) -> Signal:
    scrapes = [after(time, 0.5 * scatter(rng, grit, 2200, 14, 0.16)) for time in (0.05, 0.32)]
    return mix(thud(rng, 150, 0.06), *scrapes, 0.3 * swish(rng, 0.4, 500, 1400), after(0.52, step(rng)))


def ladder(rng: Generator) -> Signal:
    return mix(*(after(0.15 * rung, wood(rng, 260 + 35 * rung, 0.07)) for rung in range(4)))


def land(rng: Generator) -> Signal:
    kit = after(0.03, 0.2 * scatter(rng, metal, 1900, 4, 0.12))
    return mix(thud(rng, 78, 0.18), step(rng), 0.3 * scatter(rng, grit, 2400, 16, 0.2), kit)


def door(rng: Generator) -> Signal:
    # A hinge creaks by sticking and slipping: a run of tiny knocks that speeds up.
    slip = wood(rng, 720, 0.02)
    creak = mix(*(after(0.33 * moment**0.72, slip * rng.uniform(0.6, 1)) for moment in np.linspace(0, 1, 42)))
    swing = mix(metal(rng, 950), after(0.07, 0.5 * fade(creak, 0.1, 0.1)), after(0.42, wood(rng, 170, 0.2)))
    return reverb(rng, swing, 0.3, 0.18)


def bandage(rng: Generator) -> Signal:
    rip = swish(rng, 0.24, 1600, 4200) * (0.55 + 0.45 * sine(70 + 350 * clock(0.24)))
    wraps = [after(time, 0.4 * swish(rng, 0.18, 900, 2000)) for time in (0.27, 0.46)]
    return mix(rip, *wraps)


def bleed(rng: Generator) -> Signal:
    heartbeat = mix(thud(rng, 62, 0.2), after(0.19, 0.7 * thud(rng, 72, 0.17)))
    return reverb(rng, mix(heartbeat, after(0.34, 0.4 * drip(rng, 1000))), 0.25, 0.15)


def roll(rng: Generator) -> Signal:
    bounces = [after(0.26 * (1 - 0.68**bounce), 0.76**bounce * wood(rng, 1350, 0.045)) for bounce in range(6)]
    return reverb(rng, mix(0.6 * wood(rng, 310, 0.1), *bounces), 0.18, 0.12)


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (
        *(hit_flesh, hit_armor, hit_cover, miss, bone, sever, fall, cover_breaks),
        *(step, step_dog, vault, climb, ladder, land, door, bandage, bleed, roll),
    )
}
