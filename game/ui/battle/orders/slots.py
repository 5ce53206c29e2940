"""The places on the action bar: six common actions that never move, then the unit's abilities."""

from collections.abc import Sequence
from typing import NamedTuple

from game.protocol import commands as do
from game.text import tr, tr_in
from game.ui.battle.orders.offers import Offer

COMMON_SLOTS = 6
ABILITY_SLOTS = 3


class BarSlot(NamedTuple):
    label: str
    key: str
    """The control that presses it."""
    offers: list[Offer]

    @property
    def possible(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.refusal is None]

    @property
    def best(self) -> Offer:
        """The first possible offer, or else the refusal that says the most."""
        return next(iter(self.possible), self.offers[min(1, len(self.offers) - 1)])

    def holds(self, order: do.Order) -> bool:
        return any(offer.begins(order) for offer in self.offers)


def slots(offers: Sequence[Offer]) -> list[BarSlot]:
    def group(name: str) -> list[Offer]:
        return [offer for offer in offers if offer.group == name]

    abilities = group("ability")
    places = [
        (group("fire")[0].label, group("fire")),
        (tr_in("action bar", "Watch"), group("watch")),
        (tr_in("action bar", "Hunker"), group("hunker")),
        (group("reload")[0].label, group("reload")),
        (tr_in("action bar", "Throw"), group("throw")),
        (tr_in("action bar", "Aid"), group("aid")),
        *((offer.label, [offer]) for offer in abilities),
    ]
    if len(abilities) > ABILITY_SLOTS:
        places[COMMON_SLOTS + ABILITY_SLOTS - 1 :] = [(tr("Others"), abilities[ABILITY_SLOTS - 1 :])]
    return [BarSlot(label, f"slot_{number}", held) for number, (label, held) in enumerate(places, 1) if held]
