"""Running for an exit, and being taken."""

import pytest

from game.battle.state import Beat
from game.campaign.aftermath import events_of
from game.play.recording import Recording
from game.play.session import HUMAN, Session
from game.protocol import commands as do
from game.protocol import events as saw
from game.protocol.actions import check
from game.protocol.refusals import Refusal
from game.protocol.scenario import Somebody
from game.protocol.terms import Result
from game.rules.frozen import replace
from game.simulation.play import commands_played
from game.storage.audit import audit
from game.ui.battle.wording.scenario import words_of
from tests.arena import only, play, with_unit
from tests.scenarios.theater import staged
from tests.ui.battle.table import farm

FIELD = "1........... ............ ...........a"
FLIGHT = """
blue.units = [{ role = "marksman", abilities = ["deadeye"] }]
orange.surrenders = false
orange.units = [{ role = "civilian", tags = ["boss"], at = [5, 0], %s }, { role = "civilian" }]
[[triggers]]
when = { units = "boss", vitality = 50 }
flee = "boss"
to = [[11, 0], [11, 1]]
[[triggers]]
when = { units = "boss", are = "lamed", beside = "blue" }
take = "boss"
say = [{ who = "boss", text = "Enough, {other}.", other.name = "Koss", fallen = true }]
"""


def flight(boss):
    return staged(FLIGHT % boss, FIELD).battle


def test_only_one_who_is_hurt_enough_and_has_both_legs_runs():
    assert flight("vitality = 13").units[1].has("fleeing")
    assert not flight("vitality = 14").units[1].has("fleeing")
    assert not flight('vitality = 13, wounds = { left_leg = "disabled" }').units[1].has("fleeing")


def test_the_ai_runs_for_the_exit_and_is_gone_only_after_the_enemy_has_had_a_turn():
    battle = play(flight("vitality = 13"), do.EndTurn()).battle
    battle = next(
        each.battle for each in commands_played(battle, ("normal",) * 2) if not each.battle.clock.side
    )
    assert battle.field.xy(battle.units[1].tile)[0] == 11 and battle.view(0).unit(2).active
    battle, events, _ = play(battle, do.EndTurn())
    assert only(events, saw.Escaped) == [saw.Escaped(2)] and battle.units[1].gone
    assert battle.view(0).unit(2) is None and not battle.view(0).contacts and not battle.score.result


def test_the_last_to_leave_gives_up_the_field():
    battle = play(flight("vitality = 13"), do.EndTurn(), do.Move(2, 11), do.EndTurn()).battle
    battle = with_unit(battle, 3, vitals=replace(battle.units[2].vitals, status="dead"))
    assert play(battle, do.EndTurn()).battle.score.result == Result(0, "eliminated")


def test_a_leg_ruined_on_the_exit_stops_the_flight():
    start = play(flight("vitality = 13"), do.EndTurn(), do.Move(2, 11), do.EndTurn()).battle
    boss = start.units[1]
    start = with_unit(start, 2, vitals=replace(boss.vitals, wounds=99, max_wounds=99))
    tries = (replace(start, dice=replace(start.dice, seed=seed)) for seed in range(40))
    shot = (play(each, do.Attack(1, 2, "left_leg")).battle for each in tries)
    lamed = next(each for each in shot if each.units[1].body.part("left_leg").state != "sound")
    assert play(lamed, do.EndTurn()).battle.units[1].active


def test_a_prisoner_stops_dying_speaks_and_cannot_be_shot():
    battle, events, _ = play(flight("dies_in = 2, bleeding = { torso = 3 }"), do.Move(1, 4))
    assert only(events, saw.Taken) == [saw.Taken(2)]
    assert [words_of(line) for line in only(events, saw.Said)] == ["Enough, Koss."]
    assert check(battle.acting_view, do.Attack(1, 2)) == Refusal.NEUTRAL
    assert play(battle, *[do.EndTurn()] * 8).battle.units[1].alive


@pytest.mark.parametrize(
    ("boss", "commands", "event"),
    [
        ("vitality = 13", (do.EndTurn(), do.Move(2, 11), do.EndTurn(), do.EndTurn()), saw.Escaped),
        ("dies_in = 2", (do.Move(1, 4), do.EndTurn()), saw.Taken),
    ],
)
def test_a_replay_of_a_flight_or_a_capture_passes_the_audit(boss, commands, event):
    session = Session(Recording([Beat((), flight(boss))]), (HUMAN, HUMAN), farm().scenery)
    for command in commands:
        assert session.submit(session.recording.battle.clock.side, command) is None
    audit(session.recording)
    assert only(events_of(session.recording), event)


def test_a_line_with_places_of_its_own_is_shown_as_written():
    for text in ("{nobody} is here", "a { brace"):
        assert words_of(saw.Said(0, text, "Cy", other=Somebody("Koss"))) == text
