"""Who is selected, and which order is being aimed where."""

from game.protocol import commands as do
from game.protocol.actions import card_of, check, hindrance
from game.protocol.actions.abilities import ability_shot
from game.protocol.actions.base import NOBODY, NOWHERE, Aiming, within_sights
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Direction, has
from game.rules.condition import has_hand
from game.rules.frozen import replace
from game.rules.shots import Shot, line_up
from game.rules.unit import Unit, other
from game.ui.battle.orders.marks import Marks, marks_for
from game.ui.battle.orders.offers import STEADY, Offer, Offers
from game.ui.battle.orders.remembered import Remembered
from game.ui.battle.orders.steady_aim import steadied
from game.ui.battle.orders.targets import (
    Aid,
    Aimed,
    AtUnit,
    candidates,
    closing_in,
    parts_for,
    pointed_at,
    strike_after,
    targets,
)
from game.ui.battle.orders.things import any_shot, inviting, likely_tiles


class Selection:
    def __init__(self, view: View) -> None:
        self.view = view
        self.cursor: Tile | None = None
        self._selected = view.friends[0].id
        self.order: Aimed = do.Move(self._selected, NOWHERE)
        """What a click would complete. With nothing else chosen, a plain move."""
        self._offers = Remembered(Offers)
        self._marks = Remembered(marks_for)
        self._shot = Remembered(_shot)
        self._steadied_shot = Remembered(_shot)
        self._likely_shot = Remembered(_shot)
        self._resumed: Aimed | None = None

    @property
    def unit(self) -> Unit:
        return next(unit for unit in self.view.friends if unit.id == self._selected)

    @property
    def idle(self) -> bool:
        return self.order == do.Move(self._selected, NOWHERE)

    @property
    def aiming(self) -> Aiming:
        return card_of(self.view, self.unit, self.order).aiming

    @property
    def target(self) -> Unit | None:
        """The unit that the order is for, which may be the one that gives it."""
        if isinstance(self.order, Aid):
            return self.view.unit(self.order.patient)
        if not isinstance(self.order, AtUnit) or self.aiming == "tile":
            return None
        return self.unit if self.aiming == "none" else self.view.unit(self.order.target or NOBODY)

    @property
    def hovered(self) -> Unit | None:
        """The unit that a click at the cursor would be about. A move goes onto whoever is down."""
        unit = None if self.cursor is None else self.view.unit_at(self.cursor)
        if unit is None or unit.active or not isinstance(self.order, do.Move):
            return unit
        aims = self.idle and unit.side != self.unit.side and check(self.view, self.aimed())
        return unit if aims else None

    @property
    def hovered_thing(self) -> do.Shoot | None:
        """The attack on an object that a click at the cursor would begin to aim."""
        if self.idle and self.cursor is not None and has(inviting(self.view), self.cursor):
            return None if self.hovered else do.Shoot(self._selected, self.cursor)
        return None

    @property
    def targets(self) -> list[Unit]:
        return targets(self.view, self.unit, self._at_unit)

    @property
    def parts(self) -> list[str | None]:
        order, target = self.order, self.target
        if self.approach and (shot := self.shot):
            return [None, *within_sights(shot.target.body.parts, shot.hidden)]
        return parts_for(self.view, order, target) if target and isinstance(order, AtUnit) else [None]

    @property
    def called(self) -> str | None:
        return self.order.called if isinstance(self.order, do.Attack | do.UseAbility) else None

    @property
    def shot(self) -> Shot | None:
        """The attack that the order would make, if it is one."""
        return self._shot(self.view, self.unit, self.target, self.order)

    @property
    def likely_shot(self) -> Shot | None:
        """The attack that may be aimed next: at the enemy pointed at, or at the one after the target."""
        if not (isinstance(self.order, do.Attack) or (self.idle and self.hovered)):
            return None
        choices, enemy = self.targets, self.hovered
        if self.target in choices:
            enemy = choices[(choices.index(self.target) + 1) % len(choices)]
        if enemy is None or enemy not in choices:
            return None
        return self._likely_shot(self.view, self.unit, enemy, do.Attack(self._selected, enemy.id))

    @property
    def steady(self) -> Offer | None:
        return next((offer for offer in self.offers if offer.group == STEADY), None)

    @property
    def steadied_shot(self) -> Shot | None:
        """The same attack after steady aim, if both can be had this turn."""
        view, steady = self.view, self.steady
        if steady is None or steady.refusal or not isinstance(steady.command, do.UseAbility):
            return None
        unit = steadied(view.rules, self.unit, steady.command.ability)
        if hindrance(view, unit, self.order):
            return None
        return self._steadied_shot(view, unit, self.target, self.order)

    @property
    def approach(self) -> do.Move | None:
        target = self.target
        return (
            closing_in(self.view, self.unit, target) if target and isinstance(self.order, do.Attack) else None
        )

    @property
    def offers(self) -> list[Offer]:
        return self._offers(self.view, self.unit).all()

    def make_some_offers(self) -> bool:
        return self._offers(self.view, self.unit).make_some()

    @property
    def marks(self) -> Marks:
        order = self.order if self.target else self.aimed()
        if (thing := self.hovered_thing) and not check(self.view, thing):
            return self._marks(self.view, self.unit, thing, self.cursor)._replace(things=0)
        marks = self._marks(self.view, self.unit, order, self.cursor)
        return marks._replace(preview=None) if self.idle and self.hovered else marks

    def seat(self, view: View) -> None:
        """Change to another side's view."""
        self.view = view
        self._selected = min(view.friends, key=lambda unit: not has_hand(view.rules, unit)).id
        self.cancel()

    def follow(self, view: View) -> None:
        """Take up a new view, and move on from a unit that is done."""
        pending = self.order if self.approach else self._resumed
        self.view, self._resumed = view, None
        self.cancel()
        if not self.unit.can_act:
            self.cycle_unit(1)
        elif pending and not check(view, pending):
            self.order = pending

    def keep_aim(self) -> None:
        """Come back to this attack, or else to the nearest enemy, after the order about to be given."""
        attack = do.Attack(self._selected, NOBODY)
        nearest = (pointed_at(self.view, attack, each) for each in targets(self.view, self.unit))
        self._resumed = self.order if self.shot else next(nearest, None)

    def select(self, unit_id: int) -> None:
        """Select a unit. The target stays, so that the squad's shots at it can be compared."""
        target = self.target if isinstance(self.order, do.Attack) else None
        self._selected = unit_id
        self.cancel()
        if target and target in self.targets:
            self.aim_at(target)

    def cycle_unit(self, step: int) -> None:
        friends = self.view.friends
        start = friends.index(self.unit)
        turn = [friends[(start + step * count) % len(friends)] for count in range(1, len(friends) + 1)]
        able = [unit for unit in turn if unit.can_act] or [unit for unit in (self.unit, *turn) if unit.active]
        if able:
            self.select(able[0].id)

    def cancel(self) -> None:
        self.order = do.Move(self._selected, NOWHERE)

    def begin(self, order: Aimed) -> None:
        """Start aiming an order. A target stays if it can, and the cursor starts where it is wanted."""
        view, unit, target = self.view, self.unit, self.target
        if (
            target
            and isinstance(order, AtUnit)
            and card_of(view, unit, order).aiming == "enemy"
            and target in targets(view, unit, order)
        ):
            order = pointed_at(view, order, target)
        known = [enemy.tile for enemy in (*view.enemies, *(c.unit for c in view.contacts)) if enemy.active]
        if isinstance(order, do.Overwatch):
            known = known or list(view.field.spawns[other(unit.side)])
        nearest = min(known, key=lambda tile: view.grid.board.distance(unit.tile, tile), default=unit.tile)
        at_home = isinstance(order, do.Move | do.UseAbility | Aid)
        self.order, self.cursor = order, unit.tile if at_home else nearest
        is_charge = isinstance(order, do.Throw) and view.rules.items[order.item].use == "charge"
        if isinstance(order, do.Shoot) or (isinstance(order, do.Throw) and is_charge):
            self.cursor = next(iter(likely_tiles(view, unit, order)), unit.tile)

    def aim_at_thing(self, tile: Tile) -> None:
        self.order, self.cursor = any_shot(self.unit), tile

    def cycle_thing(self, step: int) -> Tile | None:
        """Move on to the next object in range, if there is one."""
        if not (tiles := likely_tiles(self.view, self.unit, any_shot(self.unit))):
            return None
        now = tiles.index(self.cursor) + step if self.cursor in tiles else 0
        self.aim_at_thing(tiles[now % len(tiles)])
        return self.cursor

    def step_cursor(self, direction: Direction) -> Tile:
        start = self.unit.tile if self.cursor is None else self.cursor
        moved = self.view.grid.board.step(start, direction)
        self.cursor = start if moved is None else moved
        return self.cursor

    def seeks(self, unit: Unit) -> bool:
        """Tell whether the order being aimed is one for *unit*'s side."""
        return self.aiming == ("friend" if unit.side == self.unit.side else "enemy")

    def aim_at(self, unit: Unit) -> None:
        """Point the order at a unit, or else an attack."""
        order = self._at_unit if self.seeks(unit) else do.Attack(self._selected, NOBODY)
        self.order = pointed_at(self.view, order, unit)

    def cycle_target(self, step: int) -> None:
        if choices := self.targets or candidates(self.view, self.unit, self._at_unit):
            now = choices.index(self.target) + step if self.target in choices else 0
            self.aim_at(choices[now % len(choices)])

    def call(self, part: str | None) -> None:
        if isinstance(self.order, do.Attack | do.UseAbility) and part in self.parts:
            self.order = replace(self.order, called=part)

    def cycle_part(self, step: int) -> None:
        parts = self.parts
        self.call(parts[(parts.index(self.called) + step) % len(parts)])

    def aimed(self) -> Aimed:
        """Return the order as it would be given at the cursor."""
        tile = NOWHERE if self.cursor is None else self.cursor
        match self.order:
            case do.Move():
                return replace(self.order, to=tile)
            case do.Overwatch():
                return replace(self.order, toward=tile)
            case do.Throw() | do.Shoot() | do.UseAbility() if self.aiming == "tile":
                return replace(self.order, at=tile)
        return self.approach or self.order

    @property
    def _at_unit(self) -> AtUnit:
        """The order if it is aimed at a unit, or else the attack that would take its place."""
        if isinstance(self.order, AtUnit) and self.aiming in ("enemy", "friend"):
            return self.order
        return do.Attack(self._selected, NOBODY)


def _shot(view: View, unit: Unit, target: Unit | None, order: Aimed) -> Shot | None:
    if target is None or unit.gear.held is None:
        return None
    if isinstance(order, do.UseAbility):
        ability = view.rules.abilities[order.ability]
        return ability_shot(view, unit, ability, target) if ability.attack else None
    if not isinstance(order, do.Attack):
        return None
    if move := closing_in(view, unit, target):
        return strike_after(view, unit, move, target)
    return line_up(view.rules, view.grid, unit, target)
