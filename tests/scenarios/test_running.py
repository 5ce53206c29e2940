"""Goals, triggers and neutrals in play."""

import msgspec
import pytest

from game.battle.state import Beat
from game.play.recording import Recording
from game.play.session import HUMAN, Referee, opening
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions import check, legal
from game.protocol.refusals import Refusal
from game.protocol.terms import Result
from game.rules.condition import wielded
from game.rules.frozen import replace
from tests.arena import only, play, rules, soldier, with_unit
from tests.scenarios.theater import SIDES, staged, states

ROUND = (do.EndTurn(), do.EndTurn())
OPEN = "1........... ............ ...........a"

RESCUE = """
blue.units = [
    { role = "rifleman" },
    { role = "rifleman", name = "Cy", tags = ["cy"], neutral = true, at = [3, 0], weapons = [] },
]
orange.units = [{ role = "rifleman" }]
[[goals]]
id = "found"
text = "Reach Cy"
when = { units = "cy", beside = "blue" }
[[goals]]
text = "Bring Cy out"
after = "found"
when = { units = "cy", at = [0, 2] }
fails = [{ units = "cy", are = "dead" }]
[[triggers]]
when = { after = "found" }
free = "cy"
say = [{ who = "cy", text = "At last." }]
"""


def fallen(battle, unit, status):
    return with_unit(battle, unit, vitals=replace(battle.units[unit - 1].vitals, status=status, wounds=0))


def test_a_captive_is_reached_freed_and_walked_out():
    battle = staged(RESCUE).battle
    assert states(battle) == {"Reach Cy": "open"}
    assert check(battle.acting_view, do.Move(2, 4)) == Refusal.NO_ACTIONS
    battle, events, _ = play(battle, do.Move(1, 2))
    assert only(events, saw.Freed) == [saw.Freed(2)]
    assert only(events, saw.Said) == [saw.Said(0, "At last.", "Cy", 2)]
    assert states(battle) == {"Reach Cy": "met", "Bring Cy out": "open"}
    assert play(battle, do.Move(2, 24)).battle.score.result == Result(0, "accomplished")


def test_a_failed_goal_loses_the_battle():
    battle = fallen(play(staged(RESCUE).battle, do.Move(1, 2)).battle, 2, "dead")
    assert play(battle, do.Wait(1)).battle.score.result == Result(1, "failed")


def test_nobody_may_aim_at_a_neutral_and_it_keeps_no_side_standing():
    battle = play(staged(RESCUE, OPEN).battle, do.EndTurn()).battle
    assert check(battle.acting_view, do.Attack(3, 2)) == Refusal.NEUTRAL
    assert {getattr(command, "target", None) for command in legal(battle.acting_view)} == {None, 1}
    assert play(fallen(battle, 1, "dead"), do.Wait(3)).battle.score.result == Result(1, "eliminated")


@pytest.mark.parametrize(
    ("wounds", "taken"),
    [("{}", False), ('{ left_arm = "broken" }', False), ('{ left_leg = "disabled" }', True)],
)
def test_only_a_lamed_enemy_is_taken_by_a_hand_on_the_collar(wounds, taken):
    battle = staged(f"""
        blue.units = [{{ role = "rifleman" }}]
        orange.units = [{{ role = "rifleman", tags = ["bo"], at = [3, 0], wounds = {wounds} }}]
        goals = [{{ text = "Take Bo", when = {{ units = "bo", are = "lamed", beside = "blue" }} }}]
    """).battle
    assert battle.score.result is None
    assert (play(battle, do.Move(1, 2)).battle.score.result is not None) == taken


def test_a_thing_is_destroyed_by_breaking_it_and_not_by_opening_it():
    battle = staged(SIDES + 'goals = [{ text = "Wreck it", when = { destroyed = [6, 2] } }]').battle
    assert play(battle, do.Move(1, 29), do.UseDoor(1, 30)).battle.score.result is None
    battle = play(battle, do.Move(1, 27), do.Shoot(1, 30)).battle
    while not battle.score.result and battle.clock.round < 4:
        battle = play(battle, *ROUND, do.Shoot(1, 30)).battle
    assert battle.score.result == Result(0, "accomplished")


@pytest.mark.parametrize(
    ("goal", "result"),
    [
        ('fails = [{ units = "ana", are = "dead" }]', Result(0, "held_out")),
        ('when = { units = "ana", at = [5, 3] }', Result(1, "too_late")),
    ],
)
def test_when_time_is_up_blue_wins_only_if_it_had_but_to_last(goal, result):
    battle = staged(f'rounds = 2\n{SIDES}\ngoals = [{{ text = "Goal", {goal} }}]').battle
    assert play(battle, *ROUND, do.EndTurn()).battle.score.result is None
    assert play(battle, *ROUND, *ROUND).battle.score.result == result


def test_side_goals_decide_nothing_and_are_settled_by_the_victory():
    battle = staged(f"""{SIDES}
        goals = [
            {{ text = "Go", when = {{ units = "blue", at = [2, 0] }} }},
            {{ text = "Keep", optional = true, fails = [{{ units = "ana", are = "down" }}] }},
            {{ text = "Detour", optional = true, when = {{ units = "ana", at = [0, 3] }} }},
            {{ text = "Avoid", optional = true, fails = [{{ units = "ana", at = [1, 0] }}] }},
        ]
    """).battle
    battle, _, beats = play(battle, do.Move(1, 1))
    assert battle.score.result is None
    assert states(battle, 1) == {"Go": "open"}
    assert not any(beat.witnessed(1) for beat in beats)
    battle = play(battle, do.Move(1, 2)).battle
    assert states(battle) == {"Go": "met", "Keep": "met", "Detour": "failed", "Avoid": "failed"}


AMBUSH = f"""{SIDES}
[[triggers]]
id = "tripwire"
when = {{ units = "blue", at = [2, 0] }}
[[triggers]]
when = {{ after = "tripwire", delay = 1 }}
orange = [{{ role = "gunner", name = "Secret", tags = ["hidden_gun"], at = [11, 0], guards = true }}]
say = [{{ to = "orange", name = "Control", text = "Help is here." }}]
"""


def test_a_delayed_trigger_brings_units_numbered_after_all_the_others():
    battle = play(staged(AMBUSH).battle, do.Move(1, 2), do.EndTurn()).battle
    assert len(battle.units) == 2
    battle = play(battle, do.EndTurn()).battle
    assert [(unit.id, unit.name, unit.tile) for unit in battle.squad(1)][1:] == [(3, "Secret", 11)]
    assert len(play(battle, *ROUND, *ROUND).battle.units) == 3


def test_a_side_learns_nothing_of_triggers_or_of_arrivals_that_it_has_not_seen():
    commands = (do.Move(1, 2), *ROUND, do.EndTurn())

    def frames(text):
        opened = staged(text)
        feed = Recording([*opened.beats, *play(opened.battle, *commands).beats]).feed(0)
        return [msgspec.to_builtins(frame) for frame in feed]

    assert frames(AMBUSH) == frames(SIDES)


def test_a_side_that_expects_help_at_a_set_hour_is_not_beaten():
    text = SIDES + 'triggers = [{ when = { round = 2 }, orange = [{ role = "dog" }] }]'
    battle = play(fallen(staged(text).battle, 2, "dead"), *ROUND).battle
    assert battle.score.result is None
    assert play(fallen(battle, 3, "dead"), do.Wait(1)).battle.score.result == Result(0, "eliminated")


def test_a_goal_about_a_tag_waits_for_those_who_have_yet_to_arrive():
    battle = staged(f"""{SIDES}
        goals = [{{ text = "Stop them", when = {{ units = "bo", are = "down" }} }}]
        triggers = [{{ when = {{ round = 3 }}, orange = [{{ role = "dog", tags = ["bo"] }}] }}]
    """).battle
    assert states(play(fallen(battle, 2, "dead"), do.Wait(1)).battle) == {"Stop them": "open"}


def test_relief_that_arrives_as_its_turn_begins_can_act_at_once():
    text = SIDES + 'triggers = [{ when = { round = 2 }, blue = [{ role = "dog" }] }]'
    assert play(staged(text).battle, *ROUND).battle.units[2].stance.actions == 2


def test_a_move_that_set_something_off_cannot_be_undone():
    referee = Referee(Recording([Beat((), staged(AMBUSH).battle)]), (HUMAN, HUMAN))
    referee.submit(0, do.Move(1, 1))
    assert referee.can_undo
    referee.submit(0, do.Move(1, 2))
    assert not referee.can_undo


def test_triggers_light_fires_set_off_blasts_and_raise_the_alarm():
    battle, events, _ = staged("""
        blue.units = [{ role = "rifleman" }]
        orange.units = [{ role = "rifleman", unaware = true }]
        [[triggers]]
        when = { round = 2 }
        alert = "orange"
        [[triggers]]
        when = { units = "orange", are = "alarmed" }
        ignite = [3, 3]
        explode = [8, 0]
    """)
    assert battle.units[1].has("unaware")
    assert not only(events, saw.Ignited)
    battle, events, _ = play(battle, *ROUND)
    assert only(events, saw.AlarmRaised) == [saw.AlarmRaised(1)]
    assert only(events, saw.Ignited)[0].tiles == (39,)
    assert [event.tile for event in only(events, saw.Exploded)] == [8]


def test_starting_wounds_have_their_consequences():
    hurt, dying, _ = staged("""
        blue.units = [
            { role = "rifleman", wounds = { right_arm = "severed" }, bleeding = { right_arm = 4 } },
            { role = "medic", dies_in = 2 },
        ]
        orange.units = [{ role = "rifleman" }]
    """).battle.units
    assert wielded(rules(), hurt).name == "Pistol"
    assert hurt.vitals.vitality == hurt.vitals.base_vitality * 8 // 10 - 4
    assert (dying.vitals.status, dying.vitals.turns_down) == ("downed", rules().tuning.turns_to_die - 1)


def test_a_company_comes_first_and_a_stand_in_keeps_its_body():
    veteran, rival = soldier(name="Vet"), soldier("gunner", {"left_arm": "severed"}, name="Rival")
    battle = staged(SIDES, company=[veteran], stand_ins={"bo": rival}).battle
    assert [(unit.name, unit.side) for unit in battle.units] == [("Vet", 0), ("Ana", 0), ("Rival", 1)]
    assert (battle.units[2].body, battle.units[2].profile.tags) == (rival.body, ("bo",))


def test_only_a_side_that_is_left_to_its_spawn_places_its_squad():
    battle = staged('blue.units = [{ role = "dog" }]\norange.units = [{ role = "dog", at = [9, 0] }]').battle
    assert opening(battle, (HUMAN, HUMAN))[1] == [0]
