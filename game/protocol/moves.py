"""Where a unit may move, judged only by what its side knows."""

from functools import lru_cache

from game.protocol.commands import Gait, Move
from game.protocol.view import View
from game.rules.abilities import MoveStep
from game.rules.battlefield import Tile
from game.rules.board import Mask, tiles_of
from game.rules.condition import movement
from game.rules.falls import falls_on, safe_drop
from game.rules.frozen import Frozen, replace
from game.rules.grid import Grid
from game.rules.mobility import Mobility, mobility
from game.rules.paths import DIAGONAL_COST, STRAIGHT_COST, Reach, Step
from game.rules.unit import ACTIONS_PER_TURN, Position, Unit


class Route(Frozen, frozen=True):
    steps: tuple[Step, ...]
    budgets: tuple[int, ...]

    def actions_for(self, spent: int) -> int:
        return next(actions for actions, budget in enumerate(self.budgets) if spent <= budget)

    @property
    def actions(self) -> int:
        return self.actions_for(self.steps[-1].spent)


def budgets(view: View, unit: Unit, gait: Gait = "walk", *, dragging: bool = False) -> tuple[int, ...]:
    """Return how far the unit gets, in half tiles, for no action, for one, and so on up to all it has."""
    if gait == "shuffle":
        return (0, DIAGONAL_COST)
    tiles = movement(view.rules, unit)
    stride = STRAIGHT_COST * (max(1, tiles // 2) if dragging else tiles)
    if gait == "retreat":
        return (*[0] * ACTIONS_PER_TURN, stride + 1)
    leftover = unit.stance.leftover if unit.stance.dragging or not dragging else 0
    # The spare half tile lets a Movement of 1 step diagonally; a leftover has had its own.
    spare = leftover or 1
    return (leftover, *range(stride + spare, stride * unit.stance.actions + spare + 1, stride))


def reach(view: View, unit: Unit, gait: Gait = "walk", *, dragging: bool = False) -> Reach:
    return reach_within(view, unit, budgets(view, unit, gait, dragging=dragging)[-1], dragging=dragging)


def reach_within(
    view: View, unit: Unit, budget: int, *, dragging: bool = False, careful: bool = False
) -> Reach:
    """A *careful* unit takes no drop that could become a fall."""
    able = mobility(view.rules, unit)
    if dragging:
        able = Mobility(hands=able.hands, burdened=True)
    elif careful:
        able = able._replace(drops=safe_drop(view.rules, unit))
    # A player plans a move, then it is checked, then it is carried out: all three share one search.
    search = view.grid.board.cached(_reach, masks=64, most=16)
    blocked, crowded = view.occupied if dragging else view.opposed, view.occupied
    if view.terrain.fires:
        # Nobody walks into a fire. One who is ringed by it may cross it, but not stop in it.
        on_foot = able._replace(drops=0)
        ways_out = search(view.grid, unit.tile, on_foot, DIAGONAL_COST, blocked | view.burning, crowded)
        if view.burning >> unit.tile & 1 and ways_out.everywhere == 1 << unit.tile:
            crowded |= view.burning
        else:
            blocked |= view.burning
    return search(view.grid, unit.tile, able, budget, blocked, crowded)


def _reach(grid: Grid, start: Tile, able: Mobility, budget: int, blocked: Mask, crowded: Mask) -> Reach:
    return Reach(grid, 1 << start, able, budget=budget, blocked=blocked, crowded=crowded)


_path = lru_cache(maxsize=2)(Reach.path)


def route(view: View, unit: Unit, move: Move) -> Route | None:
    dragging = move.dragging is not None
    limits = budgets(view, unit, move.gait, dragging=dragging)
    steps = _path(reach_within(view, unit, limits[-1], dragging=dragging), move.to)
    if not steps:
        return None
    quickest = Route(steps, limits)
    if view.field.levels and falls_on(view.rules, view.field, unit, steps):
        # Nobody jumps off a tower to save a few paces, unless that saves an action too.
        around = reach_within(view, unit, limits[quickest.actions], careful=True).path(move.to)
        return Route(around or steps, limits)
    return quickest


def dash(view: View, unit: Unit, step: MoveStep) -> Reach:
    """Return where an ability's move can go. It never risks a fall."""
    budget = STRAIGHT_COST * max(1, movement(view.rules, unit) + step.bonus) + 1
    return reach_within(view, unit, budget, careful=True)


def dash_to(view: View, unit: Unit, step: MoveStep, goal: Mask) -> tuple[Step, ...] | None:
    """Return the way to the nearest tile of *goal*: None if too far, and no steps if already there."""
    spread = dash(view, unit, step)
    cost = spread.cost(goal)
    return None if cost is None else spread.path(next(tiles_of(spread.rings[cost] & goal)))


def arrived(unit: Unit, tile: Tile, actions: int = 1) -> Unit:
    """Return the unit as it would stand after moving to *tile*, to ask what it could do from there."""
    left = unit.stance.actions - actions
    stance = replace(unit.stance, actions=left, leftover=0, moved=True, acted=True)
    return replace(unit, position=Position(tile), stance=stance)
