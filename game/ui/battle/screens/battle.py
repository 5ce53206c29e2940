"""A battle with one or two players: whose turn it is, the curtain and the menu."""

from functools import partial
from pathlib import Path

from game.protocol import commands as do
from game.protocol.seat import Seat
from game.protocol.view import View
from game.text import tr
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.geometry.layout import Layout, lay_out
from game.ui.battle.hud.order_panels import OrderPanels
from game.ui.battle.hud.top_bar import Shortcut
from game.ui.battle.input.orders import OrderInput
from game.ui.battle.orders.warnings import end_turn_warnings, retreat_warnings
from game.ui.battle.playback.playback import SPEEDS
from game.ui.battle.screens.board_screen import BoardScreen
from game.ui.battle.screens.curtain import Curtain
from game.ui.battle.screens.match import LiveMatch
from game.ui.battle.screens.pause import MenuItem, PauseMenu
from game.ui.kit import Answer, Canvas, Dialog, backdrop

_AUTO_END_SECONDS = 0.7
_LAST_LOOK_SECONDS = 0.7
_FORECAST_FRAME = 1 / 25
"""A forecast shares the interpreter with the drawing, so more frames would only make it later."""


class BattleScreen(BoardScreen):
    """It knows the battle only by the frames of the seat whose player is looking."""

    navigable = False

    def __init__(self, app: App, match: LiveMatch) -> None:
        self.match = match
        self.seat = next((seat for seat in match.seats if seat.side == seat.view.clock.side), match.seats[0])
        self._curtained = len(match.seats) > 1 and not self.seat.view.score.result
        self._before_undo: View | None = None
        """Kept until the seat has answered, which may take a while."""
        self._spent_for = self._over_for = 0.0
        board = BoardDisplay(app, match.scenery, self.seat.frames)
        self.orders = OrderInput(app, board, self.give)
        self.selection = self.orders.selection
        self.order_panels = OrderPanels(app, board, self.orders)
        super().__init__(app, board, self.orders)
        self.panels.likenesses = app.go.likenesses(match.company)
        self._take(self.seat)

    @property
    def ready(self) -> bool:
        return self.orders.ready

    @property
    def layout(self) -> Layout:
        return lay_out(self.app.display.rect, side_panel=self.orders.aiming)

    @property
    def board_overlay(self) -> Overlay:
        return self.order_panels.overlay

    def speed(self, view: View) -> float:
        settings = self.app.settings
        return SPEEDS[settings.player_speed if view.clock.side == view.side else settings.enemy_speed]

    def give(self, command: do.Command) -> None:
        if refusal := self.seat.submit(command):
            self.app.refuse(refusal.text)
        else:
            self.orders.ready = False

    def update(self, seconds: float) -> None:
        if self._curtained:
            self._draw_curtain()
            return
        self.match.advance()
        self._show_undo()
        if self.board.playback.busy:  # Even in the player's own turn, the other side may leave.
            self.orders.ready = False
        self.run_board(seconds, self.speed)
        self.seat.watched = self.board.playback.cursor
        self.orders.update(over_panel=bool(self.focus.under_pointer))
        self.order_panels.target.look_ahead(seconds, choosing=self.ready, aiming=self.orders.aiming)
        if self.ready:
            self.end_spent_turn(seconds)
        elif self.board.playback.busy or self.seat.pending:
            return
        elif self.board.view.score.result:
            self._linger(seconds)
        else:
            self._carry_on()

    def draw(self, canvas: Canvas) -> None:
        if self._curtained:
            backdrop(canvas)
            return
        layout, orders = self.layout, self.order_panels
        self.panels.draw(
            canvas, layout, self.board_overlay, self.shortcuts(), orders.roster, orders.bottom_bar
        )
        if self.ready:
            orders.draw(canvas, layout)

    def next_frame(self) -> float | None:
        wait = super().next_frame() if self.ready else 0
        return min(wait or 0, _FORECAST_FRAME) if self.order_panels.target.forecaster.working else wait

    def shortcuts(self) -> list[Shortcut]:
        waiting, no_undo = self._why_no_order(), self.why_no_undo()
        undo = tr("Undo the last move.")
        spent = self.ready and not any(unit.can_act for unit in self.selection.view.friends)
        return [
            Shortcut("undo", "", "undo", undo, self._undo, no_undo),
            *self.panels.shortcuts(),
            Shortcut("menu", "", "back", tr("Menu"), self.open_menu),
            Shortcut(
                "end_turn",
                tr("End turn"),
                "end_turn",
                tr("Let the other side act."),
                self.ask_to_end_turn,
                waiting,
                spent,
            ),
        ]

    def on_action(self, action: str) -> bool:
        if action == "menu":
            self.open_menu()
            return True
        return self.match.on_action(action) or self._curtained or super().on_action(action)

    def on_leave(self) -> None:
        self.match.on_leave()
        self.order_panels.target.forecaster.stop()

    def on_quit(self) -> None:
        self.match.on_quit()

    def rescue(self) -> Path | None:
        return self.match.rescue()

    # Turns

    def finish(self) -> None:
        self.match.finish(self)

    def end_spent_turn(self, seconds: float) -> None:
        """End a turn in which nothing is left to do or to take back."""
        spent = not any(unit.can_act for unit in self.selection.view.friends) and not self.seat.can_undo
        self._spent_for = self._spent_for + seconds if spent else 0
        if self._spent_for > _AUTO_END_SECONDS:
            self._spent_for = 0
            self.give(do.EndTurn())

    def _linger(self, seconds: float) -> None:
        """Wait a moment, so that a click meant to skip the last shot does not land on the results."""
        self._over_for += seconds
        if self._over_for > _LAST_LOOK_SECONDS:
            self.finish()

    def _carry_on(self) -> None:
        acting = next((seat for seat in self.match.seats if seat.side == self.board.view.clock.side), None)
        if acting is self.seat:
            self.orders.take_command()
            self.match.on_control()
        elif acting:
            self._take(acting)
            self._curtained = True
            self._draw_curtain()
        elif not (self.board.view.unit(self.selection.unit.id) or self.selection.unit).active:
            self.selection.follow(self.board.view)  # The wait may be long, so the card moves on.

    def _take(self, seat: Seat) -> None:
        self.seat = seat
        self.board.show(seat.frames, seat.watched)
        self.selection.seat(self.board.view)
        self.board.look_at_squad()

    def _draw_curtain(self) -> None:
        seat = self.seat
        self.app.push(
            Curtain(self.app, seat.view, seat.side, seat.view.clock.round, self._lift_curtain, self.open_menu)
        )

    def _lift_curtain(self) -> None:
        self._curtained = False

    def ask_to_end_turn(self) -> None:
        end = partial(self.give, do.EndTurn())
        warnings = end_turn_warnings(self.selection.view) if self.app.settings.warn_end_turn else []
        if warnings:
            answers = [Answer(tr("Cancel")), Answer(tr("End turn"), end, "primary", "end_turn")]
            self.app.push(Dialog(self.app, tr("End the turn?"), "\n".join(warnings), answers))
        else:
            end()

    def _undo(self) -> None:
        self._before_undo, self.orders.ready = self.selection.view, False
        self.seat.undo()
        self._show_undo()

    def _show_undo(self) -> None:
        if self._before_undo is None or self.seat.pending:
            return
        before, self._before_undo = self._before_undo, None
        self.board.playback.jump(len(self.seat.frames))
        self.orders.take_command()
        friends = self.selection.view.friends
        if moved := [unit for unit in friends if unit.can_act and unit != before.unit(unit.id)]:
            self.selection.select(moved[0].id)

    # The menu

    def open_menu(self) -> None:
        self.app.push(PauseMenu(self.app, self._menu_items))

    def _menu_items(self) -> list[MenuItem]:
        items = self.match.file_menu()
        if not self._curtained:
            items += [
                MenuItem(tr("Undo move"), self._undo, leaves=True, refusal=self.why_no_undo()),
                MenuItem(tr("Combat log"), self.panels.open_log, leaves=True),
            ]
        if self.board.view.mission and not self._curtained:
            items.append(MenuItem(tr("Briefing"), self.panels.open_briefing))
        return [
            *items,
            MenuItem(tr("Rules"), self.panels.open_help, action="help"),
            MenuItem(tr("Options"), self.app.go.options),
            MenuItem(tr("Retreat"), self._ask_to_retreat, leaves=True, refusal=self._why_no_order()),
            self.match.way_out(),
        ]

    def _why_no_order(self) -> str | None:
        return None if self.ready else tr("Wait for your turn.")

    def why_no_undo(self) -> str | None:
        if self.ready and self.seat.can_undo:
            return None
        return tr("Only a move that rolled no die and revealed nothing can be taken back.")

    def _ask_to_retreat(self) -> None:
        lines = [
            tr("Leaving the field counts as a defeat."),
            *(retreat_warnings(self.selection.view, self.match.company) if self.match.company else []),
        ]
        self.app.confirm(
            tr("Retreat?"), "\n".join(lines), tr("Retreat"), partial(self.give, do.Retreat()), danger=True
        )
