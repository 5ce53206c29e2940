"""The AI or a bot in a seat on the line, from the lobby to the result."""

import time
from collections.abc import Callable
from contextlib import suppress

from game.errors import InputError, notify
from game.online.client import Client
from game.online.guest import Outcome
from game.online.messages import Place, Ready, Status
from game.online.refusals import advice_text, denial_text, trouble_text
from game.online.seat import RemoteSeat
from game.players import Player
from game.protocol.commands import Forfeit
from game.protocol.seat import Seat
from game.text import tr

PATIENCE_SECONDS = 150.0
_PARTING_SECONDS = 20.0
"""For the host to hear that the result has come. It may have heard, and gone."""
_SPEAK_UP_SECONDS = 3.0
_NAP_SECONDS = 0.2


class Autoplay:
    def __init__(
        self, client: Client, player_in: Callable[[Seat], Player], patience: float = PATIENCE_SECONDS
    ) -> None:
        self._client = client
        self._player_in = player_in
        self._patience = patience
        self._host = str(client.invitation.address)

    def play(self) -> Outcome:
        """Raise InputError if the host turns us away, or stays out of reach."""
        client = self._client
        self._wait(lambda: client.known.status is not None)
        if self._status.phase == "lobby":
            client.ask(Ready())
            self._wait(lambda: self._status.phase != "lobby")
        if ground := self._status.ground:
            client.ask(Place(ground.dealt))
        self._wait(lambda: self._status.phase != "placing")
        self._fight(RemoteSeat(client))
        self._wait(lambda: client.known.outcome is not None)
        assert client.known.outcome
        return client.known.outcome

    def part(self) -> None:
        self._patience = min(self._patience, _PARTING_SECONDS)
        with suppress(InputError):
            self._wait(lambda: not self._client.unanswered, quietly=True)
        if (self._client.known.setting and self._client.known.setting.rematches) or self._client.unanswered:
            self._client.close()
        self._client.worker.wait()

    @property
    def _status(self) -> Status:
        assert self._client.known.status
        return self._client.known.status

    def _fight(self, seat: RemoteSeat) -> None:
        def due() -> bool:
            seat.refresh()
            return not seat.pending and bool(seat.view.score.result or seat.view.clock.side == seat.side)

        player, answered = self._player_in(seat), seat.status.handled
        try:
            while True:
                self._wait(due)
                if seat.view.score.result:
                    return
                if seat.status.denial and seat.status.handled > answered:
                    raise InputError(self._host, denial_text(seat.status.denial))
                answered, decision = seat.status.handled, player.advance(wait=True)
                if decision and isinstance(decision.command, Forfeit):
                    notify("--bot", decision.reason)
        finally:
            player.leave(wait=True)

    def _wait(self, condition: Callable[[], bool], *, quietly: bool = False) -> None:
        client = self._client
        while True:
            client.stirred.clear()
            if condition():
                return
            if client.worker.error:
                raise client.worker.error
            if (trouble := client.trouble) and not client.connected:
                self._bear_with(trouble, quietly)
            client.stirred.wait(_NAP_SECONDS)

    def _bear_with(self, trouble: Exception, quietly: bool) -> None:
        silence = time.monotonic() - self._client.heard
        if silence > self._patience:
            raise InputError(self._host, "\n".join([trouble_text(trouble), advice_text()]))
        if silence > _SPEAK_UP_SECONDS and not quietly:
            notice = " ".join([trouble_text(trouble), tr("Trying again.")])
            notify(self._host, notice if self._client.known.status else "\n".join([notice, advice_text()]))
