"""What one wound does to the pools and to the part that it strikes."""

from typing import Literal, NamedTuple

from game.rules.bands import Band
from game.rules.frozen import Frozen, replace
from game.rules.ruleset import BodyPlan
from game.rules.unit import LADDER, BodyParts, PartState, Severity, Status, Unit, Vitals

Lethality = Literal["standard", "deadly", "heroic"]

_SOUND, _DISABLED, _CRIPPLED, _BROKEN, _SEVERED = range(len(LADDER))
_RUNGS = {state: rung for rung, state in enumerate(LADDER)}
_LEAST_RUNG: dict[Severity | None, int] = {"disabled": _DISABLED, "destroyed": _BROKEN}


class Reading(Frozen, frozen=True):
    """Everything about a unit that a hit on one part reads or changes."""

    base_vitality: int
    vitality: int
    max_wounds: int
    wounds: int
    traumas: int
    part_hp: int
    part_max: int
    part_state: PartState
    status: Status


class Build(NamedTuple):
    """The steps of a hit that a body may do without."""

    feels_pain: bool = True
    lies_downed: bool = True


FLESH = Build()


def build_of(plan: BodyPlan) -> Build:
    return FLESH if plan.feels_pain and plan.lies_downed else Build(plan.feels_pain, plan.lies_downed)


class Blow(NamedTuple):
    band: Band
    amount: int
    vital: bool
    called: bool = False
    severs: bool = False
    takes_hit: bool = False


def reading(unit: Unit, part_name: str) -> Reading:
    return reading_of(unit.vitals, unit.body, part_name)


def reading_of(vitals: Vitals, body: BodyParts, part_name: str) -> Reading:
    part = body.part(part_name)
    return Reading(
        base_vitality=vitals.base_vitality,
        vitality=vitals.vitality,
        max_wounds=vitals.max_wounds,
        wounds=vitals.wounds,
        traumas=body.traumas,
        part_hp=part.hp,
        part_max=part.max_hp,
        part_state=part.state,
        status=vitals.status,
    )


def max_vitality(base: int, traumas: int) -> int:
    """Return base Vitality less a tenth for each trauma.

    >>> [max_vitality(44, traumas) for traumas in (0, 1, 2, 12)]
    [44, 39, 35, 1]
    """
    return max(1, base * (10 - traumas) // 10)


def severity(wounds_left: int, max_wounds: int) -> Severity:
    """Grade an injury by the Wounds that it leaves.

    >>> [severity(left, 16) for left in (13, 12, 8, 4, 0)]
    ['grazed', 'pained', 'harmed', 'disabled', 'destroyed']
    """
    quarters_left = -(-4 * wounds_left // max_wounds)
    grades: tuple[Severity, ...] = ("destroyed", "disabled", "harmed", "pained", "grazed")
    return grades[quarters_left]


def drain(vitality: int, wounds: int, amount: int) -> tuple[int, int]:
    """Take *amount* from Vitality, and what is left of it from Wounds."""
    absorbed = min(vitality, amount)
    return vitality - absorbed, max(0, wounds - (amount - absorbed))


def kills_outright(band: Band, vital: bool, lethality: Lethality) -> bool:
    return band == "death" and (lethality == "deadly" or (lethality == "standard" and vital))


def take_hit(
    before: Reading, blow: Blow, lethality: Lethality = "standard", build: Build = FLESH
) -> tuple[Reading, Severity | None]:
    """Return the unit after the blow, and the injury that it leaves, if any."""
    if before.status != "active" or kills_outright(blow.band, blow.vital, lethality):
        return replace(before, status="dead"), None

    critical = blow.band == "death"
    if critical or blow.takes_hit:
        vitality, wounds = before.vitality, max(0, before.wounds - blow.amount)
    else:
        vitality, wounds = drain(before.vitality, before.wounds, blow.amount)
    injury = severity(wounds, before.max_wounds) if wounds < before.wounds and build.feels_pain else None

    hp = before.part_hp - (blow.amount if blow.called or critical else max(1, blow.amount // 2))
    rung = _next_rung(_RUNGS[before.part_state], hp, before.part_max)
    if critical and (injury == "destroyed" or (blow.severs and hp <= 0)):
        rung = _SEVERED
    rung = max(rung, _LEAST_RUNG.get(injury, _SOUND))
    return _settled(before, (vitality, wounds), hp, rung, blow.vital, build), injury


def fumble(before: Reading, amount: int, build: Build = FLESH) -> tuple[Reading, Severity | None]:
    """Cost an attacker Wounds. The part loses no HP, but a grave injury still ruins it."""
    wounds = max(0, before.wounds - amount)
    injury = severity(wounds, before.max_wounds) if build.feels_pain else None
    rung = max(_RUNGS[before.part_state], _LEAST_RUNG.get(injury, _SOUND))
    return _settled(before, (before.vitality, wounds), before.part_hp, rung, False, build), injury


def _settled(
    before: Reading, pools: tuple[int, int], hp: int, rung: int, vital: bool, build: Build
) -> Reading:
    """Add the traumas and the status that follow from a part reaching *rung*."""
    vitality, wounds = pools
    was = _RUNGS[before.part_state]
    traumas = before.traumas + (was < _DISABLED <= rung) + (was < _BROKEN <= rung)
    fallen: Status = "downed" if build.lies_downed else "dead"
    return Reading(
        base_vitality=before.base_vitality,
        vitality=min(vitality, max_vitality(before.base_vitality, traumas)),
        max_wounds=before.max_wounds,
        wounds=wounds,
        traumas=traumas,
        part_hp=hp if rung == _SOUND else min(hp, 0),
        part_max=before.part_max,
        part_state=LADDER[rung],
        status="dead" if vital and rung == _SEVERED else "active" if wounds else fallen,
    )


def _next_rung(rung: int, hp: int, max_hp: int) -> int:
    if rung == _SOUND:
        return _DISABLED if hp <= 0 else _SOUND
    if rung == _BROKEN:
        return _SEVERED if hp <= -2 * max_hp else _BROKEN
    return min(rung + 1, _SEVERED)
