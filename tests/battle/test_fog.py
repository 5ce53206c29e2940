from itertools import islice
from random import Random

import pytest

from game.ai import LEVELS, decide
from game.battle.apply import apply
from game.protocol.actions import check
from game.protocol.commands import Attack, EndTurn, Move, Throw, Treat, UseDoor
from game.protocol.events import Exploded, Thrown, Treated
from game.rules.board import mask_of, tiles_of
from game.rules.effects import MAX_SIGHT
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.unit import Bleeding, Gear, Position, Stance
from tests.arena import only, play, with_unit
from tests.battle.fuzzer import fight, ideas, random_battle
from tests.drill import DEATH, MISS, after, drill, loaded, refusal, shoot, soldier


def witnessed(applied, side):
    return [event for beat in applied.beats for event in beat.witnessed(side)]


def shown(applied, side):
    """Return what a side is shown: each frame that tells it something, and its last view."""
    frames = [beat.frame(side) for beat in applied.beats]
    return [frame for frame in frames if frame.events], frames[-1].view


def unseen(battle, side):
    return [unit for unit in battle.squad(1 - side) if unit.active and unit.id not in battle.intel[side].seen]


def with_unseen_changed(battle, side, random):
    """Move, hurt and disarm every enemy that a side cannot see."""
    grid = Grid.of(battle.field, battle.terrain)
    hidden = grid.floor & ~mask_of([*(unit.tile for unit in battle.units), *battle.field.exits[1 - side]])
    for unit in battle.squad(side):
        hidden &= ~grid.sight(unit.tile, MAX_SIGHT)
    tiles = list(tiles_of(hidden))
    random.shuffle(tiles)
    for unit, tile in zip(unseen(battle, side), tiles, strict=False):
        vitals = replace(unit.vitals, vitality=1)
        battle = with_unit(
            battle, unit.id, position=Position(tile), vitals=vitals, gear=Gear(), stance=Stance()
        )
    return battle


def touches(applied, side, units):
    """Tell whether a command brought any of *units* into view or into its events."""
    named = {
        getattr(event, field, None) for event in applied.events for field in ("unit", "target", "attacker")
    }
    seen = {enemy for beat in applied.beats for enemy in beat.battle.intel[side].seen}
    return any(unit.id in named | seen for unit in units)


@pytest.mark.parametrize("seed", range(3))
def test_changing_unseen_units_changes_no_view_refusal_choice_or_event(seed):
    random, compared = Random(seed), 0
    moments = (
        moment for each in range(seed * 4, seed * 4 + 4) for moment in fight(random_battle(each), each, 60)
    )
    for battle, command, _ in islice(moments, 0, None, 3):
        side = battle.clock.side
        twin = with_unseen_changed(battle, side, random)
        if twin == battle:
            continue
        view, twin_view, level = battle.acting_view, twin.acting_view, LEVELS[compared % len(LEVELS)]
        assert view == twin_view
        ours, twins = decide(view, level), decide(twin_view, level)
        assert (ours.command, ours.reason) == (twins.command, twins.reason)
        assert all(check(view, idea) == refusal(twin, idea) for idea in ideas(random, view, view.friends[0]))
        results = [apply(each, command, record=True) for each in (battle, twin)]
        if command != EndTurn() and not any(touches(each, side, unseen(battle, side)) for each in results):
            assert shown(results[0], side) == shown(results[1], side)
            compared += 1
    assert compared >= 10


def test_enemy_turn_out_of_sight_shows_nothing():
    battle = drill("1.#..a+.", first=1)
    applied = play(battle, UseDoor(2, 6), Move(2, 3))
    assert (witnessed(applied, 0), applied.battle.view(0)) == ([], battle.view(0))


def test_weapon_dropped_just_behind_a_wall_stays_unknown():
    battle = drill("1.#ab", orange=[soldier(vitals={"vitality": 0, "wounds": 1})])
    battle = after(with_unit(battle, 2, bleeding=Bleeding({"torso": 2})), EndTurn())
    assert (len(battle.terrain.drops), battle.view(0).terrain.drops) == (1, ())


def test_door_just_behind_a_wall_moves_unnoticed():
    applied = play(drill("1.#+a", first=1), UseDoor(2, 3))
    assert (witnessed(applied, 0), applied.battle.view(0).terrain.opened) == ([], frozenset())


def test_blind_grenade_does_not_tell_whether_anyone_was_there():
    with loaded(d100=MISS):
        near, far = (play(drill(plan), Throw(1, "frag", 5)) for plan in ('1....."a...', '1....."...a'))
    assert [type(event) for event in witnessed(near, 0)] == [Thrown, Exploded]
    assert near.battle.view(0).clock == far.battle.view(0).clock


def test_unseen_medic_is_not_named_by_its_treatment():
    battle = with_unit(drill("1" + "." * 13 + "ab", first=1), 2, bleeding=Bleeding({"torso": 2}))
    applied = play(battle, Treat(3, "bandage", 2, "torso"))
    assert (only(witnessed(applied, 0), Treated), len(only(witnessed(applied, 1), Treated))) == ([], 1)


def test_attacker_from_beyond_sight_shows_for_the_turn_and_is_then_remembered():
    battle = drill("1.......a", [soldier(states={"head": "broken"})], first=1)
    with loaded(d100=MISS):
        fired = after(battle, Attack(2, 1))
    later = after(fired, EndTurn()).view(0)
    assert [len(view.enemies) for view in (battle.view(0), fired.view(0), later)] == [0, 1, 0]
    assert [contact.unit.tile for contact in later.contacts] == [8]


def test_attacker_stays_in_view_after_felling_the_only_unit_that_saw_it():
    battle = shoot(drill("2#1..a", first=1), "head", DEATH, attacker=3, target=1).battle
    assert [enemy.id for enemy in battle.view(0).enemies] == [3]


def test_contact_is_forgotten_once_its_tile_is_seen_empty():
    battle = after(drill("1" + "." * 13 + "a.....", first=1), Move(2, 19), EndTurn())
    assert [contact.unit.tile for contact in battle.view(0).contacts] == [15]
    assert after(battle, Move(1, 1)).view(0).contacts == ()
