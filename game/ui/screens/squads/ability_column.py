"""The builder's column of abilities: those that come with the role, and those for sale."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.ruleset import Recruit, Ruleset
from game.text import tr, tr_count
from game.ui.kit import Canvas, ScrollList, TextSpan, card, inset, theme
from game.ui.screens.squads import outfit
from game.ui.shared.ability_card import ability_tip, draw_ability

_CARD_HEIGHT = 170


class AbilityColumn:
    def __init__(self, rules: Ruleset, change: Callable[[Recruit], object]) -> None:
        self._rules = rules
        self._change = change
        self._list = ScrollList(_CARD_HEIGHT, gap=6)

    def draw(self, canvas: Canvas, rect: Rect, recruit: Recruit) -> None:
        keys, empty = outfit.ability_options(self._rules, recruit), tr("This role has no abilities.")
        self._list.draw(canvas, rect, keys, partial(self._draw_card, recruit), empty=empty)

    def _draw_card(self, recruit: Recruit, canvas: Canvas, rect: Rect, key: str) -> None:
        rules, price = self._rules, self._rules.abilities[key].price
        tip = ability_tip(rules, key)._replace(left_of=rect.left - theme.GAP)
        if key in rules.roles[recruit.role].abilities:
            canvas.chamfer(rect, theme.SELECTED, theme.TRACK)
            canvas.tooltip(rect, tip)
            badge = TextSpan(tr("Comes with the role"), theme.DIM)
        else:
            bought = key in recruit.abilities
            card(canvas, rect, partial(self._change, outfit.toggled(recruit, key)), selected=bought, tip=tip)
            badge = (
                TextSpan(tr_count("Bought: {count} point", "Bought: {count} points", price), theme.GOOD)
                if bought
                else TextSpan(tr_count("Buy for {count} point", "Buy for {count} points", price), theme.GOLD)
            )
        draw_ability(canvas, inset(rect, 12, 8), rules, key, badge)
