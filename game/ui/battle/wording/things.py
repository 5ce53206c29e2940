"""What an attack on an object would do, in words."""

from typing import NamedTuple

from game.protocol.actions.wrecking import wrecking_damage
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.fire import hp_left
from game.rules.unit import Unit
from game.text import noun, tr


class Told(NamedTuple):
    title: str
    text: str


def thing_offer(view: View, unit: Unit, tile: Tile) -> Told:
    obstacle, damage = view.grid.obstacle(tile), wrecking_damage(view.rules, unit)
    title = tr("Attack the {thing:lower}", thing=noun(obstacle.name))
    if damage < (left := hp_left(view.grid, view.terrain, tile)):
        return Told(title, tr("Cannot miss. Takes {damage} of {left} HP.", damage=damage, left=left))
    return Told(title, tr("Cannot miss. The fuel bursts.") if obstacle.explosive else tr("Cannot miss."))
