"""A battlefield as it stands now: what blocks, what hides and what gives cover."""

from collections.abc import Callable
from functools import lru_cache

from game.rules.battlefield import GROUND, Battlefield, Obstacle, Tile
from game.rules.board import STRAIGHT, Board, Direction, Mask, board_of, has, mask_of
from game.rules.frozen import Frozen
from game.rules.sight import Sight
from game.rules.terrain import Terrain

_UNTOUCHED = Terrain()


class Shelter(Frozen, frozen=True):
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
        self.fragile = _where(field, _is_fragile) & ~cleared
        self.explosive = _where(field, _is_explosive) & ~cleared
        self.flammable = _where(field, _is_flammable) & ~cleared
        opaque = _where(field, _is_opaque) & ~cleared
        self.walls = opaque & self.solid
        # Floor matters to sight only where a unit may lean, so a broken crate seldom costs its caches.
        self._footing = self.floor & board.grow(self.walls)
        sight = _sight_of(board, self.walls, (opaque | smoke) & ~self.walls, self._footing)
        self.sight = sight.field
        """Gives the tiles that a unit on a tile sees, and is seen from, within a radius."""
        self.lines = sight.lines
        self.eyes = sight.eyes
        self.arms_reach = sight.arms_reach
        """Gives the tiles that a unit on a tile can touch, its own included."""
        self._shelters: dict[Tile, tuple[Shelter, ...]] = {}
        self.near_cover = board.grow(self.low_cover | self.high_cover)

    @staticmethod
    def of(field: Battlefield, terrain: Terrain = _UNTOUCHED) -> "Grid":
        clouds = tuple(cloud.tiles for cloud in terrain.smoke)
        cached = board_of(field.width, field.height).cached(_grid_of, masks=24, most=16)
        return cached(field, terrain.opened, terrain.broken, clouds)

    def obstacle(self, tile: Tile) -> Obstacle:
        return GROUND if has(self.cleared, tile) else self.field.obstacle(tile)

    def touches(self, a: Tile, b: Tile) -> bool:
        """Tell whether an arm reaches from one tile to the other."""
        return has(self.arms_reach(a), b)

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
        if not self.near_cover >> tile & 1:
            return None
        width = self.board.width
        dx, dy = threat % width - tile % width, threat // width - tile // width
        for shelter in self._shelters.get(tile) or self.shelters(tile):
            east, south = shelter.direction
            along = dx * east + dy * south
            if along > 0 and 2 * along >= abs(dx * south + dy * east) and shelter.tile != threat:
                return shelter
        return None

    def blast_area(self, center: Tile, radius: int) -> Mask:
        """Return the tiles that a blast or a cloud reaches. Walls stop it; smoke does not."""
        clear_air = _sight_of(self.board, self.walls, 0, self._footing)
        return clear_air.lines(center) & self.board.disc(center, radius)

    def shelters(self, tile: Tile) -> tuple[Shelter, ...]:
        """Return the cover around *tile*, high before low."""
        found = self._shelters.get(tile)
        if found is None:
            found = _first_shelters(self.field, tile)
            if self.cleared & self.board.disc(tile, 1):
                found = tuple(shelter for shelter in found if not has(self.cleared, shelter.tile))
            self._shelters[tile] = found
        return found


@lru_cache(maxsize=16384)
def _first_shelters(field: Battlefield, tile: Tile) -> tuple[Shelter, ...]:
    """Return the cover around *tile* before anything was opened or broken."""
    board = board_of(field.width, field.height)
    beside = ((board.step(tile, direction), direction) for direction in STRAIGHT)
    found = [Shelter(at, direction, field.obstacle(at)) for at, direction in beside if at is not None]
    return tuple(
        shelter for height in ("high", "low") for shelter in found if shelter.obstacle.cover == height
    )


def _is_door(obstacle: Obstacle) -> bool:
    return obstacle.door


def _is_solid(obstacle: Obstacle) -> bool:
    return obstacle.blocks_move or obstacle.door


def _is_vault(obstacle: Obstacle) -> bool:
    return obstacle.vault and not obstacle.door


def _is_fragile(obstacle: Obstacle) -> bool:
    return obstacle.hp > 0


def _is_explosive(obstacle: Obstacle) -> bool:
    return obstacle.explosive


def _is_flammable(obstacle: Obstacle) -> bool:
    return obstacle.flammable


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


def _sight_of(board: Board, walls: Mask, veils: Mask, floor: Mask) -> Sight:
    return board.cached(Sight, masks=12, most=64)(board, walls, veils, floor)


def _grid_of(
    field: Battlefield, opened: frozenset[Tile], broken: frozenset[Tile], clouds: tuple[frozenset[Tile], ...]
) -> Grid:
    return Grid(field, mask_of(opened | broken), mask_of(tile for cloud in clouds for tile in cloud))
