"""Walking distances, found for all tiles at once by spreading masks.

Costs are in half tiles, so that a diagonal step can cost one and a half.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.rules.battlefield import Tile
from game.rules.board import DIAGONAL, STRAIGHT, Direction, Mask, has
from game.rules.grid import Grid

STRAIGHT_COST = 2
DIAGONAL_COST = 3
VAULT_COST = 6


class Step(NamedTuple):
    tile: Tile
    spent: int
    """The cost of the path up to and including this step."""
    vault: bool


def spread(
    grid: Grid, starts: Mask, *, blocked: Mask = 0, vaults: bool = False, doors: bool = True
) -> Iterator[Mask]:
    """Yield, for each cost from 0, the tiles that cost exactly that. Only the last few are held in memory."""
    board, floor = grid.board, grid.floor
    width, not_east, not_west = board.width, board.not_east, board.not_west
    unvisited = (floor | grid.doors if doors else floor) & ~(blocked | starts)
    # No corner is cut: a diagonal step needs both ways around it clear.
    from_above, from_below = floor << width, floor >> width
    hurdles = grid.vaults if vaults else 0
    inner_hurdles = hurdles & not_east & not_west
    rings, found, empty = deque([0] * VAULT_COST, VAULT_COST), starts, 0
    while empty <= VAULT_COST:
        yield found
        rings.append(found)
        ring = rings[-STRAIGHT_COST]
        found = (ring & not_east) << 1 | (ring & not_west) >> 1 | ring << width | ring >> width
        if ring := rings[-DIAGONAL_COST]:
            south, north = ring << width & floor, ring >> width & floor
            found |= ((south & not_east) << 1 | (south & not_west) >> 1) & from_above
            found |= ((north & not_east) << 1 | (north & not_west) >> 1) & from_below
        if hurdles and (ring := rings[-VAULT_COST]):
            across = (ring << 1 & inner_hurdles) << 1 | (ring >> 1 & inner_hurdles) >> 1
            along = (ring << width & hurdles) << width | (ring >> width & hurdles) >> width
            found |= (across | along) & floor
        found &= unvisited
        unvisited ^= found
        empty = 0 if found else empty + 1


def walking_cost(grid: Grid, starts: Mask, goal: Mask) -> int | None:
    """Return the cost of the shortest way for someone who can vault and open doors, if there is one."""
    return next((cost for cost, ring in enumerate(spread(grid, starts, vaults=True)) if ring & goal), None)


class Reach:
    """Everywhere that a walker gets from *starts* within *budget*. It can cross *crowded* tiles, not stay."""

    def __init__(
        self,
        grid: Grid,
        starts: Mask,
        *,
        budget: int | None = None,
        blocked: Mask = 0,
        crowded: Mask = 0,
        vaults: bool = False,
        doors: bool = True,
    ) -> None:
        self._grid = grid
        self._vaults = grid.vaults if vaults else 0
        rings = spread(grid, starts, blocked=blocked, vaults=vaults, doors=doors)
        self._crossed = list(islice(rings, None if budget is None else budget + 1))
        free = ~crowded | starts
        self.rings = [ring & free for ring in self._crossed] if crowded else self._crossed
        """For each cost, the tiles that it can stop on for exactly that."""

    def within(self, budget: int) -> Mask:
        mask = 0
        for ring in self.rings[: budget + 1]:
            mask |= ring
        return mask

    @property
    def everywhere(self) -> Mask:
        return self.within(len(self.rings))

    def cost(self, tiles: Mask) -> int | None:
        """Return the cost of the nearest of *tiles*, if any was reached."""
        for cost, ring in enumerate(self.rings):
            if ring & tiles:
                return cost
        return None

    def path(self, tile: Tile) -> tuple[Step, ...]:
        """Return the steps to *tile*; none if it is a start or was not reached."""
        cost = self.cost(1 << tile)
        steps: list[Step] = []
        while cost:
            previous, paid = self._step_back(tile, cost, self.rings) or self._crossing(tile, cost)
            steps.append(Step(tile, cost, paid == VAULT_COST))
            tile, cost = previous, cost - paid
        return tuple(reversed(steps))

    def _crossing(self, tile: Tile, cost: int) -> tuple[Tile, int]:
        step = self._step_back(tile, cost, self._crossed)
        assert step is not None, "every tile that was reached was reached from another"
        return step

    def _step_back(self, tile: Tile, cost: int, rings: list[Mask]) -> tuple[Tile, int] | None:
        """Return a tile of *rings* that comes before *tile* on a cheapest path, and what the step costs."""
        grid = self._grid
        for directions, price in ((STRAIGHT, STRAIGHT_COST), (DIAGONAL, DIAGONAL_COST)):
            if cost >= price and (ring := rings[cost - price] & grid.board.disc(tile, 1)):
                for direction in directions:
                    previous = grid.board.step(tile, direction)
                    if previous is not None and ring >> previous & 1 and not grid.cuts_corner(previous, tile):
                        return previous, price
        for direction in STRAIGHT if cost >= VAULT_COST else ():
            takeoff = self._across_hurdle(tile, direction)
            if takeoff is not None and has(rings[cost - VAULT_COST], takeoff):
                return takeoff, VAULT_COST
        return None

    def _across_hurdle(self, tile: Tile, direction: Direction) -> Tile | None:
        hurdle = self._grid.board.step(tile, direction)
        if hurdle is None or not has(self._vaults, hurdle):
            return None
        return self._grid.board.step(hurdle, direction)
