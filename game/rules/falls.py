"""Dropping off an edge: the check that lands it, and the fall that follows a failure."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.battlefield import Battlefield, Tile
from game.rules.condition import Check, acrobatics_check, parts_of_kind
from game.rules.hits import Blow, Build, Reading, take_hit
from game.rules.paths import Step
from game.rules.relief import LEVELS
from game.rules.ruleset import Ruleset
from game.rules.unit import Severity, Unit


class FallRisk(NamedTuple):
    tile: Tile
    """Where it would land."""
    levels: int
    chance: float
    die: int
    """The sides of the die that is rolled for each level."""


def landing(rules: Ruleset, unit: Unit, levels: int) -> Check:
    against = rules.tuning.drop_check + rules.tuning.long_drop * (levels - 1)
    return acrobatics_check(rules, unit, "Landing", against)


def safe_drop(rules: Ruleset, unit: Unit) -> int:
    """Return how many levels the unit drops with no chance of a fall."""
    return next((levels - 1 for levels in LEVELS[1:] if landing(rules, unit, levels).chance < 1), LEVELS[-1])


def falls_on(rules: Ruleset, field: Battlefield, unit: Unit, steps: Iterable[Step]) -> list[FallRisk]:
    """Return the drops of a path that could go wrong."""
    risks, tile = [], unit.tile
    for step in steps:
        if step.way == "drop":
            levels = field.level(tile) - field.level(step.tile)
            if chance := 1 - landing(rules, unit, levels).chance:
                risks.append(FallRisk(step.tile, levels, chance, rules.tuning.fall_die))
        tile = step.tile
    return risks


def after_fall(before: Reading, amount: int, vital: bool, build: Build) -> tuple[Reading, Severity | None]:
    """A fall is a minor wound that the part takes in full. No armor helps."""
    return take_hit(before, Blow("minor", amount, vital, called=True), build=build)


def lands_on(rules: Ruleset, unit: Unit) -> list[str]:
    """Return the parts of which a fall hurts one: the legs, or whatever is left of a body with none."""
    legs = [part.name for part in parts_of_kind(rules, unit, "leg") if part.state != "severed"]
    return legs or [part.name for part in unit.body.parts if part.state != "severed"]
