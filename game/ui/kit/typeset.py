"""Measures, shortens, wraps and renders styled text, in device pixels."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.kit import fonts, shaping
from game.ui.kit.theme import SMALLEST_TYPE, Color, Style

ELLIPSIS = "…"
LETTER_SPACING = 0.09  # Of the type size.
CAPITAL_HEIGHT = 0.68
SHRINKING = (1, 0.93, 0.86, 0.8, 0.74)  # The shares of its size at which a long line is tried.
SQUEEZING = (0.94, 0.88, 0.82, 0.76, 0.7)  # And then the shares of its width.
LONGEST_LINE = 600  # Characters; more than any window can show.


class TextSpan(NamedTuple):
    """A stretch of text that differs from its line's style. `player` text may be cut short."""

    text: str
    color: Color | None = None
    bold: bool | None = None
    size: int | None = None
    player: bool = False


Text = str | TextSpan | Sequence[str | TextSpan]


class Fragment(NamedTuple):
    """A span with every choice made."""

    text: str
    pixels: int
    bold: bool
    color: Color
    spaced: bool
    squeeze: float = 1


Line = tuple[Fragment, ...]


class Rendered(NamedTuple):
    image: pygame.Surface
    baseline: int
    ink: pygame.Rect


def spans(text: Text) -> list[TextSpan]:
    parts = [text] if isinstance(text, str | TextSpan) else text
    return [TextSpan(part) if isinstance(part, str) else part for part in parts]


def resolve(text: Text, style: Style, scale: float) -> Line:
    parts = (text,) if isinstance(text, str | TextSpan) else tuple(text)
    # A name equals its stored letters however it is spelled, so the cache needs the spelling.
    spelled = tuple([format(part if isinstance(part, str) else part.text) for part in parts])
    return _resolved(spelled, parts, style, scale)


@lru_cache(maxsize=1024)
def _resolved(
    spelled: tuple[str, ...], parts: tuple[str | TextSpan, ...], style: Style, scale: float
) -> Line:
    return tuple(
        Fragment(
            words,
            round(max(SMALLEST_TYPE, span.size or style.size) * scale),
            style.bold if span.bold is None else span.bold,
            span.color or style.color,
            style.spaced,
        )
        for words, span in zip(spelled, spans(parts), strict=True)
    )


def plain(line: Line) -> str:
    return "".join(piece.text for piece in line)


@lru_cache(maxsize=8192)
def width(line: Line) -> int:
    natural = _natural_width(line)
    return round(natural * line[0].squeeze) if line else natural


@lru_cache(maxsize=1024)
def shrunk(line: Line, limit: int, scale: float) -> Line:
    """Return *line* in the largest type that fits in *limit*, or else in the smallest, and narrowed."""
    least = round(SMALLEST_TYPE * scale)
    for share in SHRINKING:
        smaller = tuple(part._replace(pixels=max(least, round(part.pixels * share))) for part in line)
        if width(smaller) <= limit:
            return smaller
    for share in SQUEEZING:
        smaller = tuple(part._replace(spaced=False, squeeze=share) for part in smaller)
        if width(smaller) <= limit:
            break
    return smaller


@lru_cache(maxsize=1024)
def shortened(line: Line, limit: int) -> Line:
    """Return as much of *line* as fits in *limit* with an ellipsis after it."""

    def ending_at(length: int) -> Line:
        head = _slice(line, 0, length) or (line[0]._replace(text=""),)
        return (*head[:-1], head[-1]._replace(text=head[-1].text.rstrip() + ELLIPSIS))

    lengths = range(1, min(len(plain(line)), LONGEST_LINE) + 1)
    return ending_at(bisect_right(lengths, limit, key=lambda length: width(ending_at(length))))


@lru_cache(maxsize=1024)
def wrap(line: Line, limit: int) -> tuple[Line, ...]:
    """Break at line ends and spaces, and inside a word only when it is wider than *limit*."""
    text = plain(line)
    lines: list[Line] = []
    for paragraph in re.finditer(r"^.*$", text, re.MULTILINE):
        start, stop = paragraph.span()
        while True:
            end = _line_end(line, text, start, stop, limit)
            lines.append(_slice(line, start, start + len(text[start:end].rstrip(" "))))
            start = stop - len(text[end:stop].lstrip(" "))
            if start >= stop:
                break
    return tuple(lines)


@lru_cache(maxsize=512)
def render(line: Line) -> Rendered:
    strokes = [
        (font.render(text, True, color), font.get_ascent(), spacing)
        for font, text, color, spacing in _strokes(line)
        if font.size(text)[0]
    ]
    baseline = max((ascent for _, ascent, _ in strokes), default=0)
    depth = max((image.height - ascent for image, ascent, _ in strokes), default=0)
    whole = pygame.Surface((_natural_width(line), baseline + depth), pygame.SRCALPHA)
    x = 0
    for image, ascent, spacing in strokes:
        whole.blit(image, (x, baseline - ascent))
        x += image.width + spacing
    if whole.width != width(line):
        whole = pygame.transform.smoothscale(whole, (width(line), whole.height))
    return Rendered(whole, baseline, whole.get_bounding_rect(min_alpha=64))


def _natural_width(line: Line) -> int:
    return sum(font.size(text)[0] + spacing for font, text, _, spacing in _strokes(line))


def _strokes(line: Line) -> Iterator[tuple[pygame.Font, str, Color, int]]:
    """Yield each font, the text it draws, its color and the space after it, left to right."""
    for piece in line:
        for run in shaping.runs(shaping.printable(piece.text[:LONGEST_LINE]), bold=piece.bold):
            font = fonts.load(
                run.font, piece.pixels, bold=piece.bold, script=run.script, right_to_left=run.right_to_left
            )
            if piece.spaced and not run.script:
                spacing = round(piece.pixels * LETTER_SPACING)
                yield from ((font, letter, piece.color, spacing) for letter in shaping.clusters(run.text))
            else:
                yield font, run.text, piece.color, 0


def _line_end(line: Line, text: str, start: int, stop: int, limit: int) -> int:
    ends = range(start + 1, min(stop, start + LONGEST_LINE) + 1)
    end = start + max(1, bisect_right(ends, limit, key=lambda end: width(_slice(line, start, end))))
    if end >= stop:
        return stop
    space = text.rfind(" ", start + 1, end + 1)
    if text.startswith(" — ", space):  # A line that began with a dash would read as speech.
        space = max(start, text.rfind(" ", start + 1, space))
    return space if space > start else end


def _slice(line: Line, start: int, stop: int) -> Line:
    pieces = []
    for piece in line:
        if text := piece.text[max(0, start) : max(0, stop)]:
            pieces.append(piece._replace(text=text))
        start, stop = start - len(piece.text), stop - len(piece.text)
    return tuple(pieces)
