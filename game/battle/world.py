"""The esper world that a battle lives in while a command runs. Its components are the only truth.

Units are entities 1 to n, and are never deleted, so their ids stay the units' own. Empty entities wait for
those who may arrive. The next, the table, carries intents that belong to no unit. Smoke and fires follow.
"""

from collections.abc import Callable
from operator import attrgetter, itemgetter
from typing import Any, TypeVar, overload

import esper

from game.battle.intents import Intent
from game.battle.state import Battle, Beat, Intel
from game.protocol.events import Checked, Event
from game.rules.abilities import Cost, actions_paid
from game.rules.board import Mask
from game.rules.condition import CHECK_DIE, Check
from game.rules.dice import Dice
from game.rules.frozen import replace
from game.rules.grid import Grid
from game.rules.guards import UNAWARE
from game.rules.ruleset import MAX_SQUAD
from game.rules.terrain import Cloud, Fire, Terrain
from game.rules.unit import (
    COMPONENTS,
    SIDES,
    BodyParts,
    Component,
    Lasting,
    Position,
    Profile,
    Side,
    Stance,
    Statuses,
    Unit,
    Vitals,
    other,
)

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
AnyIntent = TypeVar("AnyIntent", bound=Intent)

_SIGHT_DEPENDS_ON = frozenset({Profile, Position, Vitals, BodyParts})
_components_of: Callable[[Unit], tuple[Component, ...]] = attrgetter(*Unit.__struct_fields__[1:])
_entity = itemgetter(0)


class World:
    def __init__(self, battle: Battle) -> None:
        esper.clear_database()
        for unit in battle.units:
            esper.create_entity(*_components_of(unit))
        for _ in range(len(battle.units), len(SIDES) * MAX_SQUAD):
            esper.create_entity()
        self.table = esper.create_entity()
        for passing in (*battle.terrain.smoke, *battle.terrain.fires):
            esper.create_entity(passing)
        for light in battle.terrain.darkness.lights if battle.terrain.darkness else ():
            if light.source != "fire":
                esper.create_entity(light)
        self.rules = battle.rules
        self.field = battle.field
        self.terms = battle.terms
        self.clock = battle.clock
        self.score = battle.score
        self.script = battle.script
        self.progress = battle.progress
        self.intel: list[Intel] = list(battle.intel)
        self.dice = Dice(battle.dice, steady=battle.terms.steady_dice)
        self.terrain = battle.terrain
        self.grid = Grid.of(battle.field, battle.terrain)
        self.events: list[Event] = []
        """Those of this pass, which the sight processor hands to their witnesses."""
        self.changed: set[int] = {unit.id for unit in battle.units}
        """Entities that may see or be seen differently."""
        self.visible: list[Mask] = [0, 0]
        self.sightlines: list[Mask] = [0, 0]
        """The ground that each side sees. In the dark, it would notice someone on only some of it."""
        self.beats: list[Beat] | None = None
        """None when nobody is watching."""
        self.intents: dict[type[object], int] = {}
        """How many of each kind are attached. Most passes hold one kind, so most processors need not run."""
        self.members = [[unit.id for unit in battle.squad(side)] for side in SIDES]
        self._assembled = list(battle.units)
        self._stale: set[int] = set()
        # A guard's waking says so itself, which spares all other battles a look at each new status.
        blinding = any(kind.effect.perception for key, kind in self.rules.statuses.items() if key != UNAWARE)
        self._sight_depends_on = _SIGHT_DEPENDS_ON | {Statuses} if blinding else _SIGHT_DEPENDS_ON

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
            script=self.script,
            progress=self.progress,
        )

    # Components

    get = staticmethod(esper.component_for_entity)

    def put(self, entity: int, *components: Component) -> None:
        """Replace some of a unit's components."""
        self._stale.add(entity)
        for component in components:
            esper.add_component(entity, component)
            if type(component) in self._sight_depends_on:
                self.changed.add(entity)

    def enlist(self, unit: Unit) -> int:
        """Give a unit the next id, and return it. ``battle/arrivals.py`` does the rest."""
        self._assembled.append(unit)
        entity = len(self._assembled)
        self.members[unit.side].append(entity)
        self.put(entity, *_components_of(unit))
        return entity

    @overload
    def query(self, a: type[A], b: type[B], /) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> list[tuple[int, tuple[A, B, C]]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /
    ) -> list[tuple[int, tuple[A, B, C, D]]]: ...
    def query(self, *kinds: type[Any]) -> list[tuple[int, Any]]:
        """Return the entities that have all of *kinds*. They are sorted: esper's order depends on history."""
        return sorted(esper.get_components(*kinds), key=_entity)

    def having(self, kind: type[A]) -> list[tuple[int, A]]:
        found = esper.get_component(kind)
        return sorted(found, key=_entity) if len(found) > 1 else found

    def unit(self, entity: int) -> Unit:
        """Return an entity's components as the one value that the rules take. It is cached until ``put``."""
        if entity in self._stale:
            self._stale.remove(entity)
            components: tuple[Any, ...] = esper.components_for_entity(entity)
            self._assembled[entity - 1] = Unit(entity, *components[: len(COMPONENTS)])
        return self._assembled[entity - 1]

    @property
    def units(self) -> list[Unit]:
        while self._stale:
            self.unit(next(iter(self._stale)))
        return self._assembled

    def squad(self, side: Side) -> list[Unit]:
        units = self.units
        return [units[entity - 1] for entity in self.members[side]]

    def set_stance(self, entity: int, **changes: object) -> None:
        self.put(entity, replace(self.get(entity, Stance), **changes))

    def pay(self, entity: int, cost: Cost) -> None:
        if cost != "free":
            left = self.get(entity, Stance).actions
            self.set_stance(entity, actions=left - actions_paid(left, cost), leftover=0, acted=True)

    def add_status(self, entity: int, status: Lasting) -> None:
        if status.kind in self.rules.bodies[self.get(entity, Profile).body].immune:
            return
        statuses = self.get(entity, Statuses).adding(status)
        if self.rules.statuses[status.kind].effect.no_overwatch:
            statuses = statuses.without("overwatch")
        self.put(entity, statuses)

    def remove_status(self, entity: int, kind: str) -> None:
        statuses = self.get(entity, Statuses)
        if statuses.strength(kind):
            self.put(entity, statuses.without(kind))

    # The map

    def set_terrain(self, terrain: Terrain) -> None:
        self.terrain = terrain
        grid = Grid.of(self.field, terrain)
        if grid is not self.grid:
            self.grid = grid
            self.changed.update(*self.members)

    def gather_smoke(self) -> None:
        """Copy the clouds into the terrain, where the rules look for them."""
        self.set_terrain(replace(self.terrain, smoke=tuple(cloud for _, cloud in self.having(Cloud))))

    def gather_fires(self) -> None:
        fires = sorted((fire for _, fire in self.having(Fire)), key=attrgetter("tile"))
        self.set_terrain(replace(self.terrain, fires=tuple(fires)))
        self.changed.update(*self.members)  # They give light.

    # Intents

    def attach(self, entity: int, intent: Intent) -> None:
        kind = type(intent)
        self.intents[kind] = self.intents.get(kind, 0) + (not esper.has_component(entity, kind))
        esper.add_component(entity, intent)

    def detach(self, entity: int, kind: type[AnyIntent]) -> None:
        if left := self.intents.pop(kind) - 1:
            self.intents[kind] = left
        esper.remove_component(entity, kind)

    def take(self, kind: type[AnyIntent]) -> list[tuple[int, AnyIntent]]:
        """Detach and return every intent of a kind that is done with in one pass."""
        found = self.having(kind) if kind in self.intents else []
        for entity, _ in found:
            self.detach(entity, kind)
        return found

    # What happens

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def break_lull(self) -> None:
        """Restart the count of quiet turns. Both sides read it, so only what both notice may call this."""
        if self.clock.quiet_turns:
            self.clock = replace(self.clock, quiet_turns=0)

    def reveal(self, entity: int) -> None:
        """Show a unit to its enemies for the rest of the turn, wherever it stands."""
        side = other(self.get(entity, Profile).side)
        intel = self.intel[side]
        if entity not in intel.revealed:
            self.intel[side] = replace(intel, revealed=(*intel.revealed, entity))
            self.changed.add(entity)

    def passes(self, entity: int, check: Check) -> bool:
        """Roll a check. One that cannot fail rolls nothing, which keeps a move undoable."""
        if check.chance == 1:
            return True
        rolls = self.dice.roll_many(1 + check.disadvantage, CHECK_DIE)
        passed = min(rolls) + check.penalty >= check.against
        self.emit(Checked(entity, check.name, rolls, check.penalty, check.against, passed))
        return passed
