"""What every action's definition says, and the questions that several of them ask."""

from collections.abc import Iterable, Iterator
from typing import Generic, Literal, NamedTuple, TypeVar

from game.protocol.commands import UnitCommand
from game.protocol.refusals import Refusal
from game.protocol.view import View
from game.rules.abilities import Cost
from game.rules.battlefield import Tile
from game.rules.board import has
from game.rules.condition import condition, grip, has_hand, sight_range, wielded
from game.rules.facing import Hidden, hidden_parts
from game.rules.light import lit
from game.rules.perception import sightlines
from game.rules.ruleset import Item, Ruleset, Weapon
from game.rules.shots import burst_rounds, in_range
from game.rules.unit import Part, Unit
from game.text import noun, tr, translatable

Given = TypeVar("Given", bound=UnitCommand)
Aiming = Literal["none", "tile", "direction", "enemy", "friend"]
"""What a player still has to pick once an action is chosen."""

NOBODY = 0
NOWHERE = -1

COST_NAMES: dict[Cost, str] = {
    "free": translatable("Free"),
    "one": translatable("1 action"),
    "both": translatable("2 actions"),
    "ends_turn": translatable("Ends turn"),
    "whole_turn": translatable("Whole turn"),
}


class Card(NamedTuple):
    """An action as a list of actions shows it. Whatever carries it out charges this ``cost``."""

    name: str
    cost: Cost
    group: str
    icon: str
    aiming: Aiming = "none"


class Action(Generic[Given]):
    """The one definition of a command, which the check, the interface, the AI and the bots all ask."""

    cards: tuple[Card, ...]
    """Its variants, such as opening and closing a door."""

    def card(self, view: View, unit: Unit, command: Given) -> Card:
        return self.cards[0]

    def needs_action(self, unit: Unit, command: Given) -> bool:
        """Even most free actions are only for a unit whose turn is not over."""
        return True

    def hindrance(self, view: View, unit: Unit, command: Given) -> Refusal | None:
        """Return what stops the unit, wherever the command is aimed."""
        return None

    def bad_aim(self, view: View, unit: Unit, command: Given) -> Refusal | None:
        """Return what is wrong with the command's target."""
        return None

    def choices(self, view: View, unit: Unit) -> Iterator[Given]:
        """Yield a menu's entries, not yet aimed. Where there are none, yield one that explains why."""
        raise NotImplementedError

    def aims(self, view: View, unit: Unit, choice: Given) -> Iterator[Given]:
        """Yield every allowed way to aim a choice that nothing hinders."""
        if not self.bad_aim(view, unit, choice):
            yield choice

    def label(self, view: View, unit: Unit, command: Given) -> str:
        return tr(self.card(view, unit, command).name)

    def summary(self, rules: Ruleset, card: Card) -> str:
        """Say what it does for any unit, as the help lists it."""
        raise NotImplementedError

    def detail(self, view: View, unit: Unit, command: Given) -> str:
        """Say what it would do for this unit."""
        return self.summary(view.rules, self.card(view, unit, command))


def on_board(view: View, tile: Tile) -> bool:
    return 0 <= tile < len(view.field.cells)


def within_reach(view: View, unit: Unit, tile: Tile) -> bool:
    return on_board(view, tile) and view.grid.touches(unit.tile, tile)


def friends_within_reach(view: View, unit: Unit) -> list[Unit]:
    """Return the living friends that the unit can touch, itself included."""
    return [friend for friend in view.friends if friend.alive and view.grid.touches(unit.tile, friend.tile)]


def friend_within_reach(view: View, unit: Unit, friend_id: int) -> Unit | None:
    return next((friend for friend in friends_within_reach(view, unit) if friend.id == friend_id), None)


def handless(view: View, unit: Unit) -> Refusal | None:
    return None if has_hand(view.rules, unit) else Refusal.NEEDS_A_HAND


def cannot_hold(view: View, unit: Unit, weapon: Weapon) -> Refusal | None:
    if grip(view.rules, unit, weapon):
        return None
    if weapon.natural or not condition(view.rules, unit).ruined.isdisjoint(weapon.needs):
        return Refusal.WEAPON_UNUSABLE
    return Refusal.NEEDS_BOTH_HANDS if weapon.hands == 2 else Refusal.NEEDS_A_HAND


def unarmed(view: View, unit: Unit) -> Refusal | None:
    held = unit.gear.held
    return cannot_hold(view, unit, view.rules.weapons[held.kind]) if held else Refusal.NO_WEAPON


def cannot_fire(view: View, unit: Unit) -> Refusal | None:
    if wielded(view.rules, unit) is None:
        return unarmed(view, unit)
    return None if burst_rounds(view.rules, unit) else Refusal.NO_AMMO


def cannot_target(view: View, unit: Unit, target_id: int) -> Refusal | None:
    target = view.unit(target_id)
    if target is None or target.side == unit.side or not target.alive:
        return Refusal.NO_TARGET
    if target.profile.neutral:
        return Refusal.NEUTRAL
    if has(in_range(view.rules, view.grid, unit), target.tile):
        return None
    distance = view.grid.board.distance(unit.tile, target.tile)
    if distance > view.rules.weapons[unit.gear.weapons[0].kind].reach:
        return Refusal.OUT_OF_RANGE
    if has(sightlines(view.rules, view.grid, unit), target.tile) and not has(lit(view.grid), target.tile):
        return Refusal.TOO_DARK
    if distance == 1 and view.field.level(unit.tile) != view.field.level(target.tile):
        return Refusal.CLIFF
    return Refusal.OUT_OF_SIGHT if distance > sight_range(view.rules, unit) else Refusal.NO_LINE


def callable_parts(view: View, unit: Unit, target: Unit) -> list[str | None]:
    """Return what a shot can be called on. None leaves the part to chance."""
    return [None, *within_sights(target.body.parts, hidden_parts(view.rules, view.grid, target, unit.tile))]


def within_sights(parts: Iterable[Part], hidden: Hidden) -> list[str]:
    return [part.name for part in parts if part.state != "severed" and part.name not in hidden]


def cannot_use(view: View, unit: Unit, item: str, *uses: str) -> Refusal | None:
    carried = unit.gear.items.get(item) and view.rules.items[item].use in uses
    return handless(view, unit) if carried else Refusal.NO_ITEM


def items_for(view: View, unit: Unit, *uses: str) -> list[tuple[str, Item]]:
    """Return the unit's items of some uses, or else the game's first, so that its lack is explained."""
    known = [(kind, item) for kind, item in view.rules.items.items() if item.use in uses]
    return [(kind, item) for kind, item in known if kind in unit.gear.items] or known[:1]


def item_label(view: View, unit: Unit, kind: str) -> str:
    return tr(
        "{item} ({number})", item=noun(view.rules.items[kind].name), number=unit.gear.items.get(kind, 0)
    )
