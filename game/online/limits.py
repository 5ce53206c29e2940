"""What a peer may ask of the other end. Past a limit it is dropped, and the game goes on."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    per_second: float

    @property
    def polite(self) -> "Rate":
        """What our own client keeps to, so that a line which bunches its messages does not get it dropped."""
        return Rate(self.burst / 2, self.per_second * 0.8)


GUEST_MESSAGE_BYTES = 64 << 10
HOST_MESSAGE_BYTES = 8 << 20
MESSAGES = Rate(burst=600, per_second=300)
CHAT = Rate(burst=10, per_second=1)
CHAT_LETTERS = 200
CHAT_KEPT = 200
NAME_LETTERS = 24
ORDERS_A_TURN = 2500
STRANGERS = 32
"""Connections that have yet to show a secret. A new one displaces the oldest, so none can hold the door."""
GREETING_SECONDS = 10.0
PING_SECONDS = 5.0
SILENCE_SECONDS = 10.0


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._left, self._asked = rate.burst, clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._rate.burst, self._left + (now - self._asked) * self._rate.per_second)
        self._asked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
