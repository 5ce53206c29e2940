"""Companies that have grown, and paid for it."""

from functools import cache

from game.campaign import surgeon, works
from game.campaign.traits import with_traits
from game.rules.frozen import replace
from tests.campaign.companies import changed, fresh, hurt
from tools.manager.spending import promoted


def rich(company=None):
    return replace(company or fresh(), money=50_000)


def with_works(company, **levels):
    for key, height in levels.items():
        for _ in range(height):
            company = works.build(company, key).complete()
    return company


def with_experience(company, points, index=0):
    return company.with_soldier(replace(company.soldiers[index], experience=points))


def maimed(company, part, index=0):
    return changed(company, lambda unit: hurt(unit, part, state="severed", hp=-20, traumas=2), index)


def with_limb(company, part, model, index=0):
    company = maimed(company, part, index)
    soldier = company.soldiers[index]
    return surgeon.fit_prosthesis(company, soldier, soldier.unit.body.part(part), model).complete()


@cache
def seasoned():
    """The first is of top rank, scarred and half steel. The second is due a mastery, the third is maimed."""
    company = with_works(rich(), surgery=1, workshop=2, range=3, kennel=1)
    company = promoted(with_experience(with_experience(company, 99), 11, 1))
    company = with_limb(with_limb(company, "right_arm", "gun_arm"), "left_leg", "blade")
    company = changed(company, lambda unit: hurt(hurt(unit, "head", scarred=True), "right_arm", hp=4))
    company = maimed(maimed(with_experience(company, 21, 1), "left_arm", 2), "hind_left_leg", 7)
    return replace(
        company, money=420, soldiers=tuple(with_traits(company, each) for each in company.soldiers)
    )
