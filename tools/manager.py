"""A simple manager, who runs a company with nobody watching. It uses only what a player can."""

from typing import NamedTuple

from game.campaign.company import Company, Contract
from game.campaign.contracts import squad_limit
from game.campaign.days import wait
from game.campaign.mission import set_out
from game.campaign.readiness import best_squad, readiness
from tools.spending import promoted, shopped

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
        company = shopped(promoted(company), with_surgeon=habits.surgeon)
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
