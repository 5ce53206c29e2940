"""Paragraphs that must all be seen at once, so that the type shrinks before any is cut."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.kit import Canvas, Paragraph, Stack, centered, theme


def prose_height(canvas: Canvas, paragraphs: Sequence[Paragraph], width: int, gap: int = 4) -> int:
    return sum(canvas.paragraph_height(text, width, style) + gap for text, style in paragraphs) - gap


def draw_prose(
    canvas: Canvas, rect: Rect, paragraphs: Sequence[Paragraph], gap: int = 4, *, middle: bool = False
) -> None:
    while (height := prose_height(canvas, paragraphs, rect.width, gap)) > rect.height:
        smaller = [
            Paragraph(text, style._replace(size=max(theme.SMALLEST_TYPE, style.size - 1)))
            for text, style in paragraphs
        ]
        if smaller == paragraphs:
            break
        paragraphs = smaller
    column = Stack(centered(rect, rect.width, min(height, rect.height)) if middle else rect, gap)
    for text, style in paragraphs:
        place = column.top(min(column.rest.height, canvas.paragraph_height(text, rect.width, style)))
        if place.height >= style.line_height:
            canvas.paragraph(text, place, style, player=True)
