"""The wait between asking for an online game and standing in its lobby."""

from collections.abc import Callable
from concurrent.futures import Future

from pygame import Surface

from game import background
from game.errors import InputError
from game.online.messages import Setting
from game.online.refusals import advice_text, trouble_text
from game.online.visits import Visit
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, TextSpan, centered, inset, page, theme
from game.ui.scenery import SceneryPainter
from game.ui.screen import Screen
from game.ui.screens.online.lobby import MAP_PIXELS, LobbyScreen
from game.ui.shared.online_link import POLL_SECONDS

_SLOW_SECONDS = 4.0


class ArrivalScreen(Screen):
    def __init__(self, app: App, opening: Callable[[], Visit]) -> None:
        super().__init__(app)
        self._opening = background.submit("online", opening)
        self._visit: Visit | None = None
        self._picture: Future[Surface] | None = None
        self._seconds = 0.0
        self._arrived = False

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        try:
            if self._opening.done():
                self._visit = self._opening.result()
                self._approach(self._visit)
        except InputError as error:
            self.close()
            self.app.sound.play("refuse")
            self.app.notice(tr("The game could not be opened"), TextSpan(str(error), player=True))

    def next_frame(self) -> float | None:
        return POLL_SECONDS

    def on_leave(self) -> None:
        if not self._arrived:
            self._opening.add_done_callback(_close)

    def draw(self, canvas: Canvas) -> None:
        frame = page(canvas, tr("Play a friend"), self.close, back_label=tr("Cancel"))
        client = self._visit.client if self._visit and not self._visit.server else None
        stuck = client and not client.connected and (client.trouble or self._seconds > _SLOW_SECONDS)
        box = centered(frame.body, 760, 270 if stuck else 130)
        canvas.panel(box, cut=10)
        lines = Stack(inset(box, 32, 28), gap=14)
        if client is None:
            canvas.text(tr("Opening the game…"), lines.rest, theme.HEADLINE, align="center")
        elif client.connected:
            canvas.text(tr("Fetching the map and the rules…"), lines.top(40), theme.HEADLINE, align="center")
            canvas.bar(lines.top(10), 1 if client.known.setting else client.known.fetched, theme.GOLD)
        else:
            calling = tr("Calling {address}…", address=client.invitation.address)
            canvas.text(
                calling, lines.top(34) if stuck else lines.rest, theme.HEADLINE, align="center", player=True
            )
        if client and stuck:
            trouble = " ".join([trouble_text(client.trouble or TimeoutError()), tr("Trying again.")])
            canvas.text(trouble, lines.top(24), theme.NAME, theme.GOLD, "center")
            canvas.paragraph(advice_text(), lines.rest, theme.PROSE, theme.DIM)

    def _approach(self, visit: Visit) -> None:
        known = visit.client.known
        if failure := visit.failure:
            raise failure
        if known.setting and known.status:
            self._picture = self._picture or background.submit("online", _picture_of, known.setting)
            if self._picture.done():
                lobby, self._arrived = LobbyScreen(self.app, visit, self._picture.result()), True
                self.app.go.main_menu(lobby)


def _picture_of(setting: Setting) -> Surface:
    """This is also where art that cannot be drawn is found out, before anyone counts on it."""
    return SceneryPainter(setting.scenery, setting.field).preview(MAP_PIXELS)


def _close(opening: Future[Visit]) -> None:
    if not opening.cancelled() and not opening.exception():
        opening.result().close()
