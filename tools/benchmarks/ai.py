"""What the computer player costs, rules included: ``python -m tools.benchmarks.ai``."""

import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from game.content.map_recipe import FLAT
from game.content.maps import load_map, random_map
from game.content.ruleset import load_rules
from game.play.setup import DEFAULT_MAP, Setup, start
from game.rules.battlefield import Battlefield
from game.rules.ruleset import MAX_SQUAD, Ruleset
from game.simulation.play import Match, play_out
from game.simulation.pool import play_all
from tools.benchmarks.memory import peak_megabytes
from tools.benchmarks.wesnoth import find_wesnoth, side_turns

_LAPS = 4
_BATTLES_A_LAP = {"normal": 40, "hard": 10}
_SQUAD = 6
_LARGE_MAP = 100
_POOL_BATTLES = 120


@dataclass
class _Cost:
    seconds: float = 0.0
    side_turns: int = 0

    @property
    def per_turn(self) -> float:
        return self.seconds / self.side_turns

    def play(self, rules: Ruleset, field: Battlefield, level: str, size: int, seeds: range) -> None:
        began = time.process_time()
        for seed in seeds:
            self.side_turns += play_out(
                start(rules, field, Setup(seed, size)).battle, (level, level)
            ).clock.turn
        self.seconds += time.process_time() - began


def report() -> None:
    rules, field = load_rules(), load_map(DEFAULT_MAP).field
    ours, theirs = _beside_wesnoth(rules, field)
    print("The AI, in CPU time for a whole side-turn")
    if theirs:
        print(f"Wesnoth                  {1000 * mean(theirs):6.2f} ms")
    else:
        print("Wesnoth is not installed, or this is not Linux: no ratios to it (Debian: wesnoth-1.16-core)")
    for level, target in (("normal", "1/5"), ("hard", "1/1")):
        ratio = (
            f"  1/{mean(theirs) / ours[level].per_turn:.1f} of Wesnoth's (target {target})" if theirs else ""
        )
        print(f"{level + ', six a side':24} {1000 * ours[level].per_turn:6.2f} ms{ratio}")
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        per_turn, memory = fresh.submit(
            _sixty_a_side, random_map(1, _LARGE_MAP, _LARGE_MAP, FLAT).field
        ).result()
    times = per_turn / ours["normal"].per_turn
    print(f"sixty a side, 100x100    {1000 * per_turn:6.2f} ms  {times:.1f}x six a side (target 30)")
    print(f"  its peak memory        {memory:6.0f} MB (target 500)")
    one, two = (_wall_seconds(Match(rules, field, Setup(), ("normal", "normal")), jobs) for jobs in (1, 2))
    print(f"two workers against one  {one / two:6.2f}x (target 1.7; needs two idle cores)")


def _beside_wesnoth(rules: Ruleset, field: Battlefield) -> tuple[dict[str, _Cost], list[float]]:
    """The two take turns, so that a busy spell on the machine slows both. Our caches start cold."""
    ours, program = {level: _Cost() for level in _BATTLES_A_LAP}, find_wesnoth()
    theirs: list[float] = []
    with TemporaryDirectory() as home:
        for lap in range(_LAPS):
            if program:
                theirs += side_turns(program, Path(home), lap + 1)
            for level, count in _BATTLES_A_LAP.items():
                ours[level].play(rules, field, level, _SQUAD, range(lap * count, (lap + 1) * count))
    return ours, theirs


def _sixty_a_side(field: Battlefield) -> tuple[float, float]:
    cost = _Cost()
    cost.play(load_rules(), field, "normal", MAX_SQUAD, range(2))
    return cost.per_turn, peak_megabytes()


def _wall_seconds(match: Match, jobs: int) -> float:
    began = time.perf_counter()
    for _ in play_all(match, _POOL_BATTLES, jobs):
        pass
    return time.perf_counter() - began


if __name__ == "__main__":
    report()
