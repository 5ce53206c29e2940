"""What the target panel says of the factions' bodies."""

import pytest

from game import background
from tests.ui.battle.table import drawn, open_battle, staged


def aimed_at(driver, role):
    screen = open_battle(driver, staged(drawn("1......a", orange=[role])))
    driver.press("next_target")
    return screen


@pytest.mark.parametrize(
    ("role", "part", "card", "told"),
    [
        ("shield_bearer", "Shield arm", "breaks the guard", "uncovers the head and torso"),
        ("officer", "Radio", "stops the call", "loses Call for help"),
        ("boar", "Left foreleg", "stops Charge", "loses Charge"),
        ("walker", "Gun mount", "disarms", "stops the cannon"),
        ("drone", "Left rotor", "wrecks it", "it falls"),
    ],
)
def test_the_panel_says_what_ruining_a_part_does(driver, role, part, card, told):
    with background.inline():
        aimed_at(driver, role)
        assert driver.texts()[driver.texts().index(part) + 2] == card
        driver.hover(part)
        assert driver.sees(f"If ruined: {told}") and driver.layout_faults() == []


def test_a_hidden_part_says_why_and_cannot_be_called(driver):
    with background.inline():
        screen = aimed_at(driver, "shield_bearer")
        driver.click("Head")
    assert screen.selection.called == "left_arm" and driver.sees("Hidden behind the shield arm")


def test_the_panel_opens_on_a_drones_rotor_but_on_no_part_of_a_soldier(driver):
    with background.inline():
        assert "rotor" in aimed_at(driver, "drone").selection.called
        assert aimed_at(driver, "rifleman").selection.called is None
        assert driver.sees("First shot, if at the torso") and driver.sees("Chance of each effect")
