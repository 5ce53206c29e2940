"""Placing a squad before the first turn."""

from typing import Protocol

from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.frozen import Frozen
from game.text import translatable

Placement = tuple[Tile, ...]
"""A tile for each of a side's units, in the order of their ids. A company's allies have none."""


class StartingGround(Frozen, frozen=True):
    """Where one side may start. The two sides' grounds never share a tile."""

    tiles: tuple[Tile, ...]
    dealt: Placement
    """Where the squad stands unless its player says otherwise."""

    def fault(self, placement: Placement) -> str | None:
        """Return why a placement is not allowed, as a message for ``tr``."""
        if len(placement) != len(self.dealt):
            return translatable("Every soldier needs a tile.")
        if len(set(placement)) < len(placement):
            return translatable("Two soldiers cannot share a tile.")
        if not set(placement) <= set(self.tiles):
            return translatable("That is outside your starting ground.")
        return None


class Placer(Protocol):
    """What a side has of a battle that has not begun. None of it depends on the other side's placing."""

    @property
    def view(self) -> View:
        """With the squad as it was last placed, and no enemy."""

    @property
    def ground(self) -> StartingGround: ...

    def place(self, placement: Placement) -> str | None:
        """Move the squad, or return the fault."""

    def ready(self) -> None:
        """Settle on where the squad stands. The battle begins when every side has."""
