"""A soldier's gear beside the stores and the dealer's shelf."""

from functools import partial

from pygame import Rect

from game.campaign import armory
from game.campaign.armory import Slot
from game.campaign.company import Company, Equipment, Soldier
from game.campaign.traits import part_plan
from game.rules.condition import burden
from game.ui.campaign.desk import Desk
from game.ui.campaign.gear import draw_gear, gear_tip
from game.ui.campaign.parts import LINE, SoldierList, deal_button, fact, panel
from game.ui.campaign.wording import Note, dollars
from game.ui.kit import Canvas, ScrollList, Stack, Tip, button, card, columns, heading, inset, rows, theme
from game.ui.phrases import signed

_ROW = 32


class Armory:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._soldiers = SoldierList(desk, _needs_refit)
        self._slots, self._items, self._stores, self._shelf = (ScrollList(_ROW, gap=3) for _ in range(4))
        self._chosen: Slot = 0

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        loadout, supply = columns(self._soldiers.draw(canvas, rect), 470, None, gap=12)
        stores, dealer = rows(supply, None, 262, gap=10)
        soldier = self._desk.soldier
        slots = armory.slots(self._desk.company, soldier.unit) if soldier else []
        slot = self._chosen if self._chosen in slots else next(iter(slots), None)
        self._draw_stores(canvas, panel(canvas, stores), slot)
        if soldier:
            self._draw_loadout(canvas, panel(canvas, loadout, gap=4), soldier, slots, slot)
        if soldier and slot is not None:
            inside = panel(canvas, dealer)
            heading(canvas, inside.top(18), f"The dealer: {_slot_name(self._desk.company, soldier, slot)}")
            wares = armory.catalog(self._desk.company, soldier.unit, slot)
            self._shelf.draw(canvas, inside.rest, wares, partial(self._paint_ware, soldier, slot))

    def _draw_loadout(
        self, canvas: Canvas, inside: Stack, soldier: Soldier, slots: list[Slot], slot: Slot | None
    ) -> None:
        desk, company = self._desk, self._desk.company
        name, everyone = columns(inside.top(34), None, 210)
        canvas.text(soldier.name, name, theme.HEADLINE, player=True)
        tip = "Repair all weapons and armor, and replace the items that were used."
        deal = armory.refit(company, *company.soldiers)
        deal_button(canvas, everyone, desk, "Refit everyone", deal, tip, "Everyone's gear is in order.")
        load = burden(company.rules, soldier.unit)
        tip = f"Each {company.rules.tuning.weight_per_movement} of weight carried costs 1 Movement."
        words = f"{signed(-load)} Movement" if load else "Light"
        fact(canvas, inside.top(LINE), "Load", words, tip, theme.BAD if load else theme.TEXT)
        if items := armory.items_for(company, soldier.unit):
            self._items.draw(canvas, inside.bottom(4 * (_ROW + 3)), items, partial(self._paint_item, soldier))
        self._slots.draw(canvas, inside.rest, slots, partial(self._paint_slot, soldier, slot))

    def _paint_slot(
        self, soldier: Soldier, chosen: Slot | None, canvas: Canvas, rect: Rect, slot: Slot
    ) -> None:
        desk, company = self._desk, self._desk.company
        row, thing = Stack(rect, gap=3), armory.in_slot(soldier.unit, slot)
        if thing:
            stow = partial(self._stow, soldier, slot)
            button(canvas, row.right(56), "Stow", stow, tip="Put it in the stores.", style=theme.LABEL)
        if deal := armory.repair(company, soldier, slot):
            deal_button(canvas, row.right(88), desk, "Fix", deal, "Make it as good as new.")
        tip = gear_tip(company, thing) if thing else "Select to see what fits here."
        card(canvas, row.rest, partial(self._choose, slot), selected=slot == chosen, tip=tip)
        label, content = columns(inset(row.rest, 8, 0), 66, None, gap=0)
        canvas.text(_slot_name(company, soldier, slot), label, theme.SMALL, player=True)
        if thing:
            draw_gear(canvas, content, company, thing)
        else:
            canvas.text("Nothing", columns(content, 58, None)[1], theme.BODY, theme.FAINT)

    def _paint_item(self, soldier: Soldier, canvas: Canvas, rect: Rect, key: str) -> None:
        company = self._desk.company
        item, count = company.rules.items[key], soldier.unit.gear.items.get(key, 0)
        icon, name, price, less, figure, more = columns(rect, 32, None, 80, 40, 56, 40, gap=4)
        canvas.icon(item.use, icon, 2)
        canvas.tooltip(
            name.union(price),
            Tip(item.name, f"{item.description} The dealer takes it back at the same price."),
        )
        canvas.text(item.name, name, theme.LABEL, player=True)
        canvas.text(f"{dollars(armory.item_price(company, key))} each", price, theme.SMALL)
        short = count < soldier.kit.get(key, 0)
        canvas.text(
            f"{count} of {item.most}", figure, theme.LABEL, theme.GOLD if short else theme.TEXT, "center"
        )
        for sign, place, wanted in (("-", less, count - 1), ("+", more, count + 1)):
            deal = armory.pack(company, soldier, key, wanted)
            button(canvas, place, sign, partial(self._desk.close, deal), refusal=deal.refusal or None)

    def _draw_stores(self, canvas: Canvas, inside: Stack, slot: Slot | None) -> None:
        desk, stock = self._desk, self._desk.company.stores.all
        title, sale = columns(inside.top(30), None, 150, gap=10)
        heading(canvas, title, "The stores")
        deal = armory.sell(desk.company, *stock) if stock else None
        deal_button(
            canvas, sale, desk, "Sell all", deal, "Sell everything in the stores.", "The stores are empty."
        )
        things = sorted(
            stock, key=lambda thing: (not self._fits(slot, thing), armory.name_of(desk.company, thing))
        )
        empty = "Win a field, and its salvage lands here."
        self._stores.draw(canvas, inside.rest, things, partial(self._paint_stored, slot), empty=empty)

    def _paint_stored(self, slot: Slot | None, canvas: Canvas, rect: Rect, thing: Equipment) -> None:
        desk, row = self._desk, Stack(rect, gap=3)
        deal_button(
            canvas,
            row.right(92),
            desk,
            "Sell",
            armory.sell(desk.company, thing),
            "The dealer pays a part of its worth.",
        )
        if desk.soldier and slot is not None and self._fits(slot, thing):
            issue = partial(self._issue, desk.soldier, slot, thing)
            button(
                canvas, row.right(66), "Issue", issue, tip="Put it in the selected slot.", style=theme.LABEL
            )
        self._paint_thing(canvas, row.rest, thing)

    def _paint_ware(self, soldier: Soldier, slot: Slot, canvas: Canvas, rect: Rect, thing: Equipment) -> None:
        row, deal = Stack(rect), armory.buy(self._desk.company, soldier, slot, thing)
        tip = gear_tip(self._desk.company, thing)
        deal_button(canvas, row.right(110), self._desk, "Buy", deal, tip)
        self._paint_thing(canvas, row.rest, thing)

    def _paint_thing(self, canvas: Canvas, rect: Rect, thing: Equipment) -> None:
        canvas.chamfer(rect, theme.mix(theme.PANEL, theme.RAISED, 0.5), theme.PANEL, 4)
        canvas.tooltip(rect, gear_tip(self._desk.company, thing))
        draw_gear(canvas, inset(rect, 4, 0), self._desk.company, thing)

    def _fits(self, slot: Slot | None, thing: Equipment) -> bool:
        soldier = self._desk.soldier
        return (
            soldier is not None
            and slot is not None
            and armory.fits(self._desk.company, soldier.unit, slot, thing)
        )

    def _choose(self, slot: Slot) -> None:
        self._chosen = slot

    def _stow(self, soldier: Soldier, slot: Slot) -> None:
        self._desk.commit(armory.stow(self._desk.company, soldier, slot))

    def _issue(self, soldier: Soldier, slot: Slot, thing: Equipment) -> None:
        self._desk.commit(armory.issue(self._desk.company, soldier, slot, thing))


def _needs_refit(company: Company, soldier: Soldier) -> Note | None:
    if not soldier.unit.gear.weapons:
        return Note("Unarmed", theme.BAD)
    return Note("Refit", theme.GOLD) if armory.refit(company, soldier) else None


def _slot_name(company: Company, soldier: Soldier, slot: Slot) -> str:
    if isinstance(slot, str):
        return part_plan(company, soldier.unit, slot).name
    return "Sidearm" if slot else "Weapon"
