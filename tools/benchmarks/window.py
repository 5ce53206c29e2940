"""How fast the game opens, beside Wesnoth, and what it costs while nothing happens."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.ui.battle.screens.local_match import local_battle
from tools.benchmarks.frames import open_window, skirmish
from tools.benchmarks.wesnoth import find_wesnoth, title_command

_LAUNCHES = 5
_IDLE_SECONDS = 6
# The real command, made to say when its first frame is on screen.
_OUR_TITLE = """
import game.cli, game.ui.app
step = game.ui.app.App.step
def announcing(*arguments):
    step(*arguments)
    print("title shown", flush=True)
game.ui.app.App.step = announcing
game.cli.main()
"""


def seconds_until(command: list[str], mark: str, environment: dict[str, str] | None = None) -> float:
    began = time.perf_counter()
    with subprocess.Popen(
        command,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as program:
        try:
            if not any(mark in line for line in program.stdout or ()):
                raise RuntimeError(f"{command[0]} never showed its title")
            return time.perf_counter() - began
        finally:
            program.kill()


def report_launch() -> None:
    # An installed game is compiled once, not at every launch.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    ours = [sys.executable, "-c", _OUR_TITLE]
    launches = {
        "launch to the title": (ours, "title shown", environment),
        "in Russian": ([*ours, "--language", "ru"], "title shown", environment),
    }
    with TemporaryDirectory() as home:
        if program := find_wesnoth():
            launches["Wesnoth's"] = title_command(program, Path(home))
        # In turns, so that other work on the machine slows them alike.
        rounds = [[seconds_until(*launch) for launch in launches.values()] for _ in range(_LAUNCHES)]
    medians = list(map(statistics.median, zip(*rounds, strict=True)))
    for name, seconds in zip(launches, medians, strict=True):
        ratio = f"   ours is {medians[0] / seconds:.2f}x (target 0.5)" if name == "Wesnoth's" else ""
        print(f"{name:25}{seconds:6.2f} s{ratio}")


def idle_share(*, minimized: bool) -> float:
    """Return the share of one core that a battle takes while it waits for its player."""
    app = open_window()
    screen = local_battle(app, skirmish())
    app.push(screen)
    while not screen.ready or screen.next_frame() == 0:
        app.step(0.1)
    if minimized:
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    pygame.time.set_timer(pygame.QUIT, 1000 * _IDLE_SECONDS, loops=1)
    cpu, wall = time.process_time(), time.perf_counter()
    app.run()
    return (time.process_time() - cpu) / (time.perf_counter() - wall)


if __name__ == "__main__":
    report_launch()
    print(f"idle battle              {idle_share(minimized=False):6.1%} of a core")
    print(f"minimized                {idle_share(minimized=True):6.1%} of a core")
