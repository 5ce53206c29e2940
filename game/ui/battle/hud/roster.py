"""The column of cards for one side's units."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.rules.ruleset import Ruleset
from game.rules.unit import Unit
from game.text import tr
from game.ui.battle.hud import gauges
from game.ui.battle.wording import tips
from game.ui.battle.wording.statuses import statuses, turns_to_live
from game.ui.kit import Canvas, Region, Stack, card, inset, theme
from game.ui.looks import look_of
from game.ui.phrases import dead_label, role_of

_HEIGHT = 46
_GAP = 3
_MORE_HEIGHT = 22


def draw_roster(
    canvas: Canvas,
    rect: Rect,
    rules: Ruleset,
    units: Sequence[Unit],
    selected: int | None,
    pick: Callable[[Unit], object],
) -> None:
    """Draw as many cards as fit. A larger squad is shown a page at a time, the page of the selected unit."""
    room = rect.height // (_HEIGHT + _GAP)
    if len(units) > room:
        room = (rect.height - _MORE_HEIGHT) // (_HEIGHT + _GAP)
    start = next((index for index, unit in enumerate(units) if unit.id == selected), 0) // room * room
    page = units[start : start + room]
    for slot, unit in enumerate(page):
        place = Rect(rect.x, rect.y + slot * (_HEIGHT + _GAP), rect.width, _HEIGHT)
        paint = partial(
            _paint_card, rect=place, rules=rules, unit=unit, selected=unit.id == selected, pick=pick
        )
        canvas.cached(f"roster {slot}", place, (unit, unit.id == selected), paint, patient=True)
    if len(page) < len(units):
        more = Rect(rect.x, rect.y + len(page) * (_HEIGHT + _GAP), rect.width, _MORE_HEIGHT)
        ink = card(canvas, more, partial(pick, units[start + room if start + room < len(units) else 0]))
        words = tr(
            "{first} to {last} of {all}: more", first=start + 1, last=start + len(page), all=len(units)
        )
        canvas.text(words, more, theme.KEY, ink, "center")


def _paint_card(
    canvas: Canvas, *, rect: Rect, rules: Ruleset, unit: Unit, selected: bool, pick: Callable[[Unit], object]
) -> None:
    ramp = theme.NEUTRAL if unit.profile.neutral else theme.SIDES[unit.side]
    canvas.add(Region(rect, solid=True))
    tip = tips.body_tip(rules, unit)._replace(right_of=rect.right + theme.GAP)
    lit = canvas.add(Region(rect, partial(pick, unit), tip))
    edge = ramp.light if selected else theme.DIM if lit else theme.EDGE
    canvas.chamfer(rect, theme.mix(theme.PANEL, ramp.dark, 0.55 * selected), edge)
    inside = Stack(inset(rect, 6, 4), gap=4)
    figure = canvas.app.art.mini(look_of(rules, unit), round(36 * canvas.scale))
    canvas.surface.blit(figure, figure.get_rect(center=canvas.pixels(inside.left(30)).center))
    title, below = Stack(inside.top(17), gap=2), Stack(inside.rest, gap=4)
    if unit.active and not unit.profile.neutral:
        gauges.action_pips(canvas, title.right(28).midright, unit)
    canvas.text(unit.name, title.rest, theme.LABEL, theme.TEXT if unit.active else theme.FAINT, player=True)
    if unit.active:
        bars, vitals = below.left(56), unit.vitals
        canvas.bar(Rect(bars.x, bars.y + 3, bars.width, 6), vitals.vitality / vitals.base_vitality, ramp.main)
        canvas.bar(Rect(bars.x, bars.y + 11, bars.width, 4), vitals.wounds / vitals.max_wounds, theme.BLOOD)
        if statuses(rules, unit):
            gauges.status_icons(canvas, below.rest, rules, unit)
        else:
            role = role_of(rules, unit)
            canvas.text(role, below.rest, theme.FINE, align="right", player=True)
    else:
        dying = unit.alive and not unit.vitals.stable
        fate = (
            tr("Down: dies in {turns}", turns=turns_to_live(rules, unit))
            if dying
            else tr("Down, stable")
            if unit.alive
            else dead_label(unit)
        )
        canvas.text(fate, below.rest, theme.KEY, theme.BAD if dying else theme.DIM)
