"""A simple manager, who runs a company with nobody watching. It uses only what a player can."""

from typing import NamedTuple

from game.campaign import rivals
from game.campaign.company import Company, Contract
from game.campaign.contracts import squad_limit
from game.campaign.days import wait
from game.campaign.mission import set_out
from game.campaign.readiness import best_squad, readiness
from tools.manager.dodging import dodging
from tools.manager.event_choices import answer_event
from tools.manager.spending import promoted, shopped

_WORTH_A_DAY = 0.15
"""The gain in a squad's summed readiness that pays for waiting a day."""
_ODDS = 1.2
"""Ready soldiers wanted for each enemy."""


class Habits(NamedTuple):
    """What the manager is willing to do. Leaving one out shows what it is worth."""

    waiting: bool = True
    surgeon: bool = True


def manage(company: Company, habits: Habits, *, running: bool = False) -> Company:
    """Spend, rest and choose until the company has a mission or the campaign is over."""
    company = answer_event(company)
    while not company.fate:
        company = shopped(promoted(_judged(company)), with_surgeon=habits.surgeon)
        if running and (dodged := dodging(company)):
            company = dodged
            continue
        tomorrow = wait(company)
        contract = _chosen(company)
        if company.soldiers and not (habits.waiting and _worth_waiting(company, tomorrow, contract)):
            squad = best_squad(company, squad_limit(company, contract))
            return set_out(company, contract, [soldier.id for soldier in squad])
        company = tomorrow
    return company


def _judged(company: Company) -> Company:
    """Sell a prisoner when in debt, recruit one while trust is full, and else please the towns."""
    for key in rivals.prisoners(company):
        outcomes = {name: each.outcome for name, each in company.data.rivals[key].verdicts.items()}
        allies = [name for name in outcomes if any(t.blue for t in rivals.bearing_after(company, key, name))]
        if company.money < 0:
            verdict = max(outcomes, key=lambda name: outcomes[name].money)
        elif allies and company.trust == company.data.tuning.most_trust:
            verdict = allies[0]
        else:
            verdict = max(outcomes, key=lambda name: outcomes[name].trust)
        company = rivals.sentenced(company, key, verdict)
    return company


def _strength(company: Company, contract: Contract) -> float:
    return sum(readiness(company, each) for each in best_squad(company, squad_limit(company, contract)))


def _chosen(company: Company) -> Contract:
    """Take a rescue, or the best pay among the fights that the squad outnumbers, or the smallest fight."""
    if rescues := [offer for offer in company.offers if offer.job.rescue]:
        return rescues[0]
    safe = [offer for offer in company.offers if _strength(company, offer) >= offer.enemies * _ODDS]
    return max(safe, key=lambda offer: offer.pay) if safe else min(company.offers, key=lambda o: o.enemies)


def _worth_waiting(company: Company, tomorrow: Company, contract: Contract) -> bool:
    if tomorrow.fate or tomorrow.stage != company.stage:
        return False
    if contract.job.rescue and contract.deadline == company.day:
        return False
    tired = any(each.unit.vitals.fatigue > 1 for each in best_squad(company, squad_limit(company, contract)))
    return tired or _strength(tomorrow, contract) - _strength(company, contract) >= _WORTH_A_DAY
