"""Between two players' turns at one screen. It shows nothing of either side."""

from pygame import Rect

from game.rules.unit import Side, other
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, backdrop, button, centered, theme
from game.ui.kit.regions import Callback
from game.ui.phrases import side_name
from game.ui.screen import Screen


class Curtain(Screen):
    def __init__(self, app: App, side: Side, round_number: int, lift: Callback, menu: Callback) -> None:
        super().__init__(app)
        self._side = side
        self._round = round_number
        self._lift = lift
        self._menu = menu

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas)
        ramp, name = theme.SIDES[self._side], side_name(self._side)
        band = centered(canvas.rect, canvas.rect.width, 330)
        canvas.fill(band, theme.mix(ramp.dark, theme.WELL, 0.45))
        for y in (band.top, band.bottom - 2):
            canvas.fill(Rect(0, y, band.width, 2), ramp.main)
        lines = Stack(centered(band, 640, 270), gap=8)
        canvas.sprite(self.app.art.base(self._side, selected=True), lines.top(56), zoom=3)
        caption, title, words = self._wording()
        canvas.text(caption, lines.top(18), theme.CAPTION, align="center")
        canvas.text(title, lines.top(60), theme.TITLE._replace(size=48), ramp.light, "center")
        canvas.text(words, lines.top(24), theme.PROSE, align="center")
        ready = centered(lines.bottom(46), 280, 46)
        button(
            canvas,
            ready,
            tr("{side} is ready", side=name),
            self._ready,
            kind="primary",
            action="confirm",
            default=True,
        )
        button(
            canvas,
            centered(canvas.rect, 150, 36).move_to(top=band.bottom + 24),
            tr("Menu"),
            self._menu,
            action="back",
        )

    def _wording(self) -> tuple[str, str, str]:
        side, rival = side_name(self._side), side_name(other(self._side))
        if not self._round:
            return (
                tr("BEFORE THE BATTLE"),
                tr("{side} takes position", side=side),
                tr("{other}, look away while {side} places its squad.", other=rival, side=side),
            )
        return (
            tr("ROUND {round}", round=self._round),
            tr("{side}'s turn", side=side),
            tr("{other}, look away. {side} will first see whatever its units saw.", other=rival, side=side),
        )

    def _ready(self) -> None:
        self.close()
        self._lift()
