"""What a blast, a cloud of smoke or a burst of suppression would do, as far as the side can know."""

from collections.abc import Iterator
from typing import NamedTuple

from game.protocol.ability_steps import blasted
from game.protocol.actions.wrecking import wrecking_damage
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import Mask, has, mask_of, tiles_of
from game.rules.condition import can_bear
from game.rules.fire import burned, can_burn, chain, hp_left
from game.rules.forecast import burst_wound_chance
from game.rules.frozen import replace
from game.rules.light import glow, lamps
from game.rules.perception import perceives
from game.rules.ruleset import Item, Weapon
from game.rules.shots import line_up_blast
from game.rules.terrain import Cloud
from game.rules.unit import Side, Unit
from game.text import listed, noun, tr, tr_in
from game.ui.phrases import dead_label, percent
from game.ui.shared.ability_text import status_effects


class Touch(NamedTuple):
    """One thing that would happen to one unit."""

    unit: Unit
    icon: str
    text: str
    """A word or two, for the board."""
    told: str = ""
    """The same in full, if there is more to say."""
    harms: bool = False


class Consequences(NamedTuple):
    zone: Mask = 0
    harmful: bool = False
    touches: tuple[Touch, ...] = ()
    doomed: Mask = 0
    """Obstacles that will be destroyed."""
    lit: Mask = 0
    """Tiles that will catch fire."""

    def harmed(self, side: Side) -> list[Unit]:
        hurt = {each.unit.id: each.unit for each in self.touches if each.harms and each.unit.side == side}
        return list(hurt.values())

    def then(self, more: "Consequences") -> "Consequences":
        return Consequences(
            self.zone | more.zone,
            self.harmful or more.harmful,
            self.touches + more.touches,
            self.doomed | more.doomed,
            self.lit | more.lit,
        )


def of_blast(view: View, item: Item, origin: Tile, center: Tile, *, walls: bool = False) -> Consequences:
    grid = view.grid
    area, razed = blasted(grid, item, origin, center, walls)
    fragile = list(tiles_of(area & grid.fragile))
    doomed = razed | mask_of(tile for tile in fragile if hp_left(grid, view.terrain, tile) <= item.demolition)
    caught = (
        _blasted(view, item, center, unit) for unit in view.units if unit.alive and has(area, unit.tile)
    )
    blast = Consequences(area & ~grid.walls, True, tuple(caught), lit=area & can_burn(grid) * item.ignites)
    chips = view.terrain.chips | {tile: view.terrain.chips.get(tile, 0) + item.demolition for tile in fragile}
    return blast.then(of_breaking(replace(view, terrain=replace(view.terrain, chips=chips)), doomed))


def of_shooting(view: View, unit: Unit, tile: Tile) -> Consequences:
    if has(lamps(view.grid), tile) and view.terrain.darkness:
        radius = next(
            each.radius for each in view.terrain.darkness.lights if (each.tile, each.source) == (tile, "lamp")
        )
        return Consequences(glow(view.field, tile, radius) & ~view.grid.walls)
    breaks = wrecking_damage(view.rules, unit) >= hp_left(view.grid, view.terrain, tile)
    return of_breaking(view, breaks << tile)


def of_breaking(view: View, doomed: Mask) -> Consequences:
    """Return what follows once some obstacles break: nothing more, unless there is fuel among them."""
    after = chain(view.rules.tuning.fire, view.field, view.terrain, doomed)
    burns = ((unit, after.damage(unit.tile)) for unit in view.units if unit.alive)
    touches = tuple(_burned(view, unit, amount) for unit, amount in burns if amount)
    return Consequences(after.area & ~view.grid.walls, bool(after.bursts), touches, after.broken, after.lit)


def _burned(view: View, unit: Unit, amount: int) -> Touch:
    match burned(unit.vitals, amount).status:
        case "dead":
            return Touch(unit, "flame", dead_label(unit), tr("killed by the burst"), harms=True)
        case "downed" if not view.rules.bodies[unit.profile.body].lies_downed:
            return Touch(unit, "flame", tr("Wrecked"), tr("wrecked by the burst"), harms=True)
        case "downed":
            return Touch(unit, "flame", tr_in("fallen", "Down"), tr("downed by the burst"), harms=True)
    return Touch(unit, "flame", f"-{amount}", tr("burned for {amount}, for sure", amount=amount), harms=True)


def of_smoke(view: View, item: Item, center: Tile) -> Consequences:
    area = view.grid.blast_area(center, item.radius) & ~view.grid.walls
    cloud = Cloud(frozenset(tiles_of(area)), item.turns)
    after = replace(view, terrain=replace(view.terrain, smoke=(*view.terrain.smoke, cloud)))
    return Consequences(area, touches=tuple(_screened(view, after)))


def of_suppression(view: View, weapon: Weapon, target: Unit) -> Consequences:
    area, status = view.grid.blast_area(target.tile, weapon.spread), view.rules.statuses["suppressed"]
    told = ", ".join(status_effects(status, weapon.suppression))
    pinned = (enemy for enemy in view.enemies if enemy.active and has(area, enemy.tile))
    pinned = (enemy for enemy in pinned if can_bear(view.rules, enemy, "suppressed"))
    touches = tuple(Touch(enemy, status.icon, noun(status.name), told) for enemy in pinned)
    return Consequences(area & ~view.grid.walls, True, touches)


def _blasted(view: View, item: Item, center: Tile, unit: Unit) -> Touch:
    chance = percent(
        burst_wound_chance(line_up_blast(view.rules, view.grid, unit, center, item.fragment), None)
    )
    if shock := min(item.shock, unit.vitals.vitality) * unit.active:
        told = tr("-{amount} Vitality for sure, up to {chance} to hit", amount=shock, chance=chance)
        return Touch(unit, "frag", f"-{shock}", told, harms=True)
    return Touch(unit, "frag", chance, tr("up to {chance} to hit", chance=chance), harms=True)


def _screened(view: View, after: View) -> Iterator[Touch]:
    rules, enemies = view.rules, [enemy for enemy in view.enemies if enemy.active]
    sights = [
        (enemy, perceives(rules, view.grid, enemy), perceives(rules, after.grid, enemy)) for enemy in enemies
    ]
    for friend in view.friends:
        blinded = [enemy.name for enemy, was, now in sights if has(was & ~now, friend.tile)]
        if friend.active and blinded:
            seen = any(has(now, friend.tile) for _, _, now in sights)
            told = tr("hidden from {units}", units=listed(blinded))
            yield Touch(friend, "smoke", tr("Partly hidden") if seen else tr("Hidden"), told)
    for enemy in enemies:
        if has(after.grid.smoke & ~view.grid.smoke, enemy.tile):
            yield Touch(enemy, "smoke", tr("Blinded"), tr("sees and is seen only from the next tile"))
        elif has(view.visible & ~after.visible, enemy.tile):
            yield Touch(enemy, "unknown", tr("Out of sight"), tr("passes out of your sight"))
