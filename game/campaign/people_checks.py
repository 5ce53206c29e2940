"""The names and places that people, events and epilogues use, held to what the campaign defines."""

from collections.abc import Collection
from itertools import starmap

from game.campaign.data import CampaignData
from game.campaign.event_data import CampEvent, Change, Option, Someone
from game.campaign.name_checks import (
    DeadEnd,
    Faults,
    known,
    known_if_given,
    needs_faults,
    outcome_faults,
    part_kinds,
    text_faults,
)
from game.content.schema import Keys
from game.rules.ruleset import Ruleset
from game.rules.squads import Fault
from game.text import tr


def people_faults(rules: Ruleset, data: CampaignData) -> Faults:
    for name, table in (("backgrounds", data.backgrounds), ("quirks", data.quirks)):
        for key, feature in table.items():
            yield from known((name, key, "bodies"), feature.bodies, rules.bodies)
            yield from text_faults((name, key, "description"), feature.description, ["who"])
    for key, bond in data.bonds.items():
        yield from known_if_given(("bonds", key, "grief"), bond.grief, data.moods)
    for event in data.events:
        yield from _event_faults(rules, data, ("events", event.id), event)
    for line in data.epilogues:
        keys, given = ("epilogues", line.id), [*_given(line.who, line.other), "place", "enemy"]
        yield from needs_faults(data, (*keys, "needs"), line.needs)
        yield from _someone_faults(rules, data, (*keys, "who"), line.who)
        yield from _someone_faults(rules, data, (*keys, "other"), line.other)
        yield from text_faults((*keys, "text"), line.text, [] if line.about == "valley" else given)


def _event_faults(rules: Ruleset, data: CampaignData, keys: Keys, event: CampEvent) -> Faults:
    given = _given(event.who, event.other)
    yield from needs_faults(data, (*keys, "needs"), event.needs)
    yield from _someone_faults(rules, data, (*keys, "who"), event.who)
    yield from _someone_faults(rules, data, (*keys, "other"), event.other)
    yield from text_faults((*keys, "text"), event.text, given)
    for index, option in enumerate(event.options):
        yield from _someone_faults(rules, data, (*keys, "options", index, "by"), option.by)
        yield from _option_faults(data, (*keys, "options", index), option, given)


def _option_faults(data: CampaignData, keys: Keys, option: Option, given: list[str]) -> Faults:
    players = [*given, *["helper"] * (option.by is not None)]
    yield from outcome_faults(data, keys, option)
    yield from text_faults((*keys, "label"), option.label, given)
    yield from text_faults((*keys, "text"), option.text, players)
    yield from known_if_given((*keys, "bond"), option.bond, data.bonds)
    if option.bond:
        yield from known((*keys, "bond"), ["other"], players)
    if option.front and option.place not in data.places:
        yield Fault(keys, tr("lacks {keys}", keys="place"))
    for name in ("who", "other", "helper", "all"):
        if (change := getattr(option, name)) != Change():
            yield from known((*keys, name), [name], [*players, "all"])
            yield from known_if_given((*keys, name, "mood"), change.mood, data.moods)
            yield from known((*keys, name), filter(None, [change.quirk, change.cures]), data.quirks)


def _someone_faults(rules: Ruleset, data: CampaignData, keys: Keys, wanted: Someone | None) -> Faults:
    if wanted is None:
        return
    tables: dict[str, Collection[str]] = {
        "bodies": rules.bodies,
        "roles": rules.roles,
        "parts": part_kinds(rules),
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
