"""The computer player: a view in, a command out."""

from typing import NamedTuple

from game.protocol import commands as do
from game.protocol.check import check
from game.protocol.moves import budgets, reach
from game.protocol.view import View
from game.rules.board import mask_of, tiles_of
from game.rules.paths import Reach
from game.rules.unit import other

LEVELS = ("easy", "normal", "hard")
FORCED_AIMS = ("uncalled", "head", "torso", "arm", "leg")


class Decision(NamedTuple):
    command: do.Command
    reason: str


def decide(view: View, player: str) -> Decision:
    """Return *player*'s next command. It depends on nothing but the view."""
    for unit in view.friends:
        if not unit.can_act:
            continue
        attacks: list[do.Command] = [do.Attack(unit.id, enemy.id) for enemy in view.enemies if enemy.active]
        for command in [*attacks, do.Reload(unit.id)]:
            if not check(view, command):
                return Decision(command, "Fights")
        known = [enemy.tile for enemy in (*view.enemies, *(c.unit for c in view.contacts)) if enemy.active]
        goal = Reach(view.grid, mask_of(known or view.field.spawns[other(unit.side)]))
        near = reach(view, unit).within(budgets(view, unit)[min(1, unit.stance.actions)]) & ~(1 << unit.tile)
        if (cost := goal.cost(near)) is not None:
            return Decision(do.Move(unit.id, next(tiles_of(goal.rings[cost] & near))), "Advances")
        return Decision(do.Wait(unit.id), "Waits")
    return Decision(do.EndTurn(), "Done")
