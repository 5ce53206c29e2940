"""The screen that follows a battle."""

from functools import partial

from pygame import Rect

from game.play.session import Session
from game.play.setup import Setup
from game.protocol.events import Forfeited, GoalChanged
from game.protocol.forfeits import lapse_text
from game.protocol.sides import side_name
from game.protocol.terms import Result
from game.rules.unit import SIDES, Side
from game.text import noun, tr, tr_count, tr_in
from game.ui.app import App
from game.ui.kit import Canvas, ScrollList, Stack, Tip, button, columns, heading, inset, page, rows, theme
from game.ui.phrases import ending_text, objective_name
from game.ui.screens.results.battle_report import BattleReport, UnitRecord, Wound
from game.ui.screens.results.luck_chart import draw_chart
from game.ui.screens.results.unit_page import UnitPage, draw_unit_row
from game.ui.shared.menu import Menu
from game.ui.shared.rules_button import rules_button
from game.ui.shared.unit_pictures import draw_dolls

SETTLE_SECONDS = 1.0
"""Confirm also skips animations, so it counts here only once it has been left alone for this long."""
_LONGEST_MAP_NAME = 28


class ResultsScreen(Menu):
    def __init__(self, app: App, session: Session, side: Side | None = None) -> None:
        """*side* is the one at this screen, where the other was played from elsewhere."""
        super().__init__(app)
        self._humans = session.humans if side is None else [side]
        self._session = session
        self._report = BattleReport(session.recording)
        self._view = self._report.view
        self._result = self._view.score.result or Result(None, "round_limit")
        self._rolls = [ScrollList(row_height=44) for _ in SIDES]
        own = self._report.squad(self._humans[0] if self._humans else 0)
        worst = max(own, key=lambda record: len(record.wounds))
        self._rolls[worst.unit.side].reveal(own.index(worst))
        self._page = UnitPage(self._report, worst, self._watch_shot)
        self._settling = SETTLE_SECONDS

    def on_enter(self) -> None:
        self.app.sound.music("camp")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._settling = max(0, self._settling - seconds)

    def next_frame(self) -> float | None:
        return self._settling or None

    def on_action(self, action: str) -> bool:
        if self._settling:
            self._settling = SETTLE_SECONDS if action == "confirm" else 0
        return self._settling > 0

    def on_back(self) -> None:
        """With a company waiting, the only way on is Continue."""

    def draw(self, canvas: Canvas) -> None:
        leave = None if self._session.company else self.app.go.main_menu
        frame = page(
            canvas, tr("After the battle"), leave, subtitle=self._circumstances(), back_label=tr("Main menu")
        )
        verdict, report = rows(frame.body, 84, None, gap=10)
        canvas.cached("verdict", verdict, None, partial(self._draw_verdict, verdict))
        *sides, record = columns(report, 288, 288, None, gap=10)
        for side, place in zip(SIDES, sides, strict=True):
            self._draw_side(canvas, place, side)
        self._page.draw(canvas, record)
        # After the rolls, so that the focus opens on a soldier, where confirm loses nothing.
        rules_button(self.app, canvas, frame.header, self._view.rules)
        self._draw_buttons(canvas, Stack(frame.footer, gap=10))

    def _circumstances(self) -> str:
        view, setup = self._view, self._session.setup
        facts = [
            noun(view.field.name)[:_LONGEST_MAP_NAME],
            noun(view.mission.name) if view.mission else objective_name(view.terms.objective),
            tr_count("{count} round", "{count} rounds", view.clock.round),
        ]
        return "  ·  ".join([*facts, self._seed_note(setup)] if setup else facts)

    def _seed_note(self, setup: Setup) -> str:
        return tr("seed {seed}", seed=setup.seed)

    def _headline(self) -> str:
        winner, humans = self._result.winner, self._humans
        if winner is None:
            return tr_in("result", "Draw")
        if len(humans) == 1:
            return tr("Victory") if winner in humans else tr("Defeat")
        return tr("{side} won", side=side_name(winner, self._view))

    def _ending(self) -> str:
        for event in self._session.recording.events(-1, None):
            if isinstance(event, Forfeited):
                return lapse_text(event.side, event.lapse)
        # A scenario's results list all of its goals, and a contract's have room for the one that lost it.
        if self._session.company and self._result.ending == "failed":
            for event in (event for beat in self._session.recording.beats for event in beat.witnessed(None)):
                if isinstance(event, GoalChanged) and event.state == "failed" and not event.optional:
                    return tr("Failed: {goal}", goal=tr(event.text))
        return ending_text(self._result, self._view)

    def _draw_verdict(self, rect: Rect, canvas: Canvas) -> None:
        winner = self._result.winner
        colors = theme.NEUTRAL if winner is None else theme.SIDES[winner]
        canvas.panel(rect, theme.mix(colors.dark, theme.WELL, 0.35), colors.main, cut=10)
        row, style = Stack(inset(rect, 24, 2), gap=24), theme.Style(46, bold=True)
        headline = self._headline().upper()
        style = style if canvas.measure(headline, style) < rect.width // 3 else theme.TITLE
        canvas.text(headline, row.left(canvas.measure(headline, style)), style)
        reason = f"{self._ending()}."
        if any(self._view.score.points):
            blue, orange = self._view.score.points
            reason = " ".join((reason, tr("Points: {blue} to {orange}.", blue=blue, orange=orange)))
        place = row.left(min(row.rest.width, canvas.measure(reason, theme.Style(18))))
        canvas.text(reason, place, theme.Style(18), colors.light, player=True)
        self._draw_spoils(canvas, row.rest)

    def _draw_spoils(self, canvas: Canvas, rect: Rect) -> None:
        if (winner := self._result.winner) is not None:
            standing = [record.unit for record in self._report.squad(winner) if record.unit.active]
            draw_dolls(
                canvas, Stack(rect).right(min(rect.width, 72 * len(standing))), self._view.rules, standing
            )

    def _draw_side(self, canvas: Canvas, rect: Rect, side: Side) -> None:
        title, roll, chart = rows(rect, 18, None, 200)
        records = self._report.squad(side)
        standing = sum(record.unit.active for record in records)
        count = tr(
            "{side}: {standing}/{size} standing",
            side=side_name(side, self._view),
            standing=standing,
            size=len(records),
        )
        heading(canvas, title, count, theme.SIDES[side].light, player=True)
        focus = not self._session.company  # Then it opens on Continue.
        paint = partial(draw_unit_row, self._view.rules)
        self._rolls[side].draw(
            canvas, roll, records, paint, on_pick=self._open_page, selected=self._page.record, focus=focus
        )
        canvas.cached(f"luck {side}", chart, None, lambda inner: draw_chart(inner, chart, self._report, side))

    def _draw_buttons(self, canvas: Canvas, footer: Stack) -> None:
        setup = self._session.setup
        if self._session.company:
            button(
                canvas,
                footer.right(220),
                tr("Continue"),
                self._debrief,
                kind="primary",
                default=True,
                action="confirm",
            )
        elif setup:
            tip = Tip(tr("Rematch"), tr("The same set-up, on seed {seed}.", seed=setup.seed + 1))
            button(
                canvas,
                footer.right(220),
                tr("Rematch"),
                partial(self._rematch, setup),
                kind="primary",
                tip=tip,
            )
        button(canvas, footer.right(190), tr("Watch replay"), partial(self._watch, 0), icon="play")

    def _open_page(self, record: UnitRecord) -> None:
        self._page = UnitPage(self._report, record, self._watch_shot)

    def _watch_shot(self, wound: Wound) -> None:
        """Open the replay on the moment before the shot, which is then the first thing played."""
        self._watch(wound.beat)

    def _watch(self, beat: int) -> None:
        self.app.go.replay(self._session, beat)

    def _rematch(self, setup: Setup) -> None:
        self.app.go.battle(self._session.rematch(setup), instead_of=self)

    def _debrief(self) -> None:
        self.app.go.debrief(self._session)
