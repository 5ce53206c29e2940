"""The builder's column of weapons and items."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import Rect

from game.rules.frozen import replace
from game.rules.ruleset import Recruit, Ruleset
from game.rules.squads import items_of, recruit_fault, weapons_of
from game.text import noun, tr, tr_count, tr_in
from game.ui.app import App
from game.ui.kit import Canvas, ScrollList, Stack, Tip, button, card, centered, columns, heading, inset, theme
from game.ui.phrases import signed
from game.ui.screens.squads import outfit
from game.ui.screens.squads.picker import Picker
from game.ui.shared.facts import STRIPE
from game.ui.shared.weapon_card import draw_weapon

WEAPON_HEIGHT = 132
WEAPONS_SHOWN = 2


def _qualities() -> dict[Literal[-1, 0, 1], tuple[str, str]]:
    """Return each quality's button and the title of its tooltip."""
    return {
        -1: (tr_in("weapon quality", "Poor"), tr("Poor main weapon")),
        0: (tr_in("weapon quality", "Standard"), tr("Standard main weapon")),
        1: (tr_in("weapon quality", "Fine"), tr("Fine main weapon")),
    }


class GearColumn:
    def __init__(self, app: App, rules: Ruleset, change: Callable[[Recruit], object]) -> None:
        self._app = app
        self._rules = rules
        self._change = change
        self._weapons = ScrollList(WEAPON_HEIGHT, gap=6)
        self._items = ScrollList(row_height=42)

    def draw(self, canvas: Canvas, rect: Rect, recruit: Recruit) -> None:
        rules, column = self._rules, Stack(rect)
        heading(canvas, column.top(18), tr("Weapons"))
        slots = range(min(rules.tuning.weapons_carried, len(weapons_of(rules, recruit)) + 1))
        place = column.top(WEAPONS_SHOWN * (WEAPON_HEIGHT + 6) - 6)
        self._weapons.draw(canvas, place, slots, partial(self._draw_slot, recruit))
        self._draw_quality(canvas, column.top(34), recruit)
        column.top(2)
        heading(canvas, column.top(18), tr("Items"))
        self._items.draw(
            canvas,
            column.rest,
            [kind for kind, item in rules.items.items() if not item.issued],
            partial(self._draw_item, recruit),
        )

    def _draw_slot(self, recruit: Recruit, canvas: Canvas, rect: Rect, slot: int) -> None:
        carried, options = weapons_of(self._rules, recruit), outfit.weapon_options(self._rules, recruit, slot)
        kind = carried[slot] if slot < len(carried) else None
        if options == [kind] or not options:
            canvas.chamfer(rect, theme.PANEL, theme.TRACK)
        else:
            card(canvas, rect, partial(self._open_rack, recruit, slot, kind))
            canvas.arrow((rect.right - 54, rect.y + 23), "down", theme.DIM)
        self._draw_weapon(canvas, inset(rect, 12, 8), kind)

    def _draw_weapon(self, canvas: Canvas, rect: Rect, kind: str | None) -> None:
        if kind:
            draw_weapon(canvas, rect, kind, self._rules.weapons[kind])
        else:
            canvas.text(tr("No weapon"), rect, theme.PROSE, theme.DIM, "center")

    def _open_rack(self, recruit: Recruit, slot: int, current: str | None) -> None:
        def take(kind: str | None) -> None:
            self._change(outfit.with_weapon(self._rules, recruit, slot, kind))

        options, title = (
            outfit.weapon_options(self._rules, recruit, slot),
            tr("Sidearm") if slot else tr("Main weapon"),
        )
        self._app.push(Picker(self._app, title, options, current, self._draw_weapon, take))

    def _draw_quality(self, canvas: Canvas, rect: Rect, recruit: Recruit) -> None:
        for (quality, (name, title)), place in zip(
            _qualities().items(), columns(rect, None, None, None, gap=4), strict=True
        ):
            changed, price = replace(recruit, quality=quality), quality * self._rules.tuning.quality_cost
            effect = (
                tr("{aim} aim, {price} points.", aim=signed(quality), price=signed(price))
                if quality
                else tr("No change to aim or cost.")
            )
            button(
                canvas,
                place,
                name,
                partial(self._change, changed),
                selected=quality == recruit.quality,
                refusal=recruit_fault(self._rules, changed),
                tip=Tip(title, effect),
                style=theme.LABEL,
            )

    def _draw_item(self, recruit: Recruit, canvas: Canvas, rect: Rect, kind: str) -> None:
        rules, item = self._rules, self._rules.items[kind]
        count = items_of(rules, recruit).get(kind, 0)
        canvas.chamfer(rect, STRIPE, theme.TRACK)
        about, fewer, number, more = columns(inset(rect, 4, 4), None, 32, 28, 32, gap=2)
        icon, name, price = columns(about, 28, None, 76, gap=4)
        canvas.icon(item.use, centered(icon, 24, 24), alpha=255 if count else 110)
        canvas.text(noun(item.name), name, theme.LABEL, theme.TEXT if count else theme.DIM, player=True)
        canvas.text(
            tr("{price} each", price=item.cost), inset(price, 4, 0), theme.SMALL, align="right", player=True
        )
        terms = tr_count(
            "{count} point each, up to {most}.",
            "{count} points each, up to {most}.",
            item.cost,
            most=item.most,
        )
        canvas.tooltip(about, Tip(noun(item.name), f"{tr(item.description)} {terms}"))
        canvas.text(str(count), number, theme.NAME, align="center", player=True)
        for place, sign, wanted in ((fewer, "−", count - 1), (more, "+", count + 1)):
            changed = outfit.with_item(rules, recruit, kind, wanted)
            refusal = tr("None is carried.") if wanted < 0 else recruit_fault(rules, changed)
            button(canvas, place, sign, partial(self._change, changed), refusal=refusal)
