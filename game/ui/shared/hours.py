"""The hour of a battle, as the screens before it show it."""

from typing import NamedTuple

from game.rules.darkness import Daylight
from game.text import translatable
from game.ui.kit import Color, theme


class Hour(NamedTuple):
    name: str
    icon: str
    light: Color
    """What it makes of white, on a picture of the map."""


HOURS: dict[Daylight, Hour] = {
    "day": Hour(translatable("Day"), "sun", theme.WHITE),
    "dusk": Hour(translatable("Dusk"), "dusk", theme.rgb(0xE0B8B4)),
    "night": Hour(translatable("Night"), "moon", theme.rgb(0x5C68B0)),
}
