"""Whom an order can be aimed at."""

from game.protocol import commands as do
from game.protocol.actions import aims, card_of
from game.protocol.actions.abilities import aimed_parts
from game.protocol.actions.base import NOBODY, callable_parts
from game.protocol.moves import arrived, budgets, reach_within, route
from game.protocol.view import View
from game.rules.board import tiles_of
from game.rules.condition import wielded
from game.rules.frozen import replace
from game.rules.guards import UNAWARE
from game.rules.shots import Shot, line_up
from game.rules.unit import Unit
from game.ui.battle.orders.position import opening_call
from game.ui.battle.orders.stealth import exposure

AtUnit = do.Attack | do.Suppress | do.UseAbility
Aid = do.Treat | do.Stabilize
Aimed = AtUnit | Aid | do.Move | do.Overwatch | do.Throw | do.Shoot
"""The orders that are lined up on the board before they are given."""


def targets(view: View, unit: Unit, order: AtUnit | None = None) -> list[Unit]:
    """Return whom the order, by default an attack, is allowed at: those on their feet and nearest first."""
    if isinstance(order, do.UseAbility):
        order = replace(order, called=None)  # The next target may not have this one's part.
    allowed = {
        aim.target for aim in aims(view, unit, order or do.Attack(unit.id, NOBODY)) if isinstance(aim, AtUnit)
    }
    distance = view.grid.board.distance
    return sorted(
        (each for each in view.units if each.id in allowed),
        key=lambda each: (not each.active, each.id == unit.id, distance(unit.tile, each.tile)),
    )


def candidates(view: View, unit: Unit, order: AtUnit) -> list[Unit]:
    """Return everyone of the side that the order is for, whether or not it can get to them."""
    side = view.friends if card_of(view, unit, order).aiming == "friend" else view.enemies
    return [each for each in side if each.alive and (side is view.friends or not each.profile.neutral)]


def parts_for(view: View, order: AtUnit, target: Unit) -> list[str | None]:
    """Return what the order may be called on, its default first."""
    unit = view.unit(order.unit)
    if unit and isinstance(order, do.UseAbility):
        return aimed_parts(view, unit, view.rules.abilities[order.ability], target) or [None]
    return callable_parts(view, unit, target) if unit and isinstance(order, do.Attack) else [None]


def pointed_at(view: View, order: AtUnit, target: Unit) -> AtUnit:
    if isinstance(order, do.Suppress):
        return replace(order, target=target.id)
    unit = view.unit(order.unit)
    weapon = wielded(view.rules, unit) if unit and isinstance(order, do.Attack) else None
    if unit and weapon and (not weapon.melee or view.grid.touches(unit.tile, target.tile)):
        called = opening_call(line_up(view.rules, view.grid, unit, target))
        return replace(order, target=target.id, called=called)
    return replace(order, target=target.id, called=parts_for(view, order, target)[0])


def closing_in(view: View, unit: Unit, target: Unit) -> do.Move | None:
    """Return the move that would bring a blade within reach of its target, with an action to spare."""
    weapon = wielded(view.rules, unit)
    if not (weapon and weapon.melee and unit.stance.actions) or view.grid.touches(unit.tile, target.tile):
        return None
    # No path is shown for this move, so it must hold no risk of a fall.
    spread = reach_within(view, unit, budgets(view, unit)[-1], careful=True)
    beside = view.grid.arms_reach(target.tile)
    cost = spread.cost(beside)
    if cost is None or cost > budgets(view, unit)[-2]:
        return None
    nearest = do.Move(unit.id, next(tiles_of(spread.rings[cost] & beside)))
    if not noticed_by(view, unit, nearest):
        return nearest
    ends = (tile for ring in spread.rings[: budgets(view, unit)[-2] + 1] for tile in tiles_of(ring & beside))
    moves = (do.Move(unit.id, tile) for tile in ends if not view.unit_at(tile))
    return next((move for move in moves if not noticed_by(view, unit, move)), nearest)


def noticed_by(view: View, unit: Unit, move: do.Move) -> list[str]:
    """Return the names of the unaware guards who would see or hear a move."""
    if not (view.clock.hushed and (way := route(view, unit, move))):
        return []
    exposed = exposure(view, view.grid, way.steps)
    return list(dict.fromkeys(exposed.seen_by + exposed.heard_by))


def strike_after(view: View, unit: Unit, move: do.Move, target: Unit) -> Shot:
    """Return the attack as it will be once *unit* has closed in."""
    if target.name in noticed_by(view, unit, move):
        target = replace(target, statuses=target.statuses.without(UNAWARE))
    way = route(view, unit, move)
    return line_up(view.rules, view.grid, arrived(unit, move.to, way.actions if way else 0), target)
