"""Walking distances, found for all tiles at once by spreading masks. Costs are in half tiles."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.rules.battlefield import Tile
from game.rules.board import DIAGONAL, STRAIGHT, Direction, Mask, has
from game.rules.grid import Grid
from game.rules.links import DIAGONAL_COST, STRAIGHT_COST, VAULT_COST, Link, links_of
from game.rules.mobility import AGILE, WALKING, Mobility
from game.rules.relief import Way

__all__ = ["DIAGONAL_COST", "STRAIGHT_COST", "VAULT_COST", "Reach", "Step", "spread", "walking_cost"]


class Step(NamedTuple):
    tile: Tile
    spent: int
    """The cost of the path up to and including this step."""
    vault: bool
    way: Way = "walk"


def spread(grid: Grid, starts: Mask, able: Mobility = WALKING, *, inward: bool = False) -> Iterator[Mask]:
    """Yield, for each cost from 0, the tiles that cost exactly that. Only the last few are held in memory.

    A drop goes one way, so for the cost of getting *to* the starts, spread *inward*.
    """
    links = links_of(grid, able)
    return _spread(grid, starts, able, 0, [link.reversed() for link in links] if inward else links)


def _spread(grid: Grid, starts: Mask, able: Mobility, blocked: Mask, links: Sequence[Link]) -> Iterator[Mask]:
    unvisited = (grid.floor | grid.doors if able.hands else grid.floor) & ~(blocked | starts)
    if grid.relief and not able.flies:
        return _along_links(links, starts, unvisited)
    return _on_the_flat(grid, starts, unvisited, able.vaults)


def _along_links(links: Sequence[Link], starts: Mask, unvisited: Mask) -> Iterator[Mask]:
    rings, found, empty = deque([0] * VAULT_COST, VAULT_COST), starts, 0
    while empty <= VAULT_COST:
        yield found
        rings.append(found)
        found = 0
        for origins, offset, cost, _, _ in links:
            if ring := rings[-cost] & origins:
                found |= ring << offset if offset > 0 else ring >> -offset
        found &= unvisited
        unvisited ^= found
        empty = 0 if found else empty + 1


def _on_the_flat(grid: Grid, starts: Mask, unvisited: Mask, vaults: bool) -> Iterator[Mask]:
    """The same, in a third of the shifts."""
    board, floor = grid.board, grid.floor
    width, not_east, not_west = board.width, board.not_east, board.not_west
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
    """Return the cost of the shortest way for a sound soldier, if there is one."""
    return next((cost for cost, ring in enumerate(spread(grid, starts, AGILE)) if ring & goal), None)


class Reach:
    """Everywhere that a walker gets from *starts* within *budget*. It can cross *crowded* tiles, not stay."""

    def __init__(
        self,
        grid: Grid,
        starts: Mask,
        able: Mobility = WALKING,
        *,
        budget: int | None = None,
        blocked: Mask = 0,
        crowded: Mask = 0,
    ) -> None:
        self._grid = grid
        self._vaults = grid.vaults if able.vaults else 0
        self._links = links_of(grid, able, crowded & ~starts)
        rings = _spread(grid, starts, able, blocked, self._links)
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
            previous, paid, way = self._step_back(tile, cost, self.rings) or self._crossing(tile, cost)
            steps.append(Step(tile, cost, paid == VAULT_COST and way == "walk", way))
            tile, cost = previous, cost - paid
        return tuple(reversed(steps))

    def _crossing(self, tile: Tile, cost: int) -> tuple[Tile, int, Way]:
        step = self._step_back(tile, cost, self._crossed)
        assert step is not None, "every tile that was reached was reached from another"
        return step

    def _step_back(self, tile: Tile, cost: int, rings: list[Mask]) -> tuple[Tile, int, Way] | None:
        """Return a tile of *rings* that comes before *tile* on a cheapest path, the cost and the way."""
        grid = self._grid
        if self._links:
            for origins, offset, price, way, _ in self._links:
                if cost >= price and tile >= offset and has(origins & rings[cost - price], tile - offset):
                    return tile - offset, price, way
            return None
        for directions, price in ((STRAIGHT, STRAIGHT_COST), (DIAGONAL, DIAGONAL_COST)):
            if cost >= price and (ring := rings[cost - price] & grid.board.disc(tile, 1)):
                for direction in directions:
                    previous = grid.board.step(tile, direction)
                    if previous is not None and ring >> previous & 1 and not grid.cuts_corner(previous, tile):
                        return previous, price, "walk"
        for direction in STRAIGHT if cost >= VAULT_COST else ():
            takeoff = self._across_hurdle(tile, direction)
            if takeoff is not None and has(rings[cost - VAULT_COST], takeoff):
                return takeoff, VAULT_COST, "walk"
        return None

    def _across_hurdle(self, tile: Tile, direction: Direction) -> Tile | None:
        hurdle = self._grid.board.step(tile, direction)
        if hurdle is None or not has(self._vaults, hurdle):
            return None
        return self._grid.board.step(hurdle, direction)
