"""The screen that follows a scenario: its goals, the best result, and where to go next."""

from functools import partial

from pygame import Rect

from game.errors import InputError
from game.play.session import Session
from game.play.setup import Setup
from game.protocol.scenario import BLUE
from game.storage.records import Victory, victory_in
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, centered, grid, theme
from game.ui.screens.results.screen import ResultsScreen
from game.ui.shared.goals import draw_goal, draw_stars, in_order
from game.ui.shared.victories import open_records, victory_facts

_GOAL_ROWS = 4


class ScenarioResults(ResultsScreen):
    def __init__(self, app: App, session: Session, setup: Setup) -> None:
        super().__init__(app, session)
        self._setup = setup
        self._best: Victory | None = None
        self._is_best = False

    def keep_result(self) -> None:
        """Call it once the screen is up, so that a notice about the file lands on top."""
        records, victory = open_records(self.app), victory_in(self._session)
        try:
            self._is_best = victory is not None and records.enter(self._setup.scenario_key, victory)
        except InputError as error:
            self.app.notice(tr("The result was not kept"), str(error))
        self._best = records.best.get(self._setup.scenario_key)

    def _draw_spoils(self, canvas: Canvas, rect: Rect) -> None:
        if not (tasks := in_order(self._view)):
            super()._draw_spoils(canvas, rect)
            return
        across = min(3, -(-len(tasks) // _GOAL_ROWS))
        down, style = -(-len(tasks) // across), theme.BODY
        width = min(rect.width, 420 * across)
        block = centered(Stack(rect).right(width), width, down * style.line_height)
        for task, place in zip(tasks, grid(block, across, down, gap=0), strict=False):
            draw_goal(canvas, place, task, style, tr("Side goal") if task.goal.optional else "")

    def _draw_buttons(self, canvas: Canvas, footer: Stack) -> None:
        won, key, go = self._result.winner == BLUE, self._setup.scenario_key, self.app.go
        onward = partial(go.scenarios, key, move_on=won)
        button(
            canvas,
            footer.right(170),
            tr("Next scenario") if won else tr("Scenarios"),
            onward,
            kind="primary" if won else "plain",
        )
        retry = partial(self._rematch, self._setup)
        tip = tr("The same scenario and opponent, with new dice.")
        button(canvas, footer.right(120), tr("Retry"), retry, kind="plain" if won else "primary", tip=tip)
        button(canvas, footer.right(170), tr("Watch replay"), partial(self._watch, 0), icon="play")
        if self._best and (scenario := self._setup.scenario):
            caption = (tr("New best") if self._is_best else tr("Best result")).upper()
            color, stars = (
                theme.GOLD if self._is_best else theme.DIM,
                1 + sum(g.optional for g in scenario.goals),
            )
            canvas.text(caption, footer.left(canvas.measure(caption, theme.CAPTION)), theme.CAPTION, color)
            draw_stars(canvas, footer.left(18 * min(4, stars)), self._best.stars, stars)
            canvas.text("  ·  ".join(victory_facts(self._best)), footer.rest, theme.SMALL, color, player=True)
