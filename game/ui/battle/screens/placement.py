"""Before the first turn: each player at this screen places a squad, in private if there are two."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.protocol.placement import Placer
from game.protocol.view import Frame
from game.rules.unit import other
from game.text import tr
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.board.markings import middle_of
from game.ui.battle.geometry.camera import ART_TILE
from game.ui.battle.hud.placing_panels import PlacingPanels
from game.ui.battle.input.placing import PlacingInput
from game.ui.battle.screens.board_screen import BoardScreen
from game.ui.battle.screens.curtain import Curtain
from game.ui.battle.screens.match import LiveMatch
from game.ui.battle.screens.pause import MenuItem, PauseMenu
from game.ui.kit import Canvas, Mouse, Scene, backdrop


class PlacementScreen(BoardScreen):
    """When the last of *placers* is ready, it gives way to the scene that *then* makes, or just closes."""

    navigable = False

    def __init__(
        self, app: App, match: LiveMatch, placers: Sequence[Placer], then: Callable[[], Scene] | None
    ) -> None:
        self.match = match
        self._placers = list(placers)
        self._then = then
        self._curtained = len(match.seats) > 1
        # Silent, since bars and signs would hide a squad that stands shoulder to shoulder.
        board = BoardDisplay(app, match.scenery, [Frame((), placers[0].view)], silent=True)
        self.hand = PlacingInput(app, board, placers[0])
        self._panels = PlacingPanels(board, self.hand, app.go.likenesses(match.company))
        super().__init__(app, board, self.hand)
        self._look_over_the_field()

    def update(self, seconds: float) -> None:
        if self._curtained:
            view, side = self.hand.view, self.hand.shown.side
            self.app.push(Curtain(self.app, view, side, 0, self._lift_curtain, self._open_menu))
            return
        self.match.advance()
        self.run_board(seconds, lambda _: 1.0)
        self.hand.update(over_panel=bool(self.focus.under_pointer))

    def draw(self, canvas: Canvas) -> None:
        if self._curtained:
            backdrop(canvas)
        else:
            self._panels.draw(canvas, self.layout, self._ready, self.panels.open_help, self._open_menu)

    def next_frame(self) -> float | None:
        return 0 if self._curtained else super().next_frame()

    def on_action(self, action: str) -> bool:
        if action == "menu":
            self._open_menu()
            return True
        return self.match.on_action(action) or self._curtained or action == "log" or super().on_action(action)

    def on_mouse(self, mouse: Mouse) -> None:
        if not (self._curtained or self.hand.on_drag(mouse)):
            super().on_mouse(mouse)

    def on_leave(self) -> None:
        if self._placers:
            self.match.on_leave()

    def on_quit(self) -> None:
        self.match.on_quit()

    def rescue(self) -> Path | None:
        return self.match.rescue()

    def _ready(self) -> None:
        if self._curtained:
            return
        self.hand.put_down()
        self._placers.pop(0).ready()
        if self._placers:
            self._curtained = True
            self.hand.take(self._placers[0])
            self._look_over_the_field()
        elif self._then:
            self.app.replace(self._then())
        else:
            self.close()

    def _look_over_the_field(self) -> None:
        """Show both ends of the map if they fit, and the whole squad in any case."""
        camera, field = self.board.camera, self.hand.view.field
        ours = middle_of(field, self.hand.ground.tiles)
        theirs = middle_of(field, field.spawns[other(self.hand.shown.side)])
        self.board.look_at_squad()
        if camera.frame(ours, theirs):
            camera.look_at(ours.lerp(theirs, 0.5))
        squad = [self.board.stage.place(unit) for unit in self.hand.squad if not unit.profile.neutral]
        for place in (*map(self.board.stage.center, self.hand.ground.tiles), *squad):
            camera.follow(place)
        camera.frame(*squad, least_px=ART_TILE // 2)
        camera.settle()

    def _lift_curtain(self) -> None:
        self._curtained = False

    def _open_menu(self) -> None:
        self.app.push(PauseMenu(self.app, self._menu_items))

    def _menu_items(self) -> list[MenuItem]:
        return [
            *self.match.file_menu(),
            MenuItem(tr("Rules"), self.panels.open_help, action="help"),
            MenuItem(tr("Options"), self.app.go.options),
            self.match.way_out(),
        ]
