"""What the computer player chooses between."""

from typing import NamedTuple

from game.protocol.commands import Command
from game.rules.board import Mask
from game.rules.frozen import Frozen
from game.text import Later


class Decision(NamedTuple):
    command: Command
    why: Later = str
    plan: Later | None = None
    """What the squad means to do, with the first command of a turn."""

    @property
    def reason(self) -> str:
        """A sentence or two for a spectator."""
        return self.why()


class Option(Frozen, frozen=True):
    """Something to do from where the unit stands."""

    gain: float
    command: Command
    reason: Later
    slot: int = 0
    """The weapon that it needs in hand."""


class Errand(Frozen, frozen=True):
    """Something to do from any of *spots*, which may be worth a walk."""

    option: Option
    spots: Mask
    purpose: Later
    """Why the unit walks there, for a spectator."""
    ends_turn: bool = False
