"""The command line in the pseudo-language. Only what is typed, such as flags and keys, stays English."""

import html
import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout

import pytest

from game.cli import main
from game.text import ENGLISH, set_language
from tests.mapfiles import floor, layer, props, write_map
from tests.terminal import run
from tests.text.pseudo import english_words, in_pseudo
from tests.text.test_text import Parrot

SMALL = ["simulate", "--size", "2", "--jobs", "1"]


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (["odds", "--disadvantage", "--cover", "-2", "--armor", "-2"], ""),
        ([*SMALL, "--fumbles", "--steady-dice", "--squad", "hunters"], ""),
        (["map", "check", "nowhere.tmx"], "calledshot nowhere tmx"),
        (["simulate", "--ai", "godlike"], "calledshot ai godlike easy normal hard"),
    ],
)
def test_command_prints_no_english(arguments, typed):
    with in_pseudo():
        _, out, error = run(*arguments)
    assert "[" in out + error
    assert {word for word in english_words(out + error) if set(word) - set("camMX")} == set(typed.split())


def test_map_check_prints_no_english_but_the_maps_own_names(tmp_path):
    path = write_map(
        tmp_path, (6, 4), floor(6, 4), layer("walls", ["#     "] * 4), tiles={"o": props(covr=1)}
    )
    with in_pseudo():
        lines = run("map", "check", path).out.splitlines()[1:]
    assert english_words(" ".join(lines)) <= english_words(path.read_text()) | {"cover", "x"}


def test_report_holds_no_english(tmp_path):
    with in_pseudo():
        run(*SMALL, "--report", tmp_path / "report.html")
    body = (tmp_path / "report.html").read_text("utf-8").partition("<body>")[2]
    assert english_words(html.unescape(re.sub("<[^>]*>", " ", body))) == {"Called", "Shot"}


def test_json_and_logs_do_not_depend_on_the_language(tmp_path):
    def written():
        summary = run(*SMALL, "--map", "random", "--json", "--log", tmp_path / "log").out
        return json.loads(summary), (tmp_path / "log").read_bytes(), run("odds", "--json")

    with in_pseudo():
        translated = written()
    assert translated == written()


def test_help_prints_a_percent_sign_as_it_is():
    set_language(Parrot("100 %s"))
    try:
        assert "100 %s" in run("odds", "--help").out
    finally:
        set_language(ENGLISH)


@pytest.mark.parametrize("arguments", [["odds", "--advantage", "--cover", "-9"], SMALL])
def test_tables_use_the_decimal_mark_of_the_language(arguments):
    assert set(re.findall(r"\d([.,])\d+%", run("--language", "ru", *arguments).out)) == {","}


@pytest.mark.parametrize(
    "line", ["map check none --language ru", "map --lang=RU check none", "--l ru map check none"]
)
def test_language_is_taken_wherever_and_however_it_is_typed(line):
    assert (
        run(*line.split()) == run("--language", "ru", "map", "check", "none") != run("map", "check", "none")
    )


@pytest.mark.parametrize(
    ("encoding", "chosen", "read_as", "shown"),
    [
        ("cp866", "", "cp866", "имя - 'frozen_pass'"),
        ("cp1252", "", "utf-8", "имя — 'frozen_pass'"),
        ("ascii", "ascii", "ascii", r"\u044f - 'frozen_pass'"),
    ],
)
def test_russian_is_legible_in_a_pipe_with_an_old_encoding(monkeypatch, encoding, chosen, read_as, shown):
    monkeypatch.setenv("PYTHONIOENCODING", chosen)
    pipe = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    with redirect_stdout(pipe), redirect_stderr(pipe):
        assert main(["--language", "ru", "map", "check", "frozen"]) == 2
    assert shown in pipe.buffer.getvalue().decode(read_as)
