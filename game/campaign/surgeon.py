"""What money does for a body. Each function gives None where there is nothing to do."""

from game.campaign.company import Company, Soldier, Transaction
from game.campaign.healing import refilled, tired, will_scar
from game.campaign.history import HistoryEntry
from game.campaign.traits import part_plan, with_traits
from game.rules.frozen import replace
from game.rules.unit import BodyParts, Part
from game.rules.wounds import healed


def stitch(company: Company, soldier: Soldier, part: Part) -> Transaction | None:
    """Keep a ``harmed`` injury from scarring. It still lasts its days."""
    if not will_scar(soldier, part):
        return None
    patient = replace(soldier, stitched=(*soldier.stitched, part.name))
    return Transaction(company.data.prices.stitches, company.with_soldier(patient))


def operate(company: Company, soldier: Soldier, part: Part) -> Transaction | None:
    """Make a part work today, at 1 HP. Its traumas stay until it has healed in full."""
    if part.state in ("sound", "severed"):
        return None
    missing, prices = 1 - part.hp, company.data.prices
    patient = _after_surgery(company, soldier, healed(soldier.unit.body, part.name, missing))
    return Transaction(prices.operation + prices.operation_per_hp * missing, company.with_soldier(patient))


def transfuse(company: Company, soldier: Soldier) -> Transaction | None:
    """Fill Wounds."""
    vitals = soldier.unit.vitals
    if vitals.wounds >= vitals.max_wounds:
        return None
    patient = replace(soldier, unit=replace(soldier.unit, vitals=replace(vitals, wounds=vitals.max_wounds)))
    price = company.data.prices.transfusion * (vitals.max_wounds - vitals.wounds)
    return Transaction(price, company.with_soldier(patient))


def fit_prosthesis(company: Company, soldier: Soldier, part: Part) -> Transaction | None:
    plan = part_plan(company, soldier.unit, part.name)
    prosthesis = company.data.prostheses.get(plan.kind)
    if part.state != "severed" or prosthesis is None:
        return None
    body = soldier.unit.body.with_part(Part(part.name, part.max_hp, part.max_hp, prosthesis=True))
    body = BodyParts(body.parts, tuple(injury for injury in body.injuries if injury.part != part.name))
    patient = _after_surgery(company, soldier, body)
    patient = patient.noting(HistoryEntry(company.day, "fitted", part=part.name))
    return Transaction(prosthesis.price, company.with_soldier(patient))


def _after_surgery(company: Company, soldier: Soldier, body: BodyParts) -> Soldier:
    stages = max(0, company.data.tuning.surgery_fatigue - soldier.unit.vitals.fatigue)
    unit = refilled(tired(replace(soldier.unit, body=body), stages))
    return with_traits(company, replace(soldier, unit=unit))
