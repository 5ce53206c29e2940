"""Ways to spend a turn where the unit stands."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.base import Action, Card
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.hits import max_vitality
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import tr, translatable


class HunkerAction(Action[do.Hunker]):
    cards = (Card(translatable("Hunker down"), "ends_turn", "hunker", "hunker"),)

    def hindrance(self, view: View, unit: Unit, command: do.Hunker) -> Refusal | None:
        return None if view.grid.shelters(unit.tile) else Refusal.NO_COVER

    def choices(self, view: View, unit: Unit) -> Iterator[do.Hunker]:
        yield do.Hunker(unit.id)

    def summary(self, rules: Ruleset, card: Card) -> str:
        cover = rules.statuses["hunkered"].effect.cover
        return tr("Cover gives another {cover} on every part until next turn.", cover=cover)


class RestAction(Action[do.Rest]):
    cards = (Card(translatable("Rest"), "whole_turn", "stance", "rest"),)

    def hindrance(self, view: View, unit: Unit, command: do.Rest) -> Refusal | None:
        rested = unit.vitals.vitality >= max_vitality(unit.vitals.base_vitality, unit.body.traumas)
        return Refusal.RESTED if rested else None

    def choices(self, view: View, unit: Unit) -> Iterator[do.Rest]:
        yield do.Rest(unit.id)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Regain {amount} Vitality, and stop being staggered.", amount=rules.tuning.rest)


class TakeTheHitAction(Action[do.TakeTheHit]):
    cards = (
        Card(translatable("Take the hit"), "free", "stance", "take_hit"),
        Card(translatable("Stop taking hits"), "free", "stance", "take_hit"),
    )

    def card(self, view: View, unit: Unit, command: do.TakeTheHit) -> Card:
        return self.cards[unit.has("takes_hit")]

    def needs_action(self, unit: Unit, command: do.TakeTheHit) -> bool:
        return False

    def choices(self, view: View, unit: Unit) -> Iterator[do.TakeTheHit]:
        yield do.TakeTheHit(unit.id)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Hits skip Vitality and cost Wounds, so they cannot stagger this unit.")


class WaitAction(Action[do.Wait]):
    cards = (Card(translatable("Wait"), "ends_turn", "stance", "end_turn"),)

    def needs_action(self, unit: Unit, command: do.Wait) -> bool:
        return not unit.stance.leftover

    def choices(self, view: View, unit: Unit) -> Iterator[do.Wait]:
        yield do.Wait(unit.id)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Do nothing more this turn.")
