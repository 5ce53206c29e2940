"""The builder's column of armor, fitted part by part on the body."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.condition import burden, load, movement
from game.rules.ruleset import ArmorKind, Recruit, Ruleset
from game.rules.squads import armor_of
from game.rules.unit import Unit
from game.text import noun, tr, tr_count, tr_in
from game.ui.kit import Canvas, Stack, TextSpan, Tip, card, inset, rows, theme
from game.ui.looks import look_of
from game.ui.phrases import part_name
from game.ui.screens.squads import outfit
from game.ui.shared.callouts import draw_callouts
from game.ui.shared.highlights import highlighted
from game.ui.shared.rulebook import meaning

BOX = (94, 60)


class ArmorColumn:
    def __init__(
        self, rules: Ruleset, recruit: Recruit, unit: Unit, change: Callable[[Recruit], object]
    ) -> None:
        self._rules = rules
        self._recruit = recruit
        self._unit = unit
        self._change = change

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.panel(rect, theme.WELL)
        inside = Stack(inset(rect, 8, 12), gap=12)
        self._draw_load(canvas, inset(inside.bottom(60), 6, 0))
        canvas.text(tr("Press a part to change what it wears."), inside.top(18), theme.SMALL, align="center")
        draw_callouts(
            canvas, inside.rest, look_of(self._rules, self._unit), BOX, self._draw_part, self._cycle
        )

    def _cycle(self, part: str) -> None:
        rules, recruit = self._rules, self._recruit
        options, worn = outfit.armor_options(rules, recruit, part), armor_of(rules, recruit).get(part)
        self._change(
            outfit.with_armor(rules, recruit, part, options[(options.index(worn) + 1) % len(options)])
        )

    def _draw_part(self, canvas: Canvas, rect: Rect, part: str) -> None:
        rules, recruit = self._rules, self._recruit
        options, worn = outfit.armor_options(rules, recruit, part), armor_of(rules, recruit).get(part)
        title = part_name(rules, self._unit, part)
        card(
            canvas,
            rect,
            partial(self._cycle, part),
            selected=worn is not None,
            refusal=None if len(options) > 1 else tr("No armor is made for this part."),
            tip=Tip(
                title,
                TextSpan("\n".join(_described(rules.armor[kind]) for kind in options if kind), player=True),
            ),
        )
        name, piece, numbers = rows(inset(rect, 6, 4), None, None, None, gap=0)
        canvas.text(title, name, theme.Style(12, color=theme.DIM), player=True)
        if worn is None:
            canvas.text(tr("Bare"), piece, theme.LABEL, theme.FAINT)
            return
        armor = rules.armor[worn]
        canvas.text(noun(armor.name), piece, theme.LABEL, player=True)
        canvas.text(f"-{armor.protection}", numbers, theme.KEY, theme.CYAN)
        canvas.text(str(armor.cost), numbers, theme.KEY, theme.GOLD, "right")

    def _draw_load(self, canvas: Canvas, rect: Rect) -> None:
        rules, unit = self._rules, self._unit
        weight = load(rules, unit)
        step, slowed = rules.tuning.weight_per_movement, burden(rules, unit)
        words, bar, note = rows(rect, 26, 8, None, gap=3)
        carried = TextSpan(str(weight), theme.TEXT, bold=True, size=18)
        canvas.text(highlighted(tr("Load {weight}", weight=weight), carried), words, theme.SMALL)
        pace = TextSpan(str(movement(rules, unit)), theme.BAD if slowed else theme.CYAN, bold=True, size=18)
        canvas.text(
            highlighted(tr("Movement {tiles}", tiles=pace.text), pace), words, theme.SMALL, align="right"
        )
        canvas.pips(bar, weight, step * (slowed + 1), theme.BAD if slowed else theme.CYAN)
        canvas.text(_load_text(slowed, step * (slowed + 1)), note, theme.SMALL)
        canvas.tooltip(rect, Tip(tr_in("weight carried", "Load"), meaning("load", rules)))


def _load_text(slowed: int, next_step: int) -> str:
    if slowed:
        return tr("Costs {slowed} Movement; slower at a load of {load}.", slowed=slowed, load=next_step)
    return tr("Travels light; slower at a load of {load}.", load=next_step)


def _described(armor: ArmorKind) -> str:
    return tr_count(
        "{armor}: modifier -{protection}, weight {weight}, {count} point",
        "{armor}: modifier -{protection}, weight {weight}, {count} points",
        armor.cost,
        armor=noun(armor.name),
        protection=armor.protection,
        weight=armor.weight,
    )
