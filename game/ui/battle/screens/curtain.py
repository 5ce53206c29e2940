"""Between two players' turns at one screen. It shows nothing of either side."""

from pygame import Rect

from game.protocol.sides import side_name
from game.protocol.view import View
from game.rules.unit import Side, other
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, TextSpan, backdrop, button, centered, theme
from game.ui.kit.regions import Callback
from game.ui.screen import Screen


class Curtain(Screen):
    def __init__(
        self, app: App, view: View, side: Side, round_number: int, lift: Callback, menu: Callback
    ) -> None:
        super().__init__(app)
        self._side = side
        self._names = side_name(side, view), side_name(other(side), view)
        self._round = round_number
        self._lift = lift
        self._menu = menu

    def draw(self, canvas: Canvas) -> None:
        backdrop(canvas)
        ramp, name = theme.SIDES[self._side], self._names[0]
        band = centered(canvas.rect, canvas.rect.width, 330)
        canvas.fill(band, theme.mix(ramp.dark, theme.WELL, 0.45))
        for y in (band.top, band.bottom - 2):
            canvas.fill(Rect(0, y, band.width, 2), ramp.main)
        lines = Stack(centered(band, 1100, 270), gap=8)
        canvas.sprite(self.app.art.base(self._side, selected=True), lines.top(56), zoom=3)
        caption, title, words = self._wording()
        canvas.text(caption, lines.top(18), theme.CAPTION, align="center")
        canvas.text(title, lines.top(60), theme.TITLE._replace(size=48), ramp.light, "center", player=True)
        canvas.text(words, lines.top(24), theme.PROSE, align="center", player=True)
        ready = centered(lines.bottom(46), 340, 46)
        button(
            canvas,
            ready,
            [TextSpan(tr("{side}: ready", side=name), player=True)],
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
        side, rival = self._names
        if not self._round:
            return (
                tr("BEFORE THE BATTLE"),
                tr("{side} to take position", side=side),
                tr("{other}, look away while the other squad is placed.", other=rival),
            )
        return (
            tr("ROUND {round}", round=self._round),
            tr("{side} to act", side=side),
            tr("{other}, look away. The turn opens with whatever this squad saw.", other=rival),
        )

    def _ready(self) -> None:
        self.close()
        self._lift()
