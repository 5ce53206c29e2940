import pytest

from game.protocol import events as saw
from game.rules.ruleset import Recruit
from tests.arena import with_fires
from tests.ui.battle.table import (
    choose_by_pad,
    drawn,
    log,
    open_battle,
    pixel_of,
    seen,
    staged,
    wait_for_turn,
)

PLAN = "........ 1...=... ......!a ......,,"
SANDBAGS, DRUMS = 36, 70


def test_drums_are_previewed_on_hover_and_shot_with_two_clicks(driver):
    screen = open_battle(driver, staged(drawn(PLAN)), "fast")
    driver.hover(pixel_of(driver, screen, DRUMS))
    amount = screen.selection.view.rules.tuning.fire.burst[1]
    assert driver.sees(f"burned for {amount}") and driver.sees("The fuel bursts")
    assert driver.layout_faults() == []
    driver.click(pixel_of(driver, screen, DRUMS))
    assert not seen(screen, saw.ShotAt)
    driver.click(pixel_of(driver, screen, DRUMS))
    wait_for_turn(driver, screen)
    assert seen(screen, saw.Burned)[0].amount == amount and "The fuel bursts" in log(screen)


@pytest.mark.parametrize("pad", [False, True])
def test_any_breakable_thing_is_picked_without_a_mouse(driver, pad):
    screen = open_battle(driver, staged(drawn(PLAN)))
    press = driver.pad if pad else driver.press
    choose_by_pad(driver, "Attack an object")
    assert screen.selection.cursor == DRUMS
    press("next_target")
    assert driver.sees("Takes 27 of 45 HP")
    press("confirm")
    assert seen(screen, saw.ShotAt)[0].at == SANDBAGS


def test_charge_starts_on_a_wall_and_shows_the_gap(driver):
    screen = open_battle(driver, staged(drawn(".#. 1#. .#. .#a", [Recruit("rifleman", items={"charge": 1})])))
    driver.press("slot_5")
    assert driver.sees("Destroys the 3 crossed obstacles")
    driver.press("confirm")
    assert len(seen(screen, saw.CoverBroken)) == 3


def test_ending_the_turn_in_a_fire_is_warned_of(driver):
    screen = open_battle(driver, staged(with_fires(drawn(PLAN), 32, 102)))
    driver.hover(pixel_of(driver, screen, 103))
    assert driver.sees("% to catch fire")
    driver.press("end_turn")
    assert driver.sees("is in the fire.")
