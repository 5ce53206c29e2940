"""Starting a campaign."""

import secrets

from pygame import Rect

from game.campaign.checks import checked_campaign
from game.campaign.company import Company, Soldier
from game.campaign.days import found
from game.rules.frozen import replace
from game.text import noun, tr, tr_count, translatable
from game.ui.app import App
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import dollars, role_description
from game.ui.campaign.camp_widgets import LINE, fact, fitted, lineup, panel
from game.ui.campaign.valley.view import draw_vista
from game.ui.kit import Canvas, Stack, button, choice, columns, inset, page, rows, text_field, theme, toggle
from game.ui.screen import Screen

DEFAULT_NAME = translatable("The Long Odds")
_STORY_WIDTH = 410


class FoundingScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rules = app.load_rules()
        self._data = checked_campaign(self._rules, app.mod_folders)
        self._company = self._founded(secrets.randbits(48), self._data.usual_level)

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("New campaign"), self.close)
        upper, lower = rows(frame.body, None, 214, gap=12)
        story, form = columns(upper, None, 410, gap=12)
        self._draw_story(canvas, story)
        self._draw_form(canvas, panel(canvas, form, gap=8))
        lineup(canvas, lower, self._company, tr("Your company"), self._role_of)
        footer = Stack(frame.footer, gap=12)
        button(canvas, footer.right(220), tr("Make camp"), self._begin, kind="primary", default=True)
        tip = tr("Draw other soldiers, and other contracts.")
        button(canvas, footer.right(200), tr("Other faces"), self._redraw, icon="die", tip=tip)

    def _draw_story(self, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect, theme.WELL, cut=3)
        draw_vista(canvas, inset(rect, 3), self._company)
        prologue, area = self._data.prologue, Stack(inset(rect, 24, 18).move_to(width=_STORY_WIDTH), gap=8)
        fitted(canvas, noun(prologue.title), area.top(40), theme.TITLE, theme.GOLD)
        length = tr_count(
            "{count} contract and a finale. Wounds carry over, and the dead stay dead.",
            "{count} contracts and a finale. Wounds carry over, and the dead stay dead.",
            len(self._data.stages),
        )
        height = canvas.paragraph_height(length, _STORY_WIDTH)
        canvas.paragraph(length, area.bottom(height), theme.BODY, theme.DIM)
        fitted(canvas, tr(prologue.text), area.rest, theme.Style(17))

    def _draw_form(self, canvas: Canvas, form: Stack) -> None:
        company = self._company
        text_field(canvas, form.top(42), tr("Company"), company.name, self._rename)
        levels = {key: noun(level.name) for key, level in self._data.difficulties.items()}
        choice(canvas, form.top(42), tr("Difficulty"), levels, company.level, self._set_level)
        canvas.paragraph(tr(company.difficulty.description), form.top(58), theme.BODY, theme.DIM)
        fact(
            canvas,
            form.top(LINE),
            tr("Money to start with"),
            dollars(company.money),
            tr("Wages start on the first day."),
        )
        toggle(canvas, form.top(42), tr("Ironman"), company.ironman, self._set_ironman)
        ironman = tr("One save, written after every decision. There is no going back to an earlier one.")
        canvas.paragraph(ironman, form.rest, theme.BODY, theme.DIM)

    def _role_of(self, soldier: Soldier) -> str:
        return role_description(self._company, soldier.unit)

    def _founded(self, seed: int, level: str) -> Company:
        return found(self._rules, self._data, tr(DEFAULT_NAME), seed, level)

    def _refound(self, seed: int, level: str) -> None:
        self._company = replace(
            self._founded(seed, level), name=self._company.name, ironman=self._company.ironman
        )

    def _rename(self, name: str) -> None:
        self._company = replace(self._company, name=name.strip() or tr(DEFAULT_NAME))

    def _set_level(self, level: str) -> None:
        self._refound(self._company.seed, level)

    def _set_ironman(self, ironman: bool) -> None:
        self._company = replace(self._company, ironman=ironman)

    def _redraw(self) -> None:
        self._refound(secrets.randbits(48), self._company.level)

    def _begin(self) -> None:
        self.app.show_loading()
        camp = Camp(self.app, self._company)
        camp.commit(self._company)
        camp.carry_on()
