"""Companies and finished battles, made to order."""

from functools import cache
from pathlib import Path

from game.campaign.aftermath import settle
from game.campaign.codec import decode
from game.campaign.contracts import offer
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.campaign.mission import battle_of, set_out
from game.protocol.terms import Result
from game.rules.frozen import replace
from game.rules.unit import BodyParts, Injury
from tests.arena import rules

KEPT = Path(__file__).with_name("company-1.json")
SMALL_WAR = Path(__file__).with_name("small_war")


@cache
def fresh(seed=1, **options):
    """A new company of soldiers who are all alike. Its jobs are plain skirmishes, on one small map."""
    data = replace(load_campaign(), talents={}, backgrounds={}, quirks={}, events=(), epilogues=())
    jobs = {job.id: replace(job, opened_only=True, rescue=False) for job in data.jobs}
    jobs |= {job.id: replace(job, map="chapel_yard") for job in decode(KEPT.read_bytes()).data.jobs}
    finale = replace(data.finale, job=replace(data.finale.job, map="chapel_yard"))
    return found(
        rules(), replace(data, jobs=tuple(jobs.values()), finale=finale), "The Long Odds", seed, **options
    )


@cache
def whole(seed=1):
    """A new company in the campaign as it ships."""
    return found(rules(), load_campaign(), "The Long Odds", seed)


@cache
def small_war():
    data = replace(load_campaign([SMALL_WAR]), talents={}, backgrounds={}, quirks={}, events=(), epilogues=())
    return found(rules(), data, "The Long Odds", 1)


def on_job(company, job):
    """Send five on a job, and put it on the board if it is not there."""
    if job not in [each.job.id for each in company.offers]:
        company = replace(
            company, offers=(offer(company, company.data.jobs_by_id[job], "fair"), *company.offers)
        )
    return sent(company, [each.job.id for each in company.offers].index(job))


def first(company):
    return company.soldiers[0]


def hurt(unit, part, **changes):
    return replace(unit, body=unit.body.with_part(replace(unit.body.part(part), **changes)))


def injured(unit, part, severity="harmed", **length):
    return replace(
        unit, body=BodyParts(unit.body.parts, (*unit.body.injuries, Injury(part, severity, **length)))
    )


def with_vitals(unit, **changes):
    return replace(unit, vitals=replace(unit.vitals, **changes))


def changed(company, change, index=0):
    """Apply *change* to one soldier's unit."""
    soldier = company.soldiers[index]
    return company.with_soldier(replace(soldier, unit=change(soldier.unit)))


def sent(company, offer=0, size=5):
    return set_out(company, company.offers[offer], [soldier.id for soldier in company.soldiers[:size]])


def fought(company, winner=0, change=None, events=(), **battle_changes):
    """Settle the company's mission as if it had ended so. *change* alters the first soldier's unit."""
    battle = battle_of(company).battle
    units = (change(battle.units[0]) if change else battle.units[0], *battle.units[1:])
    score = replace(battle.score, result=Result(winner, "surrendered"))
    return settle(company, replace(battle, units=units, score=score, **battle_changes), events)


def mauled(unit):
    unit = hurt(unit, "left_arm", state="severed", hp=-20, traumas=2)
    unit = injured(hurt(unit, "right_leg", state="broken", hp=-9, traumas=2), "right_leg", "destroyed")
    unit = injured(hurt(unit, "torso", hp=6), "torso", days=4)
    return with_vitals(injured(hurt(unit, "head", hp=2), "head", days=2), wounds=3)


@cache
def battered():
    """A company with some of everything: a grave, wounds of each kind, salvage, a promotion."""
    company = fought(sent(fresh()), change=lambda unit: with_vitals(unit, status="dead"))
    company = fought(sent(company, offer=2), change=mauled)
    company = changed(company, lambda unit: hurt(unit, "right_arm", state="disabled", hp=-3, traumas=1), 1)
    company = changed(
        company, lambda unit: hurt(unit, "front_left_leg", state="crippled", hp=-3, traumas=1), 6
    )
    return company.with_soldier(replace(first(company), experience=20))
