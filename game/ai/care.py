"""Looking after the squad: first aid, rescue, rest and fallen weapons."""

from collections.abc import Iterator

from game.ai.options import Errand, Option
from game.ai.situation import Situation
from game.protocol import commands as do
from game.protocol.actions.gear import pick_ups
from game.rules.frozen import replace
from game.rules.hits import max_vitality
from game.rules.ruleset import Item
from game.rules.unit import Part, Unit
from game.rules.wounds import healed
from game.text import noun, tr_later

_TURNS_OF_USE = 3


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
    mends = any(situation.view.rules.items[kind].heals for kind in situation.unit.gear.items)
    if not mends and not any(
        each.bleeding.rates or each.vitals.status == "downed" for each in situation.view.friends
    ):
        patients = []
    else:
        patients = [situation.unit, *situation.neighbors]
    for patient in patients:
        if not patient.active:
            yield from _rescue(situation, patient)
        elif patient.bleeding.rates or (mends and patient.body.traumas):
            yield from _first_aid(situation, patient)
    yield from _salvage(situation)


def _rescue(situation: Situation, patient: Unit) -> Iterator[Errand]:
    if not patient.vitals.stable:
        unit, gain = situation.unit, situation.judgment.rescue * (1 + patient.vitals.turns_down)
        option = Option(
            gain,
            do.Stabilize(unit.id, patient.id),
            tr_later("{unit} keeps {patient} from dying.", unit=unit.name, patient=patient.name),
        )
        yield Errand(
            option,
            situation.grid.arms_reach(patient.tile),
            tr_later("{unit} goes to {patient}, who is dying.", unit=unit.name, patient=patient.name),
        )


def _first_aid(situation: Situation, patient: Unit) -> Iterator[Errand]:
    unit, rules = situation.unit, situation.view.rules
    spots = situation.board.all if patient is unit else situation.grid.arms_reach(patient.tile)
    purpose = (
        tr_later("{unit} looks for a place for first aid.", unit=unit.name)
        if patient is unit
        else tr_later("{unit} goes to treat {patient}.", unit=unit.name, patient=patient.name)
    )
    for kind in sorted(unit.gear.items):
        item = rules.items[kind]
        if item.use not in ("bandage", "medkit") or not (item.heals or patient.bleeding.rates):
            continue
        for part in patient.body.parts:
            mended = _mending(situation, patient, part, item) if item.heals else 0.0
            rate = patient.bleeding.rates.get(part.name, 0)
            if not (mended or rate):
                continue
            stanched = min(1.0, _TURNS_OF_USE * rate / (patient.vitals.vitality + patient.vitals.wounds))
            gain = (mended + stanched * situation.judgment.harm.wear) * situation.judgment.first_aid
            name = noun(rules.bodies[patient.profile.body].parts[part.name].name)
            reason = (
                tr_later(
                    "A {item:lower} puts {unit}'s {part:lower} back to work.",
                    item=noun(item.name),
                    unit=patient.name,
                    part=name,
                )
                if mended
                else tr_later(
                    "{unit}'s {part:lower} is bleeding {rate} a turn.",
                    unit=patient.name,
                    part=name,
                    rate=rate,
                )
            )
            # The price only breaks ties, so that a medkit is not spent where a bandage would do.
            option = Option(gain - item.cost / 1000, do.Treat(unit.id, kind, patient.id, part.name), reason)
            yield Errand(option, spots, purpose)


def _mending(situation: Situation, patient: Unit, part: Part, item: Item) -> float:
    if part.state in ("sound", "severed") or part.hp + item.heals < 1:
        return 0.0
    mended = replace(patient, body=healed(patient.body, part.name, item.heals))
    fighter = situation.size_up(mended)
    regained = len(fighter.condition.hands) - len(situation.size_up(patient).condition.hands)
    return fighter.worth * max(fighter.part_stakes[part.name], regained * situation.judgment.harm.grip / 2)


def _salvage(situation: Situation) -> Iterator[Errand]:
    unit, fighter, rules = situation.unit, situation.fighter, situation.view.rules
    near = situation.board.disc(situation.tile, fighter.movement + 1)
    carried = [weapon.kind for weapon in unit.gear.weapons]
    for command, drop in pick_ups(situation.view, unit):
        if not near >> drop.tile & 1 or drop.weapon.kind in carried:
            continue
        weapon = rules.weapons[drop.weapon.kind]
        if unit.profile.body not in weapon.bodies or not fighter.can_hold(drop.weapon):
            continue
        potency = fighter.potency_of(drop.weapon)
        if potency > 1.4 * fighter.potency:
            name = noun(weapon.name)
            option = Option(
                _TURNS_OF_USE * (potency - fighter.potency),
                command,
                tr_later("{unit} needs that {weapon:lower}.", unit=unit.name, weapon=name),
            )
            yield Errand(
                option,
                situation.grid.arms_reach(drop.tile),
                tr_later("{unit} goes for the {weapon:lower}.", unit=unit.name, weapon=name),
            )
