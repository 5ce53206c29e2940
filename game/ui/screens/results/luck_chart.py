"""The chart of the wounds that a side's odds promised against those that it dealt."""

import math
from itertools import pairwise

from pygame import Rect

from game.protocol.sides import side_name
from game.rules.bands import BAND_WIDTHS
from game.rules.unit import Side
from game.text import figure, tr, tr_count
from game.ui.kit import Canvas, Stack, TextSpan, Tip, inset, theme
from game.ui.kit.painter import Point
from game.ui.phrases import outcome_name
from game.ui.screens.results.battle_report import BattleReport, Luck
from game.ui.shared.highlights import highlighted

DASH = 5
# Standard deviations from the odds at which luck is worth a word, and a strong one.
NOTABLE, STRIKING = 1, 2


def draw_chart(canvas: Canvas, rect: Rect, report: BattleReport, side: Side) -> None:
    luck, color = report.luck[side], theme.SIDES[side].light
    canvas.panel(rect)
    canvas.tooltip(rect, _tip(luck, side_name(side, report.view)))
    inside = Stack(inset(rect, 12, 8), gap=2)
    title = inside.top(20)
    canvas.text(tr("HITS DEALT"), title, theme.CAPTION)
    if not luck.shots:
        canvas.text(tr("Never attacked"), inside.rest, theme.BODY, theme.DIM, "center")
        return
    canvas.text(_verdict(luck), title, theme.LABEL, color, "right")
    _draw_legend(canvas, Stack(inside.top(22)), luck, side)
    canvas.text(
        tr_count("{count} shot", "{count} shots", luck.shots),
        inside.bottom(16),
        theme.Style(12, color=theme.DIM),
        align="right",
    )
    # Both sides share one scale, so that the charts can be compared.
    highest = math.ceil(max(1, *(max(each.total) for each in report.luck.values())))
    scale, plot = inside.left(24), inset(inside.rest, 3, 7)
    for wounds in (0, highest):
        y = plot.bottom - plot.height * wounds // highest
        canvas.fill(Rect(plot.x, y, plot.width, 1), theme.EDGE if wounds == 0 else theme.RAISED)
        canvas.text(
            str(wounds), Rect(scale.x - 4, y - 8, 28, 16), theme.Style(12, color=theme.DIM), align="right"
        )
    _draw_curves(canvas, plot, luck, highest, side)


def _draw_legend(canvas: Canvas, row: Stack, luck: Luck, side: Side) -> None:
    sample = row.left(18)
    canvas.line(sample.midleft, sample.midright, theme.SIDES[side].main, 3)
    dealt = TextSpan(str(luck.total.actual), theme.TEXT, bold=True)
    actual = highlighted(tr("{wounds} actual", wounds=dealt.text), dealt)
    canvas.text(actual, row.left(max(84, canvas.measure(actual, theme.SMALL))), theme.SMALL)
    sample = row.left(18)
    _dashed(canvas, [(x, sample.centery) for x in range(sample.left, sample.right)])
    due = TextSpan(figure(luck.total.expected, ".1f"), theme.TEXT, bold=True)
    canvas.text(highlighted(tr("{wounds} expected", wounds=due.text), due), row.rest, theme.SMALL)


def _draw_curves(canvas: Canvas, plot: Rect, luck: Luck, highest: int, side: Side) -> None:
    def height(wounds: float) -> float:
        return plot.bottom - plot.height * wounds / highest

    actual: list[Point] = []
    expected: list[Point] = []
    for step in range(plot.width + 1):
        rolls, share = divmod(step * luck.shots / plot.width, 1)
        before, after = luck.running[int(rolls)], luck.running[min(luck.shots, int(rolls) + 1)]
        actual.append((plot.x + step, height(before.actual)))
        expected.append((plot.x + step, height(before.expected + (after.expected - before.expected) * share)))
    colors = theme.SIDES[side]
    canvas.polygon([plot.bottomleft, *actual, plot.bottomright], theme.mix(theme.PANEL, colors.deep, 0.3))
    for (x, y), (next_x, next_y) in pairwise(actual):
        canvas.line((x, y), (next_x, y), colors.main, 2)
        canvas.line((next_x, y), (next_x, next_y), colors.main, 2)
    _dashed(canvas, expected)


def _dashed(canvas: Canvas, points: list[Point]) -> None:
    for start in range(0, len(points) - DASH, 2 * DASH):
        canvas.line(points[start], points[start + DASH], theme.TEXT, 2)


def _verdict(luck: Luck) -> str:
    if abs(luck.surprise) < NOTABLE:
        return tr("About par")
    if abs(luck.surprise) < STRIKING:
        return tr("Lucky") if luck.surprise > 0 else tr("Unlucky")
    return tr("Very lucky") if luck.surprise > 0 else tr("Very unlucky")


def _tip(luck: Luck, name: str) -> Tip:
    bands = (
        tr(
            "{band}: {actual}, against {expected:.1f} expected",
            band=outcome_name(band),
            actual=luck.actual[band],
            expected=luck.expected[band],
        )
        for band in BAND_WIDTHS
    )
    method = tr(
        "The dashed line adds up each roll's exact chance to hit. The solid one counts those that did."
    )
    return Tip(tr("Dice: {side}", side=name), "\n".join((method, *bands)))
