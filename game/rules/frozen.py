"""The base of every value in a battle."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

__all__ = ["Frozen", "cached_property", "plain_text", "replace", "snake_case"]


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """An immutable record that reads and writes itself as TOML or JSON. It forms no cycle to collect."""


def plain_text(value: object) -> str:
    """Let msgspec write a name or a noun, which is a string of a class of its own."""
    if not isinstance(value, str):
        raise NotImplementedError(type(value).__name__)
    return str(value)


def snake_case(name: str) -> str:
    """Return the tag under which a class of event or command is stored.

    >>> snake_case("EndTurn")
    'end_turn'
    """
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


if TYPE_CHECKING:
    from functools import cached_property
else:

    class cached_property:  # noqa: N801
        """As in ``functools``, less the lock that Python 3.11 shares between all instances."""

        def __init__(self, compute: Callable[[Any], Any]) -> None:
            self._compute = compute
            self.__doc__ = compute.__doc__

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            value = instance.__dict__[self._compute.__name__] = self._compute(instance)
            return value
