"""A bot for the tests: ``bot.py HABIT [FOLDER]``. It leaves what it heard and its process ids in FOLDER."""

import json
import os
import random
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path
from uuid import uuid4

END_TURN = {"command": "end_turn"}
NAME = uuid4()  # A later process may be given the same id.
dice = random.Random()


def hang():
    time.sleep(60)


def start_children(habit, folder):
    sleeper = [sys.executable, "-c", "import time; time.sleep(60)"]
    for apart in (False, habit != "crashes"):
        (folder / f"{subprocess.Popen(sleeper, start_new_session=apart).pid}.pid").touch()


def any_kind(legal):
    """Each kind of command is as likely as another, or nearly all would be moves."""
    kind = dice.choice(sorted({each["command"] for each in legal} - {"retreat"}))
    return dice.choice([each for each in legal if each["command"] == kind])


def fidget(legal):
    return next(each for each in legal if each["command"] == "take_the_hit")


STAMMER = cycle([b"\xff\xfe", b"x" * 3_000_000, json.dumps(END_TURN).encode() + b"\r"])
ANSWERS = {
    "random": any_kind,
    "passes": lambda _: END_TURN,
    "lingers": lambda _: END_TURN,
    "chatters": lambda _: print("noise " * 50_000, file=sys.stderr) or END_TURN,
    "stammers": lambda _: next(STAMMER),
    "babbles": lambda _: b"hello",
    "fidgets": fidget,
    "crashes": lambda _: 1 / 0,
    "hangs": lambda _: hang(),
    "mutes": lambda _: os.close(1) or hang(),
}


def main(habit, folder=None):
    if folder:
        (folder / f"{os.getpid()}.pid").touch()
    if habit in ("hangs", "crashes", "lingers"):
        start_children(habit, folder)
        (folder / "ready").touch()
    while habit == "floods":
        print(json.dumps(END_TURN))
    for line in sys.stdin:
        if folder:
            with (folder / f"{NAME}.heard").open("a") as heard:
                heard.write(line)
        message = json.loads(line)
        if message["type"] == "refused" and habit == "random":
            sys.exit(line)
        if message["type"] == "start":
            dice.seed(line)
        if message["type"] == "decide":
            answer = ANSWERS[habit](message["legal"])
            sys.stdout.buffer.write(
                (answer if isinstance(answer, bytes) else json.dumps(answer).encode()) + b"\n"
            )
            sys.stdout.flush()
    if habit == "lingers":
        hang()


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
