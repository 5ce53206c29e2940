"""Looking after the squad: first aid, rescue, rest and fallen weapons."""

from collections.abc import Iterator

from game.ai.options import Errand, Option
from game.ai.situation import Situation
from game.protocol import commands as do
from game.protocol.actions.gear import pick_ups
from game.rules.condition import is_flesh
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.unit import Unit
from game.rules.wounds import treated
from game.text import noun, tr_later

_TURNS_OF_USE = 3
_COURIERS_LIFE = 3.0


def breather(situation: Situation) -> Iterator[Option]:
    unit = situation.unit
    vitals = unit.vitals
    if unit.stance.acted or 4 * vitals.vitality >= max_vitality(vitals.base_vitality, unit.body.traumas):
        return
    if unit.bleeding.total < situation.view.rules.tuning.rest:
        gain = situation.judgment.rest * (1 if unit.staggered else 0.5)
        yield Option(
            gain, do.Rest(unit.id), tr_later("{unit} is spent, and stops for breath.", unit=unit.name)
        )


def chores(situation: Situation) -> Iterator[Errand]:
    if not situation.fighter.has_hand:
        return
    if situation.judgment.may("aid") and any(
        f.bleeding.rates or f.body.traumas or not f.active for f in situation.view.friends
    ):
        for patient in (situation.unit, *situation.neighbors):
            if not patient.active:
                yield from _rescue(situation, patient)
            elif patient.bleeding.rates or patient.body.traumas:
                yield from _first_aid(situation, patient)
    yield from _salvage(situation)


def healing_gain(situation: Situation, before: Unit, after: Unit) -> float:
    """Return what it is worth to turn a patient from *before* into *after*."""
    harm, judgment = situation.judgment.harm, situation.judgment
    was, now = situation.size_up(before), situation.size_up(after)
    if now.condition.hands != was.condition.hands or not before.active:
        now = max([now, *map(situation.size_up, _rearmed(situation, after))], key=lambda each: each.worth)
    if not before.active:
        return judgment.raising * now.worth + _rescue_gain(situation, before) if after.active else 0.0
    pool = before.vitals.vitality + before.vitals.wounds
    stanched = _TURNS_OF_USE * (before.bleeding.total - after.bleeding.total)
    regained = after.vitals.vitality - before.vitals.vitality
    gain = now.worth * harm.wear * min(1.0, (stanched + regained) / (pool + regained))
    gain += now.worth - was.worth + now.worth * harm.legs * (now.movement / was.movement - 1)
    return judgment.first_aid * (gain + now.worth * harm.action * (before.staggered and not after.staggered))


def _rearmed(situation: Situation, patient: Unit) -> Iterator[Unit]:
    rules, gear = situation.view.rules, patient.gear
    for drop in situation.view.terrain.drops if len(gear.weapons) < rules.tuning.weapons_carried else ():
        if situation.grid.touches(patient.tile, drop.tile) and rules.suits(
            rules.weapons[drop.weapon.kind], patient.profile.body
        ):
            yield replace(patient, gear=replace(gear, weapons=(drop.weapon, *gear.weapons)))


def _rescue_gain(situation: Situation, patient: Unit) -> float:
    shaken = sum(friend.has("shaken") for friend in situation.view.friends)
    return (
        0.0
        if patient.vitals.stable
        else situation.judgment.rescue * (1 + patient.vitals.turns_down + shaken / 2)
        + _COURIERS_LIFE
        * (patient.profile.courier or bool(situation.duties and situation.duties.shields(patient)))
    )


def _rescue(situation: Situation, patient: Unit) -> Iterator[Errand]:
    if gain := _rescue_gain(situation, patient):
        name = situation.unit.name
        reason = tr_later("{unit} keeps {patient} from dying.", unit=name, patient=patient.name)
        purpose = tr_later("{unit} goes to {patient}, who is dying.", unit=name, patient=patient.name)
        option = Option(gain, do.Stabilize(situation.unit.id, patient.id), reason)
        yield Errand(option, situation.grid.arms_reach(patient.tile), purpose)


def _first_aid(situation: Situation, patient: Unit) -> Iterator[Errand]:
    unit, rules = situation.unit, situation.view.rules
    if situation.board.distance(situation.tile, patient.tile) > situation.fighter.movement + 1:
        return
    spots = situation.board.all if patient is unit else situation.grid.arms_reach(patient.tile)
    purpose = (
        tr_later("{unit} looks for a place for first aid.", unit=unit.name)
        if patient is unit
        else tr_later("{unit} goes to treat {patient}.", unit=unit.name, patient=patient.name)
    )
    for kind in sorted(unit.gear.items):
        item = rules.items[kind]
        for part in patient.body.parts if item.use in ("bandage", "medkit") else ():
            mends = part.state not in ("sound", "severed") and part.hp + item.heals > 0
            flesh = is_flesh(rules, patient, part.name)
            if not ((mends and flesh) or part.name in patient.bleeding.rates):
                continue
            # The price only breaks ties, so that a medkit is not spent where a bandage would do.
            gain = healing_gain(situation, patient, treated(patient, item, part.name)) - item.cost / 1000
            name = noun(rules.bodies[patient.profile.body].parts[part.name].name)
            reason = (
                tr_later(
                    "A {item:lower} puts {unit}'s {part:lower} back to work.",
                    item=noun(item.name),
                    unit=patient.name,
                    part=name,
                )
                if mends
                else tr_later("{unit}'s {part:lower} is bleeding.", unit=patient.name, part=name)
            )
            yield Errand(Option(gain, do.Treat(unit.id, kind, patient.id, part.name), reason), spots, purpose)


def _salvage(situation: Situation) -> Iterator[Errand]:
    unit, fighter, rules = situation.unit, situation.fighter, situation.view.rules
    near = situation.board.disc(situation.tile, fighter.movement + 1)
    carried = [weapon.kind for weapon in unit.gear.weapons]
    for command, drop in pick_ups(situation.view, unit):
        if not near >> drop.tile & 1 or drop.weapon.kind in carried:
            continue
        weapon = rules.weapons[drop.weapon.kind]
        if not rules.suits(weapon, unit.profile.body) or not fighter.can_hold(drop.weapon):
            continue
        potency = fighter.potency_of(drop.weapon)
        if potency > 1.4 * fighter.potency:
            name = noun(weapon.name)
            option = Option(
                situation.judgment.salvage * (potency - fighter.potency),
                command,
                tr_later("{unit} needs that {weapon:lower}.", unit=unit.name, weapon=name),
            )
            yield Errand(
                option,
                situation.grid.arms_reach(drop.tile),
                tr_later("{unit} goes for the {weapon:lower}.", unit=unit.name, weapon=name),
            )
