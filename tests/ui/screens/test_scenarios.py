import pytest

from game import background
from game.protocol import commands as do
from game.storage.records import Records
from tests.ui.battle.table import log, wait_for_turn
from tests.ui.screens.menus import battle_of, top_is

ERRAND = """
name = "Errand"
description = "Walk a few steps."
briefing = "It is not far."
map = "millpond"
order = 0
rounds = 3

[blue]
units = [{ role = "rifleman", tags = ["lead"], count = 2, at = [4, 11, 1, 2] }]

[orange]
units = [{ role = "dog", at = [30, 2], guards = true }]

[[goals]]
text = "Cross the lane"
when = { units = "blue", at = [5, 11, 1, 2] }

[[goals]]
text = "Lose nobody"
optional = true
fails = [{ units = "blue", count = 1, are = "dead" }]

[[triggers]]
when = { round = 1 }
say = [{ who = "lead", text = "After me." }, { name = "Radio", text = "Mind the ducks." }]
"""


@pytest.fixture(autouse=True)
def errand(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "errand.toml").write_text(ERRAND, encoding="utf-8")
    with background.inline():
        yield


def open_menu(driver):
    driver.app.go.scenarios()
    driver.step()


def test_scenario_is_briefed_played_and_kept_with_a_pad(driver):
    open_menu(driver)
    driver.pad("confirm")
    assert driver.sees("It is not far.") and driver.sees("Lose nobody") and driver.layout_faults() == []
    driver.pad("left", "right", "confirm")
    assert driver.sees("A friend, hot-seat")
    driver.pad("left", "up", "down")
    driver.click("Start")
    screen, session = driver.app.top, battle_of(driver)
    assert session.players == ("human", "hard")

    driver.until(lambda: screen.board.stage.speeches)
    assert "After me." in driver.texts() and driver.layout_faults() == []
    driver.pad("confirm")
    driver.until(lambda: "Mind the ducks." in driver.texts(), seconds=1)
    driver.pad("back")
    wait_for_turn(driver, screen)
    assert "Radio: Mind the ducks." in log(screen) and driver.sees("0/2") and driver.sees("3 ROUNDS LEFT")

    driver.app.change_settings(player_speed="instant")
    first, second = screen.selection.view.friends
    screen.give(do.Move(first.id, first.tile + 1))
    wait_for_turn(driver, screen)
    assert driver.sees("1/2")
    screen.give(do.Move(second.id, second.tile + 1))
    driver.until(lambda: top_is(driver, "ScenarioResults"), frame=0.5)
    assert driver.sees("NEW BEST") and driver.sees("Side goal") and driver.layout_faults() == []
    assert Records().best["errand"].stars == 2 and Records().best["errand"].level == "hard"

    driver.click("Next scenario")
    assert top_is(driver, "BriefingScreen") and not driver.sees("It is not far.")
    driver.pad("back")
    assert driver.sees("1 of ") and driver.layout_faults() == []


def test_defeat_keeps_nothing_and_offers_another_try(driver):
    open_menu(driver)
    driver.press("confirm", "confirm")
    lost = battle_of(driver)
    lost.submit(0, do.Retreat())
    driver.app.go.results(lost, instead_of=driver.app.top)
    driver.step()
    assert driver.sees("DEFEAT") and not Records().best
    driver.click("Retry")
    assert battle_of(driver).setup.scenario_key == "errand" and not battle_of(driver).over


def test_the_menu_starts_a_scenario_over_without_a_defeat(driver):
    open_menu(driver)
    driver.press("confirm", "confirm")
    first, depth = battle_of(driver), len(driver.app.scenes)
    driver.app.top.open_menu()
    driver.step()
    assert driver.layout_faults_at_all_sizes() == []

    driver.click("Retry")
    assert driver.sees("The battle starts again.")
    driver.click("Retry")

    again = battle_of(driver)
    assert again is not first and not first.over and len(driver.app.scenes) == depth
    assert (again.setup.scenario_key, again.setup.seed) == ("errand", first.setup.seed + 1)


def test_a_hot_seat_scenario_retried_behind_its_curtain_leaves_no_battle_beneath(driver):
    open_menu(driver)
    driver.pad("confirm", "left", "right", "confirm")
    driver.click("Start")
    first, depth = battle_of(driver), len(driver.app.scenes)
    assert first.players == ("human", "human") and top_is(driver, "Curtain")

    for label in ("Menu", "Retry", "Retry"):
        driver.click(label)

    assert battle_of(driver) is not first and len(driver.app.scenes) == depth


def test_broken_scenario_and_damaged_results_are_named(driver, home):
    (home / "scenarios" / "errand.toml").write_text(ERRAND.replace("millpond", "nowhere"), encoding="utf-8")
    (home / "records.json").write_text("{", encoding="utf-8")
    open_menu(driver)
    assert driver.sees("records.damaged-1.json")
    driver.press("confirm", "confirm")
    assert top_is(driver, "ScenariosScreen") and driver.sees("there is no map 'nowhere'")
    driver.press("down")
    driver.step()
    assert driver.sees("DIFFICULTY") and driver.layout_faults() == []
