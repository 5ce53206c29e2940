"""Where fire and fuel make it unwise to stand."""

from game.ai.judgment import Judgment
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, tiles_of
from game.rules.fire import Burst, burned, threatened
from game.rules.unit import ACTIONS_PER_TURN, Unit

_OUT_OF_LINE = 0.6
"""How much fuel is feared that no known enemy could shoot without moving."""


def burn_share(judgment: Judgment, unit: Unit, amount: int) -> float:
    """Return the share of a unit that a burn takes."""
    if not amount:
        return 0.0
    felled = burned(unit.vitals, amount).status != "active"
    return judgment.harm.downing if felled else min(judgment.harm.downing, amount * judgment.harm.per_damage)


class Hazards:
    def __init__(self, view: View, unit: Unit, judgment: Judgment, near: Mask) -> None:
        self._view, self._unit, self._judgment = view, unit, judgment
        grid, values = view.grid, view.rules.tuning.fire
        self._threatened = threatened(grid, view.burning)
        self._fuel = [Burst(values, grid, tile) for tile in tiles_of(grid.explosive & near)]
        self.tiles: Mask = view.burning | self._threatened
        """All those that may have a ``risk``."""
        for burst in self._fuel:
            self.tiles |= burst.area

    def risk(self, tile: Tile, under_fire: Mask) -> float:
        """Return the share of the unit at stake on *tile*. Enemies can shoot what is *under_fire*."""
        view, judgment, values = self._view, self._judgment, self._view.rules.tuning.fire
        chance = 1 if has(view.burning, tile) else has(self._threatened, tile) * values.spread / 100
        chance *= not view.rules.bodies[self._unit.profile.body].flies
        worst = 0.0
        for burst in self._fuel:
            if has(burst.area, tile):
                fear = judgment.fuel_fear * (1 if has(under_fire, burst.center) else _OUT_OF_LINE)
                odds = 1 if has(view.burning, burst.center) else fear
                worst = max(worst, odds * burn_share(judgment, self._unit, burst.damage(tile)))
        return judgment.fire_fear * chance * burn_share(judgment, self._unit, values.burn) + worst


def hazards_near(view: View, unit: Unit, judgment: Judgment, movement: int) -> Hazards | None:
    if not (view.terrain.fires or view.grid.explosive):
        return None
    span = ACTIONS_PER_TURN * movement + len(view.rules.tuning.fire.burst)
    near = view.grid.board.square(unit.tile, span)
    return Hazards(view, unit, judgment, near) if near & (view.burning | view.grid.explosive) else None
