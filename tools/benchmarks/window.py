"""How fast the game opens, beside Wesnoth, and what it costs while nothing happens."""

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
game.cli.main([])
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
    ours = statistics.median(
        seconds_until([sys.executable, "-c", _OUR_TITLE], "title shown") for _ in range(_LAUNCHES)
    )
    print(f"launch to the title      {ours:6.2f} s")
    if program := find_wesnoth():
        with TemporaryDirectory() as home:
            theirs = statistics.median(
                seconds_until(*title_command(program, Path(home))) for _ in range(_LAUNCHES)
            )
        print(f"Wesnoth's                {theirs:6.2f} s   ours is {ours / theirs:.2f}x (target 1)")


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
