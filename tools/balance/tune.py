"""Tune a level's weights by self-play: ``python -m tools.balance.tune hard --minutes 60``.

Each trial plays some weights against their mirror image around the optimizer's mean, from both seats.
A few pairs each meet a camper instead, or self-play would learn that nobody need ever attack.
"""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from math import exp

import numpy as np
from cmaes import SepCMA
from numpy.typing import NDArray

from game.ai import LEVELS
from game.ai.judgment import Judgment, judgment_of
from game.play.setup import Setup
from game.rules.frozen import replace
from tools.balance.bouts import Bout, Outcome, fight
from tools.balance.studies import map_for, seats_swapped

_TUNED = (
    "caution", "crossfire", "foresight", "memory", "decoy", "wariness", "shelter", "stealth", "crowding",
    "cohesion", "pull", "charge", "focus", "tempo", "overwatch", "suppress", "freeing", "unwatching",
    "grenade_reserve", "demolition", "smoke", "smoke_reserve", "first_aid", "rescue", "raising", "disarming",
    "medic", "trust_in_pins", "trust_in_smoke", "grenade_fear", "finishing", "staging",
)  # fmt: skip
_SHARES = ("crossfire", "foresight", "memory", "decoy", "trust_in_pins", "trust_in_smoke")
"""These make no sense above 1."""
_SPREAD = 0.5
"""Of the first trials, in the logarithm of each weight."""
_PAIRS = 100
_ONE_IN_MEETS_A_CAMPER = 10
_COST_OF_A_ROUND = 0.05
_FIRST_SEED = 1_000_000

Point = NDArray[np.float64]


def weights(base: Judgment, point: Point) -> dict[str, float]:
    scaled = {name: getattr(base, name) * exp(step) for name, step in zip(_TUNED, point, strict=True)}
    return {name: min(value, 1.0) if name in _SHARES else value for name, value in scaled.items()}


def _bouts(base: Judgment, pair: tuple[Point, Point], seed: int) -> tuple[Bout, Bout]:
    one, mirror = (replace(base, **weights(base, point)) for point in pair)
    bout = Bout(Setup(seed), (one, mirror), map=map_for(seed))
    if seed % _ONE_IN_MEETS_A_CAMPER:
        return bout, seats_swapped(bout)
    return bout._replace(players=(one, "camper")), bout._replace(players=(mirror, "camper"))


def _lead(first: Outcome, second: Outcome) -> float:
    """Return how much better the first of a pair did. Morale tells more than a win does."""
    if "camper" not in first.bout.players:
        return first.margin + second.margin
    return first.margin - second.margin - _COST_OF_A_ROUND * (first.rounds - second.rounds)


def tune(base: Judgment, pool: ProcessPoolExecutor, seeds: Iterator[int]) -> Iterator[dict[str, float]]:
    """Yield the best guess after each generation."""
    optimizer = SepCMA(mean=np.zeros(len(_TUNED)), sigma=_SPREAD, population_size=2 * _PAIRS, seed=1)
    while True:
        points = [optimizer.ask() for _ in range(_PAIRS)]
        pairs = [(point, 2 * optimizer.mean - point) for point in points]
        bouts = [bout for pair in pairs for bout in _bouts(base, pair, next(seeds))]
        outcomes = list(pool.map(fight, bouts, chunksize=4))
        leads = map(_lead, outcomes[::2], outcomes[1::2])
        told = [((one, -lead), (mirror, lead)) for (one, mirror), lead in zip(pairs, leads, strict=True)]
        optimizer.tell([trial for both in told for trial in both])
        yield weights(base, optimizer.mean)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.balance.tune", description="Tune the AI's weights."
    )
    parser.add_argument("level", choices=LEVELS)
    parser.add_argument("--minutes", type=float, default=60, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=_FIRST_SEED, help="the first (default: %(default)s)")
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    options = parser.parse_args()
    deadline = time.monotonic() + 60 * options.minutes
    with ProcessPoolExecutor(options.jobs) as pool:
        for generation, best in enumerate(tune(judgment_of(options.level), pool, count(options.seed)), 1):
            lines = (f"{name} = {value:.3g}" for name, value in best.items() if value)
            print(f"# after {2 * _PAIRS * generation} battles", *lines, sep="\n", end="\n\n", flush=True)
            if time.monotonic() > deadline:
                return


if __name__ == "__main__":
    main()
