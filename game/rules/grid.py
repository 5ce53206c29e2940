"""A battlefield as it stands now: what blocks, what hides and what gives cover."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.rules.battlefield import GROUND, Battlefield, Obstacle, Tile
from game.rules.board import STRAIGHT, Board, Direction, Mask, board_of, mask_of
from game.rules.sight import Sight
from game.rules.terrain import Terrain

DEFAULT_SIGHT = 14
_UNTOUCHED = Terrain()


class Shelter(NamedTuple):
    """An obstacle next to a unit."""

    tile: Tile
    direction: Direction
    obstacle: Obstacle


class Grid:
    """Get one from ``Grid.of``, which shares it and its caches between battles on one map."""

    def __init__(self, field: Battlefield, cleared: Mask, smoke: Mask) -> None:
        self.field = field
        self.board = board = board_of(field.width, field.height)
        self.cleared = cleared
        self.smoke = smoke
        self.doors = _where(field, _is_door) & ~cleared
        self.solid = _where(field, _is_solid) & ~cleared
        """Tiles that nobody can stand on, closed doors included."""
        self.floor = board.all & ~self.solid
        self.vaults = _where(field, _is_vault) & self.solid
        self.low_cover = _where(field, _is_low) & ~cleared
        self.high_cover = _where(field, _is_high) & ~cleared
        opaque = _where(field, _is_opaque) & ~cleared
        self.walls = opaque & self.solid
        self._sight = _sight_of(board, self.walls, (opaque | smoke) & ~self.walls, self.floor)
        self.lines = self._sight.lines
        self.eyes = self._sight.eyes
        self.shelters = lru_cache(board.cache_size)(self._shelters)

    @staticmethod
    def of(field: Battlefield, terrain: Terrain = _UNTOUCHED) -> "Grid":
        clouds = tuple(cloud.tiles for cloud in terrain.smoke)
        return _grid_of(field, terrain.opened, terrain.broken, clouds)

    def obstacle(self, tile: Tile) -> Obstacle:
        return GROUND if self.cleared >> tile & 1 else self.field.obstacle(tile)

    def sight(self, tile: Tile, radius: int = DEFAULT_SIGHT) -> Mask:
        """Return the tiles that a unit on *tile* sees, and is seen from, within *radius*."""
        return self._sight.field(tile, radius)

    def cuts_corner(self, origin: Tile, to: Tile) -> bool:
        dx = to % self.board.width - origin % self.board.width
        return (
            abs(dx) == 1
            and to != origin + dx
            and bool(self.solid >> origin + dx & 1 or self.solid >> to - dx & 1)
        )

    def cover(self, tile: Tile, threat: Tile) -> Shelter | None:
        """Return the best cover that *tile* has against *threat*.

        An obstacle shields an arc of about 127 degrees around its own direction; past that is the flank.
        """
        width = self.board.width
        for shelter in self.shelters(tile):
            dx, dy = threat % width - tile % width, threat // width - tile // width
            east, south = shelter.direction
            along, across = dx * east + dy * south, dx * south + dy * east
            if along > 0 and 2 * along >= abs(across) and shelter.tile != threat:
                return shelter
        return None

    def blast_area(self, center: Tile, radius: int) -> Mask:
        """Return the tiles that a blast or a cloud reaches. Walls stop it; smoke does not."""
        clear_air = _sight_of(self.board, self.walls, 0, self.floor)
        return clear_air.lines(center) & self.board.disc(center, radius)

    def _shelters(self, tile: Tile) -> tuple[Shelter, ...]:
        """Return the cover around *tile*, high before low."""
        beside = ((self.board.step(tile, direction), direction) for direction in STRAIGHT)
        found = [Shelter(at, direction, self.obstacle(at)) for at, direction in beside if at is not None]
        return tuple(
            shelter for height in ("high", "low") for shelter in found if shelter.obstacle.cover == height
        )


def _is_door(obstacle: Obstacle) -> bool:
    return obstacle.door


def _is_solid(obstacle: Obstacle) -> bool:
    return obstacle.blocks_move or obstacle.door


def _is_vault(obstacle: Obstacle) -> bool:
    return obstacle.vault and not obstacle.door


def _is_low(obstacle: Obstacle) -> bool:
    return obstacle.cover == "low"


def _is_high(obstacle: Obstacle) -> bool:
    return obstacle.cover == "high"


def _is_opaque(obstacle: Obstacle) -> bool:
    return obstacle.blocks_sight


@lru_cache(maxsize=32)
def _where(field: Battlefield, matches: Callable[[Obstacle], bool]) -> Mask:
    digits = ["1" if matches(obstacle) else "0" for obstacle in field.obstacles]
    return int("".join(digits[cell] for cell in reversed(field.cells)), 2)


@lru_cache(maxsize=16)
def _sight_of(board: Board, walls: Mask, veils: Mask, floor: Mask) -> Sight:
    return Sight(board, walls, veils, floor)


@lru_cache(maxsize=16)
def _grid_of(
    field: Battlefield, opened: frozenset[Tile], broken: frozenset[Tile], clouds: tuple[frozenset[Tile], ...]
) -> Grid:
    return Grid(field, mask_of(opened | broken), mask_of(tile for cloud in clouds for tile in cloud))
