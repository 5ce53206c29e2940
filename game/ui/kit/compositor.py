"""Puts a frame together: the visible scenes, then the tooltip and the toasts."""

import pygame

from game.errors import InputError
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.popups import Toasts, Tooltip
from game.ui.kit.regions import ShownText
from game.ui.kit.scene import Scene

DIMMED = (84, 84, 104)


class Compositor:
    def __init__(self, app: Host) -> None:
        self._app = app
        self.toasts = Toasts()
        self.tooltip = Tooltip()
        self._left_alone: object = None
        """The scenes and the window of the last frame, unless something floated over them."""

    def draw(self) -> list[ShownText]:
        """Draw the frame, and return the text of the top scene and of what floats over it."""
        app = self._app
        focus = app.top.focus
        shows_focus = app.top.navigable and app.controls.device != "mouse"
        focus.refresh(focus.regions, app.pointer, shows_focus=shows_focus)
        canvas = self._draw_scenes()
        # Widgets learn where they are by being drawn, so new ones light up only on a second pass.
        if focus.refresh(canvas.record.regions[:], app.pointer, shows_focus=shows_focus):
            canvas = self._draw_scenes()
        regions = len(canvas.record.regions)
        if focus.inspected:
            canvas.outline(focus.inspected.inflate(4, 4), theme.GOLD, 2, radius=3)
        self.tooltip.follow(
            focus.explaining(),
            app.pointer_pixel if app.pointer else None,
            at_once=focus.inspected is not None,
        )
        self.tooltip.draw(canvas)
        self.toasts.draw(canvas, self._visible)
        covered = focus.inspected or len(canvas.record.regions) > regions
        self._left_alone = None if covered else self._staging
        return canvas.record.texts

    @property
    def _staging(self) -> object:
        return self._app.scenes[:], self._app.display.surface.size

    @property
    def _visible(self) -> list[Scene]:
        scenes = self._app.scenes
        return scenes[max((index for index, scene in enumerate(scenes) if not scene.overlay), default=0) :]

    def _draw_scenes(self) -> Canvas:
        app, surface, visible = self._app, self._app.display.surface, self._visible
        if visible[0].overlay:
            surface.fill(theme.PANEL)
        for scene in visible:
            if scene.overlay and scene.dims:
                surface.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            canvas = Canvas(app, surface, scene.focus.lit if scene is app.top else [])
            canvas.intact = app.pacing.brisk and not app.top.overlay and self._left_alone == self._staging
            try:
                scene.draw(canvas)
            except InputError:
                app.remove(scene)  # It would fail again on every frame.
                raise
        return canvas
