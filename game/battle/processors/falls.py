"""Writes a fall onto the body."""

from game.battle.processors.wounds import record
from game.battle.world import World
from game.protocol.events import Tumbled
from game.rules.falls import after_fall, lands_on
from game.rules.hits import build_of, reading


def fall(world: World, entity: int, levels: int) -> None:
    unit = world.unit(entity)
    parts = lands_on(world.rules, unit)
    part = parts[world.dice.roll(len(parts)) - 1]
    dice = world.dice.roll_many(levels, world.rules.tuning.fall_die)
    plan = world.rules.bodies[unit.profile.body]
    after, injury = after_fall(reading(unit, part), sum(dice), plan.parts[part].vital, build_of(plan))
    world.emit(Tumbled(entity, levels, part, dice, injury))
    record(world, entity, part, after, injury, max(dice))
