"""The dead, and what they did."""

from collections import defaultdict
from functools import partial

from pygame import Rect

from game.campaign.company import Soldier
from game.text import tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import ColoredText, day_name, service, title_of
from game.ui.campaign.camp_widgets import LIST_WIDTH, dated, name_plate, panel, photograph
from game.ui.campaign.history_text import history_lines, last_line
from game.ui.kit import Canvas, ScrollList, ScrollText, Stack, centered, columns, heading, inset, theme


class MemorialTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._names = ScrollList(row_height=48)
        self._history = defaultdict[int, ScrollText](partial(ScrollText, theme.PROSE.line_height))
        self._chosen: Soldier | None = None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        fallen = self._camp.company.fallen
        if not fallen:
            canvas.panel(rect)
            canvas.icon("dead", centered(rect, 96, 96).move(0, -50), alpha=90)
            canvas.text(
                tr("No names yet."), centered(rect, 400, 30).move(0, 30), theme.HEADLINE, theme.DIM, "center"
            )
            return
        names, stone = columns(rect, LIST_WIDTH, None, gap=12)
        chosen = self._chosen or fallen[-1]
        self._names.draw(canvas, names, fallen[::-1], self._paint, on_pick=self._choose, selected=chosen)
        epitaph, history = columns(panel(canvas, stone).rest, 340, None, gap=24)
        self._draw_epitaph(canvas, epitaph, chosen)
        record = Stack(history)
        heading(canvas, record.top(18), tr("History"))
        lines = dated(history_lines(self._camp.company, chosen))
        self._history[chosen.id].draw(
            canvas, record.rest, [line._replace(style=theme.PROSE) for line in lines]
        )

    def _draw_epitaph(self, canvas: Canvas, rect: Rect, soldier: Soldier) -> None:
        canvas.chamfer(rect, theme.WELL, theme.TRACK, 24)
        stone = Stack(centered(rect, rect.width - 40, 400), gap=8)
        frame = centered(stone.top(160), 144, 144)
        photograph(canvas, frame, self._camp.company.rules, soldier)
        canvas.outline(frame.inflate(8, 8), theme.FAINT, 2)
        canvas.text(soldier.name, stone.top(38), theme.TITLE, align="center", player=True)
        canvas.text(
            title_of(self._camp.company, soldier),
            stone.top(22),
            theme.PROSE,
            theme.DIM,
            "center",
            player=True,
        )
        canvas.text(service(soldier), stone.top(22), theme.PROSE, theme.DIM, "center")
        stone.top(10)
        last = last_line(self._camp.company, soldier)
        canvas.paragraph(last, stone.rest, theme.PROSE, theme.GOLD, "center", player=True)

    def _paint(self, canvas: Canvas, rect: Rect, soldier: Soldier) -> None:
        face, words = columns(inset(rect, 6, 3), 42, None, gap=8)
        photograph(canvas, face, self._camp.company.rules, soldier)
        died = ColoredText(day_name(soldier.history[-1].day), theme.DIM) if soldier.history else None
        name_plate(canvas, words, self._camp.company, soldier, died)

    def _choose(self, soldier: Soldier) -> None:
        self._chosen = soldier
