"""A function's last answer, for work that is asked for in every frame."""

from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

from game.text import language

_Arguments = TypeVarTuple("_Arguments")
_Answer = TypeVar("_Answer")


class Remembered(Generic[*_Arguments, _Answer]):
    """The key is all that the function is given, so it cannot leave anything out. Views have no hash."""

    def __init__(self, work: Callable[[*_Arguments], _Answer]) -> None:
        self._work = work
        self._last: tuple[object, _Answer] | None = None

    def __call__(self, *arguments: *_Arguments) -> _Answer:
        key = (arguments, language())
        answer = self._last[1] if self._last and self._last[0] == key else self._work(*arguments)
        self._last = key, answer  # The newest key compares fastest, by identity.
        return answer
