"""Any program as a player, over JSON lines. docs/bots.md is the protocol."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai import Decision
from game.players import messages
from game.players.player import Player
from game.players.program import LapseError, Program
from game.protocol.commands import Command, Forfeit
from game.protocol.events import Event
from game.protocol.forfeits import lapse_text
from game.protocol.seat import Seat
from game.protocol.view import View
from game.text import tr

BotCommand = tuple[str, ...]
"""A program and its arguments. It comes only from the command line, and is never stored."""

ANSWER_SECONDS = 10.0
MOST_REFUSALS = 3
MOST_COMMANDS = 2000
_PARTING_SECONDS = 2.0
"""For a bot to read the result and exit by itself."""


class Bot(Player):
    """The program runs from the moment that it is seated until it leaves."""

    def __init__(self, seat: Seat, command: BotCommand) -> None:
        super().__init__(seat)
        self._program = Program(command)
        self._program.tell(messages.start(seat.view))
        self._frames_told = 0
        self._turn = self._commands = 0

    def leave(self, *, wait: bool = False) -> None:
        if result := self.seat.view.score.result:
            self._program.tell(messages.end(result, self._news()))
        self._program.stop(_PARTING_SECONDS if result else 0, wait=wait)

    def _question(self) -> Callable[[], Decision]:
        return partial(self._decide, self.seat.view, self._news())

    def _news(self) -> list[Event]:
        frames = self.seat.frames[self._frames_told :]
        self._frames_told += len(frames)
        return [event for frame in frames for event in frame.events]

    def _decide(self, view: View, events: Sequence[Event]) -> Decision:
        if self._turn != view.clock.turn:
            self._turn, self._commands = view.clock.turn, 0
        try:
            command = self._allowed_command(view, messages.decide(view, events))
        except LapseError as error:
            return Decision(Forfeit(error.lapse), partial(self._complaint, error))
        return Decision(command, partial(messages.spelled, command))

    def _complaint(self, error: LapseError) -> str:
        why = lapse_text(self.seat.side, error.lapse)
        if detail := error.detail():
            return tr("Forfeit: {why} ({detail}).", why=why, detail=detail)
        return tr("Forfeit: {why}.", why=why)

    def _allowed_command(self, view: View, question: bytes) -> Command:
        for _ in range(MOST_REFUSALS):
            if self._commands >= MOST_COMMANDS:
                raise LapseError("endless")
            self._commands += 1
            answer = messages.read_answer(view, self._program.ask(question, ANSWER_SECONDS))
            if not isinstance(answer, str):
                return answer
            why = answer
            self._program.tell(messages.refused(why))
        raise LapseError("refused", lambda: why)
