"""Reloading, changing weapons and picking them up."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.base import NOWHERE, Action, Card, cannot_hold, handless, unarmed, within_reach
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.condition import wielded
from game.rules.ruleset import Ruleset, Weapon
from game.rules.unit import Unit
from game.text import noun, tr, tr_count, translatable


class ReloadAction(Action[do.Reload]):
    cards = (Card(translatable("Reload"), "one", "reload", "reload"),)

    def hindrance(self, view: View, unit: Unit, command: do.Reload) -> Refusal | None:
        weapon = wielded(view.rules, unit)
        if weapon is None:
            return unarmed(view, unit)
        if not weapon.magazine:
            return Refusal.NEEDS_A_GUN
        return Refusal.LOADED if unit.gear.weapons[0].ammo >= weapon.magazine else None

    def choices(self, view: View, unit: Unit) -> Iterator[do.Reload]:
        yield do.Reload(unit.id)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Fill the magazine.")


def _spare(view: View, unit: Unit, slot: int) -> Weapon | None:
    return view.rules.weapons[unit.gear.weapons[slot].kind] if 0 < slot < len(unit.gear.weapons) else None


class SwapAction(Action[do.Swap]):
    cards = (Card(translatable("Swap weapon"), "free", "gear", "swap"),)

    def bad_aim(self, view: View, unit: Unit, command: do.Swap) -> Refusal | None:
        weapon = _spare(view, unit, command.slot)
        return cannot_hold(view, unit, weapon) if weapon else Refusal.NO_OTHER_WEAPON

    def choices(self, view: View, unit: Unit) -> Iterator[do.Swap]:
        return (do.Swap(unit.id, slot) for slot in range(1, max(2, len(unit.gear.weapons))))

    def label(self, view: View, unit: Unit, command: do.Swap) -> str:
        weapon = _spare(view, unit, command.slot)
        return (
            tr("Draw {weapon:lower}", weapon=noun(weapon.name))
            if weapon
            else super().label(view, unit, command)
        )

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Draw another weapon.")

    def detail(self, view: View, unit: Unit, command: do.Swap) -> str:
        weapon = _spare(view, unit, command.slot)
        return tr(weapon.description) if weapon else super().detail(view, unit, command)


class PickUpAction(Action[do.PickUp]):
    cards = (Card(translatable("Pick up"), "one", "gear", "pick_up"),)

    def hindrance(self, view: View, unit: Unit, command: do.PickUp) -> Refusal | None:
        return handless(view, unit)

    def bad_aim(self, view: View, unit: Unit, command: do.PickUp) -> Refusal | None:
        there = any(
            drop.tile == command.tile and drop.weapon.kind == command.weapon for drop in view.terrain.drops
        )
        if not there or not within_reach(view, unit, command.tile):
            return Refusal.NOTHING_THERE
        weapon = view.rules.weapons[command.weapon]
        return cannot_hold(view, unit, weapon) if unit.profile.body in weapon.bodies else Refusal.CANNOT_CARRY

    def choices(self, view: View, unit: Unit) -> Iterator[do.PickUp]:
        near = (drop for drop in view.terrain.drops if within_reach(view, unit, drop.tile))
        found = dict.fromkeys(do.PickUp(unit.id, drop.tile, drop.weapon.kind) for drop in near)
        yield from found or [do.PickUp(unit.id, NOWHERE, "")]

    def label(self, view: View, unit: Unit, command: do.PickUp) -> str:
        weapon = view.rules.weapons.get(command.weapon)
        return (
            tr("Pick up {weapon:lower}", weapon=noun(weapon.name))
            if weapon
            else super().label(view, unit, command)
        )

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr_count(
            "Take a weapon from the ground. A unit carries {count} weapon.",
            "Take a weapon from the ground. A unit carries {count} weapons.",
            rules.tuning.weapons_carried,
        )
