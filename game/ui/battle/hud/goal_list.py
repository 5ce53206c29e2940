"""A scenario's goals in a corner of the board, and its briefing on request."""

from collections.abc import Sequence

from pygame import Rect

from game.protocol.mission import Task
from game.protocol.objectives import objective_of
from game.protocol.scenario import ORANGE
from game.protocol.view import View
from game.text import noun, tr, tr_count
from game.ui.app import App
from game.ui.kit import Answer, Canvas, Dialog, Region, Stack, TextSpan, heading, inset, theme
from game.ui.kit.regions import Callback
from game.ui.shared.goals import MARK_WIDTH, draw_goal, goal_words, in_order, progress_of

_WIDTH = 270
_PADDING = 8
_TITLE = 18
_MOST_LINES = 2
_MOST_GOALS = 6
_STYLE = theme.SMALL


def draw_goal_list(
    canvas: Canvas, area: Rect, view: View, wanted: Sequence[Rect], grounds: Sequence[Rect], brief: Callback
) -> int:
    """Return the height that it takes.

    It moves down off the goals' own *grounds*. It folds up, or goes, to cover nothing that is *wanted*.
    """
    tasks = sorted(in_order(view), key=lambda task: task.state != "open")[:_MOST_GOALS]
    goals = [(task, progress_of(view, task)) for task in in_order(view) if task in tasks]
    if not goals:
        return 0
    width = _WIDTH - 2 * _PADDING - MARK_WIDTH
    lines = [min(_MOST_LINES, len(canvas.wrap(goal_words(*goal), width, _STYLE))) for goal in goals]
    rect = Rect(0, 0, _WIDTH, _TITLE + sum(lines) * _STYLE.line_height + 2 * len(lines) + 2 * _PADDING)
    rect.topright = inset(area, theme.MARGIN).topright
    rect.top = max([rect.top, *(each.bottom for each in grounds if rect.collidepoint(each.center))])
    canvas.keep_clear(rect)
    height = rect.bottom - area.top
    if rect.collidelist(wanted) >= 0:
        rect.height, goals = _TITLE + 2 * _PADDING - 4, []
        if any(each.height > 1 and rect.collidepoint(each.center) for each in wanted):
            return height
    title = _title(view)
    canvas.cached(
        "goals", rect, (goals, title), lambda inner: _paint(inner, rect, title, goals, lines, brief)
    )
    return height


def _title(view: View) -> str:
    title = tr("The enemy's goals") if view.side == ORANGE else tr("Goals")
    if not (view.mission and view.mission.timed) or view.score.result:
        return title
    if (left := view.clock.last_round - view.clock.round + 1) == 1:
        return tr("{goals}: last round", goals=title)
    return tr_count("{goals}: {count} round left", "{goals}: {count} rounds left", left, goals=title)


def _paint(
    canvas: Canvas,
    rect: Rect,
    title: str,
    goals: Sequence[tuple[Task, str]],
    lines: list[int],
    brief: Callback,
) -> None:
    canvas.chamfer(rect, theme.PANEL, theme.EDGE)
    inside = Stack(inset(rect, _PADDING, _PADDING - 2), gap=2)
    top = inside.top(_TITLE)
    lit = canvas.add(Region(top.inflate(2 * _PADDING, 2 * _PADDING), brief, tr("Read the briefing again.")))
    heading(canvas, top, title, theme.GOLD if lit else theme.DIM)
    for (task, progress), count in zip(goals, lines, strict=False):
        draw_goal(canvas, inside.top(count * _STYLE.line_height), task, _STYLE, progress)


def open_briefing(app: App, view: View) -> None:
    if mission := view.mission:
        story = tr("Keep Blue from its goals.") if view.side == ORANGE else tr(mission.briefing)
        parts = (story, objective_of(view).explanation(view))
        words = TextSpan("\n\n".join(filter(None, parts)), player=True)
        app.push(
            Dialog(
                app, TextSpan(noun(mission.name), player=True), words, [Answer(tr("Close"), kind="primary")]
            )
        )
