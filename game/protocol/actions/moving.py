"""Walking, backing out of a melee, dragging the downed, and doors."""

from collections.abc import Iterator

from game.protocol import commands as do
from game.protocol.actions.base import (
    NOWHERE,
    Action,
    Card,
    friend_within_reach,
    friends_within_reach,
    handless,
    on_board,
    within_reach,
)
from game.protocol.moves import budgets, reach, route
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.board import has, tiles_of
from game.rules.condition import condition, has_hand
from game.rules.frozen import replace
from game.rules.mobility import Mobility, mobility
from game.rules.paths import Reach
from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import tr, translatable

WALK = Card(translatable("Move"), "one", "walk", "move", "tile")
_SHUFFLE = Card(translatable("Shuffle"), "one", "move", "shuffle", "tile")
_RETREAT = Card(translatable("Full Retreat"), "both", "move", "retreat", "tile")
_DRAG = Card(translatable("Drag"), "one", "move", "drag", "tile")
_GAITS: dict[do.Gait, Card] = {"walk": WALK, "shuffle": _SHUFFLE, "retreat": _RETREAT}
_DETAILS = {
    WALK: translatable("Each action walks as far as the unit's Movement."),
    _SHUFFLE: translatable("Step one tile without drawing a free strike."),
    _RETREAT: translatable("Make one move without drawing a free strike."),
    _DRAG: translatable(
        "Pull a downed friend along at half speed. In your spawn area they survive a defeat."
    ),
}


class MoveAction(Action[do.Move]):
    """A move is paid for as it goes, since it may be cut short: see ``protocol/moves.py``."""

    cards = tuple(_DETAILS)

    def card(self, view: View, unit: Unit, command: do.Move) -> Card:
        return _DRAG if command.dragging is not None and command.gait == "walk" else _GAITS[command.gait]

    def needs_action(self, unit: Unit, command: do.Move) -> bool:
        resumes = command.gait == "walk" and (command.dragging is None or unit.stance.dragging)
        return not (unit.stance.leftover and resumes)

    def hindrance(self, view: View, unit: Unit, command: do.Move) -> Refusal | None:
        if command.gait != "walk" and not condition(view.rules, unit).can_withdraw:
            return Refusal.NEEDS_BOTH_LEGS
        if command.dragging is None:
            return None
        body = friend_within_reach(view, unit, command.dragging)
        return handless(view, unit) or (Refusal.NOT_DOWNED if body is None or body.active else None)

    def bad_aim(self, view: View, unit: Unit, command: do.Move) -> Refusal | None:
        grid = view.grid
        if not on_board(view, command.to) or has(grid.solid & ~grid.doors, command.to):
            return Refusal.IMPASSABLE
        if has(grid.doors, command.to) and not has_hand(view.rules, unit):
            return Refusal.NEEDS_A_HAND
        if has(view.occupied, command.to):
            return Refusal.OCCUPIED
        if view.terrain.fires and has(view.burning, command.to):
            return Refusal.ON_FIRE
        return None if route(view, unit, command) else _out_of_reach(view, unit, command)

    def choices(self, view: View, unit: Unit) -> Iterator[do.Move]:
        yield from (do.Move(unit.id, NOWHERE, gait) for gait in _GAITS)
        downed = [friend for friend in friends_within_reach(view, unit) if not friend.active]
        yield from (do.Move(unit.id, NOWHERE, dragging=body.id) for body in downed or [unit])

    def aims(self, view: View, unit: Unit, choice: do.Move) -> Iterator[do.Move]:
        spread = reach(view, unit, choice.gait, dragging=choice.dragging is not None)
        return (replace(choice, to=tile) for tile in tiles_of(spread.everywhere & ~view.occupied))

    def label(self, view: View, unit: Unit, command: do.Move) -> str:
        body = view.unit(command.dragging or unit.id)
        return (
            tr("Drag {unit}", unit=body.name)
            if body and body.id != unit.id
            else super().label(view, unit, command)
        )

    def summary(self, rules: Ruleset, card: Card) -> str:
        return tr(_DETAILS[card])


def _out_of_reach(view: View, unit: Unit, move: do.Move) -> Refusal:
    """Blame the height of a tile that would be near enough on the flat."""
    rise = view.field.level(move.to) - view.field.level(unit.tile)
    if not rise:
        return Refusal.TOO_FAR
    able, dragging = mobility(view.rules, unit), move.dragging is not None
    budget = budgets(view, unit, move.gait, dragging=dragging)[-1]

    def gets_there(by: Mobility) -> bool:
        return has(Reach(view.grid, 1 << unit.tile, by, budget=budget).everywhere, move.to)

    if not gets_there(able._replace(flies=True)):
        return Refusal.TOO_FAR
    if dragging or (rise > 0 and not able.hands):
        return Refusal.NEEDS_A_RAMP
    if not able.climbs and gets_there(able._replace(climbs=True)):
        return Refusal.CANNOT_CLIMB
    return Refusal.NO_WAY_UP if rise > 0 else Refusal.TOO_FAR


class DoorAction(Action[do.UseDoor]):
    # Closing costs an action, or a squad could open, shoot and shut a door every turn.
    cards = (
        Card(translatable("Open door"), "free", "move", "door"),
        Card(translatable("Close door"), "one", "move", "door"),
        Card(translatable("Force door"), "ends_turn", "move", "door"),
    )

    def card(self, view: View, unit: Unit, command: do.UseDoor) -> Card:
        opening, closing, forcing = self.cards
        if command.tile in view.terrain.opened:
            return closing
        return opening if has_hand(view.rules, unit) else forcing

    def hindrance(self, view: View, unit: Unit, command: do.UseDoor) -> Refusal | None:
        return handless(view, unit) if command.tile in view.terrain.opened else None

    def bad_aim(self, view: View, unit: Unit, command: do.UseDoor) -> Refusal | None:
        intact = within_reach(view, unit, command.tile) and command.tile not in view.terrain.broken
        if not intact or not view.field.obstacle(command.tile).door:
            return Refusal.NO_DOOR
        return Refusal.DOOR_BLOCKED if view.unit_at(command.tile) else None

    def choices(self, view: View, unit: Unit) -> Iterator[do.UseDoor]:
        doors = [tile for tile in tiles_of(view.grid.arms_reach(unit.tile)) if view.field.obstacle(tile).door]
        return (do.UseDoor(unit.id, door) for door in doors or [NOWHERE])

    def summary(self, rules: Ruleset, card: Card) -> str:
        if card == self.cards[-1]:
            return tr("Without a working hand, getting a door open takes the rest of the turn.")
        return tr("Walking through a door also opens it.")
