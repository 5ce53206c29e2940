"""The base of every value in a battle."""

import re

import msgspec
from msgspec.structs import replace

__all__ = ["Frozen", "replace", "snake_case"]


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable record that reads and writes itself as TOML or JSON."""


def snake_case(name: str) -> str:
    """Return the tag under which a class of event or command is stored.

    >>> snake_case("EndTurn")
    'end_turn'
    """
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
