"""A scenario's goals, as the menus and the battle all show them."""

from pygame import Rect

from game.protocol.conditions import answers_to, body_fits
from game.protocol.mission import Task
from game.protocol.places import tiles_at
from game.protocol.scenario import ORANGE, Condition
from game.protocol.view import View
from game.rules.unit import Unit
from game.text import tr, tr_count
from game.ui.kit import Canvas, Color, Stack, Style, TextSpan, theme

MARK_WIDTH = 22
_INKS: dict[str, Color] = {"open": theme.TEXT, "met": theme.GOOD, "failed": theme.BAD}


def in_order(view: View) -> list[Task]:
    """Return the goals that decide the battle, and then the side goals."""
    return sorted(view.mission.tasks if view.mission else (), key=lambda task: task.goal.optional)


def goal_words(task: Task, progress: str = "") -> list[TextSpan]:
    ink = theme.DIM if task.goal.optional and task.state == "open" else _INKS[task.state]
    words = [TextSpan(tr(task.goal.text), ink, player=True)]
    return [*words, TextSpan(f"  {progress}", theme.GOLD, bold=True)] if progress else words


def draw_goal(canvas: Canvas, rect: Rect, task: Task, style: Style, progress: str = "") -> None:
    """The mark tells the state without its color: a flag or a star while open, then a tick or a cross."""
    row = Stack(rect, gap=0)
    icon = {"met": "check", "failed": "cross"}.get(task.state, "star" if task.goal.optional else "flag")
    canvas.icon(icon, row.left(MARK_WIDTH).move_to(width=16, height=style.line_height), zoom=1)
    canvas.paragraph(goal_words(task, progress), row.rest, style)


def draw_stars(canvas: Canvas, rect: Rect, earned: int, most: int, zoom: int = 1) -> None:
    """One is for the victory, and one for each side goal. They end at the right of *rect*."""
    row, shown = Stack(rect, gap=2), min(most, rect.width // (16 * zoom + 2))
    for number in reversed(range(shown)):
        canvas.icon("star", row.right(16 * zoom), zoom, alpha=255 if number < earned else 50)


def progress_of(view: View, task: Task) -> str:
    """Say how far along an open goal is, by what the viewer knows."""
    when = task.goal.when
    if when is None or task.state != "open":
        return ""
    if len(things := tiles_at(view.field, when.destroyed)) > 1:
        return _share(len(view.terrain.broken.intersection(things)), len(things))
    if when.units and view.side != ORANGE:
        return _headcount(view, when)
    if when.round and (left := when.round - max(1, view.clock.round)) > 0:
        return tr_count("{count} round", "{count} rounds", left)
    return ""


def _headcount(view: View, when: Condition) -> str:
    """Enemies count only once seen, and only toward a number that the goal names."""
    known = [unit for unit in _known(view) if answers_to(unit, when.units)]
    needed = when.count or (len(known) if all(unit.side != ORANGE for unit in known) else 0)
    if needed < 2 or when.beside:
        return ""
    place = tiles_at(view.field, when.at)
    there = (unit for unit in known if not place or (unit.tile in place and (unit.alive or when.are)))
    return _share(min(needed, sum(body_fits(view.rules, unit, when) for unit in there)), needed)


def _share(done: int, needed: int) -> str:
    return tr("{done}/{needed}", done=done, needed=needed)


def _known(view: View) -> list[Unit]:
    return [*view.units, *(contact.unit for contact in view.contacts)]


def sought_units(view: View) -> list[Unit]:
    """Return those in sight whom an open goal singles out by a tag."""
    tags = {
        condition.units
        for task in (view.mission.tasks if view.mission else ())
        if task.state == "open"
        for condition in (task.goal.when, *task.goal.fails)
        if condition
    }
    return (
        [unit for unit in view.units if unit.alive and not tags.isdisjoint(unit.profile.tags)] if tags else []
    )
