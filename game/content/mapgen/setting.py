"""What a kind of place is made of. The letters are those of legend.toml."""

from functools import cache
from pathlib import Path

import msgspec

from game.rules.frozen import Frozen


class Lot(Frozen, frozen=True):
    """A small drawing. Each open cell in it must be reachable from its border."""

    things: str
    ground: str = ""
    heights: str = ""

    @property
    def size(self) -> tuple[int, int]:
        rows = self.things.split()
        return len(rows[0]), len(rows)


class Setting(Frozen, frozen=True):
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    description: str
    weather: str
    ground: str
    """The letter for open ground."""
    verge: str
    """Letters to line the edge of the map with."""
    road: str
    """The ground across the north half of a road, from its side to its middle."""
    bend: int
    """How many tiles a road swings to each side."""
    lane: str
    """The ground letter of the lanes that run north and south."""
    lane_spacing: int
    screen: str
    """Six tiles of high cover that hide a spawn on a small map."""
    backdrop: tuple[str, ...]
    """Solid blocks to stand along the north and south edges."""
    traffic: tuple[str, ...]
    """Rows of things that stand on the road."""
    tiles_per_vehicle: int
    """Of road, for each try at parking one."""
    tiles_per_building: int
    buildings: tuple[Lot, ...]
    features: tuple[Lot, ...]
    cover: tuple[str, ...]
    dressings: tuple[dict[str, str], ...]
    """Other meanings for letters, which must give the same cover. Each copy of a lot takes one."""
    high_ground: tuple[Lot, ...]
    """Lots with a drawing of heights, and a way up that a dog can take. The smallest comes last."""
    tiles_per_rise: int
    base: str = "grass"
    letters: dict[str, str] = msgspec.field(default_factory=dict)
    """Meanings that replace those in legend.toml."""
    rises: dict[str, str] = msgspec.field(default_factory=dict)
    """The same for rises.toml."""


@cache
def settings() -> dict[str, Setting]:
    files = sorted((Path(__file__).parent / "settings").glob("*.toml"))
    return {file.stem: msgspec.toml.decode(file.read_bytes(), type=Setting) for file in files}
