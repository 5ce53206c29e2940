"""A scenario as one side knows it: the goals that it has been told of, and its own posts."""

from typing import Literal

from game.protocol.scenario import Goal
from game.rules.battlefield import Tile
from game.rules.frozen import Frozen

GoalState = Literal["hidden", "open", "met", "failed"]


class Task(Frozen, frozen=True):
    """A goal that has been revealed. Its places are spelled out as tiles."""

    goal: Goal
    state: GoalState
    ground: tuple[Tile, ...]
    """To be marked on the map while it is open."""


class Post(Frozen, frozen=True):
    unit: int
    tiles: tuple[Tile, ...]


class Mission(Frozen, frozen=True, cache_hash=True):
    name: str
    briefing: str
    """Empty for Orange."""
    tasks: tuple[Task, ...]
    """Blue's goals. Orange is not told of the optional ones."""
    posts: tuple[Post, ...] = ()
    timed: bool = False
    """The scenario sets the last round."""
    surrenders: bool = True
    """This side gives up when its morale is gone."""

    @property
    def pressing(self) -> list[Task]:
        """The open goals that decide the battle."""
        return [task for task in self.tasks if task.state == "open" and not task.goal.optional]

    @property
    def side_goals(self) -> list[Task]:
        return [task for task in self.tasks if task.goal.optional]
