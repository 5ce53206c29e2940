"""Scores the objective and decides the battle, once a command has played out."""

from game.battle import goals
from game.battle.intents import Scoring, Settling
from game.battle.processors.base import Processor
from game.battle.world import World
from game.protocol.events import BattleEnded, Scored
from game.protocol.objectives import OBJECTIVES
from game.protocol.terms import Result, added
from game.rules.frozen import replace
from game.rules.unit import SIDES, Profile, Side, Vitals, other


class ObjectivesProcessor(Processor):
    def process(self, world: World) -> None:
        turning, script = world.take(Scoring), world.script
        if script and _unsettled(world, bool(turning)):
            world.attach(world.table, turning[0][1] if turning else Settling())
        if world.intents or world.score.result:
            return
        objective, side = OBJECTIVES[world.terms.objective], world.clock.side
        time_up = bool(turning) and turning[0][1].time_up
        if turning and not time_up and (points := objective.points(world)):
            world.score = replace(world.score, points=added(world.score.points, side, points))
            world.emit(Scored(side, world.score.points[side]))
        result = (script and goals.verdict(world, script)) or objective.result(world) or _last_standing(world)
        if time_up and not result:
            result = (script and goals.on_time(world, script)) or objective.on_time(world)
        if result:
            end_battle(world, result)


def end_battle(world: World, result: Result) -> None:
    if world.script:
        goals.close(world, world.script, result)
    world.score = replace(world.score, result=result)
    world.emit(BattleEnded(result))


def _unsettled(world: World, turning: bool) -> bool:
    """A scenario moves on only in a quiet pass, when sight has caught up, and one change at a time."""
    world.take(Settling)
    if world.script is None or world.score.result:
        return False
    return bool(world.intents or world.events) or goals.advance(world, world.script, turning=turning)


def _last_standing(world: World) -> Result | None:
    standing = [side for side in SIDES if _anyone_standing(world, side) or _expects_help(world, side)]
    if len(standing) < len(SIDES):
        return Result(standing[0] if standing else None, "eliminated")
    score = world.score
    for side in SIDES:
        if (
            score.morale[side] <= 0
            and score.morale[side] < score.morale[other(side)]
            and _yields(world, side)
        ):
            return Result(other(side), "surrendered")
    return None


def _anyone_standing(world: World, side: Side) -> bool:
    for entity in world.members[side]:
        if world.get(entity, Vitals).status == "active" and not world.get(entity, Profile).neutral:
            return True
    return False


def _expects_help(world: World, side: Side) -> bool:
    return world.script is not None and goals.expects_help(world, world.script, side)


def _yields(world: World, side: Side) -> bool:
    return world.script is None or (world.script.surrenders[side] and not _expects_help(world, side))
