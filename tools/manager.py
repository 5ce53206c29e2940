"""A simple manager, who runs a company with nobody watching. It uses only what a player can."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.campaign import armory, surgeon
from game.campaign.company import Company, Contract, Soldier, Transaction
from game.campaign.contracts import squad_limit
from game.campaign.days import wait
from game.campaign.hiring import hire, payroll
from game.campaign.mission import set_out
from game.campaign.readiness import best_squad, readiness
from game.campaign.traits import abilities_on_offer, lessons, part_plan, perks_on_offer, promote, teach
from game.rules.unit import Carried

_FAVORITE_PERKS = ("deadeye", "low_profile", "heavy_hitter", "hard_to_kill")
_WANTED_SOLDIERS = 7
_RESERVE_DAYS = 2
_FIT_TO_FIGHT = 0.85
_WORTH_A_DAY = 0.15
"""The gain in a squad's summed readiness that pays for waiting a day."""
_ODDS = 1.2
"""Ready soldiers wanted for each enemy."""


class Habits(NamedTuple):
    """What the manager is willing to do. Leaving one out shows what it is worth."""

    waiting: bool = True
    surgeon: bool = True


def manage(company: Company, habits: Habits) -> Company:
    """Spend, rest and choose until the company has a mission or the campaign is over."""
    while not company.fate:
        company = _shopped(_promoted(company), habits)
        tomorrow = wait(company)
        contract = _chosen(company)
        if company.soldiers and not (habits.waiting and _worth_waiting(company, tomorrow, contract)):
            squad = best_squad(company, squad_limit(company, contract))
            return set_out(company, contract, [soldier.id for soldier in squad])
        company = tomorrow
    return company


def _strength(company: Company, contract: Contract) -> float:
    return sum(readiness(company, each) for each in best_squad(company, squad_limit(company, contract)))


def _chosen(company: Company) -> Contract:
    """Take the best pay among the fights that the squad outnumbers, or else the smallest fight."""
    safe = [offer for offer in company.offers if _strength(company, offer) >= offer.enemies * _ODDS]
    return max(safe, key=lambda offer: offer.pay) if safe else min(company.offers, key=lambda o: o.enemies)


def _worth_waiting(company: Company, tomorrow: Company, contract: Contract) -> bool:
    if tomorrow.fate or tomorrow.stage != company.stage:
        return False
    tired = any(each.unit.vitals.fatigue > 1 for each in best_squad(company, squad_limit(company, contract)))
    return tired or _strength(tomorrow, contract) - _strength(company, contract) >= _WORTH_A_DAY


def _promoted(company: Company) -> Company:
    """Give each soldier one favorite perk, then the abilities, the dearest first, then more perks."""
    for soldier in company.soldiers:
        offered, abilities = perks_on_offer(company, soldier), abilities_on_offer(company, soldier)
        if abilities and (soldier.perks or not set(offered) & set(_FAVORITE_PERKS)):
            dearest = max(abilities, key=lambda key: company.rules.abilities[key].price)
            return _promoted(teach(company, soldier, dearest))
        if offered:
            perk = next((perk for perk in _FAVORITE_PERKS if perk in offered), offered[0])
            return _promoted(promote(company, soldier, perk))
    return company


def _shopped(company: Company, habits: Habits) -> Company:
    for soldier in company.soldiers:
        company = _rearmed(company, soldier)
    company = armory.sell(company, *company.stores.all).complete()
    while True:
        spare = company.money - _RESERVE_DAYS * payroll(company)
        transaction = next(
            (
                transaction
                for transaction in _wishes(company, habits)
                if transaction and not transaction.refusal and transaction.price <= spare
            ),
            None,
        )
        if transaction is None:
            return company
        company = transaction.complete()


def _rearmed(company: Company, soldier: Soldier) -> Company:
    """Issue the role's own weapon from the stores, if the soldier has lost it or there is a finer one."""
    slot, wanted = _weapon_wanted(company, soldier)
    held = armory.in_slot(soldier.unit, slot)
    quality = held.quality if isinstance(held, Carried) and held.kind == wanted else -math.inf
    for weapon in company.stores.weapons:
        if weapon.kind == wanted and weapon.quality > quality:
            return armory.issue(company, soldier, slot, weapon)
    return company


def _wishes(company: Company, habits: Habits) -> Iterator[Transaction | None]:
    """Yield what the manager would buy, the most wanted first."""
    hires = sorted(
        (hire(company, each) for each in company.candidates), key=lambda transaction: transaction.price
    )
    if len(company.soldiers) < squad_limit(company, company.offers[0]):
        yield from hires
    yield from (_lost_weapon(company, soldier) for soldier in company.soldiers)
    patients = company.soldiers if habits.surgeon else ()
    for soldier in patients:
        for part in soldier.unit.body.parts:
            yield surgeon.repair_prosthesis(company, soldier, part)
            if part.state == "severed":
                yield surgeon.fit_prosthesis(
                    company, soldier, part, part_plan(company, soldier.unit, part.name).kind
                )
    for soldier in best_squad(company, squad_limit(company, company.offers[0])):
        yield armory.refit(company, soldier)
        if habits.surgeon and readiness(company, soldier) < _FIT_TO_FIGHT:
            yield from (surgeon.operate(company, soldier, part) for part in soldier.unit.body.parts)
            yield surgeon.transfuse(company, soldier)
    if len(company.soldiers) < _WANTED_SOLDIERS:
        yield from hires
    for soldier in patients:
        if lessons(company, soldier):
            yield from (surgeon.stitch(company, soldier, part) for part in soldier.unit.body.parts)


def _lost_weapon(company: Company, soldier: Soldier) -> Transaction | None:
    slot, wanted = _weapon_wanted(company, soldier)
    held = armory.in_slot(soldier.unit, slot)
    if wanted is None or (held and held.kind == wanted):
        return None
    return armory.buy(company, soldier, slot, Carried(wanted, company.rules.weapons[wanted].magazine))


def _weapon_wanted(company: Company, soldier: Soldier) -> tuple[int, str | None]:
    """Return the first slot that no natural weapon fills, and the role's own weapon if it could go there."""
    rules, profile = company.rules, soldier.unit.profile
    slots = [slot for slot in armory.slots(company, soldier.unit) if isinstance(slot, int)]
    kinds = [
        kind
        for kind in rules.roles[profile.role].weapons[:1]
        if armory.can_be_issued(rules, profile.body, kind)
    ]
    return (slots[0], kinds[0]) if slots and kinds else (0, None)
