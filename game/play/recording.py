"""Everything that happened in a battle, to be shown through one side's eyes or an onlooker's."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import overload

from game.battle.state import Battle, Beat
from game.protocol.events import Event, TurnStarted
from game.protocol.view import Frame, View
from game.rules.unit import Side


class Recording:
    def __init__(self, beats: Iterable[Beat]) -> None:
        self.beats = list(beats)
        self._feeds: dict[Side | None, Feed] = {}

    def __len__(self) -> int:
        return len(self.beats)

    @property
    def battle(self) -> Battle:
        return self.beats[-1].battle

    def feed(self, viewer: Side | None) -> "Feed":
        if viewer not in self._feeds:
            self._feeds[viewer] = Feed(self.beats, viewer)
        return self._feeds[viewer]

    def frame(self, index: int, viewer: Side | None) -> Frame:
        return self.beats[index].frame(viewer)

    def events(self, index: int, viewer: Side | None) -> tuple[Event, ...]:
        return self.beats[index].witnessed(viewer)

    def view(self, viewer: Side | None, index: int = -1) -> View:
        return self.beats[index].battle.view(viewer)

    def turn_starts(self) -> list[int]:
        """Return the index of each beat that begins a turn."""
        return [
            index
            for index, beat in enumerate(self.beats)
            if any(isinstance(each.event, TurnStarted) for each in beat.events)
        ]

    def up_to(self, index: int) -> "Recording":
        return Recording(self.beats[: index + 1])


class Feed(Sequence[Frame]):
    """One viewer's frames, kept up with the beats.

    A beat that tells the viewer nothing makes no frame, or their number would betray a hidden walk.
    """

    def __init__(self, beats: list[Beat], viewer: Side | None) -> None:
        self._beats = beats
        self._viewer = viewer
        self._read: list[Beat] = []
        self._telling: list[int] = []
        """The index of each frame's beat."""

    def __len__(self) -> int:
        self._catch_up()
        return len(self._telling)

    @overload
    def __getitem__(self, index: int) -> Frame: ...
    @overload
    def __getitem__(self, index: slice) -> list[Frame]: ...
    def __getitem__(self, index: int | slice) -> Frame | list[Frame]:
        self._catch_up()
        if isinstance(index, slice):
            return [self._beats[beat].frame(self._viewer) for beat in self._telling[index]]
        return self._beats[self._telling[index]].frame(self._viewer)

    def frames_in(self, beats: int) -> int:
        """Return how many frames the first *beats* beats make."""
        self._catch_up()
        return bisect_left(self._telling, beats)

    def beats_in(self, frames: int) -> int:
        """Return how many beats it takes to make the first *frames* frames."""
        self._catch_up()
        frames = min(frames, len(self._telling))
        return self._telling[frames - 1] + 1 if frames else 0

    def _catch_up(self) -> None:
        beats, read, viewer = self._beats, self._read, self._viewer
        while read and (len(read) > len(beats) or read[-1] is not beats[len(read) - 1]):  # Those were undone.
            read.pop()
            del self._telling[bisect_left(self._telling, len(read)) :]
        for beat in beats[len(read) :]:
            if not read or beat.witnessed(viewer) or beat.battle.view(viewer) != read[-1].battle.view(viewer):
                self._telling.append(len(read))
            read.append(beat)
