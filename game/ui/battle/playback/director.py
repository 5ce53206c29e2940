"""What animations may do: pose actors, throw sparks, make noise and move the camera."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from pygame import Vector2

from game.rules.unit import Unit
from game.ui.art import FEET, Art
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.playback.stage import FLOAT_SECONDS, Burst, Floater, Stage, VisualEffect
from game.ui.battle.wording.tones import Tone
from game.ui.looks import look_of
from game.ui.sound import Sound

FOOTING = Vector2(0, 0.3)
"""From a tile's center to where a unit's feet are."""
_FLOAT_GAP = 0.26
_LEGIBLE_PX = 2 * ART_TILE


class Delay(NamedTuple):
    seconds: float
    tick: Callable[[float], None] | None = None
    """Told how far along the wait is, from 0 to 1."""


Script = Iterator[Delay]


class Director:
    """While *hurried*, only what lasts is done, so skipping leaves the same stage as watching."""

    def __init__(self, stage: Stage, camera: Camera, art: Art, sound: Sound | None) -> None:
        self.stage = stage
        self.camera = camera
        self.hurried = False
        self.luck = Random(0)
        """Cosmetic dice, apart from the battle's."""
        self.art = art
        self._sound = sound

    def show(self, effect: VisualEffect) -> None:
        if not self.hurried:
            self.stage.effects.append(effect)

    def burst(self, kind: str, place: Vector2, seconds: float = 0.35, *, flipped: bool = False) -> None:
        self.show(Burst(seconds, kind, place, flipped))

    def say(self, unit: Unit, text: str, tone: Tone = "plain") -> None:
        """Float words up from a unit, after any that are still leaving it."""
        place = self.stage.center(unit.tile)
        floater = Floater(FLOAT_SECONDS, text, tone, place)
        ahead = (each.age for each in self.stage.effects if isinstance(each, Floater) and each.place == place)
        floater.age = min(0.0, min(ahead, default=1) - _FLOAT_GAP * FLOAT_SECONDS)
        self.show(floater)

    def play(self, name: str, place: Vector2 | None = None, fallback: str | None = None) -> None:
        if self._sound and not self.hurried:
            pan = (place.x - self.camera.center.x) / self.camera.area.width if place else 0
            self._sound.play(
                name if fallback is None or self._sound.has(name) else fallback, max(-1, min(1, pan))
            )

    def frame(self, *places: Vector2) -> Script:
        """Bring places into view: together if wounds would still read, or else one after the other."""
        if self.hurried:
            return
        camera = self.camera
        together = camera.frame(*places, least_px=_LEGIBLE_PX)
        for group in [places] if together else [(place,) for place in places]:
            camera.frame(*group, least_px=_LEGIBLE_PX)
            if not all(camera.clear.collidepoint(camera.to_screen(place)) for place in group):
                yield Delay(0.3 if together else 0.45)
            elif not together:
                yield Delay(0.2)

    def act(self, unit: Unit, pose: str, seconds: float) -> Delay:
        actor = self.stage.actor(unit)

        def tick(progress: float) -> None:
            actor.pose, actor.progress = pose, progress

        return Delay(seconds, tick)

    def spot_on(self, unit: Unit, part: str | None) -> Vector2:
        """Return where a part of a unit is drawn, or with no part, its muzzle."""
        if self.hurried:
            return self.stage.place(unit)
        stage = self.stage
        left = stage.actor(unit).facing_left if part is None else stage.faces_left(unit)
        pose = "aim" if part is None else "idle" if unit.active else "downed"
        marks = self.art.landmarks(look_of(self.stage.view.rules, unit), pose, 0, left)
        pixel = marks.muzzle if part is None else marks.parts.get(part, marks.muzzle)
        return self.stage.place(unit) + FOOTING + (Vector2(pixel) - FEET) / ART_TILE
