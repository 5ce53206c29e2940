"""Saving, loading and leaving, from the camp."""

from functools import partial

from game.campaign.codec import encode
from game.ui.campaign.camp import Camp
from game.ui.kit import Canvas, Stack, button, dialog_frame
from game.ui.screen import Screen

_ROW, _GAP = 42, 8
_IRONMAN = "An ironman campaign has one save, which is written after every decision."


class CampMenu(Screen):
    overlay = True

    def __init__(self, camp: Camp) -> None:
        super().__init__(camp.app)
        self._company = camp.company

    def draw(self, canvas: Canvas) -> None:
        app, company = self.app, self._company
        title = f"{company.difficulty.name} {'ironman' if company.ironman else 'campaign'}"
        menu = Stack(dialog_frame(canvas, title, 320, 6 * (_ROW + _GAP) - _GAP), _GAP)
        locked, story = _IRONMAN if company.ironman else None, company.data.prologue
        button(canvas, menu.top(_ROW), "Resume", self.close, kind="primary", action="back", default=True)
        button(canvas, menu.top(_ROW), "Save", self._save, refusal=locked)
        button(canvas, menu.top(_ROW), "Load", app.go.load, refusal=locked)
        button(canvas, menu.top(_ROW), "Options", app.go.options)
        button(canvas, menu.top(_ROW), "The story so far", partial(app.notice, story.title, story.text))
        tip = "The campaign is saved after every decision."
        button(canvas, menu.top(_ROW), "Leave to the title", app.go.main_menu, tip=tip)

    def _save(self) -> None:
        self.app.go.save(encode(self._company), instead_of=self)
