"""What animations may do: pose actors, throw sparks, make noise and move the camera."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import Vector2

from game.protocol.events import Event
from game.rules.unit import Unit
from game.ui.art import FEET, Art
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.playback.stage import FLOAT_SECONDS, Burst, Floater, Gesture, Stage, VisualEffect
from game.ui.battle.playback.voices import Voices
from game.ui.battle.wording.tones import Tone
from game.ui.looks import look_of
from game.ui.sound import Sound

FOOTING = Vector2(0, 0.3)
"""From a tile's center to where a unit's feet are."""
_FLOAT_GAP = 0.26
_MOST_ROWS = 18
"""Of tiles on screen, at which a wound still reads."""
_ROLL_SHARE = 0.17
"""How much of the view's height the roll's strip covers."""
_GLIDE_SECONDS = 0.28
_CUT_SECONDS = 0.12
_CLOSE = 1.5
"""Tiles from its subject that a close shot holds."""


class Delay(NamedTuple):
    seconds: float
    tick: Callable[[float], None] | None = None
    """Told how far along the wait is, from 0 to 1."""
    still: bool = False
    """A held frame, in which nothing else moves."""


Script = Iterator[Delay]


class Director:
    """While *hurried*, only what lasts is done, so skipping leaves the same stage as watching."""

    def __init__(self, stage: Stage, camera: Camera, art: Art, sound: Sound | None) -> None:
        self.stage = stage
        self.camera = camera
        self.hurried = False
        self.luck = Random(0)
        """Cosmetic dice, apart from the battle's."""
        self.voices = Voices("".join(unit.name for unit in stage.view.friends))
        self.upcoming: tuple[Event, ...] = ()
        """The events of the next frame."""
        self.art = art
        self._sound = sound

    def show(self, effect: VisualEffect) -> None:
        if not self.hurried:
            self.stage.effects.append(effect)

    def burst(self, kind: str, place: Vector2, seconds: float = 0.35, *, flipped: bool = False) -> None:
        self.show(Burst(seconds, kind, place, flipped))

    def say(self, unit: Unit, text: str, tone: Tone = "plain", *, tally: bool = False) -> None:
        """Float words up from a unit, after any that are still leaving it. A *tally* counts its repeats."""
        place = self.stage.center(unit.tile)
        leaving = [each for each in self.stage.effects if isinstance(each, Floater) and each.place == place]
        if leaving and tally and leaving[-1].text == text and leaving[-1].progress < 0.6:
            leaving[-1].times += 1
            return
        floater, ahead = Floater(FLOAT_SECONDS, text, tone, place), (each.age for each in leaving)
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
        camera, subject = self.camera, self.camera.subject
        if self.hurried or (
            subject is not None and all(subject.distance_to(each) < _CLOSE for each in places)
        ):
            return
        zoom = camera.tile_px
        together = self._head_for(places)
        for group in [places] if together else [(place,) for place in places]:
            self._head_for(group)
            if camera.tile_px != zoom:  # A change of zoom is a cut already.
                zoom = camera.tile_px
                camera.settle()
                yield Delay(_CUT_SECONDS)
            elif not all(camera.clear.collidepoint(camera.to_screen(place)) for place in group):
                yield self._glide(_GLIDE_SECONDS)
            if not together:
                yield Delay(_CUT_SECONDS)

    def close_on(self, place: Vector2, seconds: float = 0) -> Script:
        """Bring a place to the heart of the view. Without *seconds*, take only as long as that needs."""
        if self.hurried:
            return
        camera, arrived = self.camera, self.camera.subject == place
        if not (arrived or camera.clear.collidepoint(camera.to_screen(place))):
            camera.cut_out()
        camera.dwell_on(place)
        if seconds or not arrived:
            yield self._glide(seconds or _GLIDE_SECONDS)

    def cut_in(self, rows: float) -> None:
        if not self.hurried:
            self.camera.cut_in(rows)

    def _head_for(self, places: tuple[Vector2, ...]) -> bool:
        camera = self.camera
        camera.cut_out()
        lowest = max(places, key=lambda place: place.y)
        strip = lowest + Vector2(0, max(0, _ROLL_SHARE * camera.clear.height / camera.tile_px - 1))
        return camera.frame(*places, strip, least_px=max(ART_TILE, camera.viewport.height // _MOST_ROWS))

    def _glide(self, seconds: float) -> Delay:
        """The camera keeps the script's time, so it has arrived by the end at any speed of play."""
        return Delay(seconds, partial(self.camera.travel, self.camera.center.copy()))

    def gesture(self, unit: Unit, pose: str, seconds: float = 0.35) -> None:
        if unit.active:
            self.show(Gesture(seconds, unit.id, pose))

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
