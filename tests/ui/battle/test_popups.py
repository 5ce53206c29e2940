"""Cards, tooltips and toasts stay off what the player is looking at."""

from concurrent.futures import Future

import pytest
from pygame import Rect

from game import background
from tests.ui.battle.table import drawn, open_battle, scroll_to, staged, steer_to


def covers(driver, screen, unit, words):
    """Tell whether the text that begins with *words* is written over a unit."""
    camera = screen.board.camera
    body = Rect(0, 0, camera.tile_px, camera.tile_px).move_to(
        center=camera.to_screen(screen.board.stage.place(unit))
    )
    layer = next(shown.layer for shown in driver.app.shown if shown.text.startswith(words))
    return any(body.colliderect(shown.ink) for shown in driver.app.shown if shown.layer == layer)


def slide(driver, screen, unit, pixel):
    camera = screen.board.camera
    driver.until(lambda: not camera.moving)
    camera.pan(camera.to_screen(screen.board.stage.place(unit)) - pixel)
    driver.step()


def midfield():
    return drawn(" ".join(["."] * 11 + ["." * 13 + "1...a"]))


def test_the_move_card_gets_out_of_the_way_of_an_enemy(driver):
    battle = midfield()
    screen = open_battle(driver, staged(battle))
    steer_to(driver, screen, battle.units[0].tile + 1)

    slide(driver, screen, battle.units[1], driver.find("Yours"))

    assert not covers(driver, screen, battle.units[1], "Yours")


def test_a_parts_tooltip_gets_out_of_the_way_of_the_target(driver):
    battle = midfield()
    screen = open_battle(driver, staged(battle))
    driver.press("next_target")
    driver.hover("Left leg")

    slide(driver, screen, battle.units[1], driver.find("If ruined"))

    assert not covers(driver, screen, battle.units[1], "If ruined")


@pytest.mark.parametrize(
    ("row", "words"), [("Reload", "The gun is already fully loaded"), ("Pick up", "No weapon lies")]
)
def test_the_list_of_actions_has_no_tooltips_to_repeat_its_rows(driver, row, words):
    open_battle(driver, staged(midfield()))
    driver.press("actions")

    scroll_to(driver, row)
    driver.hover(row)

    assert sum(text.startswith(words) for text in driver.texts()) == 1


def test_a_refusal_is_a_sentence_of_its_own(driver):
    open_battle(driver, staged(drawn("1..a", ["dog"])))
    driver.press("slot_5")
    assert "Dog has no frag grenade left" in driver.texts()


def test_the_forecast_has_its_lines_before_it_has_its_figures(driver, monkeypatch):
    open_battle(driver, staged(midfield()))
    monkeypatch.setattr(background, "submit", lambda *job: Future())

    driver.press("next_target")

    assert driver.sees("…% drops the rifle") and driver.sees("…% kills") and driver.layout_faults() == []


def test_a_soldiers_tooltip_leaves_the_cards_of_the_others_in_view(driver):
    battle = drawn("1 . 2 . 3............a")
    open_battle(driver, staged(battle))
    second = driver.find(battle.units[1].name)

    driver.hover(battle.units[0].name)

    tip = next(shown.ink for shown in driver.app.shown if shown.text == "Every part is sound.")
    assert tip.left > second[0] + 100


def test_the_faces_stand_in_the_order_that_the_panel_counts_them(driver):
    screen = open_battle(driver, staged(drawn("1.........a . ...b")))
    selection = screen.selection
    nearest = selection.targets[0]
    assert nearest != selection.view.enemies[0]

    driver.click((216, 66))

    assert selection.target == nearest
    assert driver.sees("1 of 2")


def test_steady_aim_promises_no_gain_until_a_part_is_called(driver):
    open_battle(driver, staged(midfield()))
    driver.press("next_target")
    assert driver.sees("call a part")

    driver.click("Torso")

    assert not driver.sees("call a part") and driver.sees("% to ")
