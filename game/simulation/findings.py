"""A study as tables and sentences, the same for the terminal and for the report."""

from collections import Counter
from math import sqrt
from statistics import mean, median
from typing import NamedTuple

from game.protocol.objectives import OBJECTIVES
from game.protocol.terms import Ending
from game.rules.hits import Lethality
from game.rules.unit import SIDE_NAMES, SIDES
from game.simulation.study import Study
from game.simulation.tally import BodyPart, Measure
from game.storage.labels import player_name
from game.text import figure, noun, tr, tr_count, tr_in, translatable

_Z_95 = 1.959964
_ENDINGS: dict[Ending, str] = {
    "eliminated": translatable("Eliminated"),
    "surrendered": translatable("Surrendered"),
    "retreated": translatable("Retreated"),
    "extracted": translatable("Extracted"),
    "courier_lost": translatable("Courier lost"),
    "out_of_time": translatable("Out of time"),
    "round_limit": translatable("Round limit"),
    "forfeit": translatable("Forfeit"),
    "accomplished": translatable("Goals met"),
    "held_out": translatable("Held out"),
    "failed": translatable("Goal failed"),
    "too_late": translatable("Too late"),
}
_LETHALITIES: dict[Lethality, str] = {
    "standard": translatable("standard lethality"),
    "deadly": translatable("deadly lethality"),
    "heroic": translatable("heroic lethality"),
}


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
    return tr_count(
        "{map}: seed {first}",
        "{map}: {count:,} battles, seeds {first} to {last}",
        count,
        map=noun(study.match.field.name),
        first=first,
        last=first + count - 1,
    )


def conditions(study: Study) -> str:
    setup = study.match.setup
    terms = [
        *(
            [noun(setup.scenario.name)]
            if setup.scenario
            else [tr("{size} a side", size=setup.size), f"{noun(OBJECTIVES[setup.objective].name):lower}"]
        ),
        tr(_LETHALITIES[setup.lethality]),
    ]
    terms += [tr("dusk")] * (setup.light == "dusk") + [tr("night")] * (setup.light == "night")
    return ", ".join(terms + [tr("fumbles")] * setup.fumbles + [tr("steady dice")] * setup.steady_dice) + "."


def length(study: Study) -> str:
    rounds = [result.rounds for result in study.results]
    if len(rounds) == 1:
        return tr("The battle ended in round {round}.", round=rounds[0])
    return tr(
        "Rounds: median {median:g}, mean {mean:.1f}, from {least} to {most}.",
        median=median(rounds),
        mean=mean(rounds),
        least=min(rounds),
        most=max(rounds),
    )


def all_findings(study: Study) -> list[Finding]:
    return [wins(study), endings(study), weapons(study), parts(study)]


def wins(study: Study) -> Finding:
    winners = Counter(result.winner for result in study.results)
    counts = {_contestant(study, side): winners[side] for side in SIDES}
    counts[tr_in("result", "Draw")] = winners[None]
    counts[tr("The side that starts")] = sum(result.winner == result.first for result in study.results)
    return _shares(tr("Winner"), counts, len(study.results))


def _contestant(study: Study, side: int) -> str:
    squad = study.match.setup.squads[side]
    player = tr("bot") if study.match.bots[side] else f"{player_name(study.match.players[side]):lower}"
    details = [player, *([noun(squad.name)] if squad else [])]
    return f"{noun(SIDE_NAMES[side])} ({', '.join(details)})"


def ending_name(ending: Ending) -> str:
    """A unit in a dog's jaws is "Held" too."""
    return tr_in("ending", "Held") if ending == "held" else tr(_ENDINGS[ending])


def endings(study: Study) -> Finding:
    counts = Counter(ending_name(result.ending) for result in study.results)
    return _shares(tr("Ending"), dict(counts.most_common()), len(study.results))


def _shares(subject: str, counts: dict[str, int], battles: int) -> Finding:
    rows = []
    for name, count in counts.items():
        rate = Rate(count, battles)
        low, high = rate.interval
        interval = tr("{low:.1%} to {high:.1%}", low=low, high=high)
        rows.append(FindingRow((name, figure(count, ","), figure(rate.share, ".1%"), interval), rate))
    return Finding((subject, tr("Battles"), tr("Share"), tr("95% interval")), rows)


def weapons(study: Study) -> Finding:
    counts: dict[str, Counter[Measure]] = {kind: Counter() for kind in study.match.rules.weapons}
    for (kind, measure), amount in study.tally.weapons.items():
        counts[kind][measure] = amount
    named = [(tr(weapon.name), counts[kind]) for kind, weapon in study.match.rules.weapons.items()]
    return _effects(tr("Weapon"), sorted(named, key=lambda pair: -pair[1]["attacks"]))


def parts(study: Study) -> Finding:
    names = {
        BodyPart(body, part): tr("{body} {part:lower}", body=noun(plan.name), part=noun(part_plan.name))
        for body, plan in study.match.rules.bodies.items()
        for part, part_plan in plan.parts.items()
    }
    counts: dict[BodyPart, Counter[Measure]] = {part: Counter() for part in names}
    for (part, measure), amount in study.tally.parts.items():
        counts[part][measure] = amount
    return _effects(tr("Body part"), [(name, counts[part]) for part, name in names.items()])


def _effects(subject: str, named: list[tuple[str, Counter[Measure]]]) -> Finding:
    columns = (
        tr_in("column", "Attacks"),
        tr_in("column", "Called"),
        tr_in("column", "Stopped"),
        tr_in("column", "Wounded"),
        tr_in("column", "Damage"),
        tr_in("column", "Maimed"),
        tr_in("column", "Felled"),
    )
    return Finding(
        (subject, *columns), [_effect(name, counts) for name, counts in named if counts["attacks"]]
    )


def _effect(name: str, counts: Counter[Measure]) -> FindingRow:
    attacks = counts["attacks"]
    shares = (f"{count / attacks:.0%}" for count in (counts["called"], counts["stopped"], counts["wounds"]))
    totals = (figure(count, ",") for count in (counts["damage"], counts["maimed"], counts["felled"]))
    return FindingRow((name, figure(attacks, ","), *shares, *totals), Rate(counts["wounds"], attacks))
