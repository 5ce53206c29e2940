from dataclasses import replace
from functools import cache

import pytest

from game.content.maps import load_map
from game.content.ruleset import load_rules
from game.play.session import HUMAN, Session
from game.play.setup import DEFAULT_MAP, Setup
from game.protocol.commands import Retreat
from game.protocol.events import Attacked, Fell, Hit, Stabilized, TurnStarted
from game.rules import frozen
from game.rules.bands import Modifier
from game.rules.ruleset import MAX_SQUAD
from game.ui.screens.results import ResultsScreen, unit_text
from game.ui.screens.results.battle_report import BattleReport, Luck, Wound
from game.ui.screens.results.screen import SETTLE_SECONDS
from tests.ui.screens.menus import DUEL, battle_of, top_is, walk_to


def begun(map_name, setup, players):
    game_map = load_map(map_name)
    return Session.start(load_rules(), game_map.field, game_map.scenery, setup, players)


@cache
def fought():
    session = begun(DUEL, Setup(seed=2, size=3, lethality="heroic"), ("easy", "easy"))
    while not session.over:
        session.advance_ai(wait=True)
    return replace(session, players=(HUMAN, "easy"))


def events(kind):
    recording = fought().recording
    return [
        each
        for beat in range(len(recording))
        for each in recording.events(beat, None)
        if isinstance(each, kind)
    ]


def shot(outcome, rolls, aim=0):
    return Attacked(1, 2, "rifle", "human", None, "torso", (Modifier("Skill", "aim", aim),), rolls, outcome)


def test_expected_wounds_follow_each_rolls_modifiers_and_disadvantage():
    luck = Luck()
    for attack in (shot("minor", (70,)), shot("miss", (5,), aim=2), shot("miss", (5, 99))):
        luck.count(attack)
    assert luck.total == (pytest.approx(0.40 + 0.46 + 0.40**2), 1)
    assert luck.expected["death"] == pytest.approx(0.10 + 0.12 + 0.10**2)


def test_a_roll_with_advantage_is_reported_by_its_better_die_and_its_better_odds():
    attack, luck = frozen.replace(shot("minor", (5, 70)), advantage=True), Luck()
    luck.count(attack)
    assert luck.total.expected == pytest.approx(1 - 0.60**2)
    assert Wound(0, 1, attack, None).roll == 70


def test_the_report_accounts_for_every_roll_and_hit():
    report = BattleReport(fought().recording)
    wounds = [wound for record in report.records.values() for wound in record.wounds]
    assert sum(luck.shots for luck in report.luck.values()) == len(events(Attacked))
    assert sum(luck.total.actual for luck in report.luck.values()) == len(wounds) == len(events(Hit)) > 0
    for wound in wounds:
        assert wound.attack in fought().recording.events(wound.beat, None)
        assert (wound.attack.part, wound.attack.outcome) == (wound.hit.part, wound.hit.band)


def test_every_units_page_fits(driver):
    driver.show(ResultsScreen(driver.app, fought()))
    assert driver.layout_faults_at_all_sizes() == []
    for record in BattleReport(fought().recording).records.values():
        driver.click(record.unit.name)
        assert driver.sees(f"HITS TAKEN: {len(record.wounds)}") and driver.layout_faults() == []


def test_the_verdict_is_from_the_players_side(driver):
    winner = fought().recording.battle.score.result.winner
    verdicts = {
        (HUMAN, "easy"): "DEFEAT" if winner else "VICTORY",
        ("easy", HUMAN): "VICTORY" if winner else "DEFEAT",
        (HUMAN, HUMAN): "ORANGE WON" if winner else "BLUE WON",
    }
    for players, verdict in verdicts.items():
        driver.show(ResultsScreen(driver.app, replace(fought(), players=players)))
        assert driver.sees(verdict)


def test_sixty_a_side_and_no_shot_fired(driver):
    session = begun(DEFAULT_MAP, Setup(size=MAX_SQUAD, first=0, objective="hold"), (HUMAN, "easy"))
    session.submit(session.side_to_act, Retreat())
    driver.show(ResultsScreen(driver.app, session))
    assert driver.sees("Blue left the field") and driver.layout_faults_at_all_sizes() == []
    driver.hover("Unhurt")
    driver.wheel(-MAX_SQUAD)
    assert driver.sees(session.recording.battle.squad(0)[-1].name)


def test_a_line_of_the_report_opens_the_replay_just_before_its_shot(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(
        "game.ui.battle.screens.replay.ReplayScreen.update", lambda replay, _: opened.append(replay)
    )
    record = max(BattleReport(fought().recording).records.values(), key=lambda record: len(record.wounds))
    results = driver.show(ResultsScreen(driver.app, fought()))
    driver.click(record.unit.name)
    driver.hover("Round ")
    assert driver.sees(f"Rolled {record.wounds[0].attack.rolls[0]}") and driver.layout_faults() == []
    driver.click("Round ")
    assert opened[0].board.playback.cursor == record.wounds[0].beat
    driver.app.pop()
    assert driver.app.top is results


def test_a_rematch_repeats_the_set_up_on_the_next_seed(driver):
    driver.show(ResultsScreen(driver.app, fought()))
    driver.click("Rematch")
    rematch = battle_of(driver)
    assert rematch.setup == Setup(seed=3, size=3, lethality="heroic") and rematch.players == fought().players


def test_without_a_set_up_there_is_no_rematch(driver):
    driver.show(ResultsScreen(driver.app, replace(fought(), setup=None)))
    assert not driver.sees("Rematch")
    driver.press("back")
    assert top_is(driver, "TitleScreen")


def test_a_campaign_battle_leads_only_to_its_debrief(driver, monkeypatch):
    debriefed = []
    monkeypatch.setattr("game.ui.campaign.destinations.debrief", lambda _, session: debriefed.append(session))
    session = replace(fought(), company=b"company")
    results = driver.show(ResultsScreen(driver.app, session))
    driver.press("back")
    assert driver.app.top is results and not driver.sees("Rematch") and not driver.sees("Main menu")
    driver.click("Continue")
    assert debriefed == [session]


def test_a_pad_reaches_the_hits_and_both_squads(driver):
    driver.show(ResultsScreen(driver.app, fought()))
    for side in (0, 1):
        walk_to(driver, driver.pad, fought().recording.battle.squad(side)[-1].name)
    walk_to(driver, driver.pad, "Round ")
    driver.pad("confirm")
    assert top_is(driver, "ReplayScreen")


def test_random_input_raises_no_error(driver):
    for seed in range(2):
        driver.app.reset(ResultsScreen(driver.app, replace(fought(), setup=None)))
        driver.monkey(seed, steps=15)
    assert driver.app.shown


def test_confirm_starts_no_rematch_until_the_player_goes_to_its_button(driver):
    results = driver.show(ResultsScreen(driver.app, fought()))
    for _ in range(3):
        driver.press("confirm", "end_turn")
        driver.wait(2 * SETTLE_SECONDS, frame=SETTLE_SECONDS)
        assert driver.app.top is results
    walk_to(driver, driver.press, "Rematch")
    driver.press("confirm")
    assert battle_of(driver).setup.seed == 3


def test_a_run_of_presses_to_skip_the_last_shot_does_not_skip_a_companys_report(driver, monkeypatch):
    debriefed = []
    monkeypatch.setattr(driver.app.go, "debrief", debriefed.append)
    driver.show(ResultsScreen(driver.app, replace(fought(), company=b"company")))
    for _ in range(4):
        driver.press("confirm")
        driver.step(SETTLE_SECONDS / 2)
    assert debriefed == []
    driver.step(SETTLE_SECONDS)
    driver.press("confirm")
    assert len(debriefed) == 1


def test_a_stabilized_soldier_is_reported_with_the_round_in_which_that_was_done():
    view = fought().recording.view(None)
    unit = view.units[0]
    unit = frozen.replace(unit, vitals=frozen.replace(unit.vitals, status="downed", stable=True))
    beats = [TurnStarted(0, 2), Fell(unit.id, "downed", unit.tile), TurnStarted(0, 4), Stabilized(unit.id, 2)]

    class Story(list):
        def view(self, _side):
            return frozen.replace(view, friends=(unit,), enemies=())

        def events(self, beat, _side):
            return [self[beat]]

    assert unit_text.dated_fate(BattleReport(Story(beats)).records[unit.id]) == "Stabilized in round 4"


def test_the_focus_opens_on_the_soldier_whose_page_is_shown(driver):
    report = BattleReport(fought().recording)
    for side in (0, 1):
        worst = max(report.squad(side), key=lambda record: len(record.wounds))
        driver.show(ResultsScreen(driver.app, fought(), side))
        driver.step()
        assert worst.unit.name in driver.focused_texts()
