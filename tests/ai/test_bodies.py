"""The computer player against and with the factions' bodies."""

import pytest

from game.protocol import commands as do
from game.rules.unit import Lasting, Statuses
from tests.ai.table import changed, first, tile_of, turn
from tests.arena import arena, soldier, with_unit

LEVELS = ["normal", "hard"]
LANE = "1" + "~" * 8 + "a"
IN_RIFLE_RANGE = "1" + "~" * 6 + "a"


def used(commands):
    return [command.ability for command in commands if isinstance(command, do.UseAbility)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("role", "toward", "parts"),
    [
        ("shield_bearer", -1, {"left_arm"}),
        ("flamer", 1, {"tank"}),
        ("walker", 1, {"power_pack"}),
        ("walker", -1, {"gun_mount", "sensor"}),
        ("drone", -1, {"left_rotor", "right_rotor"}),
    ],
)
def test_it_calls_the_part_that_the_body_depends_on(level, role, toward, parts):
    battle = changed(arena(IN_RIFLE_RANGE, orange=[role]), 2, "heading", toward=(toward, 0))
    assert first(turn(battle, f"{level}:no-suppress")[0], do.Attack).called in parts


def test_it_goes_for_the_radio_of_an_officer_who_is_calling():
    battle = with_unit(arena(LANE, orange=["officer"]), 2, statuses=Statuses((Lasting("calling", 2),)))
    assert first(turn(battle, "normal:no-suppress")[0], do.Attack).called == "radio"


def test_it_walks_around_a_walker_for_the_power_pack():
    battle = changed(
        arena(".....1... ......... ......... .....a...", orange=["walker"]), 2, "heading", toward=(-1, 0)
    )
    assert first(turn(battle)[0], do.Attack).called == "power_pack"


@pytest.mark.parametrize("level", LEVELS)
def test_an_officer_calls_and_a_drone_marks_before_the_walker_fires(level):
    assert "call_help" in used(turn(arena(LANE, ["officer"]), level)[0])
    commands, _ = turn(arena("1~~~~~~~~~~~~a 2~~~~~~~~~~~~~", ["walker", "drone"]), level)
    assert used(commands[:1]) == ["paint"]


@pytest.mark.parametrize("level", LEVELS)
def test_an_engineer_repairs_a_gun(level):
    battle = arena("1..2~~~~~~~~a", ["engineer", soldier("walker", {"gun_mount": "disabled"})])
    assert "repair" in used(turn(battle, level)[0])


@pytest.mark.parametrize("level", LEVELS)
def test_the_shield_leads_and_the_officer_trails(level):
    plan = " ".join(mark + "." * 38 + end for mark, end in zip("1.2.3", "..a..", strict=True))
    _, battle = turn(arena(plan, ["officer", "warden", "shield_bearer"]), level)
    officer, warden, shield = (tile_of(battle, unit)[0] for unit in (1, 2, 3))
    assert officer < shield and warden < shield
