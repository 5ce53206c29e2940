"""What some bodies add to a doll: an arc on the ground for the way they face, and smoke from ruined parts."""

from pygame import Surface, Vector2

from game.rules.facing import facing, hidden_on, states_of
from game.rules.unit import Unit
from game.ui.art import FEET, Art, Look
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.playback.director import FOOTING
from game.ui.battle.playback.stage import Stage

_FRAMES_A_SECOND = 8
_THROUGH_ALPHA = 150


def draw_front(
    surface: Surface, camera: Camera, art: Art, stage: Stage, unit: Unit, wide: bool, *, over: bool = False
) -> None:
    """The arc is solid while a part such as a shield takes what comes from there.

    One that lies behind the doll is drawn again *over* it, faintly.
    """
    view = stage.view
    if (ahead := facing(view.rules, view.grid, unit)) and (not over or ahead.dy < 0):
        guarded = any(hidden_on(view.rules.bodies[unit.profile.body], states_of(unit), "front").values())
        arc = art.front(unit.side, Vector2(ahead).as_polar()[1], guarded, wide)
        stamp(surface, camera, arc, stage.place(unit) + FOOTING, alpha=_THROUGH_ALPHA if over else 255)


def ruins(art: Art, look: Look, wrecked: bool) -> list[tuple[str, str]]:
    """Return each part that smokes or sparks, and its effect. Of a wreck, only the torso does."""
    states = {part.name: part for part in look.parts}
    parts = (part for part in art.build(look).parts if part.ruined and part.name in states)
    return [
        (part.name, part.ruined)
        for part in parts
        if (part.kind == "torso" if wrecked else not states[part.name].works)
    ]


def draw_ruin(
    surface: Surface,
    camera: Camera,
    frames: tuple[Surface, ...],
    feet: Vector2,
    pixel: tuple[int, int],
    seconds: float,
) -> None:
    frame = frames[int(seconds * _FRAMES_A_SECOND) % len(frames)]
    stamp(surface, camera, frame, feet + (Vector2(pixel) - FEET) / ART_TILE)
