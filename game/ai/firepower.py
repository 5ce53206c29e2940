"""A quick guess at what an attack is worth, whoever the target is, for comparing places to stand."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.judgment import Harm
from game.rules.bands import chances
from game.rules.frozen import Frozen
from game.rules.ruleset import CoverValues, Tuning, Weapon
from game.rules.shots import position_luck


class Wounds(NamedTuple):
    """How many of each a burst deals on average."""

    minor: float
    major: float
    death: float


class Arm(Frozen, frozen=True, cache_hash=True):
    """A weapon as one unit handles it."""

    weapon: Weapon
    rounds: int
    reach: int
    aim: int
    damage: int
    disadvantage: bool


@lru_cache(maxsize=8192)
def expected_wounds(
    weapon: Weapon, rounds: int, total: int, disadvantage: bool, advantage: bool = False
) -> Wounds:
    """Only the *total* of aim, cover and armor decides a wound; their split says what stopped the rest."""
    minor = major = death = 0.0
    for fired in range(rounds):
        odds = chances(total + weapon.recoil * fired, 0, 0, disadvantage, advantage)
        minor, major, death = minor + odds["minor"], major + odds["major"], death + odds["death"]
    scale = weapon.pellets / 100
    return Wounds(minor * scale, major * scale, death * scale)


def mean_roll(weapon: Weapon) -> float:
    return weapon.dice * (weapon.sides + 1) / 2


@lru_cache(maxsize=8192)
def burst_value(harm: Harm, arm: Arm, edge: int, worse: bool = False, better: bool = False) -> float:
    """Return the share of an ordinary soldier that a burst takes, with *edge* added to its aim."""
    wounds = expected_wounds(arm.weapon, arm.rounds, arm.aim + edge, arm.disadvantage or worse, better)
    roll = mean_roll(arm.weapon)
    damage = wounds.minor * max(1, roll + arm.damage) + wounds.major * max(1, 2 * roll + arm.damage)
    taken = damage * harm.per_damage + wounds.death * harm.per_death_band
    return taken / (1 + taken / 2)  # Nobody falls twice.


@lru_cache(maxsize=1024)
def potency(harm: Harm, arm: Arm) -> float:
    """Return a weapon's worth over all the ranges that fights happen at."""
    if arm.weapon.melee:
        return harm.melee * burst_value(harm, arm, arm.weapon.band(1).aim)
    close, usual = (burst_value(harm, arm, arm.weapon.band(distance).aim) for distance in (4, 9))
    return (close + 2 * usual * (arm.reach >= 9)) / 3


@lru_cache(maxsize=16)
def cover_edges(tuning: Tuning) -> dict[str, int]:
    """Return what each height of cover does to an attack, averaged over the body."""

    def average(cover: CoverValues) -> int:
        return round((cover.head + 2 * cover.torso + cover.main_arm + cover.off_arm + cover.leg) / 6)

    return {"none": tuning.uncovered, "low": average(tuning.low_cover), "high": average(tuning.high_cover)}


class Arsenal:
    """The weapons that a unit can fire now. Get one from ``arsenal_of``, which shares what it works out."""

    def __init__(self, harm: Harm, tuning: Tuning, arms: tuple[Arm, ...], spoiled: bool) -> None:
        self._harm = harm
        self._tuning = tuning
        self._arms = arms
        self._spoiled = spoiled
        self.reach = max((arm.reach for arm in arms), default=0)
        self.value = lru_cache(maxsize=512)(self._value)
        self.best = lru_cache(maxsize=512)(self._best)

    def _best(self, distance: int, edge: int, moved: bool, covered: bool) -> Arm:
        """Return the weapon for a target that is within ``reach``."""
        in_reach = (arm for arm in self._arms if distance <= arm.reach)
        return max(in_reach, key=lambda arm: self._value_of(arm, distance, edge, moved, covered))

    def _value(self, distance: int, edge: int, moved: bool, covered: bool) -> float:
        if distance > self.reach or not self._arms:
            return 0.0
        return self._value_of(self.best(distance, edge, moved, covered), distance, edge, moved, covered)

    def _value_of(self, arm: Arm, distance: int, edge: int, moved: bool, covered: bool) -> float:
        if arm.weapon.melee:
            edge -= self._tuning.uncovered
        elif moved:
            edge += self._tuning.moved + arm.weapon.moved
        luck = position_luck(self._tuning, arm.weapon, distance, covered)
        return burst_value(
            self._harm, arm, edge + arm.weapon.band(distance).aim, self._spoiled or luck < 0, luck > 0
        )


arsenal_of = lru_cache(maxsize=1024)(Arsenal)
