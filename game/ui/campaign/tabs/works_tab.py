"""The camp's works: what each level does, and the next to build."""

from pygame import Rect

from game.campaign.works import build
from game.text import listed, noun, tr
from game.ui.campaign.camp import Camp
from game.ui.campaign.camp_phrases import dollars
from game.ui.campaign.camp_widgets import panel, priced_button
from game.ui.campaign.growth_phrases import level_text
from game.ui.kit import Canvas, ScrollList, Stack, centered, columns, rows, theme

_ACROSS, _DOWN = 3, 2
_GAP = 10
_PICTURE = 72


class WorksTab:
    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._lists: dict[int, ScrollList] = {}

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        keys, height = list(self._camp.company.data.works), (rect.height - _GAP) // _DOWN
        lines = [keys[start : start + _ACROSS] for start in range(0, len(keys), _ACROSS)]
        self._lists.setdefault(height, ScrollList(height, _GAP)).draw(canvas, rect, lines, self._draw_line)

    def _draw_line(self, canvas: Canvas, rect: Rect, keys: list[str]) -> None:
        for key, place in zip(keys, columns(rect, *[None] * _ACROSS, gap=_GAP), strict=False):
            self._draw_work(canvas, panel(canvas, place), key)

    def _draw_work(self, canvas: Canvas, inside: Stack, key: str) -> None:
        company = self._camp.company
        work, height = company.data.works[key], company.works.get(key, 0)
        picture, words = columns(inside.top(_PICTURE + 6), _PICTURE, None, gap=12)
        picture.height = _PICTURE
        canvas.gradient(picture, theme.BLUE.dark, theme.BLUE.main if height else theme.RAISED)
        canvas.icon(work.icon, picture, 4)
        name, about = rows(words, 24, None, gap=0)
        canvas.text(noun(work.name), name, theme.HEADLINE._replace(size=20), player=True)
        canvas.paragraph(tr(work.description), about, theme.SMALL, player=True)
        bodies = listed(noun(company.rules.bodies[body].name) for body in work.bodies)
        tip = tr("It helps from today, and for good.")
        tip += " " + tr("Its bonuses in battle are for: {bodies}.", bodies=bodies) if bodies else ""
        label = tr("Build") if not height else tr("Improve") if height < len(work.levels) else tr("Finished")
        priced_button(canvas, inside.bottom(34), self._camp, label, build(company, key), tip, label)
        for number, place in enumerate(rows(inside.rest, *[None] * len(work.levels), gap=0)):
            color = theme.GOOD if number < height else theme.TEXT if number == height else theme.DIM
            mark, line, price = columns(place, 14, None, 52)
            canvas.diamond(mark.center, color, filled=number < height)
            text = level_text(work, number)
            needed = min(line.height, canvas.paragraph_height(text, line.width, theme.FINE))
            style = theme.BODY if canvas.measure(text) <= line.width else theme.FINE
            box = centered(line, line.width, max(needed, style.line_height))
            canvas.paragraph(text, box, style, color, player=True)
            if number >= height:
                canvas.text(dollars(work.levels[number].price), price, theme.SMALL, color, "right")
