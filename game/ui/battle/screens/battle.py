"""A battle with one or two players: whose turn it is, the curtain, saving and leaving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.play.session import Session
from game.protocol import commands as do
from game.protocol.view import View
from game.rules.unit import Side
from game.text import tr, tr_in, translatable
from game.ui import saving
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
from game.ui.battle.screens.opponent import decisions
from game.ui.battle.screens.pause import MenuItem, PauseMenu
from game.ui.kit import Answer, Canvas, Dialog, Span, backdrop

_AUTO_END_SECONDS = 0.7
_LAST_LOOK_SECONDS = 0.7
_NO_UNDO = translatable("Only a move that rolled no die and revealed nothing can be taken back.")


class BattleScreen(BoardScreen):
    """*restart* makes the battle afresh from its map's file, for whoever is drawing that map.

    One that is *saved* as it stands gets no autosave this turn, which would only push out another.
    """

    navigable = False
    keeps = True
    """Whether this battle is saved and recorded."""

    def __init__(
        self, app: App, session: Session, restart: Callable[[], Session] | None = None, *, saved: bool = False
    ) -> None:
        self.session = session
        self._restart = restart
        self._hot_seat = len(session.humans) > 1
        self._curtained = self._hot_seat and not session.over
        self._ironman = bool((campaign := saving.campaign_of(session)) and campaign.ironman)
        self._saved_turn = session.recording.battle.clock.turn if saved else 0
        self._spent_for = self._over_for = 0.0
        viewer = session.side_to_act if self._hot_seat else session.humans[0]
        board = BoardDisplay(app, session.scenery, session.recording, viewer)
        self.orders = OrderInput(app, board, self.give)
        self.selection = self.orders.selection
        self.order_panels = OrderPanels(app, board, self.orders)
        super().__init__(app, board, self.orders)
        self._seat(viewer)

    @property
    def ready(self) -> bool:
        return self.orders.ready

    @property
    def layout(self) -> Layout:
        return lay_out(self.app.display.rect, side_panel=self.orders.aiming)

    @property
    def board_overlay(self) -> Overlay:
        return self.order_panels.overlay

    @property
    def viewer(self) -> Side:
        return self.selection.view.friends[0].side

    def speed(self, view: View) -> float:
        settings = self.app.settings
        return SPEEDS[settings.player_speed if view.clock.side == view.side else settings.enemy_speed]

    def give(self, command: do.Command) -> None:
        if refusal := self.session.submit(self.viewer, command):
            self.app.refuse([Span(f"{self.selection.unit.name}: {refusal.value}", player=True)])
        else:
            self.orders.ready = False

    def play_opponent(self) -> None:
        for _ in decisions(self.session):
            pass

    def update(self, seconds: float) -> None:
        if self._curtained:
            self._draw_curtain()
            return
        self.play_opponent()
        self.run_board(seconds, self.speed)
        self.orders.update(over_panel=bool(self.focus.under_pointer))
        self.session.watched[self.viewer] = self.board.playback.cursor
        if self.ready:
            self.end_spent_turn(seconds)
        elif self.board.playback.busy:
            return
        elif self.session.over:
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
        forecasting = self.orders.aiming and self.order_panels.target.working
        return super().next_frame() if self.ready and not forecasting else 0

    def shortcuts(self) -> list[Shortcut]:
        waiting = None if self.ready else tr("Wait for your turn.")
        no_undo = None if self.ready and self.session.can_undo else tr(_NO_UNDO)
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
                self._end_turn,
                waiting,
                spent,
            ),
        ]

    def on_action(self, action: str) -> bool:
        match action:
            case "menu":
                self.open_menu()
            case "quick_save" if self.keeps:
                saving.quick_save(self.app, self.session)
            case "quick_load" if self.keeps:
                saving.quick_load(self.app, self.session)
            case "reload_map" if self._restart:
                self.app.confirm(
                    tr("Reload the map?"),
                    tr("The battle starts again."),
                    tr_in("map", "Reload"),
                    self._reload,
                )
            case "reload_map":
                self.app.refuse(tr("Only a new skirmish or hot-seat game can reload its map"))
            case _:
                return self._curtained or super().on_action(action)
        return True

    def on_quit(self) -> None:
        if self.keeps:
            saving.save_on_quit(self.app, self.session)

    def rescue(self) -> Path | None:
        return saving.rescue(self.session)

    # Turns

    def finish(self) -> None:
        if self.keeps:
            saving.keep_replay(self.app, self.session)
        self._autosave()
        self.app.go.results(self.session, instead_of=self)

    def end_spent_turn(self, seconds: float) -> None:
        """End a turn in which nothing is left to do or to take back."""
        spent = not any(unit.can_act for unit in self.selection.view.friends) and not self.session.can_undo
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
        session = self.session
        if session.side_to_act == self.viewer:
            self.orders.take_command()
            if self._saved_turn != self.selection.view.clock.turn:
                self._saved_turn = self.selection.view.clock.turn
                self._autosave()
        elif self._hot_seat:
            self._seat(session.side_to_act)
            self._curtained = True
            self._draw_curtain()

    def _seat(self, viewer: Side) -> None:
        self.board.show(self.session.recording, viewer, self.session.watched[viewer])
        self.selection.seat(self.board.view)
        self.board.look_at_squad()

    def _draw_curtain(self) -> None:
        round_number = self.session.recording.view(self.viewer).clock.round
        self.app.push(Curtain(self.app, self.viewer, round_number, self._lift_curtain, self.open_menu))

    def _lift_curtain(self) -> None:
        self._curtained = False

    def _end_turn(self) -> None:
        end = partial(self.give, do.EndTurn())
        warnings = end_turn_warnings(self.selection.view) if self.app.settings.warn_end_turn else []
        if warnings:
            answers = [Answer(tr("Cancel")), Answer(tr("End turn"), end, "primary", "end_turn")]
            self.app.push(Dialog(self.app, tr("End the turn?"), "\n".join(warnings), answers))
        else:
            end()

    def _undo(self) -> None:
        before = self.selection.view
        self.session.undo()
        self.board.playback.jump(len(self.session.recording))
        self.orders.take_command()
        moved = next(
            unit
            for unit, was in zip(self.selection.view.friends, before.friends, strict=True)
            if unit.can_act and unit != was
        )
        self.selection.select(moved.id)

    # Saving and leaving

    def open_menu(self) -> None:
        app, session = self.app, self.session
        entries = [
            MenuItem(tr("Save"), partial(app.go.save, session), leaves=True),
            MenuItem(
                tr("Quick save"), partial(saving.quick_save, app, session), leaves=True, action="quick_save"
            ),
            MenuItem(
                tr("Load"),
                app.go.load,
                leaves=True,
                refusal=tr("Not in ironman.") if self._ironman else None,
            ),
        ] * self.keeps
        if not self._curtained:
            entries += [
                MenuItem(
                    tr("Undo move"),
                    self._undo,
                    True,
                    None if self.ready and session.can_undo else tr(_NO_UNDO),
                ),
                MenuItem(tr("Combat log"), self.panels.open_log, leaves=True),
            ]
        entries += [
            MenuItem(tr("Rules"), self.panels.open_help, action="help"),
            MenuItem(tr("Options"), app.go.options),
            MenuItem(
                tr("Retreat"), self._ask_to_retreat, True, None if self.ready else tr("Wait for your turn.")
            ),
            MenuItem(tr("Save and leave") if self.keeps else tr("Leave"), self._leave, leaves=True),
        ]
        app.push(PauseMenu(app, entries))

    def _ask_to_retreat(self) -> None:
        lines = [
            tr("The battle is lost."),
            *(retreat_warnings(self.selection.view) if self.session.company else []),
        ]
        self.app.confirm(
            tr("Retreat?"), "\n".join(lines), tr("Retreat"), partial(self.give, do.Retreat()), danger=True
        )

    def _leave(self) -> None:
        if self.keeps:
            saving.put_aside(self.app, self.session)
        self.app.go.main_menu()

    def _reload(self) -> None:
        if self._restart:
            self.app.replace(BattleScreen(self.app, self._restart(), self._restart))

    def _autosave(self) -> None:
        if self.keeps:
            saving.autosave(self.app, self.session)
