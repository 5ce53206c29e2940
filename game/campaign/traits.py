"""Ranks, perks and abilities, and the traits that perks, scars and prostheses put on a unit."""

from collections.abc import Iterator

from game.campaign.character import personal_traits
from game.campaign.company import Company, Soldier
from game.campaign.history import HistoryEntry
from game.rules.dice import shuffled
from game.rules.effects import Effect, Trait
from game.rules.frozen import replace
from game.rules.ruleset import PartPlan, Recruit
from game.rules.squads import abilities_of
from game.rules.unit import Part, Unit
from game.text import translatable

_PLAIN_SCAR = Trait(translatable("Scar"), Effect())


def part_plan(company: Company, unit: Unit, part: str) -> PartPlan:
    return company.rules.bodies[unit.profile.body].parts[part]


def has_hands(company: Company, unit: Unit) -> bool:
    return company.rules.bodies[unit.profile.body].dexterous


def rank(company: Company, soldier: Soldier) -> int:
    return sum(soldier.experience >= needed for needed in company.data.tuning.promotions)


def next_promotion(company: Company, soldier: Soldier) -> int | None:
    """Return the experience that the next rank needs, or None at the top."""
    return next((needed for needed in company.data.tuning.promotions if needed > soldier.experience), None)


def lessons(company: Company, soldier: Soldier) -> int:
    """Return how many promotions have been spent, on perks or on abilities."""
    innate = abilities_of(company.rules, Recruit(soldier.unit.profile.role))
    return len(soldier.perks) + sum(key not in innate for key in soldier.unit.abilities.known)


def has_a_choice(company: Company, soldier: Soldier) -> bool:
    return bool(perks_on_offer(company, soldier) or abilities_on_offer(company, soldier))


def abilities_on_offer(company: Company, soldier: Soldier) -> list[str]:
    """Return the abilities that a promotion could bring in place of a perk."""
    if lessons(company, soldier) >= rank(company, soldier):
        return []
    extras = company.rules.roles[soldier.unit.profile.role].extras
    return [key for key in dict.fromkeys(extras) if key not in soldier.unit.abilities.known]


def teach(company: Company, soldier: Soldier, key: str) -> Company:
    if key not in abilities_on_offer(company, soldier):
        raise ValueError(f"{soldier.name} cannot learn {key}")
    abilities = replace(soldier.unit.abilities, known=(*soldier.unit.abilities.known, key))
    soldier = replace(soldier, unit=replace(soldier.unit, abilities=abilities))
    return company.with_soldier(soldier.noting(HistoryEntry(company.day, "learned", ability=key)))


def perks_on_offer(company: Company, soldier: Soldier) -> list[str]:
    """Return the perks to choose one from; none unless a promotion is due."""
    if lessons(company, soldier) >= rank(company, soldier):
        return []
    open_to = [key for key in company.data.perks if key not in soldier.perks]
    return shuffled(open_to, company.seed, soldier.id, len(soldier.perks))[: company.data.tuning.perk_choices]


def promote(company: Company, soldier: Soldier, key: str) -> Company:
    if key not in perks_on_offer(company, soldier):
        raise ValueError(f"{soldier.name} cannot learn {key}")
    perk, vitals = company.data.perks[key], soldier.unit.vitals
    vitals = replace(vitals, max_wounds=vitals.max_wounds + perk.wounds, wounds=vitals.wounds + perk.wounds)
    soldier = replace(soldier, perks=(*soldier.perks, key), unit=replace(soldier.unit, vitals=vitals))
    return company.with_soldier(
        with_traits(company, soldier).noting(HistoryEntry(company.day, "earned_perk", perk=key))
    )


def scar_on(company: Company, unit: Unit, part: str) -> Trait:
    """Return what a scar on *part* costs, or would."""
    return company.data.scars.get(part_plan(company, unit, part).kind, _PLAIN_SCAR)


def mark_on(company: Company, unit: Unit, part: Part) -> Trait | None:
    """Return the part's prosthesis or scar."""
    plan = part_plan(company, unit, part.name)
    if part.prosthesis and (prosthesis := company.data.prostheses.get(plan.kind)):
        return Trait(prosthesis.name, prosthesis.effect)
    return scar_on(company, unit, part.name) if part.scarred else None


def with_traits(company: Company, soldier: Soldier) -> Soldier:
    """Write the soldier's perks, scars and prostheses onto the profile, where a battle reads them."""
    profile = replace(soldier.unit.profile, traits=tuple(_traits(company, soldier)))
    return replace(soldier, unit=replace(soldier.unit, profile=profile))


def _traits(company: Company, soldier: Soldier) -> Iterator[Trait]:
    yield from personal_traits(company, soldier)
    for key in soldier.perks:
        yield Trait(company.data.perks[key].name, company.data.perks[key].effect)
    for part in soldier.unit.body.parts:
        if mark := mark_on(company, soldier.unit, part):
            yield mark
