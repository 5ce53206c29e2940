"""What a side gets to know."""

from game.battle.world import World
from game.protocol.events import Event, FireEvent, SideEvent, Stabilized, TileEvent, Treated, UnitEvent
from game.protocol.view import Contact
from game.rules.battlefield import Tile
from game.rules.board import Mask, mask_of
from game.rules.grid import Grid
from game.rules.terrain import Terrain
from game.rules.unit import SIDES, Side


def witnesses(world: World, event: Event, seen: list[set[int]], visible: list[Mask]) -> tuple[Side, ...]:
    """Return the sides that learn of *event*, given the enemies and tiles that each saw around it."""
    if isinstance(event, SideEvent):
        return (event.side,)
    if isinstance(event, TileEvent):
        return tuple(
            side for side in SIDES if obstacles_in_sight(world.grid, visible[side]) >> event.tile & 1
        )
    units = [world.unit(entity) for entity in _must_see(event)]
    return tuple(side for side in SIDES if all(unit.side == side or unit.id in seen[side] for unit in units))


def _must_see(event: Event) -> tuple[int, ...]:
    if isinstance(event, Treated | Stabilized):
        return event.unit, event.by
    if isinstance(event, FireEvent):
        return (event.target,)
    return (event.unit,) if isinstance(event, UnitEvent) else ()


def obstacles_in_sight(grid: Grid, visible: Mask) -> Mask:
    """Add the neighbors of open ground in sight: a door can let a line by while its own center is hidden."""
    return visible | grid.board.grow(visible & ~grid.walls)


def remember(world: World, side: Side, seen: tuple[int, ...]) -> tuple[Contact, ...]:
    """Return a side's contacts once it sees *seen*: those just lost, and older ones not yet disproved."""
    intel, visible = world.intel[side], world.visible[side]
    older = (c for c in intel.contacts if c.unit.id not in seen and not visible >> c.unit.tile & 1)
    lost = (Contact(world.unit(enemy), world.clock.round) for enemy in intel.seen if enemy not in seen)
    return (*older, *lost)


def learn_terrain(known: Terrain, truth: Terrain, obstacles: Mask, ground: Mask) -> Terrain:
    """Return the truth where it is in sight, and what was known elsewhere. Smoke rises: all see it."""

    def sees(tile: Tile) -> bool:
        return bool(obstacles >> tile & 1)

    def merged(old: frozenset[Tile], new: frozenset[Tile]) -> frozenset[Tile]:
        return old ^ frozenset(filter(sees, old ^ new))

    drops = [drop for drop in known.drops if not ground >> drop.tile & 1]
    drops += [drop for drop in truth.drops if ground >> drop.tile & 1]
    learned = Terrain(
        opened=merged(known.opened, truth.opened),
        broken=merged(known.broken, truth.broken),
        chips=known.chips | {tile: taken for tile, taken in truth.chips.items() if sees(tile)},
        smoke=truth.smoke,
        drops=tuple(sorted(drops, key=lambda drop: drop.tile)),
    )
    return truth if learned == truth else learned


def unlearned(known: Terrain, truth: Terrain) -> Mask:
    """Return the tiles that a side is wrong about."""
    chipped = {tile for tile, _ in known.chips.items() ^ truth.chips.items()}
    littered = {
        drop.tile
        for drop in {*known.drops, *truth.drops}
        if known.drops.count(drop) != truth.drops.count(drop)
    }
    return mask_of((known.opened ^ truth.opened) | (known.broken ^ truth.broken) | chipped | littered)
