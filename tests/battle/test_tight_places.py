"""Corners, corridors and interrupted moves."""

from random import Random

import pytest

from game.protocol.actions import ACTIONS, choices
from game.protocol.commands import Attack, EndTurn, Move, Overwatch, PickUp, Stabilize, Throw, UseDoor
from game.protocol.events import Attacked, Halted, Hit, Spotted
from game.protocol.refusals import Refusal
from game.rules.board import has, tiles_of
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.terrain import Drop, Terrain
from game.rules.unit import Carried
from tests.arena import field_of, only, play, random_plan
from tests.drill import MINOR, MISS, after, downed, drill, loaded, refusal, soldier, unit

CORNER = "...#... ..1#... ###a... ......."


def halts(applied):
    return [halted.cause for halted in only(applied.events, Halted)]


def test_two_walls_that_meet_at_a_corner_stop_sight_shots_blades_and_grenades():
    for role in ("rifleman", "raider"):
        battle = drill(CORNER, [role])
        assert battle.acting_view.enemies == ()
        assert refusal(battle, Attack(1, 2)) is Refusal.NO_TARGET
    assert refusal(drill(CORNER), Throw(1, "frag", 17)) is Refusal.NO_LINE
    blast = play(drill(CORNER), Throw(1, "frag", 9))
    assert {attack.target for attack in only(blast.events, Attacked)} == {1}


def test_they_stop_aid_and_dragging():
    battle = drill("...#... ..1#... ###2... ......a", ["rifleman", downed()])
    assert refusal(battle, Stabilize(1, 2)) is refusal(battle, Move(1, 8, dragging=2)) is Refusal.NOT_DOWNED


def test_one_wall_at_a_corner_stops_none_of_it():
    battle = drill("....... ..1#... ...2... ......a", ["rifleman", downed()])
    assert refusal(battle, Stabilize(1, 2)) is None


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_seen_in_a_place_that_walls_seal_off(seed):
    grid = Grid.of(field_of(random_plan(Random(seed), 12, 12, "...##")))
    for tile in tiles_of(grid.floor):
        room, grown = 0, 1 << tile
        while grown != room:
            room = grown
            for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                grown |= grid.board.shift(room, *step) & grid.floor
        seen = grid.sight(tile, 18) & grid.floor
        assert not (seen | grid.blast_area(tile, 5) & grid.floor) & ~room
        assert all(has(grid.sight(other, 18), tile) for other in tiles_of(seen))


def test_a_grenade_has_one_strength_whatever_the_throwers_state():
    def fragments(thrower):
        with loaded(d100=[MINOR, MISS], d6=3, d20=10):
            events = play(drill("1.....a", [thrower]), Throw(1, "frag", 6)).events
        return only(events, Attacked), only(events, Hit)

    assert fragments(soldier()) == fragments(soldier(states={"left_arm": "broken", "head": "disabled"}))


def test_a_drag_that_a_sighting_interrupts_resumes_like_a_walk():
    long_legs = replace(soldier(), profile=replace(soldier().profile, movement=8))
    plan = "21" + "." * 14 + "a"
    applied = play(drill(plan, [long_legs, downed()]), Move(1, 9, dragging=2))
    assert (halts(applied), unit(applied.battle, 1).tile) == (["spotted"], 2)
    resumed = after(applied.battle, Move(1, 5, dragging=2))
    assert (unit(resumed, 1).stance.actions, unit(resumed, 2).tile) == (1, 4)


def test_what_is_left_of_a_walk_buys_no_drag():
    applied = play(
        drill(
            "1.2" + "." * 12 + "a",
            [
                "rifleman",
                downed(),
            ],
        ),
        Move(1, 4),
    )
    assert halts(applied) == ["spotted"]
    assert unit(after(applied.battle, Move(1, 0, dragging=2)), 1).stance.actions == 0


def test_a_courier_who_crosses_the_exit_is_out():
    battle = after(drill("1.X...#a", objective="extraction"), Move(1, 5))
    assert (battle.score.result.ending, unit(battle, 1).tile) == ("extracted", 2)


def test_each_weapon_on_a_tile_is_offered_with_its_state():
    battle = drill("1..#a")
    terrain = Terrain(drops=(Drop(1, Carried("rifle", 0)), Drop(1, Carried("rifle", 9, damage=1))))
    battle = replace(battle, terrain=terrain, intel=tuple(replace(i, terrain=terrain) for i in battle.intel))
    view, me = battle.acting_view, unit(battle, 1)
    offered = [each for each in choices(view, me) if isinstance(each, PickUp)]
    details = [ACTIONS[PickUp].detail(view, me, each) for each in offered]
    assert details == ["Loaded with 0 of 12.", "Loaded with 9 of 12. Damaged: -1 aim."]
    assert unit(after(battle, offered[1]), 1).gear.held.ammo == 9


def test_a_move_halts_only_for_news():
    plan = "1...... ###.### ###.### ###.### ###a###"
    first = play(drill(plan), Move(1, 6))
    assert halts(first) == ["spotted"]
    battle = after(first.battle, Move(1, 6), EndTurn(), EndTurn())
    assert battle.acting_view.enemies == ()
    again = play(battle, Move(1, 0))
    assert only(again.events, Spotted) and (halts(again), unit(again.battle, 1).tile) == ([], 0)


def test_a_unit_hit_while_passing_a_friend_gets_clear_before_it_stops():
    battle = after(drill("12.....a", first=1), Overwatch(3, 0), EndTurn())
    with loaded(d100=[MINOR, MISS], d6=1):
        applied = play(battle, Move(1, 4))
    assert (halts(applied), unit(applied.battle, 1).tile) == (["wounded"], 2)


def test_a_unit_blocked_while_passing_a_friend_steps_back():
    blind = soldier(states={"head": "broken"})
    battle = drill("1.2=a.. #######", [blind, blind])
    battle = replace(
        battle, units=tuple(replace(u, profile=replace(u.profile, sight=1)) for u in battle.units)
    )
    battle = replace(battle, intel=tuple(replace(each, seen=()) for each in battle.intel))
    applied = play(battle, Move(1, 4))
    assert (halts(applied), unit(applied.battle, 1).tile) == (["blocked"], 1)


def test_a_dog_forces_a_door_with_the_rest_of_its_turn_and_cannot_shut_one():
    battle = after(drill("1+..#a", ["dog"]), UseDoor(1, 1))
    assert (battle.terrain.opened, unit(battle, 1).stance.actions) == ({1}, 0)
    assert refusal(after(battle, EndTurn(), EndTurn()), UseDoor(1, 1)) is Refusal.NEEDS_A_HAND
