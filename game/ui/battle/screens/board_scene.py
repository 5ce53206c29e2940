"""What every screen with a board shares: the camera's controls and the panels that only inform."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Vector2

from game.protocol.view import View
from game.rules.unit import Unit
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.geometry.layout import Layout, lay_out
from game.ui.battle.hud.log import LogDialog, paint_log
from game.ui.battle.hud.minimap import Minimap
from game.ui.battle.hud.roll import draw_banner, draw_roll
from game.ui.battle.hud.roster import draw_roster
from game.ui.battle.hud.top_bar import Shortcut, draw_top_bar
from game.ui.kit import Canvas, Mouse, Region, theme
from game.ui.screen import Screen

_PAN_SPEED = 900
"""Logical units a second."""
_EDGE = 6
_DRAG_SLOP = 8


class Watching(Screen):
    navigable = False

    def __init__(self, app: App, board: BoardDisplay) -> None:
        super().__init__(app)
        self.board = board
        self._minimap = Minimap(board.painter)
        self._bodies_pinned = False
        self._dragged: float | None = None
        """How far the mouse has gone since a button went down on the board."""
        self.fit()

    # What each screen decides

    def speed(self, view: View) -> float:
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        raise NotImplementedError

    def paint_bottom(self, canvas: Canvas, rect: Rect) -> Rect:
        """Paint the left of the bottom bar, and return what remains for the log."""
        raise NotImplementedError

    def bottom_key(self) -> object:
        raise NotImplementedError

    def roster(self) -> tuple[Sequence[Unit], int | None]:
        """Return the units to list, and the id of the one to mark."""
        raise NotImplementedError

    def pick(self, unit: Unit) -> None:
        self.board.camera.look_at(self.board.stage.place(unit))

    def click(self, pixel: tuple[int, int], button: int) -> None:
        self.board.playback.skip()

    def hand(self) -> Overlay:
        return Overlay(bodies=self._bodies_pinned or self.app.controls.held("bodies"))

    @property
    def layout(self) -> Layout:
        return lay_out(self.app.display.rect, side_panel=False)

    # The scene

    def fit(self) -> None:
        self.board.fit(self.layout.board, self.layout.clear)

    def on_enter(self) -> None:
        self._dragged = None
        self.app.sound.music("battle")

    def update(self, seconds: float) -> None:
        self.fit()
        if heading := self._pan_heading():
            self.board.camera.pan(heading * _PAN_SPEED * self.app.display.scale * min(seconds, 0.05))
        self.board.update(seconds, self.speed)

    def next_frame(self) -> float | None:
        return 0 if self._pan_heading() else self.board.next_frame()

    def draw(self, canvas: Canvas) -> None:
        self.fit()
        layout, board, view = self.layout, self.board, self.board.view
        board.draw(canvas, layout.open, self.hand())
        draw_top_bar(canvas, layout.top, view, self.shortcuts())
        draw_roster(canvas, layout.roster, view.rules, *self.roster(), self.pick)
        if self.app.settings.minimap:
            self._minimap.draw(canvas, layout.minimap, view, board.camera)
        key = (self.bottom_key(), id(board.stage), len(board.stage.log))
        canvas.cached("bottom bar", layout.bottom, key, self._paint_bottom, opaque=True)
        if board.stage.roll and not layout.side:
            draw_roll(canvas, layout.clear, board.stage, board.stage.roll)
        draw_banner(canvas, layout.open, board.stage)

    def on_action(self, action: str) -> bool:
        match action:
            case "zoom_in" | "zoom_out":
                self.board.camera.zoom_by(1 if action == "zoom_in" else -1)
            case "minimap":
                self.app.change_settings(minimap=not self.app.settings.minimap)
            case "bodies":
                pass  # Holding the key shows them; only the button pins them.
            case _:
                return False
        return True

    def on_mouse(self, mouse: Mouse) -> None:
        if mouse.kind == "wheel" and mouse.wheel:
            self.board.camera.zoom_by(1 if mouse.wheel > 0 else -1, mouse.pixel)
        elif mouse.kind == "down":
            self._dragged = 0
        elif self._dragged is not None and mouse.kind == "move":
            self._drag(Vector2(mouse.motion))
        elif self._dragged is not None and mouse.kind == "up":
            clicked, self._dragged = not self._dragging, None
            if clicked:
                self.click(mouse.pixel, mouse.button)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._dragged = None
        return False

    def common_shortcuts(self) -> list[Shortcut]:
        bodies = "Show every body in sight. Hold the key, or click to keep them."
        return [
            Shortcut("aim", "", "bodies", bodies, self._pin_bodies, urgent=self._bodies_pinned),
            Shortcut("help", "", "help", "The rules", self.open_help),
        ]

    def open_help(self) -> None:
        self.app.go.rules(self.board.view.rules)

    def open_log(self) -> None:
        self.app.push(LogDialog(self.app, self.board.stage.log))

    @property
    def _dragging(self) -> bool:
        return self._dragged is not None and self._dragged > _DRAG_SLOP * self.app.display.scale

    def _drag(self, motion: Vector2) -> None:
        self._dragged = (self._dragged or 0) + motion.length()
        if self._dragging:
            self.board.camera.pan(-motion)

    def _pin_bodies(self) -> None:
        self._bodies_pinned = not self._bodies_pinned

    def _pan_heading(self) -> Vector2:
        heading, pointer = self.app.controls.pan(), self.app.pointer
        if pointer and self.app.settings.edge_scroll:
            inner = self.app.display.rect.inflate(-2 * _EDGE, -2 * _EDGE)
            heading += (
                (pointer[0] >= inner.right) - (pointer[0] < inner.left),
                (pointer[1] >= inner.bottom) - (pointer[1] < inner.top),
            )
        return heading

    def _paint_bottom(self, canvas: Canvas) -> None:
        rect = self.layout.bottom
        canvas.fill(rect, theme.WELL)
        canvas.add(Region(rect, solid=True))
        rest = self.paint_bottom(canvas, rect.inflate(-12, -12))
        paint_log(canvas, rest, self.board.stage.log, self.open_log)
