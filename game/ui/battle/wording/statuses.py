"""The conditions that hang over a unit, each with an icon and an explanation."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from game.rules.condition import CLUMSY, SLOW, SPENT
from game.rules.effects import StatusKind
from game.rules.ruleset import Ruleset
from game.rules.unit import Lasting, Unit
from game.text import noun, tr, tr_count, tr_in, translatable
from game.ui.phrases import dead_label, injury_text, part_name
from game.ui.shared.ability_text import status_effects

_FATIGUE = {
    CLUMSY: translatable("Checks have disadvantage."),
    SLOW: translatable("Speed is halved."),
    SPENT: translatable("Attacks and saves have disadvantage."),
}


class StatusIcon(NamedTuple):
    icon: str
    name: str
    meaning: str
    clock: int | None = None
    """Turns until it brings the unit down, or brings help."""


def turns_to_live(rules: Ruleset, unit: Unit) -> int:
    return rules.tuning.turns_to_die - unit.vitals.turns_down


def turns_left(rules: Ruleset, unit: Unit) -> int | None:
    """Return in how many turns a bleeding unit falls, or a downed one dies; None if no clock runs."""
    vitals = unit.vitals
    if unit.active:
        return ceil((vitals.vitality + vitals.wounds) / unit.bleeding.total) if unit.bleeding.total else None
    return turns_to_live(rules, unit) if unit.alive and not vitals.stable else None


def statuses(rules: Ruleset, unit: Unit) -> list[StatusIcon]:
    if unit.gone:
        return [StatusIcon("exit", tr("Got away"), "")]
    if not unit.alive:
        return [StatusIcon("dead", dead_label(unit), "")]
    if unit.active:
        return [*_of_the_body(rules, unit), *_lasting(rules, unit)]
    if unit.vitals.stable:
        return [StatusIcon("stabilize", tr("Stable"), tr("Out of this battle, but no longer dying."))]
    dies = tr_count(
        "Dies in {count} turn, unless a friend stabilizes it.",
        "Dies in {count} turns, unless a friend stabilizes it.",
        turns_to_live(rules, unit),
    )
    return [StatusIcon("downed", tr_in("fate", "Down"), dies)]


def _of_the_body(rules: Ruleset, unit: Unit) -> Iterator[StatusIcon]:
    if unit.profile.neutral:
        meaning = tr("Takes no part in the fight. Nobody may aim at them, but blasts and fire still hurt.")
        yield StatusIcon("flag", tr("Neutral"), meaning)
    if unit.profile.courier:
        meaning = tr("Must reach the exit. The battle is lost if the courier dies.")
        yield StatusIcon("courier", tr("Courier"), meaning)
    if turns := turns_left(rules, unit):
        meaning = tr_count(
            "Falls in {count} turn unless bandaged. Loses {amount} a turn, from Vitality and then Wounds.",
            "Falls in {count} turns unless bandaged. Loses {amount} a turn, from Vitality and then Wounds.",
            turns,
            amount=unit.bleeding.total,
        )
        yield StatusIcon("bleeding", tr("Bleeding"), meaning, turns)
    if unit.staggered:
        meaning = tr("No Vitality left: one action a turn, and a stage more fatigue. Rest ends it.")
        yield StatusIcon("staggered", tr("Staggered"), meaning)
    if unit.vitals.fatigue:
        costs = " ".join(tr(cost) for stage, cost in _FATIGUE.items() if unit.fatigue >= stage)
        yield StatusIcon("fatigue", tr("Fatigue {stage}", stage=unit.fatigue), costs)
    if unit.body.injuries:
        lines = [tr("Rolls that use the part have disadvantage.")]
        for part in unit.body.parts:
            if injuries := [each for each in unit.body.injuries if each.part == part.name]:
                lines.append(f"{part_name(rules, unit, part.name)}: {injury_text(injuries)}")
        yield StatusIcon("injury", tr("Injured"), "\n".join(lines))


def _lasting(rules: Ruleset, unit: Unit) -> Iterator[StatusIcon]:
    held = {lasting.kind: lasting for lasting in unit.statuses.lasting}
    for key, kind in rules.statuses.items():
        if kind.icon and key in held:
            clock = held[key].turns if kind.summons else None
            yield StatusIcon(kind.icon, noun(kind.name), " ".join(_meaning(kind, held[key])), clock)


def _meaning(kind: StatusKind, lasting: Lasting) -> Iterator[str]:
    if kind.description:
        yield tr(kind.description)
    if effects := ", ".join(status_effects(kind, lasting.strength)):
        yield tr("Effect: {effects}.", effects=effects)
    if watch := lasting.watch:
        yield tr_count("{count} shot left.", "{count} shots left.", watch.rounds - watch.fired)
    if lasting.turns > 1 and kind.ends != "never":
        yield tr_count("Lasts {count} turn.", "Lasts {count} turns.", lasting.turns)
