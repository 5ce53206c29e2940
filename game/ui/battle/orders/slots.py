"""The places on the action bar: the common actions, always in one order, then the unit's abilities."""

from collections.abc import Sequence
from typing import NamedTuple

from game.protocol import commands as do
from game.text import tr, tr_in
from game.ui.battle.orders.offers import STEADY, Offer

_ABILITY_KEYS = ("slot_7", "slot_8", "slot_9")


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

    drags = [
        offer
        for offer in offers
        if isinstance(offer.command, do.Move) and offer.command.dragging is not None and not offer.refusal
    ]
    if any(isinstance(offer.command, do.Stabilize) and not offer.refusal for offer in offers):
        drags = []  # Saving a life needs no list.
    abilities, last = group("ability"), len(_ABILITY_KEYS) - 1
    own = [(offer.label, [offer]) for offer in abilities]
    if len(own) > len(_ABILITY_KEYS):
        own[last:] = [(tr("Others"), abilities[last:])]
    places = [
        BarSlot(group("fire")[0].label, "slot_1", group("fire")),
        BarSlot(tr_in("action bar", "Watch"), "slot_2", group("watch")),
        BarSlot(tr_in("action bar", "Hunker"), "slot_3", group("hunker")),
        BarSlot(group("reload")[0].label, "slot_4", group("reload")),
        BarSlot(tr_in("action bar", "Throw"), "slot_5", group("throw")),
        BarSlot(tr_in("action bar", "Aid"), "slot_6", group("aid") + drags),
        *(BarSlot(offer.label, "steady", [offer]) for offer in group(STEADY)),
        *(BarSlot(offer.label, "suppress", [offer]) for offer in group("suppress")),
        *(BarSlot(label, key, held) for key, (label, held) in zip(_ABILITY_KEYS, own, strict=False)),
    ]
    return [slot for slot in places if slot.offers]
