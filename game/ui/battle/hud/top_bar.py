"""The bar across the top: the round, whose turn it is, the objective and morale."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.protocol.objectives import Goals, objective_of
from game.protocol.sides import color_name, side_name
from game.protocol.view import View
from game.rules.unit import SIDES, Side
from game.text import noun, tr, tr_in, translatable
from game.ui.kit import Canvas, Region, Stack, Tip, button, inset, theme, typeset
from game.ui.kit.regions import Callback

_MORALE = translatable(
    "Falls with every casualty and ruined part. A side that is behind surrenders when it runs out."
)
_TURN_WIDTHS = 150, 230
_MORALE_WIDTHS = 92, 128


class Shortcut(NamedTuple):
    """A button at the bar's right end. Without a label, it shows only its icon and key."""

    icon: str
    label: str
    action: str
    tip: str
    on_click: Callback
    refusal: str | None = None
    urgent: bool = False


def goal_tip(view: View) -> Tip:
    objective = objective_of(view)
    listed = view.mission and isinstance(objective, Goals)  # They have a list of their own, with more room.
    title = noun(view.mission.name) if view.mission and listed else objective.headline(view)
    return Tip(title, objective.explanation(view))


def draw_top_bar(
    canvas: Canvas, rect: Rect, view: View, goal: Tip, arrivals: Sequence[int], shortcuts: Sequence[Shortcut]
) -> None:
    key = (view.clock, view.score, view.terms, view.side, goal, arrivals, shortcuts)
    canvas.cached(
        "top bar",
        rect,
        key,
        lambda inner: _paint(inner, rect, view, goal, arrivals, shortcuts),
        opaque=True,
        patient=True,
        standing=True,
    )


def _paint(
    canvas: Canvas, rect: Rect, view: View, goal: Tip, arrivals: Sequence[int], shortcuts: Sequence[Shortcut]
) -> None:
    canvas.fill(rect, theme.PANEL)
    canvas.fill(Rect(rect.x, rect.bottom - 1, rect.width, 1), theme.EDGE)
    canvas.add(Region(rect, solid=True))
    bar = Stack(inset(rect, 10, 4), gap=6)
    canvas.text(tr("ROUND"), bar.left(max(52, canvas.measure(tr("ROUND"), theme.CAPTION))), theme.CAPTION)
    canvas.text(str(view.clock.round), bar.left(30), theme.HEADLINE, player=True)
    widest = max(canvas.measure(_to_act(view, side), theme.LABEL) for side in SIDES)
    _paint_turn(canvas, bar.left(_within(_TURN_WIDTHS, widest + 36)), rect, view)
    for shortcut in reversed(shortcuts):
        _paint_shortcut(canvas, bar, shortcut)
    bar.right(4)
    for side in reversed(SIDES):
        _paint_morale(canvas, bar, view, side, view.score.morale_share(side, arrivals[side]))
    canvas.icon("morale", bar.right(18), zoom=1)
    canvas.icon("flag", bar.left(18), zoom=1)
    # The sides' names take room from it, and its end may be the rounds that are left.
    title = typeset.resolve(goal.title, theme.LABEL, canvas.scale)
    title = typeset.shrunk(title, canvas.pixels(bar.rest).width, canvas.scale)
    canvas.tooltip(canvas.set_line(title, bar.rest, may_cut=True), goal)


def _within(widths: tuple[int, int], wanted: int) -> int:
    return max(widths[0], min(widths[1], wanted))


def _to_act(view: View, side: Side) -> str:
    if side == view.side and view.terms.names[side]:
        return tr("YOUR TURN")
    return tr("{side} TO ACT", side=side_name(side, view).upper())


def _paint_morale(canvas: Canvas, bar: Stack, view: View, side: Side, share: float) -> None:
    name, colors = side_name(side, view), theme.SIDES[side]
    figure = canvas.measure(f"{1:.0%}", theme.KEY) + 12
    label = _morale_label(canvas, view, side, _MORALE_WIDTHS[1] - figure - 2)
    place = bar.right(_within(_MORALE_WIDTHS, canvas.measure(label, theme.KEY) + figure + 2))
    room = place.move_to(height=18, width=place.width - figure)
    taken = canvas.text(label, room, theme.KEY, colors.light, player=True)
    canvas.text(f"{share:.0%}", Rect(taken.right + 4, room.y, figure, 18), theme.KEY, colors.light)
    canvas.bar(Rect(place.x, place.bottom - 9, place.width - 8, 5), share, colors.main)
    canvas.tooltip(place, Tip(tr("Morale: {side}", side=name), tr(_MORALE)))


def _morale_label(canvas: Canvas, view: View, side: Side, room: int) -> str:
    blue, orange = view.terms.names
    if blue == orange:
        return color_name(side)  # What tells two namesakes apart would be cut off.
    if view.side is None or canvas.measure(side_name(side, view), theme.KEY) <= room:
        return side_name(side, view)
    return tr_in("whose morale", "You") if side == view.side else tr_in("whose morale", "Enemy")


def _paint_turn(canvas: Canvas, place: Rect, bar: Rect, view: View) -> None:
    ramp, bottom = theme.SIDES[view.clock.side], bar.bottom - 2
    corners = [(place.left + 10, 0), (place.right, 0), (place.right - 10, bottom), (place.left, bottom)]
    canvas.polygon(corners, ramp.deep)
    canvas.fill(Rect(place.left, bottom, place.width - 9, 2), ramp.light)
    text = tr("BATTLE OVER") if view.score.result else _to_act(view, view.clock.side)
    canvas.text(text, inset(place, 12, 0), theme.LABEL, theme.WHITE, "center", player=True)


def _paint_shortcut(canvas: Canvas, bar: Stack, shortcut: Shortcut) -> None:
    words = canvas.measure(shortcut.label, theme.LABEL) + 8 if shortcut.label else 18
    key = canvas.key_width(shortcut.action)
    button(
        canvas,
        bar.right(words + key + 8 * bool(key) + 24),
        shortcut.label,
        shortcut.on_click,
        kind="primary" if shortcut.urgent else "plain",
        icon=None if shortcut.label else shortcut.icon,
        action=shortcut.action,
        refusal=shortcut.refusal,
        tip=shortcut.tip,
        style=theme.LABEL,
    )
