"""The scripts for lights, noises and guards."""

from collections.abc import Callable
from typing import Any

from game.protocol import events as saw
from game.protocol.sides import side_as_subject
from game.rules.noise import VAGUENESS
from game.text import tr
from game.ui.battle.playback.director import Delay, Director, Script
from game.ui.battle.playback.stage import BANNER_SECONDS, Banner, Ripple
from game.ui.battle.wording.night import ALERTS
from game.ui.battle.wording.tones import side_tone

_HEARD_AS = {"shot": "far_shot", "scuffle": "hit_cover", "door": "door"}
"""A blast and an alarm have made their own sound already."""


def _flare_lit(director: Director, event: saw.FlareLit) -> Script:
    place = director.stage.center(event.tile)
    yield from director.frame(place)
    director.play("flare", place)
    director.show(Ripple(0.5, place, event.radius, "flare", "grave"))
    yield Delay(0.4)


def _lamp_broken(director: Director, event: saw.LampBroken) -> Script:
    place = director.stage.center(event.tile)
    director.play("glass", place)
    director.burst("spark", place)
    yield Delay(0.3)


def _heard(director: Director, event: saw.Heard) -> Script:
    if director.stage.view.side == event.side and event.sound in _HEARD_AS:
        place = director.stage.center(event.near)
        yield from director.frame(place)
        director.play(_HEARD_AS[event.sound], place)
        director.show(Ripple(0.7, place, VAGUENESS + 0.5, "noise", "plain"))
        yield Delay(0.5)


def _alerted(director: Director, event: saw.Alerted) -> Script:
    if guard := director.stage.unit(event.unit):
        place = director.stage.place(guard)
        yield from director.frame(place)
        director.say(guard, tr(ALERTS[event.cause].label), "grave")
        director.play("spotted", place)
        yield Delay(0.5)


def _alarm_raised(director: Director, event: saw.AlarmRaised) -> Script:
    director.play("alarm")
    text = tr("{side} raised the alarm", side=side_as_subject(event.side, director.stage.view))
    director.show(Banner(1.5 * BANNER_SECONDS, text, side_tone(event.side)))
    yield Delay(BANNER_SECONDS)


SCRIPTS: dict[type, Callable[[Director, Any], Script]] = {
    saw.FlareLit: _flare_lit,
    saw.LampBroken: _lamp_broken,
    saw.Heard: _heard,
    saw.Alerted: _alerted,
    saw.AlarmRaised: _alarm_raised,
}
