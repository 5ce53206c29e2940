"""Everything that happened in a battle, to be shown through one side's eyes or an onlooker's."""

from collections.abc import Iterable

from game.battle.state import Battle, Beat
from game.protocol.events import Event, TurnStarted
from game.protocol.view import Frame, View
from game.rules.unit import Side


class Recording:
    def __init__(self, beats: Iterable[Beat]) -> None:
        self.beats = list(beats)

    def __len__(self) -> int:
        return len(self.beats)

    @property
    def battle(self) -> Battle:
        return self.beats[-1].battle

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
