"""How objectives are timed, decided and announced."""

import pytest

from game.protocol.commands import EndTurn
from game.protocol.objectives import OBJECTIVES
from game.protocol.terms import Result, Score
from game.rules.frozen import replace
from tests.drill import after, drill, soldier


def paced(tiles):
    unit = soldier()
    return replace(unit, profile=replace(unit.profile, movement=tiles))


@pytest.mark.parametrize(("points", "winner"), [((1, 0), 0), ((0, 1), 1), ((1, 1), None)])
def test_most_points_win_when_time_is_up(points, winner):
    battle = drill("1.H#a", objective="hold")
    battle = replace(
        battle, clock=replace(battle.clock, last_round=1), score=replace(battle.score, points=points)
    )
    assert after(battle, EndTurn(), EndTurn()).score.result == Result(winner, "round_limit")


def test_ground_held_from_the_start_scores_nothing_in_the_first_round():
    battle = drill("1.#aH", objective="hold")
    battle = replace(battle, field=replace(battle.field, hold=(3,)))
    assert [after(battle, *[EndTurn()] * turns).score.points for turns in (1, 3)] == [(0, 0), (0, 1)]


@pytest.mark.parametrize(("lane", "rounds"), [("." * 7, 1), ("." * 8, 2), ("." * 23, 3), ("." * 8 + "=", 2)])
def test_couriers_time_is_the_dash_at_its_own_pace_and_two_rounds_more(lane, rounds):
    assert drill(f"1{lane}X#a", objective="extraction").clock.last_round == rounds + 2


def test_case_goes_to_the_escort_of_middling_pace():
    battle = drill("123..X#a", [paced(9), paced(3), paced(5)], objective="extraction")
    assert [unit.id for unit in battle.units if unit.profile.courier] == [3]


@pytest.mark.parametrize(
    ("side", "headline"),
    [
        (0, "Extract the courier: 3 rounds left"),
        (1, "Stop the courier: 3 rounds left"),
        (None, "Courier of Blue: 3 rounds left"),
    ],
)
def test_extraction_tells_each_viewer_its_own_task(side, headline):
    assert OBJECTIVES["extraction"].headline(drill("1..X#a", objective="extraction").view(side)) == headline


def test_morale_is_shown_as_a_share_and_never_below_nothing():
    score = Score(strength=(2, 3), morale=(50, -30))
    assert [score.morale_share(side) for side in (0, 1)] == [0.25, 0]
