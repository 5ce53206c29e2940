"""A whole bot, to copy and improve. It needs nothing of the game's, and docs/bots.md explains what it reads.

calledshot demo --bot "blue=python tools/example_bot.py"
"""

import json
import math
import sys
from typing import Any

Message = dict[str, Any]


def distance(start: Message, a: int, b: int) -> float:
    return math.dist(divmod(a, start["width"]), divmod(b, start["width"]))


def worth(command: Message, start: Message, now: Message) -> float:
    """Shoot if the odds are fair, reload if empty, or else walk toward the enemy or the goal."""
    standing = {unit["id"]: unit["tile"] for unit in now["enemies"] if unit["status"] == "active"}
    if command["command"] == "attack" and command["target"] in standing:
        return 100 + float(command["wound_chance"]) if command["wound_chance"] >= 20 else 0.1
    unit = next((unit for unit in now["friends"] if unit["id"] == command.get("unit")), None)
    if unit and command["command"] == "reload" and unit["gear"]["weapons"][0]["ammo"] == 0:
        return 100
    if unit and command["command"] == "move" and command["actions"] == 1 and command["dragging"] is None:
        known = [*standing.values(), *(u["tile"] for u in now["contacts"] if u["status"] == "active")]
        aims = known if known and start["objective"] == "elimination" else start["goal"]
        aim = min(aims, key=lambda tile: distance(start, unit["tile"], tile))
        return distance(start, unit["tile"], aim) - distance(start, command["to"], aim)
    return 0.01 if command["command"] == "end_turn" else 0


def main() -> None:
    start = json.loads(input())
    for message in map(json.loads, sys.stdin):
        if message["type"] == "decide":
            best = max(message["legal"], key=lambda command: worth(command, start, message))
            print(json.dumps(best), flush=True)  # Without the flush, the game would never hear it.
        elif message["type"] == "refused":
            print("refused:", message["why"], file=sys.stderr)


if __name__ == "__main__":
    main()
