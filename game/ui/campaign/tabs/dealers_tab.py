"""Each dealer of the valley, with this season's shelf."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from game.campaign import dealers
from game.campaign.company import Transaction
from game.campaign.dealers import Ware
from game.text import noun, tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import dollars, gear_name, refusal_text
from game.ui.campaign.camp_widgets import panel
from game.ui.campaign.gear_row import draw_gear_picture, gear_figures, gear_tip, tier_color
from game.ui.campaign.portraits import draw_face
from game.ui.kit import Canvas, ScrollList, Stack, card, columns, heading, inset, rows, theme

_ACROSS = 4
_GAP = 10
_FACE = 96
_WARE_HEIGHT = 60


class DealersTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._lists: dict[int, ScrollList] = {}
        self._shelves = defaultdict[str, ScrollList](partial(ScrollList, _WARE_HEIGHT))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        keys = list(self._camp.company.data.dealers)
        lines = [keys[start : start + _ACROSS] for start in range(0, len(keys), _ACROSS)]
        self._lists.setdefault(rect.height, ScrollList(rect.height, 0)).draw(
            canvas, rect, lines, self._draw_line
        )

    def _draw_line(self, canvas: Canvas, rect: Rect, keys: list[str]) -> None:
        for key, place in zip(keys, columns(rect, *[None] * len(keys), gap=_GAP), strict=True):
            self._draw_dealer(canvas, panel(canvas, place), key)

    def _draw_dealer(self, canvas: Canvas, inside: Stack, key: str) -> None:
        company = self._camp.company
        dealer, cut_off = company.data.dealers[key], dealers.is_cut_off(company, key)
        canvas.text(noun(dealer.name), inside.top(26), theme.HEADLINE._replace(size=20), player=True)
        face, about = columns(inside.top(_FACE + 16), _FACE, None, gap=10)
        draw_face(canvas, face, key, dealer.face, theme.ORANGE.dark if cut_off else theme.RAISED)
        words, place = Stack(about, gap=2), company.data.places.get(dealer.place)
        where = noun(place.name) if place else tr("In camp")
        canvas.text(
            where, words.top(20), theme.LABEL, theme.ORANGE.light if cut_off else theme.CYAN, player=True
        )
        canvas.paragraph(tr(dealer.description), words.rest, theme.SMALL, player=True)
        title = inside.top(22)
        if cut_off:
            heading(canvas, title, tr("Held by the Brigade"), theme.ORANGE.light)
            canvas.tooltip(title, tr("Win a job there to open the trade."))
        else:
            heading(canvas, title, tr("This season"))
            canvas.tooltip(title, tr("There is one of each. Every season brings new and better stock."))
        wares, empty = dealers.shelf(company, key), tr("Nothing this season.")
        self._shelves[key].draw(canvas, inside.rest, wares, self._draw_ware, empty=empty)

    def _draw_ware(self, canvas: Canvas, rect: Rect, ware: Ware) -> None:
        company = self._camp.company
        sale, tip = dealers.buy(company, ware), gear_tip(company, ware.thing)
        tip = tip._replace(body=f"{tip.body}\n" + tr("It goes to the stores: issue it in the Armory."))
        card(canvas, rect, partial(self._buy, sale), refusal=refusal_text(sale), tip=tip)
        name, lower = rows(inset(rect, 8, 5), 22, None, gap=0)
        color = theme.FAINT if sale.obstacle else tier_color(ware.thing)
        canvas.text(gear_name(company, ware.thing), name, theme.LABEL, color, player=True)
        row, sold = Stack(lower), ware.id in company.bought
        price = tr("Sold") if sold else dollars(sale.price)
        color = theme.FAINT if sale.obstacle else theme.BAD if sale.refusal else theme.GOLD
        canvas.text(price, row.right(canvas.measure(price, theme.NAME)), theme.NAME, color)
        draw_gear_picture(canvas, row.left(56), company, ware.thing)
        canvas.text(gear_figures(company, ware.thing), row.rest, theme.FINE, player=True)

    def _buy(self, sale: Transaction) -> None:
        self._camp.complete(sale)
        self._camp.app.toast(tr("It goes to the stores: issue it in the Armory."))
