"""Saving and loading, as every screen does it."""

from game.ui.saving.browser import described
from game.ui.saving.loading import continue_game, load, quick_load, resume
from game.ui.saving.writing import (
    autosave,
    campaign_of,
    keep_camp,
    keep_replay,
    leave,
    quick_save,
    rescue,
    save_on_quit,
)

__all__ = [
    "autosave",
    "campaign_of",
    "continue_game",
    "described",
    "keep_camp",
    "keep_replay",
    "leave",
    "load",
    "quick_load",
    "quick_save",
    "rescue",
    "resume",
    "save_on_quit",
]
