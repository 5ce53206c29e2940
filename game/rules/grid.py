"""A battlefield as it stands now: what blocks, what hides and what gives cover."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from game.rules.battlefield import GROUND, TOP_LEVEL, Battlefield, Obstacle, Tile
from game.rules.board import STRAIGHT, Direction, Mask, board_of, has, mask_of
from game.rules.darkness import Darkness
from game.rules.frozen import Frozen, cached_property
from game.rules.relief import Relief, relief_of
from game.rules.sight import Sight, sight_of
from game.rules.terrain import Terrain
from game.rules.vantage import Vantage
from game.text import translatable

_UNTOUCHED = Terrain()
CLIFF = Obstacle(translatable("Higher ground"), "high")
LEDGE = Obstacle(translatable("Ledge"), "low")


class Shelter(Frozen, frozen=True):
    """An obstacle next to a unit. A ``CLIFF`` or a ``LEDGE`` is the ground itself, with the unit's tile."""

    tile: Tile
    direction: Direction
    obstacle: Obstacle


class Grid:
    """Get one from ``Grid.of``, which shares it and its caches between battles on one map."""

    def __init__(
        self, field: Battlefield, cleared: Mask, smoke: Mask, darkness: Darkness | None = None
    ) -> None:
        self.field = field
        self.board = board = board_of(field.width, field.height)
        self.relief = relief_of(field)
        self.cleared = cleared
        self.smoke = smoke
        self.darkness = darkness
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
        sight = self._sight_past(opaque & ~self.walls, smoke)
        self.sight = sight.field
        """Gives the tiles that a unit on a tile sees, and is seen from, within a radius."""
        self.lines = sight.lines
        self.eyes = sight.eyes
        self.arms_reach = sight.arms_reach
        """Gives the tiles that a unit on a tile can touch, its own included."""
        self.cover: Callable[[Tile, Tile], Shelter | None] = (
            self._cover_on_hills if self.relief else self._facing
        )
        """Gives the best cover that a tile has against a threat."""
        self.distance = self._distance_over_cliffs if self.relief else board.distance
        """Gives the range of an attack."""
        self._shelters: dict[Tile, tuple[Shelter, ...]] = {}
        self.near_cover = board.grow(self.low_cover | self.high_cover) | (
            self.relief.edges if self.relief else 0
        )

    @staticmethod
    def of(field: Battlefield, terrain: Terrain = _UNTOUCHED) -> "Grid":
        clouds = tuple(cloud.tiles for cloud in terrain.smoke)
        cached = board_of(field.width, field.height).cached(_grid_of, masks=24, most=16)
        return cached(field, terrain.opened, terrain.broken, clouds, terrain.darkness)

    def _sight_past(self, crops: Mask, smoke: Mask) -> Sight | Vantage:
        if self.relief:
            vantage = self.board.cached(Vantage, masks=64, most=16)
            return vantage(self.relief, self.walls, crops, smoke, self.floor)
        return sight_of(self.board, self.walls, (crops | smoke) & ~self.walls, self._footing)

    def _distance_over_cliffs(self, a: Tile, b: Tile) -> int:
        """Neighbors with a cliff between them are not at arm's length."""
        distance = self.board.distance(a, b)
        parted = distance == 1 and self.relief and not has(self.relief.level_with(a), b)
        return 2 if parted else distance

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

    def _cover_on_hills(self, tile: Tile, threat: Tile) -> Shelter | None:
        """From below, there is always the ledge."""
        levels, shelter = self.field.levels, self._facing(tile, threat)
        if levels[threat] < levels[tile] and (shelter is None or shelter.obstacle is LEDGE):
            dx, dy = self.board.offset(tile, threat)
            side = Direction(dx // abs(dx), 0) if abs(dx) > abs(dy) else Direction(0, dy // abs(dy))
            return Shelter(tile, side, LEDGE)
        return shelter

    def overlooked(self, tile: Tile, threat: Tile) -> Shelter | None:
        """Return the obstacle that would cover *tile* against *threat*, if that were not above it."""
        above = self.field.level(threat) > self.field.level(tile) and not self.cover(tile, threat)
        shelter = self._facing(tile, threat, by_height=False) if above else None
        return shelter if shelter and shelter.tile != tile else None

    def clears(self, tile: Tile, shelter: Shelter) -> int:
        """Return the lowest level from which a shot passes over one of *tile*'s shelters."""
        level, (dx, dy) = self.field.level, shelter.direction
        if shelter.obstacle is CLIFF:
            return level(tile + dx + dy * self.board.width)
        if shelter.obstacle.cover == "high":
            return TOP_LEVEL + 1
        return level(tile) + (shelter.obstacle is not LEDGE)

    def _facing(self, tile: Tile, threat: Tile, by_height: bool = True) -> Shelter | None:
        """An obstacle shields an arc of about 127 degrees around its direction; past that is the flank."""
        if not self.near_cover >> tile & 1:
            return None
        width = self.board.width
        dx, dy = threat % width - tile % width, threat // width - tile // width
        for shelter in self._shelters.get(tile) or self.shelters(tile):
            east, south = shelter.direction
            along = dx * east + dy * south
            faces = along > 0 and 2 * along >= abs(dx * south + dy * east) and shelter.tile != threat
            if faces and not (
                self.relief and by_height and self.field.level(threat) >= self.clears(tile, shelter)
            ):
                return shelter
        return None

    def blast_area(self, center: Tile, radius: int) -> Mask:
        """Return the tiles that a blast or a cloud reaches. Walls and cliffs stop it; smoke does not."""
        near = self.board.disc(center, radius)
        if not self.relief and not self.walls & self.board.square(center, radius):
            return near
        return self._clear_air.lines(center, near & self.relief.level_with(center) if self.relief else near)

    def earshot(self, center: Tile, radius: int) -> Mask:
        """Return the tiles that a shout reaches, which carries over the edge of a cliff."""
        return self._clear_air.lines(center, self.board.disc(center, radius))

    @cached_property
    def _clear_air(self) -> Sight | Vantage:
        return self._sight_past(0, 0)

    def shelters(self, tile: Tile) -> tuple[Shelter, ...]:
        """Return the cover around *tile*, high before low."""
        found = self._shelters.get(tile)
        if found is None:
            found = _first_shelters(self.field, tile)
            if self.cleared & self.board.disc(tile, 1):
                found = tuple(
                    shelter
                    for shelter in found
                    if shelter.tile == tile or not has(self.cleared, shelter.tile)
                )
            self._shelters[tile] = found
        return found


@lru_cache(maxsize=16384)
def _first_shelters(field: Battlefield, tile: Tile) -> tuple[Shelter, ...]:
    """Return the cover around *tile* before anything was opened or broken."""
    board = board_of(field.width, field.height)
    beside = ((board.step(tile, direction), direction) for direction in STRAIGHT)
    found = [Shelter(at, direction, field.obstacle(at)) for at, direction in beside if at is not None]
    if relief := relief_of(field):
        found = [on_edge for shelter in found for on_edge in _at_edge(relief, tile, shelter)]
    return tuple(
        shelter for height in ("high", "low") for shelter in found if shelter.obstacle.cover == height
    )


def _at_edge(relief: Relief, tile: Tile, shelter: Shelter) -> Iterator[Shelter]:
    """Across an edge, the cover is the ground itself. A wall is tall enough to count from any level."""
    rise = relief.levels[shelter.tile] - relief.levels[tile]
    if not rise or shelter.obstacle.cover == "high":
        yield shelter
    if rise < 0 or (rise > 0 and not has(relief.ramps[shelter.direction], tile)):
        yield Shelter(tile, shelter.direction, CLIFF if rise > 0 else LEDGE)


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


def _grid_of(
    field: Battlefield,
    opened: frozenset[Tile],
    broken: frozenset[Tile],
    clouds: tuple[frozenset[Tile], ...],
    darkness: Darkness | None,
) -> Grid:
    return Grid(
        field, mask_of(opened | broken), mask_of(tile for cloud in clouds for tile in cloud), darkness
    )
