"""What a stored company refers to and does not hold, which would break the game later."""

from collections.abc import Iterator

from game.campaign.checks import job_faults, name_faults
from game.campaign.company import Company, Contract, Soldier, Stores
from game.campaign.history import HistoryEntry
from game.campaign.name_checks import DeadEnd
from game.content.schema import dotted
from game.rules.squads import Fault
from game.storage.validation import Faults, unit_faults, unknown
from game.text import tr


def loose_ends(company: Company) -> Faults:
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
    yield from _loose_people(company)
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


def _entries(company: Company) -> list[HistoryEntry]:
    histories = (entry for soldier in (*company.everyone, *company.candidates) for entry in soldier.history)
    return [*company.journal, *histories, *(report.prize for report in company.reports if report.prize)]


def _loose_entries(company: Company) -> Faults:
    entries = _entries(company)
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
        yield from unknown("part", [wound.part for wound in meeting.damage], parts)


def _loose_gear(company: Company, gear: Stores) -> Faults:
    yield from unknown("weapon", [weapon.kind for weapon in gear.weapons], company.rules.weapons)
    yield from unknown("armor", [piece.kind for piece in gear.armor], company.rules.armor)


def _loose_soldier(company: Company, soldier: Soldier) -> Faults:
    yield from unknown("perk", soldier.perks, company.data.perks)
    models = [part.model for part in soldier.unit.body.parts if part.model]
    yield from unknown("prosthesis", models, company.data.prostheses)
    yield from unknown("item", soldier.kit, company.rules.items)
    yield from unit_faults(company.rules, soldier.unit)


def _loose_people(company: Company) -> Faults:
    data, entries = company.data, _entries(company)
    for soldier in (*company.everyone, *company.candidates):
        yield from unknown("background", [soldier.background], {"", *data.backgrounds})
        yield from unknown("quirk", soldier.quirks, data.quirks)
        yield from unknown("mood", soldier.moods, data.moods)
        yield from unknown("talent", soldier.talents, data.talents)
    kinds = [
        *(bond.kind for bond in company.bonds),
        *(each.bond for each in entries if each.kind == "bonded"),
    ]
    yield from unknown("bond", kinds, data.bonds)
    yield from unknown("event", [each.event for each in company.events], data.events_by_id)
    met = {each.event for each in company.events if each.choice is not None}
    yield from unknown("event", [entry.event for entry in entries if entry.kind == "event"], met)
    for occasion in company.events:
        event = data.events_by_id[occasion.event]
        yield from unknown("soldier", occasion.cast.players.values(), {each.id for each in company.everyone})
        yield from unknown("option", [occasion.choice or 0], range(len(event.options)))
