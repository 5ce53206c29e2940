"""One viewer's frames on the board: the playback, the camera and all the drawing, with no panels."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.content.scenery import Scenery
from game.protocol.view import Frame, View
from game.rules.battlefield import Tile
from game.rules.unit import Unit
from game.ui.app import App
from game.ui.battle.board import effects, markings, stealth
from game.ui.battle.board.figures import Figures
from game.ui.battle.board.fires import draw_fires
from game.ui.battle.board.flicker import draw_flicker
from game.ui.battle.board.foreground import Foreground
from game.ui.battle.board.goal_marks import draw_goal_marks
from game.ui.battle.board.map_layer import ANIMATION_STEP_MS, MapLayer
from game.ui.battle.board.weather import draw_weather, skies
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.orders.marks import Marks
from game.ui.battle.playback.playback import Playback
from game.ui.battle.playback.stage import Stage
from game.ui.kit import Canvas
from game.ui.kit.painter import Painter
from game.ui.scenery import SceneryPainter
from game.ui.shared.goal_ground import marked_grounds

AMBIENT_FRAME = ANIMATION_STEP_MS / 1000
"""Seconds between frames while only fires flicker and soldiers breathe."""
_WEATHER_FRAME = 1 / 30
"""The same while rain or snow falls."""
_ELBOW_ROOM = Vector2(0, 2)
_HEADROOM = 80
"""For the bars and signs over a unit on the top row, below the faces of the enemies in sight."""


class Overlay(NamedTuple):
    """What the player's hand adds to the board."""

    unit: Unit | None = None
    marks: Marks = Marks()
    bodies: bool = False
    goal: tuple[Tile, ...] = ()


class BoardDisplay:
    def __init__(self, app: App, scenery: Scenery, frames: Sequence[Frame], *, silent: bool = False) -> None:
        self._app = app
        self._silent = silent
        self.painter = SceneryPainter(scenery, frames[0].view.field)
        self._map = MapLayer(self.painter, app.art)
        self._art = app.art
        self._figures = Figures(Foreground(self.painter))
        self._sky = skies()[scenery.weather]
        self._seconds = 0.0
        self.camera = Camera(frames[0].view.field)
        self.camera.choose_zoom(app.settings.zoom)
        self.playback = self._playback(frames)

    @property
    def stage(self) -> Stage:
        return self.playback.stage

    @property
    def view(self) -> View:
        return self.playback.stage.view

    def show(self, frames: Sequence[Frame], cursor: int = 0) -> None:
        """Change to another battle on this map, or to other eyes, as they stood after *cursor* frames."""
        self.playback = self._playback(frames)
        self.playback.jump(cursor)
        self._map.forget()

    def fit(self, area: Rect, clear: Rect) -> None:
        """Place the board in the window. Both rectangles are in logical units."""
        display = self._app.display
        pixels = Painter(display.surface, display.scale).pixels
        # The board's zoom follows the window, whatever size the player likes the panels.
        window_scale = min(display.surface.width / 1280, display.surface.height / 720)
        self.camera.fit(
            pixels(area), pixels(clear), window_scale, 0 if self._silent else _HEADROOM * display.scale
        )

    def unit_under(self, pixel: Sequence[float]) -> Unit | None:
        return self._figures.unit_under(self._app.art, self.stage, self.camera.to_board(pixel))

    def look_at(self, unit: Unit) -> None:
        self.camera.look_at(self.stage.place(unit))

    def show_squad(self) -> None:
        """Glide back to the squad if need be. If they fit, show the room around it and the goal too."""
        view, camera = self.view, self.camera
        places = [self.stage.place(unit) for unit in view.friends if unit.active and not unit.profile.neutral]
        goals = [markings.middle_of(view.field, each.tiles) for each in marked_grounds(view) if each.tiles]
        wishes = (_with_room(places + goals), _with_room(places), places)
        if places and not any(camera.frame(*each, least_px=camera.tile_px) for each in wishes):
            camera.look_at(sum(places, Vector2()) / len(places))

    def look_at_squad(self) -> None:
        view = self.view
        units = [
            unit
            for unit in view.friends
            if unit.active and unit.side == view.clock.side and not unit.profile.neutral
        ] or view.friends
        self.camera.come_back()
        self.camera.look_at(sum((self.stage.place(unit) for unit in units), Vector2()) / len(units))
        self.camera.settle()

    def update(self, seconds: float, speed_of: Callable[[View], float]) -> None:
        self._seconds += seconds
        if self._art is not self._app.art:  # The gore setting has changed.
            self._art, self._map = self._app.art, MapLayer(self.painter, self._app.art)
        self.camera.may_cut = self._app.settings.shake and not self._silent
        self.playback.update(seconds, speed_of)
        self.camera.shake = effects.shake(self.stage) if self._app.settings.shake else Vector2()
        self.camera.update(seconds)

    def work_ahead(self) -> bool:
        return self._map.work_ahead(self.camera)

    def next_frame(self) -> float:
        lively = self.playback.busy or self.stage.effects or self.camera.moving or self._map.stale
        falling = self._app.settings.weather and self._sky.specks
        return 0 if lively else _WEATHER_FRAME if falling else AMBIENT_FRAME

    def draw(self, canvas: Canvas, area: Rect, overlay: Overlay) -> None:
        camera, stage, view, (unit, marks, bodies, goal) = self.camera, self.stage, self.view, overlay
        with canvas.scenery(area):
            self._draw_ground(canvas)
            markings.draw_standing(canvas, camera, view, aiming=marks.target is not None)
            draw_fires(canvas, camera, view, self._seconds)
            stealth.draw_on_ground(canvas, camera, view, self._seconds)
            effects.draw_smoke(canvas, camera, stage, self._seconds)
            if goal:
                markings.draw_goal(canvas, camera, view, goal, striped=True)
            if unit:
                markings.draw_under(canvas, camera, view, unit, marks)
            self._figures.selected = unit.id if unit else None
            self._figures.draw(canvas, camera, stage, self._seconds)
            effects.draw_effects(canvas, camera, stage)
            if not self._silent:
                effects.draw_smoke_timers(canvas, camera, stage)
                stealth.draw_labels(canvas, camera, view)
                # A soldier's tooltip would lie on the path or the blast that is being weighed.
                weighing = marks.preview or (marks.consequences.zone and not marks.target)
                self._figures.draw_signs(canvas, camera, stage, bodies=bodies, tips=not weighing)
                draw_goal_marks(canvas, camera, stage, self._seconds)
                if unit:
                    markings.draw_over(canvas, camera, view, unit, marks)
                    markings.keep_in_view(canvas, camera, view, unit, marks)
                effects.draw_floaters(canvas, camera, stage)

    def _draw_ground(self, canvas: Canvas) -> None:
        surface, camera, view, settings = canvas.surface, self.camera, self.view, self._app.settings
        time_ms, busy = int(1000 * self._seconds), self._app.pacing.busy
        self._map.draw(surface, camera, view, self.stage.decals, time_ms, busy=busy)
        if settings.flashes:
            draw_flicker(surface, camera, view, self._seconds)
        if settings.weather:
            draw_weather(surface, camera, view, self._sky, self._seconds)

    def _playback(self, frames: Sequence[Frame]) -> Playback:
        return Playback(frames, self.camera, self._app.art, None if self._silent else self._app.sound)


def _with_room(places: list[Vector2]) -> list[Vector2]:
    return [place + way * _ELBOW_ROOM for place in places for way in (-1, 1)]
