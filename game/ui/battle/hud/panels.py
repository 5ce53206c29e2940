"""The board with the panels that every battle screen has: top bar, roster, minimap and log."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from game.rules.unit import Unit
from game.text import tr
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.board.labels import logical
from game.ui.battle.board.markings import middle_of
from game.ui.battle.geometry.layout import Layout
from game.ui.battle.hud.close_up import draw_close_up
from game.ui.battle.hud.goal_list import draw_goal_list, open_briefing
from game.ui.battle.hud.log import LogDialog, paint_log
from game.ui.battle.hud.minimap import Minimap
from game.ui.battle.hud.remarks import draw_remarks
from game.ui.battle.hud.roll import draw_banner, draw_roll
from game.ui.battle.hud.roster import draw_roster
from game.ui.battle.hud.speech import draw_speech
from game.ui.battle.hud.top_bar import Shortcut, draw_top_bar, goal_tip
from game.ui.battle.hud.unit_card import draw_unit_card
from game.ui.battle.orders.remembered import Remembered
from game.ui.kit import Canvas, Region, theme
from game.ui.likenesses import Likenesses, strangers
from game.ui.shared.goal_ground import marked_grounds

_NARROWEST_LOG = 160


class Roster(NamedTuple):
    units: Sequence[Unit]
    marked: int | None
    pick: Callable[[Unit], object]


class BottomBar(NamedTuple):
    key: object
    """All that its looks depend on."""
    paint: Callable[[Canvas, Rect], Rect]
    """Paints the left of the bar, and returns what remains for the log."""
    unit: Unit | None = None
    """Whose card comes before it."""


class Panels:
    def __init__(self, app: App, board: BoardDisplay) -> None:
        self._app = app
        self._board = board
        self._minimap = Minimap(board.painter)
        self._goal = Remembered(goal_tip)
        self._marked = Remembered(marked_grounds)
        self._bodies_pinned = False
        self._log_room = Rect()
        """What the bottom bar left of itself when it was last painted."""
        self.likenesses: Likenesses = strangers
        self.goals_height = 0
        """What the list of goals takes of the top right corner."""

    def shortcuts(self) -> list[Shortcut]:
        bodies = tr("Show every body in sight. Hold the key, or click to keep them.")
        return [
            Shortcut("aim", "", "bodies", bodies, self._pin_bodies, urgent=self._bodies_pinned),
            Shortcut("help", "", "help", tr("The rules"), self.open_help),
        ]

    def draw(
        self,
        canvas: Canvas,
        layout: Layout,
        overlay: Overlay,
        shortcuts: Sequence[Shortcut],
        roster: Roster,
        bottom: BottomBar,
    ) -> None:
        board, stage, view = self._board, self._board.stage, self._board.view
        board.fit(layout.board, layout.clear)
        bodies = self._bodies_pinned or self._app.controls.held("bodies")
        board.draw(canvas, layout.open, overlay._replace(bodies=bodies))
        draw_top_bar(canvas, layout.top, view, self._goal(view), stage.arrivals, shortcuts)
        draw_roster(canvas, layout.roster, view.rules, *roster)
        if self._app.settings.minimap:
            self._minimap.draw(canvas, layout.minimap, view, board.camera)
        self._draw_bottom(canvas, layout.bottom, bottom)
        if view.mission and not layout.side:
            wanted, grounds = self._wanted(canvas, overlay), self._grounds(canvas)
            self.goals_height = draw_goal_list(
                canvas, layout.clear, view, wanted, grounds, self.open_briefing
            )
        if stage.speeches:
            draw_speech(canvas, layout.clear, board.camera, stage, self.likenesses)
        elif stage.roll and not layout.side:
            draw_roll(canvas, layout.clear, stage, stage.roll)
        draw_banner(canvas, layout.open, stage)
        if not layout.side:
            draw_close_up(canvas, layout.clear, board.camera, stage)
            draw_remarks(canvas, layout.clear, board.camera, stage, playing=board.playback.busy)

    def on_action(self, action: str) -> bool:
        if action == "minimap":
            self._app.change_settings(minimap=not self._app.settings.minimap)
        elif action == "log":
            self.open_log()
        # Holding the key for bodies shows them; only its button pins them.
        return action in ("minimap", "log", "bodies")

    def open_help(self) -> None:
        self._app.go.rules(self._board.view.rules)

    def open_briefing(self) -> None:
        open_briefing(self._app, self._board.view)

    def open_log(self) -> None:
        self._app.push(LogDialog(self._app, self._board.stage.log))

    def _wanted(self, canvas: Canvas, overlay: Overlay) -> list[Rect]:
        """Return where those in sight are, and the cursor as a point."""
        camera, stage, cursor = self._board.camera, self._board.stage, overlay.marks.cursor
        side = camera.tile_px / canvas.scale
        spots = [(stage.center(unit.tile), side) for unit in stage.view.units if unit.active]
        spots += [] if cursor is None else [(stage.center(cursor), 1)]
        return [Rect(0, 0, size, size).move_to(center=logical(canvas, camera, at)) for at, size in spots]

    def _grounds(self, canvas: Canvas) -> list[Rect]:
        """Return the middle of each place that a goal is about, with a tile and a half around it."""
        camera, view = self._board.camera, self._board.view
        box = Rect((0, 0), Vector2(3 * camera.tile_px / canvas.scale))
        middles = (middle_of(view.field, ground.tiles) for ground in self._marked(view) if ground.tiles)
        return [box.move_to(center=logical(canvas, camera, middle)) for middle in middles]

    def _pin_bodies(self) -> None:
        self._bodies_pinned = not self._bodies_pinned

    def _draw_bottom(self, canvas: Canvas, rect: Rect, bottom: BottomBar) -> None:
        stage, keep = self._board.stage, partial(canvas.cached, opaque=True, patient=True)
        if bottom.unit:
            rect = draw_unit_card(canvas, rect, stage.view.rules, bottom.unit, self.likenesses)
        paint = partial(self._paint_bottom, rect, bottom)
        covered = keep("bottom bar", rect, (bottom.key, stage), paint, standing=True)
        if self._log_room.width >= _NARROWEST_LOG:
            room = self._log_room.inflate(0, 12).move_to(width=self._log_room.width + 6)
            keep("log", room, (stage, len(stage.log)), partial(self._paint_log, room), standing=not covered)

    def _paint_bottom(self, rect: Rect, bottom: BottomBar, canvas: Canvas) -> None:
        canvas.fill(rect, theme.WELL)
        canvas.add(Region(rect, solid=True))
        self._log_room = bottom.paint(canvas, rect.inflate(-12, -12))

    def _paint_log(self, room: Rect, canvas: Canvas) -> None:
        canvas.fill(room, theme.WELL)
        paint_log(canvas, self._log_room, self._board.stage.log, self.open_log)
