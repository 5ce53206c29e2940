"""The free strike, which an enemy gets at whoever walks out of its reach."""

from collections.abc import Iterable

from game.rules.battlefield import Tile
from game.rules.condition import condition, wielded
from game.rules.grid import Grid
from game.rules.ruleset import Ruleset
from game.rules.shots import burst_rounds
from game.rules.unit import Unit


def free_strikers(rules: Ruleset, grid: Grid, enemies: Iterable[Unit], origin: Tile, to: Tile) -> list[Unit]:
    """Return the enemies that strike at a unit which walks from *origin* to *to*."""
    return [enemy for enemy in engaging(rules, grid, enemies, origin) if not grid.touches(enemy.tile, to)]


def engaging(rules: Ruleset, grid: Grid, enemies: Iterable[Unit], tile: Tile) -> list[Unit]:
    """Return the enemies that have a free strike ready for whoever leaves *tile*."""
    near = grid.arms_reach(tile)
    return [enemy for enemy in enemies if near >> enemy.position.tile & 1 and _ready(rules, enemy)]


def _ready(rules: Ruleset, enemy: Unit) -> bool:
    weapon = wielded(rules, enemy)
    armed = enemy.active and weapon is not None and weapon.melee and burst_rounds(rules, enemy) > 0
    return armed and not enemy.profile.neutral and condition(rules, enemy).can_free_strike
