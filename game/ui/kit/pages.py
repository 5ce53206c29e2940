"""The surroundings that every full screen and every dialog share."""

from typing import NamedTuple

from pygame import Rect

from game.text import tr
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.rects import Stack, centered, inset
from game.ui.kit.regions import Callback, Region
from game.ui.kit.theme import Color, mix
from game.ui.kit.typeset import Text
from game.ui.kit.widgets import button

PAGE_WIDTH = 1216
BAR_HEIGHT = 60
GRID_PITCH = 40
DIALOG_MARGIN = 24
DIALOG_TITLE_HEIGHT = 42
DIALOG_CHROME = 2 * DIALOG_MARGIN + DIALOG_TITLE_HEIGHT  # A dialog's height, less its contents.


class Page(NamedTuple):
    body: Rect  # 1216 wide and at least 568 high.
    header: Rect  # What the title leaves of the top bar.
    footer: Rect  # What the back button leaves of the bottom bar.


def backdrop(canvas: Canvas) -> None:
    """Fill the window with the menus' ground: a dusk gradient under a faint map grid."""
    canvas.cached("backdrop", canvas.rect, None, _paint_backdrop, opaque=True)


def page(
    canvas: Canvas,
    title: str,
    on_back: Callback | None,
    *,
    subtitle: Text = "",
    back_label: str = "",
    ramp: theme.Ramp = theme.BLUE,
) -> Page:
    """Draw a full screen's ground, title bar and back button, and return the places left to fill."""
    backdrop(canvas)
    window = Stack(canvas.rect, gap=16)
    top, bottom = window.top(BAR_HEIGHT), window.bottom(BAR_HEIGHT)
    for bar, edge in ((top, top.bottom - 1), (bottom, bottom.top)):
        canvas.fill(bar, theme.PANEL)
        canvas.fill(Rect(bar.x, edge, bar.width, 1), theme.EDGE)
    header = Stack(centered(top, PAGE_WIDTH, 40), gap=16)
    banner = header.left(min(PAGE_WIDTH // 2, canvas.measure(title, theme.HEADLINE)) + 40)
    _banner(canvas, banner, top, title, ramp)
    if subtitle:
        place = header.left(min(header.rest.width, canvas.measure(subtitle, theme.PROSE)))
        canvas.text(subtitle, place, theme.PROSE, theme.DIM)
    footer = Stack(centered(bottom, PAGE_WIDTH, 40), gap=16)
    if on_back:
        back_label = back_label or tr("Back")
        width = max(140, canvas.measure(back_label, theme.NAME) + canvas.key_width("back") + 40)
        button(canvas, footer.left(width), back_label, on_back, action="back")
    return Page(centered(window.rest, PAGE_WIDTH, window.rest.height), header.rest, footer.rest)


def dialog_frame(canvas: Canvas, title: Text, width: int, height: int, accent: Color = theme.GOLD) -> Rect:
    """Draw a titled panel in the middle of the window, and return its *width* by *height* inside."""
    frame = centered(canvas.rect, width + 2 * DIALOG_MARGIN, height + DIALOG_CHROME)
    canvas.add(Region(canvas.rect, solid=True))
    canvas.panel(frame, cut=10)
    canvas.fill(Rect(frame.x + 10, frame.y, frame.width - 10, 2), accent)
    inside = Stack(inset(frame, DIALOG_MARGIN), gap=DIALOG_TITLE_HEIGHT - 28)
    canvas.text(title, inside.top(28), theme.HEADLINE)
    return inside.rest


def _banner(canvas: Canvas, place: Rect, bar: Rect, title: str, ramp: theme.Ramp) -> None:
    bottom, slant = bar.bottom - 2, 18
    canvas.polygon([(0, 0), (place.right + 6, 0), (place.right + 6 - slant, bottom), (0, bottom)], ramp.deep)
    canvas.fill(Rect(0, bottom, place.right + 7 - slant, 2), ramp.light)
    canvas.text(title, Rect(place.x, place.y, place.width - 40, place.height), theme.HEADLINE, player=True)


def _paint_backdrop(canvas: Canvas) -> None:
    window, high, low = canvas.rect, mix(theme.PANEL, theme.BLUE.dark, 0.2), theme.WELL
    canvas.gradient(window, high, low)
    high, low = mix(high, theme.EDGE, 0.22), mix(low, theme.EDGE, 0.08)
    for x in range(window.centerx % GRID_PITCH, window.width, GRID_PITCH):
        canvas.gradient(Rect(x, 0, 1, window.height), high, low)
    for y in range(window.centery % GRID_PITCH, window.height, GRID_PITCH):
        canvas.fill(Rect(0, y, window.width, 1), mix(high, low, y / window.height))
