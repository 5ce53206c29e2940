"""The esper world that a battle lives in while a command runs.

Units are entities 1 to n, and one more entity, the table, carries intents that belong to no unit.
Entities are never deleted, so their ids stay the units' own.
"""

from collections.abc import Callable
from operator import attrgetter, itemgetter
from typing import TypeVar

import esper

from game.battle.intents import Intent
from game.battle.state import Battle, Beat, Intel
from game.protocol.events import Checked, Event
from game.rules.board import Mask
from game.rules.condition import CHECK_DIE, Check
from game.rules.dice import Dice
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.terrain import Terrain
from game.rules.unit import COMPONENTS, BodyParts, Component, Position, Profile, Side, Unit, Vitals, other

AnyIntent = TypeVar("AnyIntent", bound=Intent)

_FIELDS = dict(zip(COMPONENTS, Unit.__struct_fields__[1:], strict=True))
_SIGHT_DEPENDS_ON = frozenset({Profile, Position, Vitals, BodyParts})
_components_of: Callable[[Unit], tuple[Component, ...]] = attrgetter(*_FIELDS.values())


class World:
    def __init__(self, battle: Battle) -> None:
        esper.clear_database()
        for unit in battle.units:
            esper.create_entity(*_components_of(unit))
        self.table = esper.create_entity()
        self.rules = battle.rules
        self.field = battle.field
        self.terms = battle.terms
        self.clock = battle.clock
        self.score = battle.score
        self.intel: list[Intel] = list(battle.intel)
        self.dice = Dice(battle.dice, steady=battle.terms.steady_dice)
        self.terrain = battle.terrain
        self.grid = Grid.of(battle.field, battle.terrain)
        self.units = list(battle.units)
        """Each entity's components, gathered for the rules. ``put`` keeps it in step."""
        self.events: list[Event] = []
        """Those of this pass, which the sight processor hands to their witnesses."""
        self.changed: set[int] = {unit.id for unit in battle.units}
        """Entities that may see or be seen differently."""
        self.visible: list[Mask] = [0, 0]
        self.beats: list[Beat] | None = None
        """None when nobody is watching."""
        self.intents: dict[type[object], int] = {}
        """How many of each kind are attached. Most passes hold one kind, so most queries need not run."""

    def snapshot(self) -> Battle:
        return Battle(
            rules=self.rules,
            field=self.field,
            terms=self.terms,
            dice=self.dice.state,
            clock=self.clock,
            score=self.score,
            units=tuple(self.units),
            terrain=self.terrain,
            intel=(self.intel[0], self.intel[1]),
        )

    def unit(self, entity: int) -> Unit:
        return self.units[entity - 1]

    def squad(self, side: Side) -> list[Unit]:
        blue = self.score.strength[0]
        return self.units[blue:] if side else self.units[:blue]

    def put(self, entity: int, *components: Component) -> None:
        """Replace some of an entity's components."""
        unit = self.units[entity - 1]
        for component in components:
            esper.add_component(entity, component)
            unit = replace(unit, **{_FIELDS[type(component)]: component})
            if type(component) in _SIGHT_DEPENDS_ON:
                self.changed.add(entity)
        self.units[entity - 1] = unit

    def set_stance(self, entity: int, **changes: object) -> None:
        stance = replace(self.units[entity - 1].stance, **changes)
        esper.add_component(entity, stance)
        self.units[entity - 1] = replace(self.units[entity - 1], stance=stance)

    def spend(self, entity: int, actions: int | None = None) -> None:
        """Use up *actions*, or the rest of the unit's turn."""
        left = 0 if actions is None else max(0, self.unit(entity).stance.actions - actions)
        self.set_stance(entity, actions=left, leftover=0, acted=True)

    def set_terrain(self, terrain: Terrain) -> None:
        self.terrain = terrain
        grid = Grid.of(self.field, terrain)
        if grid is not self.grid:
            self.grid = grid
            self.changed.update(unit.id for unit in self.units)

    def break_lull(self) -> None:
        """Restart the count of quiet turns. Both sides read it, so only what both notice may call this."""
        self.clock = replace(self.clock, quiet_turns=0)

    def reveal(self, entity: int) -> None:
        """Show a unit to its enemies for the rest of the turn, wherever it stands."""
        side = other(self.unit(entity).side)
        intel = self.intel[side]
        if entity not in intel.revealed:
            self.intel[side] = replace(intel, revealed=(*intel.revealed, entity))
            self.changed.add(entity)

    def attach(self, entity: int, intent: Intent) -> None:
        kind = type(intent)
        self.intents[kind] = self.intents.get(kind, 0) + (not esper.has_component(entity, kind))
        esper.add_component(entity, intent)

    def detach(self, entity: int, kind: type[AnyIntent]) -> None:
        if left := self.intents.pop(kind) - 1:
            self.intents[kind] = left
        esper.remove_component(entity, kind)

    def holding(self, kind: type[AnyIntent]) -> list[tuple[int, AnyIntent]]:
        """Return the entities with an intent. They are sorted, since esper's order depends on history."""
        if kind not in self.intents:
            return []
        found = esper.get_component(kind)
        return sorted(found, key=itemgetter(0)) if len(found) > 1 else found

    def take(self, kind: type[AnyIntent]) -> list[tuple[int, AnyIntent]]:
        """Like ``holding``, for intents that are done with in one pass."""
        if kind not in self.intents:
            return []
        found = self.holding(kind)
        for entity, _ in found:
            self.detach(entity, kind)
        return found

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def passes(self, entity: int, check: Check) -> bool:
        """Roll a check. One that cannot fail rolls nothing, which keeps a move undoable."""
        if check.chance == 1:
            return True
        rolls = self.dice.roll_many(1 + check.disadvantage, CHECK_DIE)
        passed = min(rolls) + check.penalty >= check.against
        self.emit(Checked(entity, check.name, rolls, check.penalty, check.against, passed))
        return passed
