"""Saving, loading and leaving, from the camp."""

from functools import partial

from game.campaign.codec import encode
from game.campaign.company import Company
from game.text import noun, tr, translatable
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, dialog_frame
from game.ui.saving import leave
from game.ui.screen import Screen

_ROW, _GAP = 42, 8
_IRONMAN = translatable("An ironman campaign has one save, which is written after every decision.")


class CampMenu(Screen):
    overlay = True

    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app)
        self._company = company

    def draw(self, canvas: Canvas) -> None:
        app, company = self.app, self._company
        level = noun(company.difficulty.name)
        title = tr("{level} ironman", level=level) if company.ironman else tr("{level} campaign", level=level)
        menu = Stack(dialog_frame(canvas, title, 320, 6 * (_ROW + _GAP) - _GAP), _GAP)
        locked, story = tr(_IRONMAN) if company.ironman else None, company.data.prologue
        button(canvas, menu.top(_ROW), tr("Resume"), self.close, kind="primary", action="back", default=True)
        button(canvas, menu.top(_ROW), tr("Save"), self._save, refusal=locked)
        button(canvas, menu.top(_ROW), tr("Load"), app.go.load, refusal=locked)
        button(canvas, menu.top(_ROW), tr("Options"), app.go.options)
        button(
            canvas,
            menu.top(_ROW),
            tr("The story so far"),
            partial(app.notice, tr(story.title), tr(story.text)),
        )
        tip = tr("The campaign is saved after every decision.")
        button(canvas, menu.top(_ROW), tr("Leave to the title"), self._leave, tip=tip)

    def _leave(self) -> None:
        leave(self.app, encode(self._company))

    def _save(self) -> None:
        self.app.go.save(encode(self._company), instead_of=self)
