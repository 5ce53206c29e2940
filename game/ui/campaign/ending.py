"""How the campaign ended, and who was there to see it."""

from functools import partial

from pygame import Rect

from game.campaign.company import Company
from game.ui.campaign.desk import CampScene, Desk
from game.ui.campaign.frame import camp_page
from game.ui.campaign.memorial import Memorial
from game.ui.campaign.parts import panel, showcase
from game.ui.campaign.posting import draw_map
from game.ui.campaign.wording import title_of
from game.ui.kit import Canvas, Stack, Tip, button, centered, columns, heading, inset, rows, tabs, theme
from game.ui.words import counted


class Ending(CampScene):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._memorial = Memorial(desk)
        self._mourning = False

    def draw(self, canvas: Canvas) -> None:
        company = self.desk.company
        frame = camp_page(canvas, company)
        body = Stack(frame.body.inflate(0, 12), gap=10)
        names = {False: "Victory" if company.fate == "victory" else "Defeat", True: "Memorial"}
        tabs(canvas, body.top(38), names, self._mourning, partial(setattr, self, "_mourning"))
        if self._mourning:
            self._memorial.draw(canvas, body.rest)
        else:
            story, survivors = rows(body.rest, None, 216, gap=10)
            _draw_story(canvas, story, company)
            _draw_survivors(canvas, panel(canvas, survivors), company)
        button(canvas, frame.footer, "To the title", self.close, kind="primary", action="back")


def _draw_story(canvas: Canvas, rect: Rect, company: Company) -> None:
    canvas.panel(rect)
    for contract in company.offers[:1]:
        draw_map(canvas, inset(rect, 5), contract)
        canvas.fill(inset(rect, 5), theme.WELL, alpha=205)
    passage = company.data.fates[company.fate or "routed"]
    title, text, tally = rows(centered(rect, 860, 236), 54, None, 64, gap=12)
    color = theme.GOLD if company.fate == "victory" else theme.BAD
    canvas.text(passage.title, title, theme.Style(40, bold=True), color, "center")
    canvas.paragraph(passage.text, text, theme.Style(18), align="center")
    everyone = (*company.soldiers, *company.fallen)
    parts = [part for soldier in company.soldiers for part in soldier.unit.body.parts]
    figures = {
        "days": company.day,
        f"of {len(company.reports)} battles won": sum(report.won for report in company.reports),
        "enemies felled": sum(soldier.felled for soldier in everyone),
        "scars": sum(part.scarred for part in parts),
        "limbs gone": sum(part.prosthesis or part.state == "severed" for part in parts),
        "dead": len(company.fallen),
    }
    for (label, figure), place in zip(figures.items(), columns(tally, *[None] * len(figures)), strict=True):
        upper, lower = rows(place, 38, 20, gap=0)
        canvas.text(str(figure), upper, theme.TITLE, align="center")
        canvas.text(label, lower, theme.BODY, theme.DIM, "center")


def _draw_survivors(canvas: Canvas, inside: Stack, company: Company) -> None:
    heading(canvas, inside.top(16), "Those who came through")
    if not company.soldiers:
        canvas.text("Nobody.", inside.rest, theme.PROSE, theme.DIM, "center")
        return
    width = min(140, inside.rest.width // len(company.soldiers) - theme.GAP)
    _, *places, _ = columns(inside.rest, None, *[width] * len(company.soldiers), None)
    for soldier, place in zip(company.soldiers, places, strict=True):
        picture, name, battles = rows(place, None, 22, 16, gap=1)
        showcase(canvas, picture, company, soldier.unit)
        canvas.text(soldier.name, name, theme.NAME, align="center", player=True)
        canvas.text(counted(soldier.battles, "battle"), battles, theme.SMALL, align="center")
        canvas.tooltip(place, Tip(title_of(company, soldier), f"{soldier.felled} felled."))
