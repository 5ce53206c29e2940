"""A place at a battle. A person, the AI, a bot and a remote player all use it, and get nothing else."""

from collections.abc import Sequence
from typing import Protocol

from game.protocol.commands import Command
from game.protocol.refusals import Refusal
from game.protocol.view import Frame, View
from game.rules.unit import Side


class Seat(Protocol):
    watched: int
    """How many of its frames the player has been shown."""

    @property
    def side(self) -> Side: ...

    @property
    def frames(self) -> Sequence[Frame]:
        """All that the side has witnessed. It grows as the battle goes on, and shrinks with an undo."""

    @property
    def view(self) -> View:
        """The battle as the side knows it now."""

    @property
    def pending(self) -> bool:
        """Whether a command or an undo is still on its way. Until it is answered, the view is out of date."""

    @property
    def can_undo(self) -> bool: ...

    def submit(self, command: Command) -> Refusal | None: ...

    def undo(self) -> None: ...
