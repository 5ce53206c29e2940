"""Figures with their 95% intervals, as Markdown."""

from collections.abc import Sequence
from statistics import NormalDist, mean, stdev
from typing import NamedTuple

from game.simulation.findings import Rate
from tools.balance.bouts import Outcome

_Z_95 = NormalDist().inv_cdf(0.975)


class Figure(NamedTuple):
    name: str
    value: str
    interval: str = ""
    target: str = ""


def share(name: str, hits: int, trials: int, target: str = "") -> Figure:
    rate = Rate(hits, max(1, trials))
    low, high = rate.interval
    return Figure(name, f"{rate.share:.1%}", f"{low:.1%} to {high:.1%}", target)


def wins(name: str, outcomes: Sequence[Outcome], target: str = "") -> Figure:
    """A draw counts as a battle that was not won."""
    return share(name, sum(outcome.won for outcome in outcomes), len(outcomes), target)


def per_battle(name: str, outcomes: Sequence[Outcome], target: str = "") -> Figure:
    counts = [outcome.counts[name] for outcome in outcomes]
    middle, margin = mean(counts), _Z_95 * stdev(counts) / len(counts) ** 0.5
    return Figure(
        f"{name}, a battle", f"{middle:.2f}", f"{middle - margin:.2f} to {middle + margin:.2f}", target
    )


def table(title: str, figures: Sequence[Figure]) -> str:
    rows = [(title, "measured", "95% interval", "target"), ("---",) * len(Figure._fields), *figures]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
