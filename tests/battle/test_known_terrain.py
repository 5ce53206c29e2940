"""A side knows the map as it last saw it."""

import pytest

from game.protocol.commands import EndTurn, Move, Throw, UseDoor
from game.protocol.events import CoverBroken
from game.rules.frozen import replace
from game.rules.terrain import Terrain
from tests.arena import only, play
from tests.drill import ROUND, after, drill

# Orange's room is behind the door. Each side can change the map without the other seeing it.
ROOMS = "1..+....=....a"
DOOR, SANDBAGS = 3, 8


def blasted(demolition):
    """Have Orange throw a grenade at the sandbags, which have 45 HP."""
    battle = drill(ROOMS, first=1)
    items = battle.rules.items | {
        "frag": replace(battle.rules.items["frag"], demolition=demolition, radius=1)
    }
    return play(replace(battle, rules=replace(battle.rules, items=items)), Throw(2, "frag", SANDBAGS + 1))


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
