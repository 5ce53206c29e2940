import json
import os
import signal
import subprocess
import sys
import time

import pytest

from game import __version__
from game.cli.flags import battle_choices
from game.cli.parser import build_parser
from game.rules.ruleset import Recruit, Squad
from game.storage.squads import save_squad
from tests.mapfiles import floor, write_map
from tests.terminal import run

COMMAND = [sys.executable, "-m", "game"]
SMALL = ["simulate", "--size", "2", "--jobs", "1"]


def choices(line):
    return battle_choices(build_parser().parse_args(line.split()))


def test_odds_json_is_the_strip_and_its_chances():
    code, out, _ = run("odds", "--json")
    assert code == 0
    assert json.loads(out) == {
        "strip": [[1, 60, "miss"], [61, 80, "minor"], [81, 90, "major"], [91, 100, "death"]],
        "chances": {"miss": 60, "cover": 0, "armor": 0, "minor": 20, "major": 10, "death": 10},
    }


def test_advantage_keeps_the_better_roll_and_cancels_disadvantage():
    chances = json.loads(run("odds", "--advantage", "--json").out)["chances"]
    assert (chances["miss"], chances["death"]) == (36, 19)
    assert "with advantage" in run("odds", "--advantage").out
    assert run("odds", "--advantage", "--disadvantage") == run("odds")


def test_odds_table_lists_the_rolls_of_each_outcome():
    assert "52-55, 75-78, 88-91" in run("odds", "--aim", "+3", "--cover", "-4", "--armor", "-2")[1]


def test_version_is_printed():
    assert run("--version")[:2] == (0, f"calledshot {__version__}\n")


@pytest.mark.parametrize("arguments", [["odds"], ["--help"], ["--version"]])
def test_quick_commands_never_import_pygame(arguments):
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "game", *arguments], capture_output=True)
    assert done.returncode == 0
    assert b"game.cli.parser" in done.stderr
    assert b"pygame" not in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds --cover 3", "the most is 0"),
        ("odds --aim 1.5", "not a whole number"),
        ("simulate --battles 0", "the least is 1"),
        ("simulate --jobs -1", "the least is 1"),
        ("simulate --size 999", "the most is 60"),
        ("simulate --ai godlike", "no such level"),
        ("simulate --ai normal:tail", "no such aim"),
        ("simulate --ai easy,easy,easy", "or two"),
        ("simulate --map nowhere", "nowhere: there is no such map"),
        ("simulate --squad hunter", "'hunters'"),
        ("simulate --squad gone.json", "gone.json: no such file"),
        ("simulate --log no/folder/log", "folder does not exist"),
        ("simulate --record .", "cannot be written"),
        ("simulate --log twice --report twice", "already uses"),
        ("skirmish --lethality mild", "invalid choice"),
        ("replay gone --verify", "gone: no such file"),
        ("map", "required"),
        ("map check .", "this is a folder"),
        ("map render millpond out.jpg", "ends in .png"),
        ("map generate out.json", "ends in .tmx"),
        ("simulate --mod=", "--mod: it is empty"),
        ("simulate --map=", "--map: it is empty"),
        ("simulate --log=", "--log: it is empty"),
    ],
)
def test_bad_input_exits_2_with_the_cause_and_writes_nothing(line, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, error = run(*line.split())
    assert (code, out) == (2, "")
    assert cause in error
    assert list(tmp_path.iterdir()) == []


def test_refused_run_leaves_an_earlier_log_alone(tmp_path):
    (tmp_path / "log").write_text("earlier")
    assert run(*SMALL, "--log", tmp_path / "log", "--report", tmp_path)[0] == 2
    assert (tmp_path / "log").read_text() == "earlier"


def test_simulate_and_demo_once_choose_the_same_battle():
    assert choices("simulate") == choices("demo --once")


def test_demo_once_prints_only_the_summary_that_simulate_does():
    demo = subprocess.check_output([*COMMAND, "demo", "--once", "--speed", "instant", "--size", "2"])
    assert demo == subprocess.check_output([*COMMAND, *SMALL, "--json"])


def test_open_ended_games_get_fresh_seeds():
    assert len({choices("skirmish").setup.seed for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("skirmish --ai hard", ("human", "hard")),
        ("skirmish --ai hard,easy", ("human", "easy")),
        ("hotseat", ("human", "human")),
        ("demo --ai Hard,normal:leg", ("hard", "normal:leg")),
    ],
)
def test_levels_fill_the_seats_that_no_human_takes(line, players):
    assert choices(line).players == players


def test_squad_is_a_preset_a_saved_name_or_a_file_and_sets_the_size():
    pair = Squad("Pair", (Recruit("dog"), Recruit("medic")))
    path = save_squad(pair)
    assert choices(f"simulate --squad pair,{path}").setup.squads == (pair, pair)
    assert choices("simulate --squad pair").setup.size == 2
    assert choices("simulate --squad pair,hunters").setup.squads[1].name == "Hunters"


def test_summary_log_and_replay_describe_the_same_battles(tmp_path):
    log, replay = tmp_path / "log", tmp_path / "replay"
    code, out, error = run(*SMALL, "--seed", -1, "--battles", 3, "--json", "--log", log, "--record", replay)
    summary, events = json.loads(out), [json.loads(line) for line in log.read_text("utf-8").splitlines()]
    assert (code, error) == (0, "")
    assert sum(summary["wins"]) + summary["draws"] == summary["battles"] == 3
    assert summary["side_turns"] == sum(event["event"] == "turn_started" for event in events)
    assert [(result["seed"], result["winner"]) for result in summary["results"]] == [
        (event["battle"], event["result"]["winner"]) for event in events if event["event"] == "battle_ended"
    ]
    assert run("replay", replay, "--verify")[1].splitlines()[-1] == summary["results"][0]["digest"]


def test_output_is_the_same_for_any_jobs_hash_seed_and_spelling_of_the_defaults(tmp_path):
    def output(hash_seed, *flags):
        line = [*COMMAND, "simulate", "--battles", "3", "--json", "--log", tmp_path / "log", *flags]
        summary = subprocess.check_output(line, env=os.environ | {"PYTHONHASHSEED": hash_seed})
        return summary, (tmp_path / "log").read_bytes()

    assert output("1", "--jobs", "1") == output("2", "--jobs", "2", "--lethality", "standard", "--seed", "1")


def test_tables_print_on_an_ascii_terminal():
    path = save_squad(Squad("[red]Zoë", (Recruit("rifleman"),)))
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output([*COMMAND, *SMALL, "--squad", path], env=ascii_only)
    assert all(words in out for words in (rb"[red]Zo\xeb", b"95% interval", b"Rifle", b"Body part"))


@pytest.mark.parametrize("arguments", [["odds"], ["odds", "--json"]])
def test_closed_pipe_is_no_error(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to signal")
def test_ctrl_c_stops_the_workers_and_prints_what_is_finished(tmp_path):
    log = tmp_path / "log"
    line = [*COMMAND, *SMALL, "--jobs", "2", "--battles", "999999", "--json", "--log", log]
    child = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)
    while child.poll() is None and not (log.exists() and log.stat().st_size):
        time.sleep(0.05)
    os.killpg(child.pid, signal.SIGINT)
    out, error = child.communicate()  # This returns only once the workers have let go of the pipes too.
    finished = json.loads(out)["battles"]
    assert (child.returncode, error) == (130, b"Stopped after %d of 999999 battles.\n" % finished)
    assert log.read_bytes().count(b'"battle_ended"') == finished > 0


def test_choices_forgive_letter_case():
    setup = choices("simulate --lethality Deadly --objective HOLD").setup
    assert (setup.lethality, setup.objective) == ("deadly", "hold")


def test_map_too_small_for_the_squads_is_named_by_its_file(tmp_path):
    path = write_map(tmp_path, (2, 1), floor(2, 1))
    code, _, error = run(*SMALL, "--map", path)
    assert code == 2
    assert f"{path}: the map has no room for 4 units" in error
