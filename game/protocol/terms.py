"""What both sides always know: the terms of the battle, the clock and the score."""

from typing import Literal

from game.rules.darkness import Daylight
from game.rules.frozen import Frozen
from game.rules.hits import Lethality
from game.rules.unit import Side

ObjectiveName = Literal["elimination", "hold", "extraction"]
Ending = Literal[
    "eliminated",
    "surrendered",
    "retreated",
    "held",
    "extracted",
    "courier_lost",
    "out_of_time",
    "round_limit",
    "forfeit",
    "accomplished",
    "held_out",
    "failed",
    "too_late",
]

UNIT_MORALE = 100


class Terms(Frozen, frozen=True):
    objective: ObjectiveName = "elimination"
    lethality: Lethality = "standard"
    first: Side = 0
    escort: Side = 0
    """In an extraction, the side that has the courier."""
    fumbles: bool = False
    steady_dice: bool = False
    light: Daylight = "day"
    names: tuple[str, str] = ("", "")
    """Of the squads, for the screen. A dealt one has none."""


class Clock(Frozen, frozen=True):
    side: Side
    last_round: int
    turn: int = 0
    """Side-turns begun so far."""
    quiet_turns: int = 0
    hushed: bool = False
    """Some guards began unaware, and their alarm has not been raised."""

    @property
    def round(self) -> int:
        return (self.turn + 1) // 2


class Result(Frozen, frozen=True):
    winner: Side | None
    ending: Ending


class Score(Frozen, frozen=True):
    """Each pair is Blue's, then Orange's."""

    strength: tuple[int, int]
    """Units that started. Those who arrive are left out, since the enemy may not know of them."""
    morale: tuple[int, int]
    points: tuple[int, int] = (0, 0)
    result: Result | None = None

    def morale_share(self, side: Side, arrivals: int = 0) -> float:
        """Return what is left of the morale of those who started, and of any *arrivals*."""
        return min(1.0, max(0, self.morale[side]) / ((self.strength[side] + arrivals) * UNIT_MORALE))


def added(pair: tuple[int, int], side: Side, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if side else (pair[0] + amount, pair[1])
