"""What a side gets to know."""

from game.battle.world import World
from game.protocol.events import (
    AbilityUsed,
    Event,
    FireEvent,
    GlowEvent,
    GoalChanged,
    Healed,
    SideEvent,
    Stabilized,
    TileEvent,
    Treated,
    UnitEvent,
)
from game.protocol.scenario import BLUE
from game.protocol.view import Contact
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Mask, has, mask_of
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.light import glow, learn_lights, unlearned_lights
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.rules.terrain import Terrain
from game.rules.unit import SIDES, Side, Statuses, Unit


def witnesses(world: World, event: Event, seen: list[set[int]], visible: list[Mask]) -> tuple[Side, ...]:
    """Return the sides that learn of *event*, given the enemies and tiles that each saw around it."""
    if isinstance(event, SideEvent):
        return (event.side,)
    if isinstance(event, GoalChanged) and event.optional:
        return (BLUE,)
    if isinstance(event, TileEvent):
        return tuple(side for side in SIDES if has(obstacles_in_sight(world.grid, visible[side]), event.tile))
    if isinstance(event, GlowEvent):
        return tuple(side for side in SIDES if visible[side] & glow(world.field, event.tile, event.radius))
    units = [world.unit(entity) for entity in _must_see(event)]
    return tuple(side for side in SIDES if all(unit.side == side or unit.id in seen[side] for unit in units))


def _must_see(event: Event) -> tuple[int, ...]:
    if isinstance(event, Treated | Stabilized | Healed):
        return event.unit, event.by
    if isinstance(event, AbilityUsed) and event.target:
        return event.unit, event.target
    if isinstance(event, FireEvent):
        return (event.target,)
    return (event.unit,) if isinstance(event, UnitEvent) else ()


def obstacles_in_sight(grid: Grid, visible: Mask) -> Mask:
    """Add the neighbors of open ground in sight: a door can let a line by while its own center is hidden."""
    return visible | grid.board.grow(visible & ~grid.walls)


def remember(world: World, side: Side, seen: tuple[int, ...]) -> tuple[Contact, ...]:
    """Return a side's contacts once it sees *seen*: those just lost, and older ones not yet disproved."""
    intel, visible = world.intel[side], world.visible[side]
    older = (c for c in intel.contacts if c.unit.id not in seen and not has(visible, c.unit.tile))
    lost = (Contact(world.unit(enemy), world.clock.round) for enemy in intel.seen if enemy not in seen)
    return (*older, *(contact for contact in lost if not contact.unit.gone))


def glimpse(world: World, side: Side, enemy: Unit) -> Unit:
    """Return what scouting tells of an enemy: who and where. The rest is as remembered, or as usual."""
    remembered = (contact.unit for contact in world.intel[side].contacts if contact.unit.id == enemy.id)
    known = next(remembered, None) or muster(world.rules, Recruit(enemy.profile.role, enemy.name))
    true = enemy.profile
    profile = replace(
        known.profile, side=true.side, courier=true.courier, tags=true.tags, neutral=true.neutral
    )
    profile = replace(profile, gender=true.gender, typed=true.typed, variant=true.variant)
    return replace(known, id=enemy.id, profile=profile, position=enemy.position, statuses=Statuses())


def learn_terrain(world: World, side: Side, obstacles: Mask) -> Terrain:
    """Return the truth where it is in sight, and what was known elsewhere. All see smoke and fire."""
    known, truth, ground = world.intel[side].terrain, world.terrain, world.visible[side]

    def sees(tile: Tile) -> bool:
        return has(obstacles, tile)

    def merged(old: frozenset[Tile], new: frozenset[Tile]) -> frozenset[Tile]:
        return old ^ frozenset(filter(sees, old ^ new))

    drops = [drop for drop in known.drops if not has(ground, drop.tile)]
    drops += [drop for drop in truth.drops if has(ground, drop.tile)]
    learned = Terrain(
        opened=merged(known.opened, truth.opened),
        broken=merged(known.broken, truth.broken) | (truth.broken & truth.scorched),
        chips=known.chips | {tile: taken for tile, taken in truth.chips.items() if sees(tile)},
        smoke=truth.smoke,
        fires=truth.fires,
        scorched=truth.scorched,
        drops=tuple(sorted(drops, key=lambda drop: drop.tile)),
        darkness=learn_lights(world.field, known.darkness, truth.darkness, world.sightlines[side]),
    )
    return truth if learned == truth else learned


def unlearned(field: Battlefield, known: Terrain, truth: Terrain) -> Mask:
    """Return the tiles that a side is wrong about."""
    chipped = {tile for tile, _ in known.chips.items() ^ truth.chips.items()}
    littered = {
        drop.tile
        for drop in {*known.drops, *truth.drops}
        if known.drops.count(drop) != truth.drops.count(drop)
    }
    lights = unlearned_lights(field, known.darkness, truth.darkness)
    return lights | mask_of(
        (known.opened ^ truth.opened) | (known.broken ^ truth.broken) | chipped | littered
    )
