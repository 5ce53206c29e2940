"""From a scenario's actors to units, with the wounds that they start with."""

from collections.abc import Mapping, Sequence

from game.protocol.scenario import Actor, Scenario
from game.rules.condition import grip
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.ruleset import Recruit, Ruleset
from game.rules.squads import muster, named
from game.rules.unit import LADDER, SIDES, Armor, Bleeding, Gear, Side, Unit


def cast_of(
    rules: Ruleset, scenario: Scenario, seed: int, company: Sequence[Unit], stand_ins: Mapping[str, Unit]
) -> list[list[Unit]]:
    """Return each side's units in the order of ``Scenario.actors``. No drawn name is used twice."""
    parts = [(side, actor) for side in SIDES for actor in scenario.actors(side) for _ in range(actor.count)]
    taken = [Recruit(unit.profile.role, unit.name) for unit in (*company, *stand_ins.values())]
    recruits = named(rules, [*(actor for _, actor in parts), *taken], seed)
    troupe: list[list[Unit]] = [[], []]
    for (side, actor), recruit in zip(parts, recruits, strict=False):
        stand_in = next((stand_ins[tag] for tag in actor.tags if tag in stand_ins), None)
        troupe[side].append(
            stand_in
            or _equipped(rules, _wounded(rules, muster(_hardened(rules, actor), recruit), actor), actor)
        )
    return troupe


def cast_as(unit: Unit, actor: Actor, side: Side) -> Unit:
    """Return the unit with what its part says of it beyond its body and gear."""
    was = unit.profile
    tags, traits = (*was.tags, *actor.tags), (*was.traits, *actor.traits)
    was = was if actor.variant is None else replace(was, variant=actor.variant)
    return replace(unit, profile=replace(was, side=side, tags=tags, traits=traits, neutral=actor.neutral))


def _hardened(rules: Ruleset, actor: Actor) -> Ruleset:
    role = rules.roles[actor.role]
    return replace(rules, roles={actor.role: replace(role, stamina=max(0, role.stamina + actor.stamina))})


def _wounded(rules: Ruleset, unit: Unit, actor: Actor) -> Unit:
    body, vitals = unit.body, unit.vitals
    for name, state in actor.wounds.items():
        if state != "sound":
            part, rung = body.part(name), LADDER.index(state)
            hp = 0 if state == "disabled" else -part.max_hp
            body = body.with_part(
                replace(part, hp=hp, state=state, traumas=1 + (rung >= LADDER.index("broken")))
            )
    most = max_vitality(vitals.base_vitality, body.traumas)
    vitals = replace(vitals, vitality=most if actor.vitality is None else min(most, actor.vitality))
    if actor.downed or actor.dies_in:
        turns = max(0, rules.tuning.turns_to_die - actor.dies_in) if actor.dies_in else 0
        vitals = replace(
            vitals, status="downed", vitality=0, wounds=0, turns_down=turns, stable=not actor.dies_in
        )
    return replace(unit, body=body, vitals=vitals, bleeding=Bleeding(dict(actor.bleeding)))


def _equipped(rules: Ruleset, unit: Unit, actor: Actor) -> Unit:
    """Draw a weapon that the wounds allow, and leave off the armor of what is gone."""
    weapons = sorted(unit.gear.weapons, key=lambda each: not grip(rules, unit, rules.weapons[each.kind]))
    if actor.ammo is not None:
        weapons[:1] = [replace(held, ammo=min(held.ammo, actor.ammo)) for held in weapons[:1]]
    pieces = {part: piece for part, piece in unit.armor.pieces.items() if actor.wounds.get(part) != "severed"}
    return replace(unit, gear=Gear(tuple(weapons), unit.gear.items), armor=Armor(pieces))
