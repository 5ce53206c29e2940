"""The names and places that people, events and epilogues use, held to what the campaign defines."""

from collections.abc import Collection, Iterator
from itertools import starmap

from game.campaign.company import Company
from game.campaign.data import CampaignData
from game.campaign.event_data import CampEvent, Change, Option, Someone
from game.campaign.name_checks import DeadEnd, Faults, known, needs_faults, outcome_faults
from game.content.schema import Keys
from game.rules.ruleset import Ruleset
from game.rules.squads import Fault
from game.storage.validation import unknown
from game.text import Noun, name_of, places, tr


def people_faults(rules: Ruleset, data: CampaignData) -> Faults:
    for name, table in (("backgrounds", data.backgrounds), ("quirks", data.quirks)):
        for key, feature in table.items():
            yield from known((name, key, "bodies"), feature.bodies, rules.bodies)
            yield from _text_faults((name, key, "description"), feature.description, ["who"])
    for key, bond in data.bonds.items():
        yield from known(("bonds", key, "grief"), [bond.grief], data.moods)
    for event in data.events:
        yield from _event_faults(rules, data, ("events", event.id), event)
    for line in data.epilogues:
        keys, given = ("epilogues", line.id), [*_given(line.who, line.other), "place", "enemy"]
        yield from needs_faults(data, (*keys, "needs"), line.needs)
        yield from _someone_faults(rules, data, (*keys, "who"), line.who)
        yield from _someone_faults(rules, data, (*keys, "other"), line.other)
        yield from _text_faults((*keys, "text"), line.text, [] if line.about == "valley" else given)


def loose_people(company: Company) -> Iterator[str]:
    """Yield what a stored company says of its people that its own data does not define."""
    data, everyone = company.data, (*company.everyone, *company.candidates)
    entries = [*company.journal, *(entry for soldier in everyone for entry in soldier.history)]
    for soldier in everyone:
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


def _event_faults(rules: Ruleset, data: CampaignData, keys: Keys, event: CampEvent) -> Faults:
    given = _given(event.who, event.other)
    yield from needs_faults(data, (*keys, "needs"), event.needs)
    yield from _someone_faults(rules, data, (*keys, "who"), event.who)
    yield from _someone_faults(rules, data, (*keys, "other"), event.other)
    yield from _text_faults((*keys, "text"), event.text, given)
    for index, option in enumerate(event.options):
        yield from _someone_faults(rules, data, (*keys, "options", index, "by"), option.by)
        yield from _option_faults(data, (*keys, "options", index), option, given)


def _option_faults(data: CampaignData, keys: Keys, option: Option, given: list[str]) -> Faults:
    players = [*given, *["helper"] * (option.by is not None)]
    yield from outcome_faults(data, keys, option)
    yield from _text_faults((*keys, "label"), option.label, given)
    yield from _text_faults((*keys, "text"), option.text, players)
    yield from known((*keys, "bond"), [option.bond], data.bonds)
    if option.bond:
        yield from known((*keys, "bond"), ["other"], players)
    if option.front and option.place not in data.places:
        yield Fault(keys, tr("lacks {keys}", keys="place"))
    for name in ("who", "other", "helper", "all"):
        if (change := getattr(option, name)) != Change():
            yield from known((*keys, name), [name], [*players, "all"])
            yield from known((*keys, name, "mood"), [change.mood], data.moods)
            yield from known((*keys, name), [change.quirk, change.cures], data.quirks)


def _someone_faults(rules: Ruleset, data: CampaignData, keys: Keys, wanted: Someone | None) -> Faults:
    if wanted is None:
        return
    tables: dict[str, Collection[str]] = {
        "bodies": rules.bodies,
        "roles": rules.roles,
        "parts": {part.kind for body in rules.bodies.values() for part in body.parts.values()},
        "backgrounds": data.backgrounds,
        "quirks": data.quirks,
        "moods": data.moods,
        "maimed": data.rivals,
        "bonds": data.bonds,
    }
    for name, table in tables.items():
        yield from starmap(DeadEnd, known((*keys, name), getattr(wanted, name), table))
    if wanted.was:
        yield from starmap(DeadEnd, known((*keys, "was"), [wanted.was], data.events_by_id))


def _given(who: Someone, other: Someone | None) -> list[str]:
    return ["who", *["other"] * (other is not None), *["part"] * bool(who.marks)]


def _text_faults(keys: Keys, text: str, given: Collection[str]) -> Faults:
    try:
        if faults := list(known(keys, sorted(places(text)), given)):
            yield from faults
        else:
            tr(text, **{name: Noun() if name in ("part", "place") else name_of(name) for name in given})
    except (ValueError, KeyError) as error:
        yield Fault(keys, tr("has a place in braces that cannot be filled in: {cause}", cause=error))
