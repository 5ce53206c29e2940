"""A scenario inside a battle: what is still to come, and how far it has got. Only the referee reads it."""

from functools import lru_cache

from msgspec import field

from game.protocol.mission import GoalState, Mission, Post, Task
from game.protocol.places import tiles_at
from game.protocol.scenario import BLUE, ORANGE, Goal, Trigger
from game.rules.battlefield import Battlefield, Tile
from game.rules.effects import Data
from game.rules.frozen import Frozen
from game.rules.unit import Side, Unit


class Entrant(Frozen, frozen=True):
    """A unit that has yet to be put on the map."""

    unit: Unit
    at: tuple[Tile, ...]
    post: tuple[Tile, ...] = ()


class Cue(Frozen, frozen=True):
    """A trigger, with those whom it brings mustered."""

    trigger: Trigger
    entrants: tuple[Entrant, ...] = ()


class Script(Data, frozen=True):
    """Every place in it is spelled out."""

    name: str
    briefing: str
    goals: tuple[Goal, ...]
    cues: tuple[Cue, ...]
    timed: bool = False
    surrenders: tuple[bool, bool] = (True, True)
    placing: tuple[Side, ...] = ()
    """The sides that may place their squads."""
    company: int = 0
    """How many of Blue's units, from the first, a campaign has sent. Only they are placed."""


class Progress(Frozen, frozen=True):
    goals: tuple[GoalState, ...] = ()
    fired: tuple[int, ...] = ()
    """Indexes into the script's cues."""
    since: dict[str, int] = field(default_factory=dict)
    """By id, the turn in which a goal was met or a trigger fired."""
    posts: tuple[tuple[Post, ...], tuple[Post, ...]] = ((), ())


def mission_of(script: Script, progress: Progress, field: Battlefield, side: Side | None) -> Mission:
    """Return what a side knows of the scenario. An onlooker knows what Blue does."""
    return _mission(script, progress.goals, () if side is None else progress.posts[side], field, side or BLUE)


@lru_cache(maxsize=16)
def _mission(
    script: Script, states: tuple[GoalState, ...], posts: tuple[Post, ...], field: Battlefield, side: Side
) -> Mission:
    tasks = tuple(
        Task(goal, state, _ground(field, goal))
        for goal, state in zip(script.goals, states, strict=True)
        if state != "hidden" and not (goal.optional and side == ORANGE)
    )
    briefing = script.briefing if side == BLUE else ""
    return Mission(script.name, briefing, tasks, posts, script.timed, script.surrenders[side])


def _ground(field: Battlefield, goal: Goal) -> tuple[Tile, ...]:
    return tiles_at(field, goal.mark or ((goal.when.at or goal.when.destroyed) if goal.when else ()))
