"""A company as bytes: versioned JSON. See ``docs/campaign.md``."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated, get_args

import msgspec

from game.campaign.company import Company, Contract, Soldier, Stores
from game.campaign.data import Fate, load_campaign
from game.content.playable import playing_fault
from game.errors import InputError
from game.storage.defaults import Defaults, rules_defaults
from game.storage.plain import Plain, from_plain, trusting_shape
from game.storage.upgrades import VERSION, upgraded_company

_MOST_BYTES = 4 << 20
_UNNAMED = "The campaign"


class Header(msgspec.Struct, frozen=True):
    """What save lists and the battle screen need to know of a company. The rest is skipped unread."""

    version: int
    id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
    name: str
    ironman: bool
    day: int


class _Versioned(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


def encode(company: Company) -> bytes:
    return msgspec.json.encode(company)


def header(data: bytes, source: Path | str = _UNNAMED) -> Header:
    if len(data) > _MOST_BYTES:
        raise InputError(source, f"the company is larger than the limit of {_MOST_BYTES >> 20} MB")
    with _reading(source):
        if (version := msgspec.json.decode(data, type=_Versioned).version) > VERSION:
            raise InputError(source, f"the company is from a newer version of the game (format {version})")
        return msgspec.json.decode(data, type=Header)


def decode(data: bytes, source: Path | str = _UNNAMED) -> Company:
    version = header(data, source).version
    with _reading(source), trusting_shape():
        stored = upgraded_company(msgspec.json.decode(data, type=Plain), version)
        stored["rules"] = rules_defaults().fill(stored["rules"])
        stored["data"] = _campaign_defaults().fill(stored["data"])
        company: Company = from_plain(stored, Company)
    if fault := playing_fault(company.rules):
        raise InputError(source, f"the company is damaged: in its rules, {fault.cause}")
    if missing := next(_loose_ends(company), None):
        raise InputError(source, f"the company is damaged: it refers to {missing}, which it does not have")
    return company


@cache
def _campaign_defaults() -> Defaults:
    return Defaults(load_campaign())


@contextmanager
def _reading(source: Path | str) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(source, f"the company is damaged: {error}") from None


def _loose_ends(company: Company) -> Iterator[str]:
    """Yield every name that the company uses and its own data does not define."""
    data, everyone = company.data, (*company.soldiers, *company.fallen)
    yield from _unknown("difficulty", [company.level], data.difficulties)
    yield from _unknown("ending", get_args(Fate), data.fates)
    yield from _unknown("grade", [stage.grade for stage in (*data.stages, data.finale.stage)], data.grades)
    for roles in (data.tuning.founders, *(job.roles for job in (*data.jobs, data.finale.job))):
        yield from _unknown("role", roles, company.rules.roles)
    yield from _loose_gear(company, company.stores)
    for soldier in (*everyone, *company.candidates):
        yield from _loose_soldier(company, soldier)
    for contract in (*company.offers, *([company.mission.contract] if company.mission else [])):
        yield from _loose_contract(company, contract)
    if company.mission:
        yield from _unknown("soldier", company.mission.squad, {each.id for each in company.soldiers})
    for report in company.reports:
        yield from _loose_gear(company, report.salvage)
        yield from _unknown("job", [report.job], data.jobs_by_id)
    yield from _loose_entries(company)
    if not company.offers and not company.fate:
        yield "a contract"


def _loose_contract(company: Company, contract: Contract) -> Iterator[str]:
    yield from _unknown("role", contract.job.roles, company.rules.roles)
    yield from _unknown("grade", [contract.grade], company.data.grades)
    yield from _unknown("job", [contract.job.id], company.data.jobs_by_id)
    yield from _unknown("risk", [contract.risk], {None, *company.data.risks})


def _loose_entries(company: Company) -> Iterator[str]:
    everyone = (*company.soldiers, *company.fallen, *company.candidates)
    entries = [*company.journal, *(entry for soldier in everyone for entry in soldier.history)]
    entries += [report.prize for report in company.reports if report.prize]
    yield from _unknown("job", [entry.job for entry in entries if entry.job], company.data.jobs_by_id)
    yield from _unknown("perk", [entry.perk for entry in entries if entry.perk], company.data.perks)
    people = [person for entry in entries for person in (entry.who, entry.by) if person]
    yield from _unknown("role", [person.role for person in people], company.rules.roles)
    yield from _loose_gear(company, Stores(tuple(entry.weapon for entry in entries if entry.weapon)))


def _loose_gear(company: Company, gear: Stores) -> Iterator[str]:
    yield from _unknown("weapon", [weapon.kind for weapon in gear.weapons], company.rules.weapons)
    yield from _unknown("armor", [piece.kind for piece in gear.armor], company.rules.armor)


def _loose_soldier(company: Company, soldier: Soldier) -> Iterator[str]:
    rules, unit = company.rules, soldier.unit
    yield from _unknown("perk", soldier.perks, company.data.perks)
    yield from _unknown("role", [unit.profile.role], rules.roles)
    yield from _unknown("body", [unit.profile.body], rules.bodies)
    yield from _unknown("item", [*soldier.kit, *unit.gear.items], rules.items)
    yield from _loose_gear(company, Stores(unit.gear.weapons, tuple(unit.armor.pieces.values())))
    planned, parts = rules.bodies[unit.profile.body].parts, [part.name for part in unit.body.parts]
    yield from _unknown("part", [*parts, *unit.armor.pieces, *(i.part for i in unit.body.injuries)], planned)
    yield from _unknown("part", planned, parts)


def _unknown(what: str, names: Iterable[object], known: Container[object]) -> Iterator[str]:
    return (f"the {what} {name!r}" for name in names if name not in known)
