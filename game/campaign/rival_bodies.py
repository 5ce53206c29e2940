"""A rival's body, which follows from every wound that the company has given it."""

from typing import NamedTuple

from game.campaign.company import Company
from game.campaign.faces import Face
from game.campaign.rival_data import Meeting, Mending, Wound
from game.rules.effects import Trait
from game.rules.frozen import replace
from game.rules.ruleset import Recruit
from game.rules.squads import muster
from game.rules.unit import Armor, Part, Piece, Unit


class Scar(NamedTuple):
    """A wound that lasts, and what was done about it."""

    meeting: Meeting
    wound: Wound
    mending: Mending


def meetings_with(company: Company, key: str) -> list[Meeting]:
    return [meeting for meeting in company.meetings if meeting.rival == key]


def kind_of(company: Company, key: str, part: str) -> str:
    rules = company.rules
    return rules.bodies[rules.roles[company.data.rivals[key].role].body].parts[part].kind


def mending_for(company: Company, key: str, wound: Wound) -> Mending | None:
    """A part with no mending, such as a radio, is simply replaced."""
    kind, mendings = kind_of(company, key, wound.part), company.data.mendings.values()
    return next((each for each in mendings if kind in each.kinds and each.ruined == wound.ruined), None)


def scars_of(company: Company, key: str) -> list[Scar]:
    """Return the worst that each part has had. The last battle's come first, the worst of them leading."""
    scars: dict[str, Scar] = {}
    for meeting in meetings_with(company, key):
        for wound in reversed(meeting.wounds):
            old = scars.get(wound.part)
            if (mending := mending_for(company, key, wound)) and not (
                old and old.wound.ruined > wound.ruined
            ):
                scars.pop(wound.part, None)
                scars[wound.part] = Scar(meeting, wound, mending)
    return list(reversed(scars.values()))


def unit_of(company: Company, key: str) -> Unit:
    """Return the rival as it would next take the field."""
    rival = company.data.rivals[key]
    unit = muster(company.rules, Recruit(rival.role, rival.name, gender=rival.gender))
    unit = replace(unit, profile=replace(unit.profile, side=1))
    for scar in scars_of(company, key):
        unit = _mended(company, unit, unit.body.part(scar.wound.part), scar.mending)
    return unit


def before(company: Company, meeting: Meeting) -> Company:
    """Return the company with that battle's wounds, and any later ones, not yet given."""
    return replace(company, meetings=company.meetings[: company.meetings.index(meeting)])


def as_left(company: Company, meeting: Meeting) -> Unit:
    """Return the rival as a battle left it, before any surgeon."""
    unit = unit_of(before(company, meeting), meeting.rival)
    for wound in meeting.damage:
        part = unit.body.part(wound.part)
        part = replace(part, state=wound.state, hp=0 if wound.ruined else part.max_hp // 2)
        unit = replace(unit, body=unit.body.with_part(part))
    return replace(unit, vitals=replace(unit.vitals, status="dead")) if meeting.parting == "killed" else unit


def face_of(company: Company, key: str) -> Face:
    marks = (mark for scar in scars_of(company, key) for mark in scar.mending.marks)
    return Face(marks=tuple(marks)).over(company.data.rivals[key].face)


def _mended(company: Company, unit: Unit, part: Part, mending: Mending) -> Unit:
    hp = max(1, part.max_hp * mending.sturdiness // 100)
    part = replace(part, hp=hp, max_hp=hp, prosthesis=mending.prosthesis, scarred=not mending.prosthesis)
    worn = {part.name: Piece(mending.armor)} if mending.armor in company.rules.armor else {}
    profile = replace(unit.profile, traits=(*unit.profile.traits, Trait(mending.name, mending.effect)))
    return replace(
        unit, profile=profile, body=unit.body.with_part(part), armor=Armor(unit.armor.pieces | worn)
    )
