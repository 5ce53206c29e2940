"""Puts two squads on a map."""

from collections.abc import Sequence

from game.battle.arrivals import outward
from game.battle.state import Battle, Intel
from game.errors import InputError
from game.protocol.objectives import OBJECTIVES
from game.protocol.placement import Placement, StartingGround
from game.protocol.scenario import BLUE
from game.protocol.terms import UNIT_MORALE, Clock, Score, Terms
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import mask_of, tiles_of
from game.rules.dice import DiceState
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.light import darkness_at, kitted_for
from game.rules.ruleset import Ruleset
from game.rules.terrain import Terrain
from game.rules.unit import SIDES, Position, Side, Stance, Unit, other
from game.text import tr_count

Squads = tuple[Sequence[Unit], Sequence[Unit]]


def deploy(rules: Ruleset, field: Battlefield, terms: Terms, squads: Squads, seed: int) -> Battle:
    """Return the battle just before its first turn; ``begin`` starts it."""
    blue, orange = _places(field, (len(squads[0]), len(squads[1])), seed)
    return arrayed(rules, field, terms, squads, [*blue, *orange], seed)


def arrayed(
    rules: Ruleset, field: Battlefield, terms: Terms, squads: Squads, tiles: Sequence[Tile], seed: int
) -> Battle:
    """Return the battle with Blue's units and then Orange's on *tiles*."""
    units: list[Unit] = []
    for side in SIDES:
        for recruit in squads[side]:
            unit = kitted_for(rules, terms.light, recruit)
            profile, position = replace(unit.profile, side=side), Position(tiles[len(units)])
            units.append(
                replace(unit, id=len(units) + 1, profile=profile, position=position, stance=Stance())
            )
    last_round = OBJECTIVES[terms.objective].prepare(rules, field, terms, units)
    blue, orange = len(squads[0]), len(squads[1])
    names = [terms.names[side] or _faction_name(rules, squads[side]) for side in SIDES]
    terrain = Terrain(darkness=darkness_at(rules, field, terms.light))
    return Battle(
        rules=rules,
        field=field,
        terms=replace(terms, names=(names[0], names[1])),
        dice=DiceState(seed),
        clock=Clock(terms.first, last_round),
        score=Score(strength=(blue, orange), morale=(blue * UNIT_MORALE, orange * UNIT_MORALE)),
        units=tuple(units),
        terrain=terrain,
        intel=(Intel(terrain), Intel(terrain)),
    )


def _faction_name(rules: Ruleset, squad: Sequence[Unit]) -> str:
    """Return the name of the faction that most of a squad belongs to, if there is one."""
    factions = [rules.roles[unit.profile.role].faction for unit in squad if not unit.profile.neutral]
    most = (each.name for key, each in rules.factions.items() if 2 * factions.count(key) > len(factions))
    return next(most, "")


def placeable(deployed: Battle, side: Side) -> Sequence[Unit]:
    """Return the units that a side's player places. A company's allies stand where the scenario has them."""
    company = deployed.script.company if deployed.script and side == BLUE else 0
    return deployed.squad(side)[: company or None]


def starting_ground(deployed: Battle, side: Side) -> StartingGround:
    """Return the side's spawn area, and whatever a squad too large for it spills onto."""
    field = deployed.field
    if deployed.script and deployed.script.company and side == BLUE:
        return _company_ground(deployed, deployed.script.company)
    dealt = _places(field, deployed.score.strength, deployed.dice.seed)
    theirs = mask_of([*field.spawns[other(side)], *dealt[other(side)]])
    spawn = mask_of(field.spawns[side]) & Grid.of(field).floor & ~theirs
    return StartingGround(tuple(tiles_of(spawn | mask_of(dealt[side]))), tuple(dealt[side]))


def _company_ground(deployed: Battle, size: int) -> StartingGround:
    """Return Blue's spawn, and what the company spills onto, less where the scenario has put anyone else."""
    grid, spawn = Grid.of(deployed.field), deployed.field.spawns[BLUE]
    taken = {unit.tile for unit in deployed.units[size:]}
    dealt: dict[Tile, None] = {}
    for tile in outward(grid, spawn, deployed.dice.seed, BLUE):
        if len(dealt) == size:
            break
        if tile not in taken:
            dealt[tile] = None
    ground = mask_of(spawn) & grid.floor & ~mask_of(taken) | mask_of(dealt)
    return StartingGround(tuple(tiles_of(ground)), tuple(dealt))


def placed(deployed: Battle, side: Side, placement: Placement) -> Battle:
    """Move a side's units and nothing else: even a courier's time limit stays, or it would tell on him."""
    tiles = {unit.id: tile for unit, tile in zip(placeable(deployed, side), placement, strict=True)}
    units = (
        replace(unit, position=Position(tiles[unit.id])) if unit.id in tiles else unit
        for unit in deployed.units
    )
    return replace(deployed, units=tuple(units))


def no_room(field: Battlefield, units: int) -> InputError:
    return InputError(
        field.name,
        tr_count("the map has no room for {count} unit", "the map has no room for {count} units", units),
    )


def _places(field: Battlefield, sizes: tuple[int, int], seed: int) -> list[list[Tile]]:
    """Fill the spawn areas, then spread outward in step so that neither side crowds the other out."""
    grid = Grid.of(field)
    queues = [outward(grid, field.spawns[side], seed, side) for side in SIDES]
    places: list[list[Tile]] = [[], []]
    taken: set[Tile] = set()
    for number in range(max(sizes)):
        for side in SIDES:
            if number < sizes[side]:
                tile = next((tile for tile in queues[side] if tile not in taken), None)
                if tile is None:
                    raise no_room(field, sum(sizes))
                taken.add(tile)
                places[side].append(tile)
    return places
