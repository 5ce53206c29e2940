"""Where a card goes so as to hide nobody."""

from pygame import Rect

from game.ui.kit import Canvas

_CORNERS = ("bottomright", "bottomleft", "topright", "topleft", "midbottom", "midtop")


def card_place(canvas: Canvas, area: Rect, size: tuple[int, int]) -> Rect:
    place = canvas.clearest(Rect((0, 0), size).move_to(**{each: getattr(area, each)}) for each in _CORNERS)
    canvas.keep_clear(place)
    return place
