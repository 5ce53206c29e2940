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
from game.ui.screen import Screen
from game.ui.shared.strip import OUTCOME_COLORS

_ROW = 17
_BADGE = 28
_STYLE = theme.SMALL._replace(color=theme.TEXT)


def _spans(line: LogLine) -> list[TextSpan]:
    return [
        TextSpan(text, TONES[tone], bold=tone in ("blue", "orange"), player=True) for text, tone in line.words
    ]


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
        height = min(2, len(canvas.wrap(_spans(line), inside.rest.width - _BADGE - theme.GAP, _STYLE)))
        if height > room:
            break
        shown.append((line, height))
        room -= height
    for line, height in reversed(shown):
        paint_line(canvas, inside.top(height * _ROW), line)


def paint_line(canvas: Canvas, rect: Rect, line: LogLine) -> None:
    row = Stack(rect)
    badge = row.left(_BADGE).move_to(height=_ROW - 2, y=rect.y + 1)
    if line.outcome:
        color = OUTCOME_COLORS[line.outcome]
        canvas.rounded(badge, theme.mix(color, theme.PANEL, 0.72), 3)
        canvas.text(str(line.roll), badge, theme.KEY, theme.mix(color, theme.WHITE, 0.3), "center")
    wrapped = canvas.wrap(_spans(line), row.rest.width, _STYLE)
    if 1 < len(wrapped) <= rect.height // _ROW:
        for index, part in enumerate(wrapped):
            canvas.set_line(part, row.rest.move_to(height=_ROW, y=rect.y + index * _ROW))
    else:
        canvas.text(_spans(line), row.rest.move_to(height=_ROW), _STYLE)
    if line.detail:
        canvas.tooltip(rect, Tip(line.text, "\n".join(line.detail)))


class LogDialog(Screen):
    overlay = True

    def __init__(self, app: App, lines: Sequence[LogLine]) -> None:
        super().__init__(app)
        self._lines = list(lines)
        self._list = ScrollList(_ROW + 3, gap=0)
        self._list.reveal(-1)

    def draw(self, canvas: Canvas) -> None:
        inside = Stack(dialog_frame(canvas, tr("Combat log"), 560, 520))
        footer = Stack(inside.bottom(36))
        self._list.draw(canvas, inside.rest, self._lines, paint_line)
        button(canvas, footer.right(140), tr("Close"), self.close, action="back")
        canvas.text(tr("Point at a roll for its modifiers and damage."), footer.rest, theme.SMALL)

    def on_action(self, action: str) -> bool:
        if action == "log":
            self.close()
        return action == "log"
