"""What some bodies add to a doll: an arc on the ground for the way they face, and smoke from ruined parts."""

from pygame import Surface, Vector2

from game.rules.facing import facing, hidden_on, states_of
from game.rules.unit import Unit
from game.ui.art import FEET, Art, Look
from game.ui.battle.board.sprites import Loop, Placed, placed
from game.ui.battle.geometry.camera import ART_TILE
from game.ui.battle.playback.director import FOOTING
from game.ui.battle.playback.stage import Stage

_FRAMES_A_SECOND = 8
_THROUGH_ALPHA = 150


def front_arc(
    zoom: float, art: Art, stage: Stage, unit: Unit, wide: bool, *, over: bool = False
) -> list[Placed]:
    """The arc is solid while a part such as a shield takes what comes from there.

    One that lies behind the doll is drawn again *over* it, faintly.
    """
    view = stage.view
    if not (ahead := facing(view.rules, view.grid, unit)) or (over and ahead.dy >= 0):
        return []
    guarded = any(hidden_on(view.rules.bodies[unit.profile.body], states_of(unit), "front").values())
    arc = art.front(unit.side, Vector2(ahead).as_polar()[1], guarded, wide)
    return [placed(zoom, arc, stage.place(unit) + FOOTING, alpha=_THROUGH_ALPHA if over else 255)]


def ruins(art: Art, look: Look, wrecked: bool) -> list[tuple[str, str]]:
    """Return each part that smokes or sparks, and its effect. Of a wreck, only the torso does."""
    states = {part.name: part for part in look.parts}
    parts = (part for part in art.build(look).parts if part.ruined and part.name in states)
    return [
        (part.name, part.ruined)
        for part in parts
        if (part.kind == "torso" if wrecked else not states[part.name].works)
    ]


def ruin_loop(frames: tuple[Surface, ...], feet: Vector2, pixel: tuple[int, int], ahead: float) -> Loop:
    """Return the smoke or sparks at a *pixel* of a doll. They run some seconds *ahead* of the clock."""
    return Loop(frames, feet + (Vector2(pixel) - FEET) / ART_TILE, _FRAMES_A_SECOND, ahead * _FRAMES_A_SECOND)
