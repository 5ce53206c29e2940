"""The jobs in assets/campaign: each can be fought, and each leads somewhere."""

from collections import Counter
from pathlib import Path

import pytest

from game.campaign.checks import battle_faults, keyed_jobs, name_faults
from game.campaign.codec import decode
from game.campaign.data import load_campaign
from game.campaign.days import found
from game.campaign.mission import battle_of
from game.campaign.story import SEASONS, Outcome
from game.content.ruleset import load_rules
from tools.jobs import on_the_job

RULES, DATA = load_rules(), load_campaign()
# A rival's job has its consequences in what becomes of the rival.
JOBS = [
    job for job in DATA.jobs if not any(DATA.rivals.keys() & each.tags for each in job.battle.orange.units)
]


def test_every_job_stages_with_its_own_goals_and_without_a_fault():
    assert not list(name_faults(RULES, DATA))
    company = found(RULES, DATA, "The Long Odds", 1)
    for keys, job in keyed_jobs(DATA):
        assert not list(battle_faults(RULES, DATA, keys, job))
    for job in JOBS:
        script = battle_of(on_the_job(company, job)).battle.script
        assert [goal.text for goal in script.goals] == [goal.text for goal in job.battle.goals], job.id


def test_the_released_jobs_keep_their_ids():
    released = decode(Path(__file__).with_name("company-1.json").read_bytes()).data
    assert released.jobs_by_id.keys() <= DATA.jobs_by_id.keys()


@pytest.mark.parametrize("season", SEASONS)
def test_each_season_has_six_jobs_at_each_risk_that_wait_for_nothing(season):
    free = [job for job in JOBS if not (job.opened_only or job.rescue) and job.needs.met_by((), season)]
    risks = Counter(job.risk for job in free)
    assert min(risks[risk] for risk in DATA.risks) >= 6


def test_every_later_link_of_a_chain_is_opened_by_another_job():
    opened = {name for job in DATA.jobs for end in (job.won, job.failed, job.ignored) for name in end.opens}
    assert {job.id for job in JOBS if job.opened_only} <= opened


@pytest.mark.parametrize("ending", ["won", "failed", "ignored"])
def test_every_ending_is_told_and_has_a_consequence(ending):
    echoed = {fact for job in DATA.jobs for twist in job.twists for fact in twist.needs.facts}
    for job in JOBS:
        outcome = getattr(job, ending)
        assert outcome.text, job.id
        assert job.rescue or outcome != Outcome(outcome.text) or f"{ending}:{job.id}" in echoed, job.id


def test_a_client_who_is_lost_offers_no_job_and_is_in_no_event():
    facts = {fact for job in DATA.jobs for end in (job.won, job.failed, job.ignored) for fact in end.facts}
    for key, client in DATA.clients.items():
        if f"lost:{key}" in facts:
            names = (f"Widow {client.name.split()[-1]}", client.name, f"the {key}")
            events = [event for event in DATA.events if any(name in event.text for name in names)]
            for each in (*(job for job in DATA.jobs if job.client == key), *events):
                assert f"lost:{key}" in each.needs.none, each.id


def test_no_place_brings_a_capital_article_into_a_sentence():
    assert not [place.name for place in DATA.places.values() if place.name.startswith("The ")]
