"""Improving the camp."""

from collections.abc import Collection

from game.campaign.benefits import benefits
from game.campaign.company import Company, Transaction
from game.campaign.growth_data import WorkLevel
from game.campaign.traits import earning, with_traits
from game.rules.frozen import replace


def next_level(company: Company, key: str) -> WorkLevel | None:
    return next(iter(company.data.works[key].levels[company.works.get(key, 0) :]), None)


def build(company: Company, key: str) -> Transaction | None:
    """Raise a work by one level. It helps from today."""
    level = next_level(company, key)
    if level is None:
        return None
    company = replace(company, works=company.works | {key: company.works.get(key, 0) + 1})
    soldiers, candidates = (
        tuple(with_traits(company, each) for each in group)
        for group in (company.soldiers, company.candidates)
    )
    return Transaction(level.price, replace(company, soldiers=soldiers, candidates=candidates))


def drilled_at_home(company: Company, away: Collection[int]) -> Company:
    """Give those who stayed in camp what the works teach during a job."""
    points = benefits(company).home_experience
    soldiers = (each if each.id in away else earning(company, each, points) for each in company.soldiers)
    return replace(company, soldiers=tuple(soldiers))
