"""The chances of a whole burst, found by following every way that it can go."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from functools import cache, partial
from itertools import groupby
from random import Random
from typing import NamedTuple

from game.rules.bands import Band, chances, wound_chance
from game.rules.condition import condition, state_effect
from game.rules.dice import totals
from game.rules.facing import locations
from game.rules.frozen import Frozen
from game.rules.hits import Blow, Lethality, Reading, build_of, kills_outright, take_hit
from game.rules.shots import Shot
from game.rules.unit import PartState, Status

# Past this many cases, an even sample of them stands for the rest. An uncalled one branches six ways more.
_MOST_CALLED_CASES = 600
_MOST_UNCALLED_CASES = 40
# A burst that would take more blows than this to follow is rolled a number of times instead.
_MOST_BLOWS = 150_000
_TRIALS = 2000


class Forecast(Frozen, frozen=True):
    """Chances from 0 to 1."""

    falls: float
    """The target is downed or killed."""
    dies: float
    worsens: float
    """The called part, or with none called any part, ends at least one rung worse, or the target falls."""
    exact: bool
    rolled: bool = False
    """It comes from trials, so that not even a called part's ``worsens`` is exact."""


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
_Blows = list[tuple[Blow, float]]
_FALLEN: dict[Status, _Case] = {"downed": _Case("downed", 0, 0, ()), "dead": _Case("dead", 0, 0, ())}


def burst_wound_chance(shot: Shot, called: str | None) -> float:
    """Return the chance, from 0 to 1, that at least one round wounds."""
    unhurt = 1.0
    for fired in range(shot.rounds):
        unhurt *= (1 - wound_chance(shot.round_odds(called, fired)) / 100) ** shot.weapon.pellets
    return 1 - unhurt


def forecast(
    shot: Shot, called: str | None, lethality: Lethality, abandoned: Callable[[], bool] = lambda: False
) -> Forecast:
    """Raises ``CancelledError`` soon after *abandoned* says that nobody wants the answer any more."""
    return _Burst(shot, called, lethality, abandoned).follow()


def worsening(
    shot: Shot, called: str, lethality: Lethality, abandoned: Callable[[], bool] = lambda: False
) -> float:
    """Return the forecast's ``worsens`` alone, which is far quicker: nothing after it need be followed."""
    return _Burst(shot, called, lethality, abandoned, until_worse=True).follow().worsens


class _TooLongError(Exception):
    pass


class _Burst:
    def __init__(
        self,
        shot: Shot,
        called: str | None,
        lethality: Lethality,
        abandoned: Callable[[], bool],
        *,
        until_worse: bool = False,
    ) -> None:
        self._until_worse = until_worse
        self._shot = shot
        self._abandoned = abandoned
        self._blows_left = _MOST_BLOWS
        self._takes_hit = condition(shot.rules, shot.target).takes_hit
        self._rolls = [fired for fired in range(shot.rounds) for _ in range(shot.weapon.pellets)]
        self._lethality = lethality
        self._build = build_of(shot.plan)
        self._wrecking = [shot.plan.kind(part.name).wrecks for part in shot.target.body.parts]
        self._parts = shot.target.body.parts
        self._states = [part.state for part in self._parts]
        self._called = next((index for index, part in enumerate(self._parts) if part.name == called), None)
        self._exact = True
        self._bands = cache(self._list_bands)
        self._blows = cache(self._count_blows)
        self._exposure = cache(self._sum_exposure)

    def follow(self) -> Forecast:
        vitals = self._shot.target.vitals
        if vitals.status != "active":
            called = None if self._called is None else self._parts[self._called].name
            dies = burst_wound_chance(self._shot, called)
            return Forecast(dies, dies, dies, exact=True)
        parts = tuple(_PartCase(part.hp, part.state, part.traumas) for part in self._parts)
        start = _Case("active", vitals.vitality, vitals.wounds, parts)
        cases, rolled = {start: 1.0}, False
        try:
            for number, fired in enumerate(self._rolls, 1):
                cases = self._fire(self._thinned(cases), fired, last=number == len(self._rolls))
        except _TooLongError:
            cases, rolled = self._trials(start), True
        dies = cases.get(_FALLEN["dead"], 0)
        worsens = sum(chance for case, chance in cases.items() if self._worse(case))
        return Forecast(
            dies + cases.get(_FALLEN["downed"], 0), dies, worsens, self._exact and not rolled, rolled
        )

    def _worse(self, case: _Case) -> bool:
        """No hit mends a part, so any change of state is for the worse."""
        if case.status != "active":
            return True
        if self._called is not None:
            return case.parts[self._called].state != self._states[self._called]
        return [part.state for part in case.parts] != self._states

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

    def _fire(self, cases: _Cases, fired: int, *, last: bool) -> _Cases:
        after: _Cases = defaultdict(float)
        for case, chance in cases.items():
            if case.status != "active" or (self._until_worse and self._worse(case)):
                after[case] += chance
                continue
            for index, share in self._locations(case):
                for result, likelihood in self._strike(case, index, fired, last=last):
                    after[result] += chance * share * likelihood
        return after

    def _trials(self, start: _Case) -> _Cases:
        """Roll the burst many times, with the same luck whenever it is asked."""
        luck, sides = Random(0), range(1, self._shot.weapon.sides + 1)
        ends: _Cases = defaultdict(float)
        for _ in range(_TRIALS):
            self._stop_if_abandoned()
            case = start
            for fired in self._rolls:
                (index,) = luck.choices(*zip(*self._locations(case), strict=True))
                called, roll = self._is_called(case), luck.random()
                for band, dice, chance in self._bands(index, called, fired, self._changes(case, index)):
                    if 0 <= roll < chance:
                        blow = self._blow(index, called, band, sum(luck.choices(sides, k=dice)))
                        case = self._struck(case, index, self._reading(case, index), blow)
                    roll -= chance
                if case.status != "active":
                    break
            ends[case] += 1
        return {case: count / _TRIALS for case, count in ends.items()}

    def _stop_if_abandoned(self) -> None:
        if self._abandoned():
            raise CancelledError

    def _locations(self, case: _Case) -> list[tuple[int, float]]:
        if self._called is not None and self._is_called(case):
            return [(self._called, 1.0)]
        shares = locations(self._shot.plan, tuple([part.state for part in case.parts]), self._shot.aspect)
        return [(index, shares[part.name]) for index, part in enumerate(self._parts) if part.name in shares]

    def _changes(self, case: _Case, index: int) -> tuple[int, int]:
        """Return the aim that earlier rounds of this burst have given, and the plating that they took."""
        stripped = case.parts[index].state != "sound" and not self._is_called(case)
        return self._exposure(case.parts), self._shot.plating_on(self._parts[index].name) if stripped else 0

    def _sum_exposure(self, parts: tuple[_PartCase, ...]) -> int:
        plan, gained = self._shot.plan, 0
        for part, now in zip(self._parts, parts, strict=True):
            if now.state != part.state:
                trauma = plan.consequences[plan.parts[part.name].kind].trauma
                gained += (now.traumas - part.traumas) * trauma.exposed
                gained += state_effect(plan, part.name, now.state).exposed
                gained -= state_effect(plan, part.name, part.state).exposed
        return gained

    def _strike(self, case: _Case, index: int, fired: int, *, last: bool) -> Iterator[tuple[_Case, float]]:
        bands = self._blows(index, self._is_called(case), fired, self._changes(case, index))
        self._stop_if_abandoned()
        self._blows_left -= sum(map(len, bands))
        if self._blows_left < 0:
            raise _TooLongError
        yield case, 1 - sum(chance for blows in bands for _, chance in blows)
        strike = partial(self._struck, case, index, self._reading(case, index))
        for blows in bands:
            if last:
                yield from self._endings(strike, blows)
            else:
                yield from ((strike(blow), chance) for blow, chance in blows)

    def _endings(self, strike: Callable[[Blow], _Case], blows: _Blows) -> Iterator[tuple[_Case, float]]:
        """A heavier blow never ends better, so all between two that end alike end so too."""
        lightest, heaviest = strike(blows[0][0]), strike(blows[-1][0])
        if (lightest.status, self._worse(lightest)) == (heaviest.status, self._worse(heaviest)):
            yield lightest, sum(chance for _, chance in blows)
        else:
            yield from self._endings(strike, blows[: len(blows) // 2])
            yield from self._endings(strike, blows[len(blows) // 2 :])

    def _reading(self, case: _Case, index: int) -> Reading:
        vitals, now = self._shot.target.vitals, case.parts[index]
        traumas = sum(each.traumas for each in case.parts)
        pools = (vitals.base_vitality, case.vitality, vitals.max_wounds, case.wounds)
        return Reading(*pools, traumas, now.hp, self._parts[index].max_hp, now.state, "active")

    def _struck(self, case: _Case, index: int, before: Reading, blow: Blow) -> _Case:
        after, _ = take_hit(before, blow, self._lethality, self._build)
        if self._wrecking[index] and after.part_state != "sound":
            return _FALLEN["dead"]
        return _FALLEN.get(after.status) or _changed(case, index, before, after)

    def _list_bands(
        self, index: int, called: bool, fired: int, changes: tuple[int, int]
    ) -> list[tuple[Band, int, float]]:
        """Return each band's dice and chance. Within a burst a major wound is only a larger minor one."""
        shot, dice, part = self._shot, self._shot.weapon.dice, self._parts[index].name
        aim, cover, armor = shot.sums(part, called=called, fired=fired)
        exposure, lost_plating = changes
        odds = chances(aim + exposure, cover, armor - lost_plating, *shot.luck)
        kills = kills_outright("death", shot.plan.parts[part].vital, self._lethality)
        return [
            ("minor", dice, odds["minor"] / 100),
            ("minor", 2 * dice, odds["major"] / 100),
            ("death", 0 if kills else dice, odds["death"] / 100),
        ]

    def _count_blows(self, index: int, called: bool, fired: int, changes: tuple[int, int]) -> list[_Blows]:
        """Return the blows of each band, from the lightest to the heaviest."""
        blows: dict[Blow, float] = defaultdict(float)
        for band, dice, likelihood in self._bands(index, called, fired, changes):
            for total, chance in totals(dice, self._shot.weapon.sides).items():
                blows[self._blow(index, called, band, total)] += chance * likelihood
        return [list(run) for _, run in groupby(sorted(blows.items()), key=lambda each: each[0].band)]

    def _blow(self, index: int, called: bool, band: Band, total: int) -> Blow:
        shot = self._shot
        vital = shot.plan.parts[self._parts[index].name].vital
        return Blow(
            band, max(1, total + shot.damage_bonus), vital, called, shot.weapon.severs, self._takes_hit
        )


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
