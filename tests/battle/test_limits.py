"""Where things start and stop: the end of a turn, a cloud, a watch, a move, a weapon."""

import pytest

from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.refusals import Refusal
from game.rules.effects import MAX_SIGHT
from game.rules.frozen import replace
from game.rules.terrain import Terrain
from game.rules.unit import Carried, Gear, Stance
from tests.arena import only, play, with_unit
from tests.drill import MAJOR, MISS, ROUND, after, drill, loaded, refusal, shoot, soldier, unit
from tests.rules.retune import with_entry, with_trick


def with_sight(battle, tiles):
    return with_unit(battle, 1, profile=replace(unit(battle, 1).profile, sight=tiles))


@pytest.mark.parametrize("stance", [Stance(2), Stance(0, leftover=4)])
def test_what_a_unit_has_not_used_is_gone_when_its_turn_ends(stance):
    assert not unit(after(with_unit(drill("1#a"), 1, stance=stance), do.EndTurn()), 1).can_act


def test_smoke_lasts_exactly_its_turns():
    battle = after(with_entry(drill("1...#a"), "items", "smoke", turns=3), do.Throw(1, "smoke", 2))
    assert [len(after(battle, *[do.EndTurn()] * turns).terrain.smoke) for turns in (2, 3)] == [1, 0]


@pytest.mark.parametrize(("distance", "rounds"), [(MAX_SIGHT, 1), (MAX_SIGHT + 1, 0)])
def test_watch_reaches_as_far_as_anyone_can_see(distance, rounds):
    battle = with_sight(drill("1" + "." * distance + "a", ["marksman"]), MAX_SIGHT)
    with loaded(d100=MISS):
        events = play(battle, do.Overwatch(1, 1), do.EndTurn(), do.Move(2, distance)).events
    assert len(only(events, saw.Attacked)) == rounds


def test_stumble_forfeits_the_rest_of_the_action():
    battle = drill("1=....#a", [soldier(states={"left_leg": "disabled"})])
    battle = with_unit(battle, 1, profile=replace(unit(battle, 1).profile, movement=20))
    with loaded(d20=1):
        mover = unit(after(battle, do.Move(1, 4)), 1)
    assert (mover.tile, mover.stance.leftover) == (2, 0)


def test_walker_with_no_hand_is_stopped_by_a_door_that_it_believed_open():
    battle = drill("1..+.#a", [soldier(states={"left_arm": "broken", "right_arm": "broken"})])
    blue, orange = battle.intel
    battle = with_sight(replace(battle, intel=(replace(blue, terrain=Terrain(frozenset({3}))), orange)), 1)
    applied = play(battle, do.Move(1, 4))
    assert [each.cause for each in only(applied.events, saw.Halted)] == ["blocked"]
    assert unit(applied.battle, 1).tile == 2


@pytest.mark.parametrize(("bonus", "was", "now"), [(3, 0, 0), (4, 0, 1), (4, 2, 2)])
def test_weapon_is_damaged_from_a_threshold_and_up_to_a_limit(bonus, was, now):
    """The hit deals 6 and the bonus, half of which is too little to disable the arm."""
    battle = with_entry(drill("1..a"), "weapons", "rifle", bonus=bonus)
    battle = with_unit(battle, 2, gear=Gear((Carried("rifle", 1, damage=was),)))
    assert unit(shoot(battle, "right_arm").battle, 2).gear.held.damage == now


@pytest.mark.parametrize(("rolls", "fumbled"), [([1, MAJOR], True), ([MAJOR, 1], False)])
def test_only_the_first_of_two_dice_can_fumble(rolls, fumbled):
    battle = drill("1..a", [soldier("marksman", vitals={"fatigue": 3})], fumbles=True)
    with loaded(d100=rolls):
        assert bool(only(play(battle, do.Attack(1, 2)).events, saw.Fumbled)) == fumbled


def test_pellets_are_numbered_in_order():
    with loaded(d100=MISS):
        events = play(drill("1..a", ["breacher"]), do.Attack(1, 2)).events
    assert [each.pellet for each in only(events, saw.Attacked)] == [0, 1, 2, 3, 4]


def test_rest_tells_what_was_regained():
    events = play(drill("1#a", [soldier(vitals={"vitality": 2})]), do.Rest(1)).events
    assert only(events, saw.Rested) == [saw.Rested(1, 5)]


def test_one_sides_loss_leaves_the_others_morale_alone():
    battle = after(drill("a..12"), do.EndTurn())
    battle = replace(battle, score=replace(battle.score, morale=(200, 70)))
    assert shoot(battle, "left_leg", attacker=3, target=1, called=True, d6=4).battle.score.morale == (185, 70)


@pytest.mark.parametrize(("arm", "reason"), [("left_arm", None), ("right_arm", Refusal.PART_RUINED)])
def test_ability_that_needs_the_weapon_arm_does_not_need_the_other(arm, reason):
    battle = drill("1#a", [soldier(states={arm: "disabled"})])
    battle = with_trick(battle, {"do": "heal"}, needs=["weapon_arm"])
    assert refusal(battle, do.UseAbility(1, "trick")) == reason


def test_scouting_tells_no_more_of_an_enemy_than_was_last_seen_of_it():
    hurt = soldier(vitals={"vitality": 7})
    battle = after(drill("1+a#b", orange=[hurt, hurt]), do.UseDoor(1, 1), do.UseDoor(1, 1))
    battle = with_unit(battle, 2, vitals=replace(hurt.vitals, vitality=1))
    contacts = after(battle, *ROUND * 4).view(0).contacts
    assert {each.unit.id: each.unit.vitals.vitality for each in contacts} == {2: 7, 3: 30}
