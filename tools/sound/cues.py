"""Interface sounds and the short signals of a battle, in the key of the music (D minor)."""

from numpy.random import Generator

from tools.sound.instruments import chime, drum, horn, perform
from tools.sound.materials import metal, scatter, wood
from tools.sound.synth import Recipe, Signal, after, burst, drive, mix, reverb, ring, thump


def click(rng: Generator) -> Signal:
    return mix(wood(rng, 900, 0.06), after(0.025, 0.35 * wood(rng, 1500, 0.03)))


def hover(rng: Generator) -> Signal:
    return mix(ring(0.05, 1175, (1, 2)), 0.2 * burst(rng, 0.015, 1500, 4000))


def back(rng: Generator) -> Signal:
    return perform(rng, chime, "A4 D4", beat=0.06)


def confirm(rng: Generator) -> Signal:
    return reverb(rng, perform(rng, chime, "D5 A5:2", beat=0.07), 0.3, 0.15)


def refuse(rng: Generator) -> Signal:
    buzz = mix(drive(mix(thump(0.13, 175, 147), thump(0.13, 240, 208)), 4), 0.3 * wood(rng, 400))
    return mix(buzz, after(0.11, 0.8 * buzz))


def coins(rng: Generator) -> Signal:
    return scatter(rng, lambda rng, pitch: metal(rng, pitch, 0.24), 3100, 9, 0.3)


def overwatch(rng: Generator) -> Signal:
    safety = mix(0.7 * metal(rng, 1500), after(0.08, metal(rng, 1000)))
    return reverb(rng, mix(safety, after(0.12, 0.5 * perform(rng, chime, "A4+E5", beat=0.4))), 0.4, 0.2)


def spotted(rng: Generator) -> Signal:
    stab = perform(rng, horn, "D4+A4 Eb4+A4:3", beat=0.1)
    return reverb(rng, mix(0.5 * stab, perform(rng, drum, "D2", beat=0.1)), 0.5, 0.3)


def turn(rng: Generator) -> Signal:
    call = perform(rng, horn, "A3 D4:3", beat=0.13)
    return reverb(rng, mix(0.6 * call, 0.7 * perform(rng, drum, "A2 D2", beat=0.13)), 0.6, 0.3)


def victory(rng: Generator) -> Signal:
    fanfare = perform(rng, horn, "A3 D4 E4 Bb3+D4+F4:2 C4+E4+G4:2 D3+D4+F#4+A4:7", beat=0.15)
    return reverb(rng, mix(0.5 * fanfare, perform(rng, drum, "-:3 Bb1:2 C2:2 D2:4", beat=0.15)), 1.2, 0.35)


def defeat(rng: Generator) -> Signal:
    lament = perform(rng, horn, "D3+F4+A4 Bb2+D4+G4 A2+C#4+E4 D3+F3+D4:2.5", beat=0.4)
    return reverb(rng, mix(0.5 * lament, perform(rng, drum, "D2:3 D2", beat=0.4)), 1.2, 0.4)


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (click, hover, back, confirm, refuse, coins, overwatch, spotted, turn, victory, defeat)
}
