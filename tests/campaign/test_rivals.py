"""The Colonel and his lieutenants."""

from itertools import takewhile

import pytest

from game.campaign import rivals
from game.campaign.checks import checked_campaign
from game.campaign.codec import decode, encode
from game.campaign.contracts import offer
from game.campaign.job_scenario import opposition, scenario_of
from game.campaign.mission import battle_of
from game.campaign.rival_battles import at_large, opening_line, rivals_in
from game.campaign.rival_bodies import as_left, face_of, unit_of
from game.errors import InputError
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.terms import Result
from game.rules.condition import movement
from game.rules.frozen import replace
from game.rules.unit import Position
from game.simulation.play import commands_played
from game.ui.battle.wording.tips import body_tip
from tests.arena import only, play, rules, with_unit
from tests.campaign.companies import KEPT, first, hurt, on_job, whole, with_vitals
from tests.campaign.feuds import feuding, last_battle, met, rival_in
from tests.scenarios.theater import staged


def altered(battle, unit):
    """Put a changed unit into the battle, and let the scenario notice."""
    battle = with_unit(battle, unit.id, vitals=unit.vitals, body=unit.body, position=unit.position)
    return play(battle, do.Wait(next(each.id for each in battle.squad(0) if each.can_act)))


def test_one_who_gets_away_returns_with_what_each_wound_called_for():
    whole_man, company = unit_of(whole(), "huntsman"), feuding()
    back = rival_in(battle_of(on_job(company, "tracks_in_snow")).battle, "huntsman")
    arm, before = back.body.part("right_arm"), whole_man.body.part("right_arm")
    assert arm.prosthesis and arm.hp == 2 * before.hp and not back.body.part("left_arm").prosthesis
    assert {part: piece.kind for part, piece in back.armor.pieces.items()} == {
        "head": "helmet",
        "left_leg": "leg_guard",
    }
    assert movement(rules(), back) == movement(rules(), whole_man) - 2
    assert "Steel arm: " in body_tip(rules(), back).body
    assert {"helmet", "eye_patch"} <= set(face_of(company, "huntsman").marks)


def test_a_scratch_does_not_undo_a_steel_arm():
    company = met(met(whole(), "overseer", left_arm="broken"), "overseer", left_arm="sound")
    assert unit_of(company, "overseer").body.part("left_arm").prosthesis


def test_the_opening_line_names_whoever_gave_the_last_wound_alive_or_dead():
    company, voice = met(whole(), "overseer", left_arm="broken"), whole().data.rivals["overseer"].voice
    line, culprit = opening_line(company, "overseer"), first(company)
    assert (line.text, line.other.name) == (voice.grudges["arm"], culprit.name)
    bereaved = replace(company.without_soldier(culprit), fallen=(culprit,))
    assert opening_line(bereaved, "overseer").text == voice.cheated
    assert opening_line(whole(), "overseer").text == voice.greeting
    assert opening_line(met(whole(), "overseer"), "overseer").text == voice.again


def test_only_a_battle_with_an_old_wound_counts_as_a_return():
    assert rivals.returns(feuding()) == 1
    assert rivals.returns(met(met(whole(), "provost"), "provost", torso="sound")) == 0


@pytest.mark.parametrize(
    ("key", "status", "winner", "leg", "parting"),
    [
        ("provost", "active", 0, "sound", "escaped"),
        ("provost", "active", 0, "disabled", "captured"),
        ("provost", "downed", 0, "sound", "captured"),
        ("provost", "downed", 1, "disabled", "held_the_field"),
        ("provost", "dead", 1, "sound", "killed"),
        ("colonel", "dead", 0, "severed", "escaped"),
    ],
)
def test_how_a_battle_leaves_a_rival(key, status, winner, leg, parting):
    company = met(whole(), key, status, winner, left_leg=leg)
    assert company.meetings[-1].parting == parting
    assert (key in at_large(company)) == (parting in ("escaped", "held_the_field"))


def test_a_hurt_lieutenant_shows_his_way_out_then_runs_and_is_taken_once_lamed():
    battle = battle_of(on_job(whole(), "summary_judgment")).battle
    provost, rival = rival_in(battle, "provost"), whole().data.rivals["provost"]
    battle = altered(battle, with_vitals(provost, vitality=provost.vitals.vitality * 8 // 10)).battle
    [task] = battle.view(0).mission.side_goals
    assert (
        task.goal.text == rival.stop_goal and task.ground and not rival_in(battle, "provost").has("fleeing")
    )
    battle, events, _ = altered(battle, hurt(provost, "right_arm", state="disabled", hp=0))
    assert [line.text for line in only(events, saw.Said)] == [rival.voice.fleeing]
    ours = battle.units[0].tile
    beside = next(tile for tile in (ours + 1, ours - 1, ours + 32) if not battle.view(None).unit_at(tile))
    lamed = replace(hurt(provost, "left_leg", state="disabled", hp=0), position=Position(beside))
    assert only(altered(battle, lamed).events, saw.Taken) == [saw.Taken(provost.id)]


def test_each_verdict_has_its_price_and_changes_the_finale():
    company = replace(feuding(), trust=2, front=feuding().front | {"crusher_works": "brigade"})
    tried, turned, sold = (
        rivals.sentenced(company, "overseer", each) for each in ("tried", "turned", "ransomed")
    )
    assert (tried.trust, tried.front["crusher_works"]) == (3, "valley")
    assert turned.trust == 1 and sold.money > tried.money > turned.money
    sides = [
        [side for side in (0, 1) if any("overseer" in actor.tags for actor in scenario.actors(side))]
        for each in map(last_battle, (tried, turned, sold))
        for scenario in [scenario_of(each, each.mission.contract)]
    ]
    assert sides == [[], [0], [1]]
    assert not any(map(rivals.prisoners, (tried, turned, sold)))
    assert rivals.prisoners(met(sold, "overseer", "downed")) == ["overseer"]


def test_ignoring_a_lieutenant_is_foretold_and_comes_true():
    [(job, twist)] = rivals.stakes(replace(whole(), offers=()), "overseer")
    assert twist not in rivals.bearing(whole(), "overseer")
    assert twist in rivals.bearing(whole().learning(f"ignored:{job.id}"), "overseer")


def test_a_job_whose_season_has_passed_is_no_longer_at_stake():
    autumn, winter = (replace(whole(), offers=(), stage=stage) for stage in (7, 8))
    assert list(rivals.stakes(autumn, "overseer")) and not list(rivals.stakes(winter, "overseer"))


def test_a_ruined_radio_is_remembered_but_is_no_wound_and_is_replaced():
    company = met(whole(), "colonel", radio="crippled")
    assert as_left(company, company.meetings[-1]).body.part("radio").state == "crippled"
    assert "wounded:colonel" not in company.facts and decode(encode(company)).meetings == company.meetings
    assert unit_of(company, "colonel") == unit_of(whole(), "colonel")


def test_a_dead_lieutenants_part_goes_to_one_of_his_people():
    contract = offer(feuding(), feuding().data.jobs_by_id["summary_judgment"], "fair")
    assert [unit.profile.role for unit in opposition(feuding(), contract)][:2] == ["warden", "flamer"]


def test_a_mended_lieutenant_turns_up_in_other_jobs_in_place_of_one_of_his_own():
    job = whole().data.jobs_by_id["a_sporting_start"]
    without_him = replace(job.battle.orange, units=job.battle.orange.units[1:])
    job = replace(job, battle=replace(job.battle, orange=without_him))

    def visits(company):
        contracts = [offer(company, job, "fair", number) for number in range(8)]
        assert len({len(opposition(company, each)) for each in contracts}) == 1
        return sum(rivals_in(company, scenario_of(company, each)) == ["huntsman"] for each in contracts)

    company = met(whole(), "huntsman", torso="sound")
    assert visits(company) == visits(replace(whole(), day=9)) == 0
    assert 0 < visits(replace(company, day=9)) < 8


def test_the_colonel_must_lose_his_radio_before_he_falls():
    battle = battle_of(last_battle(whole())).battle
    colonel = rival_in(battle, "colonel")
    assert altered(battle, with_vitals(colonel, status="downed")).battle.score.result == Result(1, "failed")
    battle = altered(battle, colonel := hurt(colonel, "radio", state="disabled", hp=0)).battle
    assert not rival_in(battle, "colonel").has("fleeing")
    assert rival_in(play(battle, *[do.EndTurn()] * 4).battle, "colonel").has("fleeing")
    battle = altered(battle, replace(battle.units[5], position=Position(battle.field.tile(21, 15)))).battle
    assert not battle.score.result
    assert altered(battle, with_vitals(colonel, status="downed")).battle.score.result == Result(
        0, "accomplished"
    )


def test_the_ai_holds_its_fire_on_a_colonel_whose_radio_is_hidden():
    scenario = """
    blue.units = [{ role = "rifleman", at = [1, 0], abilities = ["quick_burst"] }]
    orange.units = [{ role = "colonel", tags = ["him"], at = [5, 0], facing = "west" }]
    [[goals]]
    text = "Ruin the radio"
    when = { units = "him", ruined = "radio" }
    fails = [{ units = "him", are = "down", sound = "radio" }]
    """
    played = commands_played(staged(scenario, "1......a").battle, ("normal", "normal"))
    turn = takewhile(lambda applied: applied.battle.clock.turn == 1, played)
    assert not [event for applied in turn for event in only(applied.events, saw.Attacked)]


def test_rivals_are_stored_and_a_released_company_has_none():
    company = feuding()
    assert decode(encode(company)).meetings == company.meetings
    with pytest.raises(InputError, match="nobody"):
        decode(encode(replace(company, meetings=(replace(company.meetings[0], rival="nobody"),))))
    assert not at_large(decode(KEPT.read_bytes()))


def test_a_mod_changes_a_rival_and_is_told_of_its_mistakes(tmp_path):
    (tmp_path / "campaign").mkdir()
    path = tmp_path / "campaign" / "mine.toml"
    path.write_text('rivals.huntsman.name = "Fenn"')
    assert checked_campaign(rules(), [tmp_path]).rivals["huntsman"].name == "Fenn"
    path.write_text('rivals.huntsman.role = "huntsmen"')
    with pytest.raises(InputError, match=r"mine\.toml.*huntsmen.*huntsman"):
        checked_campaign(rules(), [tmp_path])


def test_a_colonel_struck_dead_before_the_finale_is_carried_off():
    battle = battle_of(on_job(whole(), "the_inspection")).battle
    battle = altered(battle, with_vitals(rival_in(battle, "colonel"), status="dead")).battle
    assert rival_in(battle, "colonel").gone


def test_enemies_of_no_faction_go_by_their_commanders():
    names = [
        battle_of(on_job(whole(), job)).battle.terms.names[1] for job in ("church_silver", "proving_ground")
    ]
    assert names == ["The Ember Brigade", "The Foundry"]
