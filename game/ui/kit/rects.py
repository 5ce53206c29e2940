"""Cutting rectangles into smaller ones."""

from pygame import Rect

from game.ui.kit.theme import GAP


def inset(rect: Rect, x: int, y: int | None = None) -> Rect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def centered(rect: Rect, width: int, height: int) -> Rect:
    return Rect(rect.centerx - width // 2, rect.centery - height // 2, width, height)


def columns(rect: Rect, *widths: int | None, gap: int = GAP) -> list[Rect]:
    """Split left to right. The columns given as None share what the others leave."""
    return [Rect(x, rect.y, width, rect.height) for x, width in _spread(rect.x, rect.width, widths, gap)]


def rows(rect: Rect, *heights: int | None, gap: int = GAP) -> list[Rect]:
    """Split top to bottom. The rows given as None share what the others leave."""
    return [Rect(rect.x, y, rect.width, height) for y, height in _spread(rect.y, rect.height, heights, gap)]


def grid(rect: Rect, across: int, down: int, gap: int = GAP) -> list[Rect]:
    """Return equal cells in reading order."""
    lines = rows(rect, *[None] * down, gap=gap)
    return [cell for line in lines for cell in columns(line, *[None] * across, gap=gap)]


class Stack:
    """Hands out slices of a rectangle from its edges. `rest` is what is left."""

    def __init__(self, rect: Rect, gap: int = GAP) -> None:
        self.rest = rect.copy()
        self._gap = gap

    def top(self, height: int) -> Rect:
        taken, self.rest = rows(self.rest, height, None, gap=self._gap)
        return taken

    def bottom(self, height: int) -> Rect:
        self.rest, taken = rows(self.rest, None, height, gap=self._gap)
        return taken

    def left(self, width: int) -> Rect:
        taken, self.rest = columns(self.rest, width, None, gap=self._gap)
        return taken

    def right(self, width: int) -> Rect:
        self.rest, taken = columns(self.rest, None, width, gap=self._gap)
        return taken


def _spread(start: int, length: int, sizes: tuple[int | None, ...], gap: int) -> list[tuple[int, int]]:
    spare = max(0, length - gap * (len(sizes) - 1) - sum(size or 0 for size in sizes))
    sharing = sizes.count(None)
    placed = []
    for size in sizes:
        if size is None:
            size = spare // sharing
            spare, sharing = spare - size, sharing - 1
        placed.append((start, size))
        start += size + gap
    return placed
