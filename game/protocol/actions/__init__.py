"""Every action, and whether a command is allowed.

A command is judged on the side's own view, so a refusal gives nothing away.
"""

from collections.abc import Iterator
from typing import Any

from game.protocol import commands as do
from game.protocol.actions.abilities import AbilityAction
from game.protocol.actions.aid import StabilizeAction, TreatAction
from game.protocol.actions.base import Action, Card
from game.protocol.actions.fighting import AttackAction, OverwatchAction, SuppressAction, ThrowAction
from game.protocol.actions.gear import PickUpAction, ReloadAction, SwapAction
from game.protocol.actions.moving import DoorAction, MoveAction
from game.protocol.actions.stances import HunkerAction, RestAction, TakeTheHitAction, WaitAction
from game.protocol.actions.wrecking import ShootAction
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.unit import ACTIONS_PER_TURN, Unit

ACTIONS: dict[type[do.UnitCommand], Action[Any]] = {
    do.Attack: AttackAction(),
    do.UseAbility: AbilityAction(),
    do.Overwatch: OverwatchAction(),
    do.Suppress: SuppressAction(),
    do.Shoot: ShootAction(),
    do.Reload: ReloadAction(),
    do.Throw: ThrowAction(),
    do.Stabilize: StabilizeAction(),
    do.Treat: TreatAction(),
    do.Move: MoveAction(),
    do.UseDoor: DoorAction(),
    do.Swap: SwapAction(),
    do.PickUp: PickUpAction(),
    do.Hunker: HunkerAction(),
    do.Rest: RestAction(),
    do.TakeTheHit: TakeTheHitAction(),
    do.Wait: WaitAction(),
}
"""In the order that a menu lists them."""


def card_of(view: View, unit: Unit, command: do.Order) -> Card:
    return ACTIONS[type(command)].card(view, unit, command)


def check(view: View, command: do.Command) -> Refusal | None:
    """Return why a command cannot be carried out, if it cannot."""
    if not isinstance(command, do.UnitCommand):
        return _not_now(view)
    unit = view.unit(command.unit)
    if unit is None:
        return _not_now(view) or Refusal.NOT_YOUR_UNIT
    return hindrance(view, unit, command) or ACTIONS[type(command)].bad_aim(view, unit, command)


def hindrance(view: View, unit: Unit, command: do.Order) -> Refusal | None:
    """Like ``check``, for a command that is not aimed yet."""
    if refusal := _not_now(view):
        return refusal
    if unit.side != view.side:
        return Refusal.NOT_YOUR_UNIT
    if not unit.active:
        return Refusal.OUT_OF_ACTION
    action, stance = ACTIONS[type(command)], unit.stance
    if not stance.actions and action.needs_action(unit, command):
        return Refusal.NO_ACTIONS
    if refusal := action.hindrance(view, unit, command):
        return refusal
    cost = action.card(view, unit, command).cost
    if cost == "both" and stance.actions < ACTIONS_PER_TURN:
        return Refusal.NEEDS_BOTH_ACTIONS
    return Refusal.NEEDS_WHOLE_TURN if cost == "whole_turn" and stance.acted else None


def choices(view: View, unit: Unit) -> Iterator[do.Order]:
    """Yield what a unit's menu lists, allowed or not."""
    for action in ACTIONS.values():
        yield from action.choices(view, unit)


def aims(view: View, unit: Unit, choice: do.Order) -> Iterator[do.Order]:
    """Yield every allowed command that a choice can become."""
    if not hindrance(view, unit, choice):
        yield from ACTIONS[type(choice)].aims(view, unit, choice)


def legal(view: View) -> Iterator[do.Command]:
    """Yield every allowed command, with overwatch in eight directions."""
    if _not_now(view):
        return
    for unit in view.friends:
        if unit.active:
            for choice in choices(view, unit):
                yield from aims(view, unit, choice)
    yield from (do.EndTurn(), do.Retreat())


def _not_now(view: View) -> Refusal | None:
    if view.score.result:
        return Refusal.BATTLE_OVER
    return None if view.side == view.clock.side else Refusal.NOT_YOUR_TURN
