"""Who joins the company and who leaves it, and what they are paid."""

from collections.abc import Sequence

from game.campaign.armory import item_price, price_of, removable
from game.campaign.company import Company, Soldier, Transaction
from game.campaign.history import HistoryEntry
from game.campaign.traits import rank
from game.rules.dice import scramble, shuffled
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import draw_squad, muster, named

_ONE_IN_LEFT_HANDED = 8
_CANDIDATES = -11  # A salt for the seed.


def christened(company: Company, recruits: Sequence[Recruit], seed: int) -> list[Recruit]:
    """Name the recruits, never after anyone whom the company has, has lost or could hire."""
    known = (*company.soldiers, *company.fallen, *company.candidates)
    taken = [Recruit(soldier.unit.profile.role, soldier.name) for soldier in known]
    return named(company.rules, [*taken, *recruits], seed)[len(taken) :]


def enlist(company: Company, role: str, arrival: HistoryEntry, experience: int = 0) -> Company:
    """Add a soldier who asks no fee."""
    company, soldier = _new_soldier(company, role, experience)
    return replace(company, soldiers=(*company.soldiers, soldier.noting(arrival)))


def with_new_candidates(company: Company) -> Company:
    seed, stages = scramble(company.seed, _CANDIDATES, company.stage), company.data.stages
    seasoned = stages[min(company.stage, len(stages) - 1)].recruit_experience
    company = replace(company, candidates=())
    for number, recruit in enumerate(draw_squad(company.rules, company.data.tuning.candidates, seed).members):
        company, soldier = _new_soldier(company, recruit.role, scramble(seed, number) % (seasoned + 1))
        company = replace(company, candidates=(*company.candidates, soldier))
    return company


def volunteer_role(company: Company, seed: int) -> str:
    return shuffled(company.data.tuning.founders, seed)[0]


def has_room(company: Company) -> bool:
    return len(company.soldiers) < company.data.tuning.bunks


def hire(company: Company, candidate: Soldier) -> Transaction:
    """The fee covers the soldier, their experience and the gear that they bring."""
    prices, unit = company.data.prices, candidate.unit
    fee = (
        company.rules.roles[unit.profile.role].cost * prices.point + candidate.experience * prices.experience
    )
    fee += sum(price_of(company, thing) for thing in removable(company, unit))
    fee += sum(item_price(company, item) * count for item, count in unit.gear.items.items())
    signing = HistoryEntry(company.day, "signed_on")
    after = replace(
        company,
        soldiers=(*company.soldiers, candidate.noting(signing)),
        candidates=tuple(other for other in company.candidates if other.id != candidate.id),
    )
    return Transaction(
        fee, after.noting(replace(signing, who=candidate.person)), None if has_room(company) else "no_bunk"
    )


def discharge(company: Company, soldier: Soldier) -> Transaction:
    """Let a soldier go. The gear stays."""
    stores = company.stores.adding(*removable(company, soldier.unit))
    after = replace(company.without_soldier(soldier), stores=stores)
    after = after.noting(HistoryEntry(company.day, "discharged", soldier.person))
    return Transaction(0, after, None if after.soldiers else "last_soldier")


def wage(company: Company, soldier: Soldier) -> int:
    return company.data.prices.wage + company.data.prices.wage_per_rank * rank(company, soldier)


def payroll(company: Company) -> int:
    return sum(wage(company, soldier) for soldier in company.soldiers)


def _new_soldier(company: Company, role: str, experience: int) -> tuple[Company, Soldier]:
    seed = scramble(company.seed, company.next_id)
    [recruit] = christened(company, [Recruit(role, left_handed=seed % _ONE_IN_LEFT_HANDED == 0)], seed)
    unit = muster(company.rules, recruit)
    soldier = Soldier(company.next_id, unit, kit=unit.gear.items, experience=experience)
    return replace(company, next_id=company.next_id + 1), soldier
