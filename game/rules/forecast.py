"""The chances of a whole burst, found by following every way that it can go."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.rules.bands import Band, chances, wound_chance
from game.rules.condition import condition, state_effect
from game.rules.dice import totals
from game.rules.frozen import Frozen
from game.rules.hits import Blow, Lethality, Reading, kills_outright, take_hit
from game.rules.shots import Shot
from game.rules.unit import LADDER, PartState, Status

# Past this many cases, an even sample of them stands for the rest. An uncalled one branches six ways more.
_MOST_CALLED_CASES = 600
_MOST_UNCALLED_CASES = 40


class Forecast(Frozen, frozen=True):
    """Chances from 0 to 1."""

    falls: float
    """The target is downed or killed."""
    dies: float
    worsens: float
    """The called part, or with none called any part, ends at least one rung worse, or the target falls."""
    exact: bool


class _PartCase(NamedTuple):
    hp: int
    state: PartState
    traumas: int


class _Case(NamedTuple):
    status: Status
    vitality: int
    wounds: int
    parts: tuple[_PartCase, ...]


_Cases = dict[_Case, float]
_FALLEN: dict[Status, _Case] = {"downed": _Case("downed", 0, 0, ()), "dead": _Case("dead", 0, 0, ())}


def burst_wound_chance(shot: Shot, called: str | None) -> float:
    """Return the chance, from 0 to 1, that at least one round wounds."""
    unhurt = 1.0
    for fired in range(shot.rounds):
        unhurt *= (1 - wound_chance(shot.round_odds(called, fired)) / 100) ** shot.weapon.pellets
    return 1 - unhurt


def forecast(shot: Shot, called: str | None, lethality: Lethality) -> Forecast:
    return _Burst(shot, called, lethality).follow()


class _Burst:
    def __init__(self, shot: Shot, called: str | None, lethality: Lethality) -> None:
        self._shot = shot
        self._lethality = lethality
        self._parts = shot.target.body.parts
        self._called = next((index for index, part in enumerate(self._parts) if part.name == called), None)
        self._exact = True
        self._blows = cache(self._count_blows)

    def follow(self) -> Forecast:
        vitals = self._shot.target.vitals
        if vitals.status != "active":
            called = None if self._called is None else self._parts[self._called].name
            dies = burst_wound_chance(self._shot, called)
            return Forecast(dies, dies, dies, exact=True)
        parts = tuple(_PartCase(part.hp, part.state, part.traumas) for part in self._parts)
        cases = {_Case("active", vitals.vitality, vitals.wounds, parts): 1.0}
        for fired in range(self._shot.rounds):
            for _ in range(self._shot.weapon.pellets):
                cases = self._fire(self._thinned(cases), fired)
        dies = cases.get(_FALLEN["dead"], 0)
        worsens = sum(chance for case, chance in cases.items() if self._worse(case))
        return Forecast(dies + cases.get(_FALLEN["downed"], 0), dies, worsens, self._exact)

    def _worse(self, case: _Case) -> bool:
        watched = range(len(self._parts)) if self._called is None else [self._called]
        return case.status != "active" or any(
            LADDER.index(case.parts[index].state) > LADDER.index(self._parts[index].state)
            for index in watched
        )

    def _is_called(self, case: _Case) -> bool:
        return self._called is not None and case.parts[self._called].state != "severed"

    def _thinned(self, cases: _Cases) -> _Cases:
        """Sample the worsened apart from the rest, so that each keeps its exact share."""
        kept = {case: chance for case, chance in cases.items() if case.status != "active"}
        groups: dict[tuple[bool, bool], _Cases] = defaultdict(dict)
        for case, chance in cases.items():
            if case.status == "active":
                groups[self._is_called(case), self._worse(case)][case] = chance
        for (called, _), group in groups.items():
            most = _MOST_CALLED_CASES if called else _MOST_UNCALLED_CASES
            self._exact &= len(group) <= most
            kept |= group if len(group) <= most else _sample(group, most)
        return kept

    def _fire(self, cases: _Cases, fired: int) -> _Cases:
        after: _Cases = defaultdict(float)
        for case, chance in cases.items():
            if case.status != "active":
                after[case] += chance
                continue
            for index, share in self._locations(case):
                for result, likelihood in self._strike(case, index, fired):
                    after[result] += chance * share * likelihood
        return after

    def _locations(self, case: _Case) -> list[tuple[int, float]]:
        if self._called is not None and self._is_called(case):
            return [(self._called, 1.0)]
        plans = self._shot.plan.parts
        faces = {
            index: len(plans[part.name].faces)
            for index, part in enumerate(self._parts)
            if case.parts[index].state != "severed"
        }
        return [(index, count / sum(faces.values())) for index, count in faces.items() if count]

    def _exposure(self, case: _Case) -> int:
        """Return the aim that damage from earlier rounds of this burst gives."""
        plan, gained = self._shot.plan, 0
        for part, now in zip(self._parts, case.parts, strict=True):
            if now.state != part.state:
                trauma = plan.consequences[plan.parts[part.name].kind].trauma
                gained += (now.traumas - part.traumas) * trauma.exposed
                gained += state_effect(plan, part.name, now.state).exposed
                gained -= state_effect(plan, part.name, part.state).exposed
        return gained

    def _strike(self, case: _Case, index: int, fired: int) -> Iterator[tuple[_Case, float]]:
        blows = self._blows(index, self._is_called(case), fired, self._exposure(case))
        yield case, 1 - sum(blows.values())

        vitals, now = self._shot.target.vitals, case.parts[index]
        traumas = sum(each.traumas for each in case.parts)
        pools = (vitals.base_vitality, case.vitality, vitals.max_wounds, case.wounds)
        before = Reading(*pools, traumas, now.hp, self._parts[index].max_hp, now.state, "active")
        for blow, chance in blows.items():
            after, _ = take_hit(before, blow, self._lethality)
            yield _FALLEN.get(after.status) or _changed(case, index, before, after), chance

    def _count_blows(self, index: int, called: bool, fired: int, exposure: int) -> dict[Blow, float]:
        """Return each blow's chance. Within a burst a major wound is only a larger minor one."""
        shot, weapon, part = self._shot, self._shot.weapon, self._parts[index].name
        aim, cover, armor = shot.sums(part, called=called, fired=fired)
        odds = chances(aim + exposure, cover, armor, *shot.luck)
        vital = shot.plan.parts[part].vital
        rows: list[tuple[Band, int, float]] = [
            ("minor", weapon.dice, odds["minor"]),
            ("minor", 2 * weapon.dice, odds["major"]),
            ("death", 0 if kills_outright("death", vital, self._lethality) else weapon.dice, odds["death"]),
        ]
        takes_hit = condition(shot.rules, shot.target).takes_hit
        blows: dict[Blow, float] = defaultdict(float)
        for band, dice, percent in rows:
            for total, chance in totals(dice, weapon.sides).items():
                amount = max(1, total + shot.damage_bonus)
                blow = Blow(band, amount, vital, called, weapon.severs, takes_hit)
                blows[blow] += chance * percent / 100
        return blows


def _sample(cases: _Cases, size: int) -> _Cases:
    """Pick at most *size* cases, evenly spaced by chance, that together weigh as much as all."""
    share = sum(cases.values()) / size
    owed, picked = share / 2, {}
    for case in sorted(cases):
        picks, owed = divmod(owed + cases[case], share)
        if picks:
            picked[case] = picks * share
    return picked


def _changed(case: _Case, index: int, before: Reading, after: Reading) -> _Case:
    traumas = case.parts[index].traumas + after.traumas - before.traumas
    part = _PartCase(after.part_hp, after.part_state, traumas)
    return _Case(
        "active", after.vitality, after.wounds, (*case.parts[:index], part, *case.parts[index + 1 :])
    )
