"""Questions and notices that sit over a screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.pages import dialog_frame
from game.ui.kit.rects import Stack, columns
from game.ui.kit.regions import Callback
from game.ui.kit.scene import Scene
from game.ui.kit.scrolling import BAR_WIDTH, Paragraph, ScrollText
from game.ui.kit.typeset import Text
from game.ui.kit.widgets import Kind, button

NARROWEST = 480
MOST_LINES = 16
BUTTON_HEIGHT = 40
BUTTON_GAP = 8
SPACE_ABOVE_BUTTONS = 22


class Answer(NamedTuple):
    label: str
    on_pick: Callback | None = None
    kind: Kind = "plain"
    action: str | None = None


class Dialog(Scene):
    """A message and its answers. The back action picks the first, and the focus starts on `default`."""

    overlay = True

    def __init__(
        self, app: Host, title: Text, message: Text, answers: Sequence[Answer], default: int = -1
    ) -> None:
        super().__init__(app)
        self._title = title
        self._message = message
        self._answers = answers
        self._default = answers[default]
        self._text = ScrollText(theme.PROSE.line_height)

    def draw(self, canvas: Canvas) -> None:
        widths = [
            max(
                132,
                canvas.measure(answer.label, theme.NAME)
                + max(72, canvas.key_width(answer.action or "back") + 40),
            )
            for answer in self._answers
        ]
        width = max(NARROWEST, sum(widths) + BUTTON_GAP * len(widths))
        needed = canvas.paragraph_height(self._message, width - BAR_WIDTH - theme.GAP, theme.PROSE)
        height = min(needed, MOST_LINES * theme.PROSE.line_height) + SPACE_ABOVE_BUTTONS + BUTTON_HEIGHT
        inside = Stack(dialog_frame(canvas, self._title, width, height), SPACE_ABOVE_BUTTONS)
        _, *places = columns(inside.bottom(BUTTON_HEIGHT), None, *widths, gap=BUTTON_GAP)
        self._text.draw(canvas, inside.rest, [Paragraph(self._message)])
        for answer, place in zip(self._answers, places, strict=True):
            action = "back" if answer is self._answers[0] and len(places) > 1 else answer.action
            pick, default = partial(self._pick, answer), answer is self._default
            button(canvas, place, answer.label, pick, kind=answer.kind, action=action, default=default)

    def on_back(self) -> None:
        self._pick(self._answers[0])

    def _pick(self, answer: Answer) -> None:
        self.close()
        if answer.on_pick:
            answer.on_pick()
