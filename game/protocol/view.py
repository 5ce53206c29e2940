"""A battle as one side knows it. This is all that the AI and the interface ever get."""

from game.protocol.events import Event
from game.protocol.mission import Mission
from game.protocol.terms import Clock, Score, Terms
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Mask, mask_of
from game.rules.fire import burning
from game.rules.frozen import Frozen, cached_property
from game.rules.grid import Grid
from game.rules.noise import Noise
from game.rules.perception import perceived_by
from game.rules.ruleset import Ruleset
from game.rules.terrain import Terrain
from game.rules.unit import Side, Unit


class Contact(Frozen, frozen=True):
    """An enemy as it was when last seen."""

    unit: Unit
    round: int


class View(Frozen, frozen=True, dict=True, gc=True):
    rules: Ruleset
    field: Battlefield
    terms: Terms
    clock: Clock
    score: Score
    side: Side | None
    """None for an onlooker, who sees everything and counts every unit as a friend."""
    friends: tuple[Unit, ...]
    enemies: tuple[Unit, ...]
    """Those in sight, the fallen included."""
    contacts: tuple[Contact, ...]
    """Those out of sight, until their tile is seen empty."""
    terrain: Terrain
    """As last seen."""
    noises: tuple[Noise, ...] = ()
    """What was lately heard and not seen, oldest first."""
    mission: Mission | None = None
    """Only in a scenario."""

    @cached_property
    def grid(self) -> Grid:
        return Grid.of(self.field, self.terrain)

    @cached_property
    def visible(self) -> Mask:
        if self.side is None:
            return self.grid.board.all
        return perceived_by(self.rules, self.grid, self.friends)

    @cached_property
    def occupied(self) -> Mask:
        """The tiles known to hold someone on their feet. The fallen are stepped over."""
        return self.opposed | mask_of([u.position.tile for u in self.friends if u.vitals.status == "active"])

    @cached_property
    def opposed(self) -> Mask:
        """The tiles that cannot even be passed through. A friend lets a unit by."""
        return mask_of([enemy.position.tile for enemy in self.enemies if enemy.vitals.status == "active"])

    @cached_property
    def burning(self) -> Mask:
        return burning(self.terrain)

    @property
    def units(self) -> tuple[Unit, ...]:
        return self.friends + self.enemies

    @cached_property
    def _by_id(self) -> dict[int, Unit]:
        return {unit.id: unit for unit in self.units}

    def unit(self, unit_id: int) -> Unit | None:
        return self._by_id.get(unit_id)

    def unit_at(self, tile: Tile) -> Unit | None:
        there = [unit for unit in self.units if unit.tile == tile and unit.alive]
        return max(there, key=lambda unit: unit.active, default=None)


class Frame(Frozen, frozen=True):
    """Events that happen together, and the view once they have."""

    events: tuple[Event, ...]
    view: View
