"""Which unit goes next, and when the turn is over."""

from functools import partial

from game.ai import squad
from game.ai.defense import brace
from game.ai.judgment import Judgment
from game.ai.options import Decision
from game.ai.plan import Plan
from game.ai.situation import Situation
from game.ai.tactics import first_to_act
from game.protocol.commands import EndTurn, Swap, TakeTheHit
from game.protocol.view import View
from game.rules.unit import Unit
from game.text import tr_later

_PLANNED_TOGETHER = 12
"""A larger army is planned for a few units at a time, which keeps a turn's cost in proportion to its size."""


def next_decision(view: View, judgment: Judgment) -> Decision:
    ready = [
        u for u in view.friends if (u.stance.actions or u.stance.leftover) and u.vitals.status == "active"
    ]
    if not ready:
        return Decision(EndTurn(), tr_later("Everyone has acted."))
    if not judgment.teamwork:
        return _decide(view, first_to_act(view, ready), judgment)
    if begun := [unit for unit in ready if unit.stance.acted]:
        return _decide(view, begun[0], judgment)
    ready = ready[:_PLANNED_TOGETHER]
    tasks = squad.assign(view, ready, judgment)
    decision = _decide(view, min(ready, key=lambda unit: tasks[unit.id]), judgment)
    opens_turn = not any(unit.stance.acted for unit in view.friends)
    return (
        decision._replace(plan=partial(squad.told, view, tasks))
        if opens_turn and not isinstance(decision.command, Swap | TakeTheHit)
        else decision
    )


def _decide(view: View, unit: Unit, judgment: Judgment) -> Decision:
    return brace(unit) or Plan(Situation(view, unit, judgment)).decide()
