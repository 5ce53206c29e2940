"""Sentences whose parts have colors of their own."""

from typing import Literal, NamedTuple

from game.rules.unit import Side, Unit
from game.text import tr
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
_SEAM = "\0"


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
    filled: list[Phrase] = []
    places = {name: _Place(value, tone, filled) for name, value in values.items()}
    # Only numbered seams go into the sentence, so no value is ever split.
    runs = tr(message, **places).split(_SEAM)
    phrases = (filled[int(run)] if index % 2 else Phrase(run, tone) for index, run in enumerate(runs))
    return tuple(phrase for phrase in phrases if phrase.text)


class _Place(NamedTuple):
    value: object
    tone: Tone
    filled: list[Phrase]

    def __format__(self, form: str) -> str:
        value, tone = self.value if isinstance(self.value, Phrase) else (self.value, self.tone)
        self.filled.append(Phrase(format(value, form), tone))
        return f"{_SEAM}{len(self.filled) - 1}{_SEAM}"
