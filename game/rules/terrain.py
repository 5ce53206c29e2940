"""What a battle has done to its map."""

from collections.abc import Iterable

from msgspec import field

from game.rules.battlefield import Tile
from game.rules.darkness import Darkness
from game.rules.frozen import Frozen, replace
from game.rules.unit import Carried


class Cloud(Frozen, frozen=True):
    tiles: frozenset[Tile]
    turns: int


class Fire(Frozen, frozen=True):
    tile: Tile
    turns: int
    """Side-turns until it burns out."""


class Drop(Frozen, frozen=True):
    tile: Tile
    weapon: Carried


class Terrain(Frozen, frozen=True):
    opened: frozenset[Tile] = frozenset()
    broken: frozenset[Tile] = frozenset()
    chips: dict[Tile, int] = field(default_factory=dict)
    """Damage that each obstacle has taken."""
    smoke: tuple[Cloud, ...] = ()
    drops: tuple[Drop, ...] = ()
    fires: tuple[Fire, ...] = ()
    scorched: frozenset[Tile] = frozenset()
    darkness: Darkness | None = None
    """None by day."""

    def without(self, obstacles: Iterable[Tile]) -> "Terrain":
        """Return it with the obstacles on these tiles broken."""
        return replace(self, broken=self.broken.union(obstacles))
