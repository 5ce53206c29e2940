"""What happened in the valley while the company was elsewhere, beside the map on which the front moves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.campaign.company import Company
from game.campaign.data import Job
from game.campaign.faces import Mood
from game.campaign.front import guard_change, pay_change
from game.campaign.history import HistoryEntry
from game.text import noun, tr
from game.ui.campaign.camp_phrases import dollars
from game.ui.campaign.camp_widgets import LINE, fact, fitted, panel
from game.ui.campaign.clients import draw_client, signature
from game.ui.campaign.contract_card import front_rule
from game.ui.campaign.history_text import entry_text
from game.ui.campaign.valley.caption import draw_caption
from game.ui.campaign.valley.view import March, ValleyView, place_of
from game.ui.kit import (
    Canvas,
    Color,
    ScrollList,
    Stack,
    Style,
    centered,
    columns,
    heading,
    inset,
    rows,
    theme,
)
from game.ui.phrases import signed

SIDE_WIDTH = 440
_LEAST_ROW = 96
_TALL_ROW = 230


class Letter(NamedTuple):
    job: Job
    caption: str
    color: Color
    text: str
    mood: Mood | None = None
    money: int = 0


class News:
    """*entries* are the journal's newest, and *opened* the jobs that they led to."""

    KINDS = ("ignored", "place_freed", "place_taken")
    """The entries that it tells."""

    def __init__(self, company: Company, entries: Sequence[HistoryEntry], opened: Iterable[str] = ()) -> None:
        self._company, jobs = company, company.data.jobs_by_id
        self._opened = [jobs[key] for key in opened]
        self._ignored = [entry for entry in entries if entry.kind == "ignored"]
        turns = [entry for entry in entries if entry.kind in ("place_freed", "place_taken")]
        # A place that was lost and won back on one day has not changed hands.
        odd = {each.place: each for each in turns if sum(other.place == each.place for other in turns) % 2}
        self._turns = list(odd.values())
        self._list = ScrollList(_LEAST_ROW)
        self.march = March(odd)

    def __bool__(self) -> bool:
        return bool(self._opened or self._ignored or self._turns)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        company, letters = self._company, self._letters()
        ground, side = columns(rect, None, SIDE_WIDTH, gap=10)
        view = ValleyView(canvas, ground if letters else rect, company, self.march)
        for letter in letters:
            pin = view.pin(place_of(company, letter.job), 40, letter.color)
            draw_client(canvas, pin, company, letter.job, letter.mood)
        draw_caption(canvas, view.rect, company)
        if not letters:
            side = Rect(0, 0, SIDE_WIDTH, (len(self._turns) + 3) * (LINE + 2) + 26)
            side.bottomright = inset(rect, 12).bottomright
            canvas.new_layer()
        inside = panel(canvas, side, gap=2)
        self._draw_front(canvas, inside)
        if letters:
            heading(canvas, inside.top(18), tr("Meanwhile in the valley"))
            self._draw_letters(canvas, inset(inside.rest, 0, 6), letters)

    def _letters(self) -> list[Letter]:
        opened = [Letter(job, tr("New work"), theme.CYAN, self._coming(job)) for job in self._opened]
        return opened + [self._complaint(entry) for entry in self._ignored]

    def _complaint(self, entry: HistoryEntry) -> Letter:
        job, text = self._company.data.jobs_by_id[entry.job], entry_text(self._company, entry)
        return Letter(job, tr("Nobody went"), theme.DIM, text, "worried", job.ignored.money)

    def _coming(self, job: Job) -> str:
        if any(offer.job.id == job.id for offer in self._company.offers):
            return tr("It follows from today, and is on the board now.")
        return tr("It follows from today, and will reach the board when its time comes.")

    def _draw_letters(self, canvas: Canvas, rect: Rect, letters: list[Letter]) -> None:
        places = rows(rect, *[None] * len(letters), gap=6)
        if places[-1].height < _LEAST_ROW:
            self._list.draw(canvas, rect, letters, self._draw_letter)
        else:
            for letter, place in zip(letters, places, strict=True):
                self._draw_letter(canvas, place, letter)

    def _draw_letter(self, canvas: Canvas, rect: Rect, letter: Letter) -> None:
        """A letter with the panel to itself has its picture on top."""
        canvas.chamfer(rect, theme.mix(theme.PANEL, theme.RAISED, 0.5), theme.TRACK)
        room = Stack(inset(rect, 6), gap=10)
        if rect.height > _TALL_ROW:
            picture = room.top(rect.height - 180)
        else:
            picture = room.left(min(140, rect.height * 2 // 3))
        draw_client(canvas, picture, self._company, letter.job, letter.mood)
        canvas.tooltip(picture, signature(self._company, letter.job))
        words = Stack(room.rest, gap=0)
        canvas.text(letter.caption.upper(), words.top(14), theme.CAPTION, letter.color)
        title = Stack(words.top(22))
        if letter.money:
            money, color = dollars(letter.money), theme.BAD if letter.money < 0 else theme.GOOD
            canvas.text(money, title.right(canvas.measure(money, theme.NAME)), theme.NAME, color)
        canvas.text(noun(letter.job.title), title.rest, theme.NAME, player=True)
        if rect.height > 140:
            canvas.text(signature(self._company, letter.job), words.top(24), theme.SMALL)
        fitted(canvas, letter.text, words.rest, Style(17))

    def _draw_front(self, canvas: Canvas, inside: Stack) -> None:
        company = self._company
        guard, pay = guard_change(company), pay_change(company)
        if not (self._turns or guard or pay):
            return
        for label, change, good in (
            *[(tr("The Colonel's guard"), signed(guard), guard < 0)] * bool(guard),
            *[(tr("Every fee"), f"{signed(pay)}%", pay > 0)] * bool(pay),
        ):
            fact(
                canvas,
                inside.bottom(LINE),
                label,
                change,
                front_rule(company),
                theme.GOOD if good else theme.BAD,
            )
        for entry in reversed(self._turns):
            color = theme.BLUE.light if entry.kind == "place_freed" else theme.ORANGE.light
            canvas.text(entry_text(company, entry), inside.bottom(LINE), theme.LABEL, color, player=True)
        heading(canvas, centered(inside.bottom(LINE), inside.rest.width, 18), tr("The front"))
