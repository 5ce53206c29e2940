"""A study as tables and sentences, the same for the terminal and for the report."""

from collections import Counter
from math import sqrt
from statistics import mean, median
from typing import NamedTuple

from game.rules.unit import SIDE_NAMES, SIDES
from game.simulation.study import Study
from game.simulation.tally import BodyPart, Measure

_Z_95 = 1.959964
_COLUMNS = ("Attacks", "Called", "Stopped", "Wounded", "Damage", "Maimed", "Felled")


class Rate(NamedTuple):
    hits: int
    trials: int

    @property
    def share(self) -> float:
        return self.hits / self.trials

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval."""
        spread = _Z_95**2 / self.trials
        center = self.share + spread / 2
        margin = sqrt(spread * self.share * (1 - self.share) + spread**2 / 4)
        return max(0, (center - margin) / (1 + spread)), min(1, (center + margin) / (1 + spread))


class FindingRow(NamedTuple):
    cells: tuple[str, ...]
    rate: Rate
    """What a chart of the table shows."""


class Finding(NamedTuple):
    columns: tuple[str, ...]
    rows: list[FindingRow]


def title(study: Study) -> str:
    count, first = len(study.results), study.match.setup.seed
    battles = f"{count:,} battles, seeds {first} to {first + count - 1}" if count > 1 else f"seed {first}"
    return f"{study.match.field.name}: {battles}"


def conditions(study: Study) -> str:
    setup = study.match.setup
    terms = [f"{setup.size} a side", setup.objective, f"{setup.lethality} lethality"]
    return ", ".join(terms + ["fumbles"] * setup.fumbles + ["steady dice"] * setup.steady_dice) + "."


def length(study: Study) -> str:
    rounds = [result.rounds for result in study.results]
    if len(rounds) == 1:
        return f"The battle ended in round {rounds[0]}."
    return f"Rounds: median {median(rounds):g}, mean {mean(rounds):.1f}, from {min(rounds)} to {max(rounds)}."


def all_findings(study: Study) -> list[Finding]:
    return [wins(study), endings(study), weapons(study), parts(study)]


def wins(study: Study) -> Finding:
    winners = Counter(result.winner for result in study.results)
    counts = {_contestant(study, side): winners[side] for side in SIDES}
    counts["Draw"] = winners[None]
    counts["The side that starts"] = sum(result.winner == result.first for result in study.results)
    return _shares("Winner", counts, len(study.results))


def _contestant(study: Study, side: int) -> str:
    squad = study.match.setup.squads[side]
    return f"{SIDE_NAMES[side]} ({study.match.players[side]}{f', {squad.name}' if squad else ''})"


def endings(study: Study) -> Finding:
    counts = Counter(result.ending.replace("_", " ").capitalize() for result in study.results)
    return _shares("Ending", dict(counts.most_common()), len(study.results))


def _shares(subject: str, counts: dict[str, int], battles: int) -> Finding:
    rows = []
    for name, count in counts.items():
        rate = Rate(count, battles)
        interval = "{:.1%} to {:.1%}".format(*rate.interval)
        rows.append(FindingRow((name, f"{count:,}", f"{rate.share:.1%}", interval), rate))
    return Finding((subject, "Battles", "Share", "95% interval"), rows)


def weapons(study: Study) -> Finding:
    counts: dict[str, Counter[Measure]] = {kind: Counter() for kind in study.match.rules.weapons}
    for (kind, measure), amount in study.tally.weapons.items():
        counts[kind][measure] = amount
    named = [(weapon.name, counts[kind]) for kind, weapon in study.match.rules.weapons.items()]
    return _effects("Weapon", sorted(named, key=lambda pair: -pair[1]["attacks"]))


def parts(study: Study) -> Finding:
    names = {
        BodyPart(body, part): f"{plan.name} {part_plan.name.lower()}"
        for body, plan in study.match.rules.bodies.items()
        for part, part_plan in plan.parts.items()
    }
    counts: dict[BodyPart, Counter[Measure]] = {part: Counter() for part in names}
    for (part, measure), amount in study.tally.parts.items():
        counts[part][measure] = amount
    return _effects("Body part", [(name, counts[part]) for part, name in names.items()])


def _effects(subject: str, named: list[tuple[str, Counter[Measure]]]) -> Finding:
    return Finding(
        (subject, *_COLUMNS), [_effect(name, counts) for name, counts in named if counts["attacks"]]
    )


def _effect(name: str, counts: Counter[Measure]) -> FindingRow:
    attacks = counts["attacks"]
    shares = (f"{count / attacks:.0%}" for count in (counts["called"], counts["stopped"], counts["wounds"]))
    totals = (f"{count:,}" for count in (counts["damage"], counts["maimed"], counts["felled"]))
    return FindingRow((name, f"{attacks:,}", *shares, *totals), Rate(counts["wounds"], attacks))
