"""Scores the objective and decides the battle, once a command has played out."""

from game.battle.intents import Scoring
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.events import BattleEnded, Scored
from game.protocol.objectives import OBJECTIVES
from game.protocol.terms import Result, added
from game.rules.frozen import replace
from game.rules.unit import SIDES, Vitals, other


class ObjectivesProcessor(Processor):
    def process(self, world: World) -> None:
        turning = world.take(Scoring)
        if world.intents or world.score.result:
            return
        objective, side = OBJECTIVES[world.terms.objective], world.clock.side
        time_up = bool(turning) and turning[0][1].time_up
        if turning and not time_up and (points := objective.points(world)):
            world.score = replace(world.score, points=added(world.score.points, side, points))
            world.emit(Scored(side, world.score.points[side]))
        result = objective.result(world) or _last_standing(world)
        if result or time_up:
            end_battle(world, result or objective.on_time(world))


def end_battle(world: World, result: Result) -> None:
    world.score = replace(world.score, result=result)
    world.emit(BattleEnded(result))


def _last_standing(world: World) -> Result | None:
    standing = [side for side in SIDES if _anyone_standing(world, world.members[side])]
    if len(standing) < len(SIDES):
        return Result(standing[0] if standing else None, "eliminated")
    score = world.score
    for side in SIDES:
        if score.morale[side] <= 0 and score.morale[side] < score.morale[other(side)]:
            return Result(other(side), "surrendered")
    return None


def _anyone_standing(world: World, squad: list[int]) -> bool:
    return "active" in [world.get(entity, Vitals).status for entity in squad]
