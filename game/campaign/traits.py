"""Ranks, perks and abilities, and the traits that perks, scars and prostheses put on a unit."""

from collections.abc import Iterator

from game.campaign.benefits import enjoyed_by
from game.campaign.character import personal_traits
from game.campaign.company import Company, Soldier
from game.campaign.growth_data import Drill
from game.campaign.history import HistoryEntry
from game.campaign.prostheses import model_on, natural_hp, with_limb_abilities
from game.rules.dice import shuffled
from game.rules.effects import MAX_COUNT, Effect, Trait
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.ruleset import PartPlan
from game.rules.unit import Part, Unit
from game.text import translatable

_PLAIN_SCAR = Trait(translatable("Scar"), Effect())
_DRILL = translatable("Drill")
_UNFAMILIAR = translatable("Unfamiliar limb")


def part_plan(company: Company, unit: Unit, part: str) -> PartPlan:
    return company.rules.bodies[unit.profile.body].parts[part]


def has_hands(company: Company, unit: Unit) -> bool:
    return company.rules.bodies[unit.profile.body].dexterous


def rank(company: Company, soldier: Soldier) -> int:
    return sum(soldier.experience >= needed for needed in company.data.tuning.promotions)


def earning(company: Company, soldier: Soldier, points: int) -> Soldier:
    after = replace(soldier, experience=min(MAX_COUNT, soldier.experience + points))
    if rank(company, after) == rank(company, soldier):
        return after
    return after.noting(HistoryEntry(company.day, "promoted", rank=rank(company, after)))


def next_promotion(company: Company, soldier: Soldier) -> int | None:
    """Return the experience that the next rank needs, or None at the top."""
    return next((needed for needed in company.data.tuning.promotions if needed > soldier.experience), None)


def lessons(company: Company, soldier: Soldier) -> int:
    """Return how many promotions have been spent, on perks or on abilities."""
    extras = company.rules.roles[soldier.unit.profile.role].extras
    return len(soldier.perks) + sum(key in extras for key in soldier.unit.abilities.known)


def next_drill(company: Company, soldier: Soldier) -> Drill:
    """Return what the next promotion brings besides the choice."""
    return next(iter(company.data.growth.drills[lessons(company, soldier) :]), Drill())


def drilled(company: Company, soldier: Soldier) -> Drill:
    """Return what all of the promotions so far have brought."""
    drills = company.data.growth.drills[: lessons(company, soldier)]
    return Drill(*(sum(getattr(drill, name) for drill in drills) for name in Drill.__struct_fields__))


def has_a_choice(company: Company, soldier: Soldier) -> bool:
    return not company.fate and bool(perks_on_offer(company, soldier) or abilities_on_offer(company, soldier))


def abilities_on_offer(company: Company, soldier: Soldier) -> list[str]:
    """Return the abilities that a promotion could bring in place of a perk."""
    return _unlearned(company, soldier) if lessons(company, soldier) < rank(company, soldier) else []


def _unlearned(company: Company, soldier: Soldier) -> list[str]:
    extras = company.rules.roles[soldier.unit.profile.role].extras
    return [key for key in dict.fromkeys(extras) if key not in soldier.unit.abilities.known]


def teach(company: Company, soldier: Soldier, key: str) -> Company:
    if key not in abilities_on_offer(company, soldier):
        raise ValueError(f"{soldier.name} cannot learn {key}")
    soldier = _toughened(soldier, next_drill(company, soldier).wounds)
    abilities = replace(soldier.unit.abilities, known=(*soldier.unit.abilities.known, key))
    soldier = with_traits(company, replace(soldier, unit=replace(soldier.unit, abilities=abilities)))
    return company.with_soldier(soldier.noting(HistoryEntry(company.day, "learned", ability=key)))


def perks_on_offer(company: Company, soldier: Soldier) -> list[str]:
    """Return the perks to choose one from; none unless a promotion is due."""
    if lessons(company, soldier) >= rank(company, soldier):
        return []
    open_to = [
        key for key, perk in company.data.perks.items() if key not in soldier.perks and not perk.masters
    ]
    common = shuffled(open_to, company.seed, soldier.id, len(soldier.perks))
    earned = [] if _unlearned(company, soldier) else masteries(company, soldier)
    return [*earned, *common][: max(len(earned), company.data.tuning.perk_choices)]


def masteries(company: Company, soldier: Soldier) -> list[str]:
    """Return the perks that learning every ability of the role opens, unless one has been taken."""
    keys = [key for key, perk in company.data.perks.items() if soldier.unit.profile.role in perk.masters]
    return keys if set(keys).isdisjoint(soldier.perks) else []


def promote(company: Company, soldier: Soldier, key: str) -> Company:
    if key not in perks_on_offer(company, soldier):
        raise ValueError(f"{soldier.name} cannot learn {key}")
    soldier = _toughened(soldier, next_drill(company, soldier).wounds + company.data.perks[key].wounds)
    soldier = replace(soldier, perks=(*soldier.perks, key))
    return company.with_soldier(
        with_traits(company, soldier).noting(HistoryEntry(company.day, "earned_perk", perk=key))
    )


def _toughened(soldier: Soldier, wounds: int) -> Soldier:
    vitals = soldier.unit.vitals
    vitals = replace(vitals, max_wounds=vitals.max_wounds + wounds, wounds=vitals.wounds + wounds)
    return replace(soldier, unit=replace(soldier.unit, vitals=vitals))


def scar_on(company: Company, unit: Unit, part: str) -> Trait:
    """Return what a scar on *part* costs, or would."""
    return company.data.scars.get(part_plan(company, unit, part).kind, _PLAIN_SCAR)


def mark_on(company: Company, unit: Unit, part: Part) -> Trait | None:
    """Return the part's prosthesis or scar."""
    if prosthesis := model_on(company, unit, part):
        return Trait(prosthesis.name, prosthesis.effect)
    return scar_on(company, unit, part.name) if part.scarred else None


def with_traits(company: Company, soldier: Soldier) -> Soldier:
    """Write the soldier's ranks, perks, scars and prostheses onto the unit, where a battle reads them."""
    profile = replace(soldier.unit.profile, traits=tuple(_traits(company, soldier)))
    unit = with_limb_abilities(company, replace(soldier.unit, profile=profile))
    hardened = drilled(company, soldier).vitality
    hardened += sum(company.data.perks[key].vitality for key in soldier.perks)
    hardened += sum(level.vitality for _, level in enjoyed_by(company, unit))
    return replace(soldier, unit=_hardened(company, unit, hardened - soldier.hardened), hardened=hardened)


def _hardened(company: Company, unit: Unit, gain: int) -> Unit:
    """Raise base Vitality, and with it each part's share. A ruined part gains only room to heal."""
    if not gain:
        return unit
    base = unit.vitals.base_vitality + gain
    vitals = replace(unit.vitals, base_vitality=base, vitality=max_vitality(base, unit.body.traumas))
    grown = replace(unit, vitals=vitals)
    body = unit.body
    for part in (part for part in unit.body.parts if not part.prosthesis):
        more = natural_hp(company, grown, part.name) - natural_hp(company, unit, part.name)
        hp = part.hp + more * (part.state == "sound")
        body = body.with_part(replace(part, hp=hp, max_hp=part.max_hp + more))
    return replace(grown, body=body)


def _traits(company: Company, soldier: Soldier) -> Iterator[Trait]:
    yield from personal_traits(company, soldier)
    if (drill := drilled(company, soldier).effect) != Effect():
        yield Trait(_DRILL, drill)
    for work, level in enjoyed_by(company, soldier.unit):
        if level.effect != Effect():
            yield Trait(work.trait or work.name, level.effect)
    for key in soldier.perks:
        yield Trait(company.data.perks[key].name, company.data.perks[key].effect)
    for part in soldier.unit.body.parts:
        if mark := mark_on(company, soldier.unit, part):
            yield mark
        if part.name in soldier.practice and (model := model_on(company, soldier.unit, part)):
            yield Trait(_UNFAMILIAR, model.awkward)
