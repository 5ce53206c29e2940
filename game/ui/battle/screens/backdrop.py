"""The silent battle behind the title menu."""

import random
from concurrent.futures import Future

from game import background
from game.content.maps import GameMap
from game.play.choices import Choices
from game.play.session import Session
from game.play.setup import DEFAULT_MAP, Setup
from game.rules.ruleset import Ruleset
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.screens.opponent import decisions
from game.ui.kit import Canvas

_PLAYERS = ("normal", "normal")
_ZOOM = 2
"""Closer than a battle is played, so that the map fills the window."""
_CLEAR_SHARE = 0.62
"""How much of the window, from the right, the menu leaves open."""


def _read_content() -> tuple[Ruleset, GameMap]:
    return Choices(DEFAULT_MAP, Setup(seed=0), _PLAYERS).load()


class Backdrop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._content: Future[tuple[Ruleset, GameMap]] | None = None
        self._playing: tuple[Session, BoardDisplay] | None = None

    @property
    def begun(self) -> bool:
        return self._playing is not None

    def update(self, seconds: float) -> None:
        # Reading the rules and the map would hold up the menu for half a second.
        self._content = self._content or background.submit("title", _read_content)
        if self._playing is None:
            if self._content.done():
                self._begin(*self._content.result())
            return
        session, board = self._playing
        self._fit(board)
        if session.over and not board.playback.busy:
            self._begin(*self._content.result())
        elif not board.playback.busy:
            next(decisions(session), None)
        board.update(seconds, lambda _: 1)

    def draw(self, canvas: Canvas) -> None:
        if self._playing:
            self._fit(self._playing[1])
            self._playing[1].draw(canvas, canvas.rect, Overlay())

    def _fit(self, board: BoardDisplay) -> None:
        window = self._app.display.rect
        board.fit(window, window.move_to(width=round(window.width * _CLEAR_SHARE), right=window.right))

    def _begin(self, rules: Ruleset, game_map: GameMap) -> None:
        setup = Setup(seed=random.randrange(1 << 16))
        session = Session.start(rules, game_map.field, game_map.scenery, setup, _PLAYERS)
        board = (
            self._playing[1]
            if self._playing
            else BoardDisplay(self._app, game_map.scenery, session.recording.feed(None), silent=True)
        )
        board.show(session.recording.feed(None))
        board.camera.choose_zoom(_ZOOM)
        self._fit(board)
        board.camera.look_at(board.stage.center(game_map.field.hold[0]))
        board.camera.settle()
        self._playing = session, board
