"""What became of everyone who served, a page of portraits at a time."""

from itertools import pairwise

from pygame import Rect

from game.campaign.company import Company, Soldier
from game.campaign.epilogues import epilogues
from game.campaign.event_data import Whereabouts
from game.campaign.story_casting import whereabouts
from game.text import tr, translatable
from game.ui.campaign.camp_phrases import out_of, service, title_of
from game.ui.campaign.history_text import last_line
from game.ui.campaign.likeness import likeness
from game.ui.campaign.prose import draw_prose
from game.ui.campaign.story_text import epilogue_text
from game.ui.kit import Canvas, Paragraph, Stack, TextSpan, grid, inset, theme

_ACROSS, _DOWN = 2, 3
_ENDS: dict[Whereabouts, str] = {
    "captive": translatable("A prisoner"),
    "departed": translatable("Left on day {day}"),
    "fallen": translatable("Died on day {day}"),
    "missing": translatable("Missing since day {day}"),
}


class EpiloguesTab:
    def __init__(self, company: Company) -> None:
        self._company = company
        self._stories = epilogues(company)
        everyone = company.everyone
        count = max(1, -(-len(everyone) // (_ACROSS * _DOWN)))
        # Shared out evenly and in pairs, so that no page is left nearly empty.
        lines = -(-len(everyone) // _ACROSS)
        ends = [_ACROSS * -(-lines * page // count) for page in range(count + 1)]
        self._pages = [everyone[start:end] for start, end in pairwise(ends)]
        self._page = 0

    @property
    def has_more(self) -> bool:
        return self._page + 1 < len(self._pages)

    def turn(self) -> None:
        self._page += 1

    def rewind(self) -> None:
        self._page = 0

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        room, soldiers = Stack(rect, gap=4), self._pages[self._page]
        if len(self._pages) > 1:
            canvas.text(
                out_of(self._page + 1, len(self._pages)), room.bottom(18), theme.SMALL, align="center"
            )
        places = grid(room.rest, _ACROSS, max(2, -(-len(soldiers) // _ACROSS)), gap=8)
        if len(soldiers) % _ACROSS:
            places[len(soldiers) - 1].centerx = rect.centerx
        for soldier, place in zip(soldiers, places, strict=False):
            self._draw_soldier(canvas, place, soldier)

    def _draw_soldier(self, canvas: Canvas, rect: Rect, soldier: Soldier) -> None:
        company, inside = self._company, Stack(inset(rect, 8), gap=14)
        canvas.panel(rect)
        likeness(
            canvas,
            inside.left(min(inside.rest.height, rect.width // 3)),
            company,
            soldier,
            somber=company.fate != "victory",
        )
        end = _ENDS.get(whereabouts(company, soldier))
        day = soldier.history[-1].day if soldier.history else company.day
        record = [service(soldier), *([tr(end, day=day, who=soldier.name)] if end else [])]
        name = [
            TextSpan(format(soldier.name), bold=True),
            TextSpan(f"  {title_of(company, soldier)}", theme.DIM),
        ]
        story = epilogue_text(company, self._stories[soldier.id]) or last_line(company, soldier)
        words = [
            Paragraph(name, theme.Style(17)),
            Paragraph(" · ".join(record), theme.SMALL),
            Paragraph(story, theme.Style(15 if rect.height < 200 else 18)),
        ]
        draw_prose(canvas, inside.rest, words, middle=True)
