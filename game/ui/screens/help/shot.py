"""The strip, with dials to try modifiers on it."""

from functools import partial
from itertools import groupby

from pygame import Rect

from game.rules.bands import HARD_LIMIT, OUTCOMES, Strip, Sums, chances, soften, strip, wound_chance
from game.rules.ruleset import Ruleset
from game.text import figure, tr, tr_in
from game.ui.kit import Canvas, Stack, TextSpan, Tip, choice, columns, heading, rows, slider, theme
from game.ui.phrases import outcome_name, signed
from game.ui.screens.help.exhibit import Exhibit
from game.ui.shared.facts import draw_tile
from game.ui.shared.highlights import highlighted
from game.ui.shared.rulebook import meaning
from game.ui.shared.strip import OUTCOME_COLORS, draw_strip, edge_of, paint_outcome

DIALS = {"aim": range(-12, 13), "cover": range(-9, 1), "armor": range(-6, 1)}
EXAMPLE = Sums(aim=3, cover=-4, armor=-2)


class StripTrial(Exhibit):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self._sums = EXAMPLE
        self._luck = 0

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        column, odds = Stack(rect, gap=10), chances(*self._sums, self._luck < 0, self._luck > 0)
        title = column.top(30)
        canvas.text(tr("Try it: move the dials"), title, theme.NAME, theme.GOLD)
        wounds = TextSpan(figure(wound_chance(odds), ".3g") + "%", theme.TEXT, bold=True, size=24)
        canvas.text(
            highlighted(tr("{chance} to hit", chance=wounds.text), wounds),
            title,
            theme.BODY,
            theme.DIM,
            "right",
        )
        _draw_numbered_strip(canvas, column.top(104), strip(*self._sums))
        for outcome, place in zip(OUTCOMES, columns(column.top(78), *[None] * len(OUTCOMES)), strict=True):
            draw_tile(canvas, place, figure(odds[outcome], ".3g") + "%", outcome_name(outcome))
            paint_outcome(canvas, Rect(place.x + 8, place.bottom - 13, place.width - 16, 8), outcome)
            canvas.tooltip(place, Tip(outcome_name(outcome), meaning(outcome, self.rules)))
        self._draw_dials(canvas, column.top(4 * 40 + 18))
        heading(canvas, column.top(24), tr("What a sum counts as, in either direction"))
        _draw_softening(canvas, column.top(60))

    def _draw_dials(self, canvas: Canvas, rect: Rect) -> None:
        dials, total = columns(rect, None, 260, gap=10)
        *places, last = rows(dials, None, None, None, None)
        labels = {"aim": tr_in("stat", "Aim"), "cover": tr("Cover"), "armor": tr("Armor")}
        for (name, numbers), place in zip(DIALS.items(), places, strict=True):
            value, turn = getattr(self._sums, name), partial(self._turn, name)
            slider(canvas, place, labels[name], numbers, value, turn, shown=signed(value))
        lucks = {-1: tr("Disadvantage"), 0: tr("One roll"), 1: tr("Advantage")}
        choice(canvas, last, tr("Rolls"), lucks, self._luck, self._set_luck, wraps=False)
        draw_tile(canvas, total, _total_text(sum(self._sums)), _change_text(sum(self._sums)))

    def _turn(self, name: str, value: int) -> None:
        self._sums = self._sums._replace(**{name: value})

    def _set_luck(self, luck: int) -> None:
        self._luck = luck


def _total_text(total: int) -> str:
    if soften(total) == total:
        return tr("Total {total}", total=signed(total))
    return tr("Total {total}, counts as {softened}", total=signed(total), softened=signed(soften(total)))


def _change_text(total: int) -> str:
    if total > 0:
        return tr("Each wound band gains {spaces}", spaces=soften(total))
    if total < 0:
        return tr("Each wound band loses {spaces}", spaces=-soften(total))
    return tr("Each wound band keeps its width")


def _draw_numbered_strip(canvas: Canvas, rect: Rect, spans: Strip) -> None:
    """Draw the strip with each run of rolls written beneath it, where there is room."""
    bar, numbers = rows(rect, None, 18, gap=2)
    draw_strip(canvas, bar, spans)
    for span in spans:
        left, right = (round(edge_of(bar, space)) for space in (span.low, span.high + 1))
        place, rolls = Rect(left, numbers.y, right - left, numbers.height), f"{span.low}–{span.high}"
        if canvas.measure(rolls, theme.KEY) + 4 <= place.width:
            canvas.text(rolls, place, theme.KEY, OUTCOME_COLORS[span.outcome], "center")
        canvas.tooltip(place.union(place.move_to(top=bar.y)), f"{rolls}: {outcome_name(span.outcome)}")


def _draw_softening(canvas: Canvas, rect: Rect) -> None:
    runs = [(counts, list(sums)) for counts, sums in groupby(range(10 * HARD_LIMIT), soften)]
    softened = [(counts, sums) for counts, sums in runs if len(sums) > 1]
    steps = [(tr("{low} to {high}", low=0, high=softened[0][1][0] - 1), tr("counts as itself"))]
    for counts, sums in softened:
        last = counts >= HARD_LIMIT
        span = tr("{low} or more", low=sums[0]) if last else tr("{low} to {high}", low=sums[0], high=sums[-1])
        steps.append((span, tr("counts as {softened}", softened=counts)))
    for step, place in zip(steps, columns(rect, *[None] * len(steps)), strict=True):
        draw_tile(canvas, place, *step)
