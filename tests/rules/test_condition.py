"""What a damaged part costs. The human body's rows are fixed rules, read from the bundled data."""

import pytest

from game.rules.condition import (
    acrobatics_check,
    body_check,
    condition,
    grip,
    has_hand,
    head_save,
    jump,
    movement,
    sight_range,
    wielded,
)
from game.rules.frozen import replace
from game.rules.wounds import healed, injured
from tests.drill import FACES, rules, soldier

RULES = rules()


def aim(unit):
    return sum(modifier.value for modifier in condition(RULES, unit).aim)


def with_traumas(unit, part, traumas):
    return replace(unit, body=unit.body.with_part(replace(unit.body.part(part), traumas=traumas)))


def test_human_parts_have_their_faces_and_their_share_of_vitality():
    parts = RULES.bodies["human"].parts
    table = {part.name: (parts[part.name].faces, part.max_hp) for part in soldier().body.parts}
    assert table == {
        "left_arm": ((1, 2), 9),
        "right_arm": ((3, 4), 9),
        "left_leg": ((5, 6), 9),
        "right_leg": ((7, 8), 9),
        "torso": ((9, 10, 11), 15),
        "head": ((12,), 4),
    }
    assert {name for name, part in parts.items() if part.vital} == {"head", "torso"}


@pytest.mark.parametrize(
    ("state", "penalty", "save"),
    [("sound", 0, 0), ("disabled", -3, 0), ("crippled", -5, 5), ("broken", -10, 10)],
)
def test_head_costs_aim_and_sight_and_then_a_save(state, penalty, save):
    unit = soldier(states={"head": state})
    assert (aim(unit), sight_range(RULES, unit), head_save(RULES, unit).against) == (
        penalty,
        14 + penalty,
        save,
    )


@pytest.mark.parametrize(
    ("state", "penalty", "body", "tiles"),
    [("disabled", -1, -2, 10), ("crippled", -2, -4, 8), ("broken", -4, -8, 4)],
)
def test_torso_costs_aim_body_movement_and_all_jump(state, penalty, body, tiles):
    unit = soldier(states={"torso": state})
    unit = replace(unit, profile=replace(unit.profile, movement=12))
    found = aim(unit), body_check(RULES, unit).penalty, movement(RULES, unit), jump(RULES, unit)
    assert found == (penalty, body, tiles, 0)


@pytest.mark.parametrize("arm", ["left_arm", "right_arm"])
@pytest.mark.parametrize(
    ("state", "damage"), [("disabled", 0), ("crippled", -5), ("broken", -10), ("severed", -5)]
)
def test_arm_costs_its_hand_and_then_damage(arm, state, damage):
    unit = soldier(states={arm: state})
    assert set(condition(RULES, unit).hands) == {"left_arm", "right_arm"} - {arm}
    assert condition(RULES, unit).damage == damage
    assert wielded(RULES, unit) is None


@pytest.mark.parametrize(
    ("state", "acrobatics", "withdraws"),
    [("disabled", -3, True), ("crippled", -6, True), ("broken", -10, True), ("severed", -5, False)],
)
def test_leg_halves_movement_and_jump_and_costs_acrobatics(state, acrobatics, withdraws):
    unit = soldier(states={"left_leg": state})
    assert (movement(RULES, unit), jump(RULES, unit)) == (2, 1)
    assert acrobatics_check(RULES, unit, "Dive", 11).penalty == acrobatics
    assert condition(RULES, unit).can_withdraw == withdraws


def test_different_parts_add_up():
    unit = soldier(
        states={"head": "disabled", "torso": "crippled", "left_arm": "broken", "right_arm": "severed"}
    )
    assert (aim(unit), condition(RULES, unit).damage, has_hand(RULES, unit)) == (-5, -15, False)


def test_each_trauma_costs_by_part():
    unit = soldier()
    assert aim(with_traumas(unit, "head", 2)) == -2
    assert [each.value for each in condition(RULES, with_traumas(unit, "torso", 2)).exposed] == [2]
    assert condition(RULES, with_traumas(unit, "left_arm", 2)).damage == -2
    assert movement(RULES, with_traumas(unit, "left_leg", 2)) == 3


@pytest.mark.parametrize(
    ("states", "leg_traumas", "tiles"),
    [
        ({"torso": "disabled"}, 0, 3),
        ({"torso": "broken"}, 0, 2),
        ({"torso": "broken"}, 4, 1),
        ({"torso": "broken", "left_leg": "disabled"}, 1, 1),
        ({"left_leg": "disabled"}, 1, 2),
        ({"left_leg": "broken", "right_leg": "broken"}, 4, 1),
    ],
)
def test_movement_loses_traumas_then_the_torso_then_halves(states, leg_traumas, tiles):
    assert movement(RULES, with_traumas(soldier(states=states), "left_leg", leg_traumas)) == tiles


def test_weight_costs_movement():
    assert movement(RULES, soldier(armor={"torso": "heavy_vest"})) == 4


@pytest.mark.parametrize(("left_handed", "hand"), [(False, "right_arm"), (True, "left_arm")])
def test_one_handed_weapon_sits_in_the_main_hand(left_handed, hand):
    assert grip(RULES, soldier(left_handed=left_handed), RULES.weapons["pistol"]) == (hand,)


@pytest.mark.parametrize("part", FACES)
def test_injury_gives_disadvantage_on_the_checks_that_use_its_part(part):
    unit = soldier()
    unit = replace(unit, body=injured(unit.body, part, "harmed", 3, own_turn=False))
    assert head_save(RULES, unit).disadvantage == (part == "head")
    assert body_check(RULES, unit).disadvantage == (part == "torso")
    assert acrobatics_check(RULES, unit, "Dive", 11).disadvantage == part.endswith("leg")


@pytest.mark.parametrize("staggered", [False, True])
@pytest.mark.parametrize("brought", range(4))
def test_fatigue_costs_checks_then_movement_then_saves(brought, staggered):
    unit, stage = (
        soldier(vitals={"fatigue": brought, "vitality": 0 if staggered else 30}),
        brought + staggered,
    )
    assert body_check(RULES, unit).disadvantage == (stage >= 1)
    assert acrobatics_check(RULES, unit, "Dive", 11).disadvantage == (stage >= 1)
    assert movement(RULES, unit) == (2 if stage >= 2 else 5)
    assert head_save(RULES, unit).disadvantage == (stage >= 3)


def test_check_passes_on_its_number_or_more():
    check = body_check(RULES, soldier(states={"torso": "disabled"}))
    assert check.chance == 13 / 20
    assert check._replace(disadvantage=True).chance == pytest.approx((13 / 20) ** 2)


def test_part_is_sound_again_at_one_hp_and_sheds_only_its_grave_injuries():
    body = with_traumas(soldier(states={"left_leg": "broken"}), "left_leg", 2).body
    for severity in ("harmed", "disabled", "destroyed"):
        body = injured(body, "left_leg", severity, 3, own_turn=False)
    mended = healed(body, "left_leg", 1)
    assert (mended.part("left_leg").state, mended.traumas) == ("sound", 2)
    assert [injury.severity for injury in mended.injuries] == ["harmed"]


def test_severed_part_stays_severed_whatever_its_hp():
    assert (
        healed(soldier(states={"left_leg": "severed"}).body, "left_leg", 5).part("left_leg").state
        == "severed"
    )
