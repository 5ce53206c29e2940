"""The lie of the land: which tiles are on which level, and what joins one level to another."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import Literal

from game.rules.battlefield import TOP_LEVEL, Battlefield, Tile
from game.rules.board import STRAIGHT, Direction, Mask, board_of, mask_of
from game.rules.mobility import Mobility

Way = Literal["walk", "climb", "ladder", "drop"]
"""How a step is taken. A ramp is walked."""

LEVELS = range(TOP_LEVEL + 1)


class Relief:
    """No battle changes it. Every mask *by direction* holds the tiles that a step that way starts from."""

    def __init__(
        self, width: int, levels: Sequence[int], ramps: Sequence[Tile], ladders: Sequence[Tile]
    ) -> None:
        self.board = board = board_of(width, len(levels) // width)
        self.levels = levels
        self.at = [mask_where([height == level for height in levels]) for level in LEVELS]
        """For each level, its tiles."""
        self.ramps = {way: mask_of(ramps) & self.rising(way, 1) for way in STRAIGHT}
        """By the direction in which they lead up."""
        self.ladders = dict.fromkeys(STRAIGHT, 0)
        """By the direction in which they lead up, which is to the nearest higher level beside them."""
        unused = mask_of(ladders)
        for rise in LEVELS[1:]:
            found = {way: unused & self.rising(way, rise) for way in STRAIGHT}
            for way, tiles in found.items():
                self.ladders[way] |= tiles
                unused &= ~tiles
        self.slopes = union(self.ramps.values())
        """The ramps that lead somewhere. They count as on both of their levels."""
        self.edges = union(board.grow(tiles) & ~tiles for tiles in self.at)
        """The tiles that are next to another level."""

    def from_level(self, level: int) -> Mask:
        """Return the tiles on *level* and above."""
        return union(self.at[level:])

    def rising(self, direction: Direction, rise: int) -> Mask:
        """Return the tiles whose neighbor in *direction* is *rise* levels higher."""
        back = -direction.dx, -direction.dy
        return union(
            self.at[level] & self.board.shift(self.at[level + rise], *back)
            for level in LEVELS
            if level + rise in LEVELS
        )

    def level_with(self, tile: Tile) -> Mask:
        """Return the tiles that no cliff parts from *tile*: what an arm or a blast from there could reach."""
        level = self.levels[tile]
        tiles = self.at[level] | (self.slopes & self.at[level - 1] if level else 0)
        return tiles | self.at[level + 1] if self.slopes >> tile & 1 else tiles

    def joined(self, tiles: dict[Direction, Mask], direction: Direction) -> Mask:
        """Return where a step in *direction* goes up or down one of ``ramps`` or ``ladders``."""
        back = Direction(-direction.dx, -direction.dy)
        return tiles[direction] | self.board.shift(tiles[back], *back)

    def steps(self, direction: Direction, able: Mobility) -> Iterator[tuple[Way, Mask]]:
        """Yield each way to take a straight step, and from where. No tile has two."""
        on_foot = self.rising(direction, 0) | self.joined(self.ramps, direction)
        by_ladder = self.joined(self.ladders, direction) & ~on_foot if able.hands and not able.burdened else 0
        bare = ~(on_foot | by_ladder)
        yield "walk", on_foot
        yield "ladder", by_ladder
        yield "climb", self.rising(direction, 1) & bare if able.climbs else 0
        yield "drop", union(self.rising(direction, -fall) for fall in range(1, able.drops + 1)) & bare


def mask_where(members: Sequence[bool]) -> Mask:
    """Like ``mask_of``, but in one go, which matters when it is most of a large board."""
    return int(bytes(reversed(members)).translate(bytes.maketrans(b"\0\1", b"01")), 2)


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


@lru_cache(maxsize=4)
def relief_of(field: Battlefield) -> Relief | None:
    """Return None for a flat map, so that the rules can skip all of this."""
    return Relief(field.width, field.levels, field.ramps, field.ladders) if any(field.levels) else None
