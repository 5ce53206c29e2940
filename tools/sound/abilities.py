"""One sound for each ability, by its key. Its shots, steps and blasts then sound as all others do."""

import numpy as np
from numpy.random import Generator

from tools.sound import foley, materials, weapons
from tools.sound.instruments import chime, horn, perform
from tools.sound.materials import metal, scatter, thud, wood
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
    rms,
    samples,
    sine,
    struck,
    swish,
    thump,
)

# The resonances that make a vowel.
AH, EH, UH, OO = (750, 1200, 2600), (560, 1800, 2500), (520, 1000, 2400), (380, 800, 2200)


def voice(
    rng: Generator, seconds: float, tune: tuple[float, ...], vowel: tuple[int, ...], rasp: float
) -> Signal:
    """Return a throat that slides through the pitches of *tune*."""
    pitches = np.interp(np.linspace(0, len(tune) - 1, samples(seconds)), range(len(tune)), tune)
    pitches = pitches * (1 + 0.15 * rasp * noise(rng, seconds, 10, 90))
    buzz = mix(*(sine(pitches * number) / number for number in range(1, 20)))
    breath = buzz + rasp * noise(rng, seconds, 300, 4000)
    spoken = mix(*(band(breath, 0.85 * formant, 1.1 * formant) for formant in vowel))
    return fade(spoken * 0.4 / rms(spoken), 0.02, seconds / 2.5)


def growl(rng: Generator, seconds: float, tune: tuple[float, ...]) -> Signal:
    return voice(rng, seconds, tune, UH, 0.7) * (0.6 + 0.4 * sine(26 + 14 * clock(seconds)))


def _bark(rng: Generator) -> Signal:
    return drive(voice(rng, 0.15, (260, 430, 330, 190), AH, 0.6), 2)


def ratchet(rng: Generator, pitch: float, clicks: int, gap: float) -> Signal:
    return mix(*(after(gap * click, metal(rng, pitch * 1.04**click, 0.04)) for click in range(clicks)))


def _footfalls(rng: Generator, count: int, gap: float) -> Signal:
    return mix(*(after(gap * pace, foley.step(rng)) for pace in range(count)))


def steady_aim(rng: Generator) -> Signal:
    exhale = 0.45 * swish(rng, 0.42, 1500, 600)
    return mix(exhale, after(0.36, mix(0.5 * metal(rng, 2100, 0.04), 0.3 * chime(rng, 1175, 0.15))))


def bound(rng: Generator) -> Signal:
    kit = 0.2 * scatter(rng, metal, 2000, 7, 0.45)
    return mix(
        0.6 * burst(rng, 0.16, 900, 3500), _footfalls(rng, 4, 0.1), 0.5 * swish(rng, 0.5, 500, 2000), kit
    )


def quick_burst(rng: Generator) -> Signal:
    shouldered = mix(0.6 * thud(rng, 170, 0.07), ratchet(rng, 1700, 2, 0.06))
    return mix(0.5 * swish(rng, 0.1, 900, 3000), after(0.08, shouldered))


def rally(rng: Generator) -> Signal:
    shout = mix(
        voice(rng, 0.13, (170, 200), UH, 0.25), after(0.16, voice(rng, 0.34, (230, 290, 210), AH, 0.3))
    )
    return reverb(rng, mix(shout, after(0.2, 0.35 * perform(rng, horn, "A3 D4+A4:3", beat=0.1))), 0.5, 0.3)


def breach(rng: Generator) -> Signal:
    ram = mix(1.4 * thud(rng, 58, 0.45), wood(rng, 150, 0.25), burst(rng, 0.12, 900, 6000))
    rubble = mix(scatter(rng, wood, 340, 20, 0.6), 0.5 * scatter(rng, materials.grit, 2200, 50, 0.7))
    return reverb(rng, mix(drive(ram, 3.5), after(0.1, 0.35 * rubble)), 0.6, 0.3)


def bull_rush(rng: Generator) -> Signal:
    boots = mix(*(after(0.12 * pace, thud(rng, 78, 0.13)) for pace in range(5)))
    return reverb(rng, mix(drive(voice(rng, 0.6, (105, 140, 165, 150), AH, 0.6), 2), 0.9 * boots), 0.3, 0.15)


def grit(rng: Generator) -> Signal:
    spit = mix(burst(rng, 0.03, 2000, 6000), 0.5 * swish(rng, 0.1, 4500, 2000))
    return mix(0.7 * spit, after(0.17, growl(rng, 0.35, (95, 120, 90))), after(0.4, thud(rng, 90, 0.16)))


def disarm(rng: Generator) -> Signal:
    ricochet = struck(sine(np.geomspace(3600, 1300, samples(0.45))))
    return reverb(rng, mix(metal(rng, 1900, 0.3), after(0.02, 0.7 * ricochet)), 0.35, 0.2)


def deadeye(rng: Generator) -> Signal:
    heartbeat = mix(drive(thud(rng, 58, 0.2), 2), after(0.17, 0.7 * drive(thud(rng, 68, 0.16), 2)))
    focus = 0.1 * fade(sine(np.geomspace(880, 1760, samples(0.8))), 0.7, 0.05)
    return mix(0.2 * swish(rng, 0.35, 600, 1700), heartbeat, after(0.45, heartbeat), focus)


def spot(rng: Generator) -> Signal:
    squelch, beep = burst(rng, 0.09, 1200, 3200), fade(sine(np.full(samples(0.06), 1760.0)), 0.004, 0.01)
    word = band(drive(voice(rng, 0.2, (150, 185, 130), EH, 0.3), 4), 600, 2600)
    return mix(squelch, after(0.05, word), after(0.28, 0.4 * beep), after(0.38, 0.4 * beep))


def shred(rng: Generator) -> Signal:
    gun = weapons.RECIPES["machine_gun"]
    rounds = mix(*(after(0.055 * number, gun(rng)) for number in range(9)))
    return mix(rounds, *(after(time, 0.5 * scatter(rng, wood, 700, 8, 0.25)) for time in (0.1, 0.3, 0.5)))


def bipod(rng: Generator) -> Signal:
    legs = mix(metal(rng, 1400), after(0.11, metal(rng, 1150)))
    dug_in = mix(thud(rng, 95, 0.18), 0.4 * scatter(rng, materials.grit, 2000, 14, 0.16))
    return mix(0.7 * legs, after(0.3, dug_in))


def hail(rng: Generator) -> Signal:
    belt = 0.5 * scatter(rng, metal, 2700, 26, 0.3)
    bolt = mix(
        0.7 * ratchet(rng, 700, 5, 0.025), after(0.17, mix(metal(rng, 520, 0.2), thud(rng, 120, 0.12)))
    )
    return reverb(rng, drive(mix(belt, after(0.16, bolt)), 2), 0.25, 0.15)


def revive(rng: Generator) -> Signal:
    heave = mix(0.8 * voice(rng, 0.22, (120, 165), UH, 0.4), 0.5 * swish(rng, 0.35, 500, 1800))
    upright = mix(_footfalls(rng, 2, 0.09), 0.6 * perform(rng, chime, "D4 A4 D5:3", beat=0.08))
    return reverb(rng, mix(heave, after(0.3, upright)), 0.4, 0.2)


def stimulant(rng: Generator) -> Signal:
    rush = 0.3 * fade(sine(np.geomspace(440, 1175, samples(0.3))), 0.15, 0.1)
    return mix(wood(rng, 2000, 0.03), after(0.06, burst(rng, 0.35, 3500, 8500)), after(0.18, rush))


def field_surgery(rng: Generator) -> Signal:
    def snip() -> Signal:
        return mix(0.4 * swish(rng, 0.06, 3000, 6000), after(0.05, metal(rng, 3000, 0.05)))

    knot = mix(0.7 * swish(rng, 0.2, 1200, 4200), after(0.2, 0.4 * chime(rng, 880, 0.2)))
    return mix(snip(), after(0.14, snip()), after(0.28, snip()), after(0.4, knot))


def hamstring(rng: Generator) -> Signal:
    tendon = drive(thump(0.16, 620, 190), 2)
    return mix(swish(rng, 0.13, 1200, 6000), after(0.1, mix(0.5 * metal(rng, 3300, 0.25), 0.5 * tendon)))


def flit(rng: Generator) -> Signal:
    darts = enumerate(((1200, 3800), (3800, 1600), (1800, 5200)))
    return mix(*(after(0.09 * number, swish(rng, 0.1, start, end)) for number, (start, end) in darts))


def whirlwind(rng: Generator) -> Signal:
    turns = [after(0.14 * turn, swish(rng, 0.2, 400 * 1.3**turn, 2200 * 1.3**turn)) for turn in range(3)]
    return mix(*turns, after(0.3, 0.3 * fade(metal(rng, 2300, 0.45), 0.06, 0.02)))


def rifle_grenade(rng: Generator) -> Signal:
    launch = drive(mix(thump(0.2, 420, 130), 0.6 * burst(rng, 0.08, 400, 2500)), 3)
    whistle = 0.13 * fade(sine(np.geomspace(2300, 1100, samples(0.6))), 0.3, 0.06)
    return reverb(rng, mix(launch, after(0.1, whistle)), 0.4, 0.2)


def flashbang(rng: Generator) -> Signal:
    crack = drive(mix(1.5 * burst(rng, 0.22, 900, 9000), thump(0.18, 380, 110)), 5)
    ringing = 0.07 * fade(sine(np.full(samples(1.1), 3500.0)), 0.1, 0.9)
    return mix(reverb(rng, crack, 0.5, 0.3), ringing)


def satchel(rng: Generator) -> Signal:
    fuse = fade(noise(rng, 0.4, 3000, 7500) * (1 + 0.8 * noise(rng, 0.4, 15, 90)), 0.04, 0.05)
    return mix(thud(rng, 85, 0.2), 0.3 * scatter(rng, metal, 1300, 3, 0.08), after(0.05, 0.3 * fuse))


def latch(rng: Generator) -> Signal:
    worrying = growl(rng, 0.55, (150, 115, 160, 110, 150)) * (0.65 + 0.35 * sine(np.full(samples(0.55), 7.0)))
    return reverb(rng, mix(_bark(rng), after(0.18, worrying)), 0.2, 0.12)


def pounce(rng: Generator) -> Signal:
    paws = mix(*(after(0.07 * pace, foley.step_dog(rng)) for pace in range(4)))
    bay = voice(rng, 0.35, (300, 480, 440, 330), OO, 0.25)
    return reverb(rng, mix(0.7 * paws, bay, after(0.2, 0.6 * swish(rng, 0.3, 500, 2200))), 0.3, 0.2)


def snarl(rng: Generator) -> Signal:
    barks = mix(_bark(rng), after(0.19, _bark(rng)))
    return reverb(rng, mix(growl(rng, 0.36, (75, 90, 125)), after(0.3, barks)), 0.4, 0.25)


def hook(rng: Generator) -> Signal:
    catch = mix(metal(rng, 760, 0.2), after(0.07, 0.6 * ratchet(rng, 2300, 4, 0.02)))
    return mix(0.4 * swish(rng, 0.16, 500, 1900), after(0.13, catch))


def jury_rig(rng: Generator) -> Signal:
    knocks = [after(time, metal(rng, 540, 0.12)) for time in (0, 0.16)]
    return mix(*knocks, after(0.34, 0.6 * ratchet(rng, 1300, 6, 0.04)))


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (
        *(steady_aim, bound, quick_burst, rally, breach, bull_rush, grit, disarm, deadeye, spot),
        *(shred, bipod, hail, revive, stimulant, field_surgery, hamstring, flit, whirlwind),
        *(rifle_grenade, flashbang, satchel, latch, pounce, snarl, hook, jury_rig),
    )
}
