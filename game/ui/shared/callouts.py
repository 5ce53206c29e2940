"""The body diagram with a box beside each part."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.ui.art import Look
from game.ui.art.figure import Figure, PartLabel
from game.ui.kit import Canvas, Region, inset, theme
from game.ui.shared.unit_pictures import draw_figure, fit_figure

GAP = 6
OVERLAP = 14
"""The edges of a diagram are mostly air, so the boxes may cover this much of them."""


class Callout(NamedTuple):
    anchor: tuple[float, float]
    box: Rect


def draw_callouts(
    canvas: Canvas,
    rect: Rect,
    look: Look,
    box: tuple[int, int],
    paint: Callable[[Canvas, Rect, str], object],
    on_pick: Callable[[str], object] | None = None,
) -> None:
    """Draw the figure between two columns of boxes of size *box*, and call *paint* for each part's."""
    middle = inset(rect, box[0] - OVERLAP, 0)
    figure, place = fit_figure(canvas, middle, look)
    callouts = _laid_out(rect, box, _labels(look, figure, place, canvas.scale))

    def pointed() -> str | None:
        pixel = canvas.app.pointer_pixel
        return figure.part_at((pixel[0] - place.x, pixel[1] - place.y)) if pixel else None

    def pick() -> None:
        if on_pick and (part := pointed()):
            on_pick(part)

    hovered = pointed() if on_pick and canvas.add(Region(middle, pick)) else None
    lit = next((name for name, each in callouts.items() if canvas.is_lit(each.box)), hovered)
    draw_figure(canvas, middle, look, lit)
    for name, (anchor, plate) in callouts.items():
        edge = plate.midright if plate.x == rect.x else plate.midleft
        canvas.line(edge, anchor, theme.GOLD if name == lit else theme.FAINT)
        canvas.circle(anchor, 3, theme.GOLD if name == lit else theme.TEXT)
        paint(canvas, plate, name)


def _labels(look: Look, figure: Figure, place: Rect, scale: float) -> dict[str, PartLabel]:
    """Return each part's label in logical units. A part that a mod did not draw points at the middle."""
    middle = PartLabel(figure.surface.get_rect().center, "left")
    labels = {part.name: figure.labels.get(part.name, middle) for part in look.parts}
    return {
        name: PartLabel((round((place.x + x) / scale), round((place.y + y) / scale)), side)
        for name, ((x, y), side) in labels.items()
    }


def _laid_out(rect: Rect, box: tuple[int, int], labels: dict[str, PartLabel]) -> dict[str, Callout]:
    width, height = box
    callouts = {}
    for side, x in (("left", rect.x), ("right", rect.right - width)):
        column = sorted((label.anchor[1], name) for name, label in labels.items() if label.side == side)
        tops = _spread([round(y) - height // 2 for y, _ in column], height + GAP, rect)
        for (_, name), top in zip(column, tops, strict=True):
            callouts[name] = Callout(labels[name].anchor, Rect(x, top, width, height))
    return callouts


def _spread(wanted: list[int], pitch: int, bounds: Rect) -> list[int]:
    """Move sorted tops apart until their boxes clear each other, inside *bounds*."""
    tops: list[int] = []
    for index, top in enumerate(wanted):
        highest = tops[-1] + pitch if tops else bounds.top
        tops.append(min(max(top, highest), bounds.bottom + GAP - pitch * (len(wanted) - index)))
    return tops
