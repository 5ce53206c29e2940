"""Sight on ground that is not flat.

What stands in the way depends only on the two levels that a line joins, so each pair of levels has a flat
``Sight`` of its own, and sight stays symmetric:

- ground above both ends is a wall;
- a wall or smoke blocks unless both ends are above it, and crops unless either is;
- between two levels, the higher is open only near its edge. Farther back, nobody sees down or is seen.
"""

from collections.abc import Callable
from functools import partial

from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.relief import Relief
from game.rules.sight import DEFAULT_SIGHT, Sight, sight_of

BRINK = 2
"""How many tiles from an edge still look over it: enough to stand behind a parapet."""


class Vantage:
    """Answers what ``Sight`` does."""

    def __init__(self, relief: Relief, walls: Mask, crops: Mask, smoke: Mask, floor: Mask) -> None:
        self._relief = relief
        self._board = board = relief.board
        self._walls, self._crops, self._smoke, self._floor = walls, crops, smoke, floor
        self._veils = (crops | smoke) & ~walls
        self._pairs: dict[tuple[int, int], tuple[Sight, Mask]] = {}
        self.field = partial(board.cached(Vantage._field), self)
        self.arms_reach = partial(board.cached(Vantage._arms_reach), self)

    def eyes(self, tile: Tile) -> list[Tile]:
        level = self._relief.levels[tile]
        return self._between(level, level)[0].eyes(tile)

    def lines(self, tile: Tile, among: Mask = -1) -> Mask:
        return self._on_every_level(tile, among, lambda sight: sight.lines(tile))

    def _neighbors(self, tile: Tile) -> Mask:
        return self._on_every_level(tile, self._board.disc(tile, 1), lambda sight: sight.arms_reach(tile))

    def _arms_reach(self, tile: Tile) -> Mask:
        return self._neighbors(tile) & self._relief.level_with(tile)

    def _field(self, tile: Tile, radius: int = DEFAULT_SIGHT) -> Mask:
        near = self._neighbors(tile)
        if has(self._veils, tile):
            return near
        among = self._board.disc(tile, radius) & ~self._veils
        return self._on_every_level(tile, among, lambda sight: sight.field(tile, radius)) | near

    def _on_every_level(self, tile: Tile, among: Mask, ask: Callable[[Sight], Mask]) -> Mask:
        own, found = self._relief.levels[tile], 0
        for level, tiles in enumerate(self._relief.at):
            if tiles & among:
                sight, set_back = self._between(min(own, level), max(own, level))
                if (candidates := tiles & among & ~set_back) and not has(set_back, tile):
                    found |= ask(sight) & candidates
        return found

    def _between(self, low: int, high: int) -> tuple[Sight, Mask]:
        """Return the sight between two levels, and the tiles of the higher that are too far from its edge."""
        if (low, high) not in self._pairs:
            relief, board = self._relief, self._board
            brink = board.all & ~relief.from_level(high)
            for _ in range(BRINK):
                brink = board.grow(brink)
            set_back = relief.at[high] & ~brink if low < high else 0
            walls = self._walls & relief.from_level(low) | relief.from_level(high + 1) | set_back
            veils = (self._smoke & relief.from_level(low) | self._crops & relief.from_level(high)) & ~walls
            sight = sight_of(board, walls, veils, self._floor & board.grow(walls))
            self._pairs[low, high] = sight, set_back
        return self._pairs[low, high]
