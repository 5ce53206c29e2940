"""The interface's colors, type and spacing."""

from typing import NamedTuple

Color = tuple[int, int, int]


def rgb(code: int) -> Color:
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


WHITE = rgb(0xFFFFFF)
SHADOW = rgb(0x080610)
WELL = rgb(0x0C0D16)
PANEL = rgb(0x141622)
RAISED = rgb(0x23273B)
TRACK = rgb(0x2A2E44)
EDGE = rgb(0x363A52)
FAINT = rgb(0x727896)
DIM = rgb(0xA3A6B8)
TEXT = rgb(0xF1E9D8)
GOLD = rgb(0xFFD66B)
GOLD_FILL = rgb(0x42361E)
CYAN = rgb(0x8FF0FF)
GOOD = rgb(0x8FE0A0)
BAD = rgb(0xFF7A70)
BAD_FILL = rgb(0x421C26)
BLOOD = rgb(0xE0303A)
SELECTED = rgb(0x1D2B4C)


class Ramp(NamedTuple):
    dark: Color
    deep: Color
    main: Color
    light: Color


BLUE = Ramp(rgb(0x1F3468), rgb(0x2C5CAB), rgb(0x4490E0), rgb(0x8FD0FF))
ORANGE = Ramp(rgb(0x7A2F1E), rgb(0xC4561F), rgb(0xF28A2B), rgb(0xFFC670))
SIDES = (BLUE, ORANGE)
NEUTRAL = Ramp(RAISED, EDGE, FAINT, TEXT)

SMALLEST_TYPE = 12
MARGIN = 8
GAP = 6


class Style(NamedTuple):
    """A kind of type. `spaced` letters are for short captions in capitals."""

    size: int
    bold: bool = False
    color: Color = TEXT
    spaced: bool = False

    @property
    def line_height(self) -> int:
        return round(self.size * 1.36)


TITLE = Style(28, bold=True)
HEADLINE = Style(22, bold=True)
NAME = Style(16, bold=True)
LABEL = Style(14, bold=True)
PROSE = Style(16)
BODY = Style(14)
SMALL = Style(13, color=DIM)
FINE = Style(12, color=DIM)
CAPTION = Style(12, bold=True, color=DIM, spaced=True)
KEY = Style(12, bold=True, color=DIM)
