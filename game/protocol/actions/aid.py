"""First aid."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.base import (
    Action,
    Card,
    cannot_use,
    friend_within_reach,
    friends_within_reach,
    handless,
    item_label,
    items_for,
)
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.condition import is_flesh
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.rules.wounds import healed
from game.text import noun, tr, translatable


class StabilizeAction(Action[do.Stabilize]):
    cards = (Card(translatable("Stabilize"), "one", "aid", "stabilize"),)

    def hindrance(self, view: View, unit: Unit, command: do.Stabilize) -> Refusal | None:
        return handless(view, unit)

    def bad_aim(self, view: View, unit: Unit, command: do.Stabilize) -> Refusal | None:
        patient = friend_within_reach(view, unit, command.patient)
        if patient is None or patient.active:
            return Refusal.NOT_DOWNED
        return Refusal.STABLE if patient.vitals.stable else None

    def choices(self, view: View, unit: Unit) -> Iterator[do.Stabilize]:
        dying = [
            each for each in friends_within_reach(view, unit) if not each.active and not each.vitals.stable
        ]
        return (do.Stabilize(unit.id, patient.id) for patient in dying or [unit])

    def label(self, view: View, unit: Unit, command: do.Stabilize) -> str:
        patient = view.unit(command.patient)
        if patient is None or patient.id == unit.id:
            return super().label(view, unit, command)
        return tr("Stabilize {unit}", unit=patient.name)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Keep a downed friend from dying.")


class TreatAction(Action[do.Treat]):
    cards = (Card(translatable("First aid"), "one", "aid", "bandage"),)

    def card(self, view: View, unit: Unit, command: do.Treat) -> Card:
        item = view.rules.items.get(command.item)
        return self.cards[0]._replace(icon=item.use) if item else self.cards[0]

    def hindrance(self, view: View, unit: Unit, command: do.Treat) -> Refusal | None:
        return cannot_use(view, unit, command.item, "bandage", "medkit")

    def bad_aim(self, view: View, unit: Unit, command: do.Treat) -> Refusal | None:
        patient = friend_within_reach(view, unit, command.patient)
        if patient is None:
            return Refusal.NO_PATIENT
        if command.part in patient.bleeding.rates:
            return None
        if not view.rules.items[command.item].heals:
            return Refusal.NOT_BLEEDING
        mendable = (
            part.name for part in patient.body.parts if part.hp < part.max_hp and part.state != "severed"
        )
        if command.part not in mendable:
            return Refusal.NOT_HURT
        return None if is_flesh(view.rules, patient, command.part) else Refusal.NOT_FLESH

    def choices(self, view: View, unit: Unit) -> Iterator[do.Treat]:
        """The most urgent come first."""
        needs = [
            (each, part)
            for each in friends_within_reach(view, unit)
            if each.active
            for part in each.body.parts
        ]
        needs.sort(key=lambda need: (-need[0].bleeding.rates.get(need[1].name, 0), need[1].hp))
        for kind, _ in items_for(view, unit, "bandage", "medkit"):
            every = (do.Treat(unit.id, kind, patient.id, part.name) for patient, part in needs)
            useful = [
                t for t in every if not self.hindrance(view, unit, t) and not self.bad_aim(view, unit, t)
            ]
            yield from useful or [do.Treat(unit.id, kind, unit.id, "")]

    def label(self, view: View, unit: Unit, command: do.Treat) -> str:
        patient = view.unit(command.patient)
        if patient is None or not command.part:
            return item_label(view, unit, command.item)
        item = noun(view.rules.items[command.item].name)
        part = noun(view.rules.bodies[patient.profile.body].parts[command.part].name)
        if patient.id == unit.id:
            return tr("{item}: own {part:lower}", item=item, part=part)
        return tr("{item}: {unit}'s {part:lower}", item=item, unit=patient.name, part=part)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Use a bandage or a medkit on the unit itself or on a neighbor.")

    def detail(self, view: View, unit: Unit, command: do.Treat) -> str:
        item, patient = view.rules.items[command.item], view.unit(command.patient)
        if patient is None or not command.part:
            return tr(item.description)
        sentences = []
        if rate := patient.bleeding.rates.get(command.part):
            sentences.append(tr("Stops {rate} bleeding a turn.", rate=rate))
        if item.heals:
            before = patient.body.part(command.part)
            after = healed(patient.body, command.part, item.heals).part(command.part)
            sentences.append(
                tr("HP {before} to {after}.", before=before.hp, after=after.hp)
                if after.state == before.state
                else tr("HP {before} to {after}, sound again.", before=before.hp, after=after.hp)
            )
        return " ".join([*sentences, tr("{number} left.", number=unit.gear.items.get(command.item, 0))])
