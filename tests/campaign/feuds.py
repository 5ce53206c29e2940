"""Battles against rivals, made to order."""

from functools import cache

from game.campaign.aftermath import settle
from game.campaign.contracts import posted
from game.campaign.mission import battle_of
from game.protocol.events import Hit
from game.protocol.terms import Result
from game.rules.frozen import replace
from game.rules.hits import reading
from tests.arena import with_unit
from tests.campaign.companies import hurt, on_job, sent, whole, with_vitals

FIRST_JOBS = {
    "provost": "summary_judgment",
    "overseer": "proving_ground",
    "huntsman": "a_sporting_start",
    "colonel": "the_inspection",
}


def rival_in(battle, key):
    return next((unit for unit in battle.units if key in unit.profile.tags), None)


def last_battle(company):
    return sent(posted(replace(company, stage=len(company.data.stages))), size=6)


def met(company, key, status="gone", winner=0, **wounds):
    """Settle the mission, or else the rival's first job. The first soldier left each part in that state."""
    company = company if company.mission else on_job(company, FIRST_JOBS[key])
    battle = battle_of(company).battle
    unit, hits = with_vitals(rival_in(battle, key), status=status), []
    for part, state in wounds.items():
        unit, seen = hurt(unit, part, state=state, hp=int(state == "sound")), reading(unit, part)
        hits.append(Hit(1, unit.id, part, "minor", (1,), 1, True, False, False, None, seen, seen))
    battle = with_unit(battle, unit.id, vitals=unit.vitals, body=unit.body)
    score = replace(battle.score, result=Result(winner, "surrendered"))
    return settle(company, replace(battle, score=score), hits)


@cache
def feuding():
    """One lieutenant is dead, one has got away with three wounds, and the third waits for a verdict."""
    company = met(whole(), "provost", "dead", torso="broken")
    company = met(company, "huntsman", right_arm="crippled", head="disabled", left_leg="sound")
    company = met(company, "huntsman", left_leg="sound")
    return met(company, "overseer", "active", right_leg="disabled", left_arm="sound")
