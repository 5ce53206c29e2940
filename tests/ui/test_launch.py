import json
import os
import subprocess
import sys

import pytest


def calledshot(*arguments, without=()):
    environment = {name: value for name, value in os.environ.items() if name not in without}
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)


def test_a_single_demo_is_not_held_up_by_damaged_settings(home):
    home.mkdir()
    (home / "settings.json").write_text("{")

    demo = calledshot("demo", "--once", "--speed", "instant", "--size", "1")

    assert "settings.json" in demo.stderr
    assert json.loads(demo.stdout) == json.loads(calledshot("simulate", "--size", "1", "--json").stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the display be taken away")
def test_with_no_display_the_game_says_so():
    game = calledshot(without=("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))

    assert game.returncode == 2
    assert "the window" in game.stderr
