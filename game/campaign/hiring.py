"""Who joins the company and who leaves it, and what they are paid."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.armory import item_price, price_of, removable
from game.campaign.character import features, individual
from game.campaign.company import Company, Soldier, Transaction
from game.campaign.history import HistoryEntry
from game.campaign.traits import rank, with_traits
from game.rules.dice import scramble, shuffled
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import draw_squad, named
from game.rules.unit import Unit

_ONE_IN_LEFT_HANDED = 8
_CANDIDATES = -11  # A salt for the seed.


def christened(company: Company, recruits: Sequence[Recruit], seed: int) -> list[Recruit]:
    """Name the recruits, never after anyone whom the company has, has lost or could hire."""
    known = (*company.everyone, *company.candidates)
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


class Fee(NamedTuple):
    """What a recruit's price is made of, in dollars."""

    role: int
    gear: int
    experience: int
    talents: int
    character: int
    """The background and the quirks."""


def fee_of(company: Company, candidate: Soldier) -> Fee:
    data, unit = company.data, candidate.unit
    return Fee(
        company.rules.roles[unit.profile.role].cost * data.prices.point,
        sum(price_of(company, thing) for thing in removable(company, unit)) + _items_worth(company, unit),
        candidate.experience * data.prices.experience,
        sum(data.talents[figure].price * change for figure, change in candidate.talents.items()),
        sum(feature.price for feature in features(company, candidate)),
    )


def hire(company: Company, candidate: Soldier) -> Transaction:
    fee = max(0, sum(fee_of(company, candidate)))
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
    """Let a soldier go. The gear stays, and the dealer buys back the items, which the stores do not hold."""
    entry = HistoryEntry(company.day, "discharged")
    after = replace(
        company.without_soldier(soldier),
        stores=company.stores.adding(*removable(company, soldier.unit)),
        departed=(*company.departed, soldier.noting(entry)),
    ).noting(replace(entry, who=soldier.person))
    return Transaction(
        -_items_worth(company, soldier.unit), after, None if after.soldiers else "last_soldier"
    )


def wage(company: Company, soldier: Soldier) -> int:
    prices, own = company.data.prices, sum(feature.wage for feature in features(company, soldier))
    return max(0, prices.wage + prices.wage_per_rank * rank(company, soldier) + own)


def payroll(company: Company) -> int:
    return sum(wage(company, soldier) for soldier in company.soldiers)


def _new_soldier(company: Company, role: str, experience: int) -> tuple[Company, Soldier]:
    seed = scramble(company.seed, company.next_id)
    [recruit] = christened(company, [Recruit(role, left_handed=seed % _ONE_IN_LEFT_HANDED == 0)], seed)
    soldier = with_traits(company, replace(individual(company, recruit, seed), experience=experience))
    return replace(company, next_id=company.next_id + 1), soldier


def _items_worth(company: Company, unit: Unit) -> int:
    return sum(item_price(company, item) * count for item, count in unit.gear.items.items())
