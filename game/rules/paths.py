"""Walking distances, found for all tiles at once by spreading masks.

Costs are in half tiles, so that a diagonal step can cost one and a half.
"""

from typing import NamedTuple

from game.rules.battlefield import Tile
from game.rules.board import DIAGONAL, STRAIGHT, Direction, Mask
from game.rules.grid import Grid

STRAIGHT_COST = 2
DIAGONAL_COST = 3
VAULT_COST = 6


class Step(NamedTuple):
    tile: Tile
    spent: int
    """The cost of the path up to and including this step."""
    vault: bool


class Reach:
    """Everywhere that a walker gets from *starts* within *budget*, or until it finds a tile of *goal*."""

    def __init__(
        self,
        grid: Grid,
        starts: Mask,
        *,
        budget: int | None = None,
        goal: Mask = 0,
        blocked: Mask = 0,
        vaults: bool = False,
        doors: bool = True,
    ) -> None:
        self._grid = grid
        self._vaults = grid.vaults if vaults else 0
        self.rings: list[Mask] = [starts]
        """For each cost, the tiles that cost exactly that."""
        self._spread((grid.floor | grid.doors if doors else grid.floor) & ~blocked & ~starts, budget, goal)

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
            previous, paid = self._step_back(tile, cost)
            steps.append(Step(tile, cost, paid == VAULT_COST))
            tile, cost = previous, cost - paid
        return tuple(reversed(steps))

    def _spread(self, unvisited: Mask, budget: int | None, goal: Mask) -> None:
        board, floor, rings = self._grid.board, self._grid.floor, self.rings
        width, not_east, not_west = board.width, board.not_east, board.not_west
        # No corner is cut: a diagonal step needs both ways around it clear.
        from_above, from_below = floor << width, floor >> width
        hurdles = self._vaults
        inner_hurdles = hurdles & not_east & not_west
        rings[:0] = [0] * VAULT_COST  # Spares the loop a bounds check.
        cost = last_found = 0
        while cost != budget and cost - last_found < VAULT_COST and not rings[-1] & goal:
            cost += 1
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
            rings.append(found)
            if found:
                unvisited ^= found
                last_found = cost
        del rings[:VAULT_COST]

    def _step_back(self, tile: Tile, cost: int) -> tuple[Tile, int]:
        """Return the tile before *tile* on a cheapest path, and what the step from it costs."""
        grid = self._grid
        for directions, price in ((STRAIGHT, STRAIGHT_COST), (DIAGONAL, DIAGONAL_COST)):
            if cost >= price and (ring := self.rings[cost - price] & grid.board.disc(tile, 1)):
                for direction in directions:
                    previous = grid.board.step(tile, direction)
                    if previous is not None and ring >> previous & 1 and not grid.cuts_corner(previous, tile):
                        return previous, price
        takeoffs = (self._takeoff(tile, direction, cost) for direction in STRAIGHT)
        return next(takeoff for takeoff in takeoffs if takeoff is not None), VAULT_COST

    def _takeoff(self, landing: Tile, direction: Direction, cost: int) -> Tile | None:
        board = self._grid.board
        hurdle = board.step(landing, direction)
        if hurdle is None or not self._vaults >> hurdle & 1:
            return None
        takeoff = board.step(hurdle, direction)
        return takeoff if takeoff is not None and self.rings[cost - VAULT_COST] >> takeoff & 1 else None
