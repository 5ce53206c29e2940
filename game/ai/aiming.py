"""Which part to call: what each aim would take from this target, in this cover, with this weapon."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from game.ai.fighter import Fighter
from game.ai.firepower import Wounds, expected_wounds, mean_roll
from game.ai.judgment import Harm, Judgment
from game.rules.dice import totals
from game.rules.frozen import Frozen
from game.rules.hits import Lethality, kills_outright
from game.rules.ruleset import Weapon
from game.rules.shots import Shot
from game.rules.unit import Part


class Aim(Frozen, frozen=True):
    share: float
    """How much of the target's worth it takes, on average."""
    called: str | None


class _Toll(NamedTuple):
    """What one wound of each band does to the unit as a whole, short of its effect on the part."""

    falls: Wounds
    wear: Wounds


_MOST_CHOSEN = 4096
_chosen: dict[Hashable, Aim] = {}
"""The same shot comes up from many tiles, and again after each move."""


def best_aim(
    shot: Shot, target: Fighter, judgment: Judgment, lethality: Lethality, among: Sequence[str | None] = ()
) -> Aim:
    """Choose *among* some parts, where None is an uncalled shot, or else as the player is allowed to."""
    cover = shot.shelter and shot.shelter.obstacle.cover
    attack = shot.weapon, shot.rounds, shot.aim_sum, cover, shot.luck, shot.damage_bonus, shot.called_bonus
    position = shot.aspect, target.can_burst and _too_near(shot)
    case = target, shot.target.vitals, attack, position, judgment.forced_aim, lethality, tuple(among)
    if (aim := _chosen.get(case)) is None:
        if len(_chosen) > _MOST_CHOSEN:
            _chosen.clear()
        aim = _chosen[case] = _choose(shot, target, judgment, lethality, among)
    return aim


def _too_near(shot: Shot) -> bool:
    """Tell whether a part that burst would burn the attacker badly."""
    return shot.distance < len(shot.rules.tuning.fire.burst) - 1


def _choose(
    shot: Shot, target: Fighter, judgment: Judgment, lethality: Lethality, among: Sequence[str | None]
) -> Aim:
    appraisal = _Appraisal(shot, target, judgment.harm, lethality)
    if among:
        aims = [appraisal.called(shot.target.body.part(p)) if p else appraisal.uncalled() for p in among]
        return max(aims, key=lambda aim: aim.share)
    forced, kinds, hidden = judgment.forced_aim, shot.plan.cover_kinds, shot.hidden if shot.aspect else ()
    parts = [p for p in shot.target.body.parts if p.state != "severed" and p.name not in hidden]
    if target.can_burst and _too_near(shot):
        parts = [p for p in parts if not shot.plan.kind(p.name).bursts]
    parts = [p for p in parts if kinds[p.name] == forced] if forced else parts
    aims = [] if forced and parts else [appraisal.uncalled()]
    return max([*aims, *map(appraisal.called, parts)], key=lambda aim: aim.share)


class _Appraisal:
    def __init__(self, shot: Shot, target: Fighter, harm: Harm, lethality: Lethality) -> None:
        self._shot = shot
        self._harm = harm
        self._luck = shot.luck
        self._stakes = target.part_stakes
        self._tries = shot.rounds * shot.weapon.pellets
        base = shot.aim_sum + sum([each.value for each in shot.bracing])
        self._totals = {part: base + shot.cover_on(part) + shot.armor_on(part) for part in self._stakes}
        vitals = shot.target.vitals
        pools = (0 if target.condition.takes_hit else vitals.vitality, vitals.wounds)
        limb, vital = (
            _toll(harm, shot.weapon, shot.damage_bonus, *pools, kills_outright("death", vital, lethality))
            for vital in (False, True)
        )
        self._tolls = {name: vital if plan.vital else limb for name, plan in shot.plan.parts.items()}

    def called(self, part: Part) -> Aim:
        falls, wear, slips = self._strike(part, self._shot.called_penalty(part.name), called=True)
        return Aim(self._share(falls, wear, self._at_least_once(slips) * self._stakes[part.name]), part.name)

    def uncalled(self) -> Aim:
        falls = wear = maimed = 0.0
        plated = self._shot.plan.plating
        for name, chance in self._shot.locations().items():
            part = self._shot.target.body.part(name)
            plating = self._shot.plating_on(name) if name in plated else 0
            part_falls, part_wear, slips = self._strike(part, plating, called=False)
            falls += chance * part_falls
            wear += chance * part_wear
            maimed += chance * slips * self._stakes[name]
        return Aim(self._share(falls, wear, maimed), None)

    def _strike(self, part: Part, penalty: int, *, called: bool) -> tuple[float, float, float]:
        """Return how often a burst fells its target, what it wears away, and how often *part* slips."""
        shot = self._shot
        total = self._totals[part.name] + penalty
        minor, major, death = expected_wounds(shot.weapon, shot.rounds, total, *self._luck)
        falls, wear = self._tolls[part.name]
        slips = _slips(self._harm, shot.weapon, shot.damage_bonus, max(0, part.hp), called)
        return (
            minor * falls.minor + major * falls.major + death * falls.death,
            minor * wear.minor + major * wear.major + death * wear.death,
            minor * slips.minor + major * slips.major + death * slips.death,
        )

    def _at_least_once(self, expected: float) -> float:
        return 1 - (1 - expected / self._tries) ** self._tries

    def _share(self, falls: float, wear: float, maimed: float) -> float:
        return 1 - (1 - self._at_least_once(falls)) * max(0.0, 1 - wear) * max(0.0, 1 - maimed)


@lru_cache(maxsize=4096)
def _chance_of(dice: int, sides: int, at_least: int) -> float:
    return fsum(chance for total, chance in totals(dice, sides).items() if total >= at_least)


@lru_cache(maxsize=4096)
def _toll(harm: Harm, weapon: Weapon, bonus: int, vitality: int, wounds: int, lethal: bool) -> _Toll:
    def toll(dice: int, cushion: int, bleeding: float) -> tuple[float, float]:
        falls = _chance_of(dice, weapon.sides, cushion + wounds - bonus)
        injures = _chance_of(dice, weapon.sides, cushion + 1 - bonus)
        damage = max(1, dice * (weapon.sides + 1) / 2 + bonus) + bleeding
        return harm.downing * falls, (1 - falls) * (
            harm.wear * min(1, damage / (vitality + wounds)) + harm.injury * injures
        )

    bleeding = 2 * harm.bleeding
    minor, major = toll(weapon.dice, vitality, 0), toll(2 * weapon.dice, vitality, bleeding)
    death = (1.0, 0.0) if lethal else toll(weapon.dice, 0, bleeding)
    return _Toll(*(Wounds(*column) for column in zip(minor, major, death, strict=True)))


@lru_cache(maxsize=4096)
def _slips(harm: Harm, weapon: Weapon, bonus: int, hp: int, called: bool) -> Wounds:
    """Return each band's chance to push a part down a rung, with some credit for coming close."""

    def slips(multiple: int, needed: int) -> float:
        if needed <= 1:
            return 1.0
        outright = _chance_of(multiple * weapon.dice, weapon.sides, needed - bonus)
        progress = min(1, max(1, multiple * mean_roll(weapon) + bonus) / needed)
        return outright + (1 - outright) * harm.softening * progress

    needed = hp if called else 2 * hp
    return Wounds(slips(1, needed), slips(2, needed), slips(1, hp))
