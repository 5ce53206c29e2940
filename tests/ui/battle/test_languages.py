import pytest

from game.ui.battle.screens.replay import ReplayScreen
from tests.arena import trick_rules
from tests.text.pseudo import in_pseudo, pseudo
from tests.ui.battle.table import drawn, open_battle, staged


def duel():
    return staged(drawn("1....=a .2....b", objective="hold", ruleset=trick_rules()))


@pytest.mark.parametrize("keys", [("right", "right"), ("next_target",), ("actions",), ("7",), ("end_turn",)])
def test_longer_words_fit_the_panels(driver, keys):
    with in_pseudo():
        open_battle(driver, duel())
        driver.press(*keys)
        assert driver.layout_faults() == []


def test_longer_words_fit_the_replay_viewer(driver):
    with in_pseudo():
        driver.show(ReplayScreen(driver.app, duel()))
        assert driver.layout_faults() == []


def test_the_log_so_far_is_told_again_in_a_new_language(driver):
    screen = open_battle(driver, duel())
    driver.press("slot_2", "confirm")
    driver.until(lambda: screen.ready)
    name = screen.seat.view.unit(1).name
    assert driver.sees(f"{name} goes on overwatch")
    with in_pseudo():
        driver.step()
        assert driver.sees(pseudo("{unit} goes on overwatch").format(unit=name))


def test_the_log_changes_language_behind_the_menu(driver):
    screen = open_battle(driver, duel())
    driver.press("slot_2", "confirm")
    driver.until(lambda: screen.ready)
    driver.press("back")
    driver.click("Options")
    driver.app.change_settings(language="es")
    driver.press("back")
    assert driver.app.top is not screen
    told = repr(screen.board.stage.log)
    assert "se pone a vigilar" in told and "goes on overwatch" not in told
