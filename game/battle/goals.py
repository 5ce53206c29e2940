"""Runs a scenario's triggers and goals, and says when they have decided the battle."""

from game.battle.conditions import awaited, holds
from game.battle.departures import let_one_go
from game.battle.script import Script
from game.battle.triggers import fire
from game.battle.world import World
from game.protocol.events import GoalChanged
from game.protocol.mission import GoalState
from game.protocol.scenario import BLUE, ORANGE, Condition, Goal
from game.protocol.terms import Result
from game.rules.frozen import replace
from game.rules.unit import Side


def advance(world: World, script: Script, *, turning: bool) -> bool:
    """Make the next change that is due, and tell whether there was one. Triggers go before goals."""
    if turning and let_one_go(world):
        return True
    for index, cue in enumerate(script.cues):
        if index not in world.progress.fired and holds(world, script, cue.trigger.when):
            world.progress = replace(world.progress, fired=(*world.progress.fired, index))
            _note(world, cue.trigger.id)
            fire(world, cue, turning=turning)
            return True
    for index, goal in enumerate(script.goals):
        if state := _due(world, script, goal, world.progress.goals[index]):
            _change(world, script, index, state)
            return True
    return False


def verdict(world: World, script: Script) -> Result | None:
    """Any goal that Blue needs loses the battle by failing, and all of them win it."""
    needed = _needed(world, script)
    if any(state == "failed" for _, state in needed):
        return Result(ORANGE, "failed")
    sought = [state for goal, state in needed if goal.when]
    return Result(BLUE, "accomplished") if sought and all(state == "met" for state in sought) else None


def on_time(world: World, script: Script) -> Result | None:
    """A side that only had to last has done so. With nothing of Blue's at stake, the objective decides."""
    needed = _needed(world, script)
    if any(goal.when for goal, _ in needed):
        return Result(ORANGE, "too_late")
    return Result(BLUE, "held_out") if needed and world.terms.objective == "elimination" else None


def expects_help(world: World, script: Script, side: Side) -> bool:
    """Tell whether units are on their way to a side, and wait for nothing but the hour."""
    return any(
        entrant.unit.side == side and _is_timed(world, when) for when, entrant in awaited(world, script)
    )


def close(world: World, script: Script, result: Result) -> None:
    """A victory meets what Blue needed, and whatever it only had to keep from failing."""
    for index, goal in enumerate(script.goals):
        if world.progress.goals[index] == "open":
            met = result.winner == BLUE and not (goal.optional and goal.when)
            _set(world, index, "met" if met else "failed")


def _needed(world: World, script: Script) -> list[tuple[Goal, GoalState]]:
    return [pair for pair in zip(script.goals, world.progress.goals, strict=True) if not pair[0].optional]


def _is_timed(world: World, when: Condition) -> bool:
    started = not when.after or when.after in world.progress.since
    return started and not (when.units or when.destroyed) and (when.round or 0) <= world.clock.last_round


def _due(world: World, script: Script, goal: Goal, state: GoalState) -> GoalState | None:
    if state == "hidden":
        return "open" if goal.after in world.progress.since else None
    if state != "open":
        return None
    if any(holds(world, script, condition) for condition in goal.fails):
        return "failed"
    return "met" if goal.when and holds(world, script, goal.when) else None


def _change(world: World, script: Script, index: int, state: GoalState) -> None:
    goal = script.goals[index]
    _set(world, index, state)
    if state == "met":
        _note(world, goal.id)
    world.emit(GoalChanged(goal.text, state, goal.optional))


def _set(world: World, index: int, state: GoalState) -> None:
    states = world.progress.goals
    world.progress = replace(world.progress, goals=(*states[:index], state, *states[index + 1 :]))


def _note(world: World, key: str) -> None:
    if key:
        world.progress = replace(world.progress, since={key: world.clock.turn} | world.progress.since)
