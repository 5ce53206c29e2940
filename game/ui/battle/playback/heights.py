"""Climbing, dropping and falling, as they are seen from above."""

from math import pi, sin

from game.protocol import events as saw
from game.rules.unit import Unit
from game.ui.battle.playback.director import Delay, Director, Script

_SECONDS_A_LEVEL = {"climb": 0.6, "ladder": 0.45, "drop": 0.3}
_PULLS_A_LEVEL = {"climb": 2, "ladder": 3}
_HOP = 0.45


def change_level(director: Director, unit: Unit, step: saw.Stepped) -> Script:
    stage, field = director.stage, director.stage.view.field
    actor, start, end = stage.actor(unit), stage.center(step.origin), stage.center(step.to)
    levels = abs(field.level(step.to) - field.level(step.origin))

    def haul(progress: float) -> None:
        """Hand over hand: it moves in pulls, with a pause between them."""
        pulls = 2 * pi * _PULLS_A_LEVEL[step.way] * levels
        actor.place = start.lerp(end, min(1, max(0, progress - sin(pulls * progress) / pulls)))
        actor.lift = 0.2 * sin(pi * progress)
        actor.pose, actor.progress = "walk", progress * _PULLS_A_LEVEL[step.way] * levels % 1

    def drop(progress: float) -> None:
        actor.place = start.lerp(end, progress)
        actor.lift = _HOP * levels**0.5 * sin(pi * progress**1.5)

    seconds = _SECONDS_A_LEVEL[step.way] * levels**0.5
    if step.way == "drop":
        yield Delay(seconds, drop)
        director.play("land", end)
        actor.pose = "kneel"
        yield Delay(0.1 * levels)
    else:
        director.play(step.way, end)
        yield Delay(seconds, haul)
