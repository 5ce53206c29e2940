"""The base of every value in a battle."""

import msgspec
from msgspec.structs import replace

__all__ = ["Frozen", "replace"]


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable record that reads and writes itself as TOML or JSON."""
