import subprocess
import sys

import pygame
import pytest

from game import background, paths
from game.play.session import HUMAN
from game.ui.saving import autosave
from tests.ui.screens.menus import CRAB, battle_of, copy_map, top_is, walk_to, write_mod


@pytest.fixture
def still(monkeypatch):
    """Keep the battle behind the menu from starting, which most tests have no time for."""
    monkeypatch.setattr("game.ui.battle.screens.backdrop.Backdrop.update", lambda *_: None)


def open_title(driver, mods=()):
    driver.app.given_mods = tuple(mods)
    driver.app.go.main_menu()
    driver.step()
    driver.step()
    return driver.app.scenes[0]


def test_first_frame_needs_no_battle_map_or_ai_code():
    script = (
        "import sys; from game.cli import main; from game.ui.app import App;"
        "App.run = lambda app: app.step(0); main([]); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    modules = set(run.stdout.split())
    assert "game.ui.screens.title" in modules
    assert not modules & {"game.battle", "game.ai", "game.content.maps", "game.ui.battle", "pytmx"}


def test_a_battle_plays_behind_the_menu(driver):
    open_title(driver)
    with background.inline():
        driver.wait(1.5, frame=0.25)
    board = driver.app.display.surface.subsurface(700, 0, 500, 600)
    assert len({tuple(board.get_at((x, x))) for x in range(500)}) > 30
    assert driver.layout_faults_at_all_sizes() == []


@pytest.mark.parametrize(
    ("label", "screen"),
    [
        ("Skirmish", "SetupScreen"),
        ("Hot-seat", "SetupScreen"),
        ("Demo", "SetupScreen"),
        ("Campaign", "FoundingScreen"),
        ("Load", "SavesScreen"),
        ("Replays", "ReplaysScreen"),
        ("Squads", "SquadsScreen"),
        ("Mods", "ModsScreen"),
        ("Rules", "HelpScreen"),
        ("Options", "OptionsScreen"),
    ],
)
def test_each_entry_opens_its_screen_and_back_returns(driver, still, label, screen):
    title = open_title(driver)
    driver.click(label)
    assert top_is(driver, screen)
    driver.press("back")
    assert driver.app.top is title


def test_enter_starts_a_quick_battle_against_the_computer(driver, still):
    open_title(driver)
    driver.press("confirm")
    assert battle_of(driver).players == (HUMAN, "normal")


def test_continue_is_offered_only_with_a_save_and_resumes_it(driver, still):
    title = open_title(driver)
    assert not driver.sees("Continue")
    driver.click("Quick battle")
    session = battle_of(driver)
    autosave(driver.app, session)
    driver.app.reset(title)
    driver.step()
    assert driver.sees("Continue") and driver.sees(session.recording.battle.field.name)
    assert driver.layout_faults_at_all_sizes() == []
    driver.press("confirm")
    assert battle_of(driver).setup == session.setup


def test_enter_works_at_once_after_the_mouse_was_used(driver, still):
    title = open_title(driver)
    driver.move((900, 300))
    driver.step()
    title.update(0)  # An idle window passes time with no frame, just before it handles the key.
    driver.press("confirm")
    assert battle_of(driver).players == (HUMAN, "normal")


def test_a_double_click_presses_nothing_on_the_screen_that_it_opens(driver, still):
    open_title(driver)
    driver.click("Options")
    back = driver.find("Back")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=back, button=pygame.BUTTON_LEFT, clicks=2)
    driver.step()
    assert top_is(driver, "OptionsScreen")


def test_a_click_made_while_a_screen_opens_presses_nothing_on_it(driver, still, monkeypatch):
    open_title(driver)
    driver.click("Options")
    back = driver.find("Back")
    driver.click("Back")

    def click_meanwhile(_screen):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            driver.post(kind, pos=back, button=pygame.BUTTON_LEFT)

    monkeypatch.setattr("game.ui.screens.options.OptionsScreen.on_enter", click_meanwhile)
    driver.click("Options")
    driver.step()
    assert top_is(driver, "OptionsScreen")


def test_tutorial_is_pointed_out_until_it_is_done(driver, still):
    open_title(driver)
    assert driver.sees("New here?")
    driver.app.change_settings(tutorial_done=True)
    driver.step()
    assert not driver.sees("New here?")
    driver.click("Tutorial")
    assert any(type(scene).__name__ == "TutorialScreen" for scene in driver.app.scenes)


def test_a_pad_can_quit(driver, still):
    open_title(driver)
    walk_to(driver, driver.pad, "Quit")
    driver.pad("confirm")
    assert driver.app.scenes == []


def test_a_dropped_map_opens_the_set_up_on_it(driver, still, tmp_path):
    open_title(driver)
    path = copy_map(tmp_path / "elsewhere")
    driver.drop(path)
    driver.press("back")
    assert driver.app.settings.last_setup["map"] == str(path)


def test_given_mods_go_on_top_of_the_enabled_ones(driver, still, home):
    tweak = write_mod(home, "tweak", "[tuning]\nrest = 7\n")
    driver.app.change_settings(mods=("tweak",))
    open_title(driver, [CRAB])
    assert driver.app.mod_folders == (tweak, CRAB)


def test_broken_and_missing_mods_are_turned_off_with_one_notice(driver, still, home):
    write_mod(home, "bad", "[weapons.rifle]\ndise = 3\n")
    driver.app.change_settings(mods=("bad", "gone", "marsh_crab"))
    title = open_title(driver)
    assert driver.sees("dise") and driver.sees("gone")
    driver.press("confirm")
    driver.step()
    assert driver.app.top is title
    assert driver.app.mod_folders == (CRAB,) and driver.app.settings.mods == ("marsh_crab",)


def test_a_broken_default_map_and_save_leave_the_menu_working(driver, home, tmp_path, monkeypatch):
    (tmp_path / "harrow_farm.tmx").write_text("<map")
    monkeypatch.setattr(paths, "MAPS", tmp_path)
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "auto-1.save").write_bytes(b"junk")
    title = open_title(driver)
    with background.inline():
        driver.wait(0.5)
    assert driver.app.top is title and not driver.sees("Continue")
    driver.click("Quick battle")
    assert driver.sees("harrow_farm.tmx")


def test_random_input_from_the_title_raises_no_error(driver, still):
    open_title(driver)
    title = driver.app.scenes[0]
    driver.monkey(seed=1, steps=70, restart=lambda: title)
    assert driver.app.shown
