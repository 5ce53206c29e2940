"""Orders cost what they say, and events tell what really changed."""

import pytest

from game.battle.apply import apply
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.refusals import Refusal
from game.rules.effects import Effect
from game.rules.frozen import replace
from game.rules.unit import Bleeding, Carried, Gear, Lasting, Statuses
from tests.arena import only, play, with_unit
from tests.drill import DEATH, MAJOR, MISS, ROUND, after, downed, drill, loaded, refusal, shoot, soldier, unit
from tests.rules.retune import with_entry


def test_one_action_order_uses_the_last_action_and_rules_out_resting():
    battle = drill("1..#a", [soldier(vitals={"vitality": 5})])
    battle = with_unit(battle, 1, gear=Gear((Carried("rifle", 0), Carried("pistol", 0))))
    once = after(battle, do.Reload(1))
    assert refusal(once, do.Rest(1)) == Refusal.NEEDS_WHOLE_TURN
    assert not unit(after(once, do.Swap(1), do.Reload(1)), 1).can_act


def test_staggered_and_knocked_down_together_cost_the_whole_turn():
    battle = drill("1..a", orange=[soldier(vitals={"vitality": 0})])
    battle = with_unit(battle, 2, statuses=Statuses((Lasting("knocked_down"),)))
    assert unit(after(battle, do.EndTurn()), 2).stance.actions == 0


def test_burst_is_that_of_the_weapon_in_hand():
    battle = drill("1..a", [soldier(weapons=("pistol", "shotgun"))])
    with loaded(d100=MISS):
        assert len(only(play(battle, do.Attack(1, 2)).events, saw.Attacked)) == 2


def test_suppression_can_empty_the_magazine_and_tells_the_aim_that_it_costs():
    battle = with_entry(drill("1..a"), "statuses", "suppressed", effect=Effect(aim=-2))
    applied = play(with_unit(battle, 1, gear=Gear((Carried("rifle", 3),))), do.Suppress(1, 2))
    assert (unit(applied.battle, 1).gear.held.ammo, unit(applied.battle, 1).watch) == (0, None)
    assert only(applied.events, saw.Pinned) == [saw.Pinned(2, -6)]


def test_treatment_tells_only_the_hp_that_was_missing():
    medic = soldier("medic")
    leg = medic.body.part("left_leg")
    medic = replace(medic, body=medic.body.with_part(replace(leg, hp=leg.hp - 2)))
    (treated,) = only(play(drill("1#a", [medic]), do.Treat(1, "medkit", 1, "left_leg")).events, saw.Treated)
    assert treated.restored == 2


def test_taking_the_hit_tells_which_way_it_was_switched():
    events = play(drill("1#a"), do.TakeTheHit(1), do.TakeTheHit(1)).events
    assert [each.stance for each in only(events, saw.StanceTaken)] == ["takes_hit", "dodges"]


def test_fall_tells_whether_it_was_from_bleeding():
    battle = drill("1..ab", orange=[soldier(vitals={"vitality": 0, "wounds": 1})])
    bled = play(with_unit(battle, 2, bleeding=Bleeding({"torso": 1})), do.EndTurn())
    falls = [only(applied.events, saw.Fell) for applied in (bled, shoot(battle, "torso"))]
    assert falls == [[saw.Fell(2, "downed", 3, bled_out=True)], [saw.Fell(2, "downed", 3)]]


def test_dragged_step_is_told_apart_from_the_draggers():
    events = play(drill("21..#a", ["rifleman", downed()]), do.Move(1, 2, dragging=2)).events
    assert only(events, saw.Stepped) == [saw.Stepped(1, 1, 2), saw.Stepped(2, 0, 1, dragged=True)]


def test_soldier_left_with_one_hand_passes_over_a_weapon_that_needs_two():
    weapons = (Carried("rifle", 1), Carried("shotgun", 1), Carried("pistol", 1))
    applied = shoot(with_unit(drill("1..a"), 2, gear=Gear(weapons)), "left_arm", called=True, d6=4)
    changes = [(each.weapon, each.change) for each in only(applied.events, saw.WeaponChanged)]
    assert changes == [("rifle", "dropped"), ("pistol", "drawn")]
    assert unit(applied.battle, 2).gear.held.kind == "pistol"


@pytest.mark.parametrize(("fatigue", "rolls", "passed"), [(0, (20,), True), (1, (20, 1), False)])
def test_check_with_disadvantage_keeps_the_lower_of_two_dice(fatigue, rolls, passed):
    battle = drill("1..a", orange=[soldier(vitals={"fatigue": fatigue})])
    (check,) = only(shoot(battle, "torso", MAJOR, d6=1, d20=[20, 1]).events, saw.Checked)
    assert (check.rolls, check.passed) == (rolls, passed)


@pytest.mark.parametrize(("vitality", "lost"), [(10, 3), (2, 2)])
def test_shock_takes_vitality_and_no_more_than_there_is(vitality, lost):
    battle = drill("1.....a", orange=[soldier(vitals={"vitality": vitality})])
    with loaded(d100=1, d20=20):
        applied = play(battle, do.Throw(1, "frag", 6))
    assert only(applied.events, saw.Shocked) == [saw.Shocked(2, lost)]
    assert unit(applied.battle, 2).vitals.vitality == vitality - lost


def test_dive_never_dodges_the_only_fragment():
    battle = with_entry(drill("1.....a"), "weapons", "fragment", pellets=1)
    with loaded(d100=1, d20=20):
        assert len(only(play(battle, do.Throw(1, "frag", 6)).events, saw.Attacked)) == 1


def test_smoke_fills_the_open_tiles_of_its_radius_and_no_others():
    (cloud,) = after(drill("1...#..a"), do.Throw(1, "smoke", 3)).terrain.smoke
    assert cloud.tiles == {2, 3}


def test_battle_is_not_decided_before_a_blast_has_reached_everyone():
    with loaded(d100=DEATH, d12=12, d20=20):
        applied = play(drill("1.a"), do.Throw(1, "frag", 1))
    assert (applied.battle.score.result.winner, type(applied.events[-1])) == (None, saw.BattleEnded)


def test_casualty_out_of_sight_lowers_the_morale_shown_only_once_it_is_found():
    dying = replace(soldier(vitals={"vitality": 0, "wounds": 1}), bleeding=Bleeding({"torso": 1}))
    battle = after(drill("1+.a#b", orange=[dying]), *ROUND)
    assert [battle.view(side).score.morale[1] for side in (0, 1)] == [200, 85]
    assert after(battle, do.UseDoor(1, 1)).view(0).score.morale[1] == 85


def test_walker_is_not_stopped_by_being_seen():
    battle = drill("1..........a")
    battle = with_unit(battle, 1, profile=replace(unit(battle, 1).profile, sight=2))
    battle = after(with_unit(battle, 2, profile=replace(unit(battle, 2).profile, sight=9)), *ROUND)
    applied = play(battle, do.Move(1, 5))
    assert only(applied.events, saw.Spotted) == [saw.Spotted(1, 1)]
    assert unit(applied.battle, 1).tile == 5


def test_beats_are_kept_only_when_asked_for_and_end_at_the_result():
    battle = drill("1...#a")
    assert apply(battle, do.Move(1, 2)).beats == []
    applied = apply(battle, do.Move(1, 2), record=True)
    assert [(unit(beat.battle, 1).tile, len(beat.events)) for beat in applied.beats] == [(1, 1), (2, 1)]
    assert applied.beats[-1].battle == applied.battle
