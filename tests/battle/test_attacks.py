import json

import msgspec
import pytest

from game.protocol.commands import (
    Attack,
    EndTurn,
    Hunker,
    Move,
    Overwatch,
    PickUp,
    Reload,
    Suppress,
    Swap,
    Throw,
)
from game.protocol.events import Attacked, Checked, CoverBroken, Fell, Fumbled, Hit, Pinned, Shocked
from game.protocol.refusals import Refusal
from game.rules.unit import Carried, Gear
from tests.arena import only, play, with_unit
from tests.drill import (
    DEATH,
    FACES,
    MAJOR,
    MINOR,
    MISS,
    ROUND,
    after,
    drill,
    loaded,
    named,
    refusal,
    shoot,
    soldier,
    unit,
)

DUEL = "1...a.b"


def rounds(battle, command, **dice):
    with loaded(**dice):
        return only(play(battle, command).events, Attacked)


def test_logged_attack_and_hit_have_their_public_keys():
    attack, hit = json.loads(msgspec.json.encode(shoot(drill(DUEL), "left_leg").events[:2]))
    reading = {"base_vitality": 30, "max_wounds": 16, "wounds": 16, "traumas": 0, "part_max": 9}
    reading |= {"part_state": "sound", "status": "active"}
    assert attack.items() >= {
        "event": "attack", "attacker": 1, "target": 2, "body": "human", "called": None, "part": "left_leg",
        "modifiers": [{"name": "Skill", "kind": "aim", "value": 0, "id": "skill", "about": ""}],
        "advantage": False, "rolls": [80], "outcome": "minor",
    }.items()  # fmt: skip
    assert hit.items() >= {
        "event": "hit", "target": 2, "part": "left_leg", "band": "minor", "dice": [3, 3], "amount": 7,
        "called": False, "severs": False, "takes_hit": False, "injury": None,
        "before": reading | {"vitality": 30, "part_hp": 9}, "after": reading | {"vitality": 23, "part_hp": 6},
    }.items()  # fmt: skip


def test_each_round_rolls_its_own_part_and_adds_recoil():
    fired = rounds(drill(DUEL), Attack(1, 2), d100=MISS, d12=[2, 11, 12])
    assert [each.part for each in fired] == ["left_arm", "torso", "head"]
    assert [named(each.modifiers).get("Recoil") for each in fired] == [None, -1, -2]


def test_called_shot_pays_its_penalty_on_every_round():
    battle = drill(DUEL)
    penalty = battle.rules.bodies["human"].parts["head"].called
    fired = rounds(battle, Attack(1, 2, "head"), d100=MISS)
    assert [(each.part, named(each.modifiers)["Called shot: head"]) for each in fired] == [
        ("head", penalty)
    ] * 3


def test_rounds_after_the_called_part_is_severed_are_uncalled_and_reroll_that_part():
    battle = drill(
        DUEL, orange=[soldier(states={"left_arm": "broken"}, vitals={"base_vitality": 90, "vitality": 90})]
    )
    fired = rounds(battle, Attack(1, 2, "left_arm"), d100=[MAJOR, MISS], d6=6, d12=[1, 2, 9])
    assert [(each.called, each.part) for each in fired] == [
        ("left_arm", "left_arm"),
        (None, "torso"),
        (None, "torso"),
    ]


def test_attack_stops_when_its_target_falls_and_keeps_the_unfired_rounds():
    applied = shoot(drill(DUEL), "torso", DEATH)
    assert len(only(applied.events, Attacked)) == 1
    assert unit(applied.battle, 1).gear.held.ammo == 11


def test_outright_kill_changes_only_the_status_and_marks_the_fatal_part():
    battle = drill(DUEL)
    was, now = unit(battle, 2), unit(shoot(battle, "head", DEATH).battle, 2)
    assert (now.body, now.bleeding, now.vitals.vitality, now.vitals.wounds) == (
        was.body,
        was.bleeding,
        30,
        16,
    )
    assert (now.vitals.status, now.vitals.fatal_part) == ("dead", "head")


@pytest.mark.parametrize(
    ("lethality", "part", "alive"), [("deadly", "left_leg", False), ("heroic", "torso", True)]
)
def test_battle_plays_by_its_lethality(lethality, part, alive):
    assert unit(shoot(drill(DUEL, lethality=lethality), part, DEATH).battle, 2).alive == alive


@pytest.mark.parametrize(("roll", "dice", "amount"), [(MINOR, 2, 7), (MAJOR, 4, 13), (DEATH, 2, 7)])
def test_major_wound_rolls_twice_the_dice_but_adds_the_bonus_once(roll, dice, amount):
    (hit,) = only(shoot(drill(DUEL), "left_leg", roll).events, Hit)
    assert (len(hit.dice), hit.amount) == (dice, amount)


def test_attackers_penalties_come_off_the_damage_down_to_one():
    battle = drill(DUEL, [soldier(states={"left_arm": "broken"}, weapons=("pistol",))])
    assert only(shoot(battle, "torso").events, Hit)[0].amount == 1


def test_disadvantage_rolls_twice_and_does_not_stack():
    battle = drill(DUEL, [soldier(vitals={"fatigue": 3, "vitality": 0})], first=1)
    battle = after(shoot(battle, "left_arm", attacker=2, target=1, d6=1).battle, EndTurn())
    first = rounds(battle, Attack(1, 2), d100=[DEATH, MISS])[0]
    assert (first.rolls, first.outcome) == ((DEATH, MISS), "miss")


def test_pellets_are_resolved_one_by_one_for_one_shell():
    with loaded(d100=MISS):
        applied = play(drill(DUEL, ["breacher"]), Attack(1, 2))
    assert (len(only(applied.events, Attacked)), unit(applied.battle, 1).gear.held.ammo) == (5, 3)


def test_last_burst_fires_what_is_left_and_reloading_takes_one_action():
    battle = with_unit(drill(DUEL), 1, gear=Gear((Carried("rifle", 2),)))
    assert len(rounds(battle, Attack(1, 2), d100=MISS)) == 2
    reloaded = unit(after(battle, Reload(1)), 1)
    assert (reloaded.gear.held.ammo, reloaded.stance.actions) == (12, 1)


def test_shooting_after_a_move_is_harder_and_ends_the_turn():
    battle = after(drill(DUEL), Move(1, 1))
    assert named(rounds(battle, Attack(1, 2), d100=MISS)[0].modifiers)["Moved"] == -2
    assert not unit(shoot(drill(DUEL), "torso").battle, 1).can_act


def test_armor_wears_down_once_the_burst_is_over():
    battle = drill(DUEL, ["marksman"], [soldier(armor={"torso": "heavy_vest"})])
    worn = after(shoot(battle, "torso", 61).battle, *ROUND)
    fired = [rounds(each, Attack(1, 2), d100=61, d12=9)[0] for each in (battle, worn)]
    assert [(each.outcome, each.modifiers[-1].value) for each in fired] == [("armor", -3), ("armor", -2)]


def test_cover_rattles_the_unit_behind_it_and_chips_until_it_breaks():
    with loaded(d100=64, d12=9):
        first = play(drill("1..=a"), Attack(1, 2))
        second = play(first.battle, *ROUND, Attack(1, 2))
    assert [each.outcome for each in only(first.events, Attacked)] == ["cover"] * 3
    assert first.battle.terrain.chips == {3: 24}
    assert (
        named(rounds(after(first.battle, EndTurn()), Attack(2, 1), d100=MISS)[0].modifiers)["Rattled"] == -1
    )
    assert only(second.events, CoverBroken) == [CoverBroken(3, "Sandbags")]
    assert refusal(after(second.battle, *ROUND), Move(1, 3)) is None


def test_hunkering_adds_cover_until_the_next_turn():
    battle = after(drill("1=..a"), Hunker(1), EndTurn())
    assert named(rounds(battle, Attack(2, 1), d100=MISS)[0].modifiers)["Hunkered down"] == -3
    assert not unit(after(battle, EndTurn()), 1).has("hunkered")
    assert refusal(drill(DUEL), Hunker(1)) == Refusal.NO_COVER


def test_suppression_spoils_aim_and_overwatch_near_its_target_for_one_turn():
    applied = play(drill("1...ab.c", first=1), Overwatch(2, 0), EndTurn(), Suppress(1, 2), EndTurn())
    battle = applied.battle
    assert [pinned.unit for pinned in only(applied.events, Pinned)] == [2, 3]
    assert unit(battle, 1).gear.held.ammo == 9
    assert named(rounds(battle, Attack(2, 1), d100=MISS)[0].modifiers)["Suppressed"] == -3
    assert refusal(battle, Overwatch(2, 0)) == Refusal.SUPPRESSED
    assert unit(battle, 2).watch is None
    assert not unit(after(battle, *ROUND), 2).has("suppressed")


def test_soldier_who_loses_a_hands_use_drops_the_rifle_and_draws_the_pistol():
    battle = shoot(drill(DUEL), "left_arm", called=True, d6=4).battle
    assert [carried.kind for carried in unit(battle, 2).gear.weapons] == ["pistol"]
    assert [(drop.tile, drop.weapon.kind) for drop in battle.terrain.drops] == [(4, "rifle")]
    assert refusal(after(battle, EndTurn()), PickUp(2, 4, "rifle")) == Refusal.NEEDS_BOTH_HANDS


def test_severed_hand_loses_its_weapon_and_its_armor():
    target = soldier(weapons=("pistol",), armor={"right_arm": "arm_guard"})
    victim = unit(shoot(drill("1a.b", ["raider"], [target]), "right_arm", DEATH, d6=5).battle, 2)
    assert (victim.body.part("right_arm").state, victim.gear.weapons, victim.armor.pieces) == (
        "severed",
        (),
        {},
    )


def test_heavy_hit_on_a_holding_arm_damages_the_weapon():
    battle = after(shoot(drill(DUEL), "left_arm", d6=5).battle, EndTurn())
    assert named(rounds(battle, Attack(2, 1), d100=MISS)[0].modifiers)["Damaged weapon"] == -1


def test_swapping_is_free_and_picking_up_with_full_hands_leaves_the_held_weapon():
    battle = after(shoot(drill("1a.b", orange=["breacher"]), "head", DEATH).battle, *ROUND, Swap(1))
    battle = after(battle, PickUp(1, 1, "shotgun"))
    assert [carried.kind for carried in unit(battle, 1).gear.weapons] == ["shotgun", "rifle"]
    assert [drop.weapon.kind for drop in battle.terrain.drops] == ["pistol"]
    assert unit(battle, 1).stance.actions == 1


@pytest.mark.parametrize(("fumbles", "rolls", "fired"), [(True, [5], 1), (True, [6, 1], 3), (False, [1], 3)])
def test_only_a_low_first_roll_fumbles_and_only_when_the_option_is_on(fumbles, rolls, fired):
    with loaded(d100=rolls, d6=4, d12=FACES["left_leg"]):
        applied = play(drill(DUEL, fumbles=fumbles), Attack(1, 2))
    attacker = unit(applied.battle, 1)
    assert len(only(applied.events, Attacked)) == fired
    assert only(applied.events, Fumbled) == ([Fumbled(1, "left_leg", 4, "pained")] if fired == 1 else [])
    assert (attacker.vitals.vitality, attacker.vitals.wounds) == (30, 12 if fired == 1 else 16)


def test_fumble_can_down_the_attacker():
    with loaded(d100=1, d6=6):
        applied = play(drill("12..a", [soldier(vitals={"wounds": 2})], fumbles=True), Attack(1, 3))
    assert only(applied.events, Fell) == [Fell(1, "downed", 0)]


def test_steady_dice_draw_from_the_attackers_deck():
    applied = play(drill(DUEL, steady_dice=True), Attack(1, 2))
    assert applied.battle.dice.drawn == (len(only(applied.events, Attacked)), 0)


def test_blast_shocks_both_sides_halves_fragments_for_a_dive_and_breaks_cover():
    with loaded(d100=MISS, d20=[11, 6, 10, 5]):
        applied = play(drill("1..2.a=.b"), Throw(1, "frag", 4))
    assert only(applied.events, Shocked) == [Shocked(2, 3), Shocked(3, 3)]
    assert [each.target for each in only(applied.events, Attacked)] == [2] * 2 + [3] * 4
    assert [check.passed for check in only(applied.events, Checked)] == [True, True, False, False]
    assert applied.battle.terrain.broken == {6}
    assert unit(after(applied.battle, EndTurn()), 3).stance.actions == 1


def test_wall_stops_a_blast():
    assert not only(play(drill("1...#a"), Throw(1, "frag", 3)).events, Attacked)


def test_thrower_felled_by_its_own_grenade_still_hurts_the_rest():
    with loaded(d100=[DEATH, MISS], d12=12, d20=1):
        applied = play(drill("1.a..2"), Throw(1, "frag", 1))
    assert not unit(applied.battle, 1).alive
    assert [each.target for each in only(applied.events, Attacked)] == [1, 3, 3, 3, 3]


def test_smoke_hides_both_sides_until_it_clears():
    battle = after(drill("1.....a"), Throw(1, "smoke", 3), EndTurn())
    assert (battle.view(0).enemies, battle.view(1).enemies) == ((), ())
    assert len(after(battle, EndTurn()).view(0).enemies) == 1


def test_dog_is_struck_by_its_own_location_table():
    battle = drill(DUEL, orange=["dog"])
    for name, part in battle.rules.bodies["dog"].parts.items():
        for face in part.faces:
            first = rounds(battle, Attack(1, 2), d100=MISS, d12=face)[0]
            assert (first.body, first.part) == ("dog", name)


def test_dog_never_drops_its_bite():
    with loaded(d100=DEATH):
        battle = after(drill(DUEL, orange=["dog"]), Attack(1, 2, "torso"))
    assert (unit(battle, 2).alive, battle.terrain.drops) == (False, ())
