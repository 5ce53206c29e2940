"""What a unit would find at the end of a move, worked out with the same rules that will then apply."""

from itertools import pairwise
from typing import NamedTuple

from game.protocol.commands import Move
from game.protocol.moves import arrived, route
from game.protocol.view import View
from game.rules.board import Mask, has
from game.rules.fire import Burst, threatened
from game.rules.frozen import replace
from game.rules.grid import Grid, Shelter
from game.rules.melee import free_strikers
from game.rules.paths import Step
from game.rules.shots import watched_tiles
from game.rules.unit import Unit
from game.ui.battle.orders.heights import HeightPreview, preview_height
from game.ui.battle.orders.position import Prospect, can_rush, prospect
from game.ui.battle.orders.stealth import Exposure, exposure


class Exchange(NamedTuple):
    """The shots between a unit and one enemy; None where there is no shot."""

    enemy: Unit
    ours: Prospect | None
    theirs: Prospect | None
    remembered: bool
    rushes: bool
    """The enemy has no shot from where it stands, but could run up and strike."""


class MovePreview(NamedTuple):
    steps: tuple[Step, ...]
    actions: int
    shelters: tuple[Shelter, ...]
    exchanges: tuple[Exchange, ...]
    can_attack: bool
    watched_steps: Mask
    exposure: Exposure
    draws_strike: bool = False
    evades: bool = False
    height: HeightPreview = HeightPreview()
    may_catch: bool = False
    by_fuel: bool = False


def enemy_watch(view: View) -> Mask:
    """Return the tiles under the overwatch of enemies in sight."""
    mask = 0
    for enemy in view.enemies:
        if enemy.watch:
            mask |= watched_tiles(view.rules, view.grid, enemy, enemy.watch.toward)
    return mask


def preview_move(view: View, unit: Unit, move: Move) -> MovePreview | None:
    way = route(view, unit, move)
    if way is None:
        return None
    strides = pairwise([unit.tile, *(step.tile for step in way.steps)])
    struck = move.gait == "walk" and any(
        free_strikers(view.rules, view.grid, view.enemies, *s) for s in strides
    )
    return preview_steps(view, unit, way.steps, way.actions)._replace(draws_strike=struck)


def preview_steps(view: View, unit: Unit, steps: tuple[Step, ...], actions: int) -> MovePreview:
    there = arrived(unit, steps[-1].tile, actions)
    doors = {step.tile for step in steps if has(view.grid.doors, step.tile)}
    grid = Grid.of(view.field, replace(view.terrain, opened=view.terrain.opened | doors))
    known = [(enemy, False) for enemy in view.enemies] + [(contact.unit, True) for contact in view.contacts]
    exchanges = (
        exchange(view, grid, there, enemy, remembered) for enemy, remembered in known if enemy.active
    )
    watch = enemy_watch(view)
    return MovePreview(
        steps=steps,
        actions=actions,
        shelters=grid.shelters(there.tile),
        exchanges=tuple(each for each in exchanges if each.ours or each.theirs or each.rushes),
        can_attack=there.stance.actions > 0,
        exposure=exposure(view, grid, steps),
        watched_steps=sum(watch & 1 << step.tile for step in steps),
        height=preview_height(view, unit, steps),
        may_catch=has(threatened(grid, view.burning), there.tile),
        by_fuel=bool(
            grid.explosive and grid.explosive & Burst(view.rules.tuning.fire, grid, there.tile).area
        ),
    )


def exchange(view: View, grid: Grid, unit: Unit, enemy: Unit, remembered: bool = False) -> Exchange:
    # By its own turn, the enemy's last move no longer spoils its aim.
    rested = replace(enemy, stance=replace(enemy.stance, moved=False))
    ours, theirs = prospect(view, grid, unit, enemy), prospect(view, grid, rested, unit)
    return Exchange(enemy, ours, theirs, remembered, not theirs and can_rush(view, grid, enemy, unit))
