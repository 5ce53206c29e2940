"""The conditions that hang over a unit, each with an icon and an explanation."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.condition import CLUMSY, SLOW, SPENT
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.ui.phrases import counted, injury_text, part_name

_FATIGUE = {
    CLUMSY: "Checks are rolled twice, and the worse counts.",
    SLOW: "Movement is halved.",
    SPENT: "Attacks and saves are rolled twice, and the worse counts.",
}


class StatusIcon(NamedTuple):
    icon: str
    name: str
    meaning: str


def turns_to_live(rules: Ruleset, unit: Unit) -> int:
    return rules.tuning.turns_to_die - unit.vitals.turns_down


def statuses(rules: Ruleset, unit: Unit) -> list[StatusIcon]:
    if not unit.alive:
        return [StatusIcon("dead", "Dead", "")]
    if unit.active:
        return [*_body(rules, unit), *_stance(rules, unit)]
    if unit.vitals.stable:
        return [StatusIcon("stabilize", "Stable", "Out of this battle, but no longer dying.")]
    dies = f"Dies in {counted(turns_to_live(rules, unit), 'turn')}, unless a friend stabilizes it."
    return [StatusIcon("downed", "Downed", dies)]


def _body(rules: Ruleset, unit: Unit) -> Iterator[StatusIcon]:
    if unit.profile.courier:
        yield StatusIcon(
            "courier", "Courier", "Must reach the exit. The battle is lost if the courier falls."
        )
    if loss := unit.bleeding.total:
        meaning = f"Loses {loss} at the start of each turn, from Vitality and then Wounds, until bandaged."
        yield StatusIcon("bleeding", "Bleeding", meaning)
    if unit.staggered:
        meaning = "No Vitality left: one action a turn, and a stage more fatigue. Rest ends it."
        yield StatusIcon("staggered", "Staggered", meaning)
    if unit.vitals.fatigue:
        costs = " ".join(cost for stage, cost in _FATIGUE.items() if unit.fatigue >= stage)
        yield StatusIcon("fatigue", f"Fatigue {unit.fatigue}", costs)
    if unit.body.injuries:
        listed = "\n".join(f"{part_name(rules, unit, i.part)}: {injury_text(i)}" for i in unit.body.injuries)
        yield StatusIcon(
            "injury", "Injured", f"Rolls that use the part are made twice, and the worse counts.\n{listed}"
        )


def _stance(rules: Ruleset, unit: Unit) -> Iterator[StatusIcon]:
    for status in unit.statuses.lasting:
        kind = rules.statuses[status.kind]
        if kind.icon:
            yield StatusIcon(kind.icon, kind.name, kind.description)
