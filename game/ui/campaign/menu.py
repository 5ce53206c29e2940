"""Saving, loading and leaving, from the camp."""

from collections.abc import Callable
from functools import partial

from game.campaign.codec import encode
from game.ui.campaign.desk import Desk
from game.ui.kit import Canvas, Scene, Stack, button, dialog_frame
from game.ui.screens.options import Options
from game.ui.screens.saves import SavesScreen
from game.ui.screens.title import TitleScreen

_ROW, _GAP = 42, 8
_IRONMAN = "An ironman campaign has one save, which is written after every decision."


class CampMenu(Scene):
    overlay = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.app)
        self._company = desk.company

    def draw(self, canvas: Canvas) -> None:
        app, company = self.app, self._company
        title = f"{company.difficulty.name} {'ironman' if company.ironman else 'campaign'}"
        menu = Stack(dialog_frame(canvas, title, 320, 6 * (_ROW + _GAP) - _GAP), _GAP)
        locked, story = _IRONMAN if company.ironman else None, company.data.prologue
        button(canvas, menu.top(_ROW), "Resume", self.close, kind="primary", action="back", default=True)
        save = partial(self._open, lambda: SavesScreen(app, encode(company)))
        button(canvas, menu.top(_ROW), "Save", save, refusal=locked)
        button(canvas, menu.top(_ROW), "Load", partial(self._open, lambda: SavesScreen(app)), refusal=locked)
        button(canvas, menu.top(_ROW), "Options", partial(self._open, lambda: Options(app)))
        button(canvas, menu.top(_ROW), "The story so far", partial(app.notice, story.title, story.text))
        tip = "The campaign is saved after every decision."
        button(canvas, menu.top(_ROW), "Leave to the title", lambda: app.reset(TitleScreen(app)), tip=tip)

    def _open(self, screen: Callable[[], Scene]) -> None:
        self.app.replace(screen())
