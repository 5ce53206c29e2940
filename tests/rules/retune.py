"""Drill battles with a number or two changed."""

import msgspec

from game.rules.abilities import Ability
from game.rules.frozen import replace
from game.rules.unit import Abilities
from tests.arena import with_unit


def tuned(battle, **changes):
    return replace(battle, rules=replace(battle.rules, tuning=replace(battle.rules.tuning, **changes)))


def with_entry(battle, table, key, **changes):
    """Change one weapon, item or status, as in ``with_entry(battle, "weapons", "rifle", rounds=1)``."""
    entries = getattr(battle.rules, table)
    rules = replace(battle.rules, **{table: entries | {key: replace(entries[key], **changes)}})
    return replace(battle, rules=rules)


def with_trick(battle, *steps, **ability):
    """Teach unit 1 an ability with the id ``trick``, written as a mod would write it."""
    trick = msgspec.convert({"name": "Trick", "steps": steps, **ability}, Ability)
    rules = replace(battle.rules, abilities=battle.rules.abilities | {"trick": trick})
    return with_unit(replace(battle, rules=rules), 1, abilities=Abilities(("trick",)))
