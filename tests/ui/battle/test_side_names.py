"""Sides go by their squads' names."""

import pytest

from game.protocol.commands import Retreat
from game.protocol.sides import side_name
from game.rules.frozen import replace
from game.rules.unit import SIDES
from game.ui.screens.results import ResultsScreen
from tests.arena import rules
from tests.ui.battle.table import HOT_SEAT, SKIRMISH, open_battle, session_for


def squad(name):
    return rules().squads.get(name) or (replace(rules().squads["line"], name=name) if name else None)


@pytest.mark.parametrize(
    ("players", "squads", "names"),
    [
        (SKIRMISH, ("", ""), ["Blue", "Orange"]),
        (SKIRMISH, ("hunters", ""), ["Hunters", "Orange"]),
        (SKIRMISH, ("hunters", "hunters"), ["Hunters (blue)", "Hunters (orange)"]),
        (SKIRMISH, ("Orange", ""), ["Orange (blue)", "Orange"]),
        (HOT_SEAT, ("Owls {0}", "shield_line"), ["Owls {0}", "Orange"]),
    ],
)
def test_a_side_is_named_for_its_squad_unless_that_would_confuse_or_tell(players, squads, names):
    view = session_for(players, squads=tuple(map(squad, squads))).recording.view(None)
    assert [side_name(side, view) for side in SIDES] == names


def test_the_longest_names_fit_the_battle_and_its_report(driver):
    session = session_for(squads=(squad("W" * 60), squad("gun_crew")))
    open_battle(driver, session)
    assert driver.sees("Gun crew") and not driver.sees("Orange") and driver.layout_faults() == []

    session.submit(0, Retreat())
    driver.show(ResultsScreen(driver.app, session))
    assert driver.sees("W… left the field") and driver.layout_faults() == []


def test_long_names_leave_room_for_the_rounds_that_are_left(driver):
    squads = squad("Assault team"), squad("Warden patrol")
    open_battle(driver, session_for(objective="extraction", squads=squads))
    assert driver.sees("rounds left")
