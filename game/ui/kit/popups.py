"""What floats over every scene: the tooltip and the toasts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.text import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.rects import Stack, inset
from game.ui.kit.regions import Region, Tip
from game.ui.kit.scene import Scene
from game.ui.kit.theme import Color, Style
from game.ui.kit.typeset import Text

TIP_DELAY = 0.35
SECOND_LOOK = 1.5
"""Seconds more of resting before a tip adds its fine print."""
TIP_WIDTH = 320
HAND_TREMOR = 6
TOAST_WIDTH = 640
TOAST_SECONDS = 3.5
TOAST_TOP = 72
MOST_TOASTS = 3
TALLEST_TEXT = 300
_SLIDE = 16


class Tooltip:
    """Shows a region's tip once the player has rested on it."""

    def __init__(self) -> None:
        self._region: Region | None = None
        self._pointer: tuple[int, int] | None = None
        self._rested_at: tuple[int, int] | None = None
        self._wait = 0.0
        self._second_look = SECOND_LOOK

    def follow(self, region: Region | None, pointer: tuple[int, int] | None, *, at_once: bool) -> None:
        moved = region is not None and (self._region is None or self._region.rect != region.rect)
        # What slides under a resting mouse was not pointed at.
        if moved and pointer and pointer == self._pointer:
            self._rested_at = self._rested_at or pointer
        if self._rested_at and pointer and not at_once and math.dist(pointer, self._rested_at) < HAND_TREMOR:
            region = None
        else:
            self._rested_at = None
        self._wait = 0 if at_once else TIP_DELAY if moved else self._wait
        self._second_look = SECOND_LOOK if moved else self._second_look
        self._region, self._pointer = region, pointer

    def dismiss(self) -> None:
        self._region = None

    def update(self, seconds: float) -> None:
        if not self._wait:
            self._second_look = max(0.0, self._second_look - seconds)
        self._wait = max(0.0, self._wait - seconds)

    def next_frame(self) -> float | None:
        if self._region is None:
            return None
        return self._wait or (self._second_look if _more(self._region) else 0) or None

    def draw(self, canvas: Canvas) -> None:
        if self._region is None or self._wait:
            return
        parts = _tip_parts(self._region)
        if more := _more(self._region):
            hint = (tr("Stay here for the figures"), theme.FINE._replace(color=theme.FAINT))
            parts.append(hint if self._second_look else (more, theme.FINE))
        width = min(TIP_WIDTH, max(canvas.measure(text, style) for text, style in parts) + 2)
        heights = [min(TALLEST_TEXT, canvas.paragraph_height(text, width, style)) for text, style in parts]
        size = (width + 24, sum(heights) + 3 * len(heights) + 15)
        box = canvas.clearest(_places(self._region, size, inset(canvas.rect, theme.MARGIN)))
        canvas.new_layer()
        canvas.panel(box, theme.WELL, theme.FAINT, 5)
        inside = Stack(inset(box, 12, 9), gap=3)
        for (text, style), height in zip(parts, heights, strict=True):
            canvas.paragraph(text, inside.top(height), style)


def _more(region: Region) -> str:
    return region.tip.more if isinstance(region.tip, Tip) else ""


def _tip_parts(region: Region) -> list[tuple[Text, Style]]:
    title, body = region.tip[:2] if isinstance(region.tip, Tip) else ("", region.tip)
    parts = [
        (title, theme.LABEL._replace(color=theme.GOLD)),
        (body, theme.BODY),
        (region.refusal, theme.BODY._replace(color=theme.BAD)),
    ]
    return [(text, style) for text, style in parts if text] or [("", theme.BODY)]


def _beside_panel(region: Region, box: Rect) -> Rect | None:
    match region.tip:
        case Tip(left_of=int(edge)):
            return box.move_to(midright=(edge, region.rect.centery))
        case Tip(right_of=int(edge)):
            return box.move_to(midleft=(edge, region.rect.centery))
    return None


def _places(region: Region, size: tuple[int, int], window: Rect) -> Iterator[Rect]:
    """Yield where a tooltip could go, the most natural place first."""
    anchor, box = region.rect, Rect((0, 0), size)
    if level := _beside_panel(region, box):
        shifts = sorted(range(-window.height, window.height, _SLIDE), key=abs)
        yield from (level.move(0, shift).clamp(window) for shift in shifts)
        return
    around = anchor.inflate(2 * theme.GAP, 2 * theme.GAP)
    sides = [
        box.move_to(midtop=around.midbottom).clamp(window),
        box.move_to(midbottom=around.midtop).clamp(window),
        box.move_to(midleft=around.midright).clamp(window),
        box.move_to(midright=around.midleft).clamp(window),
    ]
    yield from [side for side in sides if not side.colliderect(anchor)] or sides


@dataclass
class Toast:
    text: Text
    color: Color
    seconds_left: float = TOAST_SECONDS
    scene: Scene | None = None
    """The one that it first showed over, so that a scene can leave a word behind as it closes."""


class Toasts:
    """Short messages that go away by themselves, or with their scene."""

    def __init__(self) -> None:
        self._toasts: list[Toast] = []

    def add(self, text: Text, color: Color) -> None:
        others = [toast for toast in self._toasts if toast.text != text]
        self._toasts = [*others, Toast(text, color)][-MOST_TOASTS:]

    def update(self, seconds: float) -> None:
        for toast in self._toasts:
            toast.seconds_left -= seconds
        self._toasts = [toast for toast in self._toasts if toast.seconds_left > 0]

    def next_frame(self) -> float | None:
        return min((toast.seconds_left for toast in self._toasts), default=None)

    def draw(self, canvas: Canvas, visible: Sequence[Scene]) -> None:
        self._toasts = [toast for toast in self._toasts if toast.scene in (None, *visible)]
        canvas.new_layer()
        top = TOAST_TOP
        for toast in self._toasts:
            toast.scene = toast.scene or visible[-1]
            width = min(TOAST_WIDTH, canvas.measure(toast.text, theme.LABEL) + 2)
            height = min(3 * theme.LABEL.line_height, canvas.paragraph_height(toast.text, width, theme.LABEL))
            box = Rect(canvas.rect.centerx - width // 2 - 24, top, width + 48, height + 18)
            box = canvas.clearest(box.move(0, drop) for drop in range(0, canvas.rect.height // 3, _SLIDE))
            canvas.panel(box, theme.PANEL, toast.color, 5)
            canvas.diamond((box.x + 17, box.centery), toast.color, radius=4)
            canvas.paragraph(toast.text, Rect(box.x + 32, box.y + 9, width, height), theme.LABEL, player=True)
            top = box.bottom + theme.GAP
