"""Attacking, watching, suppressing and throwing."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.base import (
    NOBODY,
    NOWHERE,
    Action,
    Card,
    callable_parts,
    cannot_fire,
    cannot_target,
    cannot_use,
    item_label,
    items_for,
    on_board,
)
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.board import DIAGONAL, STRAIGHT, Mask, has, tiles_of
from game.rules.condition import condition
from game.rules.facing import hidden_parts
from game.rules.fire import chargeable
from game.rules.frozen import replace
from game.rules.perception import line_of_fire, lobbing_range, sightlines
from game.rules.ruleset import Item, Ruleset, Weapon
from game.rules.shots import burst_rounds
from game.rules.unit import Unit
from game.text import tr, translatable

_THROWN = ("frag", "smoke", "charge", "flare")


def _held(view: View, unit: Unit) -> Weapon | None:
    return view.rules.weapons[unit.gear.weapons[0].kind] if unit.gear.weapons else None


class AttackAction(Action[do.Attack]):
    cards = (
        Card(translatable("Fire"), "ends_turn", "fire", "fire", "enemy"),
        Card(translatable("Strike"), "ends_turn", "fire", "fire", "enemy"),
    )

    def card(self, view: View, unit: Unit, command: do.Attack) -> Card:
        weapon = _held(view, unit)
        return self.cards[weapon is not None and weapon.melee]

    def hindrance(self, view: View, unit: Unit, command: do.Attack) -> Refusal | None:
        return cannot_fire(view, unit)

    def bad_aim(self, view: View, unit: Unit, command: do.Attack) -> Refusal | None:
        if refusal := cannot_target(view, unit, command.target):
            return refusal
        target = view.unit(command.target)
        assert target is not None
        if command.called in callable_parts(view, unit, target):
            return None
        hidden = hidden_parts(view.rules, view.grid, target, unit.tile)
        return Refusal.PART_HIDDEN if command.called in hidden else Refusal.NO_SUCH_PART

    def choices(self, view: View, unit: Unit) -> Iterator[do.Attack]:
        yield do.Attack(unit.id, NOBODY)

    def aims(self, view: View, unit: Unit, choice: do.Attack) -> Iterator[do.Attack]:
        for enemy in view.enemies:
            if not cannot_target(view, unit, enemy.id):
                yield from (do.Attack(unit.id, enemy.id, part) for part in callable_parts(view, unit, enemy))

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Pick a target, then a part of it, or leave the part to chance.")


class OverwatchAction(Action[do.Overwatch]):
    cards = (Card(translatable("Overwatch"), "ends_turn", "watch", "overwatch", "direction"),)

    def hindrance(self, view: View, unit: Unit, command: do.Overwatch) -> Refusal | None:
        if refusal := cannot_fire(view, unit):
            return refusal
        if view.rules.weapons[unit.gear.weapons[0].kind].melee:
            return Refusal.NEEDS_A_GUN
        return None if condition(view.rules, unit).can_watch else Refusal.SUPPRESSED

    def bad_aim(self, view: View, unit: Unit, command: do.Overwatch) -> Refusal | None:
        return (
            None if on_board(view, command.toward) and command.toward != unit.tile else Refusal.NO_DIRECTION
        )

    def choices(self, view: View, unit: Unit) -> Iterator[do.Overwatch]:
        yield do.Overwatch(unit.id, NOWHERE)

    def aims(self, view: View, unit: Unit, choice: do.Overwatch) -> Iterator[do.Overwatch]:
        beside = (view.grid.board.step(unit.tile, direction) for direction in (*STRAIGHT, *DIAGONAL))
        return (do.Overwatch(unit.id, tile) for tile in beside if tile is not None)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Watch a half circle. Fires a round at each enemy step in it, and the rest after a hit.")


class SuppressAction(Action[do.Suppress]):
    cards = (Card(translatable("Suppress"), "ends_turn", "suppress", "suppress", "enemy"),)

    def hindrance(self, view: View, unit: Unit, command: do.Suppress) -> Refusal | None:
        if refusal := cannot_fire(view, unit):
            return refusal
        weapon = view.rules.weapons[unit.gear.weapons[0].kind]
        if not weapon.suppression:
            return Refusal.CANNOT_SUPPRESS
        return Refusal.LOW_AMMO if burst_rounds(view.rules, unit) < weapon.rounds else None

    def bad_aim(self, view: View, unit: Unit, command: do.Suppress) -> Refusal | None:
        return cannot_target(view, unit, command.target)

    def choices(self, view: View, unit: Unit) -> Iterator[do.Suppress]:
        yield do.Suppress(unit.id, NOBODY)

    def aims(self, view: View, unit: Unit, choice: do.Suppress) -> Iterator[do.Suppress]:
        return (do.Suppress(unit.id, e.id) for e in view.enemies if not cannot_target(view, unit, e.id))

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("Pin an enemy down for a turn, with no roll. It fights badly, and is easy to hit up close.")

    def detail(self, view: View, unit: Unit, command: do.Suppress) -> str:
        weapon = _held(view, unit)
        if not weapon or not weapon.spread:
            return super().detail(view, unit, command)
        return tr(
            "Pin an enemy and those near it for a turn, with no roll. "
            "They fight badly, and are easy to hit up close."
        )


def throw_range(view: View, unit: Unit, item: Item) -> Mask:
    grid = view.grid
    if item.use == "charge":
        return chargeable(grid, unit.tile)
    direct = sightlines(view.rules, grid, unit) & line_of_fire(grid, unit.tile, item.range) & ~grid.walls
    return direct | lobbing_range(grid, unit.tile, item.range) if item.lobbed else direct


class ThrowAction(Action[do.Throw]):
    cards = (Card(translatable("Throw"), "ends_turn", "throw", "frag", "tile"),)

    def card(self, view: View, unit: Unit, command: do.Throw) -> Card:
        item = view.rules.items.get(command.item)
        return (
            self.cards[0]._replace(icon=item.use, cost="one" if item.quick else "ends_turn")
            if item
            else self.cards[0]
        )

    def hindrance(self, view: View, unit: Unit, command: do.Throw) -> Refusal | None:
        pinned = None if condition(view.rules, unit).can_throw else Refusal.SUPPRESSED
        return cannot_use(view, unit, command.item, *_THROWN) or pinned

    def bad_aim(self, view: View, unit: Unit, command: do.Throw) -> Refusal | None:
        item = view.rules.items[command.item]
        if item.use == "charge":
            is_wall = on_board(view, command.at) and has(throw_range(view, unit, item), command.at)
            return None if is_wall else Refusal.NO_WALL
        if not on_board(view, command.at) or view.grid.board.distance(unit.tile, command.at) > item.range:
            return Refusal.OUT_OF_RANGE
        return None if has(throw_range(view, unit, item), command.at) else Refusal.NO_LINE

    def choices(self, view: View, unit: Unit) -> Iterator[do.Throw]:
        return (do.Throw(unit.id, kind, NOWHERE) for kind, _ in items_for(view, unit, *_THROWN))

    def aims(self, view: View, unit: Unit, choice: do.Throw) -> Iterator[do.Throw]:
        tiles = tiles_of(throw_range(view, unit, view.rules.items[choice.item]))
        return (replace(choice, at=tile) for tile in tiles)

    def label(self, view: View, unit: Unit, command: do.Throw) -> str:
        return item_label(view, unit, command.item)

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr("A grenade: fragments to hurt and break cover, or smoke to block sight.")

    def detail(self, view: View, unit: Unit, command: do.Throw) -> str:
        return tr(view.rules.items[command.item].description)
