"""Where each modifier on a shot comes from."""

import pytest

from game.rules.bands import wound_chance
from game.rules.effects import Effect
from game.rules.frozen import replace
from game.rules.shots import in_range, line_up, line_up_blast
from game.rules.unit import Armor, Carried, Gear, Lasting, Piece, Stance, Statuses
from tests.arena import with_unit
from tests.drill import drill, named, soldier
from tests.rules.retune import tuned, with_entry, with_trick


def aimed(battle, **how):
    return line_up(battle.rules, battle.acting_view.grid, *battle.units, **how)


def reasons(shot, part="torso"):
    return {each.id: each.value for each in shot.modifiers(part, called=False) if each.id != "skill"}


@pytest.mark.parametrize(
    ("plan", "role", "expected"),
    [
        ("1...a.", "rifleman", {"in_the_open": 3}),
        ("1...a=", "rifleman", {"flanked": 3}),
        ("1..=a.", "rifleman", {"cover": -4}),
        ("1a", "raider", {}),
    ],
)
def test_gun_gains_on_a_target_with_no_cover_toward_it(plan, role, expected):
    assert reasons(aimed(tuned(drill(plan, [role]), uncovered=3))) == expected


@pytest.mark.parametrize(("distance", "expected"), [(4, {}), (5, {"range": -3}), (8, {"range": -3})])
def test_range_band_includes_its_last_tile(distance, expected):
    battle = drill("1" + "." * (distance - 1) + "a", [soldier(weapons=("pistol",))])
    assert reasons(aimed(battle)) == expected


def test_weapon_adds_its_own_penalty_for_moving_but_a_reaction_pays_neither():
    battle = with_unit(
        with_entry(drill("1..a"), "weapons", "rifle", moved=-3), 1, stance=Stance(1, moved=True)
    )
    assert reasons(aimed(battle)) == {"moved": -5}
    assert reasons(aimed(battle, reaction=True)) == {"reaction": -1}


def test_quality_belongs_to_the_first_weapon_only():
    battle = drill("1..a", [soldier(quality=1)])
    assert reasons(aimed(battle)) == {"fine_weapon": 1}
    assert reasons(aimed(with_unit(battle, 1, gear=battle.units[0].gear.drawing(1)))) == {}


@pytest.mark.parametrize(
    ("wear", "expected"),
    [(1, {"armor": -2}), (2, {"worn_armor": -1}), (3, {"worn_armor": -1}), (9, {"worn_armor": 0})],
)
def test_armor_loses_a_point_for_every_few_shots_that_it_stops(wear, expected):
    battle = with_unit(drill("1..a"), 2, armor=Armor({"torso": Piece("light_vest", wear)}))
    assert reasons(aimed(battle)) == expected


def test_piercing_more_than_the_armor_gains_nothing():
    battle = with_entry(drill("1..a"), "weapons", "rifle", piercing=5)
    battle = with_unit(battle, 2, armor=Armor({"torso": Piece("light_vest")}))
    assert reasons(aimed(battle)) == {"pierced_armor": 0}


def test_uncalled_round_mixes_the_parts_and_pays_for_no_call():
    shot = aimed(with_unit(drill("1..a"), 2, armor=Armor({"torso": Piece("heavy_vest")})))
    assert wound_chance(shot.round_odds(None)) == pytest.approx(40 * 9 / 12 + 28 * 3 / 12)


@pytest.mark.parametrize(("most", "rounds"), [(0, 3), (2, 2), (9, 3)])
def test_ability_can_shorten_a_burst_but_not_lengthen_it(most, rounds):
    battle = with_trick(
        drill("1..a"), {"do": "attack", "rounds": most, "aim": 2, "damage": 4}, target="enemy"
    )
    shot = aimed(battle, ability=battle.rules.abilities["trick"])
    assert (shot.rounds, shot.aim_sum, shot.damage_bonus) == (rounds, 2, 1 + 4)


def test_fragments_meet_the_cover_toward_the_blast():
    battle = drill("1...=a..")
    battle = with_entry(battle, "statuses", "hunkered", effect=Effect(cover=-2), name="Low")
    battle = with_unit(battle, 2, statuses=Statuses((Lasting("hunkered"),)))
    front, behind = (
        line_up_blast(battle.rules, battle.acting_view.grid, battle.units[1], at, "fragment") for at in (3, 7)
    )
    assert named(front.modifiers("torso", called=False)).keys() == {"Sandbags", "Low"}
    assert [shot.sums("torso", called=False).cover for shot in (front, behind)] == [-6, 0]
    assert front.rounds == 1


def test_nothing_is_in_range_of_the_unarmed_or_the_fallen():
    battle = drill("1..a")
    armed, grid = battle.units[0], battle.acting_view.grid
    fallen = replace(armed, vitals=replace(armed.vitals, status="downed"), gear=Gear((Carried("pistol", 8),)))
    assert [in_range(battle.rules, grid, each) for each in (armed, replace(armed, gear=Gear()), fallen)] == [
        0b1111,
        0,
        0,
    ]
