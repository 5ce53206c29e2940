"""Controls. Each is drawn, with its present value and a callback, on every frame."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import count
from typing import Literal, NamedTuple, TypeVar

from pygame import Rect

from game.text import tr_in
from game.ui.kit import theme
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.rects import Stack, centered, columns, inset
from game.ui.kit.regions import Callback, Region, Tip
from game.ui.kit.theme import Color, Style, mix
from game.ui.kit.typeset import Text

Value = TypeVar("Value")
Kind = Literal["plain", "primary", "danger"]
PADDING = 12
ICON_SIZE = 24
STEPS = {"left": -1, "right": 1}


class PlateColors(NamedTuple):
    fill: Color
    edge: Color
    ink: Color


_GLOW = mix(theme.GOLD_FILL, theme.ORANGE.light, 0.12)
_PLATES = {
    "plain": PlateColors(theme.RAISED, mix(theme.EDGE, theme.DIM, 0.12), theme.TEXT),
    "primary": PlateColors(theme.GOLD_FILL, mix(theme.GOLD, theme.GOLD_FILL, 0.3), theme.GOLD),
    "danger": PlateColors(theme.BAD_FILL, mix(theme.BAD, theme.BAD_FILL, 0.5), theme.BAD),
    "selected": PlateColors(theme.SELECTED, theme.BLUE.light, theme.TEXT),
    "refused": PlateColors(mix(theme.PANEL, theme.RAISED, 0.4), theme.TRACK, theme.FAINT),
}


def card(
    canvas: Canvas,
    rect: Rect,
    on_click: Callback | None = None,
    *,
    kind: Kind = "plain",
    selected: bool = False,
    action: str | None = None,
    refusal: str | None = None,
    tip: Text | Tip | None = None,
    default: bool = False,
    quiet: bool = False,
) -> Color:
    """Draw an empty button for the caller to fill, and return the color for its text."""
    region = Region(rect, on_click, tip, action, refusal, focusable=True, default=default, quiet=quiet)
    colors = _PLATES["refused" if refusal else "selected" if selected else kind]
    return _plate(canvas, rect, colors, lit=canvas.add(region))


def button(
    canvas: Canvas,
    rect: Rect,
    label: Text,
    on_click: Callback,
    *,
    kind: Kind = "plain",
    selected: bool = False,
    icon: str | None = None,
    action: str | None = None,
    refusal: str | None = None,
    tip: Text | Tip | None = None,
    default: bool = False,
    style: Style = theme.NAME,
    align: Align = "center",
) -> None:
    """A button. `action` shows that action's key and answers to it; a `refusal` disables it and says why."""
    ink = card(
        canvas,
        rect,
        on_click,
        kind=kind,
        selected=selected,
        action=action,
        refusal=refusal,
        tip=tip,
        default=default,
    )
    content = Stack(inset(rect, min(PADDING, rect.width // 8), 0), gap=8)
    if action and (width := canvas.key_width(action)):
        canvas.key_cap(action, content.right(width), color=theme.DIM if ink == theme.TEXT else ink)
    if icon:
        place = content.left(ICON_SIZE) if label else content.rest
        canvas.icon(icon, centered(place, ICON_SIZE, ICON_SIZE), alpha=90 if refusal else 255)
    canvas.text(label, content.rest, style, ink, align)


def button_width(canvas: Canvas, label: Text, style: Style = theme.NAME) -> int:
    """Return the width that a button with no icon or key needs for its label."""
    words = canvas.measure(label, style)
    return next(width for width in count(words) if width - 2 * min(PADDING, width // 8) >= words)


def choice(
    canvas: Canvas,
    rect: Rect,
    label: str,
    options: Mapping[Value, Text],
    value: Value,
    on_change: Callable[[Value], object],
    *,
    tip: Text | Tip | None = None,
    wraps: bool = True,
) -> None:
    """Pick one of *options*, which maps each value to its name, with the arrows on either side of it."""
    values = list(options)
    index = values.index(value) if value in options else 0

    def step(by: int) -> None:
        if values and (wraps or 0 <= index + by < len(values)):
            on_change(values[(index + by) % len(values)])

    place, lit = field_row(canvas, rect, label, partial(step, 1), tip, step)
    before, middle, after = columns(place, 28, None, 28, gap=0)
    for direction, end in (("left", before), ("right", after)):
        possible = len(values) > 1 and (wraps or 0 <= index + STEPS[direction] < len(values))
        hovered = canvas.add(Region(end, partial(step, STEPS[direction])))
        color = theme.WHITE if hovered else theme.GOLD if lit else theme.DIM
        canvas.arrow(end.center, direction, color if possible else theme.EDGE, 6)
    canvas.text(options.get(value, ""), middle, theme.LABEL, align="center")
    if 1 < len(values) <= 8 and rect.height >= 34:
        marks = centered(Rect(middle.x, middle.bottom - 7, middle.width, 2), 14 * len(values) - 3, 2)
        for number, mark in enumerate(columns(marks, *[11] * len(values), gap=3)):
            canvas.fill(mark, theme.GOLD if number == index else mix(theme.EDGE, theme.DIM, 0.25))


def stepper(
    canvas: Canvas,
    rect: Rect,
    label: str,
    numbers: range,
    value: int,
    on_change: Callable[[int], object],
    *,
    tip: Text | Tip | None = None,
) -> None:
    choice(canvas, rect, label, {n: str(n) for n in numbers}, value, on_change, tip=tip, wraps=False)


def toggle(
    canvas: Canvas,
    rect: Rect,
    label: Text,
    value: bool,
    on_change: Callable[[bool], object],
    *,
    tip: Text | Tip | None = None,
) -> None:
    on, off = tr_in("switch", "On"), tr_in("switch", "Off")
    width = 58 + max(30, *(canvas.measure(state, theme.LABEL) for state in (on, off)))
    place, _ = field_row(canvas, rect, label, partial(on_change, not value), tip, width=width)
    word, switch, _ = columns(place, None, 40, 2, gap=8)
    track = centered(switch, 40, 20)
    canvas.text(on if value else off, word, theme.LABEL, theme.TEXT if value else theme.DIM, "right")
    canvas.chamfer(
        track, theme.BLUE.deep if value else theme.WELL, theme.BLUE.main if value else theme.EDGE, 4
    )
    knob = Rect(track.right - 19 if value else track.x + 3, track.y + 3, 16, 14)
    color = theme.TEXT if value else theme.FAINT
    canvas.chamfer(knob, color, color, 3)


def slider(
    canvas: Canvas,
    rect: Rect,
    label: str,
    numbers: range,
    value: int,
    on_change: Callable[[int], object],
    *,
    shown: str | None = None,
    tip: Text | Tip | None = None,
) -> None:
    """Pick one of *numbers* by dragging or with left and right. `shown` replaces the figure beside it."""
    last = len(numbers) - 1
    index = max(0, min(last, round((value - numbers.start) / numbers.step)))

    def move_to(position: int) -> None:
        if numbers and (number := numbers[max(0, min(last, position))]) != value:
            on_change(number)

    place, lit = field_row(canvas, rect, label, None, tip, lambda by: move_to(index + by))
    shown = str(value) if shown is None else shown
    reach, figure, _ = columns(place, None, max(44, canvas.measure(shown, theme.LABEL)), 2, gap=4)
    track = centered(reach, max(1, reach.width - 16), 6)
    canvas.add(Region(reach, on_drag=lambda at: move_to(round((at[0] - track.x) / track.width * last))))
    share = index / max(1, last)
    canvas.bar(track, share, theme.BLUE.main, theme.WELL)
    knob = Rect(track.x + round(track.width * share) - 5, track.centery - 9, 10, 18)
    canvas.chamfer(knob, theme.GOLD if lit else theme.TEXT, theme.WELL, 3)
    canvas.text(shown, figure, theme.LABEL, align="right")


def tabs(
    canvas: Canvas,
    rect: Rect,
    options: Mapping[Value, str],
    value: Value,
    on_change: Callable[[Value], object],
    *,
    focus: bool = True,
) -> None:
    """A row of tabs, where the *focus* starts. A pad's shoulder buttons turn them from anywhere."""

    def turn_to(option: Value) -> None:
        canvas.app.top.focus.focused = None  # It starts afresh on the new page.
        on_change(option)

    canvas.keep_clear(rect)
    canvas.fill(Rect(rect.x, rect.bottom - 1, rect.width, 1), theme.EDGE)
    row, values = Stack(rect, gap=2), list(options)
    if canvas.app.controls.device == "pad":
        for action, by, take in (("previous", -1, row.left), ("next", 1, row.right)):
            cap = canvas.key_cap(action, take(canvas.key_width(action) + 12), "center")
            neighbor = values[(values.index(value) + by) % len(values)]
            canvas.add(Region(cap, partial(turn_to, neighbor), action=action))
    style, padding = _tab_fit(canvas, options.values(), row.rest.width)
    widths = [canvas.measure(label, style) + padding for label in options.values()]
    share = min(1, (row.rest.width - 2 * len(widths)) / max(1, sum(widths)))
    for (option, label), width in zip(options.items(), widths, strict=True):
        tab = row.left(int(width * share))
        chosen = option == value
        lit = canvas.add(Region(tab, partial(on_change, option), focusable=True, default=chosen and focus))
        if lit or chosen:
            fill = theme.SELECTED if chosen else theme.RAISED
            canvas.chamfer(tab, fill, theme.GOLD if lit else fill)
        if chosen:
            canvas.fill(Rect(tab.x, tab.bottom - 3, tab.width, 3), theme.GOLD if lit else theme.BLUE.light)
        canvas.text(label, inset(tab, 3, 0), style, theme.TEXT if lit or chosen else theme.DIM, "center")


def heading(
    canvas: Canvas, rect: Rect, label: str, color: Color = theme.DIM, *, player: bool = False
) -> None:
    """A caption in capitals with a rule after it."""
    taken = canvas.text(label.upper(), rect, theme.CAPTION, color, player=player)
    if taken.right + 8 < rect.right:
        canvas.fill(Rect(taken.right + 8, rect.centery, rect.right - taken.right - 8, 1), theme.EDGE)


def hints(canvas: Canvas, rect: Rect, meanings: Mapping[str, str]) -> None:
    """A row of key caps, each with what it does. *meanings* maps actions to words."""
    row = Stack(rect)
    for action, meaning in meanings.items():
        if width := canvas.key_width(action):
            canvas.key_cap(action, row.left(width))
            canvas.text(meaning, row.left(canvas.measure(meaning, theme.SMALL) + PADDING), theme.SMALL)


def field_row(
    canvas: Canvas,
    rect: Rect,
    label: Text,
    on_click: Callback | None,
    tip: Text | Tip | None,
    step: Callable[[int], object] | None = None,
    width: int | None = None,
) -> tuple[Rect, bool]:
    """Draw a labeled row. Return the place for its value, and whether the row is lit."""

    def on_action(action: str) -> bool:
        if step and action in STEPS:
            step(STEPS[action])
            return True
        return False

    lit = canvas.add(Region(rect, on_click, tip, on_action=on_action, focusable=True))
    _plate(canvas, rect, PlateColors(mix(theme.PANEL, theme.RAISED, 0.6), theme.TRACK, theme.TEXT), lit=lit)
    content = Stack(inset(rect, 4, 0), gap=0)
    if not label:
        return content.rest, lit
    content.left(PADDING - 4)
    spare = content.rest.width - canvas.measure(label, theme.PROSE) - 4
    place = content.right(width or max(80, min(spare, rect.width * 11 // 20, 320)))
    canvas.text(label, content.rest, theme.PROSE)
    return place, lit


def _tab_fit(canvas: Canvas, labels: Collection[str], width: int) -> tuple[Style, int]:
    """Return the type and the padding with which tabs fit in *width*. Failing that, they are squeezed."""
    for size in range(theme.NAME.size, theme.SMALLEST_TYPE - 1, -1):
        style = theme.NAME._replace(size=size)
        spare = (width - sum(canvas.measure(label, style) + 2 for label in labels)) // len(labels)
        if spare >= PADDING:
            break
    return style, max(PADDING, min(3 * PADDING, spare))


def _plate(canvas: Canvas, rect: Rect, colors: PlateColors, *, lit: bool) -> Color:
    if lit:
        canvas.chamfer(rect, mix(colors.fill, _GLOW, 0.55), theme.GOLD, width=2)
    else:
        canvas.chamfer(rect, colors.fill, colors.edge)
        canvas.fill(Rect(rect.x + 6, rect.y + 1, rect.width - 7, 1), mix(colors.fill, theme.WHITE, 0.07))
    return colors.ink
