"""A rough measure of who is fit to go, for suggesting a squad. No rule depends on it."""

from game.campaign.company import Company, Soldier
from game.campaign.job_scenario import armed
from game.campaign.traits import lessons
from game.rules.condition import SPENT, condition, grip, movement, wielded
from game.rules.frozen import replace
from game.rules.unit import BodyParts

_AIM_POINT = 0.1
_DISADVANTAGE = 0.5
_SECOND_WEAPON = 0.5
_UNARMED = 0.1
_FATIGUE_STAGE = 0.04


def readiness(company: Company, soldier: Soldier) -> float:
    """Return 1 for a whole and rested soldier, and near 0 for one who can only be shot at."""
    unit = soldier.unit
    whole = replace(unit, body=BodyParts(()), vitals=replace(unit.vitals, fatigue=0))
    vitals, rules = unit.vitals, company.rules
    health = (vitals.vitality + vitals.wounds) / max(1, vitals.base_vitality + vitals.max_wounds)
    pace = (1 + movement(rules, unit) / movement(rules, whole)) / 2
    lost_aim = sum(each.value for each in condition(rules, whole).aim) - sum(
        each.value for each in condition(rules, unit).aim
    )
    steadiness = max(_UNARMED, 1 - _AIM_POINT * lost_aim - _FATIGUE_STAGE * vitals.fatigue)
    return health * pace * steadiness * _firepower(company, soldier)


def best_squad(company: Company, size: int) -> list[Soldier]:
    return sorted(company.soldiers, key=lambda each: (-readiness(company, each), -lessons(company, each)))[
        :size
    ]


def _firepower(company: Company, soldier: Soldier) -> float:
    rules = company.rules
    unit = armed(rules, soldier.unit)
    weapon, state = wielded(rules, unit), condition(rules, unit)
    if weapon is None:
        return _UNARMED
    shaky = (
        unit.fatigue >= SPENT or "attack" in state.hampered or state.injured & {*grip(rules, unit, weapon)}
    )
    second = unit.gear.weapons[0].kind != soldier.unit.gear.weapons[0].kind
    return (_DISADVANTAGE if shaky else 1) * (_SECOND_WEAPON if second else 1)
