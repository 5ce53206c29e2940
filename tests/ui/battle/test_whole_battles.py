"""From the title menu to the result, through input events alone."""

import pytest

from game.simulation import play_out as simulate
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.placement import PlacementScreen
from game.ui.screens.results import ResultsScreen
from tests.ui.battle.table import HOT_SEAT, open_battle, play_out, session_for, wait_for_turn


def skip_placing(driver):
    [placing] = [scene for scene in driver.app.scenes if isinstance(scene, PlacementScreen)]
    for _ in placing.match.seats:
        driver.step()
        driver.press(*["confirm"] * (driver.app.top is not placing), "end_turn")
    return next(scene for scene in driver.app.scenes if isinstance(scene, BattleScreen))


@pytest.mark.parametrize("mode", ["Skirmish", "Hot-seat"])
def test_a_battle_runs_from_the_title_to_its_result_and_a_rematch(driver, mode):
    driver.app.change_settings(
        player_speed="instant", enemy_speed="instant", last_setup={"size": "3", "seed": "7"}
    )
    driver.app.go.main_menu()
    driver.step()
    driver.click(mode)
    driver.press("confirm")
    for side in ("Blue", "Orange") if mode == "Hot-seat" else ():
        driver.click(f"I am {side}")
        driver.click("Take this squad")
    screen = skip_placing(driver)
    assert len(screen.match.session.humans) == (2 if mode == "Hot-seat" else 1)

    play_out(driver, screen)

    assert isinstance(driver.app.top, ResultsScreen)
    driver.click("Rematch")
    rematch = skip_placing(driver)
    assert rematch.match.session.setup.seed == screen.match.session.setup.seed + 1


@pytest.mark.parametrize("objective", ["elimination", "hold", "extraction"])
def test_orders_given_on_screen_make_the_same_battle_as_a_simulation(driver, objective):
    session = session_for(HOT_SEAT, size=3, objective=objective)
    expected = simulate(session.recording.battle, ("normal", "normal"))

    play_out(driver, open_battle(driver, session))

    assert session.recording.battle.digest == expected.digest


def test_watching_and_skipping_leave_the_same_log_and_stains(driver):
    def after_three_turns(speed):
        screen = open_battle(driver, session_for(), speed)
        driver.app.change_settings(warn_end_turn=False)
        while screen.match.session.recording.battle.clock.round < 5 and not screen.match.session.over:
            driver.press("end_turn")
            wait_for_turn(driver, screen)
        stage = screen.board.stage
        return screen.match.session.recording.battle.digest, stage.log, stage.decals

    watched = after_three_turns("fast")

    assert any(line.roll for line in watched[1])
    assert watched == after_three_turns("instant")
