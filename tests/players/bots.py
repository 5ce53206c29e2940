"""Starting the tests' bot, and finding out what became of it."""

import json
import shlex
import sys
import time
from pathlib import Path

BOT = Path(__file__).with_name("bot.py")


def command(habit, folder=None):
    return (sys.executable, str(BOT), habit, *([str(folder)] if folder else []))


def flag(side, habit, folder=None):
    return "--bot", f"{side}={shlex.join(command(habit, folder))}"


def heard(folder):
    """Return the messages of each process."""
    return [list(map(json.loads, path.read_text().splitlines())) for path in folder.glob("*.heard")]


def eventually(holds):
    for _ in range(1500):
        if holds():
            return True
        time.sleep(0.02)
    return False


def all_gone(folder):
    pids = [path.stem for path in folder.glob("*.pid")]
    assert pids
    return eventually(lambda: not any(map(_running, pids)))


def _running(pid):
    if sys.platform == "win32":
        return _running_on_windows(int(pid))
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def _running_on_windows(pid):
    """Ask the system itself, because Wine's `tasklist` lists nothing."""
    import _winapi

    try:
        process = _winapi.OpenProcess(_winapi.PROCESS_ALL_ACCESS, False, pid)
    except OSError:
        return False
    try:
        return _winapi.GetExitCodeProcess(process) == _winapi.STILL_ACTIVE
    finally:
        _winapi.CloseHandle(process)
