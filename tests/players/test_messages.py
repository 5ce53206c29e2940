import json
import random

import pytest

from game.battle.apply import apply
from game.content.maps import random_map
from game.play.session import HUMAN, Session
from game.play.setup import Setup, start
from game.players import messages
from game.protocol import commands as do
from game.protocol.actions import legal
from game.protocol.moves import route
from game.rules.frozen import replace
from game.storage.replays import verify_replay, write_replay
from tests.arena import arena, play, rules, trick_rules, with_unit
from tests.storage.battles import FIELD, SCENERY
from tests.text.pseudo import in_pseudo


def decide(battle):
    return json.loads(messages.decide(battle.acting_view, ()))


def answer(battle, said):
    return messages.read_answer(
        battle.acting_view, said if isinstance(said, bytes) else json.dumps(said).encode()
    )


def tricky_session():
    session = Session.start(trick_rules(), FIELD, SCENERY, Setup(size=3, first=0), (HUMAN, HUMAN))
    battle = session.recording.battle
    for unit in battle.units:
        known = replace(unit.abilities, known=tuple(trick_rules().abilities))
        battle = with_unit(battle, unit.id, abilities=known)
    session.recording.beats[:] = [replace(session.recording.beats[-1], battle=battle)]
    return session


def test_every_entry_of_legal_reads_back_as_its_command():
    battle = tricky_session().recording.battle
    assert [answer(battle, entry) for entry in decide(battle)["legal"]] == list(legal(battle.acting_view))


def test_optional_keys_may_be_left_out():
    battle = arena("1...a")
    assert answer(battle, {"command": "move", "unit": 1, "to": 1}) == do.Move(1, 1)
    assert answer(battle, b'\xef\xbb\xbf{"command": "attack", "unit": 1, "target": 2}\r') == do.Attack(1, 2)


@pytest.mark.parametrize(
    ("said", "why"),
    [
        (b"", "unreadable"),
        (b"\xff", "unreadable"),
        (b'{"command": "\xff"}', "unreadable"),
        (b'{"command":' + b"[" * 100_000, "unreadable"),
        ([], "Expected `object`"),
        ({"command": ["move"]}, "names no command"),
        ({"command": "forfeit", "lapse": "silent"}, "names no command"),
        ({"command": "move", "unit": 1}, "missing required field `to`"),
        ({"command": "move", "unit": True, "to": 1}, "$.unit"),
        ({"command": "move", "unit": 1, "to": 10**18}, "Nobody can stand there"),
        ({"command": "reload", "unit": 2}, "not one of your units"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_answer_is_explained_in_english(said, why):
    with in_pseudo():
        assert why in answer(arena("1...a"), said)


def test_whatever_is_accepted_can_be_played_and_replayed(tmp_path):
    session, dice, accepted = tricky_session(), random.Random(1), 0
    oddities = [None, -1, 0, 1, 2, 5, 10**18, "", "head", "tail", "frag", "shuffle"]
    while accepted < 80 and not session.over:
        battle = session.recording.battle
        entries = decide(battle)["legal"][:-1]
        kind = dice.choice(sorted({entry["command"] for entry in entries}))
        entry = dice.choice([entry for entry in entries if entry["command"] == kind])
        bent = ({**entry, dice.choice(list(entry)): dice.choice(oddities)} for _ in range(9))
        command = next(c for e in (*bent, entry) if not isinstance(c := answer(battle, e), str))
        assert session.submit(session.side_to_act, command) is None
        accepted += 1
    write_replay(tmp_path / "odd.replay", session)
    assert verify_replay(tmp_path / "odd.replay")[1] == session.recording.battle.digest


def test_ability_that_names_what_is_not_there_is_refused():
    battle = tricky_session().recording.battle
    entry = next(e for e in decide(battle)["legal"] if "ability" in e and e["at"] is e["target"] is None)
    assert answer(battle, entry | {"target": 99}) == "No enemy is in sight"
    assert answer(battle, entry | {"at": -1}) == "That is out of range"


def test_moves_carry_their_cost_and_attacks_their_odds():
    battle = arena("1..............\n........a......")
    view, entries = battle.acting_view, decide(battle)["legal"]
    moves = [(entry["actions"], answer(battle, entry)) for entry in entries if entry["command"] == "move"]
    assert {cost for cost, _ in moves} == {1, 2}
    assert all(cost == route(view, view.friends[0], move).actions for cost, move in moves)
    shots = {entry["called"]: entry for entry in entries if entry["command"] == "attack"}
    assert sum(shots[None]["odds"].values()) == pytest.approx(100, abs=0.1)
    assert 0 < shots["head"]["wound_chance"] < shots[None]["wound_chance"]


def test_hidden_enemy_changes_nothing_that_is_sent():
    here, there = arena("1.#a.\n..#.."), arena("1.#..\n..#.a")
    assert decide(here) == decide(there)
    assert decide(here)["enemies"] == []


def test_enemy_that_has_left_sight_is_a_contact():
    message = decide(play(arena(".1...a\n.#####\n......"), do.Move(1, 13)).battle)
    assert message["enemies"] == []
    assert [(each["id"], each["tile"], each["round"]) for each in message["contacts"]] == [(2, 5, 1)]


def test_lines_are_ascii_whatever_the_names():
    battle = arena("1...a")
    battle = with_unit(battle, 1, profile=replace(battle.units[0].profile, name="Зоя\u2028"))
    assert messages.decide(battle.acting_view, ()).isascii()
    assert decide(battle)["friends"][0]["profile"]["name"] == "Зоя\u2028"


def test_seed_is_never_sent_even_in_the_name_of_a_map():
    seed = 918_273_645
    applied = start(rules(), random_map(seed).field, Setup(seed=seed))
    view = apply(applied.battle, do.EndTurn()).battle.acting_view
    sent = messages.start(view) + messages.decide(view, applied.events)
    assert b"%d" % seed not in sent and b"seed" not in sent


@pytest.mark.parametrize(
    ("objective", "goal"),
    [("hold", FIELD.hold), ("extraction", FIELD.exits[1]), ("elimination", FIELD.spawns[1])],
)
def test_goal_is_the_ground_or_the_exit_or_the_enemy_spawn(objective, goal):
    battle = start(rules(), FIELD, Setup(objective=objective, escort=1)).battle
    assert json.loads(messages.start(battle.view(0)))["goal"] == list(goal)
