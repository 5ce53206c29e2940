"""Plays one viewer's frames. Watching, skipping and scrubbing all run the same scripts."""

from collections.abc import Callable, Sequence
from math import inf

from game.protocol.events import Event, FireEvent, Said, Stepped
from game.protocol.view import Frame, View
from game.text import language
from game.ui.art import Art
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.playback.animations import LEADS, animate
from game.ui.battle.playback.director import Delay, Director, Script
from game.ui.battle.playback.flourishes import Flight, Starburst
from game.ui.battle.playback.stage import CloseUp, Stage, VisualEffect
from game.ui.battle.wording.moments import moments_in
from game.ui.battle.wording.narration import Narrator
from game.ui.looks import can_speak
from game.ui.sound import Sound

SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.5, "instant": inf}
_ROLL_LINGERS = 1.2
_BOOKMARK_GAP = 32
"""A jump plays at most this many of the frames that have been played before."""


class Playback:
    def __init__(self, frames: Sequence[Frame], camera: Camera, art: Art, sound: Sound | None) -> None:
        self.frames = frames
        self.cursor = 0
        """How many frames have been begun."""
        self.stop: int | None = None
        """The cursor at which to pause."""
        self._director = Director(Stage(frames[0].view), camera, art, sound)
        self._script: Script | None = None
        self._wait = Delay(0)
        self._waited = 0.0
        self._idle = 0.0
        self._language = language()
        self._bookmarks = [self.stage.bookmark()]

    @property
    def stage(self) -> Stage:
        return self._director.stage

    @property
    def busy(self) -> bool:
        return self._script is not None or self.cursor < self._end

    @property
    def _end(self) -> int:
        return len(self.frames) if self.stop is None else min(self.stop, len(self.frames))

    def follow_language(self) -> None:
        """Tell the log afresh if the language has changed."""
        if self._language is not language():
            self._language, cursor = language(), self.cursor
            del self._bookmarks[1:]
            self.jump(0)
            self.jump(cursor)

    def update(self, dt: float, speed_of: Callable[[View], float]) -> None:
        self.follow_language()
        speed = speed_of(self.stage.view)
        if speed == inf:
            self.skip()
        self.stage.listen(dt)
        if not self._wait.still:
            self.stage.age(dt * (speed if self.busy and speed != inf else 1))
        if self.busy:
            self._idle = 0
            self._run(dt * speed)
        else:
            self._idle += dt
            if self._idle > _ROLL_LINGERS:
                self.stage.roll = None

    def skip(self) -> None:
        """Finish at once everything that is waiting to be shown."""
        if self.busy:
            self._director.hurried = True
            self._run(inf)
            self._director.hurried = False
            self._director.camera.cut_out()
            self.stage.clear(CloseUp, Flight, Starburst)
            self.stage.remarks.clear()

    def skip_frame(self) -> None:
        """Finish at once what is being shown now."""
        self.jump(self.cursor)

    def jump(self, cursor: int) -> None:
        """Show the battle as it stood after *cursor* frames."""
        del self._bookmarks[len(self.frames) // _BOOKMARK_GAP + 1 :]  # Those frames were undone.
        nearest = min(cursor // _BOOKMARK_GAP, len(self._bookmarks) - 1)
        if not nearest * _BOOKMARK_GAP <= self.cursor <= cursor:
            self._director.stage = Stage.at(self._bookmarks[nearest])
            self.cursor, self._script, self._wait = nearest * _BOOKMARK_GAP, None, Delay(0)
        stop, self.stop = self.stop, cursor
        self.skip()
        self.stop = stop
        self.stage.clear(VisualEffect)
        self._director.camera.cut_out()
        self.stage.speeches.clear()
        self.stage.roll = None

    def preview(self) -> None:
        """Put the target of the next frame's shot on screen, and its shooter too if both fit."""
        stage, camera = self.stage, self._director.camera
        if shot := next((event for event in self._upcoming() if isinstance(event, FireEvent)), None):
            places = [
                stage.place(unit) for each in (shot.attacker, shot.target) if (unit := stage.unit(each))
            ]
            for _ in self._director.frame(*places) if places else ():
                camera.settle()
            camera.settle()

    def _upcoming(self) -> tuple[Event, ...]:
        return self.frames[self.cursor].events if self.cursor < len(self.frames) else ()

    def _run(self, seconds: float) -> None:
        while self.busy:
            left = self._wait.seconds - self._waited
            if seconds < left:
                self._waited += seconds
                if self._wait.tick:
                    self._wait.tick(self._waited / self._wait.seconds)
                return
            seconds -= left
            if self._wait.tick:
                self._wait.tick(1)
            self._wait, self._waited = self._next_wait(), 0
        self.stage.rest()

    def _next_wait(self) -> Delay:
        if self._script is None:
            self._script = self._show(self.frames[self.cursor])
            self.cursor += 1
            self._director.upcoming = self._upcoming()
        wait = next(self._script, None)
        if wait is None:
            self._script = None
            if self.cursor == len(self._bookmarks) * _BOOKMARK_GAP:
                self._bookmarks.append(self.stage.bookmark())
        return wait or Delay(0)

    def _show(self, frame: Frame) -> Script:
        stage = self.stage
        stage.cast.update((unit.id, unit) for unit in frame.view.units)
        acting = {
            e.unit if isinstance(e, Stepped) else e.attacker
            for e in frame.events
            if isinstance(e, Stepped | FireEvent)
        }
        stage.entering = tuple(
            u for u in frame.view.units if u.id in acting and stage.view.unit(u.id) is None
        )
        moments = moments_in(frame, stage.view, stage.cast)
        stage.coming = list(moments)
        narrator = Narrator(frame.view, stage.cast, frame.events)
        for event in frame.events:
            if not isinstance(event, LEADS):
                stage.adopt(frame.view)
            speaker = frame.view.unit(event.unit or 0) if isinstance(event, Said) else None
            if speaker and not can_speak(frame.view.rules, speaker):
                continue
            line = narrator.tell(event)
            if line and line.roll is None:
                stage.log.append(line)
            yield from animate(self._director, event, moments)
            # A roll's line would give its outcome away before the die has landed.
            if line and line.roll is not None:
                stage.log.append(line)
        stage.adopt(frame.view)
