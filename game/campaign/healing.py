"""What days of rest do to a body."""

from game.campaign.benefits import benefits
from game.campaign.company import Company, Soldier
from game.campaign.history import HistoryEntry
from game.campaign.traits import with_traits
from game.rules.condition import SPENT
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.unit import BodyParts, Part, Unit
from game.rules.wounds import healed


def rested(company: Company, soldier: Soldier) -> Soldier:
    """Return the soldier after one day of rest."""
    soldier = practiced(soldier, _practice_a_day(company))
    unit = tired(soldier.unit, -_stages_a_day(company))
    for _ in range(_pace(company, soldier)):
        unit = _mended(company, unit)
    return _injuries_aged(company, replace(soldier, unit=refilled(unit)))


def practiced(soldier: Soldier, days: int) -> Soldier:
    """Bring each prosthesis nearer to being learned, and forget any that has been shot off."""
    worn = {part.name for part in soldier.unit.body.parts if part.prosthesis}
    left = {part: left - days for part, left in soldier.practice.items() if left > days and part in worn}
    return replace(soldier, practice=left)


def days_to_learn(company: Company, practice: int) -> int:
    return _days(practice, _practice_a_day(company))


def days_to_refresh(company: Company, soldier: Soldier) -> int:
    return _days(soldier.unit.vitals.fatigue, _stages_a_day(company))


def mends(part: Part) -> bool:
    """Tell whether rest does anything for a part."""
    return part.state != "severed" and not part.prosthesis


def tired(unit: Unit, stages: int) -> Unit:
    fatigue = max(0, min(SPENT, unit.vitals.fatigue + stages))
    return replace(unit, vitals=replace(unit.vitals, fatigue=fatigue))


def refilled(unit: Unit) -> Unit:
    """Fill Vitality, as far as the traumas allow."""
    vitality = max_vitality(unit.vitals.base_vitality, unit.body.traumas)
    return replace(unit, vitals=replace(unit.vitals, vitality=vitality))


def days_to_work(company: Company, soldier: Soldier, part: Part) -> int:
    """Return the days of rest until a part that is not severed is sound."""
    return _days(1 - part.hp, _hp_a_day(company, part) * _pace(company, soldier))


def days_to_heal(company: Company, soldier: Soldier, part: Part) -> int:
    """Return the days of rest until the part is whole and its traumas are gone. 0 if it never mends."""
    if not mends(part):
        return 0
    # A medkit fills a part's HP, and leaves its traumas to the first day of rest.
    return _days(
        max(part.max_hp - part.hp, bool(part.traumas)), _hp_a_day(company, part) * _pace(company, soldier)
    )


def days_to_refill(company: Company, soldier: Soldier) -> int:
    vitals = soldier.unit.vitals
    return _days(vitals.max_wounds - vitals.wounds, wounds_a_day(company, soldier))


def wounds_a_day(company: Company, soldier: Soldier) -> int:
    return company.data.tuning.wounds_a_day * _pace(company, soldier)


def days_harmed(unit: Unit, part: str) -> int:
    return max((injury.days for injury in unit.body.injuries if injury.part == part), default=0)


def days_to_be_whole(company: Company, soldier: Soldier, part: Part) -> int:
    """Return the days of rest until the part has neither damage nor an injury."""
    return max(days_to_heal(company, soldier, part), days_harmed(soldier.unit, part.name))


def days_wounded(company: Company, soldier: Soldier) -> int:
    """Return the days until rest has healed all that it can."""
    parts = (days_to_be_whole(company, soldier, part) for part in soldier.unit.body.parts)
    return max(days_to_refill(company, soldier), *parts)


def days_to_fit(company: Company, soldier: Soldier) -> int:
    return max(days_wounded(company, soldier), days_to_refresh(company, soldier))


def is_wounded(unit: Unit) -> bool:
    """Tell whether the body would fight worse than a whole one. A bruise alone does not count."""
    return bool(unit.vitals.wounds < unit.vitals.max_wounds or unit.body.traumas or unit.body.injuries)


def will_scar(soldier: Soldier, part: Part) -> bool:
    unmarked = mends(part) and not part.scarred
    return unmarked and part.name not in soldier.stitched and days_harmed(soldier.unit, part.name) > 0


def _days(missing: int, a_day: int) -> int:
    return max(0, -(-missing // a_day))


def _pace(company: Company, soldier: Soldier) -> int:
    return 1 + benefits(company).healing + sum(company.data.perks[key].healing for key in soldier.perks)


def _stages_a_day(company: Company) -> int:
    return 1 + benefits(company).rest


def _practice_a_day(company: Company) -> int:
    return 1 + benefits(company).practice


def _hp_a_day(company: Company, part: Part) -> int:
    # Rounded up, or a head of 4 HP would never mend.
    return max(1, -(-part.max_hp // company.data.tuning.days_to_mend))


def _mended(company: Company, unit: Unit) -> Unit:
    body = unit.body
    for part in unit.body.parts:
        if mends(part):
            body = healed(body, part.name, _hp_a_day(company, part))
            if (after := body.part(part.name)).hp == after.max_hp:
                body = body.with_part(replace(after, traumas=0))
    wounds = min(unit.vitals.max_wounds, unit.vitals.wounds + company.data.tuning.wounds_a_day)
    return replace(unit, body=body, vitals=replace(unit.vitals, wounds=wounds))


def _injuries_aged(company: Company, soldier: Soldier) -> Soldier:
    """Take a day off each ``harmed`` injury. When a part's last one closes unstitched, it scars."""
    unit = soldier.unit
    closing = [p for p in unit.body.parts if will_scar(soldier, p) and days_harmed(unit, p.name) == 1]
    injuries = tuple(
        replace(injury, days=injury.days - 1) if injury.severity == "harmed" else injury
        for injury in unit.body.injuries
        if injury.severity != "harmed" or injury.days > 1
    )
    body = BodyParts(unit.body.parts, injuries)
    for part in closing:
        body = body.with_part(replace(part, scarred=True))
        soldier = soldier.noting(HistoryEntry(company.day, "scarred", part=part.name))
    unit = replace(unit, body=body)
    stitched = tuple(part for part in soldier.stitched if days_harmed(unit, part))
    return with_traits(company, replace(soldier, unit=unit, stitched=stitched))
