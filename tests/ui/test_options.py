import pytest

from game.storage.settings import Settings, SettingsFile
from game.ui.screens.options import OptionsScreen, Rebind


@pytest.fixture(autouse=True)
def options(driver):
    return driver.show(OptionsScreen(driver.app))


@pytest.mark.parametrize("tab", ["Gameplay", "Display", "Sound", "Controls"])
def test_every_tab_fits_at_every_size(driver, tab):
    driver.click(tab)
    assert driver.layout_faults_at_all_sizes() == []


def test_a_change_by_pad_applies_and_is_stored(driver):
    driver.pad("next", "down", "down", "down", "confirm")
    assert not driver.app.art.gore
    assert SettingsFile().load() == Settings(gore=False)


def test_a_rebound_key_works_and_is_stored(driver):
    driver.click("Controls")
    driver.click("F10")
    driver.press("f")
    assert driver.sees("Next target had F, and is now on F10.")
    assert driver.app.controls.bindings.action("f") == "menu"
    assert SettingsFile().load().bindings["menu"] == ("f", "pad:start")


def test_waiting_for_a_key_ends_by_itself(driver, options):
    driver.show(Rebind(driver.app, "undo", pad=True))
    driver.step(6)
    assert driver.app.top is options


def test_restoring_defaults_keeps_progress(driver):
    driver.app.change_settings(shake=False, tutorial_done=True)
    driver.click("Restore defaults")
    driver.click("Restore")
    assert driver.app.settings == Settings(tutorial_done=True)


def test_random_input_raises_nothing_and_leaves_settings_that_load(driver):
    driver.monkey(seed=1, steps=300, restart=lambda: OptionsScreen(driver.app))
    assert SettingsFile().load() == driver.app.settings != Settings()
