"""The one way into a battle that has begun."""

from collections.abc import Iterable, Iterator

from game.battle.squad_morale import change_morale
from game.battle.world import World
from game.protocol.events import Entered
from game.protocol.terms import UNIT_MORALE
from game.rules.battlefield import Tile
from game.rules.board import mask_of, tiles_of
from game.rules.dice import shuffled
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.light import kitted_for
from game.rules.mobility import AGILE, WALKING, Mobility
from game.rules.paths import Reach
from game.rules.ruleset import MAX_SQUAD, Recruit
from game.rules.squads import muster, named
from game.rules.unit import Position, Side, Stance, Unit


def call_in(world: World, recruit: Recruit, side: Side, where: Iterable[Tile]) -> int | None:
    """Bring in a fresh unit, under a name that nobody on the field has."""
    present = [Recruit(unit.profile.role, unit.name) for unit in world.units]
    recruit = named(world.rules, [*present, recruit], world.dice.state.seed)[-1]
    return bring_in(world, muster(world.rules, recruit), side, where)


def bring_in(world: World, unit: Unit, side: Side, where: Iterable[Tile]) -> int | None:
    """Put *unit* on a free tile of *where*, or the nearest, and return its id: None if there is no room.

    It acts from its side's next turn. The enemy learns of it, and of the morale that it brings, on sight.
    """
    taken = {each.tile for each in world.units if each.alive}
    spots = outward(world.grid, where, world.dice.state.seed, len(world.units))
    tile = next((tile for tile in spots if tile not in taken), None)
    if tile is None or len(world.members[side]) >= MAX_SQUAD:
        return None
    profile, unit = replace(unit.profile, side=side), kitted_for(world.rules, world.terms.light, unit)
    entity = world.enlist(replace(unit, profile=profile, position=Position(tile), stance=Stance()))
    change_morale(world, world.unit(entity), UNIT_MORALE)
    world.emit(Entered(entity))
    return entity


def outward(grid: Grid, tiles: Iterable[Tile], seed: int, salt: int) -> Iterator[Tile]:
    """Yield the floor among *tiles*, then the ground that is a walk away, and last what lies over a fence."""
    start = mask_of(tiles)
    yield from shuffled(list(tiles_of(start & grid.floor)), seed, salt)
    for able in (WALKING, Mobility(vaults=True), AGILE):
        for ring in Reach(grid, start, able).rings:
            yield from shuffled(list(tiles_of(ring & grid.floor)), seed, salt)
