import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.players import bot
from game.protocol.commands import Forfeit
from game.storage.replays import read_replay
from tests.players.bots import all_gone, eventually, flag, heard
from tests.terminal import run

EXAMPLE = Path(__file__).parents[2] / "tools" / "example_bot.py"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals or an executable bit")


def simulate(*arguments):
    code, out, error = run("simulate", "--size", 2, "--json", *arguments)
    assert code == 0, error
    return json.loads(out)["results"], error


def test_example_plays_a_whole_battle_and_beats_a_side_that_stands_still():
    example = shlex.join([sys.executable, str(EXAMPLE)])
    (result,), error = simulate("--objective", "hold", "--bot", f"blue={example}", *flag("orange", "passes"))
    assert (result["winner"], error) == (0, "")
    assert result["ending"] != "forfeit"


def test_one_process_plays_each_battle_and_the_first_is_the_one_recorded(tmp_path):
    log, replay = tmp_path / "log", tmp_path / "replay"
    outputs = "--log", log, "--record", replay
    results, error = simulate("--battles", 2, "--jobs", 2, *outputs, *flag("Orange", "random", tmp_path))
    assert error == ""
    assert run("replay", replay, "--verify").out.split()[-1] == results[0]["digest"]
    assert b"bot.py" not in replay.read_bytes() and read_replay(replay).bots == (None, None)
    logged = [json.loads(line) for line in log.read_text().splitlines()]
    logged = [{key: value for key, value in event.items() if key != "battle"} for event in logged]
    assert len(heard(tmp_path)) == 2
    for start, *decides, end in heard(tmp_path):
        assert (start["type"], start["protocol"], start["side"], end["type"]) == ("start", 1, 1, "end")
        assert {message["type"] for message in decides} == {"decide"}
        told, rest = [event for message in (*decides, end) for event in message["events"]], iter(logged)
        assert told and all(event in rest for event in told)
    assert all_gone(tmp_path)


@pytest.mark.parametrize(
    ("habit", "lapse", "message"),
    [
        ("crashes", "exited", "ZeroDivisionError: division by zero\nSeed 1. Forfeit: Blue's bot exited"),
        ("mutes", "exited", "closed a pipe"),
        ("babbles", "refused", "three times in a row (unreadable: JSON is malformed"),
        ("fidgets", "endless", "commands in one turn"),
        ("hangs", "silent", "silent"),
        ("floods", "deaf", "did not read its input"),
    ],
)
def test_bot_that_misbehaves_forfeits_and_leaves_nothing_behind(habit, lapse, message, tmp_path, monkeypatch):
    monkeypatch.setattr(bot, "MOST_COMMANDS", 8)
    if lapse in ("silent", "deaf"):
        monkeypatch.setattr(bot, "ANSWER_SECONDS", 2)
    replay = tmp_path / "replay"
    (result,), error = simulate("--record", replay, *flag("blue", habit, tmp_path))
    assert (result["winner"], result["ending"]) == (1, "forfeit")
    assert message in error
    assert run("replay", replay, "--verify").code == 0
    assert Forfeit(lapse) in [beat.command for beat in read_replay(replay).recording.beats]
    assert all_gone(tmp_path)


def test_two_refusals_in_a_row_are_forgiven_and_get_the_same_question(tmp_path):
    (result,), _ = simulate(*flag("blue", "stammers", tmp_path))
    assert result["ending"] != "forfeit"
    ((_, first, bad, second, long, third, *_),) = heard(tmp_path)
    assert first == second == third
    assert bad["type"] == "refused" and long == {"type": "refused", "why": "the line is too long"}


def test_noise_on_standard_error_is_passed_on_and_blocks_nothing():
    (result,), error = simulate(*flag("blue", "chatters"))
    assert result["ending"] != "forfeit" and "noise" in error


def test_bot_that_outstays_the_battle_is_ended_with_its_children(tmp_path, monkeypatch):
    monkeypatch.setattr(bot, "_PARTING_SECONDS", 0.1)
    simulate(*flag("blue", "lingers", tmp_path))
    assert all_gone(tmp_path)


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_interrupted_game_takes_its_bots_with_it(jobs, tmp_path):
    arguments = ["simulate", "--battles", "4", "--jobs", jobs, *flag("blue", "hangs", tmp_path)]
    with subprocess.Popen([sys.executable, "-m", "game", *arguments], stderr=subprocess.PIPE) as game:
        assert eventually((tmp_path / "ready").exists)
        game.send_signal(signal.SIGINT)
        assert b"Traceback" not in game.communicate()[1]
    assert game.returncode == 130 and all_gone(tmp_path)


@posix_only
def test_killed_game_takes_its_bots_with_it(tmp_path):
    script = shlex.quote(f"sleep 60 & touch {tmp_path}/$$.pid {tmp_path}/$!.pid {tmp_path}/ready; wait")
    with subprocess.Popen(
        [sys.executable, "-m", "game", "simulate", "--bot", f"blue=sh -c {script}"]
    ) as game:
        assert eventually((tmp_path / "ready").exists)
        game.kill()
    assert all_gone(tmp_path)


@posix_only
def test_program_that_cannot_start_forfeits(tmp_path):
    (tmp_path / "junk").write_bytes(b"\0")
    (tmp_path / "junk").chmod(0o755)
    (result,), error = simulate("--bot", f"orange={tmp_path / 'junk'}")
    assert (result["winner"], result["ending"]) == (0, "forfeit")
    assert "Orange's bot could not be started" in error


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bot", "red=python"], "blue=COMMAND"),
        (["--bot", "blue"], "blue=COMMAND"),
        (["--bot", "blue= "], "empty"),
        (["--bot", "blue=python 'bot.py"], "not closed"),
        (["--bot", "blue=no-such-bot --fast"], "no program 'no-such-bot'"),
        (["--bot", f"blue={shlex.quote(str(EXAMPLE))}"], "interpreter"),
        ([*flag("blue", "passes"), *flag("blue", "passes")], "already"),
    ],
)
def test_bad_flag_is_refused_before_any_battle(arguments, cause):
    code, out, error = run("simulate", *arguments)
    assert (code, out) == (2, "") and cause in error
