"""What is always in view: the money, the valley's trust, the date and the calendar."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.campaign.company import Company
from game.campaign.healing import days_to_fit
from game.campaign.hiring import payroll
from game.text import tr, tr_count
from game.ui.app import App
from game.ui.campaign.camp_phrases import ColoredText, day_name, dollars, job_title, out_of
from game.ui.kit import Canvas, Color, Page, Stack, TextSpan, Tip, columns, page, rows, theme
from game.ui.kit.regions import Callback
from game.ui.shared.rules_button import rules_button

WEEK = 7
_FIGURE = theme.Style(20, bold=True)
_CAPTION = theme.Style(12, color=theme.DIM)


class CalendarMark(NamedTuple):
    day: int
    text: str
    color: Color


def camp_page(
    app: App, canvas: Canvas, company: Company, on_back: Callback | None = None, back_label: str = ""
) -> Page:
    """Draw the bars. The page's footer is the place for the screen's main button."""
    frame = page(canvas, company.name, on_back, back_label=back_label or tr("Menu"))
    header = rules_button(app, canvas, frame.header, company.rules)
    (_last_standing if company.fate else _standing)(canvas, header, company)
    footer = Stack(frame.footer, gap=16)
    # The longest label that goes there, with its icon and key.
    action = footer.right(max(220, canvas.measure(tr("Wait a day"), theme.NAME) + 132))
    _calendar(canvas, footer.rest, company)
    return frame._replace(footer=action)


def _standing(canvas: Canvas, rect: Rect, company: Company) -> None:
    tuning, wages, row = company.data.tuning, payroll(company), Stack(rect, gap=6)
    left = max(0, tuning.last_day - company.day)
    text = tr("Snow closes the pass after day {day}. Beat the Colonel by then.", day=tuning.last_day)
    date = ColoredText(day_name(company.day), theme.BAD if left < WEEK else theme.TEXT)
    caption = tr_count("pass closes in {count} day", "pass closes in {count} days", left)
    _gauge(canvas, row, 156, "calendar", date, caption, Tip(tr("The calendar"), text))
    text = tr(
        "Wages are paid every day, fighting or resting. Past {debt} of debt, the company breaks up.",
        debt=dollars(company.data.prices.credit),
    )
    purse = ColoredText(dollars(company.money), theme.BAD if company.money < wages else theme.GOLD)
    caption = tr("{wages} a day in wages", wages=dollars(wages))
    _gauge(canvas, row, 160, "money", purse, caption, Tip(tr("Money"), text))
    text = tr(
        "A win adds one. A failed contract takes one, and so does letting every offer lapse. "
        "At none, you are dismissed."
    )
    trust = ColoredText(
        out_of(company.trust, tuning.most_trust), theme.BAD if company.trust <= 1 else theme.TEXT
    )
    _gauge(canvas, row, 136, "morale", trust, tr("the valley's trust"), Tip(tr("The valley's trust"), text))


def _last_standing(canvas: Canvas, rect: Rect, company: Company) -> None:
    """Once it is over, no day is counted down and no wages are due."""
    row, most = Stack(rect, gap=20), company.data.tuning.most_trust
    for icon, name, figure in (
        ("calendar", tr("The calendar"), day_name(company.day)),
        ("money", tr("Money"), dollars(company.money)),
        ("morale", tr("The valley's trust"), out_of(company.trust, most)),
    ):
        place = row.right(40 + canvas.measure(figure, _FIGURE))
        picture, words = columns(place, 32, None, gap=8)
        canvas.tooltip(place, name)
        canvas.icon(icon, picture)
        canvas.text(figure, words, _FIGURE)


def _gauge(
    canvas: Canvas, row: Stack, least: int, icon: str, figure: ColoredText, caption: str, tip: Tip
) -> None:
    rect = row.right(max(least, 40 + canvas.measure(caption, _CAPTION)))
    canvas.tooltip(rect, tip)
    picture, words = columns(rect, 32, None, gap=8)
    upper, lower = rows(words, 24, 16, gap=0)
    canvas.icon(icon, picture)
    canvas.text(figure.text, upper, _FIGURE, figure.color)
    canvas.text(caption, lower, _CAPTION)


def _calendar(canvas: Canvas, rect: Rect, company: Company) -> None:
    last_day, marks = company.data.tuning.last_day, sorted(_marks(company), key=lambda mark: mark.day)
    firsts = range(1, last_day + 1, WEEK)
    for first, place in zip(firsts, columns(rect, *[None] * len(firsts), gap=7), strict=True):
        week = range(first, min(first + WEEK, last_day + 1))
        label, strip = rows(place, 15, None, gap=2)
        canvas.text(day_name(first), label, theme.KEY, theme.FAINT, player=True)
        for day, cell in zip(week, columns(strip, *[None] * WEEK, gap=2), strict=False):
            _day(canvas, cell, day - company.day, [mark.color for mark in marks if mark.day == day])
        # One tooltip for the week, so that stepping through tooltips does not take a press a day.
        canvas.tooltip(place, _week_tip(week, [mark for mark in marks if mark.day in week]))


def _day(canvas: Canvas, cell: Rect, from_today: int, colors: list[Color]) -> None:
    canvas.fill(cell, theme.WELL if from_today < 0 else theme.TRACK if from_today else theme.BLUE.deep)
    shown = list(dict.fromkeys(colors))[:2]
    for color, place in zip(shown, rows(cell, *[None] * len(shown), gap=0), strict=True):
        canvas.diamond(place.center, color, radius=4)
    if not from_today:
        canvas.outline(cell.inflate(2, 2), theme.BLUE.light)


def _week_tip(week: range, marks: list[CalendarMark]) -> Tip:
    lines = [
        TextSpan("\n" * bool(number) + f"{day_name(mark.day)}: {mark.text}", mark.color)
        for number, mark in enumerate(marks)
    ]
    return Tip(tr("Days {first} to {last}", first=week[0], last=week[-1]), lines or tr("Nothing is marked."))


def _marks(company: Company) -> Iterator[CalendarMark]:
    for report in company.reports:
        job = job_title(company, report.job)
        text = tr("{job}, won", job=job) if report.won else tr("{job}, failed", job=job)
        yield CalendarMark(report.day, text, theme.GOOD if report.won else theme.BAD)
    if company.fate:
        return
    yield CalendarMark(company.data.tuning.last_day, tr("the last day before the snow"), theme.WHITE)
    for day in company.data.tuning.reinforcements:
        if day > company.day:
            yield CalendarMark(day, tr("another joins the Colonel's guard"), theme.ORANGE.main)
    for offer in company.offers:
        if not offer.finale:
            yield CalendarMark(offer.deadline, tr("last day for {job}", job=tr(offer.job.title)), theme.GOLD)
    for soldier in company.soldiers:
        if left := days_to_fit(company, soldier):
            yield CalendarMark(
                company.day + left, tr("{unit} needs no more rest", unit=soldier.name), theme.CYAN
            )
