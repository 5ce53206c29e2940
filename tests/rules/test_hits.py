import pytest

from game.rules.frozen import replace
from game.rules.hits import Blow, Reading, take_hit

FRESH = Reading(30, 30, 16, 16, 0, 9, 9, "sound", "active")


@pytest.mark.parametrize(
    ("lethality", "vital", "status"),
    [
        ("standard", True, "dead"),
        ("standard", False, "active"),
        ("deadly", True, "dead"),
        ("deadly", False, "dead"),
        ("heroic", True, "active"),
        ("heroic", False, "active"),
    ],
)
def test_lethality_decides_whether_the_death_band_kills_or_is_a_critical(lethality, vital, status):
    after, _ = take_hit(FRESH, Blow("death", 3, vital), lethality)
    killed, critical = replace(FRESH, status="dead"), replace(FRESH, wounds=13, part_hp=6)
    assert after == (killed if status == "dead" else critical)


def test_heroic_critical_that_destroys_the_head_severs_it_and_kills():
    after, injury = take_hit(FRESH, Blow("death", 16, vital=True), "heroic")
    assert (after.part_state, after.status, injury) == ("severed", "dead", "destroyed")


@pytest.mark.parametrize(("amount", "lost"), [(1, 1), (7, 3), (8, 4)])
def test_uncalled_hit_deals_half_damage_to_the_part(amount, lost):
    after, _ = take_hit(FRESH, Blow("minor", amount, vital=False))
    assert (after.vitality, after.part_hp) == (30 - amount, 9 - lost)


def test_part_moves_one_rung_a_hit_and_is_severed_only_at_twice_its_hp_below_zero():
    now, states = replace(FRESH, base_vitality=300, vitality=300), []
    for amount in (20, 1, 1, 4, 1):
        now, _ = take_hit(now, Blow("minor", amount, vital=False, called=True))
        states.append((now.part_state, now.traumas))
    assert states == [("disabled", 1), ("crippled", 1), ("broken", 2), ("broken", 2), ("severed", 2)]


def test_any_wound_kills_the_downed():
    downed = replace(FRESH, wounds=0, status="downed")
    assert take_hit(downed, Blow("minor", 1, vital=False), "heroic") == (replace(downed, status="dead"), None)
