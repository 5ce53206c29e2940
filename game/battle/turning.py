"""Turns the bodies whose facing matters. They need no order for it."""

from game.battle.world import World
from game.rules.battlefield import Tile
from game.rules.board import has
from game.rules.facing import direction_to
from game.rules.perception import perceives
from game.rules.unit import Heading, Unit


def face(world: World, unit: Unit, tile: Tile) -> None:
    """Turn toward where the unit steps, attacks, watches or aims an ability."""
    if world.rules.bodies[unit.profile.body].has_facing and tile != unit.tile:
        dx, dy = direction_to(world.grid.board, unit.tile, tile)
        world.put(unit.id, Heading((dx, dy)))


def face_threat(world: World, unit: Unit) -> None:
    """Turn toward the nearest enemy that the unit itself can see, when its turn begins or its move ends."""
    if world.rules.bodies[unit.profile.body].has_facing:
        sight, distance = perceives(world.rules, world.grid, unit), world.grid.board.distance
        seen = map(world.unit, world.intel[unit.side].seen)
        tiles = [enemy.tile for enemy in seen if enemy.active and has(sight, enemy.tile)]
        face(world, unit, min(tiles, key=lambda tile: distance(unit.tile, tile), default=unit.tile))
