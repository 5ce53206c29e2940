"""The list of saves, for loading one or for writing one."""

import os
from functools import partial

from pygame import Rect

from game.play.session import Session
from game.storage import slots
from game.storage.listing import Slot
from game.storage.saves import Progress
from game.text import noun, tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, columns, heading, page, text_field, theme
from game.ui.saving.browser import BUTTON_WIDTH, Browser
from game.ui.saving.loading import load
from game.ui.saving.writing import campaign_of, save_as

LONGEST_NAME = 48


class SavesScreen(Browser):
    """Saves *progress* if given any, and otherwise loads."""

    def __init__(self, app: App, progress: Progress | None = None) -> None:
        super().__init__(app)
        self._progress = progress
        self._campaign = None if progress is None else campaign_of(progress)
        self._name = self._suggested_name()

    def _suggested_name(self) -> str:
        if isinstance(self._progress, Session):
            battle = self._progress.recording.battle
            return tr("{map}, round {round}", map=noun(battle.field.name), round=battle.clock.round)[
                :LONGEST_NAME
            ]
        return self._campaign.described[:LONGEST_NAME] if self._campaign else ""

    def find_slots(self) -> list[Slot]:
        if self._progress is None:
            return slots.list_slots()
        named = partial(slots.named_path, campaign=self._campaign)
        return [slot for slot in slots.list_slots() if slot.path == named(slot.label.name)]

    def draw(self, canvas: Canvas) -> None:
        if self._progress is None:
            self.draw_list(canvas, page(canvas, tr("Load a game"), self.close).body, tr("No saved games yet"))
            return
        body = Stack(page(canvas, tr("Save the game"), self.close).body, gap=12)
        self._draw_form(canvas, body.top(44), self._progress)
        heading(canvas, body.top(24), tr("Earlier saves"))
        self.draw_list(canvas, body.rest, tr("None yet"))

    def _draw_form(self, canvas: Canvas, rect: Rect, progress: Progress) -> None:
        field, place = columns(rect, None, 180, gap=12)
        if self._ironman:
            canvas.text(
                tr("An ironman campaign has one save, which is always its latest."), field, theme.PROSE
            )
        else:
            text_field(canvas, field, tr("Name"), self._name, self._rename, limit=LONGEST_NAME)
        save, refusal = (
            partial(self._ask, progress, self._name),
            None if self._name else tr("Give it a name first"),
        )
        button(canvas, place, tr("Save"), save, kind="primary", refusal=refusal, default=True)

    def draw_buttons(self, canvas: Canvas, places: Stack, slot: Slot) -> None:
        if self._progress is None:
            self.draw_open_button(canvas, places, slot, tr("Load"), partial(load, self.app))
        else:
            overwrite = partial(self._ask, self._progress, slot.label.name)
            button(canvas, places.right(BUTTON_WIDTH), tr("Overwrite"), overwrite)

    @property
    def _ironman(self) -> bool:
        return self._campaign is not None and self._campaign.ironman

    def _rename(self, name: str) -> None:
        self._name, self.focus.focused = name, None  # So that the next Enter saves.

    def _ask(self, progress: Progress, name: str) -> None:
        save = partial(self._save, progress, name)
        if not self._ironman and os.path.lexists(slots.named_path(name, self._campaign)):
            self.app.confirm(
                tr("Replace it?"),
                tr("There is already a save called “{name}”.", name=name),
                tr("Replace"),
                save,
                danger=True,
            )
        else:
            save()

    def _save(self, progress: Progress, name: str) -> None:
        save_as(self.app, progress, name)
        self.app.toast(tr("Saved"))
        self.close()
