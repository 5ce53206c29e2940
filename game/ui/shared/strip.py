"""The d100 strip. Cover is hatched diagonally, armor horizontally, and wounds are solid."""

from pygame import Rect

from game.rules.bands import SPACES, Outcome, Strip
from game.ui.kit import Canvas, Color, theme
from game.ui.kit.painter import Pattern

OUTCOME_COLORS: dict[Outcome, Color] = {
    "miss": theme.FAINT,
    "cover": theme.rgb(0x58C8D8),
    "armor": theme.rgb(0xCFDAE0),
    "minor": theme.rgb(0xECC94F),
    "major": theme.rgb(0xF08A3C),
    "death": theme.rgb(0xF0555B),
}
_MISS = theme.rgb(0x40465F)


def paint_outcome(canvas: Canvas, rect: Rect, outcome: Outcome) -> None:
    color = OUTCOME_COLORS[outcome]
    if outcome in ("cover", "armor"):
        pattern: Pattern = "diagonal" if outcome == "cover" else "horizontal"
        canvas.hatch(rect, pattern, color, theme.mix(color, theme.WELL, 0.75))
    else:
        canvas.fill(rect, _MISS if outcome == "miss" else color)


def edge_of(rect: Rect, space: float, first: int = 1) -> float:
    """Return where a space begins on a strip that shows the spaces from *first* on."""
    return rect.x + rect.width * (space - first) / (SPACES + 1 - first)


def draw_strip(canvas: Canvas, rect: Rect, spans: Strip, first: int = 1) -> None:
    for span in spans:
        if span.high >= first:
            left, right = (
                round(edge_of(rect, space, first)) for space in (max(first, span.low), span.high + 1)
            )
            paint_outcome(canvas, Rect(left, rect.y, right - left, rect.height), span.outcome)
            solid = span.outcome not in ("cover", "armor")
            for space in range(max(first, span.low) + (not solid) * (span.high - span.low), span.high + 1):
                x = round(edge_of(rect, space + 1, first)) - 1
                canvas.line((x, rect.top), (x, rect.bottom - 0.6), theme.WELL, 0.6)
