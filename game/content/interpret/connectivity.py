"""Where a unit can get to, and how far it is. Doors open, low cover is vaulted and a level is climbed."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice

from game.rules.battlefield import Obstacle, Tile
from game.rules.board import STRAIGHT, tiles_of
from game.rules.mobility import AGILE, Mobility
from game.rules.relief import Relief, union

ON_FOOT = Mobility(hands=False)
"""Takes ramps only, as a dog must."""


class Connectivity:
    """Counts straight steps only, so a gap that a diagonal squeezes through is not relied on."""

    def __init__(
        self, width: int, obstacles: Sequence[Obstacle], cells: Sequence[int], relief: Relief | None = None
    ) -> None:
        self.width = width
        self.relief = relief
        self._cliffs = self._cliffs_for(AGILE)
        self._size = len(cells)

        def where(wanted: Iterable[bool]) -> bytes:
            return bytes(map(list(wanted).__getitem__, cells))

        self.free = where(not (kind.blocks_move or kind.door) for kind in obstacles)
        """1 where a unit can start."""
        self._passable = where(not kind.blocks_move or kind.door for kind in obstacles)
        self._vault = where(kind.vault and kind.blocks_move and not kind.door for kind in obstacles)

    def taking(self, able: Mobility, *, inward: bool = False) -> "Connectivity":
        """Return the same ground for one who changes level in other ways, measured *inward* if they drop."""
        other = copy(self)
        other._cliffs = self._cliffs_for(able, inward)
        return other

    def _cliffs_for(self, able: Mobility, inward: bool = False) -> dict[int, set[Tile]]:
        """Return for each straight step the tiles from which it cannot be taken."""
        if not (relief := self.relief):
            return {}
        cliffs = {}
        for way in STRAIGHT:
            passes = union(tiles for _, tiles in relief.steps(way, able))
            step = way.dx + way.dy * self.width
            if inward:
                passes, step = relief.board.shift(passes, *way), -step
            cliffs[step] = set(tiles_of(relief.edges & ~passes))
        return cliffs

    def reached(self, starts: Sequence[Tile]) -> set[Tile]:
        return {
            tile
            for ring in self._rings(starts, bytearray(self._passable))
            for tile in ring
            if self.free[tile]
        }

    def regions(self) -> list[list[Tile]]:
        """Return the free tiles of each connected piece of ground, the largest piece first."""
        unseen, regions = bytearray(self._passable), []
        start = unseen.find(1)
        while start >= 0:
            regions.append(
                [tile for ring in self._rings([start], unseen) for tile in ring if self.free[tile]]
            )
            start = unseen.find(1, start)
        return sorted(filter(None, regions), key=len, reverse=True)

    def distances(self, starts: Sequence[Tile], farthest: int) -> dict[Tile, int]:
        """Return the steps to every free tile within reach, going no further than needed past *farthest*."""
        found: dict[Tile, int] = {}
        for steps, ring in enumerate(self._rings(starts, bytearray(self._passable))):
            reached = {tile: steps for tile in ring if self.free[tile]}
            found |= reached
            if reached and steps >= farthest:
                break
        return found

    def steps_between(self, starts: Sequence[Tile], ends: Sequence[Tile]) -> int:
        """The two must be connected."""
        rings, goal = enumerate(self._rings(starts, bytearray(self._passable))), set(ends)
        return next(steps for steps, ring in rings if not goal.isdisjoint(ring))

    def patch(self, center: Tile, count: int, avoid: Iterable[Tile] = ()) -> tuple[Tile, ...]:
        """Return up to *count* free tiles around *center*, as square a group as the walls allow."""
        taken = set(avoid)
        reached = (tile for ring in self._rings([center], bytearray(self._passable)) for tile in ring)
        nearby = islice((tile for tile in reached if self.free[tile] and tile not in taken), 2 * count)
        return tuple(sorted(sorted(nearby, key=lambda tile: self.gap(tile, center))[:count])) or (center,)

    def gap(self, tile: Tile, other: Tile) -> int:
        """Return the square of the straight distance."""
        (y, x), (other_y, other_x) = divmod(tile, self.width), divmod(other, self.width)
        return (x - other_x) ** 2 + (y - other_y) ** 2

    def elbow_room(self, tile: Tile) -> int:
        """Return how many of the nine tiles around *tile* are free."""
        y, x = divmod(tile, self.width)
        left, right = max(0, x - 1), min(self.width, x + 2)
        rows = (row * self.width for row in range(max(0, y - 1), y + 2))
        return sum(self.free.count(1, row + left, row + right) for row in rows)

    def _rings(self, starts: Sequence[Tile], unseen: bytearray) -> Iterator[list[Tile]]:
        width, size, vault, cliffs = self.width, self._size, self._vault, self._cliffs
        levels = self.relief.levels if self.relief else ()
        ring = list(starts)
        for tile in ring:
            unseen[tile] = 0
        while ring:
            yield ring
            reached = []
            for tile in ring:
                x = tile % width
                for step, room in ((1, width - 1 - x), (-1, x), (width, 2), (-width, 2)):
                    beyond = tile + step
                    if cliffs and tile in cliffs[step]:
                        continue
                    if room > 1 and 0 <= beyond < size and vault[beyond]:
                        beyond += step
                        # Nobody lands in a doorway, and a link must work both ways.
                        if not (0 <= beyond < size and self.free[tile] and self.free[beyond]):
                            continue
                        if levels and not levels[tile] == levels[tile + step] == levels[beyond]:
                            continue
                    if room and 0 <= beyond < size and unseen[beyond]:
                        unseen[beyond] = 0
                        reached.append(beyond)
            ring = reached
