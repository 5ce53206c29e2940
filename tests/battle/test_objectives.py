import pytest

from game.battle.deploy import deploy
from game.errors import InputError
from game.protocol.commands import EndTurn, Move, Retreat
from game.protocol.events import Scouted
from game.protocol.terms import Result, Terms
from game.rules.frozen import replace
from tests.arena import field_of, only, play
from tests.drill import DEATH, ROUND, after, drill, rules, shoot, soldier, unit


def test_last_side_standing_wins():
    assert shoot(drill("1..a"), "head", DEATH).battle.score.result == Result(0, "eliminated")


def test_retreat_leaves_the_field_to_the_other_side():
    assert after(drill("1..a"), Retreat()).score.result == Result(1, "retreated")


def test_maiming_and_casualties_cost_morale():
    battle = drill("1..ab")
    assert shoot(battle, "left_leg", called=True, d6=4).battle.score.morale == (100, 185)
    assert shoot(battle, "head", DEATH).battle.score.morale == (100, 85)


def test_side_out_of_morale_surrenders():
    battle = drill("1..ab")
    battle = replace(battle, score=replace(battle.score, morale=(100, 115)))
    assert shoot(battle, "head", DEATH).battle.score.result == Result(0, "surrendered")


def test_round_limit_is_a_draw():
    battle = after(drill("1#a"), *ROUND * 29, EndTurn())
    assert (battle.score.result, battle.clock.round) == (None, 30)
    assert after(battle, EndTurn()).score.result == Result(None, "round_limit")


def test_long_lull_tells_each_side_where_the_other_is():
    quiet = after(drill("1#a"), *ROUND * 2, EndTurn())
    applied = play(quiet, EndTurn())
    assert (quiet.view(0).contacts, len(only(applied.events, Scouted))) == ((), 1)
    assert [contact.unit.tile for side in (0, 1) for contact in applied.battle.view(side).contacts] == [2, 0]


def test_ground_scores_at_the_start_of_its_holders_turn_until_the_battle_is_won():
    battle = after(drill("1HH.a", objective="hold"), Move(1, 1), *ROUND)
    assert battle.score.points == (1, 0)
    assert after(battle, *ROUND).score.result == Result(0, "held")


def test_ground_shared_equally_scores_for_nobody():
    battle = after(drill("1HH.a", objective="hold"), Move(1, 1), EndTurn(), Move(2, 2), *ROUND * 2)
    assert battle.score.points == (0, 0)


def test_only_the_courier_wins_by_reaching_the_exit():
    battle = drill("X12.X#a", ["dog", "rifleman"], objective="extraction")
    assert [each.profile.courier for each in battle.units] == [False, True, False]
    assert after(battle, Move(1, 0)).score.result is None
    assert after(battle, Move(2, 4)).score.result == Result(0, "extracted")


def test_fallen_courier_loses_the_battle():
    battle = drill("X1..ab", objective="extraction", escort=1)
    assert unit(battle, 2).profile.courier
    assert shoot(battle, "head", DEATH).battle.score.result == Result(0, "courier_lost")


def test_courier_has_the_rounds_for_a_dash_and_a_few_to_spare():
    battle = drill("1........X#a", objective="extraction")
    assert battle.clock.last_round == 4
    assert after(battle, *ROUND * 4).score.result == Result(1, "out_of_time")


def test_spawn_areas_spread_to_fit_sixty_a_side():
    field = field_of(" ".join(["1" + "." * 11, *["." * 12] * 9, "." * 11 + "a"]))
    battle = deploy(rules(), field, Terms(), ([soldier()] * 60, [soldier()] * 60), seed=1)
    assert len({each.tile for each in battle.units}) == 120


def test_map_with_no_room_is_an_input_error():
    with pytest.raises(InputError, match="no room for 4 units"):
        deploy(rules(), field_of("1.a"), Terms(), ([soldier()] * 2, [soldier()] * 2), seed=1)
