"""How a unit holds itself while nothing is animating it, which shows what hangs over it."""

from typing import NamedTuple

from pygame import Vector2

from game.rules.unit import Unit
from game.ui.art import Art
from game.ui.battle.board.sprites import Loop
from game.ui.battle.playback.cues import beside
from game.ui.battle.playback.stage import Gesture, Stage
from game.ui.looks import clutching

_FRAMES_A_SECOND = 4


class Posture(NamedTuple):
    pose: str
    offset: tuple[float, float] = (0, 0)
    low: bool = False
    """Too near the ground to flinch."""
    progress: float | None = None
    """How far through the pose it is, unless that loops."""


def posture(art: Art, stage: Stage, unit: Unit) -> Posture:
    if not unit.active:
        return Posture(unit.vitals.status)
    if stage.actor(unit).place is None and (hanging := _hanging(art, stage, unit)):
        return hanging
    looks = (look for key, look in art.looks.statuses.items() if look.pose and unit.has(key))
    look = next(looks, None)
    if look and look.low:
        return Posture(look.pose, low=True)
    for each in reversed(stage.effects):
        if isinstance(each, Gesture) and each.unit == unit.id:
            return Posture(each.pose, progress=each.progress)
    return Posture(look.pose if look else _at_ease(stage, unit))


def _at_ease(stage: Stage, unit: Unit) -> str:
    view = stage.view
    if unit.profile.neutral:  # Captives keep their heads down.
        return "hunker"
    if rates := unit.bleeding.rates:
        return clutching(view.rules, unit, max(rates, key=rates.__getitem__)) or "idle"
    sheltered = any(
        each.obstacle.cover == "low" and each.tile != unit.tile for each in view.grid.shelters(unit.tile)
    )
    return "sheltered" if sheltered and not unit.statuses.patrol else "idle"


def status_loops(art: Art, unit: Unit, place: Vector2) -> list[Loop]:
    looks = (
        look for key, look in art.looks.statuses.items() if look.effect and unit.active and unit.has(key)
    )
    return [Loop(art.effect(look.effect), place, _FRAMES_A_SECOND, unit.id) for look in looks]


def _hanging(art: Art, stage: Stage, unit: Unit) -> Posture | None:
    """A status does not say who gave it, so a unit clings to any neighbor who has it."""
    for key in unit.abilities.cooldowns:
        if (look := art.looks.abilities.get(key)) and (cling := look.cling):
            for other in stage.units:
                bears = other.active and other.side != unit.side and other.has(cling.status)
                if bears and stage.view.grid.touches(unit.tile, other.tile):
                    x, y = beside(stage, unit, other) - stage.place(unit) - Vector2(0, cling.lift)
                    return Posture(cling.pose, (x, y))
    return None
