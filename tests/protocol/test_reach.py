"""The moves that are shown are the moves that are allowed, at the price that is shown."""

import pytest

from game.protocol.commands import Move
from game.protocol.moves import reach, route
from game.rules.board import tiles_of
from game.rules.frozen import replace
from tests.arena import with_unit
from tests.drill import after, downed, drill, refusal, soldier, unit


def slow(tiles):
    walker = soldier()
    return replace(walker, profile=replace(walker.profile, movement=tiles))


@pytest.mark.parametrize(
    ("gait", "dragging", "furthest"),
    [("walk", None, 11), ("shuffle", None, 2), ("retreat", None, 6), ("walk", 2, 5), ("retreat", 2, 3)],
)
def test_every_tile_shown_can_be_reached_for_the_actions_shown(gait, dragging, furthest):
    battle = drill("21...........#a", ["rifleman", downed()])
    view, mover = battle.acting_view, unit(battle, 1)
    shown = reach(view, mover, gait, dragging=dragging is not None).everywhere
    assert max(tiles_of(shown)) == furthest
    assert refusal(battle, Move(1, furthest + 1, gait, dragging))
    for move in (Move(1, tile, gait, dragging) for tile in range(2, furthest + 1)):
        assert unit(after(battle, move), 1).stance.actions == 2 - route(view, mover, move).actions


def test_movement_of_one_still_steps_diagonally_for_one_action():
    assert unit(after(drill("1.#a ..##", [slow(1)]), Move(1, 5)), 1).stance.actions == 1


def test_slowest_dragger_makes_one_tile_an_action():
    battle = drill("21....#a", [slow(1), downed()])
    assert [refusal(battle, Move(1, tile, dragging=2)) is None for tile in (3, 4)] == [True, False]


def test_view_finds_the_living_unit_on_a_tile_and_sees_what_any_friend_sees():
    battle = drill('1.".2.#a')
    view = battle.acting_view
    assert [getattr(view.unit_at(tile), "id", None) for tile in (0, 1, 4, 7)] == [1, None, 2, None]
    assert {1, 5} <= set(tiles_of(view.visible)) <= set(range(7))
    bereft = with_unit(battle, 2, vitals=replace(unit(battle, 2).vitals, status="dead")).view(0)
    assert bereft.unit_at(4) is None
    assert set(tiles_of(bereft.visible)) <= {0, 1, 2}
