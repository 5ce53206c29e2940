"""What would give a unit away: light, a guard's eyes and noise, as far as the side can know."""

from functools import lru_cache
from typing import NamedTuple

from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, mask_of
from game.rules.grid import Grid
from game.rules.guards import next_walk, stepped
from game.rules.light import glow, lit
from game.rules.noise import Sound, earshot, sound_of
from game.rules.paths import Step
from game.rules.perception import perceives, sightlines
from game.rules.ruleset import Item, Ruleset
from game.rules.unit import Unit
from game.text import tr
from game.ui.battle.orders.consequences import Consequences, Touch


class Lookout(NamedTuple):
    """An unaware guard's eyes and feet."""

    guard: Unit
    sees: Mask
    walk: tuple[Step, ...]
    will_see: Mask
    """All that it sees along its next walk."""


class Exposure(NamedTuple):
    """How a move would give a unit away. The guards are given by name."""

    lit: bool | None = None
    """None by day."""
    seen_steps: Mask = 0
    seen_by: tuple[str, ...] = ()
    found_by: tuple[str, ...] = ()
    """Those whose next walk brings the destination into their sight."""
    heard_by: tuple[str, ...] = ()


def lookouts(view: View) -> list[Lookout]:
    if not view.clock.hushed:
        return []
    guards = [unit for unit in view.units if unit.active and unit.statuses.patrol]
    crowded = mask_of(guard.tile for guard in guards)
    return [_lookout(view.rules, view.grid, _Same(guard), crowded, view.burning) for guard in guards]


class _Same(NamedTuple):
    """A unit as a cache key. It holds tables, so it cannot be hashed whole."""

    unit: Unit

    def __hash__(self) -> int:
        return hash((self.unit.id, self.unit.tile))


@lru_cache(maxsize=128)
def _lookout(rules: Ruleset, grid: Grid, same: _Same, crowded: Mask, burning: Mask) -> Lookout:
    guard = walker = same.unit
    walk, will_see = next_walk(rules, grid, guard, crowded, burning), 0
    for step in walk:
        walker = stepped(grid, walker, walker.tile, step.tile)
        will_see |= perceives(rules, grid, walker)
    return Lookout(guard, perceives(rules, grid, guard), walk, will_see)


def exposure(view: View, grid: Grid, steps: tuple[Step, ...]) -> Exposure:
    """*grid* is the map once the move has opened its doors."""
    end, path = steps[-1].tile, mask_of(step.tile for step in steps)
    enemies = [each for each in lookouts(view) if each.guard.side != view.side]
    seeing = [(each.guard, perceives(view.rules, grid, each.guard) & path) for each in enemies]
    seen_steps = 0
    for _, seen in seeing:
        seen_steps |= seen
    doors = [step.tile for step in steps if has(view.grid.doors, step.tile)]
    return Exposure(
        lit=has(lit(grid), end) if grid.darkness else None,
        seen_steps=seen_steps,
        seen_by=tuple(guard.name for guard, seen in seeing if seen),
        found_by=tuple(each.guard.name for each in enemies if not seen_steps and has(each.will_see, end)),
        heard_by=tuple(dict.fromkeys(guard.name for door in doors for guard in _hearers(view, "door", door))),
    )


def of_noise(view: View, unit: Unit, target: Unit | None = None) -> Consequences:
    """Return which other guards would hear *unit* attack, or see its target fall."""
    if not view.clock.hushed or unit.gear.held is None:
        return Consequences()
    hearers = _hearers(view, sound_of(view.rules.weapons[unit.gear.held.kind]), unit.tile)
    touches = []
    for guard in _guards(view):
        if guard in hearers and guard != target:
            touches.append(Touch(guard, "noise", tr("Will hear"), tr("hears it, and is alerted")))
        elif target and guard != target and has(perceives(view.rules, view.grid, guard), target.tile):
            touches.append(Touch(guard, "eye", tr("Will see"), tr("would see the body")))
    return Consequences(touches=tuple(touches))


def of_flare(view: View, item: Item, center: Tile) -> Consequences:
    area = glow(view.field, center, item.radius)
    shown = [unit for unit in view.units if unit.active and has(area & ~lit(view.grid), unit.tile)]
    touches = [
        Touch(unit, "flare", tr("Lit"), tr("is lit, and seen from afar"), harms=True) for unit in shown
    ]
    touches += (
        Touch(guard, "alerted", tr("Will see"), tr("sees it, and is alerted"))
        for guard in _guards(view)
        if area & sightlines(view.rules, view.grid, guard)
    )
    return Consequences(
        area & ~view.grid.walls, touches=tuple(touches), lit=1 << center & view.grid.flammable
    )


def _guards(view: View) -> list[Unit]:
    return [enemy for enemy in view.enemies if enemy.active and enemy.statuses.patrol]


def _hearers(view: View, sound: Sound, tile: Tile) -> list[Unit]:
    around = earshot(view.rules, view.grid.board, sound, tile)
    return [guard for guard in _guards(view) if has(around, guard.tile)]
