import json
import os
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def russian_system(monkeypatch):
    """The window follows the system's language, and what reaches the terminal must not."""
    for name in ("LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(name, "ru_RU.UTF-8")


def calledshot(*arguments, without=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)


def test_a_single_demo_is_not_held_up_by_damaged_settings(home):
    home.mkdir()
    (home / "settings.json").write_text("{")

    demo = calledshot("demo", "--once", "--speed", "instant", "--size", "1")

    assert "settings.json" in demo.stderr and demo.stderr.isascii()
    assert json.loads(demo.stdout) == json.loads(calledshot("simulate", "--size", "1", "--json").stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the display be taken away")
def test_with_no_display_the_game_says_so():
    game = calledshot(without=("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))

    assert game.returncode == 2
    assert "the window" in game.stderr


def test_a_window_that_cannot_open_says_so(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")

    assert "the window: cannot be opened" in calledshot().stderr


def test_notices_and_forfeits_are_printed_in_the_terminals_language_while_the_window_is_open(tmp_path):
    (tmp_path / "mod.toml").write_text('name = "Zoë"\ntuning.rest = 7', "cp1252")
    flags = ["--size", "1", "--mod", tmp_path, "--bot", f'blue="{sys.executable}" -c pass']

    said = calledshot("demo", "--once", "--speed", "instant", *flags).stderr

    notice, forfeit = said.splitlines()
    assert "read as Windows-1252" in notice and forfeit.startswith("Forfeit") and "exit code 0" in forfeit
