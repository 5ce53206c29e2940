"""A screen made of a board, its panels, a camera, and the controls of whoever sits before it."""

from collections.abc import Callable
from typing import Protocol

import pygame

from game.protocol.view import View
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.geometry.layout import Layout, lay_out
from game.ui.battle.hud.panels import Panels
from game.ui.battle.input.camera import CameraInput
from game.ui.kit import Mouse
from game.ui.screen import Screen


class BoardControls(Protocol):
    """A player's orders, or a spectator's playback bar."""

    def on_action(self, action: str) -> bool: ...
    def on_click(self, mouse: Mouse) -> None: ...


class BoardScreen(Screen):
    """Offers input to the controls, then to the camera, then to the panels."""

    def __init__(self, app: App, board: BoardDisplay, controls: BoardControls) -> None:
        super().__init__(app)
        self.board = board
        self.panels = Panels(app, board)
        self._controls = controls
        self._camera = CameraInput(app, board.camera)
        board.fit(self.layout.board, self.layout.clear)

    @property
    def layout(self) -> Layout:
        return lay_out(self.app.display.rect, side_panel=False)

    def run_board(self, seconds: float, speed_of: Callable[[View], float]) -> None:
        layout = self.layout
        self.board.fit(layout.board, layout.clear)
        self._camera.update(seconds)
        self.board.update(seconds, speed_of)

    def work_ahead(self) -> bool:
        return self.board.work_ahead()

    def next_frame(self) -> float | None:
        return 0 if self._camera.heading else self.board.next_frame()

    def on_enter(self) -> None:
        self._camera.let_go()
        self.app.sound.music("battle")

    def on_language(self) -> None:
        self.board.playback.follow_language()

    def on_action(self, action: str) -> bool:
        return self._skips_line(action) or any(
            part.on_action(action) for part in (self._controls, self._camera, self.panels)
        )

    def on_mouse(self, mouse: Mouse) -> None:
        if self._camera.on_mouse(mouse) and not self._skips_line("confirm"):
            self._controls.on_click(mouse)

    def _skips_line(self, action: str) -> bool:
        """While the battle waits for a line to be read, what would skip ahead skips only that line."""
        stage = self.board.stage
        skips = bool(stage.speeches) and (
            action == "back" or (action == "confirm" and self.board.playback.busy)
        )
        if skips:
            stage.hush()
        return skips

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._camera.let_go()
        return False
