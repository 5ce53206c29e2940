from itertools import product
from random import Random

import pytest

from game.rules.bands import sum_by_kind
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.ruleset import Recruit
from game.rules.shots import line_up
from game.rules.unit import Lasting, Stance, Statuses
from game.rules.wounds import injured
from tests.arena import arena, random_plan, rules
from tests.drill import FACES, drill, named, soldier


def shot_in(battle, **options):
    return line_up(battle.rules, Grid.of(battle.field), *battle.units, **options)


@pytest.mark.parametrize("seed", range(30))
def test_sums_equal_the_named_modifiers(seed):
    random, roles = Random(seed), sorted(key for key, role in rules().roles.items() if role.weapons)
    plan = random_plan(random, 9, 5, "..#=", "1a")
    battle = arena(
        plan, [Recruit(random.choice(roles))], [Recruit(random.choice(roles), left_handed=seed % 2)]
    )
    every = {"hunkered": 4, "rattled": 5, "suppressed": 2}
    statuses = Statuses(tuple(Lasting(kind) for kind, period in every.items() if seed % period == 0))
    state = {"stance": Stance(moved=seed % 3 == 0), "statuses": statuses}
    shot = shot_in(replace(battle, units=tuple(replace(unit, **state) for unit in battle.units)))
    assert sum(shot.round_odds(None).values()) == pytest.approx(100)
    for part, called, fired in product(shot.plan.parts, (False, True), range(shot.rounds)):
        sums = shot.sums(part, called=called, fired=fired)
        assert sums == sum_by_kind(shot.modifiers(part, called=called, fired=fired))
        assert max(sums.cover, sums.armor) <= 0


@pytest.mark.parametrize(
    ("plan", "left_handed", "cover"),
    [
        ("1..=a", False, [-2, -2, -6, -6, -4, -2]),
        ("1.... ...#a", False, [-6, -4, -6, -6, -6, -4]),
        ("1.... ...#a", True, [-4, -6, -6, -6, -6, -4]),
        ("1..a=", False, [0] * 6),
    ],
)
def test_cover_differs_by_part_and_a_flank_has_none(plan, left_handed, cover):
    shot = shot_in(drill(plan, orange=[soldier(left_handed=left_handed)]))
    assert [shot.cover_on(part) for part in FACES] == cover


def test_armor_counts_on_its_own_part_less_piercing():
    target = soldier(armor={"torso": "heavy_vest"})
    assert [shot_in(drill("1.a", orange=[target])).armor_on(part) for part in ("torso", "head")] == [-4, 0]
    assert shot_in(drill("1.a", ["marksman"], [target])).armor_on("torso") == -3


def test_poor_pistol_in_the_off_hand_at_long_range_names_each_penalty():
    attacker = soldier(states={"right_arm": "disabled"}, weapons=("pistol",), quality=-1)
    shot = shot_in(drill("1.....a", [attacker]))
    assert named(shot.aim) == {"Skill": 0, "Far": -3, "Poor weapon": -1, "Off hand": -2}


@pytest.mark.parametrize(
    ("weapon", "hampering"), [("rifle", {"head", "left_arm", "right_arm"}), ("pistol", {"head", "right_arm"})]
)
def test_injured_head_or_holding_arm_gives_attacks_disadvantage(weapon, hampering):
    unit = soldier(weapons=(weapon,))
    hurt = {part: replace(unit, body=injured(unit.body, part, "harmed", 1, own_turn=False)) for part in FACES}
    assert {part for part in FACES if shot_in(drill("1.a", [hurt[part]])).disadvantage} == hampering


@pytest.mark.parametrize(("fatigue", "reason"), [(2, None), (3, "Exhausted")])
def test_third_stage_of_fatigue_gives_attacks_disadvantage(fatigue, reason):
    assert shot_in(drill("1.a", [soldier(vitals={"fatigue": fatigue})])).disadvantage == reason


def test_severed_part_passes_its_faces_to_the_others():
    locations = shot_in(drill("1.a", orange=[soldier(states={"left_arm": "severed"})])).locations()
    assert locations == {"head": 0.1, "torso": 0.3, "right_arm": 0.2, "left_leg": 0.2, "right_leg": 0.2}
