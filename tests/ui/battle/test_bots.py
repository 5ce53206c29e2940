import json
from dataclasses import replace

from game.play.setup import Setup
from game.storage.labels import Label
from game.storage.saves import read_save, write_save
from game.ui.battle.screens.demo import DemoScreen
from game.ui.battle.screens.local_match import local_battle
from tests.arena import rules
from tests.players.bots import all_gone, command, eventually, flag, heard
from tests.terminal import run
from tests.ui.battle.table import farm, session_for


def skirmish(driver, habit, folder):
    driver.app.change_settings(player_speed="instant", enemy_speed="instant")
    session = replace(session_for(size=2, first=1), bots=(None, command(habit, folder)))
    driver.app.go.main_menu(local_battle(driver.app, session))
    return session


def run_until(driver, holds):
    assert eventually(lambda: driver.step(0.1) or holds())


def test_results_say_why_the_bot_forfeited_and_a_rematch_meets_it_again(driver, tmp_path, capsys):
    skirmish(driver, "babbles", tmp_path)
    run_until(driver, lambda: driver.sees("Rematch"))
    assert driver.sees("Orange's bot was refused three times in a row.")
    assert "JSON is malformed" in capsys.readouterr().err

    driver.click("Rematch")
    assert driver.app.top.match.session.bots == (None, command("babbles", tmp_path))


def test_window_answers_while_a_bot_hangs_and_leaving_ends_the_bot(driver, tmp_path, monkeypatch):
    monkeypatch.setattr("game.players.bot.ANSWER_SECONDS", 50)
    session = skirmish(driver, "hangs", tmp_path)
    run_until(driver, (tmp_path / "ready").exists)
    driver.press("menu")
    driver.click("Save and leave")
    assert not session.over and all_gone(tmp_path)


def test_save_from_a_bots_battle_opens_with_the_ai_in_its_seat(tmp_path):
    session = replace(session_for(size=2, first=1), bots=(None, command("passes", tmp_path)))
    session.advance_ai(wait=True)
    session.dismiss_players(wait=True)
    write_save(tmp_path / "save", session, Label())
    loaded = read_save(tmp_path / "save")
    assert (loaded.players, loaded.bots) == (("human", "normal"), (None, None))


def test_demo_starts_the_bot_afresh_for_each_battle(driver, tmp_path):
    bots = command("babbles", tmp_path), None
    screen = DemoScreen(driver.app, rules(), farm(), Setup(size=1), ("easy",) * 2, bots=bots, speed="instant")
    driver.app.go.main_menu(screen)
    run_until(driver, lambda: len(list(tmp_path.glob("*.heard"))) > 1)
    screen.close()
    assert all_gone(tmp_path)


def test_single_demo_plays_the_battle_that_a_simulation_would(tmp_path):
    shared = "--size", 1, "--objective", "hold"
    demo = run("demo", "--once", "--speed", "instant", *shared, *flag("blue", "passes", tmp_path))
    assert json.loads(demo.out) == json.loads(run("simulate", "--json", *shared, *flag("blue", "passes")).out)
    assert all_gone(tmp_path)
    assert [messages[-1]["type"] for messages in heard(tmp_path)] == ["end"]
