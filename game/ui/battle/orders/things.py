"""The objects that a player is likely to aim at."""

from functools import reduce
from operator import or_

from game.protocol import commands as do
from game.protocol.actions import aims
from game.protocol.actions.base import NOWHERE
from game.protocol.places import ground_at
from game.protocol.scenario import BLUE
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, has
from game.rules.light import lamps
from game.rules.unit import Unit


def inviting(view: View) -> Mask:
    """Return the things that a click aims at, as it would at an enemy. Plain cover needs the menu."""
    goals = (task.goal.when for task in view.mission.tasks) if view.mission and view.side == BLUE else ()
    doomed = reduce(or_, (ground_at(view.field, when.destroyed) for when in goals if when), 0)
    return view.grid.explosive | doomed & view.grid.fragile | lamps(view.grid) & view.grid.solid


def likely_tiles(view: View, unit: Unit, order: do.Shoot | do.Throw) -> list[Tile]:
    """Return where an order can be aimed: inviting things first, and then the nearest to an enemy."""
    distance, wanted = view.grid.board.distance, inviting(view) | lamps(view.grid)
    known = [enemy.tile for enemy in view.enemies if enemy.active] or [unit.tile]
    tiles = (aim.at for aim in aims(view, unit, order) if isinstance(aim, do.Shoot | do.Throw))
    return sorted(tiles, key=lambda tile: (not has(wanted, tile), min(distance(tile, at) for at in known)))


def any_shot(unit: Unit) -> do.Shoot:
    return do.Shoot(unit.id, NOWHERE)
