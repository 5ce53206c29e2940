"""The colors of words and of outcomes."""

from typing import Literal

from game.rules.bands import Outcome
from game.ui.kit import Color, theme

Tone = Literal["plain", "dim", "blue", "orange", "grave", "good"]
TONES: dict[Tone, Color] = {
    "plain": theme.TEXT,
    "dim": theme.DIM,
    "blue": theme.BLUE.light,
    "orange": theme.ORANGE.light,
    "grave": theme.BAD,
    "good": theme.GOOD,
}
OUTCOME_COLORS: dict[Outcome, Color] = {
    "miss": theme.FAINT,
    "cover": theme.rgb(0x58C8D8),
    "armor": theme.rgb(0xCFDAE0),
    "minor": theme.rgb(0xECC94F),
    "major": theme.rgb(0xF08A3C),
    "death": theme.rgb(0xF0555B),
}
