"""Saving and loading, as every screen does it."""

from game.ui.screens.saves.browser import described
from game.ui.screens.saves.loading import continue_game, load, quick_load, resume
from game.ui.screens.saves.saving import (
    autosave,
    campaign_of,
    keep_replay,
    put_aside,
    quick_save,
    rescue,
    save_on_quit,
)
from game.ui.screens.saves.screen import SavesScreen

__all__ = [
    "SavesScreen",
    "autosave",
    "campaign_of",
    "continue_game",
    "described",
    "keep_replay",
    "load",
    "put_aside",
    "quick_load",
    "quick_save",
    "rescue",
    "resume",
    "save_on_quit",
]
