"""Units that join a battle after it has begun."""

import pytest

from game.battle.arrivals import call_in
from game.battle.processors import orders
from game.protocol import commands as do
from game.protocol.events import Entered
from game.rules.ruleset import Recruit
from tests.arena import arena, only, play

PLAN = """
    1..#...
    ...#..a
    ...#...
"""


@pytest.fixture
def waiting_calls_help(monkeypatch):
    def call(world, unit, _):
        call_in(world, Recruit("gunner"), unit.side, [unit.tile])

    monkeypatch.setitem(orders._ORDERS, do.Wait, call)


def test_an_arrival_takes_the_next_number_and_acts_from_its_sides_next_turn(waiting_calls_help):
    battle, events, _ = play(arena(PLAN), do.Wait(1))
    assert only(events, Entered) == [Entered(3)]
    assert [unit.id for unit in battle.squad(0)] == [1, 3]
    assert [unit.id for unit in battle.squad(1)] == [2]
    newcomer = battle.units[2]
    assert battle.acting_view.grid.board.distance(newcomer.tile, battle.units[0].tile) == 1
    assert not newcomer.can_act
    assert play(battle, do.EndTurn(), do.EndTurn(), do.Move(3, 16)).battle.units[2].tile == 16


def test_an_unseen_arrival_changes_nothing_that_the_enemy_knows(waiting_calls_help):
    before = arena(PLAN)
    after, _, beats = play(before, do.Wait(1))
    assert after.view(0).score.morale[0] > before.view(0).score.morale[0]
    assert after.view(1) == before.view(1)
    assert not any(beat.witnessed(1) for beat in beats)


def test_nobody_arrives_where_there_is_no_room(waiting_calls_help):
    assert len(play(arena("1#a"), do.Wait(1)).battle.units) == 2
