"""The colors of words."""

from typing import Literal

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
