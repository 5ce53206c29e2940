"""The combat log: its last lines in the bottom bar, and all of it on request."""

from collections.abc import Sequence

from pygame import Rect

from game.text import tr
from game.ui.app import App
from game.ui.battle.wording.narration import LogLine
from game.ui.battle.wording.tones import TONES
from game.ui.kit import (
    Canvas,
    Region,
    ScrollList,
    Stack,
    TextSpan,
    Tip,
    button,
    dialog_frame,
    heading,
    inset,
    theme,
)
from game.ui.kit.regions import Callback
from game.ui.kit.scrolling import BAR_WIDTH
from game.ui.kit.typeset import Line
from game.ui.screen import Screen
from game.ui.shared.strip import OUTCOME_COLORS

_ROW = 17
_BADGE = 28
_MOST_ROWS = 4
_STYLE = theme.SMALL._replace(color=theme.TEXT)


def _spans(line: LogLine) -> list[TextSpan]:
    return [
        TextSpan(text, TONES[tone], bold=tone in ("blue", "orange"), player=True) for text, tone in line.words
    ]


def _wrapped(canvas: Canvas, line: LogLine, width: int) -> tuple[Line, ...]:
    return canvas.wrap(_spans(line), width - _BADGE - theme.GAP, _STYLE)


def paint_log(canvas: Canvas, rect: Rect, lines: Sequence[LogLine], open_all: Callback) -> None:
    canvas.panel(rect)
    inside = Stack(inset(rect, 10, 5), gap=0)
    title = Stack(inside.top(18))
    canvas.add(Region(title.rest, open_all, tr("Open the whole log."), action="log"))
    if width := canvas.key_width("log"):
        canvas.key_cap("log", title.right(width))
    heading(canvas, title.rest, tr("Combat log"))
    shown: list[tuple[LogLine, int]] = []
    room = inside.rest.height // _ROW
    for line in reversed(lines):
        height = min(_MOST_ROWS, len(_wrapped(canvas, line, inside.rest.width)))
        if height > room:
            break
        shown.append((line, height))
        room -= height
    for line, height in reversed(shown):
        paint_line(canvas, inside.top(height * _ROW), line)


def paint_line(canvas: Canvas, rect: Rect, line: LogLine, first: int = 0) -> None:
    """Paint as many rows of a line as fit, from its *first*."""
    row = Stack(rect)
    badge = row.left(_BADGE).move_to(height=_ROW - 2, y=rect.y + 1)
    if line.outcome and not first:
        color = OUTCOME_COLORS[line.outcome]
        canvas.rounded(badge, theme.mix(color, theme.PANEL, 0.72), 3)
        canvas.text(str(line.roll), badge, theme.KEY, theme.mix(color, theme.WHITE, 0.3), "center")
    for index, part in enumerate(_wrapped(canvas, line, rect.width)[first : first + rect.height // _ROW]):
        canvas.set_line(part, row.rest.move_to(height=_ROW, y=rect.y + index * _ROW))
    if line.detail:
        canvas.tooltip(rect, Tip(line.text, "\n".join(line.detail)))


class LogDialog(Screen):
    overlay = True

    def __init__(self, app: App, lines: Sequence[LogLine]) -> None:
        super().__init__(app)
        self._lines = list(lines)
        self._rows: list[tuple[LogLine, int]] = []
        self._scale = 0.0
        self._list = ScrollList(_ROW + 3, gap=0)
        self._list.reveal(-1)

    def draw(self, canvas: Canvas) -> None:
        inside = Stack(dialog_frame(canvas, tr("Combat log"), 560, 520))
        footer = Stack(inside.bottom(36))
        width = inside.rest.width - BAR_WIDTH - 2
        if self._scale != canvas.scale:
            self._scale = canvas.scale
            self._rows = [
                (each, row) for each in self._lines for row in range(len(_wrapped(canvas, each, width)))
            ]
        self._list.draw(
            canvas,
            inside.rest,
            self._rows,
            lambda inner, rect, row: paint_line(inner, rect.move_to(width=width), *row),
        )
        button(canvas, footer.right(140), tr("Close"), self.close, action="back")
        canvas.text(tr("Point at a roll for its modifiers and damage."), footer.rest, theme.SMALL)

    def on_action(self, action: str) -> bool:
        if action == "log":
            self.close()
        return action == "log"
