"""Placing and fighting from a seat on the line."""

from pathlib import Path

from game.online.seat import RemotePlacer, RemoteSeat
from game.online.visits import Visit
from game.text import tr
from game.ui import saving
from game.ui.app import App
from game.ui.battle.playback.stage import CloseUp
from game.ui.battle.screens.battle import BattleScreen
from game.ui.battle.screens.pause import MenuItem
from game.ui.battle.screens.placement import PlacementScreen
from game.ui.kit import Canvas, Scene
from game.ui.shared.online_link import Link

_SLOW_ANSWER_SECONDS = 0.6


def online_screen(app: App, visit: Visit) -> Scene:
    match = OnlineMatch(app, visit)
    if ground := match.seat.status.ground:
        return OnlinePlacementScreen(app, match, RemotePlacer(visit.client, match.seat.view, ground))
    return OnlineBattleScreen(app, match)


class OnlineMatch:
    """The host keeps the game, so there is nothing to save here."""

    company = None

    def __init__(self, app: App, visit: Visit) -> None:
        self._app = app
        self.link = Link(app, visit)
        self.seat = RemoteSeat(visit.client)
        self.seats = [self.seat]
        assert self.link.known.setting
        self.scenery = self.link.known.setting.scenery

    def advance(self) -> None:
        """The screens poll the line themselves, since they must know what was taken back."""

    def on_control(self) -> None:
        pass

    def on_action(self, action: str) -> bool:
        if action == "quick_save":
            self._app.toast(tr("An online game is saved after every order."))
        elif action in ("quick_load", "reload_map"):
            self._app.refuse(tr("There is no going back in an online game."))
        return action in ("quick_save", "quick_load", "reload_map")

    def file_menu(self) -> list[MenuItem]:
        chat = MenuItem(tr("Chat"), self.link.open_chat, leaves=True, action="chat")
        invite = MenuItem(tr("Copy the invitation"), self.link.copy_invitation, leaves=True)
        return [chat, invite] if self.link.visit.server else [chat]

    def way_out(self) -> MenuItem:
        return MenuItem(tr("Leave for now"), self._leave, leaves=True)

    def finish(self, screen: Scene) -> None:
        if (outcome := self.link.known.outcome) and self._app.top is screen:
            saving.keep_replay(self._app, outcome.session)
            self.link.visit.kept = outcome
            self._app.go.online_results(self.link.visit, instead_of=screen)

    def on_leave(self) -> None:
        pass

    def on_quit(self) -> None:
        pass

    def rescue(self) -> Path | None:
        return None

    def _leave(self) -> None:
        self._app.go.main_menu()
        if not self.link.known.outcome:
            self._app.toast(tr("The game will wait under Host or Join, among the unfinished games."))


class OnlinePlacementScreen(PlacementScreen):
    def __init__(self, app: App, match: OnlineMatch, placer: RemotePlacer) -> None:
        super().__init__(app, match, [placer], then=None)
        self._link = match.link

    def update(self, seconds: float) -> None:
        if self._link.update(seconds):
            super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        link = self._link
        waiting = tr("{player} is waiting for you.", player=link.friends_name) if link.friend.ready else ""
        link.draw_corner(canvas, self.layout.clear, waiting)


class OnlineBattleScreen(BattleScreen):
    def __init__(self, app: App, match: OnlineMatch) -> None:
        super().__init__(app, match)
        self._link, self._remote = match.link, match.seat
        self._unanswered_for = 0.0

    def update(self, seconds: float) -> None:
        if self._link.update(seconds):
            self._remote.refresh(self._take_back)
            self._unanswered_for = self._unanswered_for + seconds if self._remote.pending else 0
            super().update(seconds)
            self.order_panels.awaited = self._waiting()
            self._end_close_shot()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._link.draw_corner(canvas, self.layout.clear)

    def next_frame(self) -> float | None:
        """The other player's turn can be long, and is no reason to draw sixty frames a second."""
        view = self.board.view
        idle = not self._link.connected or (view.clock.side != view.side and not view.score.result)
        return super(BattleScreen, self).next_frame() if idle else super().next_frame()

    def _end_close_shot(self) -> None:
        """Offline the enemy's next order ends it, but a friend may think for minutes."""
        playback, view = self.board.playback, self.board.view
        showing = playback.busy or any(isinstance(each, CloseUp) for each in playback.stage.effects)
        if view.clock.side != view.side and not (showing or view.score.result):
            self.board.camera.cut_out()

    def _waiting(self) -> str:
        view = self.board.view
        if self._unanswered_for > _SLOW_ANSWER_SECONDS:
            return tr("Waiting for the host to answer…")
        if view.score.result:
            return "" if self._link.known.outcome else tr("Fetching the replay…")
        if view.clock.side != view.side:
            return tr("Waiting for {player}'s orders…", player=self._link.friends_name)
        return ""

    def _take_back(self, kept: int) -> None:
        if kept < self.board.playback.cursor:
            self.board.playback.jump(kept)
            if self.board.view.clock.side != self.seat.side:
                self.app.toast(tr("{player} takes a move back.", player=self._link.friends_name))
