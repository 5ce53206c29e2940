import pytest

from game.campaign import hiring
from game.campaign.contract_maps import map_of
from game.campaign.contracts import daily_fade, garrison, pay_today, posted
from game.campaign.days import judged, next_stage, wait
from game.campaign.job_scenario import opposition
from game.campaign.outcomes import ignored
from game.rules.frozen import replace
from tests.campaign.companies import first, fresh, sent


def waited_out(company):
    stage = company.stage
    while company.stage == stage and not company.fate:
        company = wait(company)
    return company


def test_a_company_starts_with_eight_named_soldiers_and_a_choice_of_contracts():
    company = fresh()
    assert len({soldier.name for soldier in company.soldiers}) == 8
    assert [offer.pay for offer in company.offers] == sorted({offer.pay for offer in company.offers})
    assert len({offer.enemies for offer in company.offers}) == 3


def test_waiting_costs_wages_and_pay():
    company, offer = fresh(), fresh().offers[0]
    after = wait(company)
    assert after.money == company.money - hiring.payroll(company) < company.money
    assert pay_today(after, offer) == offer.pay - daily_fade(company, offer) < offer.pay


def test_letting_every_offer_lapse_costs_trust_and_brings_the_next_stage():
    after = waited_out(fresh())
    assert after.day == max(offer.deadline for offer in fresh().offers) + 1
    assert (after.trust, after.stage) == (fresh().trust - 1, 1)


def test_no_job_comes_twice_while_the_pack_lasts_and_the_opposition_rises():
    stages = [fresh()]
    while len(stages) < len(fresh().data.stages):
        stages.append(next_stage(ignored(stages[-1], *stages[-1].offers)))
    titles = [offer.job.title for company in stages[:6] for offer in company.offers]
    assert len(titles) == len(set(titles))
    early, late = (opposition(company, company.offers[1]) for company in (stages[0], stages[-1]))
    assert sum(unit.vitals.vitality for unit in late) > 1.5 * sum(unit.vitals.vitality for unit in early)


@pytest.mark.parametrize(
    "changes", [{"stage": len(fresh().data.stages)}, {"day": fresh().data.tuning.finale_day}]
)
def test_the_finale_comes_after_the_last_stage_or_late_in_the_calendar(changes):
    company = posted(replace(fresh(), **changes))
    [finale] = company.offers
    assert finale.finale and opposition(company, finale)[0].name == company.data.rivals["colonel"].name


def test_the_colonels_guard_grows_with_the_days_and_shrinks_with_sabotage():
    company = fresh()
    day = company.data.tuning.reinforcements[0]
    assert garrison(replace(company, day=day - 1)) == garrison(company)
    assert garrison(replace(company, day=day)) == garrison(company) + 1
    assert garrison(replace(company, sabotage=1)) == garrison(company) - 1


def test_each_way_to_lose_ends_the_campaign():
    company = fresh()
    assert waited_out(replace(company, trust=1)).fate == "dismissed"
    assert wait(replace(company, money=-company.data.prices.credit)).fate == "bankrupt"
    assert wait(posted(replace(company, day=company.data.tuning.last_day))).fate == "snowed_in"
    assert judged(replace(company, soldiers=(), money=0)).fate == "wiped_out"
    assert judged(replace(company, soldiers=(), money=5000)).fate is None


def test_no_day_passes_during_a_mission():
    with pytest.raises(ValueError, match="not in camp"):
        wait(sent(fresh()))


def test_hiring_stops_when_the_bunks_are_full():
    company = replace(fresh(), money=9000)
    while not (transaction := hiring.hire(company, company.candidates[0])).refusal:
        company = transaction.complete()
    assert len({soldier.name for soldier in company.soldiers}) == company.data.tuning.bunks
    assert transaction.refusal == "no_bunk"


def test_a_discharged_soldier_leaves_the_gear_and_the_last_cannot_go():
    company = fresh()
    after = hiring.discharge(company, first(company)).complete()
    assert after.stores.weapons == first(company).unit.gear.weapons
    assert hiring.discharge(replace(company, soldiers=company.soldiers[:1]), first(company)).refusal


def test_a_missing_map_falls_back_to_a_generated_one():
    offer = fresh().offers[0]
    assert map_of(offer).path is not None
    assert map_of(replace(offer, job=replace(offer.job, map="removed"))).path is None
