"""What a unit can get over, through, up and down. Every search for a path takes one of these."""

from typing import NamedTuple

from game.rules.battlefield import TOP_LEVEL
from game.rules.condition import condition, has_hand, jump
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit

_HANDS_TO_CLIMB = 2


class Mobility(NamedTuple):
    vaults: bool = False
    hands: bool = True
    """It opens doors and uses ladders."""
    climbs: bool = False
    drops: int = 0
    """The most levels that it goes down at a bare edge."""
    flies: bool = False
    burdened: bool = False
    """It drags someone, or is not built for a ladder."""


WALKING = Mobility()
AGILE = Mobility(vaults=True, climbs=True, drops=1)
"""All that a sound soldier does at no risk."""


def mobility(rules: Ruleset, unit: Unit) -> Mobility:
    spring, hands = jump(rules, unit), has_hand(rules, unit)
    climbs = (
        hands and spring >= rules.tuning.climb_jump and len(condition(rules, unit).hands) >= _HANDS_TO_CLIMB
    )
    plan = rules.bodies[unit.profile.body]
    return Mobility(
        spring > 0, hands, climbs and plan.climbs, TOP_LEVEL, plan.flies, burdened=not plan.climbs
    )
