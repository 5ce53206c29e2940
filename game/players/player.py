"""A program in a seat. It needs only the ``Seat``, so the battle may be on any machine."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from game import background
from game.ai import Decision, decide
from game.protocol.seat import Seat


class Player:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self._thinking: Future[Decision] | None = None

    def advance(self, *, wait: bool = False) -> Decision | None:
        """In its turn, let the player think, and submit its command once it has one.

        Without *wait* it thinks on another thread, and the caller asks again later.
        """
        if self._thinking is None and wait:
            decision = self._question()()
        else:
            self._thinking = self._thinking or background.submit("ai", self._question())
            if not (wait or self._thinking.done()):
                return None
            decision, self._thinking = self._thinking.result(), None
        if refusal := self.seat.submit(decision.command):
            raise RuntimeError(f"the player's {decision.command} was refused: {refusal.value}")
        return decision

    def leave(self, *, wait: bool = False) -> None:
        """Give up the seat, whether or not the battle is over. It may be called again."""

    def _question(self) -> Callable[[], Decision]:
        """Read the seat, and return the slow work of deciding, which must not read it."""
        raise NotImplementedError


class Computer(Player):
    """The AI, at a *level* such as ``normal`` or ``hard:leg``."""

    def __init__(self, seat: Seat, level: str) -> None:
        super().__init__(seat)
        self._level = level

    def _question(self) -> Callable[[], Decision]:
        return partial(decide, self.seat.view, self._level)
