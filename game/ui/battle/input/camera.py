"""Panning and zooming, by keys, stick, wheel, dragging and the window's edge."""

from pygame import Vector2

from game.ui.app import App
from game.ui.battle.geometry.camera import Camera
from game.ui.kit import Mouse

_PAN_SPEED = 900
"""Logical units a second."""
_EDGE = 6
_DRAG_SLOP = 8


class CameraInput:
    def __init__(self, app: App, camera: Camera) -> None:
        self._app = app
        self._camera = camera
        self._dragged: float | None = None
        """How far the mouse has gone since a button went down on the board."""

    @property
    def heading(self) -> Vector2:
        """The way in which the player is scrolling."""
        heading, pointer = self._app.controls.pan(), self._app.pointer
        if pointer and self._app.settings.edge_scroll:
            inner = self._app.display.rect.inflate(-2 * _EDGE, -2 * _EDGE)
            heading += (
                (pointer[0] >= inner.right) - (pointer[0] < inner.left),
                (pointer[1] >= inner.bottom) - (pointer[1] < inner.top),
            )
        return heading

    def update(self, seconds: float) -> None:
        if heading := self.heading:
            self._camera.pan(heading * _PAN_SPEED * self._app.display.scale * min(seconds, 0.05))

    def on_action(self, action: str) -> bool:
        if zooms := action in ("zoom_in", "zoom_out"):
            self._zoom(1 if action == "zoom_in" else -1)
        return zooms

    def on_mouse(self, mouse: Mouse) -> bool:
        """Zoom or drag. Return True for a click, which is not the camera's to answer."""
        if mouse.kind == "wheel" and mouse.wheel:
            self._zoom(1 if mouse.wheel > 0 else -1, mouse.pixel)
        elif mouse.kind == "down":
            self._dragged = 0
        elif self._dragged is not None and mouse.kind == "move":
            self._dragged += Vector2(mouse.motion).length()
            if self._dragging:
                self._camera.pan(-Vector2(mouse.motion))
        elif self._dragged is not None and mouse.kind == "up":
            clicked, self._dragged = not self._dragging, None
            return clicked
        return False

    def let_go(self) -> None:
        """Forget a button that went down, since its release may never be seen."""
        self._dragged = None

    def _zoom(self, steps: int, anchor: tuple[int, int] | None = None) -> None:
        """The next battle opens at the same zoom."""
        self._camera.zoom_by(steps, anchor)
        self._app.change_settings(zoom=self._camera.chosen_zoom)

    @property
    def _dragging(self) -> bool:
        return self._dragged is not None and self._dragged > _DRAG_SLOP * self._app.display.scale
