import pytest

from game.protocol import commands as do
from game.rules.ruleset import Recruit
from tests.ai.table import first, hurt, tile_of, turn
from tests.arena import arena, with_fires

LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])
PLAIN = Recruit("rifleman", items={})


@LEVELS
def test_shoots_the_drums_that_two_enemies_stand_by(level):
    battle = arena("..........~=a 1.........~!. ..........~=b", [PLAIN], [PLAIN] * 2)
    assert first(turn(battle, level)[0], do.Shoot) == do.Shoot(1, 24)


@LEVELS
def test_spares_the_drums_that_its_own_stand_by(level):
    wounded = hurt(status="downed", wounds=0, stable=True)
    battle = arena("..........~=a 1.........~!2 ..........~=b", [PLAIN, wounded], [PLAIN] * 2)
    commands, after = turn(battle, level)
    assert commands and not first(commands, do.Shoot) and after.units[1].alive


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_leaves_a_fire_even_for_worse_cover(level):
    battle = with_fires(arena("........... .1=.......a ...........", [PLAIN]), 12)
    assert tile_of(turn(battle, level)[1], 1) != (1, 1)


@LEVELS
def test_prefers_sandbags_to_drums_as_cover(level):
    lane = "........~..... " * 2
    battle = arena(f"..!.....~..... {lane} 1.......~....a {lane} ..=.....~.....", [PLAIN])
    assert tile_of(turn(battle, level)[1], 1)[1] > 2


@LEVELS
def test_blows_a_wall_to_get_at_an_enemy_that_a_friend_sees(level):
    plan = "....#....... ...1#a..~..2 ....#......."
    battle = arena(plan, [Recruit("rifleman", items={"charge": 1}), "dog"], [PLAIN])
    assert do.Throw(1, "charge", 16) in turn(battle, level)[0]
