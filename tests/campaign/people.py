"""Companies whose soldiers are individuals, and things that happen to them."""

from functools import cache

from game.campaign.bonds import joined
from game.campaign.camp_events import staged
from game.campaign.company import Captive
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.campaign.event_data import Cast, Occasion
from game.campaign.hiring import enlist
from game.campaign.history import Bond, HistoryEntry, Person
from game.campaign.rival_data import Meeting, Wound
from game.rules.frozen import replace
from tests.arena import rules
from tests.campaign.companies import fresh, hurt


@cache
def peopled(seed=1):
    """Like ``fresh``, with the bundled people, events and epilogues."""
    bundled = load_campaign()
    tables = {
        name: getattr(bundled, name) for name in ("talents", "backgrounds", "quirks", "events", "epilogues")
    }
    return found(rules(), replace(fresh().data, **tables), "The Long Odds", seed)


def placed(company):
    return next(job for job in company.data.jobs if job.place)


def buried(company, *soldiers, kind="killed"):
    for soldier in soldiers:
        job = placed(company)
        end = HistoryEntry(company.day, kind, job=job.id, part="head", by=Person("Orlov", "rifleman"))
        company = replace(company.without_soldier(soldier), fallen=(*company.fallen, soldier.noting(end)))
    return company


def facing(company, event_id):
    """Put an event to a company that it fits."""
    occasion = staged(company, company.data.events_by_id[event_id])
    return replace(company, events=(*company.events, occasion))


def made_for(event):
    """Return a company in which an event can come up, built from what the event asks for."""
    company = replace(peopled(), money=1000, day=20, trust=3, facts=dict.fromkeys(event.needs.all, 1))
    seasons = (replace(company, stage=stage) for stage in range(len(company.data.stages)))
    company = next(each for each in seasons if each.allows(event.needs))
    company = replace(company, offers=(replace(company.offers[0], finale=event.before_finale),))
    company, lead = _with(replace(company, soldiers=company.soldiers[:2]), event.who)
    if event.other:
        company, _ = _with(company, event.other, lead)
    for option in event.options:
        if option.by:
            company, _ = _with(company, option.by, lead)
    return company


def _with(company, wanted, lead=None):
    role = (*wanted.roles, "dog" if wanted.bodies == ("dog",) else "rifleman")[0]
    arrival = HistoryEntry(company.day, (*wanted.history, "founder")[0])
    company = enlist(company, role, arrival, (0, *company.data.tuning.promotions)[wanted.rank])
    soldier, unit = company.soldiers[-1], company.soldiers[-1].unit
    if wanted.marks:
        plans = company.rules.bodies[unit.profile.body].parts
        part = next(name for name, plan in plans.items() if plan.kind in (wanted.parts or ["leg"]))
        marks = {
            "wounded": {"state": "crippled", "hp": -3},
            "stump": {"state": "severed", "hp": -20},
            "scarred": {"scarred": True},
            "prosthesis": {"prosthesis": True},
        }
        unit = hurt(unit, part, **marks[wanted.marks[0]])
    soldier = replace(
        soldier,
        unit=unit,
        background=(*wanted.backgrounds, soldier.background)[0],
        quirks=wanted.quirks[:1] or soldier.quirks,
        moods=dict.fromkeys(wanted.moods[:1], 1),
        battles=wanted.battles,
        felled=wanted.felled,
    )
    company = company.with_soldier(soldier)
    if wanted.maimed:
        wound = Wound("left_arm", "broken", soldier.person)
        company = replace(
            company, meetings=(Meeting(wanted.maimed[0], 1, placed(company).id, "escaped", (wound,)),)
        )
    if wanted.was:
        company = replace(company, events=(Occasion(wanted.was, 1, Cast(soldier.id), 0),))
    if wanted.close or wanted.deeds:
        company = joined(company, Bond("friends", (soldier.id, lead), 1, (*wanted.deeds, None)[0]))
    if wanted.status == "captive":
        company = replace(company.without_soldier(soldier), captives=(Captive(soldier, 30),))
    return buried(company, soldier) if wanted.status == "fallen" else company, soldier.id
