"""The Colonel and his lieutenants: what the company has done to each, and what each still means."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from game.campaign import rivals
from game.campaign.company import Company
from game.campaign.rival_bodies import as_left, meetings_with, unit_of
from game.rules.unit import Unit
from game.text import tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_widgets import LIST_WIDTH, panel
from game.ui.campaign.rival_text import called, rival_title, standing
from game.ui.campaign.rival_widgets import (
    draw_body,
    draw_dossier,
    draw_verdicts,
    fresh_wounds,
    old_wounds,
    rival_portrait,
)
from game.ui.kit import Canvas, ScrollList, ScrollText, Stack, centered, columns, inset, rows, theme

_ROW = 129


def known_rivals(company: Company) -> list[str]:
    """Leave out any whose role a mod has taken away."""
    return [key for key, rival in company.data.rivals.items() if rival.role in company.rules.roles]


class EnemiesTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._list = ScrollList(row_height=_ROW)
        self._dossiers = defaultdict[str, ScrollText](partial(ScrollText, theme.PROSE.line_height))
        company = camp.company
        met = [meeting.rival for meeting in reversed(company.meetings)]
        self._chosen = [*rivals.prisoners(company), *met, *known_rivals(company)][0]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        company, key = self._camp.company, self._chosen
        names, person, papers = columns(rect, LIST_WIDTH, None, None, gap=12)
        self._list.draw(canvas, names, known_rivals(company), self._paint, on_pick=self._choose, selected=key)
        self._draw_person(canvas, panel(canvas, person))
        inside = panel(canvas, papers)
        if key in rivals.prisoners(company):
            draw_verdicts(canvas, inside, self._camp, key)
        else:
            draw_dossier(canvas, inside.rest, self._dossiers[key], company, key)

    def _draw_person(self, canvas: Canvas, inside: Stack) -> None:
        company, key = self._camp.company, self._chosen
        rival = company.data.rivals[key]
        for text, color in ((tr(rival.description), theme.TEXT), (tr(rival.tactics), theme.CYAN)):
            height = canvas.paragraph_height(text, inside.rest.width)
            canvas.paragraph(text, inside.top(height), theme.BODY, color, player=True)
        if f"killed:{key}" in company.facts:
            callouts = fresh_wounds(meetings_with(company, key)[-1])
        else:
            callouts = old_wounds(company, key)
        draw_body(canvas, inside.rest, company, self._unit(key), callouts)

    def _unit(self, key: str) -> Unit:
        company = self._camp.company
        last = meetings_with(company, key)[-1:]
        return as_left(company, last[0]) if last and last[0].parting == "killed" else unit_of(company, key)

    def _paint(self, canvas: Canvas, rect: Rect, key: str) -> None:
        company, inside = self._camp.company, inset(rect, 6)
        rival, state = company.data.rivals[key], standing(company, key)
        face, words = columns(inside, inside.height - 12, None, gap=10)
        rival_portrait(canvas, face, company, key, self._unit(key))
        title, name, note = rows(centered(words, words.width, 72), 18, 30, 22, gap=0)
        canvas.text(rival_title(rival), title, theme.SMALL, player=True)
        canvas.text(called(rival), name, theme.HEADLINE, player=True)
        canvas.text(state.text, note, theme.SMALL, state.color, player=True)

    def _choose(self, key: str) -> None:
        self._chosen = key
