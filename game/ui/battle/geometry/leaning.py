"""Where a shot around a corner is seen to start and end."""

from itertools import product

from pygame import Vector2

from game.protocol.view import View
from game.rules.board import has
from game.rules.unit import Unit
from game.ui.battle.geometry.camera import center_of

_LEAN = 0.6
"""How far toward the next tile a leaning unit is drawn."""


def line_of_fire(view: View, attacker: Unit, target: Unit) -> tuple[Vector2, Vector2]:
    grid, homes = view.grid, (attacker.tile, target.tile)
    pairs = product(grid.eyes(attacker.tile), grid.eyes(target.tile))
    eyes = next((pair for pair in pairs if has(grid.lines(pair[0]), pair[1])), homes)
    start, end = (
        center_of(view.field, home).lerp(center_of(view.field, eye), _LEAN)
        for home, eye in zip(homes, eyes, strict=True)
    )
    return start, end
