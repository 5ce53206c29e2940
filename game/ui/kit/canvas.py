"""What a scene draws on: shapes, text, regions and cached panels."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.text import ENGLISH, language
from game.ui.kit import theme, typeset
from game.ui.kit.host import Host
from game.ui.kit.painter import DIRECTIONS, Painter
from game.ui.kit.regions import CachedPanel, Record, Region, ShownText, Tip
from game.ui.kit.theme import Color, Style
from game.ui.kit.typeset import Line, Text

Align = Literal["left", "center", "right"]
KEY_HEIGHT = 18
SHADOW_OFFSET = (2, 3)


class Canvas(Painter):
    """One frame of one scene. Everything is in logical units; `rect` is the whole window."""

    def __init__(
        self, app: Host, surface: Surface, lit: list[Rect], origin: tuple[int, int] = (0, 0)
    ) -> None:
        super().__init__(surface, app.display.scale, origin)
        self.app = app
        self.rect = app.display.rect
        self.record = Record()
        self.intact = False
        """The window still holds this scene's last frame, and nothing floated over it."""
        self._lit = lit
        self._layer: int | None = 0

    def is_lit(self, rect: Rect) -> bool:
        """Say whether the region at *rect* is hovered, focused or inspected."""
        return rect in self._lit

    def add(self, region: Region) -> bool:
        """Make a region answer to input, and say whether it is lit."""
        region.rect = region.rect.copy()
        self.record.regions.append(region)
        return self.is_lit(region.rect)

    def tooltip(self, rect: Rect, tip: Text | Tip) -> bool:
        return self.add(Region(rect, tip=tip))

    def keep_clear(self, rect: Rect) -> None:
        """Ask that tooltips, toasts and cards stay off *rect*."""
        self.record.kept_clear.append(rect.copy())

    def clearest(self, places: Iterable[Rect]) -> Rect:
        """Return the first of *places* that covers the least of what is to be kept clear."""
        kept = self.record.kept_clear
        return min(places, key=lambda place: sum(math.prod(place.clip(each).size) for each in kept))

    def panel(self, rect: Rect, fill: Color = theme.PANEL, edge: Color = theme.EDGE, cut: int = 6) -> None:
        """Draw a plate with a shadow. The mouse does not reach what is beneath it."""
        self.chamfer(rect.move(SHADOW_OFFSET), theme.SHADOW, theme.SHADOW, cut)
        self.chamfer(rect, fill, edge, cut)
        self.add(Region(rect, solid=True))

    def measure(self, text: Text, style: Style = theme.BODY) -> int:
        """Return a width in which *text* fits on one line."""
        return math.ceil((typeset.width(typeset.resolve(text, style, self.scale)) + 1) / self.scale)

    def wrap(self, text: Text, width: int, style: Style = theme.BODY) -> tuple[Line, ...]:
        return typeset.wrap(typeset.resolve(text, style, self.scale), int(width * self.scale) - 1)

    def paragraph_height(self, text: Text, width: int, style: Style = theme.BODY) -> int:
        return len(self.wrap(text, width, style)) * style.line_height

    def text(
        self,
        text: Text,
        rect: Rect,
        style: Style = theme.BODY,
        color: Color | None = None,
        align: Align = "left",
        *,
        player: bool = False,
    ) -> Rect:
        """Draw one line, centered in the height of *rect*, and return the part of *rect* that it took.

        A line that is too wide ends in an ellipsis, which is a layout fault unless it is `player` text.
        The layouts are made for English, so in other languages it is first set smaller, then narrower.
        """
        line = typeset.resolve(text, style._replace(color=color) if color else style, self.scale)
        if language() is not ENGLISH:
            line = typeset.shrunk(line, self.pixels(rect).width, self.scale)
        return self.set_line(line, rect, align, may_cut=player or _has_player_text(text))

    def paragraph(
        self,
        text: Text,
        rect: Rect,
        style: Style = theme.BODY,
        color: Color | None = None,
        align: Align = "left",
        *,
        player: bool = False,
    ) -> int:
        """Draw wrapped text from the top of *rect*, and return the height that it took."""
        style, wrapped = self._fitted(text, rect, style._replace(color=color) if color else style)
        lines = list(wrapped)
        room = max(1, rect.height // style.line_height)
        cut, fault = len(lines) > room, None
        if cut:
            last = lines[room - 1]
            lines[room - 1 :] = [typeset.shortened(last, self.pixels(rect).width) if last else last]
            fault = None if player or _has_player_text(text) else "has more lines than its box"
        for index, line in enumerate(lines):
            row = Rect(rect.x, rect.y + index * style.line_height, rect.width, style.line_height)
            self._stamp(
                line, row, align, fault if index == 0 else None, self.pixels(rect), cut=cut and index == 0
            )
        return len(lines) * style.line_height

    def set_line(self, line: Line, rect: Rect, align: Align = "left", *, may_cut: bool = False) -> Rect:
        """Draw one of the lines that `wrap` returned."""
        box, fault = self.pixels(rect), None
        if cut := bool(line) and typeset.width(line) > box.width:
            line, fault = typeset.shortened(line, box.width), None if may_cut else "is cut short"
        return self._stamp(line, rect, align, fault, box, cut=cut)

    def key_width(self, action: str) -> int:
        """Return the width of an action's key cap: 0 if the device in use has no input for it."""
        label = self.app.controls.label(action)
        if not label:
            return 0
        return KEY_HEIGHT if self._arrow_for(action) else max(KEY_HEIGHT, self.measure(label, theme.KEY) + 9)

    def key_cap(self, action: str, rect: Rect, align: Align = "left", color: Color = theme.DIM) -> Rect:
        """Draw the key or pad button for an action within *rect*, and return the place that it took."""
        label, width = self.app.controls.label(action), self.key_width(action)
        cap = Rect(_aligned(rect, width, align), rect.centery - KEY_HEIGHT // 2, width, KEY_HEIGHT)
        if label:
            radius = KEY_HEIGHT // 2 if self.app.controls.device == "pad" else 3
            self.rounded(cap, theme.WELL, radius)
            self.outline(cap, theme.mix(color, theme.PANEL, 0.5), radius=radius)
            if direction := self._arrow_for(action):
                self.arrow(cap.center, direction, color, 4)
            else:
                self.text(label, cap, theme.KEY, color, "center")
        return cap

    def icon(self, name: str, rect: Rect, zoom: float | None = None, alpha: int = 255) -> None:
        self.sprite(self.app.art.icon(name), rect, zoom, alpha)

    def new_layer(self) -> None:
        """Declare that what follows is meant to cover the text drawn so far."""
        if self._layer is not None:
            self._layer += 1

    @contextmanager
    def scenery(self, rect: Rect) -> Iterator[None]:
        """Clip drawing to *rect*. Text in it moves with the world, so being cut off is no fault."""
        clip, layer = self.surface.get_clip(), self._layer
        self.surface.set_clip(self.pixels(rect).clip(clip))
        self._layer = None
        try:
            yield
        finally:
            self.surface.set_clip(clip)
            self._layer = layer

    def cached(
        self,
        name: str,
        rect: Rect,
        key: object,
        paint: Callable[[Canvas], object],
        *,
        opaque: bool = False,
        patient: bool = False,
        standing: bool = False,
    ) -> bool:
        """Call *paint* only when *key* changes; otherwise reuse its pixels, regions and text.

        *paint* draws inside *rect*, in the window's coordinates. Hover, focus, scale, language and key labels
        are already part of the key. An `opaque` panel covers all of *rect*, and is cheaper to blit.
        A `patient` one may show a new *key* a few frames late. A `standing` one is shown in every frame and
        its scene draws nothing over it, so an intact window has it already. Say whether it was blitted.
        """
        lit = [place for place in self._lit if rect.colliderect(place)] if self._lit else []
        on_pad = self.app.controls.device == "pad"
        setting = (rect.copy(), self.origin, self.scale, lit, self._layer, on_pad, language())
        panel = self.app.panels.get(name)
        if (
            panel is None
            or panel.setting != setting
            or (panel.key != key and not (patient and self.app.pacing.puts_off(name)))
        ):
            area = self.pixels(rect if opaque else rect.union(rect.move(SHADOW_OFFSET)))
            image = (
                Surface(area.size, 0, self.app.display.surface)
                if opaque
                else Surface(area.size, pygame.SRCALPHA)
            )
            inner = Canvas(self.app, image, lit, (area.x + self.origin[0], area.y + self.origin[1]))
            inner._layer = self._layer
            paint(inner)
            if patient and not opaque:  # It will be shown for long, and this blits four times as fast.
                image.set_alpha(255, pygame.RLEACCEL)
            panel = self.app.panels[name] = CachedPanel(key, setting, image, area, inner.record)
            standing = False
        if blits := not (standing and self.intact):
            self.surface.blit(panel.image, panel.area)
        self.record.regions += panel.record.regions
        self.record.texts += panel.record.texts
        self.record.kept_clear += panel.record.kept_clear
        return blits

    def _fitted(self, text: Text, rect: Rect, style: Style) -> tuple[Style, tuple[Line, ...]]:
        """Wrap a paragraph. In another language, one that is too long gives way as a single line does."""
        lines = self.wrap(text, rect.width, style)
        if language() is ENGLISH:
            return style, lines
        sizes = range(style.size - 1, theme.SMALLEST_TYPE - 1, -1)
        tries = [
            *((size, 1.0) for size in sizes),
            *((theme.SMALLEST_TYPE, each) for each in typeset.SQUEEZING),
        ]
        for size, squeeze in tries:
            if len(lines) <= max(1, rect.height // style.line_height):
                break
            style = style._replace(size=size)
            line = tuple(part._replace(squeeze=squeeze) for part in typeset.resolve(text, style, self.scale))
            lines = typeset.wrap(line, int(rect.width * self.scale) - 1)
        return style, lines

    def _arrow_for(self, action: str) -> str | None:
        binding = self.app.controls.first_input(action)
        return binding if binding in DIRECTIONS else None

    def _stamp(
        self, line: Line, rect: Rect, align: Align, fault: str | None, box: Rect, *, cut: bool
    ) -> Rect:
        if not line:
            return Rect(_aligned(rect, 0, align), rect.y, 0, rect.height)
        rendered, area = typeset.render(line), self.pixels(rect)
        capitals = round(max(piece.pixels for piece in line) * typeset.CAPITAL_HEIGHT)
        baseline = area.y + (area.height + capitals) // 2
        corner = (_aligned(area, rendered.image.width, align), baseline - rendered.baseline)
        self.surface.blit(rendered.image, corner)
        if ink := rendered.ink.move(corner):
            fault = fault or self._clipping(ink, box, capitals)
            self.record.texts.append(
                ShownText(typeset.plain(line), ink.move(self.origin), self._layer, fault, cut)
            )
        width = math.ceil(rendered.image.width / self.scale)
        return Rect(_aligned(rect, width, align), rect.y, width, rect.height)

    def _clipping(self, ink: Rect, box: Rect, capitals: int) -> str | None:
        if not self.surface.get_clip().contains(ink):
            return "is clipped by its panel or the window"
        # Accents and tails may reach a little past a snug box; they are not cut off.
        return (
            None if box.inflate(0, capitals).contains(ink) and box.height >= capitals else "overflows its box"
        )


def _aligned(rect: Rect, width: int, align: Align) -> int:
    return rect.x + {"left": 0, "center": (rect.width - width) // 2, "right": rect.width - width}[align]


def _has_player_text(text: Text) -> bool:
    return not isinstance(text, str) and any(span.player for span in typeset.spans(text))
