"""Cuts a line of any script into runs that one font can draw in one direction."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.ui.kit import fonts

# Scripts whose letters change shape with their neighbors, by the first word of their Unicode names.
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
_JOINERS = "\u200c\u200d"
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")
_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _NUMBER_IN_RIGHT_TO_LEFT = "L", "R", "N"


class Run(NamedTuple):
    text: str
    font: str
    script: str = ""
    right_to_left: bool = False


def printable(text: str) -> str:
    """Return *text* without what no font can draw: control codes, lone surrogates and layout marks."""
    if text.isascii() and text.isprintable():
        return text
    spaced = _VARIATION_SELECTORS.sub("", re.sub(r"[^\S\xa0]", " ", text))
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept))


def clusters(text: str) -> list[str]:
    """Split *text* into letters, each with the marks that sit on it."""
    letters: list[str] = []
    for character in text:
        if letters and (character in _JOINERS or unicodedata.category(character).startswith("M")):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


@lru_cache(maxsize=4096)
def runs(text: str, *, bold: bool) -> tuple[Run, ...]:
    """Return the runs of a printable line in the order in which they appear, left to right."""
    if text.isascii():
        return (Run(text, fonts.primary(bold=bold)),) if text else ()
    letters = clusters(text)
    described = zip(letters, _fonts(letters, bold=bold), _directions(letters), strict=True)
    ordered: list[Run] = []
    for forward, stretch in groupby(described, key=lambda letter: letter[2] == _LEFT_TO_RIGHT):
        found = [
            _run("".join(letter for letter, _, _ in alike), font, direction)
            for (font, direction), alike in groupby(stretch, key=lambda letter: letter[1:])
        ]
        ordered += found if forward else reversed(found)
    return tuple(ordered)


def _run(text: str, font: str, direction: str) -> Run:
    scripts = (_SHAPED_SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0]) for letter in text)
    return Run(text, font, next(filter(None, scripts), ""), direction == _RIGHT_TO_LEFT)


def _fonts(letters: list[str], *, bold: bool) -> Iterator[str]:
    """Yield each letter's font. A word keeps to one font if any has all of it."""

    def font_for(text: str) -> str | None:
        return fonts.covering(re.sub(f"[{_JOINERS}]", "", text), bold=bold)

    for _, group in groupby(letters, key=lambda letter: letter[0].isalpha()):
        word = list(group)
        shared = font_for("".join(word)) if word[0][0].isalpha() else None
        yield from (shared or font_for(letter) or fonts.primary(bold=bold) for letter in word)


def _directions(letters: list[str]) -> str:
    """Return a direction for each letter: enough of Unicode's bidirectional rules for names in English."""
    kinds = {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N"}
    marks = "".join(kinds.get(unicodedata.bidirectional(letter[0]), " ") for letter in letters)
    resolved = [_LEFT_TO_RIGHT] * len(letters)
    for stretch in re.finditer(r"R(?:[RN ]*[RN])?", marks):
        for index in range(*stretch.span()):
            resolved[index] = _NUMBER_IN_RIGHT_TO_LEFT if marks[index] == "N" else _RIGHT_TO_LEFT
    return "".join(resolved)
