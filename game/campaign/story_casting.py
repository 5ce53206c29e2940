"""Finds the soldiers who fit the parts of a story."""

from collections.abc import Iterable, Iterator
from typing import get_args

from game.campaign.bonds import bond_between
from game.campaign.company import Company, Soldier
from game.campaign.event_data import BodyMark, Cast, Someone, Whereabouts
from game.campaign.healing import days_harmed, mends
from game.campaign.traits import part_plan, rank
from game.rules.unit import Part

_STATUSES: dict[str, tuple[Whereabouts, ...]] = {"living": ("here", "departed"), "any": get_args(Whereabouts)}


def casts(company: Company, who: Someone, other: Someone | None, leads: Iterable[Soldier]) -> Iterator[Cast]:
    """Yield every way to cast a story with one of *leads* as its ``who``."""
    for lead in leads:
        if fits(company, lead, who):
            part = next(iter(marked_parts(company, lead, who)), "")
            if other is None:
                yield Cast(lead.id, part=part)
            else:
                others = (each for each in company.everyone if fits(company, each, other, beside=lead))
                yield from (Cast(lead.id, each.id, part=part) for each in others)


def whereabouts(company: Company, soldier: Soldier) -> Whereabouts:
    if any(each.id == soldier.id for each in company.fallen):
        return "missing" if any(entry.kind == "left_behind" for entry in soldier.history) else "fallen"
    if any(each.id == soldier.id for each in company.departed):
        return "departed"
    return "captive" if any(each.soldier.id == soldier.id for each in company.captives) else "here"


def fits(company: Company, soldier: Soldier, wanted: Someone, beside: Soldier | None = None) -> bool:
    """*beside* is the story's ``who``, when another part is being cast."""
    profile = soldier.unit.profile
    lists = (
        (wanted.roles, [profile.role]),
        (wanted.backgrounds, [soldier.background]),
        (wanted.quirks, soldier.quirks),
        (wanted.moods, soldier.moods),
        (wanted.maimed, _maimed_by(company, soldier)),
        (wanted.bodies, company.rules.lineage(profile.body)),
    )
    return (
        whereabouts(company, soldier) in _STATUSES.get(wanted.status, (wanted.status,))
        and all(not asked or not set(asked).isdisjoint(own) for asked, own in lists)
        and (not wanted.marks or len(marked_parts(company, soldier, wanted)) >= wanted.count)
        and _has_the_record(company, soldier, wanted)
        and (beside is None or _is_tied(company, soldier, wanted, beside))
    )


def marked_parts(company: Company, soldier: Soldier, wanted: Someone) -> list[str]:
    """Return the parts that bear one of the wanted marks, the worst hurt first."""
    return [
        part.name
        for part in sorted(soldier.unit.body.parts, key=lambda part: part.hp - part.max_hp)
        if any(_bears(soldier, part, mark) for mark in wanted.marks)
        and (not wanted.parts or part_plan(company, soldier.unit, part.name).kind in wanted.parts)
    ]


def _maimed_by(company: Company, soldier: Soldier) -> Iterator[str]:
    for meeting in company.meetings:
        if any(wound.ruined and wound.by and wound.by.soldier == soldier.id for wound in meeting.wounds):
            yield meeting.rival


def _bears(soldier: Soldier, part: Part, mark: BodyMark) -> bool:
    if mark == "wounded":
        return mends(part) and (part.state != "sound" or days_harmed(soldier.unit, part.name) > 0)
    return {"scarred": part.scarred, "stump": part.state == "severed", "prosthesis": part.prosthesis}[mark]


def _has_the_record(company: Company, soldier: Soldier, wanted: Someone) -> bool:
    days = [entry.day for entry in soldier.history if not wanted.history or entry.kind in wanted.history]
    earlier = (each.cast for each in company.events if each.event == wanted.was)
    return (
        rank(company, soldier) >= wanted.rank
        and soldier.battles >= wanted.battles
        and soldier.felled >= wanted.felled
        and (not wanted.history or bool(days))
        and (wanted.within is None or any(company.day - day <= wanted.within for day in days))
        and (not wanted.was or any(soldier.id in (cast.who, cast.other) for cast in earlier))
    )


def _is_tied(company: Company, soldier: Soldier, wanted: Someone, lead: Soldier) -> bool:
    if not (wanted.bonds or wanted.close or wanted.deeds):
        return soldier.id != lead.id
    bond = bond_between(company, soldier.id, lead.id)
    return (
        bond is not None
        and (not wanted.bonds or bond.kind in wanted.bonds)
        and not (wanted.close and company.data.bonds[bond.kind].bitter)
        and (not wanted.deeds or (bond.deed in wanted.deeds and bond.pair[0] == soldier.id))
    )
