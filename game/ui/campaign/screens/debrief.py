"""What a battle cost the company, and what it brought."""

from pygame import Rect

from game.campaign.company import Equipment, MissionReport, SoldierOutcome
from game.campaign.healing import days_to_fit
from game.campaign.traits import has_a_choice
from game.text import tr, tr_count
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_phrases import dollars, job_title
from game.ui.campaign.camp_widgets import (
    LINE,
    fact,
    handicap_lines,
    mini_figure,
    name_plate,
    panel,
    photograph,
    portrait,
)
from game.ui.campaign.gear_row import draw_gear, gear_tip
from game.ui.campaign.handicaps import coming_scars, fitness_tip, handicaps
from game.ui.campaign.history_text import entry_text, last_line
from game.ui.kit import Canvas, ScrollList, Stack, button, centered, columns, heading, inset, rows, theme


class DebriefScreen(CampScene):
    def __init__(self, camp: Camp) -> None:
        super().__init__(camp)
        self._report = camp.company.reports[-1]
        self._salvage = ScrollList(row_height=30, gap=0)

    def draw(self, canvas: Canvas) -> None:
        frame, report = camp_page(self.app, canvas, self.camp.company), self._report
        outcome, squad = columns(frame.body, 340, None, gap=12)
        self._draw_outcome(canvas, panel(canvas, outcome), report)
        places = rows(squad, *[None] * max(len(report.outcomes), self.camp.company.data.tuning.squad))
        for each, place in zip(report.outcomes, places, strict=False):
            self._draw_soldier(canvas, place, each)
        label = tr("Go on") if self.camp.company.fate else tr("Back to camp")
        button(canvas, frame.footer, label, self.camp.carry_on, kind="primary", default=True)

    def on_back(self) -> None:
        self.camp.carry_on()

    def _draw_outcome(self, canvas: Canvas, inside: Stack, report: MissionReport) -> None:
        color = theme.GOOD if report.won else theme.BAD
        canvas.text(
            tr("Contract won") if report.won else tr("Contract failed"), inside.top(38), theme.TITLE, color
        )
        when = tr("{job}, day {day}", job=job_title(self.camp.company, report.job), day=report.day)
        canvas.text(when, inside.top(24), theme.PROSE, theme.DIM)
        inside.top(4)
        fact(
            canvas,
            inside.top(LINE),
            tr("Pay"),
            dollars(report.pay),
            tr("Clients pay only for a win."),
            theme.GOLD,
        )
        change = tr("Rises") if report.won else tr("Falls")
        tip = tr("A win raises it and a failure lowers it. At none, you are dismissed.")
        fact(canvas, inside.top(LINE), tr("The valley's trust"), change, tip, color)
        if report.prize:
            heading(canvas, inside.top(24), tr("Prize"))
            prize = entry_text(self.camp.company, report.prize)
            canvas.paragraph(prize, inside.top(40), theme.BODY, theme.CYAN, player=True)
        heading(canvas, inside.top(24), tr("Salvage"))
        empty = tr("Nothing worth carrying.") if report.won else tr("The enemy kept every dropped weapon.")
        if report.salvage.all:
            self._salvage.draw(canvas, inside.rest, report.salvage.all, self._paint_salvage)
        else:
            height = canvas.paragraph_height(empty, inside.rest.width, theme.PROSE)
            place = centered(inside.rest, inside.rest.width, height)
            canvas.paragraph(empty, place, theme.PROSE, theme.DIM, "center")

    def _paint_salvage(self, canvas: Canvas, rect: Rect, thing: Equipment) -> None:
        canvas.tooltip(rect, gear_tip(self.camp.company, thing))
        draw_gear(canvas, rect, self.camp.company, thing)

    def _draw_soldier(self, canvas: Canvas, rect: Rect, outcome: SoldierOutcome) -> None:
        company = self.camp.company
        soldier, lost = (
            company.soldier(outcome.soldier),
            outcome.status in ("killed", "left_behind", "captured"),
        )
        canvas.panel(rect, theme.mix(theme.PANEL, theme.BAD_FILL, 0.6) if lost else theme.PANEL)
        face, name, body, state, record = columns(inset(rect, 12, 8), 72, 150, 44, None, 170, gap=12)
        name_plate(canvas, name, company, soldier)
        verdict, gains, promotion = rows(centered(record, record.width, 62), 22, 20, 20, gap=0)
        canvas.text(_gains(outcome), gains, theme.SMALL, align="right")
        if lost:
            photograph(canvas, centered(face, 72, 72), company.rules, soldier)
            canvas.text(
                tr("Killed") if outcome.status == "killed" else tr("Left behind"),
                verdict,
                theme.NAME,
                theme.BAD,
                "right",
            )
            canvas.text(last_line(company, soldier), body.union(state), theme.BODY, player=True)
            return
        portrait(canvas, centered(face, 72, 72), company.rules, soldier.unit)
        mini_figure(canvas, centered(body, 44, 60), company.rules, soldier.unit)
        lines = [*handicaps(company, soldier), *coming_scars(company, soldier)]
        handicap_lines(canvas, centered(state, state.width, min(state.height, 18 * len(lines))), lines)
        canvas.tooltip(body.union(record), fitness_tip(company, soldier))
        rest = tr_count("Needs {count} day", "Needs {count} days", days_to_fit(company, soldier))
        carried = outcome.status == "carried_home"
        canvas.text(
            tr("Carried home") if carried else rest,
            verdict,
            theme.NAME,
            theme.BAD if carried else theme.TEXT,
            "right",
        )
        if has_a_choice(company, soldier):
            canvas.text(tr("A skill to choose"), promotion, theme.LABEL, theme.GOLD, "right")


def _gains(outcome: SoldierOutcome) -> str:
    if outcome.experience:
        return tr("{felled} felled, +{points} experience", felled=outcome.felled, points=outcome.experience)
    return tr("{felled} felled", felled=outcome.felled)
