"""The list of scenarios, with the chosen one beside it."""

from functools import partial

from pygame import Rect

from game.storage.records import Victory
from game.text import tr, tr_count
from game.ui.app import App
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    button,
    centered,
    columns,
    heading,
    inset,
    page,
    rows,
    theme,
)
from game.ui.screen import Screen
from game.ui.screens.scenarios.briefing import BriefingScreen
from game.ui.screens.scenarios.shelf import Listing, shelf
from game.ui.screens.scenarios.summary import KINDS, draw_difficulty, draw_facts, draw_map
from game.ui.shared.facts import STRIPE
from game.ui.shared.goals import draw_stars
from game.ui.shared.seeds import fresh_seed
from game.ui.shared.victories import open_records, victory_facts

_LIST_WIDTH = 400
_ROW = 53
_POLL_SECONDS = 0.05


class ScenariosScreen(Screen):
    """It opens on the first scenario that has not been won. Arrows and the pad choose as they move."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules = app.load_rules()
        self._shelf = shelf(app.mod_folders, fresh_seed())
        self._list = ScrollList(_ROW)
        self._rows: list[tuple[Rect, Listing]] = []
        self._best: dict[str, Victory] = {}
        self._chosen = self._shelf[0]

    def begin(self, at: str | None = None, *, move_on: bool = False) -> None:
        """Choose a scenario by its name. With *move_on*, open the briefing of the one after it."""
        self._best = open_records(self.app).best
        keys = [each.key for each in self._shelf]
        unwon = next((index for index, key in enumerate(keys) if key not in self._best), 0)
        index = (keys.index(at) + move_on) % len(keys) if at in keys else unwon
        self._chosen = self._shelf[index]
        self._list.reveal(index)
        if move_on:
            self._open()

    def update(self, seconds: float) -> None:
        if self.app.controls.device == "mouse":
            self.focus.focused = None
        elif focused := self._focused():
            self._choose(focused)
        if listing := self._next_unread():
            listing.read()

    def next_frame(self) -> float | None:
        lagging = self.app.controls.device != "mouse" and self._focused() not in (None, self._chosen)
        return 0 if lagging else _POLL_SECONDS if self._next_unread() else None

    def draw(self, canvas: Canvas) -> None:
        won = sum(each.key in self._best for each in self._shelf)
        tally = tr_count("{won} of {count} won", "{won} of {count} won", len(self._shelf), won=won)
        frame, chosen = page(canvas, tr("Scenarios"), self.close, subtitle=tally), self._chosen
        left, right = columns(frame.body, _LIST_WIDTH, None, gap=14)
        self._rows = []
        self._list.draw(
            canvas, left, self._shelf, self._draw_row, on_pick=self._pick, selected=chosen, focus=True
        )
        key = chosen, chosen.unread, self._best.get(chosen.key)
        canvas.cached("scenario", right, key, partial(self._draw_chosen, right))
        refusal = tr("This scenario cannot be played.") if chosen.error else None
        start = Stack(frame.footer).right(240)
        button(canvas, start, tr("Briefing"), self._open, kind="primary", action="confirm", refusal=refusal)

    def _focused(self) -> Listing | None:
        return next((listing for rect, listing in self._rows if rect == self.focus.focused), None)

    def _next_unread(self) -> Listing | None:
        wanted = (self._chosen, *(listing for _, listing in self._rows if listing.thumbnail is None))
        return next((listing for listing in wanted if listing.unread), None)

    def _choose(self, listing: Listing) -> None:
        if listing is not self._chosen:
            self._chosen.give_way()
            self._chosen = listing

    def _pick(self, listing: Listing) -> None:
        if listing is self._chosen:
            self._open()
        self._choose(listing)

    def _open(self) -> None:
        self._chosen.read(wait=self.app.wait_for)
        if staged := self._chosen.staged:
            self.app.push(BriefingScreen(self.app, staged))

    def _draw_row(self, canvas: Canvas, rect: Rect, listing: Listing) -> None:
        self._rows.append((rect, listing))
        content = Stack(inset(rect, 6, 4), gap=10)
        thumbnail = content.left(60)
        canvas.fill(thumbnail, theme.WELL)
        if listing.error:
            canvas.icon("warning", centered(thumbnail, 32, 32))
        elif picture := listing.thumbnail:
            canvas.picture(picture, thumbnail)
        upper, lower = map(Stack, rows(centered(content.rest, content.rest.width - 8, 40), 22, 18, gap=0))
        if listing.scenario and not listing.error:
            best = self._best.get(listing.key)
            draw_stars(
                canvas,
                upper.right(18 * min(4, listing.stars)),
                best.stars if best else 0,
                listing.stars,
            )
            draw_difficulty(canvas, lower.right(55), listing.scenario.difficulty, 11)
            canvas.text(tr(KINDS[listing.scenario.kind][0]), lower.rest, theme.SMALL)
        else:
            canvas.text(tr("Cannot be played"), lower.rest, theme.SMALL, theme.BAD)
        canvas.text(listing.title, upper.rest, theme.NAME, player=True)

    def _draw_chosen(self, rect: Rect, canvas: Canvas) -> None:
        listing, scenario = self._chosen, self._chosen.scenario
        canvas.panel(rect)
        inside = Stack(inset(rect, 16, 12), gap=8)
        canvas.text(listing.title, inside.top(30), theme.TITLE, player=True)
        if listing.error or scenario is None:
            _draw_error(canvas, centered(inside.rest, 620, 300), str(listing.error))
            return
        canvas.paragraph(tr(scenario.description), inside.top(44), theme.PROSE, theme.DIM, player=True)
        picture, side = columns(inside.rest, None, 184, gap=12)
        facts, best = rows(side, None, 140, gap=8)
        self._draw_best(canvas, best, listing)
        canvas.fill(picture, theme.WELL)
        if listing.staged:
            draw_map(canvas, picture, listing.staged)
        elif listing.thumbnail:
            canvas.picture(listing.thumbnail, picture)
        hour = listing.staged.view.terms.light if listing.staged else scenario.light or "day"
        draw_facts(canvas, rows(facts, *[None] * 4, gap=8), self._rules, scenario, hour)

    def _draw_best(self, canvas: Canvas, rect: Rect, listing: Listing) -> None:
        best = self._best.get(listing.key)
        canvas.chamfer(rect, theme.GOLD_FILL if best else STRIPE, theme.TRACK)
        lines = Stack(inset(rect, 12, 10), gap=6)
        heading(canvas, lines.top(16), tr("Best result"))
        stars = lines.top(32)
        stars.width = min(stars.width, 34 * listing.stars)
        draw_stars(canvas, stars, best.stars if best else 0, listing.stars, 2 if listing.stars <= 4 else 1)
        if best:
            canvas.paragraph("\n".join(victory_facts(best)), lines.rest, theme.BODY, theme.GOLD)
        else:
            canvas.paragraph(
                tr("Winning earns a star, and so does each side goal."), lines.rest, color=theme.DIM
            )


def _draw_error(canvas: Canvas, rect: Rect, error: str) -> None:
    lines = Stack(rect, gap=10)
    canvas.icon("warning", lines.top(48))
    canvas.text(tr("This scenario cannot be played"), lines.top(28), theme.HEADLINE, theme.BAD, "center")
    canvas.text(
        tr("Mend the file, then open this menu again."), lines.top(24), theme.BODY, theme.DIM, "center"
    )
    canvas.paragraph(error, lines.rest, theme.PROSE, align="center", player=True)
