"""Small readouts that several panels share."""

from pygame import Rect

from game.rules.hits import max_vitality
from game.rules.ruleset import Ruleset
from game.rules.unit import ACTIONS_PER_TURN, Unit
from game.text import tr
from game.ui.battle.wording.statuses import statuses
from game.ui.kit import Canvas, Color, Stack, Tip, columns, rows, theme

ICON = 18


def pools(canvas: Canvas, rect: Rect, unit: Unit) -> None:
    vitals = unit.vitals
    most = max_vitality(vitals.base_vitality, unit.body.traumas)
    stamina = tr("Stamina and luck. It takes damage first. At 0 the unit is staggered: one action a turn.")
    harm = tr("Real harm. Losing any leaves an injury, and at 0 the unit is down.")
    gauges = (
        (Tip(tr("Vitality"), stamina), vitals.vitality, most, theme.SIDES[unit.side].main),
        (Tip(tr("Wounds"), harm), vitals.wounds, vitals.max_wounds, theme.BLOOD),
    )
    names = max(50, *(canvas.measure(tip.title, theme.FINE) for tip, *_ in gauges))
    for row, (tip, value, maximum, color) in zip(rows(rect, None, None, gap=0), gauges, strict=True):
        name, bar, number = columns(row, names, None, 44, gap=4)
        canvas.text(tip.title, name, theme.SMALL)
        canvas.bar(bar.inflate(0, 8 - bar.height), value / maximum, color)
        canvas.text(f"{value}/{maximum}", number, theme.KEY, theme.TEXT, "right", player=True)
        canvas.tooltip(row, tip)


def action_pips(canvas: Canvas, right: tuple[int, int], unit: Unit) -> Rect:
    for index in range(ACTIONS_PER_TURN):
        has = index < unit.stance.actions
        center = (right[0] - 6 - 14 * (ACTIONS_PER_TURN - 1 - index), right[1])
        canvas.diamond(center, theme.CYAN if has else theme.FAINT, filled=has)
    return Rect(0, 0, 14 * ACTIONS_PER_TURN, 16).move_to(midright=right)


def status_icons(canvas: Canvas, rect: Rect, rules: Ruleset, unit: Unit) -> None:
    row = Stack(rect, gap=0)
    for status in statuses(rules, unit):
        count = str(status.clock or "")
        width = ICON + (canvas.measure(count, theme.KEY) + 2 if count else 0)
        if width > row.rest.width:
            return
        place = row.left(width).move_to(height=ICON, centery=rect.centery)
        canvas.icon(status.icon, place.move_to(width=ICON), zoom=1)
        canvas.text(count, place.move(-2, 0), theme.KEY, theme.BAD, "right")
        canvas.tooltip(place, Tip(status.name, status.meaning))


def luck_sign(canvas: Canvas, center: tuple[int, int], luck: int, color: Color, size: float = 4) -> None:
    """Draw the arrowhead that stands for advantage, or the one for disadvantage."""
    if luck:
        canvas.arrow(center, "up" if luck > 0 else "down", color, size)
