"""What any ability looks like. Its attacks and moves then play as all others do."""

from game.protocol import events as saw
from game.text import noun, tr
from game.ui.battle.playback.director import Delay, Director, Script
from game.ui.battle.playback.stage import Ripple
from game.ui.battle.wording.abilities import ability_icon, ability_radius
from game.ui.battle.wording.tones import side_tone

_SECONDS = 0.6
_LEAST_RADIUS = 0.7


def used(director: Director, event: saw.AbilityUsed) -> Script:
    stage = director.stage
    if (unit := stage.unit(event.unit)) is None:
        return
    ability, here = stage.view.rules.abilities[event.ability], stage.place(unit)
    target = stage.unit(event.target) if event.target else None
    there = stage.place(target or unit) if event.at is None else stage.center(event.at)
    stage.light(unit)
    stage.face(unit, there)
    yield from director.frame(here, there)
    director.say(unit, noun(ability.name), side_tone(unit.side))
    director.play(event.ability, here, fallback="overwatch")
    director.show(
        Ripple(
            _SECONDS,
            there,
            ability_radius(ability) + _LEAST_RADIUS,
            ability_icon(ability),
            side_tone(unit.side),
        )
    )
    yield director.act(unit, "aim" if ability.attack else "throw", _SECONDS)
    stage.actor(unit).pose = None


def status_gained(director: Director, event: saw.StatusGained) -> Script:
    if unit := director.stage.unit(event.unit):
        director.say(unit, noun(director.stage.view.rules.statuses[event.status].name))
        yield Delay(0.15)


def healed(director: Director, event: saw.Healed) -> Script:
    if unit := director.stage.unit(event.unit):
        director.play("bandage", director.stage.place(unit))
        if event.regained:
            director.say(unit, tr("+{amount} Vitality", amount=event.regained), "good")
        if event.stanched:
            director.say(unit, tr("Bandaged"), "good")
        yield Delay(0.3)
