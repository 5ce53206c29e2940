"""What the target panel says of the factions' bodies."""

import pytest

from game import background
from tests.ui.battle.table import drawn, open_battle, staged


def aimed_at(driver, role):
    screen = open_battle(driver, staged(drawn("1......a", orange=[role])))
    driver.press("next_target")
    return screen


@pytest.mark.parametrize(
    ("role", "part", "told"),
    [
        ("shield_bearer", "Shield arm", "uncovers the head and torso"),
        ("officer", "Radio", "loses Call for help"),
        ("boar", "Left foreleg", "loses Charge"),
        ("walker", "Gun mount", "stops the cannon"),
        ("drone", "Left rotor", "it falls"),
    ],
)
def test_the_panel_says_what_ruining_a_part_does(driver, role, part, told):
    with background.inline():
        aimed_at(driver, role)
        driver.click(part)
        assert driver.sees(f"to disable: {told}") and driver.layout_faults() == []


def test_a_hidden_part_says_why_and_cannot_be_called(driver):
    with background.inline():
        screen = aimed_at(driver, "shield_bearer")
        driver.click("Head")
    assert screen.selection.called is None and driver.sees("Hidden behind the shield arm")
