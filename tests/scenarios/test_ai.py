"""The computer player on both sides of each kind of goal."""

import pytest

from game.protocol import events as saw
from game.protocol.terms import Result
from game.simulation.play import commands_played
from tests.arena import only
from tests.scenarios.theater import staged

WALLED = """
    1.................#.
    ..................#.
    ........=.........#a
    ..................#.
    ..................#.
"""
"""Orange's spawn is shut away, so that Blue cannot win by breaking it."""
BYSTANDER = '{ role = "rifleman", weapons = [], items = {} }'


def played(text, level="normal", seed=1):
    battle, events = staged("rounds = 8\n" + text, WALLED, seed).battle, []
    for applied in commands_played(battle, (level, level)):
        battle, events = applied.battle, events + applied.events
    return battle, events


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("downed", ["false", "true"])
def test_it_fetches_a_captive_and_drags_one_who_cannot_walk(level, downed):
    battle, _ = played(
        f"""
        blue.units = [
            {{ role = "rifleman" }},
            {{ role = "rifleman", tags = ["cy"], at = [10, 4], neutral = true, downed = {downed} }},
        ]
        orange.units = [{BYSTANDER}]
        goals = [
            {{ id = "found", text = "Reach Cy", when = {{ units = "cy", beside = "blue" }} }},
            {{ after = "found", text = "Bring Cy out", when = {{ units = "cy", at = [0, 0, 3, 3] }} }},
        ]
        triggers = [{{ when = {{ after = "found" }}, free = "cy" }}]
        """,
        level,
    )
    assert battle.score.result == Result(0, "accomplished")


def test_it_destroys_the_thing():
    battle, _ = played(f"""
        blue.units = [{{ role = "breacher" }}]
        orange.units = [{BYSTANDER}]
        goals = [{{ text = "Wreck it", when = {{ destroyed = [8, 2] }} }}]
    """)
    assert battle.score.result == Result(0, "accomplished")


@pytest.mark.parametrize("seed", range(3))
def test_it_aims_only_at_the_legs_of_one_who_must_be_taken_alive(seed):
    battle, events = played(
        f"""
        blue.units = [{{ role = "marksman" }}, {{ role = "grenadier" }}]
        orange.units = [
            {{ role = "rifleman", tags = ["bo"], weapons = [], items = {{}}, at = [9, 2] }},
            {BYSTANDER},
        ]
        [[goals]]
        text = "Take Bo"
        when = {{ units = "bo", are = "lamed", beside = "blue" }}
        fails = [{{ units = "bo", are = "dead" }}]
        """,
        "hard",
        seed,
    )
    assert {attack.called for attack in only(events, saw.Attacked)} <= {"left_leg", "right_leg"}
    assert battle.score.result == Result(0, "accomplished")


def test_a_side_goal_does_not_make_it_hold_fire():
    battle, _ = played("""
        blue.units = [{ role = "rifleman", count = 2 }]
        orange.units = [{ role = "rifleman", tags = ["bo"], weapons = [], items = {}, at = [9, 2] }]
        goals = [{ text = "Leave Bo alive", optional = true, fails = [{ units = "bo", are = "dead" }] }]
    """)
    assert battle.score.result.winner == 0


def test_orange_runs_for_the_place_that_fails_blues_goal():
    battle, _ = played("""
        blue.units = [{ role = "rifleman", at = [19, 0] }]
        orange.units = [{ role = "rifleman", tags = ["bo"], at = [16, 0] }]
        goals = [{ text = "Stop Bo", fails = [{ units = "bo", at = [0, 4] }] }]
    """)
    assert (battle.score.result, battle.clock.round) == (Result(1, "failed"), 2)


@pytest.mark.parametrize(
    ("guards", "goal", "near", "within"),
    [("true", 'units = "blue", at = [0, 0]', (16, 4), 4), ("false", "destroyed = [8, 2]", (8, 2), 7)],
)
def test_a_guard_keeps_to_its_post_or_else_to_what_blue_is_after(guards, goal, near, within):
    battle, _ = played(f"""
        blue.units = [{{ role = "rifleman", at = [19, 0] }}]
        orange.units = [{{ role = "rifleman", at = [16, 4], guards = {guards} }}]
        goals = [{{ text = "Goal", when = {{ {goal} }} }}]
    """)
    assert battle.acting_view.grid.board.distance(battle.units[1].tile, battle.field.tile(*near)) <= within
