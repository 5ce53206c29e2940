"""The calendar: the first day, each day that passes, and the last."""

from collections.abc import Collection

from game.campaign.armory import sell
from game.campaign.captives import held_another_day
from game.campaign.company import Company
from game.campaign.contracts import posted, with_rescue
from game.campaign.data import CampaignData
from game.campaign.healing import days_wounded, rested
from game.campaign.hiring import enlist, hire, payroll
from game.campaign.history import HistoryEntry
from game.campaign.outcomes import ignored, trusted
from game.campaign.story import Fate
from game.rules.dice import scramble
from game.rules.effects import MAX_COUNT
from game.rules.frozen import replace
from game.rules.ruleset import Ruleset
from game.storage.upgrades import VERSION


def found(
    rules: Ruleset, data: CampaignData, name: str, seed: int, level: str = "", *, ironman: bool = False
) -> Company:
    level = level or data.usual_level
    turns_to_die = min(MAX_COUNT, rules.tuning.turns_to_die + data.difficulties[level].tourniquets)
    company = Company(
        version=VERSION,
        id=f"{scramble(seed):016x}",
        name=name,
        ironman=ironman,
        seed=seed,
        level=level,
        rules=replace(rules, tuning=replace(rules.tuning, turns_to_die=turns_to_die)),
        data=data,
        day=1,
        money=data.difficulties[level].money,
        trust=data.tuning.trust,
        front={key: "brigade" if place.held else "valley" for key, place in data.places.items()},
    )
    for role in data.tuning.founders:
        company = enlist(company, role, HistoryEntry(company.day, "founder"))
    return posted(company.noting(HistoryEntry(company.day, "made_camp")))


def wait(company: Company) -> Company:
    """Let everyone rest for a day. Letting the last offer lapse costs trust."""
    if company.fate or company.mission:
        raise ValueError("the company is not in camp")
    company = pass_day(company)
    if company.day <= company.data.tuning.last_day:
        company = with_rescue(_without_the_expired(company))
        if all(offer.job.rescue for offer in company.offers):
            company = replace(trusted(company, -1), dodged=company.dodged + 1)
            company = next_stage(company.noting(HistoryEntry(company.day, "lapsed")))
    return judged(company)


def pass_day(company: Company, away: Collection[int] = ()) -> Company:
    """Pay a day's wages, and rest every soldier who is not *away*."""
    company = replace(company, day=company.day + 1, money=company.money - payroll(company))
    for before in company.soldiers:
        if before.id not in away:
            after = rested(company, before)
            company = company.with_soldier(after)
            for entry in after.history[len(before.history) :]:
                company = company.noting(replace(entry, who=after.person))
            if days_wounded(company, before) and not days_wounded(company, after):
                company = company.noting(HistoryEntry(company.day, "recovered", after.person))
    if company.day in company.data.tuning.reinforcements:
        company = company.noting(HistoryEntry(company.day, "reinforced"))
    return held_another_day(company)


def next_stage(company: Company) -> Company:
    return posted(replace(_without_the_expired(company), stage=company.stage + 1))


def _without_the_expired(company: Company) -> Company:
    return ignored(company, *(offer for offer in company.offers if offer.deadline < company.day))


def judged(company: Company) -> Company:
    """End the campaign if it is lost."""
    return replace(company, fate=company.fate or _doom(company))


def _doom(company: Company) -> Fate | None:
    sold_up = sell(company, *company.stores.all).complete()
    if not company.soldiers and all(hire(sold_up, each).refusal for each in company.candidates):
        return "wiped_out"
    if company.trust == 0:
        return "dismissed"
    if sold_up.money < -company.data.prices.credit:
        return "bankrupt"
    return "snowed_in" if company.day > company.data.tuning.last_day else None
