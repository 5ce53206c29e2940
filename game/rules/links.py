"""Every step that can be taken on ground that is not flat, as masks. Some go only one way."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.board import DIAGONAL, STRAIGHT, Direction, Mask
from game.rules.grid import Grid
from game.rules.mobility import Mobility
from game.rules.relief import Relief, Way

# Costs are in half tiles, so that a diagonal step can cost one and a half.
STRAIGHT_COST = 2
DIAGONAL_COST = 3
VAULT_COST = 6
COSTS: dict[Way, int] = {"walk": STRAIGHT_COST, "drop": 3, "ladder": 4, "climb": VAULT_COST}


class Link(NamedTuple):
    """One kind of step in one direction."""

    origins: Mask
    offset: int
    """What it adds to a tile."""
    cost: int
    way: Way = "walk"
    vault: bool = False

    def ends(self, starts: Mask) -> Mask:
        starts &= self.origins
        return starts << self.offset if self.offset > 0 else starts >> -self.offset

    def reversed(self) -> "Link":
        return self._replace(origins=self.ends(self.origins), offset=-self.offset)

    def avoiding(self, ends: Mask) -> "Link":
        return self._replace(origins=self.origins & ~self.reversed().ends(ends))


def links_of(grid: Grid, able: Mobility, crowded: Mask = 0) -> tuple[Link, ...]:
    """Return no links where ground is flat or as good as. Nobody drops onto a *crowded* tile."""
    if grid.relief is None or able.flies:
        return ()
    links = grid.board.cached(_links, masks=24, most=64)(grid, grid.relief, able)
    return tuple(link.avoiding(crowded) if crowded and link.way == "drop" else link for link in links)


def _links(grid: Grid, relief: Relief, able: Mobility) -> tuple[Link, ...]:
    found = (link for link in _every_link(grid, relief, able) if link.origins)
    return tuple(sorted(found, key=lambda link: (link.way != "walk", link.cost)))


def _every_link(grid: Grid, relief: Relief, able: Mobility) -> Iterator[Link]:
    width = grid.board.width

    def before(tiles: Mask, direction: Direction) -> Mask:
        return grid.board.shift(tiles, -direction.dx, -direction.dy)

    even = {direction: relief.rising(direction, 0) for direction in (*STRAIGHT, *DIAGONAL)}
    for direction in STRAIGHT:
        offset = direction.dx + direction.dy * width
        for way, origins in relief.steps(direction, able):
            yield Link(origins, offset, COSTS[way], way)
        if able.vaults:
            hurdles = grid.vaults & even[direction] & before(grid.floor, direction)
            yield Link(even[direction] & before(hurdles, direction), 2 * offset, VAULT_COST, vault=True)
    for direction in DIAGONAL:
        origins = even[direction]
        for side in (Direction(direction.dx, 0), Direction(0, direction.dy)):
            origins &= even[side] & before(grid.floor, side)
        yield Link(origins, direction.dx + direction.dy * width, DIAGONAL_COST)
