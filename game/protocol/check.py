"""Whether a command is allowed. It is judged on the side's own view, so a refusal gives nothing away.

Each check asks about the unit before it asks about the target. So a command aimed at nobody still
returns the reason that a button should show.
"""

from collections.abc import Callable
from typing import Any

from game.protocol import commands as do
from game.protocol.moves import route
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask
from game.rules.condition import condition, grip, has_hand, sight_range, wielded
from game.rules.hits import max_vitality
from game.rules.ruleset import Item, Weapon
from game.rules.shots import burst_rounds, in_range
from game.rules.unit import ACTIONS_PER_TURN, Unit


def check(view: View, command: do.Command) -> Refusal | None:
    if view.score.result:
        return Refusal.BATTLE_OVER
    if view.side != view.clock.side:
        return Refusal.NOT_YOUR_TURN
    if isinstance(command, do.EndTurn | do.Retreat):
        return None
    unit = view.unit(command.unit)
    if unit is None or unit.side != view.side:
        return Refusal.NOT_YOUR_UNIT
    if not unit.active:
        return Refusal.OUT_OF_ACTION
    if isinstance(command, do.TakeTheHit):
        return None
    if not (unit.stance.actions or (unit.stance.leftover and isinstance(command, do.Move | do.Wait))):
        return Refusal.NO_ACTIONS
    return _CHECKS[type(command)](view, unit, command)


def throw_range(view: View, unit: Unit, item: Item) -> Mask:
    grid = view.grid
    return grid.sight(unit.tile, min(item.range, sight_range(view.rules, unit))) & ~grid.walls


def _on_board(view: View, tile: Tile) -> bool:
    return 0 <= tile < len(view.field.cells)


def _within_reach(view: View, unit: Unit, tile: Tile) -> bool:
    return _on_board(view, tile) and view.grid.board.distance(unit.tile, tile) <= 1


def _friend_within_reach(view: View, unit: Unit, friend_id: int) -> Unit | None:
    friend = view.unit(friend_id)
    near = friend and friend.side == unit.side and friend.alive and _within_reach(view, unit, friend.tile)
    return friend if near else None


def _handless(view: View, unit: Unit) -> Refusal | None:
    return None if has_hand(view.rules, unit) else Refusal.NEEDS_A_HAND


def _cannot_hold(view: View, unit: Unit, weapon: Weapon) -> Refusal | None:
    if grip(view.rules, unit, weapon):
        return None
    if weapon.natural:
        return Refusal.WEAPON_UNUSABLE
    return Refusal.NEEDS_BOTH_HANDS if weapon.hands == 2 else Refusal.NEEDS_A_HAND


def _unarmed(view: View, unit: Unit) -> Refusal | None:
    held = unit.gear.held
    return _cannot_hold(view, unit, view.rules.weapons[held.kind]) if held else Refusal.NO_WEAPON


def _cannot_fire(view: View, unit: Unit) -> Refusal | None:
    weapon = wielded(view.rules, unit)
    if weapon is None:
        return _unarmed(view, unit)
    return None if burst_rounds(view.rules, unit) else Refusal.NO_AMMO


def _cannot_target(view: View, unit: Unit, target_id: int) -> Refusal | None:
    target = view.unit(target_id)
    if target is None or target.side == unit.side or not target.alive:
        return Refusal.NO_TARGET
    if in_range(view.rules, view.grid, unit) >> target.tile & 1:
        return None
    reach = view.rules.weapons[unit.gear.weapons[0].kind].reach
    distance = view.grid.board.distance(unit.tile, target.tile)
    if distance > reach:
        return Refusal.OUT_OF_RANGE
    return Refusal.OUT_OF_SIGHT if distance > sight_range(view.rules, unit) else Refusal.NO_LINE


def _cannot_use(view: View, unit: Unit, item: str, *uses: str) -> Refusal | None:
    carried = unit.gear.items.get(item) and view.rules.items[item].use in uses
    return _handless(view, unit) if carried else Refusal.NO_ITEM


def _cannot_go(view: View, unit: Unit, move: do.Move) -> Refusal | None:
    if move.gait != "walk":
        if not condition(view.rules, unit).can_withdraw:
            return Refusal.NEEDS_BOTH_LEGS
        if move.gait == "retreat" and unit.stance.actions < ACTIONS_PER_TURN:
            return Refusal.NEEDS_BOTH_ACTIONS
    if not unit.stance.actions and (move.gait != "walk" or move.dragging is not None):
        return Refusal.NO_ACTIONS  # What is left of an interrupted move can only be walked.
    if move.dragging is None:
        return None
    body = _friend_within_reach(view, unit, move.dragging)
    return _handless(view, unit) or (Refusal.NOT_DOWNED if body is None or body.active else None)


def _move(view: View, unit: Unit, move: do.Move) -> Refusal | None:
    if refusal := _cannot_go(view, unit, move):
        return refusal
    if not _on_board(view, move.to) or (view.grid.solid & ~view.grid.doors) >> move.to & 1:
        return Refusal.IMPASSABLE
    if view.grid.doors >> move.to & 1 and not has_hand(view.rules, unit):
        return Refusal.NEEDS_A_HAND
    if view.occupied >> move.to & 1:
        return Refusal.OCCUPIED
    return None if route(view, unit, move) else Refusal.TOO_FAR


def _attack(view: View, unit: Unit, attack: do.Attack) -> Refusal | None:
    if refusal := _cannot_fire(view, unit) or _cannot_target(view, unit, attack.target):
        return refusal
    target = view.unit(attack.target)
    if target and attack.called is not None:
        there = any(part.name == attack.called and part.state != "severed" for part in target.body.parts)
        return None if there else Refusal.NO_SUCH_PART
    return None


def _overwatch(view: View, unit: Unit, overwatch: do.Overwatch) -> Refusal | None:
    if refusal := _cannot_fire(view, unit):
        return refusal
    if view.rules.weapons[unit.gear.weapons[0].kind].melee:
        return Refusal.NEEDS_A_GUN
    if unit.stance.suppressed:
        return Refusal.SUPPRESSED
    elsewhere = _on_board(view, overwatch.toward) and overwatch.toward != unit.tile
    return None if elsewhere else Refusal.NO_DIRECTION


def _suppress(view: View, unit: Unit, suppress: do.Suppress) -> Refusal | None:
    if refusal := _cannot_fire(view, unit):
        return refusal
    weapon = view.rules.weapons[unit.gear.weapons[0].kind]
    if not weapon.suppression:
        return Refusal.CANNOT_SUPPRESS
    if burst_rounds(view.rules, unit) < weapon.rounds:
        return Refusal.LOW_AMMO
    return _cannot_target(view, unit, suppress.target)


def _throw(view: View, unit: Unit, throw: do.Throw) -> Refusal | None:
    if refusal := _cannot_use(view, unit, throw.item, "frag", "smoke"):
        return refusal
    item = view.rules.items[throw.item]
    if not _on_board(view, throw.at) or view.grid.board.distance(unit.tile, throw.at) > item.range:
        return Refusal.OUT_OF_RANGE
    return None if throw_range(view, unit, item) >> throw.at & 1 else Refusal.NO_LINE


def _treat(view: View, unit: Unit, treat: do.Treat) -> Refusal | None:
    if refusal := _cannot_use(view, unit, treat.item, "bandage", "medkit"):
        return refusal
    patient = _friend_within_reach(view, unit, treat.patient)
    if patient is None:
        return Refusal.NO_PATIENT
    if treat.part in patient.bleeding.rates:
        return None
    if not view.rules.items[treat.item].heals:
        return Refusal.NOT_BLEEDING
    mendable = (part.name for part in patient.body.parts if part.hp < part.max_hp and part.state != "severed")
    return None if treat.part in mendable else Refusal.NOT_HURT


def _stabilize(view: View, unit: Unit, stabilize: do.Stabilize) -> Refusal | None:
    patient = _friend_within_reach(view, unit, stabilize.patient)
    if patient is None or patient.active:
        return _handless(view, unit) or Refusal.NOT_DOWNED
    return _handless(view, unit) or (Refusal.STABLE if patient.vitals.stable else None)


def _use_door(view: View, unit: Unit, door: do.UseDoor) -> Refusal | None:
    if refusal := _handless(view, unit):
        return refusal
    intact = _within_reach(view, unit, door.tile) and door.tile not in view.terrain.broken
    if not intact or not view.field.obstacle(door.tile).door:
        return Refusal.NO_DOOR
    return Refusal.DOOR_BLOCKED if view.occupied >> door.tile & 1 else None


def _swap(view: View, unit: Unit, swap: do.Swap) -> Refusal | None:
    if not 0 < swap.slot < len(unit.gear.weapons):
        return Refusal.NO_OTHER_WEAPON
    return _cannot_hold(view, unit, view.rules.weapons[unit.gear.weapons[swap.slot].kind])


def _pick_up(view: View, unit: Unit, pick_up: do.PickUp) -> Refusal | None:
    if refusal := _handless(view, unit):
        return refusal
    there = any(
        drop.tile == pick_up.tile and drop.weapon.kind == pick_up.weapon for drop in view.terrain.drops
    )
    if not there or not _within_reach(view, unit, pick_up.tile):
        return Refusal.NOTHING_THERE
    weapon = view.rules.weapons[pick_up.weapon]
    return _cannot_hold(view, unit, weapon) if unit.profile.body in weapon.bodies else Refusal.CANNOT_CARRY


def _reload(view: View, unit: Unit, _: do.Reload) -> Refusal | None:
    weapon = wielded(view.rules, unit)
    if weapon is None:
        return _unarmed(view, unit)
    if not weapon.magazine:
        return Refusal.NEEDS_A_GUN
    return Refusal.LOADED if unit.gear.weapons[0].ammo >= weapon.magazine else None


def _hunker(view: View, unit: Unit, _: do.Hunker) -> Refusal | None:
    return None if view.grid.shelters(unit.tile) else Refusal.NO_COVER


def _rest(_view: View, unit: Unit, _: do.Rest) -> Refusal | None:
    if unit.vitals.vitality >= max_vitality(unit.vitals.base_vitality, unit.body.traumas):
        return Refusal.RESTED
    return Refusal.NEEDS_WHOLE_TURN if unit.stance.acted else None


def _wait(_view: View, _unit: Unit, _: do.Wait) -> None:
    return None


_CHECKS: dict[type, Callable[[View, Unit, Any], Refusal | None]] = {
    do.Move: _move,
    do.Attack: _attack,
    do.Overwatch: _overwatch,
    do.Suppress: _suppress,
    do.Throw: _throw,
    do.Treat: _treat,
    do.Stabilize: _stabilize,
    do.UseDoor: _use_door,
    do.Swap: _swap,
    do.PickUp: _pick_up,
    do.Reload: _reload,
    do.Hunker: _hunker,
    do.Rest: _rest,
    do.Wait: _wait,
}
