"""Small rules of a unit's gear, statuses and body."""

import pytest

from game.rules.condition import load
from game.rules.frozen import replace
from game.rules.hits import Blow, fumble, reading, take_hit
from game.rules.ruleset import Recruit
from game.rules.squads import recruit_fault
from game.rules.unit import Carried, Gear, Lasting, Stance, Statuses
from game.rules.wounds import healed, struck
from tests.drill import drill, rules, soldier
from tests.rules.retune import with_entry


def test_status_given_again_keeps_the_greater_strength_and_the_longer_time():
    other = Lasting("marked", turns=9, strength=9)
    statuses = Statuses((other,)).adding(Lasting("suppressed", turns=3, strength=1))
    assert statuses.adding(Lasting("suppressed", turns=1, strength=2)).lasting == (
        other,
        Lasting("suppressed", turns=3, strength=2),
    )


@pytest.mark.parametrize(("slot", "order"), [(0, "abc"), (1, "bac"), (2, "cab")])
def test_drawing_a_weapon_keeps_the_others_in_order(slot, order):
    assert Gear(tuple(map(Carried, "abc"))).drawing(slot) == Gear(tuple(map(Carried, order)))


@pytest.mark.parametrize(("stance", "can"), [(Stance(1), True), (Stance(0, 2), True), (Stance(), False)])
def test_unit_can_act_with_an_action_or_the_rest_of_a_move(stance, can):
    assert replace(soldier(), stance=stance).can_act == can


def test_load_counts_armor_and_every_weapon_carried():
    battle = with_entry(with_entry(drill("1a"), "weapons", "rifle", weight=2), "weapons", "pistol", weight=1)
    assert load(battle.rules, soldier(armor={"torso": "heavy_vest"})) == 5 + 2 + 1


def test_each_part_keeps_its_own_traumas():
    unit = soldier()
    for part in ("left_leg", "left_arm"):
        hit, _ = take_hit(reading(unit, part), Blow("minor", 9, vital=False, called=True))
        vitals, body = struck(unit.vitals, unit.body, part, hit)
        unit = replace(unit, vitals=vitals, body=body)
    assert {part.name: part.traumas for part in unit.body.parts if part.traumas} == {
        "left_leg": 1,
        "left_arm": 1,
    }


@pytest.mark.parametrize(("short", "state"), [(1, "sound"), (0, "severed")])
def test_blades_critical_severs_once_the_part_has_no_hp(short, state):
    before = replace(reading(soldier(), "left_arm"), part_hp=3)
    assert take_hit(before, Blow("death", 3 - short, vital=False, severs=True))[0].part_state == state


def test_fumble_never_kills_whatever_the_part():
    assert fumble(replace(reading(soldier(), "head"), part_state="severed"), 1)[0].status == "active"


def test_part_mended_only_to_no_hp_is_still_out_of_use():
    body = soldier(states={"left_arm": "disabled"}).body
    body = body.with_part(replace(body.part("left_arm"), hp=-4))
    assert [healed(body, "left_arm", hp).part("left_arm").state for hp in (4, 5)] == ["disabled", "sound"]


def test_recruit_may_carry_from_none_to_the_most_of_an_item():
    most = rules().items["bandage"].most
    faults = [
        recruit_fault(rules(), Recruit("rifleman", items={"bandage": n})) for n in (-1, 0, most, most + 1)
    ]
    assert [fault is None for fault in faults] == [False, True, True, False]


def test_quality_needs_a_weapon():
    recruits = (Recruit("rifleman", quality=1), Recruit("rifleman", weapons=()))
    assert [recruit_fault(rules(), recruit) for recruit in recruits] == [None, None]
    assert "no weapon" in recruit_fault(rules(), Recruit("rifleman", weapons=(), quality=1))
