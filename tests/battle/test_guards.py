"""Unaware guards: their rounds, what alerts them, and the alarm."""

import pytest

from game.protocol import commands as do
from game.protocol import events as saw
from game.storage.replays import read_replay, verify_replay, write_replay
from tests.arena import only, play, rules
from tests.night import WEST, armed, guard, night
from tests.storage.battles import session_of, story

END = do.EndTurn()


def alerts(events):
    return {event.unit: event.cause for event in only(events, saw.Alerted)}


def test_a_guard_walks_its_round_unled_and_has_no_action_left():
    battle, stops = night("1#a......", orange=[guard(route=(8, 2))]), []
    for _ in range(5):
        battle = play(battle, END).battle
        stops.append(battle.units[1].tile)
        assert not battle.units[1].can_act
        battle = play(battle, END).battle
    assert stops == [6, 8, 4, 2, 6]


@pytest.mark.parametrize(("light", "reach"), [("day", 8), ("night", 3)])
def test_a_guard_sees_less_far(light, reach):
    battle = night(f"1{'.' * (reach + 1)}a", orange=[guard(WEST)], light=light)
    battle, events, _ = play(battle, do.Move(1, 1))
    assert not alerts(events)
    assert alerts(play(battle, do.Move(1, 2)).events) == {2: "enemy"}


def test_a_guard_sees_nothing_behind_it():
    assert not alerts(play(night("1...a", orange=[guard()], light="day"), do.Move(1, 3), END, END).events)


def test_a_guard_who_walks_into_someone_stops_and_can_still_fire():
    battle, events, _ = play(night("1....a", orange=[guard(route=(1,))]), END)
    assert alerts(events) == {2: "enemy"}
    assert (battle.units[1].tile, battle.units[1].stance.actions) == (3, 1)


@pytest.mark.parametrize(
    ("weapon", "quiet"), [("machete", True), ("silenced_pistol", True), ("pistol", False)]
)
def test_a_quiet_first_strike_is_surer_and_wakes_nobody(weapon, quiet):
    events = play(night("1a#..b", [armed(weapon)], [guard(), guard()]), do.Attack(1, 2)).events
    for attack in only(events, saw.Attacked):
        bonus = [each.value for each in attack.modifiers if each.name == "Silent strike"]
        assert attack.advantage or not quiet
        assert bonus == [rules().night.silent_strike] * quiet
    assert only(events, saw.Hit) and all(hit.takes_hit for hit in only(events, saw.Hit))
    assert (3 in alerts(events)) != quiet


def test_a_body_alerts_the_guard_who_finds_it_and_he_wakes_the_rest():
    battle = night("1a....b#......c", [armed("machete")], [guard(), guard(route=(3,)), guard()])
    battle, events, _ = play(battle, do.Attack(1, 2), END)
    assert not battle.units[1].active and alerts(events) == {3: "body"}
    assert battle.units[3].has("unaware")
    battle, events, _ = play(battle, END, END)
    assert only(events, saw.AlarmRaised) == [saw.AlarmRaised(1)]
    assert not battle.clock.hushed and battle.units[3].stance.actions == 2
    assert [noise.sound for noise in battle.view(1).noises] == ["alarm"]


def test_a_witness_raises_the_alarm_only_if_still_standing():
    endings = set()
    for seed in range(12):
        battle = night("1...a#....b", [armed("machete")], [guard(WEST), guard()], seed)
        battle, events, _ = play(battle, do.Move(1, 3), do.Attack(1, 2), END)
        assert alerts(events) == {2: "enemy"}
        endings.add(
            (battle.units[1].active, bool(only(events, saw.AlarmRaised)), battle.units[2].has("unaware"))
        )
    assert endings == {(True, True, False), (False, False, True)}


def test_doors_and_flares_alert_guards():
    assert alerts(play(night("1+#.a", orange=[guard()]), do.UseDoor(1, 1)).events) == {2: "noise"}
    assert alerts(play(night("1...a.....", orange=[guard()]), do.Throw(1, "flare", 9)).events) == {2: "flare"}


def test_no_lull_gives_an_approach_away():
    turns = [END] * 4 * rules().tuning.quiet_rounds
    assert only(play(night("1#a"), *turns).events, saw.Scouted)
    battle, events, _ = play(night("1#a", orange=[guard()]), *turns)
    assert not only(events, saw.Scouted) and not battle.view(1).contacts


def test_the_lull_returns_once_the_last_guard_has_fallen():
    battle = night("1a#..b", [armed("machete")], [guard()])
    assert only(play(battle, do.Attack(1, 2), *[END] * 4 * rules().tuning.quiet_rounds).events, saw.Scouted)


def test_a_night_among_guards_is_stored_whole_and_verifies(tmp_path):
    battle = night("1..*...#a.....b", orange=[guard(route=(12, 8)), guard()])
    session = session_of(battle, END, END, do.Shoot(1, 3), do.Throw(1, "flare", 10), END)
    write_replay(path := tmp_path / "night.replay", session)
    assert story(read_replay(path)) == story(session)
    assert verify_replay(path).digest == session.recording.battle.digest
