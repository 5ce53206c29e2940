import re
import shutil

import pytest

from game.content.ruleset import load_rules
from game.protocol.commands import Attack, EndTurn, Move, UseAbility, Wait
from game.storage.container import Kind
from game.storage.replays import read_replay, verify_replay, write_replay
from tests.arena import arena, trick_rules
from tests.battle.fuzzer import fight, random_battle
from tests.storage.battles import FIXTURES, first, refusal, rewrite, session_of

REPLAYS = sorted(FIXTURES.glob("*.replay"))


def random_session(seed):
    battle = random_battle(seed, hills=seed % 4 == 3)
    return session_of(battle, *(command for _, command, _ in fight(battle, seed)))


@pytest.fixture
def replay(tmp_path):
    """A kept file, so that rebalancing cannot take away the events that these tests alter."""
    return shutil.copy(FIXTURES / "mod-extraction-1.replay", tmp_path / "fight.replay")


def all_ones(data):
    return re.sub(rb'(?<="rolls":\[)[\d,]+', lambda rolls: re.sub(rb"\d+", b"1", rolls[0]), data)


@pytest.mark.parametrize("seed", range(12))
def test_any_legal_battle_verifies(tmp_path, seed):
    session = random_session(seed)
    write_replay(tmp_path / "a.replay", session)
    assert verify_replay(tmp_path / "a.replay").digest == session.recording.battle.digest


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.name)
def test_a_replay_whose_rolls_were_all_set_to_1_opens_but_fails(tmp_path, path):
    altered = shutil.copy(path, tmp_path / path.name)
    rewrite(altered, Kind.REPLAY, "beats", all_ones)
    assert read_replay(altered).over
    assert "rolls" in refusal(altered, verify_replay)


def test_a_fall_verifies_unless_its_dice_were_altered(tmp_path):
    sessions = (session_of(arena("1..#a", levels="3....", seed=seed), Move(1, 2)) for seed in range(9))
    path = tmp_path / "fall.replay"
    write_replay(path, next(each for each in sessions if each.recording.battle.units[0].tile == 1))
    verify_replay(path)
    rewrite(path, Kind.REPLAY, "beats", lambda data: re.sub(rb'("dice":\[)(\d+)', plus_one, data))
    assert "fall" in refusal(path, verify_replay)


def plus_one(found):
    return found[1] + b"%d" % (int(found[2]) + 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (first(rb'"origin":\d+', b'"origin":35'), "steps from where it was not"),
        (first(rb'("before":{"base_vitality":\d+,"vitality":)\d+', rb"\g<1>999"), "as the hit found"),
        (first(rb'("after":{"base_vitality":\d+,"vitality":)\d+', rb"\g<1>999"), "as the hit left"),
        (first(rb'"round":2}', b'"round":7}'), "turn does not match"),
        (first(rb'("event":"fell","unit":\d+,"status":)"\w+"', rb'\1"active"'), "against the events"),
        (first(rb'("battle_ended","result":{"winner":)\w+', rb"\1null"), "result does not match"),
        (first(rb'"outcome":"miss"', b'"outcome":"cover"'), "does not follow from its rolls and modifiers"),
        (lambda data: re.sub(rb'("kind":"aim","value":)-?\d+', rb"\g<1>40", data), "its rolls and modifiers"),
        (first(rb'("rolls":\[)([12]\d)(?=\],"outcome":"miss")', plus_one), "attack's rolls are not what"),
        (first(rb'("band":"minor","dice":\[[\d,]+\],"amount":)(\d+)', plus_one), "what its damage would"),
        (first(rb'("band":"minor","dice":\[)(\d+)', plus_one), "damage is not what the dice gave"),
        (first(rb'"band":"minor"', b'"band":"major"'), "follows no attack"),
        (first(rb'"passed":true', b'"passed":false'), "check's result does not follow"),
        (first(rb'("rolls":\[)(\d+)(?=\],"penalty[^}]*true)', plus_one), "check's rolls are not what"),
        (first(rb'("dice":{"seed":\d+,"rolled":\d+,"drawn":\[)(\d+)', plus_one), "dice"),
    ],
)
def test_altered_events_fail(replay, change, cause):
    rewrite(replay, Kind.REPLAY, "beats", change)
    assert cause in refusal(replay, verify_replay)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            first(rb'("command":"move","unit":)(\d+)', lambda m: m[1] + b"%d" % (9 - int(m[2]))),
            "could not give",
        ),
        (first(rb'("command":"move","unit":\d+,"to":)(\d+)', rb"\g<1>0"), "not those of the command"),
        (first(rb'("command":"attack","unit":(\d+),"target":)\d+', rb"\1\2"), "not those of the command"),
        (first(rb'"command":"wait"', b'"command":"reload"'), "not those of the command"),
        (first(rb'"command":"end_turn"', b'"command":"retreat"'), "not those of the command"),
        (first(rb'"command":{"command":"end_turn"},', b""), "not those of the command"),
        (first(rb'("command":"move","unit":)\d+', rb"\g<1>99"), "no unit 99"),
    ],
)
def test_altered_commands_fail(tmp_path, change, cause):
    battle = arena("1...a 2...b 3...c 4...d")
    commands = Move(1, 1), Wait(2), Attack(3, 7), EndTurn(), EndTurn()
    write_replay(path := tmp_path / "a.replay", session_of(battle, *commands))
    rewrite(path, Kind.REPLAY, "beats", change)
    assert cause in refusal(path, verify_replay)


def test_tunable_numbers_are_not_applied(replay):
    rewrite(
        replay, Kind.REPLAY, "opening", lambda data: re.sub(rb'"(aim|bonus|moved)":-?\d+', rb'"\1":0', data)
    )
    assert verify_replay(replay).session.over


def test_advantage_must_be_what_kept_the_better_roll(tmp_path):
    path = shutil.copy(FIXTURES / "abilities-2.replay", tmp_path / "a.replay")
    rewrite(path, Kind.REPLAY, "beats", lambda data: data.replace(b'"advantage":true', b'"advantage":false'))
    assert "does not follow from its rolls" in refusal(path, verify_replay)


def test_what_a_command_said_that_the_rules_ignored_does_no_harm(tmp_path):
    battle = arena("1...a", ruleset=trick_rules())
    session = session_of(battle, UseAbility(1, "point_out", target=2, at=4), UseAbility(1, "kneecap", 2, 3))
    write_replay(tmp_path / "a.replay", session)
    assert verify_replay(tmp_path / "a.replay").digest == session.recording.battle.digest


def test_a_common_ability_verifies_only_if_it_was_used(tmp_path):
    path = tmp_path / "a.replay"
    write_replay(path, session_of(arena("1....a", ruleset=load_rules()), UseAbility(1, "steady_aim")))
    verify_replay(path)
    rewrite(path, Kind.REPLAY, "beats", first(rb'"used":{"steady_aim":1}', b'"used":{}'))
    assert "not those of the command" in refusal(path, verify_replay)
