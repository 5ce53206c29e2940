"""Scores the ground and decides the battle, once a command has played out."""

import esper

from game.battle.intents import Scoring
from game.battle.world import World
from game.protocol.events import BattleEnded, Scored
from game.protocol.terms import Result, added
from game.rules.frozen import replace
from game.rules.unit import SIDES, Side, other


class ObjectivesProcessor(esper.Processor):
    def process(self, world: World) -> None:
        turning = world.take(Scoring)
        if world.intents or world.score.result:
            return
        time_up = any(scoring.time_up for _, scoring in turning)
        if turning and not time_up and world.terms.objective == "hold":
            _score_ground(world, world.clock.side)
        result = _mission(world) or _last_standing(world) or (_on_time(world) if time_up else None)
        if result:
            world.score = replace(world.score, result=result)
            world.emit(BattleEnded(result))


def _score_ground(world: World, side: Side) -> None:
    """A side scores for starting its turn with more units on the ground than the other."""
    ours, theirs = (
        sum(unit.active and unit.tile in world.field.hold for unit in world.squad(each))
        for each in (side, other(side))
    )
    if ours > theirs and world.clock.round > 1:
        world.score = replace(world.score, points=added(world.score.points, side, 1))
        world.emit(Scored(side, world.score.points[side]))


def _mission(world: World) -> Result | None:
    if world.terms.objective == "hold":
        side = world.clock.side
        return Result(side, "held") if world.score.points[side] >= world.rules.tuning.hold_points else None
    if world.terms.objective == "extraction":
        escort = world.terms.escort
        courier = next(unit for unit in world.squad(escort) if unit.profile.courier)
        if not courier.active:
            return Result(other(escort), "courier_lost")
        if courier.tile in world.field.exits[escort]:
            return Result(escort, "extracted")
    return None


def _last_standing(world: World) -> Result | None:
    standing = [side for side in SIDES if any(unit.active for unit in world.squad(side))]
    if len(standing) < len(SIDES):
        return Result(standing[0] if standing else None, "eliminated")
    score = world.score
    for side in SIDES:
        if score.morale[side] <= 0 and score.morale[side] < score.morale[other(side)]:
            return Result(other(side), "surrendered")
    return None


def _on_time(world: World) -> Result:
    if world.terms.objective == "extraction":
        return Result(other(world.terms.escort), "out_of_time")
    blue, orange = world.score.points
    return Result(None if blue == orange else 0 if blue > orange else 1, "round_limit")
