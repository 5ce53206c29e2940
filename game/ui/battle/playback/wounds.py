"""Flesh bleeds, and everything else throws sparks. A machine leaks oil, and ends as a wreck."""

from pygame import Vector2

from game.protocol import events as saw
from game.rules.condition import is_flesh
from game.rules.unit import Unit
from game.text import tr
from game.ui.battle.playback.cues import scatter
from game.ui.battle.playback.director import FOOTING, Delay, Director, Script

_FLESH_SOUNDS = {"broken": "bone", "severed": "sever"}
_WRECK_SECONDS = 0.6


def sound_of(director: Director, unit_id: int, of_flesh: str) -> str:
    """Name the sound of harm that has no one part."""
    stage = director.stage
    return of_flesh if stage.view.rules.bodies[stage.cast[unit_id].profile.body].bleeds else "hit_metal"


def spill(director: Director, target: Unit, event: saw.Hit, place: Vector2) -> None:
    stage, state = director.stage, event.after.part_state
    plan, worsened = stage.view.rules.bodies[target.profile.body], state != event.before.part_state
    flesh, flipped = is_flesh(stage.view.rules, target, event.part), not stage.faces_left(target)
    if flesh:
        director.play(_FLESH_SOUNDS.get(state, "hit_flesh") if worsened else "hit_flesh", place)
    else:
        director.play("metal_breaks" if worsened else "hit_metal", place)
    director.burst("blood_hit" if flesh else "metal_hit", place, flipped=flipped)
    if flesh or not plan.bleeds:
        for _ in range(1 if event.band == "minor" else 3):
            stage.stain(
                "blood_drop" if flesh else "oil_drop", stage.center(target.tile) + FOOTING, scatter=0.45
            )


def fall(director: Director, unit: Unit) -> None:
    stage = director.stage
    body, place = unit.profile.body, stage.center(unit.tile)
    if stage.view.rules.bodies[body].bleeds:
        director.play(f"fall_{body}", place, fallback="fall")
        stage.stain("blood_pool", place + FOOTING / 2)
    else:
        director.play(f"fall_{body}", place, fallback="machine_dies")
        director.burst("wreck_blast", place - FOOTING, _WRECK_SECONDS)
        for way in (-1, 1):
            scatter(director, "scrap", place, Vector2(way, 0))
        stage.stain("oil_pool", place + FOOTING)


def part_failed(director: Director, event: saw.PartFailed) -> Script:
    """A burst and a wreck have events of their own to follow."""
    if event.result == "uncovers" and (unit := director.stage.unit(event.unit)):
        director.play("metal_breaks", director.stage.place(unit))
        director.burst("puff", director.stage.place(unit) + FOOTING)
        director.say(unit, tr("Exposed"), "grave")
        yield Delay(0.15)
