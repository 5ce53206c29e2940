"""Steady aim, which the rules know only as an ability that every soldier has."""

from game.rules.abilities import StatusStep, actions_paid
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.rules.unit import Lasting, Unit


def steady_aim(rules: Ruleset, unit: Unit) -> str | None:
    """Return the key of a unit's first common ability that does nothing but ready its gun."""
    for key in unit.abilities.known:
        ability = rules.abilities[key]
        readies = all(isinstance(step, StatusStep) and step.on == "self" for step in ability.steps)
        if ability.common and ability.target == "self" and ability.weapon == "gun" and readies:
            return key
    return None


def steadied(rules: Ruleset, unit: Unit, key: str) -> Unit:
    """Return the unit as it would be after steadying its aim."""
    ability, statuses, actions = rules.abilities[key], unit.statuses, unit.stance.actions
    for step in ability.steps:
        if isinstance(step, StatusStep):
            statuses = statuses.adding(Lasting(step.status, step.turns, step.strength))
    stance = replace(unit.stance, actions=actions - actions_paid(actions, ability.cost), acted=True)
    return replace(unit, statuses=statuses, stance=stance)
