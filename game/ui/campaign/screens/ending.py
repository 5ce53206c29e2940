"""How the campaign ended, and what became of the valley and of everyone who served."""

from functools import partial
from typing import Literal

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.epilogues import valley_lines
from game.rules.frozen import replace
from game.text import tr, tr_in
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_widgets import PADDING, panel
from game.ui.campaign.prose import draw_prose, prose_height
from game.ui.campaign.tabs.epilogues_tab import EpiloguesTab
from game.ui.campaign.tabs.memorial_tab import MemorialTab
from game.ui.campaign.valley.view import ValleyView
from game.ui.kit import Canvas, Paragraph, Stack, button, columns, inset, rows, tabs, theme

Page = Literal["story", "epilogues", "memorial"]


class EndingScreen(CampScene):
    def __init__(self, camp: Camp) -> None:
        super().__init__(camp)
        self._epilogues = EpiloguesTab(camp.company)
        self._memorial = MemorialTab(camp)
        self._page: Page = "story"

    def draw(self, canvas: Canvas) -> None:
        company = self.camp.company
        if self._page == "story":
            frame = camp_page(self.app, canvas, company, self.close, tr("To the title"))
        else:
            frame = camp_page(self.app, canvas, company, partial(self._turn_to, "story"), tr("Back"))
        body = Stack(frame.body.inflate(0, 12), gap=10)
        names: dict[Page, str] = {
            "story": tr("Victory") if company.fate == "victory" else tr("Defeat"),
            "epilogues": tr("Epilogues"),
        }
        if company.fallen:
            names["memorial"] = tr("Memorial")
        tabs(canvas, body.top(38), names, self._page, self._turn_to, focus=False)
        label, onward = tr("To the title"), self.close
        if self._page == "story":
            _draw_story(canvas, body.rest, company)
            label, onward = tr("Continue"), partial(self._turn_to, "epilogues")
        elif self._page == "epilogues":
            self._epilogues.draw(canvas, body.rest)
            if self._epilogues.has_more:
                label, onward = tr("Continue"), self._epilogues.turn
        else:
            self._memorial.draw(canvas, body.rest)
        button(canvas, frame.footer, label, onward, kind="primary", action="end_turn", default=True)

    def _turn_to(self, page: Page) -> None:
        self._page = page
        self._epilogues.rewind()


def tally(company: Company) -> dict[str, int]:
    """The dead and the departed count as the living do."""
    everyone, battles = company.everyone, company.reports
    return {
        tr("Days"): company.day,
        tr("Battles won, of {battles}", battles=len(battles)): sum(report.won for report in battles),
        tr("Enemies felled"): sum(soldier.felled for soldier in everyone),
        tr("Scars"): sum(part.scarred for soldier in everyone for part in soldier.unit.body.parts),
        tr("Limbs lost"): sum(_limbs_lost(company, soldier) for soldier in everyone),
        tr_in("how many", "Dead"): len(company.fallen),
    }


def _limbs_lost(company: Company, soldier: Soldier) -> int:
    """The dead are kept as they set out, so their last wounds are only in their history."""
    lost = {part.name for part in soldier.unit.body.parts if part.prosthesis or part.state == "severed"}
    lost |= {entry.part for entry in soldier.history if entry.state == "severed"}
    plans = company.rules.bodies[soldier.unit.profile.body].parts
    return sum(not plan.vital for part, plan in plans.items() if part in lost)


def _draw_story(canvas: Canvas, rect: Rect, company: Company) -> None:
    story, figures = rows(rect, None, 88, gap=10)
    picture, words = columns(story, None, min(640, story.width * 9 // 20), gap=10)
    freed = replace(company, front=dict.fromkeys(company.front, "valley"))
    ValleyView(canvas, picture, freed if company.fate == "victory" else company)
    room = inset(panel(canvas, words).rest, 10, 4)
    passage = company.data.fates[company.fate or "routed"]
    color = theme.GOLD if company.fate == "victory" else theme.BAD
    told = [
        Paragraph(tr(passage.title), theme.Style(34, bold=True, color=color)),
        Paragraph(tr(passage.text), theme.Style(18)),
    ]
    for line in valley_lines(company):
        longer = [*told, Paragraph(tr(line.text), theme.Style(16, color=theme.DIM))]
        if prose_height(canvas, longer, room.width, gap=10) <= room.height:
            told = longer
    draw_prose(canvas, room, told, gap=10, middle=True)
    canvas.panel(figures)
    counts = tally(company)
    places = columns(inset(figures, PADDING), *[None] * len(counts))
    for (label, figure), place in zip(counts.items(), places, strict=True):
        upper, lower = rows(place, 38, 20, gap=0)
        canvas.text(str(figure), upper, theme.TITLE, align="center")
        canvas.text(label, lower, theme.BODY, theme.DIM, "center")
