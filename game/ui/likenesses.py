"""How a battle shows the faces that the player knows from a campaign, without knowing the campaign."""

from collections.abc import Callable

from pygame import Rect

from game.rules.unit import Unit
from game.ui.kit import Canvas

Likenesses = Callable[[Canvas, Rect, Unit | str], bool]
"""Draws the portrait of a unit, or of a voice by its name, and tells whether there is one."""


def strangers(_canvas: Canvas, _rect: Rect, _who: Unit | str) -> bool:
    return False
