"""A company as bytes: versioned JSON. See ``docs/formats.md``."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Annotated

import msgspec

from game.campaign.checks import job_faults, name_faults
from game.campaign.company import Company, Contract, Soldier, Stores
from game.campaign.data import load_campaign
from game.campaign.name_checks import DeadEnd
from game.campaign.people_checks import loose_people
from game.content.schema import dotted
from game.errors import InputError
from game.rules.frozen import plain_text
from game.rules.squads import Fault
from game.storage.defaults import Defaults, rules_defaults
from game.storage.plain import Plain, from_plain, trusting_shape
from game.storage.upgrades import VERSION, upgraded_company
from game.storage.validation import Faults, rules_faults, unit_faults, unknown
from game.text import tr

_MOST_BYTES = 4 << 20


class Header(msgspec.Struct, frozen=True):
    """What save lists and the battle screen need to know of a company. The rest is skipped unread."""

    version: int
    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
    name: str
    ironman: bool
    day: int
    fate: str | None = None


class _Versioned(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


def encode(company: Company) -> bytes:
    return msgspec.json.encode(company, enc_hook=plain_text)


def header(data: bytes, source: Path | None = None) -> Header:
    if len(data) > _MOST_BYTES:
        raise InputError(
            source or tr("The campaign"),
            tr("the company is larger than the limit of {limit} MB", limit=_MOST_BYTES >> 20),
        )
    with _reading(source):
        if (version := msgspec.json.decode(data, type=_Versioned).version) > VERSION:
            cause = tr("the company is from a newer version of the game (format {found})", found=version)
            raise InputError(source or tr("The campaign"), cause)
        return msgspec.json.decode(data, type=Header)


def decode(data: bytes, source: Path | None = None) -> Company:
    version = header(data, source).version
    with _reading(source), trusting_shape():
        stored = upgraded_company(msgspec.json.decode(data, type=Plain), version)
        stored["rules"] = rules_defaults().fill(stored["rules"])
        stored["data"] = _campaign_defaults().fill(stored["data"])
        company: Company = from_plain(stored, Company)
    with _reading(source):
        for fault in chain(rules_faults(company.rules), _loose_ends(company)):
            raise ValueError(fault)
    return company


@cache
def _campaign_defaults() -> Defaults:
    return Defaults(load_campaign(), optional_too=False)


@contextmanager
def _reading(source: Path | None) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(
            source or tr("The campaign"), tr("the company is damaged: {cause}", cause=error)
        ) from None


def _loose_ends(company: Company) -> Faults:
    """Yield every name that the company uses and its own data does not define."""
    data, everyone = company.data, company.everyone
    yield from unknown("difficulty", [company.level], data.difficulties)
    yield from _worded(name_faults(company.rules, data))
    yield from unknown("place", company.front, data.places)
    yield from unknown("work", company.works, data.works)
    yield from _loose_gear(company, company.stores)
    for soldier in (*everyone, *company.candidates):
        yield from _loose_soldier(company, soldier)
    for contract in (*company.offers, *([company.mission.contract] if company.mission else [])):
        yield from _loose_contract(company, contract)
    if company.mission:
        yield from unknown("soldier", company.mission.squad, {each.id for each in company.soldiers})
    for report in company.reports:
        yield from _loose_gear(company, report.salvage)
        yield from unknown("job", [report.job, *report.ignored, *report.opened], data.jobs_by_id)
        yield from unknown("place", report.turned, data.places)
    yield from _loose_entries(company)
    yield from loose_people(company)
    yield from _loose_meetings(company)
    if not company.offers and not company.fate:
        yield tr("it lacks a contract")


def _worded(faults: Iterator[Fault]) -> Faults:
    return (f"{dotted(fault.keys)}: {fault.cause}" for fault in faults if not isinstance(fault, DeadEnd))


def _loose_contract(company: Company, contract: Contract) -> Faults:
    yield from _worded(job_faults(company.rules, company.data, ("jobs", contract.job.id), contract.job))
    yield from unknown("grade", [contract.grade], company.data.grades)
    yield from unknown("job", [contract.job.id], company.data.jobs_by_id)
    yield from unknown("risk", [contract.risk], {None, *company.data.risks})


def _loose_entries(company: Company) -> Faults:
    everyone = (*company.everyone, *company.candidates)
    entries = [*company.journal, *(entry for soldier in everyone for entry in soldier.history)]
    entries += [report.prize for report in company.reports if report.prize]
    yield from unknown("job", [entry.job for entry in entries if entry.job], company.data.jobs_by_id)
    yield from unknown("perk", [entry.perk for entry in entries if entry.perk], company.data.perks)
    yield from unknown(
        "ability", [entry.ability for entry in entries if entry.ability], company.rules.abilities
    )
    people = [person for entry in entries for person in (entry.who, entry.by) if person]
    yield from unknown("role", [person.role for person in people], company.rules.roles)
    yield from _loose_gear(company, Stores(tuple(entry.weapon for entry in entries if entry.weapon)))


def _loose_meetings(company: Company) -> Faults:
    rules = company.rules
    for meeting in company.meetings:
        yield from unknown("rival", [meeting.rival], company.data.rivals)
        yield from unknown("job", [meeting.job], company.data.jobs_by_id)
        yield from unknown("role", [role := company.data.rivals[meeting.rival].role], rules.roles)
        parts = rules.bodies[rules.roles[role].body].parts
        yield from unknown("part", [wound.part for wound in meeting.wounds], parts)


def _loose_gear(company: Company, gear: Stores) -> Faults:
    yield from unknown("weapon", [weapon.kind for weapon in gear.weapons], company.rules.weapons)
    yield from unknown("armor", [piece.kind for piece in gear.armor], company.rules.armor)


def _loose_soldier(company: Company, soldier: Soldier) -> Faults:
    yield from unknown("perk", soldier.perks, company.data.perks)
    models = [part.model for part in soldier.unit.body.parts if part.model]
    yield from unknown("prosthesis", models, company.data.prostheses)
    yield from unknown("item", soldier.kit, company.rules.items)
    yield from unit_faults(company.rules, soldier.unit)
