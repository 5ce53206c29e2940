"""``calledshot odds``."""

import json
from argparse import Namespace

from rich.text import Text

from game.cli.terminal import console, table
from game.rules.bands import Outcome, Strip, chances, read, strip
from game.text import figure, tr, tr_in, translatable

_STYLES: dict[Outcome, str] = {
    "miss": "bright_black",
    "cover": "blue",
    "armor": "cyan",
    "minor": "yellow",
    "major": "dark_orange",
    "death": "red",
}
_MARKS: dict[Outcome, str] = {
    "miss": ".",
    "cover": "c",
    "armor": "a",
    "minor": "m",
    "major": "M",
    "death": "X",
}
_SPACES_A_ROW = 50


def odds(options: Namespace) -> None:
    sums = options.aim, options.cover, options.armor
    spans, percentages = strip(*sums), chances(*sums, options.disadvantage, options.advantage)
    if options.json:
        print(json.dumps({"strip": spans, "chances": percentages}))
        return
    if options.advantage and not options.disadvantage:
        shot = translatable("Aim {aim:+}, cover {cover}, armor {armor}, with advantage")
    elif options.disadvantage and not options.advantage:
        shot = translatable("Aim {aim:+}, cover {cover}, armor {armor}, with disadvantage")
    else:
        shot = translatable("Aim {aim:+}, cover {cover}, armor {armor}")
    heading = tr(shot, aim=options.aim, cover=options.cover, armor=options.armor)
    outcomes = table(tr("Outcome"), tr("Chance"), tr("Rolls"), words=(tr("Rolls"),))
    for outcome, percent in percentages.items():
        label = Text(f"{_MARKS[outcome]} {_name(outcome)}", _STYLES[outcome])
        outcomes.add_row(label, figure(percent, "g") + "%", _rolls(spans, outcome))
    console().print(Text(heading, "bold"), "", *_drawn(spans), "", outcomes, sep="\n")


def _name(outcome: Outcome) -> str:
    return {
        "miss": tr_in("outcome", "miss"),
        "cover": tr_in("outcome", "cover"),
        "armor": tr_in("outcome", "armor"),
        "minor": tr_in("outcome", "minor"),
        "major": tr_in("outcome", "major"),
        "death": tr_in("outcome", "death"),
    }[outcome]


def _drawn(spans: Strip) -> list[Text]:
    rows = []
    for first in range(1, spans[-1].high, _SPACES_A_ROW):
        rolls = range(first, first + _SPACES_A_ROW)
        marks = [(_MARKS[outcome], _STYLES[outcome]) for outcome in (read(spans, roll) for roll in rolls)]
        rows.append(Text.assemble(f"{first:>3} ", *marks, f" {rolls[-1]}"))
    return rows


def _rolls(spans: Strip, outcome: Outcome) -> str:
    return ", ".join(
        f"{low}-{high}" if low < high else str(low) for low, high, each in spans if each == outcome
    )
