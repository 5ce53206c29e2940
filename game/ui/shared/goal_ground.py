"""The ground that is marked for an objective or a goal, as far as the viewer knows it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.protocol.mission import Task
from game.protocol.objectives import objective_of
from game.protocol.places import tiles_at
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.board import tiles_of
from game.text import tr
from game.ui.kit import Color, theme


class Ground(NamedTuple):
    tiles: tuple[Tile, ...]
    name: str
    icon: str
    """Empty around a unit, which wears a flag of its own."""
    danger: bool = False
    optional: bool = False

    @property
    def color(self) -> Color:
        return theme.BAD if self.danger else theme.GOLD


def marked_grounds(view: View) -> list[Ground]:
    objective = objective_of(view)
    tasks = {task.ground: task for task in view.mission.tasks if task.state == "open"} if view.mission else {}
    grounds = []
    for tiles in dict.fromkeys(objective.grounds(view.field, view.terms)):
        ground = Ground(tiles, tr(objective.ground_name), objective.ground_icon)
        grounds.append(_for_task(view, tasks[tiles], ground) if tiles in tasks else ground)
    return [*grounds, *_to_spare(view)]


def _to_spare(view: View) -> Iterator[Ground]:
    """A goal with no ground of its own may still be lost by destroying something."""
    for task in view.mission.tasks if view.mission else ():
        tiles = tuple(tile for fail in task.goal.fails for tile in tiles_at(view.field, fail.destroyed))
        if tiles and task.state == "open" and not task.ground:
            yield Ground(tiles, tr("Keep intact"), "star", optional=True)


def _for_task(view: View, task: Task, ground: Ground) -> Ground:
    if task.goal.danger:
        return Ground(task.ground, tr("Danger"), "warning", danger=True)
    if task.goal.optional and not any(each.ground == task.ground for each in _pressing(view)):
        ground = ground._replace(name=tr("Side goal"), optional=True)
    tiles = _around_units(view, task)
    return ground._replace(tiles=tiles, icon="") if tiles else ground


def _pressing(view: View) -> list[Task]:
    return view.mission.pressing if view.mission else []


def _around_units(view: View, task: Task) -> tuple[Tile, ...]:
    """The mark of a goal about a unit only says where to look, so it gives way once the unit is found."""
    when = task.goal.when
    if when is None or when.at or when.destroyed:
        return ()
    mask = 0
    for unit in (*view.units, *(contact.unit for contact in view.contacts)):
        if unit.alive and when.units in unit.profile.tags:
            mask |= view.grid.arms_reach(unit.tile) & ~view.grid.solid if when.beside else 1 << unit.tile
    return tuple(tiles_of(mask))
