"""What bursts, what burns and what a charge opens. The engine, the previews and the AI all ask here."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.battlefield import Battlefield, Tile
from game.rules.board import STRAIGHT, Mask, mask_of, tiles_of
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.hits import drain
from game.rules.ruleset import FireValues, Weapon
from game.rules.terrain import Terrain
from game.rules.unit import Vitals


def burning(terrain: Terrain) -> Mask:
    return mask_of(fire.tile for fire in terrain.fires) if terrain.fires else 0


def can_burn(grid: Grid) -> Mask:
    """Return where a flame stays alight: on what burns by itself, and for a short while on bare floor."""
    return grid.floor | grid.flammable | grid.explosive


def threatened(grid: Grid, fires: Mask) -> Mask:
    """Return what may catch at the end of this turn. Fire crosses neither a corner nor a cliff."""
    beside = _beside(grid, fires) & (grid.flammable | grid.explosive) & ~fires if fires else 0
    if relief := grid.relief:
        return mask_of(t for t in tiles_of(beside) if _beside(grid, 1 << t) & relief.level_with(t) & fires)
    return beside


def _beside(grid: Grid, tiles: Mask) -> Mask:
    beside = 0
    for direction in STRAIGHT:
        beside |= grid.board.shift(tiles, *direction)
    return beside


def burned(vitals: Vitals, amount: int) -> Vitals:
    """A burn drains the pools as bleeding does, with no injury. Like any wound, it kills the downed."""
    if vitals.status != "active":
        return replace(vitals, status="dead")
    vitality, wounds = drain(vitals.vitality, vitals.wounds, amount)
    return replace(vitals, vitality=vitality, wounds=wounds, status="active" if wounds else "downed")


def damage_to_things(weapon: Weapon) -> int:
    """Return what one round or pellet does to an obstacle: its average, since no die is rolled."""
    return max(1, weapon.dice * (weapon.sides + 1) // 2 + weapon.bonus)


def hp_left(grid: Grid, terrain: Terrain, tile: Tile) -> int:
    return grid.obstacle(tile).hp - terrain.chips.get(tile, 0)


class Burst(NamedTuple):
    """Fuel going up at *center*, on the board as it stands at that moment."""

    values: FireValues
    grid: Grid
    center: Tile

    @property
    def radius(self) -> int:
        return len(self.values.burst) - 1

    @property
    def area(self) -> Mask:
        return self.grid.board.cached(Grid.blast_area, most=256)(self.grid, self.center, self.radius)

    @property
    def battered(self) -> Mask:
        """The obstacles that take its ``demolition``. Those that burn catch fire instead."""
        grid = self.grid
        return self.area & grid.fragile & (grid.explosive | ~grid.flammable)

    @property
    def lit(self) -> Mask:
        grid = self.grid
        splashed = grid.board.disc(self.center, self.values.splash) & grid.floor
        return self.area & (splashed | grid.flammable) & ~grid.explosive

    def damage(self, tile: Tile) -> int:
        """Return what it does to someone on *tile*. Cover halves it."""
        if not self.area >> tile & 1:
            return 0
        full = self.values.burst[self.grid.board.distance(self.center, tile)]
        return full // 2 if self.grid.cover(tile, self.center) else full


class Chain(NamedTuple):
    """All that follows from breaking some obstacles."""

    bursts: tuple[Burst, ...]
    broken: Mask

    @property
    def area(self) -> Mask:
        return _union(burst.area for burst in self.bursts)

    @property
    def lit(self) -> Mask:
        return _union(burst.lit for burst in self.bursts)

    def damage(self, tile: Tile) -> int:
        return sum(burst.damage(tile) for burst in self.bursts)


def _union(masks: Iterator[Mask]) -> Mask:
    union = 0
    for mask in masks:
        union |= mask
    return union


def chain(values: FireValues, field: Battlefield, terrain: Terrain, broken: Mask) -> Chain:
    """Foresee the bursts that *broken* sets off, in the order that they would go."""
    waiting = list(tiles_of(broken & Grid.of(field, terrain).explosive))
    bursts, chips = [], dict(terrain.chips)
    for center in waiting:
        grid = Grid.of(field, terrain.without(tiles_of(broken)))
        bursts.append(Burst(values, grid, center))
        for tile in tiles_of(bursts[-1].battered):
            chips[tile] = chips.get(tile, 0) + values.demolition
            if chips[tile] >= grid.obstacle(tile).hp:
                broken |= 1 << tile
                if grid.obstacle(tile).explosive:
                    waiting.append(tile)
    return Chain(tuple(bursts), broken)


def chargeable(grid: Grid, origin: Tile) -> Mask:
    """Return what a unit on *origin* can set a charge against."""
    return _beside(grid, 1 << origin) & grid.arms_reach(origin) & (grid.walls | grid.doors | grid.high_cover)


def beyond(grid: Grid, origin: Tile, wall: Tile, radius: int) -> Mask:
    """Return the wall's line and its far side: a charge blows away from whoever set it."""
    return grid.board.half_disc(wall, grid.board.offset(origin, wall), radius)
