"""What position is worth: who has advantage on whom, and from where."""

from collections.abc import Iterable
from typing import NamedTuple

from game.protocol.actions import ACTIONS
from game.protocol.actions.base import within_sights
from game.protocol.commands import UseAbility
from game.protocol.view import View
from game.rules.board import Mask, has, mask_of, tiles_of
from game.rules.condition import condition, movement, sight_range, wielded
from game.rules.forecast import burst_wound_chance
from game.rules.grid import Grid
from game.rules.mobility import mobility
from game.rules.paths import STRAIGHT_COST, Reach
from game.rules.perception import line_of_fire, made_out_from
from game.rules.shots import Shot, close_range, in_range, line_up
from game.rules.unit import Unit


class Prospect(NamedTuple):
    """A shot at a glance."""

    chance: float
    """That the whole attack, called as the panel opens, hits at least once, from 0 to 1."""
    luck: int
    """1 with advantage, -1 with disadvantage, and 0 with neither or both."""
    flanks: bool
    """Position gives it advantage, even if something else cancels that."""


def opening_call(shot: Shot) -> str | None:
    """Return the part to offer first: none, unless plating or a key part makes a call hit more often."""
    plan, parts = shot.plan, within_sights(shot.target.body.parts, shot.hidden)
    if not (plan.plating or any(plan.kind(part).wrecks for part in parts)):
        return None
    return max([None, *parts], key=lambda part: burst_wound_chance(shot, part))


def prospect(view: View, grid: Grid, attacker: Unit, target: Unit) -> Prospect | None:
    if not has(in_range(view.rules, grid, attacker), target.tile):
        return None
    return glance(line_up(view.rules, grid, attacker, target))


def glance(shot: Shot) -> Prospect:
    worse, better = shot.luck
    return Prospect(burst_wound_chance(shot, opening_call(shot)), better - worse, shot.advantage is not None)


def can_rush(view: View, grid: Grid, enemy: Unit, unit: Unit) -> bool:
    """Tell whether an enemy could get next to a unit and attack it, both in its coming turn."""
    rules, weapon = view.rules, wielded(view.rules, enemy)
    if weapon is None or enemy.profile.neutral or enemy.staggered or condition(rules, enemy).lost_actions > 0:
        return False
    uses = (UseAbility(enemy.id, key) for key in enemy.abilities.known)
    ready = (
        rules.abilities[use.ability] for use in uses if not ACTIONS[UseAbility].hindrance(view, enemy, use)
    )
    bonuses = [ability.move.bonus for ability in ready if ability.move and ability.attack]
    if not (bonuses or weapon.melee):
        return False
    budget = STRAIGHT_COST * (movement(rules, enemy) + max([0, *bonuses])) + 1
    in_the_way = mask_of(each.tile for each in view.friends if each.active and each.id != unit.id)
    run = Reach(
        grid, 1 << enemy.tile, mobility(rules, enemy), budget=budget, blocked=in_the_way | 1 << unit.tile
    )
    return bool(run.everywhere & grid.arms_reach(unit.tile))


def flanking_range(view: View, unit: Unit) -> int:
    """Return how far close range goes for the weapon in hand; 0 if position gives it no advantage."""
    weapon, tuning = wielded(view.rules, unit), view.rules.tuning
    return close_range(tuning, weapon) if weapon and not weapon.melee and tuning.close_range else 0


def flanking_tiles(view: View, unit: Unit, enemies: Iterable[Unit], among: Mask) -> Mask:
    """Return the tiles of *among* from which a unit would catch one of *enemies* without cover."""
    grid, weapon, close = view.grid, wielded(view.rules, unit), flanking_range(view, unit)
    if weapon is None or not close:
        return 0
    radius, found = min(close, weapon.reach, sight_range(view.rules, unit)), 0
    for enemy in enemies:
        if enemy.active and (near := among & ~found & grid.board.disc(enemy.tile, radius)):
            # Sight is symmetric, so one look from the enemy's tile serves for them all.
            seen = tiles_of(
                near
                & line_of_fire(grid, enemy.tile, radius)
                & made_out_from(view.rules, grid, unit, enemy.tile)
            )
            found |= mask_of(
                tile
                for tile in seen
                if grid.distance(tile, enemy.tile) <= 1 or not grid.cover(enemy.tile, tile)
            )
    return found
