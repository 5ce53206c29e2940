"""A side's frames with no number in them that counts the units which it has not met."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.online.messages import Setting
from game.protocol.commands import Command
from game.protocol.terms import UNIT_MORALE, Score, added
from game.protocol.view import Frame, View
from game.rules.frozen import Frozen, replace
from game.rules.unit import Side, Unit, other
from game.storage.validation import UNIT_FIELDS

_NOBODY = 0

Record = TypeVar("Record", bound=Frozen)


class Veil:
    """Numbers the units in the order that one side meets them, so that no gap tells of another.

    The squads of a skirmish keep their own numbers, since the host's terms give their size.
    """

    def __init__(self, setting: Setting, feed: Sequence[Frame] = ()) -> None:
        self.frames: list[Frame] = []
        self._public = 0 if setting.scenario else 2 * setting.size
        self._numbers = {unit: unit for unit in range(1, self._public + 1)}
        self._behind: list[tuple[Frame, int]] = []
        """Each frame as it really is, and how many units had been met by its end."""
        self.follow(feed)

    def follow(self, feed: Sequence[Frame]) -> int:
        """Catch up with a feed, and return how many of the frames so far still stand.

        Frames are compared by value, so that a side hears nothing of an undo that it could not see.
        """
        kept = min(len(self._behind), len(feed))
        while kept and feed[kept - 1] != self._behind[kept - 1][0]:
            kept -= 1
        del self._behind[kept:], self.frames[kept:]
        while len(self._numbers) > (self._behind[-1][1] if kept else self._public):
            self._numbers.popitem()
        for frame in feed[kept:]:
            view = self._veiled(frame.view)
            self.frames.append(Frame(tuple(_renumbered(each, self._number) for each in frame.events), view))
            self._behind.append((frame, len(self._numbers)))
        return kept

    def unveiled(self, command: Command) -> Command:
        ids = {number: unit for unit, number in self._numbers.items()}
        return _renumbered(command, lambda number: ids.get(number, _NOBODY))

    def _number(self, unit: int) -> int:
        return self._numbers.setdefault(unit, len(self._numbers) + 1)

    def _unit(self, unit: Unit) -> Unit:
        number = self._number(unit.id)
        return unit if number == unit.id else replace(unit, id=number)

    def _veiled(self, view: View) -> View:
        assert view.side is not None
        friends, enemies = tuple(map(self._unit, view.friends)), tuple(map(self._unit, view.enemies))
        contacts = tuple(replace(contact, unit=self._unit(contact.unit)) for contact in view.contacts)
        mission = view.mission and replace(
            view.mission, posts=tuple(_renumbered(post, self._number) for post in view.mission.posts)
        )
        score = self._score(view.score, other(view.side))
        return replace(
            view, friends=friends, enemies=enemies, contacts=contacts, mission=mission, score=score
        )

    def _score(self, score: Score, enemy: Side) -> Score:
        """Count only those of the enemy who have been met, and at least one."""
        first = 1 + enemy * score.strength[0]
        unmet = sum(unit not in self._numbers for unit in range(first, first + score.strength[enemy]))
        unmet = min(unmet, score.strength[enemy] - 1)
        return replace(
            score,
            strength=added(score.strength, enemy, -unmet),
            morale=added(score.morale, enemy, -unmet * UNIT_MORALE),
        )


def _renumbered(record: Record, number: Callable[[int], int]) -> Record:
    held = ((name, getattr(record, name)) for name in record.__struct_fields__ if name in UNIT_FIELDS)
    return replace(record, **{name: number(unit) for name, unit in held if unit is not None})
