"""How far tiles are from a goal, on foot."""

from threading import Lock

from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.grid import Grid
from game.rules.mobility import Mobility
from game.rules.paths import STRAIGHT_COST, spread

_MASKS_HELD = 32


class Distances:
    """Measured only as far out as it is asked, and kept as one mask for each binary digit of the cost."""

    def __init__(self, grid: Grid, goal: Mask, able: Mobility) -> None:
        self._rings = enumerate(spread(grid, goal, able, inward=True))
        self._growing = Lock()
        self._reached: Mask = 0
        self._digits: list[Mask] = []
        self._farthest = 0
        self._measured: dict[Tile, float] = {}

    def reaches(self, tile: Tile) -> bool:
        return has(self._reached, tile) or bool(self._extend_to(1 << tile))

    def tiles_from(self, tile: Tile) -> float:
        """A tile that cannot be reached counts as farther than any that can."""
        tiles = self._measured.get(tile)
        if tiles is None:
            cost = 0
            if self.reaches(tile):
                for digit in reversed(self._digits):
                    cost = 2 * cost + (digit >> tile & 1)
            else:
                cost = self._farthest + 1
            tiles = self._measured[tile] = cost / STRAIGHT_COST
        return tiles

    def nearest(self, tiles: Mask, count: int = 1) -> Mask:
        """Return the *count* of *tiles* that are nearest the goal."""
        if tiles.bit_count() <= count:
            return tiles
        tied, chosen = self._extend_to(tiles), 0
        if tied.bit_count() < count:
            tied, chosen = tiles ^ tied, tied
        else:
            for digit in reversed(self._digits):
                farther = tied & digit
                if (chosen | tied ^ farther).bit_count() < count:
                    tied, chosen = farther, chosen | tied ^ farther
                else:
                    tied ^= farther
        for _ in range(count - chosen.bit_count()):
            chosen |= tied & -tied
            tied &= tied - 1
        return chosen

    def _extend_to(self, tiles: Mask) -> Mask:
        """Return those of *tiles* that can be reached."""
        if tiles & self._reached != tiles:
            with self._growing:
                for cost, ring in self._rings:
                    self._record(cost, ring)
                    if ring & tiles and tiles & self._reached == tiles:
                        break
        return tiles & self._reached

    def _record(self, cost: int, ring: Mask) -> None:
        digits, self._farthest = self._digits, cost
        if cost.bit_length() > len(digits):
            digits.append(0)
        while cost:
            place = cost.bit_length() - 1
            digits[place] |= ring
            cost ^= 1 << place
        self._reached |= ring


def distances(grid: Grid, goal: Mask, able: Mobility) -> Distances:
    return grid.board.cached(Distances, masks=_MASKS_HELD, most=256)(grid, goal, able)
