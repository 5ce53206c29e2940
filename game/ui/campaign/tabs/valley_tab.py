"""The valley's map with the work on offer pinned to it, and the card of the job in view."""

from functools import partial

from pygame import Rect

from game.campaign.company import Contract
from game.campaign.contracts import pay_today
from game.campaign.rival_battles import at_large
from game.campaign.rival_bodies import unit_of
from game.text import noun, tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import dollars
from game.ui.campaign.camp_widgets import dated, panel
from game.ui.campaign.clients import draw_client, signature
from game.ui.campaign.contract_card import ContractCard
from game.ui.campaign.history_text import journal_lines
from game.ui.campaign.job_text import risk_of, time_left
from game.ui.campaign.rival_text import rival_title
from game.ui.campaign.rival_widgets import rival_portrait
from game.ui.campaign.tabs.squad_picker import SquadPicker
from game.ui.campaign.valley.caption import draw_caption
from game.ui.campaign.valley.news import SIDE_WIDTH, News
from game.ui.campaign.valley.view import ValleyView, place_of
from game.ui.kit import (
    Canvas,
    Paragraph,
    Region,
    ScrollText,
    Stack,
    TextSpan,
    Tip,
    button,
    card,
    columns,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.kit.widgets import button_width

_STRIP = 54
_BADGE, _PIN, _CHOSEN_PIN = 30, 42, 52
_ROOMY_OFFER = 220


class ValleyTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._chosen: Contract | None = None
        self._cards: list[ContractCard] = []
        self._journal: ScrollText | None = None
        self.squad_picker: SquadPicker | None = None
        self.news: News | None = None

    @property
    def offer(self) -> Contract:
        """The offer in view. At first it is the most pressing."""
        offers = self._camp.company.offers
        pressing = max(offers, key=lambda each: (each.job.rescue, each.job.priority, each.job.opened_only))
        return self._chosen if self._chosen and self._chosen in offers else pressing

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self.news:
            self.news.draw(canvas, rect)
        elif self.squad_picker:
            self.squad_picker.draw(canvas, rect)
        else:
            company = self._camp.company
            if not self._cards or self._cards[0].company is not company:
                self._cards = [ContractCard(company, offer) for offer in company.offers]
            board, side = columns(rect, None, SIDE_WIDTH, gap=10)
            self._draw_board(canvas, board)
            (self._draw_journal if self._journal else self._draw_card)(canvas, panel(canvas, side, gap=8))

    def keep_up(self) -> None:
        """Come back to the board if the chosen contract has lapsed."""
        if self.squad_picker and self.squad_picker.contract not in self._camp.company.offers:
            self.put_back()

    @property
    def hides_the_offers(self) -> bool:
        return bool(self.squad_picker or self._journal) and not self.news

    def put_back(self) -> None:
        self.squad_picker = self._journal = None

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        company = self._camp.company
        several = len(company.offers) > 1
        ground, strip = rows(rect, None, _STRIP) if several else (rect, rect)
        view = ValleyView(canvas, ground, company)
        for offer in company.offers:
            self._draw_pin(canvas, view, offer)
        for key in at_large(company):
            self._draw_rival(canvas, view, key)
        row, label = draw_caption(canvas, view.rect, company), tr("Journal")
        place = row.right(button_width(canvas, label, theme.LABEL))
        button(canvas, place, label, self._turn_journal, selected=bool(self._journal), style=theme.LABEL)
        if several:
            for offer, place in zip(
                company.offers, columns(strip, *[None] * len(company.offers)), strict=True
            ):
                self._draw_offer(canvas, place, offer)

    def _draw_pin(self, canvas: Canvas, view: ValleyView, offer: Contract) -> None:
        company, chosen = self._camp.company, offer == self.offer and not self._journal
        color = theme.WHITE if chosen else risk_of(company, offer).color
        head = view.pin(place_of(company, offer.job), _PIN, color)
        tip = Tip(noun(offer.job.title), signature(company, offer.job))
        if canvas.add(Region(head, partial(self._show, offer), tip)) or chosen:
            head = head.inflate(_CHOSEN_PIN - _PIN, _CHOSEN_PIN - _PIN)
            canvas.rounded(head.inflate(8, 8), theme.SHADOW, 5)
            canvas.rounded(head.inflate(6, 6), color, 4)
        draw_client(canvas, head, company, offer.job)

    def _draw_rival(self, canvas: Canvas, view: ValleyView, key: str) -> None:
        """A rival is wherever a job would meet them, and otherwise at their base."""
        company, rival = self._camp.company, self._camp.company.data.rivals[key]
        job = next((each.contract.job for each in self._cards if key in each.rivals), None)
        place = place_of(company, job) if job else rival.place
        if place not in company.data.places:
            return
        head, unit = view.badge(place, _BADGE, theme.ORANGE.main), unit_of(company, key)
        rival_portrait(canvas, head, company, key, unit)
        words = [str(rival_title(rival))]
        if job:
            words.append(tr("Take {job} to meet {who:him|her}.", job=noun(job.title), who=unit.name))
        canvas.tooltip(head, Tip(unit.name, "\n".join(words)))

    def _draw_offer(self, canvas: Canvas, rect: Rect, offer: Contract) -> None:
        company = self._camp.company
        card(canvas, rect, partial(self._show, offer), selected=offer == self.offer and not self._journal)
        row, risk = Stack(inset(rect, 7, 6), gap=8), risk_of(company, offer)
        if rect.width >= _ROOMY_OFFER:
            draw_client(canvas, row.left(row.rest.height), company, offer.job)
        upper, lower = rows(row.rest, None, None, gap=0)
        canvas.text(noun(offer.job.title), upper, theme.LABEL, player=True)
        left, terms = time_left(company, offer), [TextSpan(risk.text, risk.color, bold=True)]
        if offer.pay:
            terms.append(TextSpan(f"  {dollars(pay_today(company, offer))}", theme.TEXT))
        canvas.text([*terms, TextSpan(f"  {left.text}", left.color)], lower, theme.SMALL, player=True)

    def _draw_card(self, canvas: Canvas, inside: Stack) -> None:
        offer = self.offer
        button(canvas, inside.bottom(38), tr("Pick a squad"), partial(self._choose, offer), kind="primary")
        self._cards[self._camp.company.offers.index(offer)].draw(canvas, inside.rest)

    def _draw_journal(self, canvas: Canvas, inside: Stack) -> None:
        company, prologue = self._camp.company, self._camp.company.data.prologue
        heading(canvas, inside.top(20), tr("Journal"))
        entries = dated(journal_lines(company, company.journal[::-1]))
        opening = [Paragraph(""), Paragraph(tr(prologue.title), theme.NAME), Paragraph(tr(prologue.text))]
        places = [
            Paragraph([TextSpan(f"{noun(each.name)}  ", bold=True), tr(each.description)], theme.SMALL)
            for each in company.data.places.values()
        ]
        if self._journal:
            self._journal.draw(canvas, inside.rest, [*entries, *opening, Paragraph(""), *places])

    def _turn_journal(self) -> None:
        self._journal = None if self._journal else ScrollText()

    def _show(self, offer: Contract) -> None:
        self._chosen, self._journal = offer, None

    def _choose(self, offer: Contract) -> None:
        self.squad_picker = SquadPicker(self._camp, offer)
