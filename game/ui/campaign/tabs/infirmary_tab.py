"""Each body, the days that it needs, and what the surgeon would charge to save them."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from game.text import tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_widgets import SoldierList, button_place, panel, priced_button
from game.ui.campaign.tabs.body_chart import draw_chart
from game.ui.campaign.tabs.complaints import Complaint, complaints
from game.ui.kit import Canvas, ScrollList, Stack, Tip, centered, columns, heading, inset, rows, theme


class InfirmaryTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._soldiers = SoldierList(camp)
        self._complaints = defaultdict[int, ScrollList](partial(ScrollList, row_height=90))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        chart, treatments = columns(self._soldiers.draw(canvas, rect), 470, None, gap=12)
        if soldier := self._camp.soldier:
            draw_chart(canvas, panel(canvas, chart, gap=2), self._camp.company, soldier)
            inside = panel(canvas, treatments)
            found = sorted(complaints(self._camp.company, soldier), key=lambda c: c.title.color != theme.BAD)
            treatable = any(complaint.transaction for complaint in found)
            heading(
                canvas,
                inside.top(18),
                tr("Wait, or pay the surgeon") if treatable else tr("No surgeon needed"),
            )
            self._complaints[soldier.id].draw(
                canvas, inside.rest, found, self._paint, empty=tr("Nothing to treat.")
            )

    def _paint(self, canvas: Canvas, rect: Rect, complaint: Complaint) -> None:
        canvas.chamfer(rect, theme.WELL, theme.TRACK)
        row = Stack(inset(rect, 10, 5), gap=8)
        if treatment := complaint.transaction:
            place = button_place(canvas, row, 140, complaint.remedy, treatment)
            tip = Tip(complaint.remedy, complaint.promise)
            priced_button(
                canvas, centered(place, place.width, 38), self._camp, complaint.remedy, treatment, tip
            )
        height = 22 + canvas.paragraph_height(complaint.untreated, row.rest.width, theme.SMALL)
        title, text = rows(centered(row.rest, row.rest.width, min(height, row.rest.height)), 22, None, gap=0)
        canvas.text(complaint.title.text, title, theme.NAME, complaint.title.color, player=True)
        canvas.paragraph(complaint.untreated, text, theme.SMALL)
