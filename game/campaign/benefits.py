"""What the works that have been built do for the company."""

from collections.abc import Iterator
from functools import lru_cache

from game.campaign.company import Company
from game.campaign.growth_data import Benefits, Work, WorkLevel
from game.rules.unit import Unit


def built(company: Company) -> Iterator[tuple[Work, WorkLevel]]:
    for key, height in company.works.items():
        work = company.data.works[key]
        yield from ((work, level) for level in work.levels[:height])


def benefits(company: Company) -> Benefits:
    return _summed(tuple(level for _, level in built(company)))


@lru_cache(maxsize=16)
def _summed(levels: tuple[WorkLevel, ...]) -> Benefits:
    return Benefits(*(sum(getattr(level, name) for level in levels) for name in Benefits.__struct_fields__))


def enjoyed_by(company: Company, unit: Unit) -> list[tuple[Work, WorkLevel]]:
    lineage = set(company.rules.lineage(unit.profile.body))
    return [(work, level) for work, level in built(company) if not work.bodies or lineage & {*work.bodies}]


def discounted(price: int, percent: int) -> int:
    """Take a share off a price, in the seller's favor.

    >>> discounted(50, 25), discounted(50, 120)
    (38, 0)
    """
    return price - price * min(100, percent) // 100
