"""The dead, what they did, and whom they left."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from game.campaign.bonds import bonds_of
from game.campaign.company import Company, Soldier
from game.text import noun, tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import day_name, service, title_of
from game.ui.campaign.camp_widgets import LIST_WIDTH, dated, lineup, name_plate, panel, photograph
from game.ui.campaign.character_text import bond_color, bond_story, feature_lines
from game.ui.campaign.history_text import history_lines, last_line
from game.ui.campaign.likeness import likeness
from game.ui.campaign.prose import draw_prose, prose_height
from game.ui.kit import (
    Canvas,
    Paragraph,
    ScrollText,
    Stack,
    TextSpan,
    card,
    centered,
    columns,
    heading,
    inset,
    rows,
    theme,
)

_LEAST_PLATE = 130
_MOURNER = 52
_MOST_MOURNERS = 2


class MemorialTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._history = defaultdict[int, ScrollText](partial(ScrollText, theme.PROSE.line_height))
        self._chosen: Soldier | None = None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        company = self._camp.company
        if not company.fallen:
            _draw_blank(canvas, rect, company)
            return
        room, chosen = Stack(rect, gap=10), self._chosen or company.fallen[-1]
        if len(company.fallen) > 1:
            self._draw_names(canvas, room.top(52), chosen)
        epitaph, history = columns(panel(canvas, room.rest).rest, 380, None, gap=24)
        _draw_epitaph(canvas, epitaph, company, chosen)
        record = Stack(history, gap=8)
        _draw_character(canvas, record, company, chosen)
        _draw_mourners(canvas, record, company, chosen)
        heading(canvas, record.top(18), tr("History"))
        lines = [line._replace(style=theme.PROSE) for line in dated(history_lines(company, chosen))]
        self._history[chosen.id].draw(canvas, record.rest, lines)

    def _draw_names(self, canvas: Canvas, rect: Rect, chosen: Soldier) -> None:
        """Many dead leave room only for their faces."""
        company, row = self._camp.company, Stack(rect, gap=4)
        width = min(LIST_WIDTH, rect.width // len(company.fallen) - 4)
        for soldier in company.fallen:
            place, tip = row.left(width), None if width >= _LEAST_PLATE else soldier.name
            card(canvas, place, partial(self._choose, soldier), selected=soldier.id == chosen.id, tip=tip)
            face, words = columns(inset(place, 4), 44, None, gap=8)
            photograph(canvas, inset(place, 4) if tip else face, company.rules, soldier)
            if not tip:
                name_plate(canvas, words, company, soldier)

    def _choose(self, soldier: Soldier) -> None:
        self._chosen = soldier


def _draw_blank(canvas: Canvas, rect: Rect, company: Company) -> None:
    stone, living = rows(rect, None, rect.height // 2, gap=10)
    canvas.panel(stone)
    canvas.icon("dead", centered(stone, 96, 96).move(0, -30), alpha=90)
    canvas.text(
        tr("No names yet."), centered(stone, 400, 30).move(0, 50), theme.HEADLINE, theme.DIM, "center"
    )
    lineup(canvas, living, company, tr("In camp"), service)


def _draw_epitaph(canvas: Canvas, rect: Rect, company: Company, soldier: Soldier) -> None:
    canvas.chamfer(rect, theme.WELL, theme.TRACK, 24)
    side = min(300, rect.height - 230)
    stone = Stack(centered(rect, rect.width - 40, side + 196), gap=4)
    frame = centered(stone.top(side + 16), side, side)
    photograph(canvas, frame, company.rules, soldier)
    canvas.outline(frame.inflate(8, 8), theme.FAINT, 2)
    canvas.text(soldier.name, stone.top(38), theme.TITLE, align="center", player=True)
    canvas.text(title_of(company, soldier), stone.top(22), theme.PROSE, theme.DIM, "center", player=True)
    days = [day_name(entry.day) for entry in soldier.history[-1:]]
    canvas.text(" · ".join([service(soldier), *days]), stone.top(22), theme.PROSE, theme.DIM, "center")
    stone.top(4)
    canvas.paragraph(last_line(company, soldier), stone.rest, theme.PROSE, theme.GOLD, "center", player=True)


def _draw_character(canvas: Canvas, record: Stack, company: Company, soldier: Soldier) -> None:
    lines = [
        Paragraph([TextSpan(f"{line.name}. ", line.color, bold=True), line.story])
        for line in feature_lines(company, soldier)
    ]
    if lines:
        draw_prose(canvas, record.top(min(110, prose_height(canvas, lines, record.rest.width))), lines)


def _draw_mourners(canvas: Canvas, record: Stack, company: Company, soldier: Soldier) -> None:
    if bonds := bonds_of(company, soldier)[:_MOST_MOURNERS]:
        heading(canvas, record.top(18), tr("Bonds"))
    places = columns(record.top(_MOURNER), *[None] * len(bonds), gap=10) if bonds else []
    for (bond, other), place in zip(bonds, places, strict=True):
        kind, (face, words) = (
            company.data.bonds[bond.kind],
            columns(place, _MOURNER, None, gap=10),
        )
        likeness(canvas, face, company, other)
        name = tr("{bond} ({other})", bond=noun(kind.name), other=other.name)
        lines = [
            Paragraph(name, theme.NAME._replace(color=bond_color(kind))),
            Paragraph(bond_story(company, bond), theme.BODY),
        ]
        draw_prose(canvas, words, lines, gap=0, middle=True)
