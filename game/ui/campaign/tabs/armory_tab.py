"""A soldier's gear beside the stores and the dealer's shelf."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.campaign import armory, dealers
from game.campaign.armory import GearSlot
from game.campaign.company import Company, Equipment, Soldier, Transaction
from game.rules.condition import burden
from game.rules.frozen import replace
from game.text import noun, tr, tr_in
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import ColoredText, dollars, gear_name, out_of, refusal_text, weight_rule
from game.ui.campaign.camp_widgets import (
    LINE,
    SoldierList,
    button_place,
    camp_look,
    fact,
    panel,
    priced_button,
    showcase,
)
from game.ui.campaign.gear_row import draw_gear, draw_gear_picture, gear_description, gear_tip, tier_color
from game.ui.kit import Canvas, ScrollList, Stack, Tip, button, card, columns, heading, inset, rows, theme
from game.ui.phrases import part_name, signed
from game.ui.shared.unit_pictures import draw_figure

_ROW = 32
_OFFER_ROW = 40
_CLOSE_UP = 98
_HEADING_ROOM = 30
_LEAST_SHOWCASE = 150
_MOST_STORES_ROWS = 4


class _Offer(NamedTuple):
    thing: Equipment
    source: str
    verb: str
    sale: Transaction


class ArmoryTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._soldiers = SoldierList(camp, _needs_refit)
        new_list = partial(ScrollList, _ROW, gap=3)
        self._slots, self._items = (
            defaultdict[int, ScrollList](new_list),
            defaultdict[int, ScrollList](new_list),
        )
        # Both are ordered for the slot, so neither opens where it was left for another.
        self._stores = defaultdict[GearSlot | None, ScrollList](new_list)
        self._shelf = defaultdict[GearSlot, ScrollList](partial(ScrollList, _OFFER_ROW, gap=3))
        self._chosen: GearSlot = 0

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        loadout, supply = columns(self._soldiers.draw(canvas, rect), 470, None, gap=12)
        listed = max(1, min(len(self._camp.company.stores.all), _MOST_STORES_ROWS))
        dealer, stores = rows(supply, None, 64 + listed * (_ROW + 3), gap=10)
        soldier = self._camp.soldier
        slots = armory.slots(self._camp.company, soldier.unit) if soldier else []
        slot = self._chosen if self._chosen in slots else next(iter(slots), None)
        self._draw_stores(canvas, panel(canvas, stores), slot)
        if soldier:
            self._draw_loadout(canvas, panel(canvas, loadout, gap=4), soldier, slots, slot)
        if soldier and slot is not None:
            self._draw_shelf(canvas, panel(canvas, dealer), soldier, slot)

    def _draw_shelf(self, canvas: Canvas, inside: Stack, soldier: Soldier, slot: GearSlot) -> None:
        company = self._camp.company
        thing = armory.in_slot(soldier.unit, slot)
        usual = [thing.kind] if thing else company.rules.roles[soldier.unit.profile.role].weapons
        offers = sorted(_offers(company, soldier, slot), key=lambda offer: offer.thing.kind not in usual)
        spare = inside.rest.height - len(offers) * (_OFFER_ROW + 3) - _HEADING_ROOM
        _draw_close_up(canvas, inside.top(max(_CLOSE_UP, spare)), company, soldier, slot)
        heading(canvas, inside.top(18), tr("For sale: {slot}", slot=_slot_name(company, soldier, slot)))
        self._shelf[slot].draw(canvas, inside.rest, offers, self._paint_offer)

    def _draw_loadout(
        self, canvas: Canvas, inside: Stack, soldier: Soldier, slots: list[GearSlot], slot: GearSlot | None
    ) -> None:
        camp, company = self._camp, self._camp.company
        top, transaction = Stack(inside.top(34), gap=theme.GAP), armory.refit(company, *company.soldiers)
        everyone = button_place(canvas, top, 210, tr("Refit everyone"), transaction)
        canvas.text(soldier.name, top.rest, theme.HEADLINE, player=True)
        tip = tr("Repair all weapons and armor, and replace the items that were used.")
        priced_button(
            canvas, everyone, camp, tr("Refit everyone"), transaction, tip, tr("Everyone's gear is in order.")
        )
        load = burden(company.rules, soldier.unit)
        tip = weight_rule(company)
        words = tr("{change} Movement", change=signed(-load)) if load else tr_in("load", "Light")
        fact(canvas, inside.top(LINE), tr_in("weight", "Load"), words, tip, theme.BAD if load else theme.TEXT)
        if items := armory.items_for(company, soldier.unit):
            self._items[soldier.id].draw(
                canvas, inside.bottom(4 * (_ROW + 3)), items, partial(self._paint_item, soldier)
            )
        spare = inside.rest.height - len(slots) * (_ROW + 3) - theme.GAP
        if spare >= _LEAST_SHOWCASE:
            showcase(canvas, inside.bottom(spare), company, soldier.unit)
        self._slots[soldier.id].draw(canvas, inside.rest, slots, partial(self._paint_slot, soldier, slot))

    def _paint_slot(
        self, soldier: Soldier, chosen: GearSlot | None, canvas: Canvas, rect: Rect, slot: GearSlot
    ) -> None:
        camp, company = self._camp, self._camp.company
        row, thing = Stack(rect, gap=3), armory.in_slot(soldier.unit, slot)
        if thing:
            stow, place = partial(self._stow, soldier, slot), button_place(canvas, row, 56, tr("Stow"))
            button(canvas, place, tr("Stow"), stow, tip=tr("Put it in the stores."), style=theme.LABEL)
        if repair := armory.repair(company, soldier, slot):
            place = button_place(canvas, row, 88, tr("Fix"), repair)
            priced_button(canvas, place, camp, tr("Fix"), repair, tr("Make it as good as new."))
        tip = gear_tip(company, thing) if thing else tr("Select to see what fits here.")
        card(canvas, row.rest, partial(self._choose, slot), selected=slot == chosen, tip=tip)
        label, content = columns(inset(row.rest, 8, 0), 80, None, gap=0)
        canvas.text(_slot_name(company, soldier, slot), label, theme.SMALL, player=True)
        if thing:
            draw_gear(canvas, content, company, thing)
        else:
            canvas.text(tr("Nothing"), columns(content, 58, None)[1], theme.BODY, theme.FAINT)

    def _paint_item(self, soldier: Soldier, canvas: Canvas, rect: Rect, key: str) -> None:
        company = self._camp.company
        item, count = company.rules.items[key], soldier.unit.gear.items.get(key, 0)
        each, carried = (
            tr("{price} each", price=dollars(armory.item_price(company, key))),
            out_of(count, item.most),
        )
        wide, narrow = (
            max(80, canvas.measure(each, theme.SMALL)),
            max(56, canvas.measure(carried, theme.LABEL)),
        )
        icon, name, price, less, figure, more = columns(rect, 32, None, wide, 40, narrow, 40, gap=4)
        canvas.icon(item.use, icon, 2)
        refund = tr("The dealer takes it back at the same price.")
        canvas.tooltip(name.union(price), Tip(noun(item.name), f"{tr(item.description)} {refund}"))
        canvas.text(noun(item.name), name, theme.LABEL, player=True)
        canvas.text(each, price, theme.SMALL)
        short = count < soldier.kit.get(key, 0)
        canvas.text(carried, figure, theme.LABEL, theme.GOLD if short else theme.TEXT, "center")
        for sign, place, wanted in (("-", less, count - 1), ("+", more, count + 1)):
            transaction = armory.pack(company, soldier, key, wanted)
            button(
                canvas,
                place,
                sign,
                partial(self._camp.complete, transaction),
                refusal=refusal_text(transaction),
            )

    def _draw_stores(self, canvas: Canvas, inside: Stack, slot: GearSlot | None) -> None:
        camp, stock = self._camp, self._camp.company.stores.all
        top, sale = Stack(inside.top(30), gap=10), armory.sell(camp.company, *stock) if stock else None
        place, tip = (
            button_place(canvas, top, 150, tr("Sell all"), sale),
            tr("Sell everything in the stores."),
        )
        heading(canvas, top.rest, tr("The stores"))
        priced_button(canvas, place, camp, tr("Sell all"), sale, tip, tr("The stores are empty."))
        things = sorted(
            stock, key=lambda thing: (not self._fits(slot, thing), gear_name(camp.company, thing))
        )
        empty = tr("Win a field, and its salvage lands here.")
        self._stores[slot].draw(canvas, inside.rest, things, partial(self._paint_stored, slot), empty=empty)

    def _paint_stored(self, slot: GearSlot | None, canvas: Canvas, rect: Rect, thing: Equipment) -> None:
        camp, row = self._camp, Stack(rect, gap=3)
        sale = armory.sell(camp.company, thing)
        place = button_place(canvas, row, 92, tr("Sell"), sale)
        priced_button(canvas, place, camp, tr("Sell"), sale, tr("The dealer pays a part of its worth."))
        if camp.soldier and slot is not None and self._fits(slot, thing):
            issue, tip = partial(self._issue, camp.soldier, slot, thing), tr("Put it in the selected slot.")
            button(
                canvas,
                button_place(canvas, row, 66, tr("Issue")),
                tr("Issue"),
                issue,
                tip=tip,
                style=theme.LABEL,
            )
        self._paint_thing(canvas, row.rest, thing)

    def _paint_offer(self, canvas: Canvas, rect: Rect, offer: _Offer) -> None:
        company, row = self._camp.company, Stack(rect)
        tip, place = gear_tip(company, offer.thing), button_place(canvas, row, 110, offer.verb, offer.sale)
        priced_button(canvas, place, self._camp, offer.verb, offer.sale, tip)
        canvas.chamfer(row.rest, theme.mix(theme.PANEL, theme.RAISED, 0.5), theme.PANEL, 4)
        canvas.tooltip(row.rest, tip)
        picture, words = columns(inset(row.rest, 4, 2), 56, None, gap=8)
        name, source = rows(words, 20, None, gap=0)
        draw_gear_picture(canvas, picture, company, offer.thing)
        canvas.text(gear_name(company, offer.thing), name, theme.LABEL, tier_color(offer.thing), player=True)
        canvas.text(offer.source, source, theme.FINE, player=True)

    def _paint_thing(self, canvas: Canvas, rect: Rect, thing: Equipment) -> None:
        canvas.chamfer(rect, theme.mix(theme.PANEL, theme.RAISED, 0.5), theme.PANEL, 4)
        canvas.tooltip(rect, gear_tip(self._camp.company, thing))
        draw_gear(canvas, inset(rect, 4, 0), self._camp.company, thing)

    def _fits(self, slot: GearSlot | None, thing: Equipment) -> bool:
        soldier = self._camp.soldier
        return (
            soldier is not None
            and slot is not None
            and armory.fits(self._camp.company, soldier.unit, slot, thing)
        )

    def _choose(self, slot: GearSlot) -> None:
        self._chosen = slot

    def _stow(self, soldier: Soldier, slot: GearSlot) -> None:
        self._camp.commit(armory.stow(self._camp.company, soldier, slot))

    def _issue(self, soldier: Soldier, slot: GearSlot, thing: Equipment) -> None:
        self._camp.commit(armory.issue(self._camp.company, soldier, slot, thing))


def _offers(company: Company, soldier: Soldier, slot: GearSlot) -> Iterator[_Offer]:
    """Yield what could go in a slot: from the workshop, the dealers and standard issue."""
    held = armory.in_slot(soldier.unit, slot)
    if held and (improvement := armory.improve(company, soldier, slot)):
        yield _Offer(replace(held, quality=held.quality + 1), tr("The workshop"), tr("Improve"), improvement)
    for ware in dealers.for_sale(company):
        if not armory.fits(company, soldier.unit, slot, ware.thing):
            continue
        dealer = noun(company.data.dealers[ware.dealer].name)
        yield _Offer(ware.thing, dealer, tr("Buy"), dealers.buy_for(company, ware, soldier, slot))
    for thing in armory.catalog(company, soldier.unit, slot):
        yield _Offer(thing, tr("Standard issue"), tr("Buy"), armory.buy(company, soldier, slot, thing))


def _draw_close_up(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier, slot: GearSlot) -> None:
    """Show a weapon by itself, and armor on the body."""
    thing = armory.in_slot(soldier.unit, slot)
    picture, words = columns(rect, max(112, rect.height * 3 // 5), None, gap=10)
    canvas.gradient(picture, theme.WELL, theme.mix(theme.WELL, theme.BLUE.dark, 0.8))
    if isinstance(slot, str):
        draw_figure(canvas, picture, camp_look(company.rules, soldier.unit), focus=slot)
    elif thing:
        draw_gear_picture(canvas, picture, company, thing, zoom=4)
    name, about = rows(words, 22, None, gap=0)
    if thing is None:
        canvas.text(tr("Nothing"), name, theme.NAME, theme.FAINT)
        return
    canvas.text(gear_name(company, thing), name, theme.NAME, tier_color(thing), player=True)
    canvas.paragraph(gear_description(company, thing), about, theme.SMALL, player=True)


def _needs_refit(company: Company, soldier: Soldier) -> ColoredText | None:
    if not soldier.unit.gear.weapons:
        return ColoredText(tr("Unarmed"), theme.BAD)
    return ColoredText(tr("Refit"), theme.GOLD) if armory.refit(company, soldier) else None


def _slot_name(company: Company, soldier: Soldier, slot: GearSlot) -> str:
    if isinstance(slot, str):
        return part_name(company.rules, soldier.unit, slot)
    return tr("Sidearm") if slot else tr("Weapon")
