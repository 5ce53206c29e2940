"""Darkness, lights and noise."""

import pytest

from game.battle.apply import apply
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.refusals import Refusal
from game.rules.board import has
from game.rules.light import lamps, lit
from tests.arena import only, play
from tests.night import armed, frames, night

END = do.EndTurn()


def sighted(battle, side=0):
    return [enemy.id for enemy in battle.view(side).enemies]


@pytest.mark.parametrize(("light", "farthest"), [("day", 14), ("dusk", 8), ("night", 5)])
def test_the_dark_shortens_sight(light, farthest):
    assert sighted(night(f"1{'.' * (farthest - 1)}ab", light=light)) == [2]


def test_someone_in_the_light_is_seen_from_afar_and_cannot_see_back():
    battle = night("1..........*a")
    assert (sighted(battle, 0), sighted(battle, 1)) == ([2], [])


def test_a_wall_cuts_off_a_lamp():
    battle = night("1...a#*")
    assert [has(lit(battle.view(0).grid), tile) for tile in (4, 5, 6)] == [False, True, True]


def test_a_friends_eyes_give_no_shot_in_the_dark():
    assert apply(night("1.......2.a"), do.Attack(1, 3)) is Refusal.TOO_DARK


def test_a_lamp_costs_one_action_and_one_round():
    before = night("1..........*a")
    after, events, _ = play(before, do.Shoot(1, 11))
    assert only(events, saw.LampBroken) and not lamps(after.view(1).grid) and sighted(after) == []
    shooter = after.units[0]
    assert (shooter.stance.actions, shooter.gear.held.ammo) == (1, before.units[0].gear.held.ammo - 1)


def test_a_blast_breaks_lamps():
    battle = night("1.....*.....*a", ["grenadier"])
    assert [each.tile for each in only(play(battle, do.Throw(1, "frag", 6)).events, saw.LampBroken)] == [6]


@pytest.mark.parametrize(("weapon", "seen"), [("pistol", [1]), ("silenced_pistol", [])])
def test_a_muzzle_flash_lights_its_owner_until_their_next_turn(weapon, seen):
    battle = play(night("1......ab", [armed(weapon)], lit="a"), do.Attack(1, 2), END).battle
    assert sighted(battle, 1) == seen
    assert sighted(play(battle, END).battle, 1) == []


def test_a_flare_lights_the_enemy_for_two_rounds():
    battle = play(night("1...........a"), do.Throw(1, "flare", 10), END, END, END).battle
    assert sighted(battle) == [2]
    assert sighted(play(battle, END).battle) == []


@pytest.mark.parametrize(("light", "flares"), [("day", [0, 0]), ("dusk", [1, 0]), ("night", [1, 0])])
def test_everyone_with_hands_gets_a_flare_in_the_dark(light, flares):
    battle = night("12.....a", ["medic", "dog"], light=light)
    assert [unit.gear.items.get("flare", 0) for unit in battle.squad(0)] == flares


def test_a_flare_sets_hay_alight_and_the_fire_gives_light():
    battle = play(night("1........,.a"), do.Throw(1, "flare", 9)).battle
    assert {light.source for light in battle.view(1).terrain.darkness.lights} == {"flare", "fire"}


def test_a_shot_is_placed_only_roughly_and_names_nobody():
    plans = [
        "*..#.a " + " ".join("...#.." if row != at else "1..#.." for row in range(1, 5)) for at in (3, 4)
    ]
    first, second = (frames(night(plan), 1, do.Shoot(1, 0)) for plan in plans)
    assert [frame.events for frame in first] == [(saw.Heard(1, "shot", 14),)]
    assert [(f.events, f.view.noises, f.view.terrain) for f in first] == [
        (f.events, f.view.noises, f.view.terrain) for f in second
    ]


@pytest.mark.parametrize(("gap", "heard"), [(2, 1), (3, 0)])
def test_a_door_is_heard_through_a_wall_and_then_forgotten(gap, heard):
    battle = play(night(f"1+#{'.' * gap}a"), do.UseDoor(1, 1), END).battle
    assert len(battle.view(1).noises) == heard
    assert not play(battle, END, END, END).battle.view(1).noises


def test_nothing_is_heard_in_a_battle_by_day():
    assert not only(play(night("1+#.a", light="day"), do.UseDoor(1, 1)).events, saw.Heard)
