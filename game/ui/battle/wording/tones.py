"""Sentences whose parts have colors of their own."""

from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from game.rules.unit import Side, Unit
from game.text import tr_runs
from game.ui.kit import Color, theme

Tone = Literal["plain", "dim", "blue", "orange", "grave", "good"]
TONES: dict[Tone, Color] = {
    "plain": theme.TEXT,
    "dim": theme.DIM,
    "blue": theme.BLUE.light,
    "orange": theme.ORANGE.light,
    "grave": theme.BAD,
    "good": theme.GOOD,
}


class Phrase(NamedTuple):
    text: str
    tone: Tone = "plain"


def side_tone(side: Side | None) -> Tone:
    return "plain" if side is None else "orange" if side else "blue"


def named(unit: Unit) -> Phrase:
    return Phrase(unit.name, side_tone(unit.side))


def toned(message: str, tone: Tone = "plain", /, **values: object) -> tuple[Phrase, ...]:
    """Translate a whole message like `tr`. A value that is a `Phrase` keeps its own tone.

    >>> toned("{unit} is down", "grave", unit=Phrase("Koss", "blue"))
    (Phrase(text='Koss', tone='blue'), Phrase(text=' is down', tone='grave'))
    """
    tones = {name: value.tone for name, value in values.items() if isinstance(value, Phrase)}
    plain = {name: value.text if isinstance(value, Phrase) else value for name, value in values.items()}
    phrases: list[Phrase] = []
    for place, runs in groupby(tr_runs(message, **plain), key=itemgetter(1)):
        if text := "".join(text for text, _ in runs):
            phrases.append(Phrase(text, tones.get(place or "", tone)))
    return tuple(phrases)
