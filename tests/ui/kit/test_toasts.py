from pygame import Rect

from game.ui.kit import tabs
from tests.ui.kit.sketch import show


def test_a_toast_goes_with_the_scene_that_it_showed_over(driver):
    show(driver)
    driver.app.toast("Maps reloaded")
    driver.step()

    show(driver, overlay=True)
    assert driver.sees("Maps reloaded")
    show(driver)
    assert not driver.sees("Maps reloaded")


def test_a_scene_can_leave_a_word_behind_as_it_closes(driver):
    show(driver)
    saving = show(driver)

    driver.app.toast("Saved")
    saving.close()
    driver.step()

    assert driver.sees("Saved")


def test_a_toast_covers_no_tabs(driver):
    row = Rect(0, 70, 1280, 40)
    show(driver, lambda canvas: tabs(canvas, row, {1: "One", 2: "Two"}, 1, print))

    driver.app.toast("Saved")
    driver.step()

    assert driver.find("Saved")[1] > row.bottom + 10
