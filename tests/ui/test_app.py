import pygame
import pytest

from game.errors import InputError
from game.ui.app import App
from game.ui.routes import Routes
from tests.ui.driver import Driver
from tests.ui.kit.sketch import Sketch, show


def raising(error):
    def hook(*_):
        raise error

    return hook


def test_only_a_live_overlay_lets_the_scene_below_run(driver):
    below = show(driver)
    below.elapsed = 0
    show(driver, overlay=True)
    assert below.elapsed == 0
    driver.press("back")
    show(driver, overlay=True, live=True)
    below.elapsed = 0
    driver.step(1)
    assert below.elapsed == 1


def test_an_idle_or_minimized_window_asks_for_no_frames(driver):
    scene = show(driver)
    driver.app.toast("Saved")
    assert driver.app.next_frame() > 1
    driver.step(9)
    assert driver.app.next_frame() is None
    scene.next_frame = lambda: 0
    assert driver.app.next_frame() == 0
    driver.post(pygame.WINDOWMINIMIZED)
    driver.step()
    assert driver.app.next_frame() is None


@pytest.mark.parametrize("hook", ["on_action", "update", "draw"])
def test_an_input_error_becomes_a_notice(driver, hook):
    setattr(show(driver), hook, raising(InputError("farm.tmx", "no such file")))
    driver.press("undo")
    assert driver.sees("farm.tmx: no such file")


def test_an_unexpected_error_rescues_logs_and_says_where(home, capsys, monkeypatch):
    app, seen = App(Routes), []
    app.push(Sketch(app, rescue=lambda: home / "rescued.save"))
    app.push(Sketch(app, raising(KeyError("elbow")), rescue=raising(OSError("disk full"))))

    def read_and_quit(_seconds):
        seen.extend(shown.text for shown in app.shown)
        return [pygame.Event(pygame.QUIT)]

    monkeypatch.setattr("game.ui.app.app._wait_for_events", read_and_quit)
    assert app.run() == 1
    (log,) = (home / "logs").iterdir()
    assert "KeyError: 'elbow'" in log.read_text()
    for told in (capsys.readouterr().err, "".join(seen)):
        assert "rescued.save" in told
        assert log.name in told


def test_the_player_may_stay_when_saving_on_quit_fails(driver):
    scene = show(driver, on_quit=raising(InputError("auto.save", "the disk is full")))
    driver.post(pygame.QUIT)
    driver.step()
    assert driver.sees("the disk is full")
    driver.click("Cancel")
    assert driver.app.scenes == [scene]


def test_damaged_settings_are_announced(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    driver = Driver()
    show(driver)
    assert driver.sees("default settings")
    driver.app.close()


def test_screenshots_never_overwrite_each_other(driver, home):
    show(driver)
    driver.press("f12", "f12")
    assert [pygame.image.load(path).size for path in (home / "screenshots").iterdir()] == [(1280, 720)] * 2


def test_alt_enter_is_fullscreen_and_not_confirm(driver):
    scene = show(driver)
    driver.press("alt+return")
    assert (driver.app.settings.fullscreen, scene.actions) == (True, [])


@pytest.mark.parametrize("size", [(960, 540), (1366, 768), (1280, 1024), (3440, 1440)])
def test_layouts_always_get_at_least_the_reference_size(driver, size):
    show(driver)
    driver.resize(*size)
    assert driver.app.display.rect.contains((0, 0, 1280, 720))
    assert driver.app.display.rect.width * driver.app.display.scale == pytest.approx(size[0], abs=2)
