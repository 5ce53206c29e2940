"""Writing wounds, injuries and treatment onto a unit's components."""

from game.rules.bands import Band
from game.rules.frozen import replace
from game.rules.hits import Reading, max_vitality
from game.rules.ruleset import Item, Tuning
from game.rules.unit import Bleeding, BodyParts, Injury, Severity, Unit, Vitals

_PASSING: tuple[Severity, ...] = ("grazed", "pained")
_UNTIL_SOUND: tuple[Severity, ...] = ("disabled", "destroyed")


def struck(vitals: Vitals, body: BodyParts, part_name: str, after: Reading) -> tuple[Vitals, BodyParts]:
    """Return a unit's pools and parts as a hit left them."""
    part = body.part(part_name)
    traumas = part.traumas + after.traumas - body.traumas
    vitals = replace(
        vitals,
        vitality=after.vitality,
        wounds=after.wounds,
        status=after.status,
        fatal_part=part_name if after.status == "dead" else None,
    )
    return vitals, body.with_part(replace(part, hp=after.part_hp, state=after.part_state, traumas=traumas))


def injured(body: BodyParts, part: str, severity: Severity, highest_die: int, *, own_turn: bool) -> BodyParts:
    """Add an injury. The turn in which a unit is hurt does not count toward its length."""
    if severity in _PASSING:
        injury = Injury(part, severity, turns=(1 if severity == "grazed" else highest_die) + own_turn)
    else:
        injury = Injury(part, severity, days=highest_die if severity == "harmed" else 0)
    return BodyParts(body.parts, (*body.injuries, injury))


def after_turn(body: BodyParts) -> BodyParts:
    """Age the injuries that last for rounds."""
    injuries = tuple(
        replace(injury, turns=injury.turns - 1) if injury.severity in _PASSING else injury
        for injury in body.injuries
        if injury.severity not in _PASSING or injury.turns > 1
    )
    return BodyParts(body.parts, injuries)


def bleeding_after(tuning: Tuning, bleeding: Bleeding, part: str, band: Band, after: Reading) -> Bleeding:
    if after.part_state == "severed":
        rate = tuning.severed_bleeding
    elif band == "minor":
        return bleeding
    else:
        rate = bleeding.rates.get(part, 0) + tuning.wound_bleeding
    return Bleeding({**bleeding.rates, part: rate}, bleeding.bandaged - {part}) if rate else bleeding


def bandaged(bleeding: Bleeding, *parts: str) -> Bleeding:
    rates = {part: rate for part, rate in bleeding.rates.items() if part not in parts}
    return Bleeding(rates, bleeding.bandaged.union(parts))


def refreshed(vitals: Vitals, body: BodyParts, amount: int) -> Vitals:
    """Restore Vitality, as far as the body's traumas allow."""
    return replace(
        vitals, vitality=min(vitals.vitality + amount, max_vitality(vitals.base_vitality, body.traumas))
    )


def healed(body: BodyParts, part_name: str, amount: int) -> BodyParts:
    """Restore a part's HP. At 1 or more it is sound again, unless severed; its traumas stay."""
    part = body.part(part_name)
    hp = min(part.max_hp, part.hp + amount)
    if hp < 1 or part.state == "severed":
        return body.with_part(replace(part, hp=hp))
    injuries = tuple(i for i in body.injuries if i.part != part_name or i.severity not in _UNTIL_SOUND)
    return BodyParts(body.with_part(replace(part, hp=hp, state="sound")).parts, injuries)


def treated(patient: Unit, item: Item, part: str) -> Unit:
    """Return the patient once a bandage or a medkit has been used on *part*."""
    body = healed(patient.body, part, item.heals) if item.heals else patient.body
    vitals = refreshed(patient.vitals, body, item.vitality) if patient.active else patient.vitals
    return replace(patient, vitals=vitals, body=body, bleeding=bandaged(patient.bleeding, part))
