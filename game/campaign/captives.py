"""Soldiers in the Brigade's hands, who can be fetched back until a deadline."""

from game.campaign.bonds import mourned
from game.campaign.company import Captive, Company, Soldier
from game.campaign.healing import rested
from game.campaign.history import EntryKind, HistoryEntry
from game.rules.frozen import replace


def takes_prisoners(company: Company) -> bool:
    """Tell whether a soldier who is left on the field now could still be rescued."""
    last = company.mission is not None and company.mission.contract.finale
    return not last and any(job.rescue for job in company.data.jobs)


def captured(company: Company, soldier: Soldier) -> Company:
    captive = Captive(soldier, until=company.day + company.data.tuning.captive_days)
    company = replace(company.without_soldier(soldier), captives=(*company.captives, captive))
    return company.noting(HistoryEntry(company.day, "captured", soldier.person))


def released(company: Company, soldier: Soldier, job: str) -> Company:
    """Take a captive back into the company, whether or not there is a bunk."""
    entry = HistoryEntry(company.day, "rescued", job=job)
    company = replace(_without(company, soldier), soldiers=(*company.soldiers, soldier.noting(entry)))
    return company.noting(replace(entry, who=soldier.person))


def given_up(company: Company, soldier: Soldier, end: EntryKind = "left_behind") -> Company:
    soldier = soldier.noting(HistoryEntry(company.day, end))
    company = replace(_without(company, soldier), fallen=(*company.fallen, soldier))
    return mourned(company.noting(HistoryEntry(company.day, "lost", soldier.person)), soldier)


def held_another_day(company: Company) -> Company:
    """The captives mend as anyone does, and those whose time is up are not seen again."""
    captives = tuple(replace(each, soldier=rested(company, each.soldier)) for each in company.captives)
    company = replace(company, captives=captives)
    for captive in captives:
        if captive.until < company.day:
            company = given_up(company, captive.soldier)
    return company


def _without(company: Company, soldier: Soldier) -> Company:
    return replace(
        company, captives=tuple(each for each in company.captives if each.soldier.id != soldier.id)
    )
