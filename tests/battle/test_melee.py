"""Fighting at arm's length."""

import pytest

from game.protocol.commands import Attack, Move
from game.protocol.events import Attacked
from game.rules.shots import line_up
from game.rules.unit import Carried, Gear
from tests.arena import only, play, with_unit
from tests.drill import MISS, ROUND, downed, drill, loaded, named, soldier


def strikes(battle, *commands):
    with loaded(d100=MISS):
        return [(each.attacker, each.target) for each in only(play(battle, *commands).events, Attacked)]


@pytest.mark.parametrize("role", ["rifleman", "raider"])
def test_attacker_at_arms_length_reaches_around_cover(role):
    battle = drill("1. =a", [role])
    assert battle.acting_view.grid.cover(3, 0), "the sandbags do face the attacker"
    with loaded(d100=MISS):
        attack = only(play(battle, Attack(1, 2)).events, Attacked)[0]
    assert attack.cover is None
    assert "Sandbags" not in named(attack.modifiers)


def test_same_cover_counts_from_one_tile_further():
    battle = drill("1.. .=a")
    assert line_up(battle.rules, battle.acting_view.grid, *battle.units).cover_on("torso") == -4


def test_blade_has_one_free_strike_a_turn_and_gets_it_back():
    battle = drill("..1a2..", orange=["raider"])
    assert strikes(battle, Move(1, 1), Move(2, 5)) == [(3, 1)]
    assert strikes(battle, Move(1, 1), *ROUND, Move(2, 5)) == [(3, 1), (3, 2)]


def test_each_blade_in_reach_strikes_once():
    battle = drill("a... b1..", orange=["raider", "raider"])
    assert strikes(battle, Move(1, 7)) == [(2, 1), (3, 1)]


@pytest.mark.parametrize("arms", [("right_arm", "left_arm"), ()])
def test_blade_that_is_down_or_has_no_hand_makes_no_free_strike(arms):
    raider = soldier("raider", dict.fromkeys(arms, "broken")) if arms else downed(role="raider")
    assert strikes(drill("b.a1..", orange=[raider]), Move(1, 5)) == []


def test_free_strike_is_one_reaction_with_the_weapon_in_hand():
    battle = with_unit(drill("a1.."), 2, gear=Gear((Carried("machete"), Carried("shotgun", 4))))
    with loaded(d100=MISS):
        (strike,) = only(play(battle, Move(1, 3)).events, Attacked)
    assert (strike.weapon, strike.reaction, named(strike.modifiers)["Snap shot"]) == ("machete", True, -1)
