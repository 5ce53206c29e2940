"""A map as the rules know it: obstacles, spawn areas and objectives, with no art."""

from typing import Literal

from game.rules.darkness import Daylight, Light
from game.rules.frozen import Frozen
from game.text import translatable

Tile = int
"""A square of the board, numbered in reading order: ``y * width + x``."""

Cover = Literal["none", "low", "high"]
TOP_LEVEL = 3


class Obstacle(Frozen, frozen=True):
    """What stands on a tile. A door describes itself closed; open or broken, it is clear ground."""

    name: str
    cover: Cover = "none"
    blocks_move: bool = False
    blocks_sight: bool = False
    vault: bool = False
    door: bool = False
    hp: int = 0
    """Damage that it takes to break. 0 never breaks."""
    explosive: bool = False
    """It bursts when it breaks."""
    flammable: bool = False


GROUND = Obstacle(translatable("Ground"))


class Battlefield(Frozen, frozen=True, cache_hash=True):
    name: str
    width: int
    height: int
    obstacles: tuple[Obstacle, ...]
    """Each kind of obstacle once, with ``GROUND`` first."""
    cells: tuple[int, ...]
    """For every tile, its index into ``obstacles``."""
    spawns: tuple[tuple[Tile, ...], tuple[Tile, ...]]
    """Where each side starts. A larger squad spreads out from there."""
    hold: tuple[Tile, ...]
    """The ground to hold."""
    exits: tuple[tuple[Tile, ...], tuple[Tile, ...]]
    """Where each side's courier must get to."""
    levels: tuple[int, ...] = ()
    """For every tile, its elevation from 0 to ``TOP_LEVEL``. A flat map has none."""
    ramps: tuple[Tile, ...] = ()
    ladders: tuple[Tile, ...] = ()
    """Both stand on the lower of the levels that they join."""
    lamps: tuple[Light, ...] = ()
    light: Daylight = "day"
    """When it is fought, unless the players say otherwise."""

    def obstacle(self, tile: Tile) -> Obstacle:
        return self.obstacles[self.cells[tile]]

    def level(self, tile: Tile) -> int:
        return self.levels[tile] if self.levels else 0

    def tile(self, x: int, y: int) -> Tile:
        return y * self.width + x

    def xy(self, tile: Tile) -> tuple[int, int]:
        return tile % self.width, tile // self.width
