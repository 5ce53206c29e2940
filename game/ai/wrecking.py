"""When a fuel drum or a wall is a better target than the enemy."""

from collections.abc import Iterator

from game.ai.grenades import blast_harm, chain_gain
from game.ai.options import Errand, Option
from game.ai.situation import Situation
from game.ai.support import grenades
from game.protocol import commands as do
from game.protocol.ability_steps import blasted
from game.protocol.actions import hindrance
from game.protocol.actions.wrecking import wrecking_damage
from game.rules.battlefield import Tile
from game.rules.board import has, tiles_of
from game.rules.fire import chain, chargeable, hp_left
from game.rules.grid import Grid
from game.rules.ruleset import Item
from game.rules.shots import in_range
from game.text import noun, tr_later


def fuel_shots(situation: Situation) -> Iterator[Errand]:
    view, unit, grid = situation.view, situation.unit, situation.grid
    values, near = view.rules.tuning.fire, 0
    for foe in situation.foes if grid.explosive else ():
        near |= situation.board.square(foe.tile, 2 * len(values.burst))
    if not near & grid.explosive or hindrance(view, unit, do.Shoot(unit.id, situation.tile)):
        return
    reach = min(situation.fighter.sight, view.rules.weapons[unit.gear.weapons[0].kind].reach)
    for tile in tiles_of(near & grid.explosive):
        if wrecking_damage(view.rules, unit) < hp_left(grid, view.terrain, tile):
            continue
        bursts, fuel = chain(values, view.field, view.terrain, 1 << tile), noun(grid.obstacle(tile).name)
        if (gain := chain_gain(situation, bursts, moving=True)) > 0:
            reason = tr_later("The enemy stands too close to the {fuel:lower}.", fuel=fuel)
            purpose = tr_later("{unit} moves for a shot at the {fuel:lower}.", unit=unit.name, fuel=fuel)
            option = Option(gain, do.Shoot(unit.id, tile), reason)
            yield Errand(option, grid.sight(tile, reach) & ~bursts.area, purpose, ends_turn=True)


def charges(situation: Situation) -> Iterator[Option]:
    """Open a wall that has an enemy right behind it, or that is all there is in the way of a shot."""
    unit = situation.unit
    for kind, item in grenades(situation.view, unit, situation.judgment, "charge") if situation.foes else ():
        for wall in tiles_of(chargeable(situation.grid, situation.tile)):
            gain = _opening(situation, item, wall) - situation.judgment.grenade_reserve
            if gain > 0:
                reason = tr_later("{unit} blows a way through to the enemy.", unit=unit.name)
                yield Option(gain, do.Throw(unit.id, kind, wall), reason)


def _opening(situation: Situation, item: Item, wall: Tile) -> float:
    view, unit = situation.view, situation.unit
    area, razed = blasted(situation.grid, item, situation.tile, wall)
    if area & situation.grid.explosive or any(each.alive and has(area, each.tile) for each in view.friends):
        return 0.0
    opened = Grid.of(view.field, view.terrain.without(tiles_of(razed)))
    lines = in_range(view.rules, opened, unit) if item.quick and unit.stance.actions > 1 else 0
    shots = [foe.prize * situation.fighter.potency for foe in situation.foes if has(lines, foe.tile)]
    caught = (foe for foe in situation.foes if has(area, foe.tile))
    return max(shots, default=0.0) + sum(
        foe.prize * blast_harm(situation, item, wall, foe.tile) for foe in caught
    )
