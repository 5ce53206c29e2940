import pytest

from game.protocol.commands import EndTurn, Move, Overwatch, Rest, Stabilize, TakeTheHit, Treat
from game.protocol.events import Checked
from game.protocol.refusals import Refusal
from game.rules.unit import Bleeding
from tests.arena import only, play, with_unit
from tests.drill import (
    DEATH,
    MAJOR,
    MINOR,
    MISS,
    ROUND,
    after,
    downed,
    drill,
    loaded,
    refusal,
    shoot,
    soldier,
    unit,
)

DUEL = "1...ab"


def turns_hampered(battle, victim):
    """Count the victim's coming turns in which it still has an injury, up to nine."""
    turns = 0
    battle = after(battle, *(ROUND if battle.clock.side == unit(battle, victim).side else [EndTurn()]))
    while unit(battle, victim).body.injuries and turns < 9:
        battle, turns = after(battle, *ROUND), turns + 1
    return turns


@pytest.mark.parametrize(
    ("vitality", "severity", "turns", "days"), [(7, "grazed", 1, 0), (4, "pained", 5, 0), (0, "harmed", 9, 5)]
)
def test_injury_lasts_by_its_severity_and_the_highest_die(vitality, severity, turns, days):
    battle = shoot(drill(DUEL, orange=[soldier(vitals={"vitality": vitality})]), "torso", d6=[2, 5]).battle
    (injury,) = unit(battle, 2).body.injuries
    assert (injury.severity, turns_hampered(battle, 2), injury.days) == (severity, turns, days)


def test_graze_taken_in_the_victims_own_turn_lasts_through_its_next():
    battle = after(drill(DUEL, orange=[soldier(vitals={"vitality": 1})]), Overwatch(1, 4), EndTurn())
    with loaded(d100=[MINOR, MISS], d6=1, d12=9):
        battle = after(battle, Move(2, 3))
    assert turns_hampered(battle, 2) == 1


def test_injuries_stack():
    battle = drill("12..ab", orange=[soldier(vitals={"vitality": 0})])
    for attacker in (1, 2):
        battle = shoot(battle, "torso", attacker=attacker, target=3, d6=1).battle
    assert [injury.severity for injury in unit(battle, 3).body.injuries] == ["grazed", "pained"]


@pytest.mark.parametrize(("roll", "rates"), [(MINOR, {}), (MAJOR, {"left_leg": 2}), (DEATH, {"left_leg": 2})])
def test_major_wound_or_critical_bleeds(roll, rates):
    assert unit(shoot(drill(DUEL), "left_leg", roll, d6=1).battle, 2).bleeding.rates == rates


def test_bleeding_adds_up_by_part_but_a_severed_part_bleeds_at_exactly_its_rate():
    battle = with_unit(drill("1ab", ["raider"]), 2, bleeding=Bleeding({"left_leg": 6, "torso": 2}))
    assert unit(shoot(battle, "left_leg", MAJOR, d6=1).battle, 2).bleeding.rates == {
        "left_leg": 8,
        "torso": 2,
    }
    assert unit(shoot(battle, "left_leg", DEATH, d6=5).battle, 2).bleeding.rates == {
        "left_leg": 4,
        "torso": 2,
    }


@pytest.mark.parametrize(
    ("wounds", "left", "status", "actions"), [(16, 13, "active", 1), (3, 0, "downed", 0)]
)
def test_bleeding_drains_vitality_then_wounds_at_the_turns_start_with_no_injury(
    wounds, left, status, actions
):
    battle = drill(DUEL, orange=[soldier(vitals={"vitality": 3, "wounds": wounds})])
    victim = unit(after(with_unit(battle, 2, bleeding=Bleeding({"head": 2, "torso": 4})), EndTurn()), 2)
    assert (victim.vitals.vitality, victim.vitals.wounds, victim.vitals.status) == (0, left, status)
    assert (victim.stance.actions, victim.body.injuries) == (actions, ())


def test_bandage_stops_one_parts_bleeding_for_one_action():
    battle = with_unit(drill("12..a"), 2, bleeding=Bleeding({"head": 2, "torso": 4}))
    battle = after(battle, Treat(1, "bandage", 2, "torso"))
    assert unit(battle, 2).bleeding.rates == {"head": 2}
    assert (unit(battle, 1).stance.actions, unit(battle, 1).gear.items["bandage"]) == (1, 1)


def test_medkit_puts_a_limb_back_to_work():
    battle = drill("12..a", ["medic", soldier(states={"left_arm": "crippled"})])
    part = unit(after(battle, Treat(1, "medkit", 2, "left_arm")), 2).body.part("left_arm")
    assert (part.state, part.hp) == ("sound", 6)


def test_downed_unit_dies_at_the_start_of_its_third_turn():
    battle = shoot(drill(DUEL, orange=[soldier(vitals={"vitality": 0, "wounds": 1})]), "torso").battle
    battle = after(battle, EndTurn(), *ROUND, EndTurn())
    assert unit(battle, 2).vitals.status == "downed"
    assert unit(after(battle, EndTurn()), 2).vitals.status == "dead"


def test_stabilized_unit_lives_but_stays_down():
    battle = after(drill("12..a", ["medic", downed()]), Stabilize(1, 2), *ROUND * 5)
    assert unit(battle, 2).vitals.status == "downed"
    assert refusal(battle, Stabilize(1, 2)) == Refusal.STABLE


def test_staggered_unit_has_one_action_until_it_rests():
    battle = drill(DUEL, [soldier(vitals={"vitality": 0})])
    rested = unit(after(battle, Rest(1), *ROUND), 1)
    assert (unit(battle, 1).stance.actions, rested.stance.actions, rested.vitals.vitality) == (1, 2, 5)


def test_rest_stops_at_the_maximum_that_traumas_leave():
    battle = shoot(drill(DUEL), "head", called=True, d6=[1, 2]).battle
    battle = after(battle, EndTurn(), Rest(2), *ROUND)
    assert unit(battle, 2).vitals.vitality == 27
    assert refusal(battle, Rest(2)) == Refusal.RESTED


def test_taking_the_hit_is_free_and_spares_vitality():
    battle = after(drill(DUEL, first=1), TakeTheHit(2))
    assert unit(battle, 2).stance.actions == 2
    vitals = unit(shoot(after(battle, EndTurn()), "torso").battle, 2).vitals
    assert (vitals.vitality, vitals.wounds) == (30, 9)


@pytest.mark.parametrize(("roll", "actions"), [(5, 1), (6, 2)])
def test_failed_body_check_after_a_major_wound_costs_an_action_next_turn(roll, actions):
    battle = after(shoot(drill(DUEL), "torso", MAJOR, d6=1, d20=roll).battle, EndTurn())
    assert [unit(each, 2).stance.actions for each in (battle, after(battle, *ROUND))] == [actions, 2]


@pytest.mark.parametrize(
    ("state", "roll", "actions"),
    [("crippled", 4, 0), ("crippled", 5, 2), ("broken", 9, 0), ("broken", 10, 2)],
)
def test_ruined_head_must_save_or_lose_the_turn(state, roll, actions):
    with loaded(d20=roll):
        applied = play(drill(DUEL, orange=[soldier(states={"head": state})]), EndTurn())
    assert [check.name for check in only(applied.events, Checked)] == ["Save"]
    assert unit(applied.battle, 2).stance.actions == actions
