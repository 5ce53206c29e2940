"""Jobs as scenarios, and what follows from them."""

import pytest

from game.battle.apply import apply
from game.campaign.aftermath import settle
from game.campaign.codec import decode, encode
from game.campaign.contract_maps import map_of
from game.campaign.contracts import garrison, offer, posted, side_goal_pay
from game.campaign.days import next_stage, wait
from game.campaign.front import handed_to
from game.campaign.job_scenario import opposition, scenario_of
from game.campaign.mission import battle_of, session_of
from game.campaign.outcomes import ignored
from game.campaign.unit_summary import summarize
from game.protocol.commands import Retreat
from game.protocol.events import Burned, Exploded, Fell, Ignited, ShotAt, Thrown, TurnStarted
from game.rules.frozen import replace
from game.rules.unit import Position
from tests.campaign.companies import first, fought, fresh, mauled, on_job, sent, small_war, whole, with_vitals


def board(company):
    return [each.job.id for each in company.offers]


def passed(company):
    return next_stage(ignored(company, *company.offers))


def left_on_the_field(company):
    def fall(unit):
        return replace(with_vitals(mauled(unit), status="downed"), position=Position(0))

    return fought(on_job(company, "toll"), winner=1, change=fall)


def test_a_job_is_staged_with_the_squad_its_allies_and_the_stages_reserves():
    company = small_war()
    stages = tuple(replace(stage, reserves=2) for stage in company.data.stages)
    company = on_job(posted(replace(company, data=replace(company.data, stages=stages))), "sluice")
    battle = battle_of(company).battle
    assert [unit.name for unit in battle.squad(0)] == [*(each.name for each in company.soldiers[:5]), "Ally"]
    assert [unit.profile.role for unit in battle.squad(1)] == ["rifleman", "rifleman", "medic"]
    assert (battle.terms.light, battle.clock.hushed) == ("dusk", True)
    shown = opposition(company, company.mission.contract)
    assert [(each.name, each.vitals) for each in shown] == [(u.name, u.vitals) for u in battle.squad(1)]


def test_the_squad_is_placed_while_an_ally_stays_where_the_job_has_it():
    session = session_of(on_job(small_war(), "sluice"), placing=True)
    placer, ally = session.placer(0), session.recording.battle.squad(0)[-1]
    assert ally.tile not in placer.ground.tiles
    assert placer.place(placer.ground.tiles[-5:]) is None
    assert [unit.tile for unit in placer.view.friends] == [*placer.ground.tiles[-5:], ally.tile]


def test_a_squad_spills_out_of_a_spawn_that_is_too_small_and_is_still_placed():
    company = small_war()
    contract, job = company.offers[0], company.offers[0].job
    field = map_of(contract).field
    blue = replace(job.battle.blue, spawn=field.xy(field.spawns[0][0]))
    contract = replace(contract, job=replace(job, battle=replace(job.battle, blue=blue)))
    session = session_of(sent(replace(company, offers=(contract,))), placing=True)
    units = session.recording.battle.units
    assert session.placing == [0] and len({unit.tile for unit in units}) == len(units)


def test_a_twist_joins_the_battle_only_when_its_needs_hold():
    def names(company):
        return [unit.name for unit in opposition(company, company.offers[0])]

    assert "Barker" not in names(small_war())
    assert "Barker" in names(handed_to(small_war(), "barn", "brigade"))


def test_a_job_whose_map_is_gone_is_still_fought():
    contract = small_war().offers[0]
    scenario = scenario_of(small_war(), replace(contract, job=replace(contract.job, map="removed")))
    assert len(scenario.orange.units) == 2 and not any(actor.at for actor in scenario.blue.units)


def test_winning_frees_the_place_opens_the_next_link_and_passes_the_others_over():
    before = small_war()
    assert board(before) == ["sluice", "hay", "bully"]
    after = fought(on_job(before, "sluice"))
    report = after.reports[-1]
    assert (after.front["weir"], after.front["barn"], report.turned) == (
        "valley",
        "brigade",
        ("weir", "barn"),
    )
    assert (report.ignored, report.opened, report.prize.kind) == (("hay", "bully"), ("eels",), "weapon_won")
    assert {"won:sluice", "ignored:hay"} <= after.known and board(after) == ["eels", "toll"]
    assert encode(decode(encode(after))) == encode(after)


def test_failing_has_its_own_aftermath_and_opens_nothing():
    after = fought(on_job(small_war(), "sluice"), winner=1)
    assert {"failed:sluice", "dry"} <= after.known and "eels" not in board(after)
    assert (after.front["weir"], after.reports[-1].trust, after.reports[-1].prize) == ("brigade", -2, None)


@pytest.mark.parametrize(("winner", "state", "paid"), [(0, "met", 1), (0, "failed", 0), (1, "met", 0)])
def test_a_side_goal_pays_if_it_is_met_in_a_win(winner, state, paid):
    company = on_job(small_war(), "sluice")
    progress = replace(battle_of(company).battle.progress, goals=(state,))
    after, unearned = fought(company, winner, progress=progress), fought(company, winner)
    assert after.money - unearned.money == paid * side_goal_pay(company, company.mission.contract)
    assert ("met:sluice:whole" in after.facts) == (after.money > unearned.money) == bool(paid)


def test_an_offer_that_runs_out_is_ignored():
    company = small_war()
    while "hay" in board(company) and not company.stage:
        company = wait(company)
    assert company.front["barn"] == "brigade"


def test_a_job_waits_for_its_season_and_one_that_comes_again_waits_some_days():
    company = passed(small_war())
    assert not {"rats", "bully"} & {*board(company)}
    later = posted(replace(company, day=9, stage=len(company.data.stages) - 1))
    assert later.season == "winter" and {"rats", "bully"} <= {*board(later)}


def test_one_round_in_two_has_an_urgent_job_and_none_has_two():
    company, urgent = whole(), []
    for _ in range(6):
        urgent.append(sum(bool(each.job.priority) for each in company.offers))
        company = passed(company)
    assert urgent == [0, 1] * 3


def test_a_light_job_has_a_poorer_enemy_than_a_fair_one():
    light, fair, *_ = posted(replace(fresh(), stage=7)).offers
    assert (light.grade, fair.grade) == ("conscripts", "regulars")


def test_the_front_moves_the_pay_and_the_finale():
    company = small_war()
    free, lost = (replace(company, front=dict.fromkeys(company.front, who)) for who in ("valley", "brigade"))
    pays = [offer(each, company.offers[0].job, "fair").pay for each in (lost, company, free)]
    assert pays[0] < pays[1] < pays[2]
    assert garrison(lost) > garrison(company) > garrison(free)


def test_each_seed_deals_its_own_boards_with_no_job_twice():
    def seen(company):
        jobs = []
        while not company.offers[0].finale:
            assert [each.risk for each in company.offers] == list(company.data.risks)
            jobs += [each.job.id for each in company.offers if not each.job.again]
            company = passed(company)
        assert len(jobs) == len(set(jobs))
        return jobs

    one, two = seen(whole(1)), seen(whole(2))
    assert sum(a == b for a, b in zip(one, two, strict=False)) < len(one) // 3


def test_a_briefing_that_promises_a_weaker_finale_is_never_posted_without_the_prize():
    for seed in range(1, 4):
        company = fresh(seed)
        for _ in range(8):
            assert all(each.prize or each.job.prize != "sabotage" for each in company.offers)
            company = passed(company)


def test_running_away_teaches_nothing_and_strengthens_the_finale():
    company = sent(fresh(), size=1)
    retreat = apply(battle_of(company).battle, Retreat())
    after = settle(company, retreat.battle, retreat.events)
    assert first(after).experience == 0
    assert garrison(after) == garrison(fought(company)) + 1


def test_letting_a_round_lapse_strengthens_the_finale():
    company = fresh()
    while not company.stage:
        company = wait(company)
    assert garrison(company) == garrison(fresh()) + 1


def test_a_soldier_left_on_the_field_is_rescued_with_the_body_that_they_had():
    soldier, company = first(small_war()), left_on_the_field(small_war())
    assert (company.reports[-1].outcomes[0].status, company.fallen) == ("captured", ())
    assert soldier.id not in [each.id for each in company.soldiers]
    company = on_job(decode(encode(company)), "cellar")
    captive = battle_of(company).battle.squad(0)[-1]
    assert (captive.name, captive.profile.neutral) == (soldier.name, True)
    assert captive.body.part("left_arm").state == "severed"
    after = fought(company)
    assert (after.soldiers[-1].id, after.reports[-1].rescued, after.captives) == (
        soldier.id,
        (soldier.id,),
        (),
    )
    assert "cellar" not in board(after) and "ignored:cellar" not in after.facts


def test_a_rescue_stays_on_the_board_through_a_failure_and_another_job():
    company = left_on_the_field(replace(small_war(), trust=4))
    company = fought(on_job(fought(on_job(company, "cellar"), winner=1), "hay"))
    assert len(company.captives) == 1 and board(company)[-1] == "cellar"


@pytest.mark.parametrize("spend_the_day", [wait, lambda company: fought(sent(company))])
def test_a_captive_is_lost_after_the_deadline(spend_the_day):
    company = left_on_the_field(small_war())
    last = posted(replace(company, day=company.captives[0].until))
    after = spend_the_day(last)
    assert board(last)[-1] == "cellar" and "cellar" not in board(after)
    assert ([each.id for each in after.fallen], after.captives) == ([first(small_war()).id], ())
    assert "ignored:cellar" in after.facts


def test_winning_the_finale_frees_the_captives():
    company = left_on_the_field(small_war())
    after = fought(sent(posted(replace(company, stage=len(company.data.stages)))))
    assert (after.fate, after.captives, len(after.soldiers)) == ("victory", (), len(small_war().soldiers))


@pytest.mark.parametrize(
    ("story", "felled"),
    [
        ([Thrown(1, "firebomb", 40), Ignited((40,)), TurnStarted(1, 1), Burned(6, 9)], 1),
        (
            [
                Thrown(1, "firebomb", 41),
                Ignited((41,)),
                TurnStarted(1, 1),
                Ignited((40,), True),
                Burned(6, 9),
            ],
            1,
        ),
        ([ShotAt(1, 41, "rifle", 1, 9), Exploded(41, 2, fuel=True), Burned(6, 9, burst=True)], 1),
        ([Thrown(1, "firebomb", 9), Ignited((9,)), TurnStarted(1, 1), Ignited((40,)), Burned(6, 9)], 0),
    ],
    ids=["lit", "spread", "fuel", "nobody's"],
)
def test_whoever_lit_the_fire_felled_the_enemy(story, felled):
    events = [*story, Fell(6, "downed", 40), Burned(6, 9), Fell(6, "dead", 40)]
    assert summarize(battle_of(sent(fresh())).battle, events)[1].felled == felled


def test_a_lieutenant_takes_a_guards_place_in_the_finale():
    def roles(company):
        company = posted(replace(company, stage=len(company.data.stages)))
        return [unit.profile.role for unit in opposition(company, company.offers[0])]

    with_him, without = roles(whole()), roles(whole().learning("killed:provost"))
    assert "provost" in {*with_him} - {*without} and len(with_him) == len(without) == garrison(whole())
