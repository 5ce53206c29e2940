"""What a scenario's conditions say of a unit. The referee and the AI both ask here."""

from game.protocol.scenario import SIDE_TAGS, Condition
from game.rules.condition import grip, parts_of_kind
from game.rules.guards import ALERTED, UNAWARE
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit

FLEEING = "fleeing"


def answers_to(unit: Unit, tag: str) -> bool:
    """A side's name means those who fight for it."""
    profile = unit.profile
    return tag in profile.tags or (tag == SIDE_TAGS[profile.side] and not profile.neutral)


def is_lamed(rules: Ruleset, unit: Unit) -> bool:
    """Tell whether a unit is alive, and cannot get away."""
    legs = parts_of_kind(rules, unit, "leg")
    return unit.alive and (not unit.active or any(leg.state != "sound" for leg in legs))


def body_fits(rules: Ruleset, unit: Unit, condition: Condition) -> bool:
    """Tell whether a unit is in the state that a condition asks for, wherever it is and whoever sees it."""
    if condition.ruined and any(
        part.name == condition.ruined and part.state == "sound" for part in unit.body.parts
    ):
        return False
    if condition.sound and any(
        part.name == condition.sound and part.state != "sound" for part in unit.body.parts
    ):
        return False
    vitals = unit.vitals
    if condition.vitality is not None and 100 * vitals.vitality > condition.vitality * vitals.base_vitality:
        return False
    match condition.are:
        case "standing":
            return unit.active
        case "down":
            return not unit.active
        case "dead":
            return vitals.status == "dead"
        case "gone":
            return unit.gone
        case "fleeing":
            return unit.has(FLEEING)
        case "lamed":
            return is_lamed(rules, unit)
        case "disarmed":
            held = (grip(rules, unit, rules.weapons[weapon.kind]) for weapon in unit.gear.weapons)
            return not (unit.active and any(held))
        case "alarmed":
            return unit.active and not (unit.has(UNAWARE) or unit.has(ALERTED))
        case _:
            return True
