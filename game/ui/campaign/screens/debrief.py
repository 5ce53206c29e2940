"""What a battle cost the company and what it brought, and then what the valley made of it."""

from collections.abc import Iterator
from itertools import takewhile

from pygame import Rect

from game.campaign.company import Company, Equipment, MissionReport, Soldier, SoldierOutcome
from game.campaign.faces import Face
from game.campaign.healing import days_to_fit, days_wounded
from game.campaign.history import HistoryEntry
from game.campaign.traits import has_a_choice
from game.text import agreeing, noun, tr, tr_count, translatable
from game.ui.campaign.camp import Camp, CampScene
from game.ui.campaign.camp_page import camp_page
from game.ui.campaign.camp_phrases import ColoredText, dollars, out_of, service, title_of
from game.ui.campaign.camp_widgets import LINE, fact, fitted, handicap_lines, mini_figure, panel, portrait
from game.ui.campaign.clients import client_of, draw_client
from game.ui.campaign.gear_row import draw_gear, gear_tip
from game.ui.campaign.handicaps import Handicap, coming_scars, fitness_tip, handicaps
from game.ui.campaign.history_text import entry_text
from game.ui.campaign.valley.news import SIDE_WIDTH, News
from game.ui.kit import (
    Canvas,
    ScrollList,
    Stack,
    Style,
    Text,
    TextSpan,
    button,
    centered,
    columns,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.phrases import part_name, signed

_WOUNDS = {
    "disabled": translatable("{attacker} put {unit:his|her} {part:lower} out of action."),
    "crippled": translatable("{attacker} crippled {unit:his|her} {part:lower}."),
    "broken": translatable("{attacker} broke {unit:his|her} {part:lower}."),
    "severed": translatable("{attacker} took {unit:his|her} {part:lower} off."),
}
_GONE = {
    "killed": translatable("Killed"),
    "left_behind": translatable("Left behind"),
    "captured": translatable("Prisoner"),
}
_MISFORTUNES = ("wounded", "carried_home", "killed", "bled_out", "died", "left_behind", "captured")
_PRISONER = Face(mood="tired", marks=("bars",))
_GEAR_ROW = 30
_MOST_SALVAGE = 4


class DebriefScreen(CampScene):
    def __init__(self, camp: Camp) -> None:
        super().__init__(camp)
        company = camp.company
        self._report = report = company.reports[-1]
        self._job = company.data.jobs_by_id[report.job]
        self._salvage = ScrollList(_GEAR_ROW, gap=0)
        since = takewhile(lambda entry: entry.kind not in ("won", "failed"), reversed(company.journal))
        self._news = News(company, list(since)[::-1], report.opened)
        self._pages_left = int(bool(self._news) and not company.fate)
        self._reading = False

    def draw(self, canvas: Canvas) -> None:
        company = self.camp.company
        frame = camp_page(self.app, canvas, company)
        if self._reading:
            self._news.draw(canvas, frame.body)
        else:
            outcome, squad = columns(frame.body, SIDE_WIDTH - 40, None, gap=10)
            self._draw_outcome(canvas, panel(canvas, outcome, gap=2), self._report)
            self._draw_squad(canvas, squad)
        label = tr("Go on") if company.fate or self._pages_left else tr("Back to camp")
        button(canvas, frame.footer, label, self._go_on, kind="primary", default=True)

    def update(self, seconds: float) -> None:
        if self._reading:
            self._news.march.update(seconds)

    def next_frame(self) -> float | None:
        return self._news.march.next_frame() if self._reading else None

    def on_back(self) -> None:
        self.camp.carry_on()

    def _go_on(self) -> None:
        if self._pages_left:
            self._pages_left, self._reading = 0, True
        else:
            self.camp.carry_on()

    def _draw_outcome(self, canvas: Canvas, inside: Stack, report: MissionReport) -> None:
        """The client's portrait takes whatever room the words leave."""
        job, width = self._job, inside.rest.width
        verdict = tr("Contract won") if report.won else tr("Contract failed")
        canvas.text(verdict, inside.top(36), theme.TITLE, theme.GOOD if report.won else theme.BAD)
        when = tr("{job}, day {day}", job=noun(job.title), day=report.day)
        canvas.text(when, inside.top(22), theme.PROSE, theme.DIM, player=True)
        inside.top(4)
        if (things := report.salvage.all) and not self.camp.company.fate:
            place = inside.bottom(_GEAR_ROW * min(_MOST_SALVAGE, len(things)))
            self._salvage.draw(canvas, place, things, self._paint_salvage)
            heading(canvas, inside.bottom(22), tr("Salvage"))
        elif not (report.won or self.camp.company.fate):
            canvas.text(tr("The enemy kept every dropped weapon."), inside.bottom(LINE), theme.SMALL)
        self._draw_reckoning(canvas, inside, report)
        inside.bottom(4)
        word, style = tr((job.won if report.won else job.failed).text), Style(15)
        if word:
            height = min(canvas.paragraph_height(word, width, style), inside.rest.height - 88)
            fitted(canvas, word, inside.bottom(height), style)
            inside.bottom(4)
        self._draw_client(canvas, inside.rest)

    def _draw_client(self, canvas: Canvas, rect: Rect) -> None:
        company, client = self.camp.company, client_of(self.camp.company, self._job)
        draw_client(canvas, rect, company, self._job, "kind" if self._report.won else "worried")
        name = noun(client.name)
        plate = Rect(0, 0, min(rect.width, canvas.measure(name, theme.LABEL) + 16), LINE)
        canvas.fill(plate := plate.move_to(bottomleft=rect.bottomleft), theme.SHADOW, alpha=200)
        canvas.text(name, plate, theme.LABEL, theme.GOLD, "center", player=True)

    def _draw_reckoning(self, canvas: Canvas, inside: Stack, report: MissionReport) -> None:
        company = self.camp.company
        if report.prize:
            prize = entry_text(company, report.prize)
            height = canvas.paragraph_height(prize, inside.rest.width, theme.LABEL)
            canvas.paragraph(prize, inside.bottom(height), theme.LABEL, theme.CYAN)
        trust = out_of(company.trust, company.data.tuning.most_trust)
        change = [TextSpan(f"{signed(report.trust)}   ", theme.GOOD if report.trust > 0 else theme.BAD)]
        tip = tr("A win raises it and a failure lowers it. At none, you are dismissed.")
        fact(
            canvas, inside.bottom(LINE), tr("The valley's trust"), [*change * bool(report.trust), trust], tip
        )
        if report.bonus:
            label = tr("Extras") if report.bonus > 0 else tr("Damages")
            tip = "\n".join(map(tr, report.side_goals)) or tr("It came of how the job ended.")
            color = theme.GOLD if report.bonus > 0 else theme.BAD
            fact(canvas, inside.bottom(LINE), label, dollars(report.bonus), tip, color)
        if report.pay or not (report.won or company.fate):
            tip = tr("Clients pay only for a win.")
            fact(canvas, inside.bottom(LINE), tr("Pay"), dollars(report.pay), tip, theme.GOLD)

    def _paint_salvage(self, canvas: Canvas, rect: Rect, thing: Equipment) -> None:
        canvas.tooltip(rect, gear_tip(self.camp.company, thing))
        draw_gear(canvas, rect, self.camp.company, thing)

    def _draw_squad(self, canvas: Canvas, rect: Rect) -> None:
        report = self._report
        outcomes = [*report.outcomes, *(SoldierOutcome(each, "standing") for each in report.rescued)]
        for outcome, place in zip(outcomes, rows(rect, *[None] * len(outcomes)), strict=True):
            self._draw_soldier(canvas, place, outcome)

    def _draw_soldier(self, canvas: Canvas, rect: Rect, outcome: SoldierOutcome) -> None:
        company, gone = self.camp.company, outcome.status in _GONE
        soldier = company.soldier(outcome.soldier)
        canvas.panel(rect, theme.mix(theme.PANEL, theme.BAD_FILL, 0.6) if gone else theme.PANEL)
        row = Stack(inset(rect, 6), gap=12)
        face = _PRISONER if outcome.status == "captured" else Face(marks=("dead",) if gone else ())
        picture = row.left(min(row.rest.height, 260))
        portrait(canvas, picture, company.rules, soldier.unit, theme.TRACK if gone else theme.BLUE.dark, face)
        body = row.right(50)
        if not gone or outcome.status == "captured":  # The dead are kept as they set out, unhurt.
            mini_figure(canvas, centered(body, 44, min(60, body.height)), company.rules, soldier.unit)
        words = Stack(centered(row.rest, row.rest.width, min(row.rest.height, 120)), gap=2)
        self._draw_name(canvas, Stack(words.top(22), gap=12), soldier, outcome)
        story = " ".join(_story(company, soldier, self._report))
        lines = [*handicaps(company, soldier), *coming_scars(company, soldier)]
        if gone or company.fate:
            lines = [_last_note(company, soldier)]
        else:
            canvas.tooltip(row.rest.union(body), fitness_tip(company, soldier))
        told = canvas.paragraph_height(story, words.rest.width)
        room = (words.rest.height - told - 2) // theme.SMALL.line_height
        if lines and room > 0:
            canvas.paragraph(story, words.top(told), player=True)
            handicap_lines(canvas, words.rest, lines if room > 1 else lines[:1])
        else:
            fitted(canvas, story, words.rest, theme.BODY)

    def _draw_name(self, canvas: Canvas, row: Stack, soldier: Soldier, outcome: SoldierOutcome) -> None:
        company = self.camp.company
        notes = [self._verdict(soldier, outcome)]
        if outcome.status not in _GONE and has_a_choice(company, soldier):
            notes.append(ColoredText(tr("A skill to choose"), theme.GOLD))
        elif outcome.experience:
            notes.append(ColoredText(tr("+{points} experience", points=outcome.experience), theme.DIM))
        for note in notes:
            canvas.text(note.text, row.right(canvas.measure(note.text, theme.LABEL)), theme.LABEL, note.color)
        title = TextSpan(f"   {title_of(company, soldier)}", theme.DIM, bold=False, size=13)
        name: Text = [soldier.name, title]
        canvas.text(name, row.rest, theme.NAME, player=True)

    def _verdict(self, soldier: Soldier, outcome: SoldierOutcome) -> ColoredText:
        if outcome.status in _GONE:
            return ColoredText(agreeing(noun(_GONE[outcome.status]), soldier.name), theme.BAD)
        if soldier.id in self._report.rescued:
            return ColoredText(tr("Rescued"), theme.CYAN)
        if self.camp.company.fate:
            return ColoredText(tr("Came through"), theme.GOOD)
        days = days_to_fit(self.camp.company, soldier)
        rest = tr_count("Needs {count} day", "Needs {count} days", days) if days else tr("Fit")
        return ColoredText(rest, theme.BAD if outcome.status == "carried_home" else theme.TEXT)


def _last_note(company: Company, soldier: Soldier) -> Handicap:
    for captive in company.captives:
        if captive.soldier.id == soldier.id and not company.fate:
            return Handicap(tr("Rescue"), [tr("set out by day {day}", day=captive.until)], theme.CYAN)
    return Handicap(tr("Service"), [service(soldier)], theme.DIM)


def _story(company: Company, soldier: Soldier, report: MissionReport) -> Iterator[str]:
    """Tell a soldier's day: whom they felled, who hurt them, and what came of it."""
    today = [entry for entry in soldier.history if entry.day == report.day]
    battle = next((index for index, entry in enumerate(today) if entry.job == report.job), len(today))
    fatal = {entry.part for entry in today if entry.kind == "killed"}
    for entry in today[battle:]:
        if entry.kind == "wounded" and entry.part in fatal:
            continue
        if entry.kind in ("won", "failed"):
            yield from _tally(company, soldier, entry, today)
        elif entry.kind == "wounded" and entry.by and entry.state in _WOUNDS:
            part = part_name(company.rules, soldier.unit, entry.part)
            yield tr(_WOUNDS[entry.state], attacker=entry.by.name, unit=soldier.name, part=part)
        else:
            yield entry_text(company, entry, soldier)


def _tally(
    company: Company, soldier: Soldier, battle: HistoryEntry, today: list[HistoryEntry]
) -> Iterator[str]:
    if battle.felled:
        yield tr_count(
            "{unit} felled {count} enemy.", "{unit} felled {count} enemies.", battle.felled, unit=soldier.name
        )
    if not any(entry.kind in _MISFORTUNES for entry in today):
        hurt = days_wounded(company, soldier) > 0
        words = (
            translatable("{unit:He|She} walked home hurt.")
            if hurt
            else translatable("{unit:He|She} came home unhurt.")
        )
        yield tr(words, unit=soldier.name)
