"""Puts two squads on a map."""

from collections.abc import Sequence

from game.battle.state import Battle, Intel
from game.errors import InputError
from game.protocol.terms import UNIT_MORALE, Clock, Score, Terms
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Mask, mask_of, tiles_of
from game.rules.condition import movement
from game.rules.dice import DiceState, shuffled
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.paths import STRAIGHT_COST, Reach
from game.rules.ruleset import Ruleset, Trait
from game.rules.terrain import Terrain
from game.rules.unit import ACTIONS_PER_TURN, SIDES, Position, Side, Stance, Unit, other

Squads = tuple[Sequence[Unit], Sequence[Unit]]


def deploy(rules: Ruleset, field: Battlefield, terms: Terms, squads: Squads, seed: int) -> Battle:
    """Return the battle just before its first turn; ``begin`` starts it."""
    places = _places(field, (len(squads[0]), len(squads[1])), seed)
    units: list[Unit] = []
    for side in SIDES:
        for unit, tile in zip(squads[side], places[side], strict=True):
            profile = replace(unit.profile, side=side)
            units.append(
                replace(unit, id=len(units) + 1, profile=profile, position=Position(tile), stance=Stance())
            )
    last_round = rules.tuning.round_limit
    if terms.objective == "extraction":
        courier = _courier(rules, [unit for unit in units if unit.side == terms.escort])
        units[courier.id - 1] = courier
        last_round = _deadline(rules, field, courier)
    blue, orange = len(squads[0]), len(squads[1])
    return Battle(
        rules=rules,
        field=field,
        terms=terms,
        dice=DiceState(seed),
        clock=Clock(terms.first, last_round),
        score=Score(strength=(blue, orange), morale=(blue * UNIT_MORALE, orange * UNIT_MORALE)),
        units=tuple(units),
        terrain=Terrain(),
        intel=(Intel(), Intel()),
    )


def _places(field: Battlefield, sizes: tuple[int, int], seed: int) -> list[list[Tile]]:
    """Fill the spawn areas, then spread outward in step so that neither side crowds the other out."""
    grid = Grid.of(field)
    queues = [iter(_outward(grid, side, sizes[side] + sizes[other(side)], seed)) for side in SIDES]
    places: list[list[Tile]] = [[], []]
    taken: set[Tile] = set()
    for number in range(max(sizes)):
        for side in SIDES:
            if number < sizes[side]:
                tile = next((tile for tile in queues[side] if tile not in taken), None)
                if tile is None:
                    raise InputError(field.name, f"the map has no room for {sum(sizes)} units")
                taken.add(tile)
                places[side].append(tile)
    return places


def _outward(grid: Grid, side: Side, count: int, seed: int) -> list[Tile]:
    spawn: Mask = mask_of(grid.field.spawns[side])
    rings = [spawn] if (spawn & grid.floor).bit_count() >= count else Reach(grid, spawn).rings
    tiles: list[Tile] = []
    for ring in rings:
        if len(tiles) < count:
            tiles += shuffled(list(tiles_of(ring & grid.floor)), seed, side)
    return tiles


def _courier(rules: Ruleset, escorts: list[Unit]) -> Unit:
    """Hand the case to whoever has hands and the most ordinary pace, so that no sprinter ends it early."""
    paces = sorted(movement(rules, unit) for unit in escorts)
    usual = paces[(len(paces) - 1) // 2]
    unit = min(
        escorts, key=lambda u: (not rules.bodies[u.profile.body].dexterous, abs(movement(rules, u) - usual))
    )
    traits = (*unit.profile.traits, Trait("Courier's case", rules.tuning.courier))
    return replace(unit, profile=replace(unit.profile, courier=True, traits=traits))


def _deadline(rules: Ruleset, field: Battlefield, courier: Unit) -> int:
    exits = mask_of(field.exits[courier.side])
    distance = Reach(Grid.of(field), 1 << courier.tile, goal=exits, vaults=True).cost(exits) or 0
    per_turn = ACTIONS_PER_TURN * STRAIGHT_COST * movement(rules, courier)
    return max(1, -(-distance // per_turn)) + rules.tuning.courier_spare_rounds
