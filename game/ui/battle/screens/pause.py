"""The menu over a battle."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, dialog_frame
from game.ui.kit.regions import Callback
from game.ui.screen import Screen

_ROW = 40
_GAP = 6


class MenuItem(NamedTuple):
    label: str
    on_pick: Callback
    leaves: bool = False
    """It acts on the battle, so the menu closes first."""
    refusal: str | None = None
    action: str | None = None


class PauseMenu(Screen):
    overlay = True

    def __init__(self, app: App, entries: Callable[[], Sequence[MenuItem]]) -> None:
        """*entries* is asked at each drawing, since the options above it may change the language."""
        super().__init__(app)
        self._entries = entries

    def draw(self, canvas: Canvas) -> None:
        entries = self._entries()
        height = (len(entries) + 1) * (_ROW + _GAP) - _GAP
        lines = Stack(dialog_frame(canvas, tr("Paused"), 320, height), gap=_GAP)
        button(canvas, lines.top(_ROW), tr("Resume"), self.close, kind="primary", default=True)
        for entry in entries:
            button(
                canvas,
                lines.top(_ROW),
                entry.label,
                partial(self._pick, entry),
                refusal=entry.refusal,
                action=entry.action,
            )

    def on_action(self, action: str) -> bool:
        if action == "menu":
            self.close()
        return action == "menu"

    def _pick(self, entry: MenuItem) -> None:
        if entry.leaves:
            self.close()
        entry.on_pick()
