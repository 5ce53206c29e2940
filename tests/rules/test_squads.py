import pytest

from game.rules.ruleset import Recruit, Squad
from game.rules.squads import cost, dealt_roles, draw_squad, named, recruit_fault, resized
from tests import arena
from tests.drill import rules


def test_every_bundled_role_may_carry_its_own_gear():
    assert not any(recruit_fault(arena.rules(), Recruit(role)) for role in arena.rules().roles)


@pytest.mark.parametrize(
    ("recruit", "cause"),
    [
        (Recruit("rifelman"), "nearest valid name is 'rifleman'"),
        (Recruit("rifleman", weapons=("pistl",)), "nearest valid name is 'pistol'"),
        (Recruit("rifleman", weapons=("bite",)), "not made for a human"),
        (Recruit("rifleman", weapons=("fragment",)), "not made for a human"),
        (Recruit("rifleman", weapons=("pistol",) * 3), "the most is 2"),
        (Recruit("rifleman", weapons=(), quality=-1), "no weapon"),
        (Recruit("rifleman", armor={"tail": "helmet"}), "no part 'tail'"),
        (Recruit("rifleman", armor={"head": "helm"}), "nearest valid name is 'helmet'"),
        (Recruit("rifleman", armor={"head": "light_vest"}), "does not fit the head"),
        (Recruit("rifleman", items={"bandge": 1}), "nearest valid name is 'bandage'"),
        (Recruit("rifleman", items={"frag": 3}), "the most is 2"),
        (Recruit("rifleman", items={"medkit": 1}), "only for: medic"),
        (Recruit("dog", armor={"torso": "light_vest"}), "not made for a dog"),
        (Recruit("dog", items={"bandage": 1}), "cannot use items"),
        (Recruit("dog", quality=1), "cannot be poor or fine"),
    ],
)
def test_gear_that_is_not_allowed_says_why(recruit, cause):
    assert cause in recruit_fault(rules(), recruit)


def test_cost_adds_gear_and_quality_to_the_role():
    data = arena.rules()
    recruit = Recruit("medic", weapons=("pistol",), armor={"head": "helmet"}, items={"bandage": 2}, quality=1)
    gear = data.weapons["pistol"].cost + data.armor["helmet"].cost + 2 * data.items["bandage"].cost
    assert cost(data, recruit) == data.roles["medic"].cost + gear + data.tuning.quality_cost


def test_drawn_squad_has_every_role_before_any_comes_twice():
    squad = draw_squad(rules(), len(dealt_roles(rules())), seed=4)
    assert sorted(member.role for member in squad.members) == sorted(dealt_roles(rules()))


def test_large_squad_repeats_its_members_under_names_of_their_own():
    squad = resized(Squad("Pair", (Recruit("medic", "Ана"), Recruit("dog"))), 60)
    members = named(rules(), squad.members, seed=1)
    assert [member.role for member in members] == ["medic", "dog"] * 30
    assert members[0].name == "Ана"
    assert len({member.name for member in members}) == 60
