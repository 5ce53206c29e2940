from random import Random

import pytest

from game.play.setup import Setup
from game.protocol.commands import EndTurn
from game.rules.frozen import replace
from game.simulation import play_out
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.playback import playback
from game.ui.battle.playback.animations import animate
from game.ui.battle.playback.playback import Playback
from game.ui.battle.screens import demo as demo_screen
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.demo import DemoScreen
from game.ui.battle.screens.replay import ReplayScreen
from tests.arena import rules
from tests.ui.battle.table import drawn, farm, played_until, session_for, staged

PLAYERS = ("normal", "normal")


def demo(driver, **options):
    return driver.show(DemoScreen(driver.app, rules(), farm(), Setup(seed=5, size=3), PLAYERS, **options))


def test_the_demo_tells_the_plan_only_to_those_who_may_see_it(driver, monkeypatch):
    decisions = demo_screen.decisions

    def planned(session):
        return (each._replace(plan=lambda: "Go round by the mill.") for each in decisions(session))

    monkeypatch.setattr(demo_screen, "decisions", planned)
    screen = demo(driver)
    side = screen.session.side_to_act

    driver.until(lambda: driver.sees("Go round by the mill."), frame=0.02)
    driver.press("pause")
    assert driver.sees(f"Plan: {('Blue', 'Orange')[side]}") and driver.layout_faults() == []

    screen.watch_as(1 - side)
    driver.step()
    assert not driver.sees("Go round")


@pytest.fixture(scope="module")
def finished():
    return played_until(session_for(PLAYERS, size=3), lambda view: False)


def test_the_demo_plays_the_battle_that_a_simulation_would_and_goes_on_to_the_next(driver):
    screen = demo(driver, speed="instant")
    first = screen.session
    expected = play_out(first.recording.battle, PLAYERS)

    driver.until(lambda: screen.session is not first, seconds=2000)

    assert first.recording.battle.digest == expected.digest
    assert screen.session.setup.seed == 6


def test_a_paused_demo_takes_one_action_a_step_and_says_why(driver):
    screen = demo(driver)
    driver.press("pause")
    driver.wait(5)
    beats = len(screen.session.recording)
    driver.wait(2)
    assert len(screen.session.recording) == beats

    driver.press("step")
    driver.until(lambda: len(screen.session.recording) > beats)
    driver.until(lambda: not screen.board.playback.busy)
    stepped = len(screen.session.recording)
    driver.wait(2)

    assert len(screen.session.recording) == stepped
    assert driver.sees("(normal):")
    assert driver.layout_faults_at_all_sizes() == []


def test_the_fog_key_goes_through_both_sides_and_none(driver):
    screen = demo(driver)
    viewers = []
    for _ in range(3):
        driver.press("fog")
        viewers.append(screen.board.view.side)
    assert viewers == [0, 1, None]


def test_scrubbing_back_shows_what_playing_forward_did(driver, finished):
    middle = len(finished.recording) // 2
    screen = driver.show(ReplayScreen(driver.app, finished, middle))
    driver.press("step_back")
    cursor, log = screen.board.playback.cursor, list(screen.board.stage.log)

    driver.press("faster", "faster", "pause")
    driver.until(lambda: screen.bar.paused)
    assert screen.board.view.score.result
    screen.board.playback.jump(cursor)

    assert screen.board.stage.log == log
    assert screen.board.view == finished.recording.view(None, cursor - 1)
    assert driver.layout_faults_at_all_sizes() == []


def test_taking_over_starts_from_the_turn_on_screen(driver, finished):
    start = finished.recording.turn_starts()[3]
    driver.show(ReplayScreen(driver.app, finished, start + 2))
    driver.press("pause")

    driver.click("Take over")

    screen = driver.app.top
    assert isinstance(screen, BattleScreen)
    assert screen.match.session.recording.battle == finished.recording.beats[start].battle
    assert screen.match.session.humans == [screen.match.session.side_to_act]


@pytest.mark.parametrize("seed", range(2))
def test_random_input_raises_no_error_in_the_demo_or_a_replay(driver, finished, seed):
    def either():
        watching = ReplayScreen(driver.app, finished)
        return watching if seed else DemoScreen(driver.app, rules(), farm(), Setup(size=3), PLAYERS)

    driver.monkey(seed, 200, either)
    assert "Something went wrong" not in driver.texts()


def test_a_step_back_late_in_a_long_replay_plays_no_more_than_an_early_one(driver, monkeypatch):
    battle = drawn("1#a", ruleset=replace(rules(), tuning=replace(rules().tuning, round_limit=200)))
    session = staged(battle)
    while not session.over:
        session.submit(session.side_to_act, EndTurn())
    assert session.recording.battle.clock.round == 200
    shown = []
    monkeypatch.setattr(playback, "animate", lambda *event: shown.append(event) or animate(*event))

    def most_for_a_step_back(beat):
        screen, costs = driver.show(ReplayScreen(driver.app, session, beat)), []
        driver.press("pause")
        for _ in range(33):
            cursor = screen.board.playback.cursor
            shown.clear()
            driver.press("step_back")
            assert screen.board.playback.cursor < cursor
            costs.append(len(shown))
        return max(costs)

    assert most_for_a_step_back(len(session.recording) - 1) <= 1.2 * most_for_a_step_back(70)


@pytest.mark.parametrize("viewer", [None, 1])
def test_any_run_of_jumps_leaves_the_stage_that_playing_straight_through_does(driver, finished, viewer):
    frames, luck = finished.recording.feed(viewer), Random(0)

    def fresh():
        return Playback(frames, Camera(frames[0].view.field), driver.app.art, None)

    def lasting(stage):
        return stage.view, stage.cast, stage.log, stage.decals, stage.spotlight

    jumping = fresh()
    assert len(frames) > 100
    for cursor in luck.choices(range(len(frames) + 1), k=20):
        straight = fresh()
        straight.jump(cursor)
        jumping.jump(cursor)
        assert lasting(jumping.stage) == lasting(straight.stage)
