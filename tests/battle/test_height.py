import pytest

from game.battle.apply import apply
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions import check
from game.protocol.moves import route
from game.protocol.refusals import Refusal
from game.rules.falls import falls_on
from game.rules.frozen import replace
from game.rules.shots import line_up
from game.rules.terrain import Fire
from tests.arena import arena, only, play, soldier, with_unit
from tests.ui.battle.table import with_terrain

FAR = "#a"
"""An enemy who sees nothing, at the end of a row."""


def ways(battle, to, **move):
    applied = apply(battle, do.Move(1, to, **move))
    return None if isinstance(applied, Refusal) else [step.way for step in only(applied.events, saw.Stepped)]


@pytest.mark.parametrize(
    ("unit", "bare", "ladder", "ramp"),
    [
        ({}, "climb", "ladder", "walk"),
        ({"states": {"left_arm": "disabled"}}, None, "ladder", "walk"),
        ({"states": {"left_leg": "disabled"}}, None, "ladder", "walk"),
        ({"states": {"torso": "disabled"}}, None, "ladder", "walk"),
        ({"states": {"left_arm": "disabled", "right_arm": "disabled"}}, None, None, "walk"),
        ({"role": "dog"}, None, None, "walk"),
    ],
)
def test_who_gets_up_how(unit, bare, ladder, ramp):
    for mark, way in zip(".L/", (bare, ladder, ramp), strict=True):
        battle = arena(f"1{mark}.{FAR}", [soldier(**unit)], levels="..111")
        assert ways(battle, 2) == (way and ["walk", way])


def test_two_levels_take_a_ladder():
    assert ways(arena(f"1..{FAR}", levels="..222"), 2) is None
    assert ways(arena(f"1L.{FAR}", levels="..222"), 2) == ["walk", "ladder"]


def test_sound_soldier_drops_a_level_with_no_roll():
    battle = arena(f"1..{FAR}", levels="1....")
    applied = play(battle, do.Move(1, 2))
    assert [step.way for step in only(applied.events, saw.Stepped)] == ["drop", "walk"]
    assert applied.battle.dice == battle.dice


def test_long_drop_is_a_fall_as_often_as_the_preview_says_and_lands_on_a_leg():
    falls = 0
    for seed in range(120):
        battle = arena(f"1..{FAR}", levels="2....", seed=seed)
        applied = play(battle, do.Move(1, 2))
        was, now = battle.units[0], applied.battle.units[0]
        assert not only(applied.events, saw.Hit)
        for fall in only(applied.events, saw.Tumbled):
            falls += 1
            assert fall.part in ("left_leg", "right_leg") and len(fall.dice) == 2
            assert was.body.part(fall.part).hp - now.body.part(fall.part).hp == sum(fall.dice)
        assert now.tile == (1 if only(applied.events, saw.Tumbled) else 2)
    view = battle.acting_view
    (risk,) = falls_on(view.rules, view.field, was, route(view, was, do.Move(1, 2)).steps)
    assert (risk.tile, risk.levels) == (1, 2)
    assert falls / 120 == pytest.approx(risk.chance, abs=0.12)


def test_path_goes_round_by_the_ladder_unless_that_costs_an_action():
    near = arena(f"1.{FAR} .L##", levels="2... 2...")
    assert ways(near, 1) == ["walk", "ladder", "walk"]
    far = arena(f"1.{FAR} ..## ..## ..## .L##", levels="2... " * 5)
    assert ways(far, 1) == ["drop"]


def test_fire_on_a_tower_forces_nobody_to_jump():
    battle = arena(f".1..{FAR}", levels=".333..")
    battle = with_terrain(battle, fires=(Fire(1, 2), Fire(2, 2)))
    assert ways(battle, 3) == ["walk", "walk"]


def test_nobody_drops_onto_a_friend():
    assert ways(arena(f"12.{FAR}", levels="1...."), 2) is None


def test_downed_are_dragged_by_ramp_only():
    for mark, allowed in (("/", True), ("L", False), (".", False)):
        battle = arena(f"21{mark}{FAR}", levels="11...")
        battle = with_unit(battle, 2, vitals=replace(battle.units[1].vitals, status="downed", wounds=0))
        assert (ways(battle, 2, dragging=2) is not None) == allowed


def test_no_bite_or_aid_reaches_up_a_cliff():
    assert check(arena("1a", ["dog"]).acting_view, do.Attack(1, 2)) is None
    assert check(arena("1a", ["dog"], levels=".1").acting_view, do.Attack(1, 2))
    assert check(arena("1a", levels=".1").acting_view, do.Attack(1, 2)) is None
    for levels, allowed in (("....", True), (".1..", False)):
        battle = arena(f"12{FAR}", levels=levels)
        battle = with_unit(battle, 2, vitals=replace(battle.units[1].vitals, status="downed", wounds=0))
        assert (check(battle.acting_view, do.Stabilize(1, 2)) is None) == allowed


def test_shot_from_above_names_the_cover_that_it_passes_over():
    view = arena("1...=a", levels="1.....").acting_view
    above, below = view.units
    down, up = line_up(view.rules, view.grid, above, below), line_up(view.rules, view.grid, below, above)
    assert "High ground, over the sandbags" in [each.name for each in down.aim]
    assert (down.cover_on("torso"), down.advantage) == (0, "High ground")
    assert "Ledge" in [each.name for each in up.modifiers("torso", called=False)]
    assert up.cover_on("left_leg") == view.rules.tuning.low_cover.leg
