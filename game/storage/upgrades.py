"""The numbered steps that bring plain data from an earlier version of the game up to today's.

A new field with a default needs no step. Saves, replays and campaigns share the version and the steps.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

import msgspec

from game.storage import version_1
from game.storage.company_upgrades import company_to_2
from game.storage.plain import Plain, trusting_shape

VERSION = 2

Hook = Callable[[Plain], Plain]


def _unchanged(value: Plain) -> Plain:
    return value


class Upgrade(NamedTuple):
    """Each hook is given a whole value, which it may change in place, and returns the next version's."""

    rules: Hook = _unchanged
    """Runs before the rules gain today's defaults."""
    unit: Hook = _unchanged
    """A unit's id and components, in a battle, a contact or a company."""
    event: Hook = _unchanged
    company: Hook = _unchanged
    """Runs after the company's rules and units have been through their hooks."""


STEPS = {1: Upgrade(version_1.rules_to_2, version_1.unit_to_2, version_1.event_to_2, company_to_2)}
"""By the version that each starts from."""


def upgraded(what: Literal["rules", "unit", "event"], value: Plain, version: int) -> Plain:
    """Return a value of *version* in today's form, leaving the original as it is."""
    with trusting_shape():
        for earlier in range(version, VERSION):
            value = getattr(STEPS[earlier], what)(msgspec.json.decode(msgspec.json.encode(value)))
    return value


def upgraded_company(company: Plain, version: int) -> Plain:
    with trusting_shape():
        for earlier in range(version, VERSION):
            step = STEPS[earlier]
            company["rules"] = step.rules(company["rules"])
            _upgrade_units(company, step.unit)
            company = step.company(company)
    return company | {"version": VERSION}


def _upgrade_units(value: object, hook: Hook) -> None:
    """Wherever a company keeps a unit, it is under the key ``unit``."""
    if isinstance(value, list):
        for each in value:
            _upgrade_units(each, hook)
    elif isinstance(value, dict):
        for key, each in value.items():
            if key == "unit" and isinstance(each, dict) and "profile" in each:
                value[key] = hook(each)
            else:
                _upgrade_units(each, hook)
