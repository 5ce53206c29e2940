"""How the campaign ended, and who was there to see it."""

from functools import partial

from pygame import Rect

from game.campaign.company import Company
from game.text import tr, tr_in
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_phrases import service
from game.ui.campaign.camp_widgets import lineup
from game.ui.campaign.contract_card import draw_map
from game.ui.campaign.tabs.memorial_tab import MemorialTab
from game.ui.kit import Canvas, Stack, button, centered, columns, inset, rows, tabs, theme


class EndingScreen(CampScene):
    def __init__(self, camp: Camp) -> None:
        super().__init__(camp)
        self._memorial = MemorialTab(camp)
        self._mourning = False

    def draw(self, canvas: Canvas) -> None:
        company = self.camp.company
        frame = camp_page(self.app, canvas, company)
        body = Stack(frame.body.inflate(0, 12), gap=10)
        names = {False: tr("Victory") if company.fate == "victory" else tr("Defeat"), True: tr("Memorial")}
        tabs(canvas, body.top(38), names, self._mourning, partial(setattr, self, "_mourning"))
        if self._mourning:
            self._memorial.draw(canvas, body.rest)
        else:
            story, survivors = rows(body.rest, None, 216, gap=10)
            _draw_story(canvas, story, company)
            lineup(canvas, survivors, company, tr("Those who came through"), service)
        button(canvas, frame.footer, tr("To the title"), self.close, kind="primary", action="back")


def _draw_story(canvas: Canvas, rect: Rect, company: Company) -> None:
    canvas.panel(rect)
    for contract in company.offers[:1]:
        draw_map(canvas, inset(rect, 5), contract)
        canvas.fill(inset(rect, 5), theme.WELL, alpha=205)
    passage = company.data.fates[company.fate or "routed"]
    title, text, tally = rows(centered(rect, 860, 236), 54, None, 64, gap=12)
    color = theme.GOLD if company.fate == "victory" else theme.BAD
    canvas.text(tr(passage.title), title, theme.Style(40, bold=True), color, "center")
    canvas.paragraph(tr(passage.text), text, theme.Style(18), align="center")
    everyone = (*company.soldiers, *company.fallen)
    parts = [part for soldier in company.soldiers for part in soldier.unit.body.parts]
    figures = {
        tr("Days"): company.day,
        tr("Battles won, of {battles}", battles=len(company.reports)): sum(
            report.won for report in company.reports
        ),
        tr("Enemies felled"): sum(soldier.felled for soldier in everyone),
        tr("Scars"): sum(part.scarred for part in parts),
        tr("Limbs lost"): sum(part.prosthesis or part.state == "severed" for part in parts),
        tr_in("how many", "Dead"): len(company.fallen),
    }
    for (label, figure), place in zip(figures.items(), columns(tally, *[None] * len(figures)), strict=True):
        upper, lower = rows(place, 38, 20, gap=0)
        canvas.text(str(figure), upper, theme.TITLE, align="center")
        canvas.text(label, lower, theme.BODY, theme.DIM, "center")
