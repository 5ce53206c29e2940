"""Battle for Wesnoth's AI against itself, as the yardstick for ours."""

import ctypes
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

_SECONDS_A_GAME = 30
_GAME = (
    "--nogui --nosound --nodelay --noaddons --multiplayer --scenario multiplayer_The_Freelands "
    "--controller 1:ai --controller 2:ai --side 1:Loyalists --side 2:Northerners --turns 30 "
    "--ignore-map-settings --exit-at-end --log-debug=ai/testing"
)
_TURN_MARK = re.compile(r"TURN_(START|END)\d")


def find_wesnoth() -> str | None:
    """Return the program, if it is installed and this system lets us read another process's CPU clock."""
    if sys.platform != "linux":
        return None
    return shutil.which("wesnoth") or shutil.which("wesnoth", path="/usr/games")


def _housed(program: str, home: Path) -> tuple[list[str], dict[str, str]]:
    folders = {"HOME": home, "XDG_CACHE_HOME": home / "cache", "XDG_CONFIG_HOME": home / "config"}
    environment = (
        os.environ | {name: str(path) for name, path in folders.items()} | {"SDL_AUDIODRIVER": "dummy"}
    )
    return [
        program,
        "--userdata-dir",
        str(home / "user"),
        "--userconfig-dir",
        str(home / "user"),
    ], environment


def title_command(program: str, home: Path) -> tuple[list[str], str, dict[str, str]]:
    """Return the command that opens the title screen, what it logs as it draws it, and its environment."""
    command, environment = _housed(program, home)
    return [*command, "--nosound", "--noaddons", "--log-info=gui/draw"], "(title_image)", environment


def side_turns(program: str, home: Path, seed: int) -> list[float]:
    """Play one game with its files in *home*, and return the CPU seconds of each finished side-turn."""
    command, environment = _housed(program, home)
    with subprocess.Popen(
        [*command, "--rng-seed", str(seed), *_GAME.split()],
        env=environment | {"SDL_VIDEODRIVER": "dummy"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as game:
        timer = threading.Timer(_SECONDS_A_GAME, game.kill)
        timer.start()
        try:
            return list(_timed_turns(game.stdout or (), _cpu_clock(game.pid)))
        finally:
            timer.cancel()
            game.kill()


def _cpu_clock(process: int) -> int:
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(process, ctypes.byref(clock)):
        raise OSError(error, "cannot read Wesnoth's CPU clock")
    return clock.value


def _timed_turns(log: Iterable[str], clock: int) -> Iterator[float]:
    started = 0.0
    for line in log:
        if mark := _TURN_MARK.search(line):
            now = time.clock_gettime(clock)
            if mark[1] == "END":
                yield now - started
            started = now
