"""The list of recorded battles."""

from functools import partial
from pathlib import Path

from game.errors import InputError
from game.storage import replays
from game.storage.container import Kind
from game.storage.listing import Slot, read_slot, refused_slot
from game.text import tr, tr_count, tr_in
from game.ui.kit import Canvas, Stack, button, page
from game.ui.saving.browser import Browser, offer_backup
from game.ui.shared.rules_button import rules_button


class ReplaysScreen(Browser):
    def find_slots(self) -> list[Slot]:
        return replays.list_replays()

    def draw(self, canvas: Canvas) -> None:
        frame = page(
            canvas, tr("Replays"), self.close, subtitle=tr("Drop a replay file on the window to watch it")
        )
        rules_button(self.app, canvas, frame.header)
        self.draw_list(canvas, frame.body, tr("Every battle that you play is recorded here"))

    def draw_buttons(self, canvas: Canvas, places: Stack, slot: Slot) -> None:
        self.draw_open_button(canvas, places, slot, tr_in("replay", "Watch"), self._watch)
        if replays.is_automatic(slot.path) and slot.error is None:
            tip = tr_count(
                "Only the latest replay stays unless you keep it.",
                "Only the latest {count} replays stay unless you keep them.",
                replays.AUTOMATIC_REPLAYS,
            )
            button(canvas, places.right(100), tr("Keep"), partial(self._keep, slot), tip=tip)

    def on_drop(self, path: Path) -> bool:
        self._watch(read_slot(path, Kind.REPLAY))
        return True

    def _watch(self, slot: Slot) -> None:
        self.app.show_loading()
        try:
            session = replays.read_replay(slot.path)
        except InputError as error:
            offer_backup(self.app, refused_slot(slot.path, Kind.REPLAY, error), self._watch)
            return
        self.app.go.replay(session)

    def _keep(self, slot: Slot) -> None:
        replays.keep(slot.path)
        self.slots = self.find_slots()
        self.app.toast(tr("Kept for good"))
