"""What an attack on an object would do, and what a fire threatens, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.protocol.actions.wrecking import wrecking_damage
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import has
from game.rules.fire import chain, hp_left, threatened
from game.rules.light import lamps
from game.rules.unit import SIDES, Unit
from game.text import noun, tr, tr_count


class Told(NamedTuple):
    title: str
    text: str


def thing_offer(view: View, unit: Unit, tile: Tile) -> Told:
    if has(lamps(view.grid), tile):
        quiet = view.rules.weapons[unit.gear.weapons[0].kind].quiet
        text = (
            tr("Cannot miss, and hardly makes a sound.")
            if quiet
            else tr("Cannot miss. The shot is heard, and its flash lights your tile.")
        )
        return Told(tr("Put out the lamp"), text)
    obstacle, damage = view.grid.obstacle(tile), wrecking_damage(view.rules, unit)
    title = tr("Attack the {thing:lower}", thing=noun(obstacle.name))
    if damage < (left := hp_left(view.grid, view.terrain, tile)):
        return Told(title, tr("Cannot miss. Takes {damage} of {left} HP.", damage=damage, left=left))
    return Told(title, tr("Cannot miss. The fuel bursts.") if obstacle.explosive else tr("Cannot miss."))


def ground_hint(view: View, tile: Tile) -> str | None:
    """Say what is burning, or about to, on a tile that is pointed at."""
    values = view.rules.tuning.fire
    if fire := next((fire for fire in view.terrain.fires if fire.tile == tile), None):
        if view.grid.obstacle(tile).explosive:
            return tr("This fuel is alight, and bursts when the turn ends.")
        return tr_count(
            "Fire, for {count} more round. Ending a turn in it burns for {amount}.",
            "Fire, for {count} more rounds. Ending a turn in it burns for {amount}.",
            -(-fire.turns // len(SIDES)),
            amount=values.burn,
        )
    if has(threatened(view.grid, view.burning), tile):
        return tr("{chance}% to catch fire at the end of each side's turn.", chance=values.spread)
    return None


def fire_warnings(view: View) -> Iterator[str]:
    """Yield who would be hurt if the turn ended now."""
    if not view.terrain.fires:
        return
    fused = view.burning & view.grid.explosive
    doomed = chain(view.rules.tuning.fire, view.field, view.terrain, fused).area
    for unit in view.friends:
        if unit.alive and has(view.burning, unit.tile) and not view.rules.bodies[unit.profile.body].flies:
            yield tr("{unit} is in the fire.", unit=unit.name)
        elif unit.alive and has(doomed, unit.tile):
            yield tr("{unit} is near fuel that is about to burst.", unit=unit.name)
