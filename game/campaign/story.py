"""The one vocabulary of the story: when something may come up, and what comes of it."""

from collections.abc import Container
from typing import Literal, get_args

from game.rules.effects import Bonus, Signed
from game.rules.frozen import Frozen

Season = Literal["summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
Fate = Literal["victory", "routed", "dismissed", "bankrupt", "wiped_out", "snowed_in"]
Prize = Literal["weapon", "volunteer", "sabotage"]


class Needs(Frozen, frozen=True, omit_defaults=True):
    """Facts are ids, such as ``won:seed_corn``. ``docs/campaign-making.md`` lists the game's own."""

    all: tuple[str, ...] = ()
    any: tuple[str, ...] = ()
    none: tuple[str, ...] = ()
    seasons: tuple[Season, ...] = ()

    @property
    def facts(self) -> tuple[str, ...]:
        return (*self.all, *self.any, *self.none)

    def met_by(self, facts: Container[str], season: Season) -> bool:
        """
        >>> Needs(any=("a", "b"), none=("c",)).met_by({"b"}, "winter")
        True
        """
        return (
            season in (self.seasons or SEASONS)
            and all(fact in facts for fact in self.all)
            and (not self.any or any(fact in facts for fact in self.any))
            and not any(fact in facts for fact in self.none)
        )


class Outcome(Frozen, frozen=True, omit_defaults=True):
    text: str = ""
    money: Signed = 0
    trust: Bonus = 0
    facts: tuple[str, ...] = ()
    opens: tuple[str, ...] = ()
    """Jobs that go on the board as soon as their needs allow."""
    front: Literal[-1, 0, 1] = 0
    """1 frees a place, and -1 gives it to the Brigade."""
    place: str = ""
    """The place for ``front``, if not the job's own."""
    prize: Prize | None = None
