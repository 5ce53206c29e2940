"""A side knows the map as it last saw it."""

import pytest

from game.protocol.commands import EndTurn, Move, Throw, UseDoor
from game.protocol.events import CoverBroken
from game.rules.frozen import replace
from game.rules.terrain import Terrain
from tests.arena import only, play
from tests.drill import ROUND, after, drill
from tests.rules.retune import with_entry

# Orange's room is behind the door. Each side can change the map without the other seeing it.
ROOMS = "1..+....=....a"
DOOR, SANDBAGS = 3, 8


def blasted(demolition):
    """Have Orange throw a grenade at the sandbags, which have 45 HP."""
    battle = with_entry(drill(ROOMS, first=1), "items", "frag", demolition=demolition, radius=1)
    return play(battle, Throw(2, "frag", SANDBAGS + 1))


@pytest.mark.parametrize(
    ("demolition", "truth"),
    [(44, Terrain(chips={SANDBAGS: 44})), (45, Terrain(broken=frozenset({SANDBAGS})))],
)
def test_damage_to_cover_is_unknown_until_the_cover_is_seen(demolition, truth):
    battle, _, beats = blasted(demolition)
    assert battle.terrain == battle.view(1).terrain == truth
    for frame in (beat.frame(0) for beat in beats):
        assert frame.view.terrain == Terrain()
        assert not only(frame.events, CoverBroken)
    at_the_door = after(battle, EndTurn(), Move(1, DOOR - 1))
    assert at_the_door.view(0).terrain == Terrain()
    assert after(at_the_door, UseDoor(1, DOOR)).view(0).terrain == replace(truth, opened=frozenset({DOOR}))


def test_cover_is_remembered_as_it_was_last_seen():
    looked = after(blasted(10).battle, EndTurn(), Move(1, DOOR - 1), UseDoor(1, DOOR), UseDoor(1, DOOR))
    worse = after(replace(looked, terrain=Terrain(chips={SANDBAGS: 30})), *ROUND)
    assert [worse.view(side).terrain.chips for side in (0, 1)] == [{SANDBAGS: 10}, {SANDBAGS: 30}]
    assert after(worse, UseDoor(1, DOOR)).view(0).terrain.chips == {SANDBAGS: 30}


def test_door_that_was_seen_open_is_learned_to_be_shut():
    battle = after(drill("1..+a"), EndTurn(), UseDoor(2, DOOR))
    assert battle.view(0).terrain.opened == {DOOR}
    assert after(battle, UseDoor(2, DOOR)).view(0).terrain.opened == set()


def test_cover_damaged_out_of_sight_is_learned_by_walking_into_sight_of_it():
    battle = drill("1" + "." * 15 + "=.a")
    battle = after(replace(battle, terrain=Terrain(chips={16: 10})), *ROUND)
    assert battle.view(0).terrain.chips == {}
    assert after(battle, Move(1, 2)).view(0).terrain.chips == {16: 10}
