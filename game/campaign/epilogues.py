"""What became of each soldier and of the valley, chosen from what happened to them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.company import Company, Soldier
from game.campaign.event_data import Cast, EpilogueLine
from game.campaign.history import HistoryEntry, Person
from game.campaign.story_casting import casts
from game.rules.dice import shuffled
from game.text import places

_LINES = -47  # A salt for the seed.


class Told(NamedTuple):
    line: EpilogueLine
    cast: Cast
    place: str
    """Where the thing that it tells of happened."""
    enemy: Person | None
    """And who did it."""


def epilogues(company: Company) -> dict[int, list[Told]]:
    """Return each soldier's past and what came after, by id. A line comes again only if no other fits."""
    used = Counter[str]()
    stories: dict[int, list[Told]] = {soldier.id: [] for soldier in company.everyone}
    for about in ("past", "after"):
        lines = _lines(company, about)
        for soldier in company.everyone:
            fitting = (told for line in lines for told in _tellings(company, line, soldier))
            if best := min(fitting, key=lambda told: used[told.line.id], default=None):
                used[best.line.id] += 1
                stories[soldier.id].append(best)
    return stories


def valley_lines(company: Company) -> list[EpilogueLine]:
    return _lines(company, "valley")


def _lines(company: Company, about: str) -> list[EpilogueLine]:
    """Return the lines that suit how it ended, the most telling first."""
    suited = [
        line
        for line in shuffled(company.data.epilogues, company.seed, _LINES)
        if line.about == about
        and company.allows(line.needs)
        and company.fate in (line.fates or [company.fate])
    ]
    return sorted(suited, key=lambda line: -line.priority)


def _tellings(company: Company, line: EpilogueLine, soldier: Soldier) -> Iterator[Told]:
    """A line that names a place or an enemy is told only where the history has one."""
    asked = places(line.text)
    for cast in casts(company, line.who, line.other, [soldier]):
        entry = _moment(soldier, line, cast.part)
        place = company.data.jobs_by_id[entry.job].place if entry else ""
        enemy = entry.by if entry and entry.by and entry.by.soldier is None else None
        if (place or "place" not in asked) and (enemy or "enemy" not in asked):
            yield Told(line, cast, place, enemy)


def _moment(soldier: Soldier, line: EpilogueLine, part: str) -> HistoryEntry | None:
    """Return the wound to the line's part, or else the entry that it asks for, or else the last in battle."""
    entries = [entry for entry in reversed(soldier.history) if entry.job]
    if not part:
        return next(iter([entry for entry in entries if entry.kind in line.who.history] or entries), None)
    wounds = [entry for entry in entries if (entry.kind, entry.part) == ("wounded", part)]
    # A limb was lost when it was first severed. Later wounds were to its prosthesis.
    return next(iter([entry for entry in reversed(wounds) if entry.state == "severed"] or wounds), None)
