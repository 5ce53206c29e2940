"""The results of an online battle, from which both players must agree to a rematch."""

from game.online.messages import Rematch, Unready
from game.online.visits import Visit
from game.play.setup import Setup
from game.text import tr
from game.ui.app import App
from game.ui.kit import Canvas, Stack, button, inset, theme
from game.ui.kit.pages import BAR_HEIGHT
from game.ui.screens.results.screen import ResultsScreen
from game.ui.shared.online_link import POLL_SECONDS, Link


class OnlineResultsScreen(ResultsScreen):
    def __init__(self, app: App, visit: Visit) -> None:
        self._link = link = Link(app, visit)
        assert link.known.outcome and link.known.setting
        super().__init__(app, link.known.outcome.session, link.status.side)
        self._doubt = link.known.outcome.doubt
        self._rematches = link.known.setting.rematches

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._link.update(seconds):
            return
        if self._link.status.phase != "over":
            self.close()
        elif doubt := self._doubt:
            self._doubt = None
            words = tr("The host's replay does not prove this battle: {cause}.", cause=doubt)
            self.app.notice(tr("The result is in doubt"), words)

    def next_frame(self) -> float | None:
        return POLL_SECONDS

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.new_layer()
        self._link.draw_afloat(canvas, inset(canvas.rect, 32, BAR_HEIGHT + theme.GAP))

    def _seed_note(self, setup: Setup) -> str:
        return tr("online")

    def _draw_buttons(self, canvas: Canvas, footer: Stack) -> None:
        link, ask = self._link, self._link.visit.client.ask
        if self._rematches and link.me.ready:
            button(canvas, footer.right(220), tr("No rematch"), lambda: ask(Unready()))
        elif self._rematches:
            button(canvas, footer.right(220), tr("Rematch"), lambda: ask(Rematch()), kind="primary")
        button(canvas, footer.right(190), tr("Watch replay"), lambda: self._watch(0), icon="play")
        if self._rematches:
            link.draw_chat_button(canvas, footer)
            canvas.text(self._waiting(), footer.rest, theme.NAME, theme.GOLD, "right", player=True)

    def _waiting(self) -> str:
        link = self._link
        if not (link.connected and link.friend.present):
            return tr("{player} has left.", player=link.friends_name)
        if link.me.ready:
            return tr("Waiting for {player} to agree to a rematch.", player=link.friends_name)
        return tr("{player} wants a rematch.", player=link.friends_name) if link.friend.ready else ""
