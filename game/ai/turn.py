"""Which unit goes next, and when the turn is over."""

from game.ai.defense import brace
from game.ai.judgment import Judgment
from game.ai.options import Decision
from game.ai.plan import Plan
from game.ai.situation import Situation
from game.protocol.commands import EndTurn
from game.protocol.view import View
from game.rules.board import mask_of
from game.rules.unit import Unit
from game.text import tr_later


def next_decision(view: View, judgment: Judgment) -> Decision:
    unit = _next_unit(view, judgment)
    if unit is None:
        return Decision(EndTurn(), tr_later("Everyone has acted."))
    return brace(unit) or Plan(Situation(view, unit, judgment)).decide()


def _next_unit(view: View, judgment: Judgment) -> Unit | None:
    """A unit finishes what it has begun. The order ignores the weapon in hand, which a swap changes."""
    ready = [
        u for u in view.friends if (u.stance.actions or u.stance.leftover) and u.vitals.status == "active"
    ]
    if not ready or not judgment.teamwork:
        return ready[0] if ready else None
    enemies = mask_of(enemy.tile for enemy in view.enemies if enemy.active)

    def rank(unit: Unit) -> tuple[bool, bool, int]:
        # Those with a shot fire first, so that the rest know who is left when they move.
        sees_nobody = not view.grid.sight(unit.tile, unit.profile.sight) & enemies
        return not unit.stance.acted, sees_nobody, _place_in_line(view, unit)

    return min(ready, key=rank)


def _place_in_line(view: View, unit: Unit) -> int:
    """Break cover and pin the enemy before the others move, and keep smoke until it is clear who needs it."""
    uses = [view.rules.items[item].use for item in unit.gear.items]
    if "frag" in uses or any(view.rules.weapons[carried.kind].spread for carried in unit.gear.weapons):
        return 0
    return 2 if "smoke" in uses else 1
