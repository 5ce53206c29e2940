"""Dice whose position is a plain value, so that reloading a battle never rerolls."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec import UNSET, UnsetType

from game.rules.frozen import Frozen

T = TypeVar("T")
_WORD = (1 << 64) - 1
_DECK = range(1, 101)


def scramble(*numbers: int) -> int:
    """Mix numbers into 64 bits (SplitMix64), the same on every machine and Python version."""
    state = 0
    for number in numbers:
        state = (state + number + 0x9E3779B97F4A7C15) & _WORD
        state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _WORD
        state = ((state ^ state >> 27) * 0x94D049BB133111EB) & _WORD
        state ^= state >> 31
    return state


def shuffled(things: Sequence[T], *seed: int) -> list[T]:
    order = sorted(range(len(things)), key=lambda index: scramble(*seed, index))
    return [things[index] for index in order]


def keyed(secret: str, *numbers: int) -> int:
    """Like `scramble`, but its results tell nothing of *secret* or of one another (HMAC-SHA-256)."""
    return int.from_bytes(hmac.digest(secret.encode(), " ".join(map(str, numbers)).encode(), "sha256"))


def seal(secret: str) -> str:
    """Return what binds a host to its dice before the battle, without giving them away."""
    return hashlib.sha256(secret.encode()).hexdigest()


class DiceState(Frozen, frozen=True):
    seed: int
    rolled: int = 0
    drawn: tuple[int, int] = (0, 0)
    """How many cards each side has taken from its decks under steady dice."""
    secret: str | UnsetType = UNSET
    """Online, every roll comes from this and not from the seed. Unset, it is in no file and no digest."""


@lru_cache(maxsize=8)
def _deck(seed: int, secret: str | UnsetType, side: int, number: int) -> list[int]:
    if secret is not UNSET:
        return sorted(_DECK, key=lambda card: keyed(secret, side, number, card))
    return shuffled(_DECK, seed, side, number)


class Dice:
    """Rolls on from a ``DiceState``."""

    def __init__(self, state: DiceState, *, steady: bool = False) -> None:
        self._seed = state.seed
        self._secret = state.secret
        self._rolled = state.rolled
        self._drawn = state.drawn
        self._steady = steady

    @property
    def state(self) -> DiceState:
        return DiceState(self._seed, self._rolled, self._drawn, self._secret)

    def roll(self, sides: int) -> int:
        self._rolled += 1
        if self._secret is not UNSET:
            return keyed(self._secret, self._rolled) % sides + 1
        return scramble(self._seed, self._rolled) % sides + 1

    def roll_many(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.roll(sides) for _ in range(count))

    def d100(self, side: int) -> int:
        if not self._steady:
            return self.roll(100)
        number, card = divmod(self._drawn[side], len(_DECK))
        self._drawn = (self._drawn[0] + (side == 0), self._drawn[1] + (side == 1))
        return _deck(self._seed, self._secret, side, number)[card]


@lru_cache(maxsize=256)
def totals(count: int, sides: int) -> dict[int, float]:
    """Return the chance of every total of *count* dice.

    >>> totals(2, 2)
    {2: 0.25, 3: 0.5, 4: 0.25}
    """
    ways = Counter({0: 1})
    for _ in range(count):
        rolled: Counter[int] = Counter()
        for total, number in ways.items():
            for face in range(1, sides + 1):
                rolled[total + face] += number
        ways = rolled
    return {total: number / sides**count for total, number in ways.items()}
