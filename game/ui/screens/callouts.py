"""The body diagram with a box beside each part."""

from collections.abc import Callable

from pygame import Rect, Vector2

from game.ui.art import Look
from game.ui.kit import Canvas, inset, theme
from game.ui.screens.sheets import draw_figure

GAP = 6


def draw_callouts(
    canvas: Canvas, rect: Rect, look: Look, box: tuple[int, int], paint: Callable[[Canvas, Rect, str], object]
) -> None:
    """Draw the figure between two columns of boxes of size *box*, and call *paint* for each part's."""
    width, height = box
    # The outer edges of a diagram are mostly air, so the boxes may cover a little of them.
    figure, corner = draw_figure(canvas, inset(rect, width - 24, 0), look)
    anchors = {part.name: Vector2(rect.center) for part in look.parts}
    sides = dict.fromkeys(anchors, "left")
    for name in anchors.keys() & figure.labels.keys():
        anchors[name] = corner + Vector2(figure.labels[name].anchor) / canvas.scale
        sides[name] = figure.labels[name].side
    for side, x in (("left", rect.x), ("right", rect.right - width)):
        names = sorted((name for name in anchors if sides[name] == side), key=lambda name: anchors[name].y)
        tops = _spread([round(anchors[name].y) - height // 2 for name in names], height + GAP, rect)
        for name, top in zip(names, tops, strict=True):
            place = Rect(x, top, width, height)
            color = theme.GOLD if canvas.is_lit(place) else theme.FAINT
            end = (anchors[name].x, anchors[name].y)
            canvas.line(place.midright if side == "left" else place.midleft, end, color)
            canvas.circle(end, 3, theme.GOLD if canvas.is_lit(place) else theme.TEXT)
            paint(canvas, place, name)


def _spread(wanted: list[int], pitch: int, bounds: Rect) -> list[int]:
    """Move sorted tops apart until their boxes clear each other, inside *bounds*."""
    tops: list[int] = []
    for index, top in enumerate(wanted):
        highest = tops[-1] + pitch if tops else bounds.top
        tops.append(min(max(top, highest), bounds.bottom + GAP - pitch * (len(wanted) - index)))
    return tops
