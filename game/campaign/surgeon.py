"""What money does for a body. Each function gives None where there is nothing to do."""

from game.campaign.benefits import benefits, discounted
from game.campaign.company import Company, Soldier, Transaction
from game.campaign.healing import mends, refilled, tired, will_scar
from game.campaign.history import HistoryEntry
from game.campaign.prostheses import fitted, model_key, model_on, models_for
from game.campaign.traits import with_traits
from game.rules.frozen import replace
from game.rules.unit import BodyParts, Part
from game.rules.wounds import healed


def stitch(company: Company, soldier: Soldier, part: Part) -> Transaction | None:
    """Keep a ``harmed`` injury from scarring. It still lasts its days."""
    if not will_scar(soldier, part):
        return None
    patient = replace(soldier, stitched=(*soldier.stitched, part.name))
    return _bill(company, company.data.prices.stitches, patient)


def operate(company: Company, soldier: Soldier, part: Part) -> Transaction | None:
    """Make a part work today, at 1 HP. Its traumas stay until it has healed in full."""
    if part.state == "sound" or not mends(part):
        return None
    missing, prices = 1 - part.hp, company.data.prices
    patient = _after_surgery(company, soldier, healed(soldier.unit.body, part.name, missing))
    return _bill(company, prices.operation + prices.operation_per_hp * missing, patient)


def transfuse(company: Company, soldier: Soldier) -> Transaction | None:
    """Fill Wounds."""
    vitals = soldier.unit.vitals
    if vitals.wounds >= vitals.max_wounds:
        return None
    patient = replace(soldier, unit=replace(soldier.unit, vitals=replace(vitals, wounds=vitals.max_wounds)))
    price = company.data.prices.transfusion * (vitals.max_wounds - vitals.wounds)
    return _bill(company, price, patient)


def fit_prosthesis(company: Company, soldier: Soldier, part: Part, key: str) -> Transaction | None:
    """Fit a model to a stump, or in place of another. It has to be learned afresh."""
    unit = soldier.unit
    if mends(part) or key not in models_for(company, unit, part.name):
        return None
    if key == model_key(company, unit, part) and part.state != "severed":
        return None
    model = company.data.prostheses[key]
    practice = {name: days for name, days in (soldier.practice | {part.name: model.practice}).items() if days}
    patient = replace(soldier, practice=practice).noting(HistoryEntry(company.day, "fitted", part=part.name))
    patient = _after_surgery(company, patient, fitted(company, unit, part.name, key).body)
    return _bill(company, model.price, patient)


def repair_prosthesis(company: Company, soldier: Soldier, part: Part) -> Transaction | None:
    """Make a prosthesis whole today, traumas and all. The dearest repair is that of one at 0 HP."""
    model, whole = (
        model_on(company, soldier.unit, part),
        replace(part, hp=part.max_hp, state="sound", traumas=0),
    )
    injuries = tuple(injury for injury in soldier.unit.body.injuries if injury.part != part.name)
    body = BodyParts(soldier.unit.body.with_part(whole).parts, injuries)
    if model is None or part.state == "severed" or body == soldier.unit.body:
        return None
    harm = max(1, min(part.max_hp, part.max_hp - part.hp))
    price = -(-model.price * company.data.prices.repair * harm // (100 * part.max_hp))
    patient = replace(soldier, unit=refilled(replace(soldier.unit, body=body)))
    return Transaction(discounted(price, benefits(company).repairs), company.with_soldier(patient))


def _bill(company: Company, price: int, patient: Soldier) -> Transaction:
    return Transaction(discounted(price, benefits(company).surgery), company.with_soldier(patient))


def _after_surgery(company: Company, soldier: Soldier, body: BodyParts) -> Soldier:
    stages = max(0, company.data.tuning.surgery_fatigue - soldier.unit.vitals.fatigue)
    unit = refilled(tired(replace(soldier.unit, body=body), stages))
    return with_traits(company, replace(soldier, unit=unit))
