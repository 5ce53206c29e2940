"""The d100 strip of wound bands. The screen, the AI and the roll all read this one function."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from game.rules.frozen import Frozen

Band = Literal["minor", "major", "death"]
Outcome = Literal["miss", "cover", "armor", "minor", "major", "death"]
ModifierKind = Literal["aim", "cover", "armor"]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
"""From worst to best for the attacker."""

BAND_WIDTHS: dict[Band, int] = {"minor": 20, "major": 10, "death": 10}
SPACES = 100
SOFT_FROM = 6
SOFT_STEP = 4
HARD_LIMIT = 9


class Modifier(Frozen, frozen=True):
    name: str
    """In English, for logs. The screen goes by ``id`` and ``about``; see ``rules/modifiers.py``."""
    kind: ModifierKind
    value: int
    id: str = ""
    about: str = ""


class Span(NamedTuple):
    low: int
    high: int
    outcome: Outcome


class Sums(NamedTuple):
    aim: int
    cover: int
    armor: int


Strip = tuple[Span, ...]


def soften(total: int) -> int:
    """Return what a modifier sum counts as, so that no wound band ever closes.

    >>> [soften(total) for total in (-5, -9, -10, -40)]
    [-5, -6, -7, -9]
    """
    steps_past = max(0, abs(total) - SOFT_FROM) // SOFT_STEP
    limit = min(SOFT_FROM + steps_past, HARD_LIMIT)
    return max(-limit, min(total, limit))


def sum_by_kind(modifiers: Iterable[Modifier]) -> Sums:
    sums = {"aim": 0, "cover": 0, "armor": 0}
    for modifier in modifiers:
        sums[modifier.kind] += modifier.value
    return Sums(sums["aim"], sums["cover"], sums["armor"])


@lru_cache(maxsize=4096)
def strip(aim: int, cover: int, armor: int) -> Strip:
    """Lay out the hundred spaces. A penalty takes spaces from the low end of each wound band.

    >>> [tuple(span) for span in strip(-1, 0, 0)][:3]
    [(1, 61, 'miss'), (62, 80, 'minor'), (81, 81, 'miss')]
    """
    in_the_open, covered, final = soften(aim), soften(aim + cover), soften(aim + cover + armor)
    frame = max(0, in_the_open)
    runs: list[tuple[Outcome, int]] = [("miss", SPACES - sum(w + frame for w in BAND_WIDTHS.values()))]
    for band, width in BAND_WIDTHS.items():
        runs += [
            ("miss", frame - in_the_open),
            ("cover", in_the_open - covered),
            ("armor", covered - final),
            (band, width + final),
        ]
    return _joined(runs)


def _joined(runs: list[tuple[Outcome, int]]) -> Strip:
    spans: list[Span] = []
    end = 0
    for outcome, width in runs:
        if width:
            low = spans.pop().low if spans and spans[-1].outcome == outcome else end + 1
            end += width
            spans.append(Span(low, end, outcome))
    return tuple(spans)


def read(spans: Strip, roll: int) -> Outcome:
    return next(span.outcome for span in spans if roll <= span.high)


def kept_roll(spans: Strip, rolls: Sequence[int], advantage: bool = False) -> int:
    """Return the roll with the worst outcome, or with *advantage* the best. Its number does not decide."""
    if len(rolls) == 1:
        return rolls[0]
    return (max if advantage else min)(rolls, key=lambda roll: OUTCOMES.index(read(spans, roll)))


@lru_cache(maxsize=4096)
def chances(
    aim: int, cover: int, armor: int, disadvantage: bool = False, advantage: bool = False
) -> dict[Outcome, float]:
    """Return each outcome's chance in percent. The result is shared: do not change it.

    >>> chances(0, 0, 0, disadvantage=True)["minor"]
    12.0
    >>> chances(0, 0, 0, advantage=True)["miss"]
    36.0
    """
    spaces = dict.fromkeys(OUTCOMES, 0)
    for span in strip(aim, cover, armor):
        spaces[span.outcome] += span.high - span.low + 1
    if advantage == disadvantage:
        return dict(spaces)
    percent: dict[Outcome, float] = dict.fromkeys(OUTCOMES, 0)
    left = SPACES  # An outcome is kept when both rolls land in what is left, and not both past it.
    for outcome in reversed(OUTCOMES) if advantage else OUTCOMES:
        percent[outcome] = (left**2 - (left - spaces[outcome]) ** 2) / SPACES
        left -= spaces[outcome]
    return percent


def wound_chance(odds: dict[Outcome, float]) -> float:
    return odds["minor"] + odds["major"] + odds["death"]
