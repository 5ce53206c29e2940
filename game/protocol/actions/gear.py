"""Reloading, changing weapons and picking them up."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.base import NOWHERE, Action, Card, cannot_hold, handless, unarmed, within_reach
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.condition import wielded
from game.rules.ruleset import Ruleset, Weapon
from game.rules.terrain import Drop, Terrain
from game.rules.unit import Carried, Unit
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
        if not drop_for(view.terrain, command) or not within_reach(view, unit, command.tile):
            return Refusal.NOTHING_THERE
        weapon = view.rules.weapons[command.weapon]
        suits = view.rules.suits(weapon, unit.profile.body)
        return cannot_hold(view, unit, weapon) if suits else Refusal.CANNOT_CARRY

    def choices(self, view: View, unit: Unit) -> Iterator[do.PickUp]:
        found = [command for command, drop in pick_ups(view, unit) if within_reach(view, unit, drop.tile)]
        yield from found or [do.PickUp(unit.id, NOWHERE, "")]

    def label(self, view: View, unit: Unit, command: do.PickUp) -> str:
        weapon = view.rules.weapons.get(command.weapon)
        return (
            tr("Pick up {weapon:lower}", weapon=noun(weapon.name))
            if weapon
            else super().label(view, unit, command)
        )

    def detail(self, view: View, unit: Unit, command: do.PickUp) -> str:
        if drop := drop_for(view.terrain, command):
            return " ".join(_state(view.rules.weapons[command.weapon], drop.weapon))
        return super().detail(view, unit, command)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr_count(
            "Take a weapon from the ground. A unit carries {count} weapon.",
            "Take a weapon from the ground. A unit carries {count} weapons.",
            rules.tuning.weapons_carried,
        )


def pick_ups(view: View, unit: Unit) -> Iterator[tuple[do.PickUp, Drop]]:
    """Yield every weapon known to lie on the ground, with the command that would take it."""
    earlier: dict[tuple[Tile, str], int] = {}
    for drop in view.terrain.drops:
        key = drop.tile, drop.weapon.kind
        earlier[key] = earlier.get(key, -1) + 1
        yield do.PickUp(unit.id, *key, earlier[key]), drop


def drop_for(terrain: Terrain, command: do.PickUp) -> Drop | None:
    alike = [
        drop for drop in terrain.drops if (drop.tile, drop.weapon.kind) == (command.tile, command.weapon)
    ]
    return alike[command.index] if 0 <= command.index < len(alike) else None


def _state(weapon: Weapon, carried: Carried) -> Iterator[str]:
    if weapon.magazine:
        yield tr("Loaded with {rounds} of {magazine}.", rounds=carried.ammo, magazine=weapon.magazine)
    else:
        yield tr(weapon.description)
    if carried.quality > 1:
        yield tr("Masterwork: {aim:+d} aim.", aim=carried.quality)
    elif carried.quality:
        yield (
            tr("Fine: {aim:+d} aim.", aim=carried.quality)
            if carried.quality > 0
            else tr("Poor: {aim:+d} aim.", aim=carried.quality)
        )
    if carried.damage:
        yield tr("Damaged: {aim:+d} aim.", aim=-carried.damage)
