"""Attacking things: fuel, doors, cover and whatever else can break."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.base import NOWHERE, Action, Card, cannot_fire, on_board
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.board import Mask, has, tiles_of
from game.rules.fire import damage_to_things
from game.rules.light import lamps
from game.rules.ruleset import Ruleset
from game.rules.shots import burst_rounds, in_range
from game.rules.unit import Unit
from game.text import tr, translatable

LAMP = Card(translatable("Put out a lamp"), "one", "wreck", "lamp", "tile")


def things_in_range(view: View, unit: Unit) -> Mask:
    return (view.grid.fragile | lamps(view.grid)) & in_range(view.rules, view.grid, unit)


def wrecking_damage(rules: Ruleset, unit: Unit) -> int:
    """Return what a whole attack with the weapon in hand does to a thing."""
    weapon = rules.weapons[unit.gear.weapons[0].kind]
    return damage_to_things(weapon) * weapon.pellets * burst_rounds(rules, unit)


class ShootAction(Action[do.Shoot]):
    cards = (Card(translatable("Attack an object"), "ends_turn", "wreck", "wreck", "tile"), LAMP)

    def card(self, view: View, unit: Unit, command: do.Shoot) -> Card:
        return LAMP if on_board(view, command.at) and has(lamps(view.grid), command.at) else self.cards[0]

    def hindrance(self, view: View, unit: Unit, command: do.Shoot) -> Refusal | None:
        return cannot_fire(view, unit)

    def bad_aim(self, view: View, unit: Unit, command: do.Shoot) -> Refusal | None:
        if not on_board(view, command.at) or not has(view.grid.fragile | lamps(view.grid), command.at):
            return Refusal.NOTHING_TO_BREAK
        if has(things_in_range(view, unit), command.at):
            return None
        reach = view.rules.weapons[unit.gear.weapons[0].kind].reach
        too_far = view.grid.board.distance(unit.tile, command.at) > reach
        return Refusal.OUT_OF_RANGE if too_far else Refusal.NO_LINE

    def choices(self, view: View, unit: Unit) -> Iterator[do.Shoot]:
        yield do.Shoot(unit.id, NOWHERE)

    def aims(self, view: View, unit: Unit, choice: do.Shoot) -> Iterator[do.Shoot]:
        return (do.Shoot(unit.id, tile) for tile in tiles_of(things_in_range(view, unit)))

    def summary(self, rules: Ruleset, card: Card) -> str:
        if card == LAMP:
            return tr("One round or one blow, with no roll, breaks a lamp for good.")
        return tr("Burst fuel, or break a lamp, a door or cover. Every round lands, with no roll.")
