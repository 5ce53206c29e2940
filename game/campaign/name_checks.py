"""What every part of the campaign's data is checked with: the names that it uses must be defined."""

from collections.abc import Collection, Iterable, Iterator
from itertools import starmap

from game.campaign.data import CampaignData
from game.campaign.story import Needs, Outcome
from game.content.schema import Keys
from game.errors import did_you_mean
from game.rules.ruleset import Ruleset
from game.rules.squads import Fault
from game.text import Noun, name_of, places, tr

Faults = Iterator[Fault]


class DeadEnd(Fault):
    """A part of the story that can never come up. That does no harm, and replacing a table leaves many."""


def known(keys: Keys, names: Iterable[str], defined: Collection[str]) -> Faults:
    """Yield each name that is not among those *defined*."""
    for name in names:
        if name not in defined:
            yield Fault(keys, tr("there is no '{name}'", name=name) + did_you_mean(name, defined))


def known_if_given(keys: Keys, name: str, defined: Collection[str]) -> Faults:
    return known(keys, [name] if name else [], defined)


def part_kinds(rules: Ruleset) -> set[str]:
    return {part.kind for body in rules.bodies.values() for part in body.parts.values()}


def text_faults(keys: Keys, text: str, given: Collection[str]) -> Faults:
    """Hold a text's places in braces to those that it will be *given*."""
    try:
        if faults := list(known(keys, sorted(places(text)), given)):
            yield from faults
        else:
            tr(text, **{name: Noun() if name in ("part", "place") else name_of(name) for name in given})
    except (ValueError, KeyError) as error:
        yield Fault(keys, tr("has a place in braces that cannot be filled in: {cause}", cause=error))


def needs_faults(data: CampaignData, keys: Keys, needs: Needs) -> Faults:
    for fact in needs.facts:
        match fact.split(":"):
            case ["won" | "failed" | "ignored" | "opened", job] | ["met", job, _]:
                yield from starmap(DeadEnd, known(keys, [job], data.jobs_by_id))
            case ["free" | "held", place]:
                yield from starmap(DeadEnd, known(keys, [place], data.places))


def outcome_faults(data: CampaignData, keys: Keys, outcome: Outcome) -> Faults:
    if outcome.opens:
        yield from starmap(DeadEnd, known((*keys, "opens"), outcome.opens, data.jobs_by_id))
    yield from starmap(DeadEnd, known_if_given((*keys, "place"), outcome.place, data.places))
