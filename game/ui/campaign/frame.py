"""What is always in view: the money, the valley's trust, the date and the calendar."""

from collections.abc import Iterator

from pygame import Rect

from game.campaign.company import Company
from game.campaign.healing import days_to_fit
from game.campaign.hiring import payroll
from game.ui.campaign.wording import Note, days, dollars
from game.ui.kit import Canvas, Color, Page, Span, Stack, Tip, columns, page, rows, theme
from game.ui.kit.regions import Callback

WEEK = 7
ACTION_WIDTH = 220


def camp_page(
    canvas: Canvas, company: Company, on_back: Callback | None = None, back_label: str = "Menu"
) -> Page:
    """Draw the bars. The page's footer is the place for the screen's main button."""
    frame = page(canvas, company.name, on_back, back_label=back_label)
    _standing(canvas, frame.header, company)
    footer = Stack(frame.footer, gap=16)
    action = footer.right(ACTION_WIDTH)
    _calendar(canvas, footer.rest, company)
    return frame._replace(footer=action)


def _standing(canvas: Canvas, rect: Rect, company: Company) -> None:
    tuning, wages, row = company.data.tuning, payroll(company), Stack(rect, gap=14)
    left = max(0, tuning.last_day - company.day)
    tip = Tip("The calendar", f"Snow closes the pass after day {tuning.last_day}. Beat the Colonel by then.")
    date = Note(f"Day {company.day}", theme.BAD if left < WEEK else theme.TEXT)
    _gauge(canvas, row.right(170), "calendar", date, f"{days(left)} to the snow", tip)
    debt = dollars(company.data.prices.credit)
    tip = Tip(
        "Money", f"Wages are paid every day, fighting or resting. Past {debt} of debt, the company breaks up."
    )
    purse = Note(dollars(company.money), theme.BAD if company.money < wages else theme.GOLD)
    _gauge(canvas, row.right(170), "money", purse, f"{dollars(wages)} a day in wages", tip)
    tip = Tip(
        "The valley's trust",
        "A win adds one. A failed contract takes one, and so does letting every offer lapse. "
        "At none, you are dismissed.",
    )
    trust = Note(f"{company.trust} of {tuning.most_trust}", theme.BAD if company.trust <= 1 else theme.TEXT)
    _gauge(canvas, row.right(150), "morale", trust, "the valley's trust", tip)


def _gauge(canvas: Canvas, rect: Rect, icon: str, figure: Note, caption: str, tip: Tip) -> None:
    canvas.tooltip(rect, tip)
    picture, words = columns(rect, 32, None, gap=8)
    upper, lower = rows(words, 24, 16, gap=0)
    canvas.icon(icon, picture)
    canvas.text(figure.text, upper, theme.Style(20, bold=True), figure.color)
    canvas.text(caption, lower, theme.Style(12, color=theme.DIM))


def _calendar(canvas: Canvas, rect: Rect, company: Company) -> None:
    last_day = company.data.tuning.last_day
    weeks = columns(rect, *[None] * -(-last_day // WEEK), gap=7)
    for number, week in enumerate(weeks):
        labels, strip = rows(week, 15, None, gap=2)
        canvas.text(f"Day {number * WEEK + 1}", labels, theme.KEY, theme.FAINT, player=True)
        cells = columns(strip, *[None] * WEEK, gap=2)
        for day, cell in zip(range(number * WEEK + 1, last_day + 1), cells, strict=False):
            _day(canvas, cell, company, day)
        # One tooltip for the week, so that stepping through tooltips does not take a press a day.
        canvas.tooltip(week, _week_tip(company, range(number * WEEK + 1, (number + 1) * WEEK + 1)))


def _day(canvas: Canvas, cell: Rect, company: Company, day: int) -> None:
    ground = theme.WELL if day < company.day else theme.BLUE.deep if day == company.day else theme.TRACK
    canvas.fill(cell, ground)
    colors: list[Color] = list(dict.fromkeys(note.color for note in _events(company, day)))[:2]
    for color, place in zip(colors, rows(cell, *[None] * len(colors), gap=0), strict=True):
        canvas.diamond(place.center, color, radius=4)
    if day == company.day:
        canvas.outline(cell.inflate(2, 2), theme.BLUE.light)


def _week_tip(company: Company, week: range) -> Tip:
    lines = [Span(f"Day {day}: {note.text}\n", note.color) for day in week for note in _events(company, day)]
    if lines:
        lines[-1] = lines[-1]._replace(text=lines[-1].text.rstrip())
    return Tip(f"Days {week[0]} to {week[-1]}", lines or "Nothing is marked.")


def _events(company: Company, day: int) -> Iterator[Note]:
    tuning = company.data.tuning
    for report in company.reports:
        if report.day == day:
            yield Note(
                f"{report.title}, {'won' if report.won else 'failed'}",
                theme.GOOD if report.won else theme.BAD,
            )
    if company.fate or day < company.day:
        return
    if day == tuning.last_day:
        yield Note("the last day before the snow", theme.WHITE)
    if day in tuning.reinforcements:
        yield Note("another joins the Colonel's guard", theme.ORANGE.main)
    for offer in company.offers:
        if offer.deadline == day and not offer.finale:
            yield Note(f"last day for {offer.job.title}", theme.GOLD)
    for soldier in company.soldiers:
        if days_to_fit(company, soldier) == day - company.day > 0:
            yield Note(f"{soldier.name} needs no more rest", theme.CYAN)
