"""What an enemy could do on its next turn, and what that would cost the squad."""

from game.ai.fighter import Fighter
from game.ai.firepower import cover_edges
from game.ai.map_knowledge import one_move, shielded_from
from game.rules.battlefield import Tile
from game.rules.effects import MAX_SIGHT
from game.rules.grid import Grid
from game.rules.shots import has_high_ground

_BOLD_MOVE = 0.7
"""How much a flank counts that its taker would have to make in the open."""


def threat(
    grid: Grid, foe: Fighter, origin: Tile, tile: Tile, exposure: int, bracing: int, foresight: float
) -> float:
    """Return the share of a soldier on *tile* that *foe*, now on *origin*, could take."""
    return grid.board.cached(_threat, most=8192)(grid, foe, origin, tile, exposure, bracing, foresight)


def _threat(
    grid: Grid, foe: Fighter, origin: Tile, tile: Tile, exposure: int, bracing: int, foresight: float
) -> float:
    if not foe.actions:
        return 0.0
    distance, edge, worst = grid.distance(tile, origin), exposure + foe.handicap, 0.0
    if grid.relief and has_high_ground(grid, origin, tile):
        edge += foe.tuning.high_ground
    if grid.sight(origin, MAX_SIGHT) >> tile & 1:
        shelter = grid.cover(tile, origin) if distance > 1 else None
        edges = cover_edges(foe.tuning)
        cover = edges[shelter.obstacle.cover] + bracing if shelter else edges["none"]
        worst = foe.arsenal.value(distance, edge + cover, False, shelter is not None)
    if foresight:
        return max(worst, foresight * _after_moving(grid, foe, origin, tile, edge, bracing))
    charges = foe.brawls and distance <= foe.charge
    if charges and grid.relief:
        charges = bool(one_move(grid, origin, foe.charge, foe.mobility) & grid.arms_reach(tile))
    return max(worst, foe.potency) if charges else worst


def _after_moving(grid: Grid, foe: Fighter, origin: Tile, tile: Tile, edge: int, bracing: int) -> float:
    board, arsenal, edges = grid.board, foe.arsenal, cover_edges(foe.tuning)
    distance = board.distance(tile, origin)
    in_charge = foe.brawls and distance <= foe.charge + 1
    if in_charge and one_move(grid, origin, foe.charge, foe.mobility) & grid.arms_reach(tile):
        return arsenal.value(1, edge + edges["none"], True, False)
    if foe.actions < 2 or distance > arsenal.reach + foe.movement:
        return 0.0
    places = one_move(grid, origin, foe.movement, foe.mobility)
    places &= grid.sight(tile, MAX_SIGHT) & board.disc(tile, arsenal.reach)
    if not places:
        return 0.0
    nearest = min(arsenal.reach, max(2, distance - foe.movement + 1))
    close = places & board.disc(tile, foe.close_range)
    flanks = (close or places) & ~shielded_from(grid, tile)
    nearest = (
        min(nearest, foe.close_range) if close else min(arsenal.reach, max(nearest, foe.close_range + 1))
    )
    shelters = grid.shelters(tile)
    if not shelters and grid.relief and (ledge := grid.cover(tile, origin)):
        shelters = (ledge,)
    head_on = (
        arsenal.value(nearest, edge + edges[shelters[-1].obstacle.cover] + bracing, True, True)
        if shelters
        else 0
    )
    if not flanks:
        return head_on
    boldness = 1 if flanks & grid.near_cover else _BOLD_MOVE
    return max(head_on, boldness * arsenal.value(nearest, edge + edges["none"], True, False))
