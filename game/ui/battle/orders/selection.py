"""Who is selected, and which order is being aimed where."""

from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Direction
from game.rules.condition import has_hand
from game.rules.frozen import replace
from game.rules.unit import Unit, other
from game.ui.battle.orders.marks import Marks, marks_for
from game.ui.battle.orders.offers import NOWHERE, Aimed, Offer, closing_in, offers, targets


class Selection:
    def __init__(self, view: View) -> None:
        self.view = view
        self.cursor: Tile | None = None
        self._selected = view.friends[0].id
        self.order: Aimed = do.Move(self._selected, NOWHERE)
        """What a click would complete. With nothing else chosen, a plain move."""
        self._offers: tuple[View, int, list[Offer]] | None = None
        self._marks: tuple[object, Marks] | None = None

    @property
    def unit(self) -> Unit:
        return next(unit for unit in self.view.friends if unit.id == self._selected)

    @property
    def idle(self) -> bool:
        return self.order == do.Move(self._selected, NOWHERE)

    @property
    def target(self) -> Unit | None:
        return self.view.unit(self.order.target) if isinstance(self.order, do.Attack | do.Suppress) else None

    @property
    def approach(self) -> do.Move | None:
        """The move that would bring a blade within reach of its target, with an action to spare."""
        target = self.target
        return (
            closing_in(self.view, self.unit, target) if target and isinstance(self.order, do.Attack) else None
        )

    @property
    def offers(self) -> list[Offer]:
        if not (self._offers and self._offers[0] is self.view and self._offers[1] == self._selected):
            self._offers = self.view, self._selected, offers(self.view, self.unit)
        return self._offers[2]

    @property
    def marks(self) -> Marks:
        order = self.order if self.target else self.aimed()
        key = (self.view, order, self.cursor)
        if self._marks is None or self._marks[0] != key:
            self._marks = key, marks_for(self.view, self.unit, order, self.cursor)
        return self._marks[1]

    def seat(self, view: View) -> None:
        """Change to another side's view."""
        self.view = view
        self._selected = min(view.friends, key=lambda unit: not has_hand(view.rules, unit)).id
        self.cancel()

    def follow(self, view: View) -> None:
        """Take up a new view, and move on from a unit that is done."""
        pending, self.view = self.order if self.approach else None, view
        self.cancel()
        if not self.unit.can_act:
            self.cycle_unit(1)
        elif pending and not check(view, pending):
            self.order = pending

    def select(self, unit_id: int) -> None:
        """Select a unit. The target stays, so that the squad's shots at it can be compared."""
        target = self.target if isinstance(self.order, do.Attack) else None
        self._selected = unit_id
        self.cancel()
        if target and target in targets(self.view, self.unit):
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
        """Start aiming an order. For keys and pads, the cursor starts where it is most likely wanted."""
        view, unit = self.view, self.unit
        known = [enemy.tile for enemy in (*view.enemies, *(c.unit for c in view.contacts)) if enemy.active]
        if isinstance(order, do.Overwatch):
            known = known or list(view.field.spawns[other(unit.side)])
        nearest = min(known, key=lambda tile: view.grid.board.distance(unit.tile, tile), default=unit.tile)
        self.order, self.cursor = order, unit.tile if isinstance(order, do.Move) else nearest

    def step_cursor(self, direction: Direction) -> Tile:
        start = self.unit.tile if self.cursor is None else self.cursor
        moved = self.view.grid.board.step(start, direction)
        self.cursor = start if moved is None else moved
        return self.cursor

    def aim_at(self, enemy: Unit) -> None:
        if isinstance(self.order, do.Suppress):
            self.order = replace(self.order, target=enemy.id)
        else:
            self.order = do.Attack(self._selected, enemy.id)

    def cycle_target(self, step: int) -> None:
        choices = targets(self.view, self.unit) or [enemy for enemy in self.view.enemies if enemy.alive]
        if choices:
            now = choices.index(self.target) + step if self.target in choices else 0
            self.aim_at(choices[now % len(choices)])

    def call(self, part: str | None) -> None:
        if isinstance(self.order, do.Attack):
            self.order = replace(self.order, called=part)

    def cycle_part(self, step: int) -> None:
        if isinstance(self.order, do.Attack) and (target := self.target):
            parts = [None, *(part.name for part in target.body.parts if part.state != "severed")]
            self.call(parts[(parts.index(self.order.called) + step) % len(parts)])

    def aimed(self) -> Aimed:
        """Return the order as it would be given at the cursor."""
        tile = NOWHERE if self.cursor is None else self.cursor
        match self.order:
            case do.Move():
                return replace(self.order, to=tile)
            case do.Overwatch():
                return replace(self.order, toward=tile)
            case do.Throw():
                return replace(self.order, at=tile)
        return self.approach or self.order
