"""A battle as a value."""

import hashlib
from collections.abc import Mapping

import msgspec

from game.battle.script import Progress, Script, mission_of
from game.protocol.commands import Command
from game.protocol.events import Event
from game.protocol.terms import Clock, Score, Terms, added
from game.protocol.view import Contact, Frame, View
from game.rules.battlefield import Battlefield
from game.rules.dice import DiceState
from game.rules.frozen import Frozen, cached_property, plain_text, replace
from game.rules.noise import Noise
from game.rules.ruleset import Ruleset
from game.rules.terrain import Terrain
from game.rules.unit import Side, Unit, other


class Intel(Frozen, frozen=True):
    """What one side has learned."""

    terrain: Terrain = msgspec.field(default_factory=Terrain)
    seen: tuple[int, ...] = ()
    revealed: tuple[int, ...] = ()
    """Enemies that gave themselves away this turn, by attacking or by being walked into."""
    contacts: tuple[Contact, ...] = ()
    unnoticed: dict[int, int] = msgspec.field(default_factory=dict)
    """Morale that each enemy has cost its own side since it was last seen."""
    noises: tuple[Noise, ...] = ()


class Battle(Frozen, frozen=True, dict=True, gc=True):
    rules: Ruleset
    field: Battlefield
    terms: Terms
    dice: DiceState
    clock: Clock
    score: Score
    units: tuple[Unit, ...]
    """By id: Blue's, then Orange's, then those who have arrived since."""
    terrain: Terrain
    intel: tuple[Intel, Intel]
    script: Script | None = None
    progress: Progress = msgspec.field(default_factory=Progress)

    def squad(self, side: Side) -> tuple[Unit, ...]:
        blue, orange = self.score.strength
        if len(self.units) > blue + orange:
            return tuple([unit for unit in self.units if unit.profile.side == side])
        return self.units[blue:] if side else self.units[:blue]

    def view(self, side: Side | None) -> View:
        table, score = (self.rules, self.field, self.terms, self.clock), self.score
        mission = mission_of(self.script, self.progress, self.field, side) if self.script else None
        if side is None:
            return View(*table, score, None, self.units, (), (), self.terrain, mission=mission)
        intel = self.intel[side]
        if intel.unnoticed and not score.result:
            score = replace(score, morale=added(score.morale, other(side), sum(intel.unnoticed.values())))
        enemies = tuple([self.units[enemy - 1] for enemy in intel.seen])
        return View(
            *table,
            score,
            side,
            self.squad(side),
            enemies,
            intel.contacts,
            intel.terrain,
            intel.noises,
            mission=mission,
        )

    @cached_property
    def acting_view(self) -> View:
        """The view of the side to act, shared by its player and by the check of its command."""
        return self.view(self.clock.side)

    @property
    def digest(self) -> str:
        """A hash of everything that the battle has changed."""
        return digest_of(msgspec.structs.asdict(self))


def digest_of(battle: Mapping[str, object]) -> str:
    """Hash a battle's fields, as values or as the plain data that a file holds."""
    state = [value for name, value in battle.items() if name not in ("rules", "field")]
    canonical = msgspec.to_builtins(state, str_keys=True, order="sorted", enc_hook=plain_text)
    return hashlib.sha256(msgspec.json.encode(canonical)).hexdigest()


class Witnessed(Frozen, frozen=True, array_like=True):
    event: Event
    by: tuple[Side, ...]


class Beat(Frozen, frozen=True):
    """Events that happen together, who witnessed each, and the battle once they have."""

    events: tuple[Witnessed, ...]
    battle: Battle
    command: Command | None = None
    """On the first beat of each command. Files of version 1 have none."""

    def witnessed(self, side: Side | None) -> tuple[Event, ...]:
        return tuple(each.event for each in self.events if side is None or side in each.by)

    def frame(self, side: Side | None) -> Frame:
        return Frame(self.witnessed(side), self.battle.view(side))
