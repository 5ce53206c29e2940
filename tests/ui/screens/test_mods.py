import os
import sys

import pytest

from game.storage.settings import SettingsFile
from game.ui.screens.mods import ModsScreen
from tests.ui.screens.menus import CRAB, walk_to, write_mod


def test_rules_art_and_sound_follow_the_switch(driver):
    app = driver.app
    driver.show(ModsScreen(app))
    plain_art, plain_sound = app.art, app.sound
    driver.click("Use")
    assert app.settings.mods == ("marsh_crab",) and "crab" in app.load_rules().roles
    assert app.art.weapon("pincer").size != plain_art.weapon("pincer").size and app.sound is not plain_sound
    walk_to(driver, driver.pad, "Use")
    driver.pad("confirm")
    assert app.settings.mods == () and "crab" not in app.load_rules().roles


def test_a_broken_mod_shows_its_error_and_is_found_mended(driver, home):
    write_mod(home, "tweak", "[weapons.rifle]\ndise = 3\n")
    driver.show(ModsScreen(driver.app))
    assert driver.sees("rules.toml") and driver.sees("'dice'") and driver.texts().count("Use") == 1
    assert driver.layout_faults_at_all_sizes() == []
    write_mod(home, "tweak", "[weapons.rifle]\ndice = 3\n")
    driver.press("reload_map")
    driver.click("Use", index=1)
    assert driver.app.load_rules().weapons["rifle"].dice == 3


def test_a_mistake_in_a_mods_art_is_shown(driver, home):
    picture = write_mod(home, "tweak", "[tuning]\nrest = 7\n") / "art" / "icons" / "fire.png"
    picture.parent.mkdir(parents=True)
    picture.write_bytes(b"not a picture")
    driver.show(ModsScreen(driver.app))
    assert driver.sees("fire.png") and driver.sees("Show the error")


def test_a_mod_from_the_command_line_stays_on(driver):
    driver.app.given_mods = (CRAB,)
    driver.app.use_mods([CRAB])
    driver.show(ModsScreen(driver.app))
    driver.click("from --mod")
    assert driver.app.mod_folders == (CRAB,)


def test_random_input_keeps_the_app_and_the_settings_in_step(driver, home):
    write_mod(home, "tweak", "[tuning]\nrest = 7\n")
    driver.show(ModsScreen(driver.app))
    driver.monkey(seed=1, steps=60, restart=lambda: ModsScreen(driver.app))
    assert tuple(folder.name for folder in driver.app.mod_folders) == driver.app.settings.mods


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_a_mod_whose_folder_is_not_utf8_can_be_played_saved_and_remembered(driver, home):
    folder = write_mod(home, os.fsdecode(b"caf\xe9"), "[tuning]\nrest = 7\n")
    driver.show(ModsScreen(driver.app))
    driver.click("Use", index=-1)
    assert SettingsFile().load().mods == (folder.name,)
    driver.app.go.quick_battle()
    driver.press("quick_save")
    assert driver.sees("Saved") and driver.app.load_rules().tuning.rest == 7
