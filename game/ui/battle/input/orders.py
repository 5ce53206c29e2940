"""A board that takes orders: selecting, aiming and confirming, by mouse, keys or pad."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.protocol import commands as do
from game.rules.board import Direction
from game.rules.unit import Unit
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay, Overlay
from game.ui.battle.board.figures import unit_under
from game.ui.battle.geometry.layout import MARGIN, Layout, lay_out
from game.ui.battle.hud.action_bar import BAR_WIDTH, best_of, paint_action_bar
from game.ui.battle.hud.action_menu import ActionMenu
from game.ui.battle.hud.hints import draw_hints, draw_sighted
from game.ui.battle.hud.move_card import draw_move_card
from game.ui.battle.hud.signpost import draw_signpost
from game.ui.battle.hud.target_panel import TargetPanel
from game.ui.battle.hud.unit_card import CARD_WIDTH, paint_unit_card
from game.ui.battle.orders.marks import Marks, marks_for
from game.ui.battle.orders.offers import Offer
from game.ui.battle.orders.selection import Aimed, Selection
from game.ui.battle.screens.board_scene import Watching
from game.ui.kit import Canvas, Region, Stack, theme
from game.ui.kit.painter import DIRECTIONS

_GROUP_OF: dict[type, str] = {do.Attack: "fire", do.Overwatch: "watch", do.Throw: "throw"}


class Commanding(Watching):
    def __init__(self, app: App, board: BoardDisplay) -> None:
        self.selection = Selection(board.view)
        self.ready = False
        """Everything has been shown, and it is the viewer's turn."""
        self.target_panel = TargetPanel(app, self.selection, self.confirm)
        self._marked: tuple[object, Marks] | None = None
        self._framed: tuple[int, int | None] | None = None
        super().__init__(app, board)

    def give(self, command: do.Command) -> None:
        raise NotImplementedError

    @property
    def aiming(self) -> bool:
        return (
            self.ready
            and isinstance(self.selection.order, do.Attack)
            and self.selection.unit.gear.held is not None
        )

    @property
    def layout(self) -> Layout:
        return lay_out(self.app.display.rect, side_panel=self.aiming)

    def take_command(self) -> None:
        """Hand the board to the player."""
        self.ready, self._framed = True, None
        self.selection.follow(self.board.view)
        self.selection.cursor = self.selection.unit.tile

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ready:
            self._follow_pointer()
            self._follow_attention()

    def next_frame(self) -> float | None:
        return 0 if self.aiming and self.target_panel.working else super().next_frame()

    # Drawing

    def hand(self) -> Overlay:
        return (
            super().hand()._replace(unit=self.selection.unit, marks=self._marks())
            if self.ready
            else super().hand()
        )

    def roster(self) -> tuple[Sequence[Unit], int | None]:
        return self.board.view.friends, self.selection.unit.id

    def bottom_key(self) -> object:
        return self._shown_unit(), self.ready and (self.selection.view, type(self.selection.order))

    def paint_bottom(self, canvas: Canvas, rect: Rect) -> Rect:
        row, view = Stack(rect), self.board.view
        paint_unit_card(canvas, row.left(CARD_WIDTH), view.rules, self._shown_unit())
        bar = row.left(BAR_WIDTH)
        if self.ready:
            active = _GROUP_OF.get(type(self.selection.order))
            paint_action_bar(canvas, bar, self.selection.offers, active, self._use_group, self._list_actions)
        else:
            canvas.panel(bar)
            canvas.add(Region(bar, self.board.playback.skip))
            label = self.app.controls.label("confirm")
            canvas.text(f"Click or press {label} to skip", bar, theme.BODY, theme.FAINT, "center")
        return row.rest

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.ready:
            return
        layout, selection, marks = self.layout, self.selection, self._marks()
        if not layout.side:
            draw_signpost(canvas, layout.clear, self.board.camera, selection.view)
        draw_sighted(canvas, layout.clear, selection, self._aim_at)
        if layout.side and isinstance(selection.order, do.Attack) and selection.target:
            self.target_panel.draw(canvas, layout.side, selection.order, selection.target)
        if marks.preview:
            canvas.new_layer()
            draw_move_card(canvas, (layout.open.right - MARGIN, layout.open.bottom - MARGIN), marks.preview)
        if not self.board.stage.roll:
            draw_hints(canvas, layout.clear, selection, marks)

    # Input

    def on_action(self, action: str) -> bool:
        if not self.ready:
            if skips := action in ("confirm", "end_turn"):
                self.board.playback.skip()
            return skips or super().on_action(action)
        match action:
            case "up" | "down" | "left" | "right":
                self._steer(Direction(*DIRECTIONS[action]))
            case "confirm":
                self._press_cursor()
            case "next" | "previous":
                self.selection.cycle_unit(1 if action == "next" else -1)
            case "next_target" | "previous_target":
                self._cycle_target(1 if action == "next_target" else -1)
            case "center":
                self.board.camera.look_at(self.board.stage.place(self.selection.unit))
            case "back" if not self.selection.idle:
                self.selection.cancel()
            case _:
                return super().on_action(action)
        return True

    def pick(self, unit: Unit) -> None:
        if self.ready:
            self.selection.select(unit.id)
        if not self.aiming:
            super().pick(unit)

    def click(self, pixel: tuple[int, int], button: int) -> None:
        if not self.ready:
            super().click(pixel, button)
        elif button == pygame.BUTTON_RIGHT:
            self.selection.cancel()
        elif button == pygame.BUTTON_LEFT:
            self._point_at(pixel)
            self._press(self._unit_at_cursor())

    def confirm(self) -> None:
        self.give(self.selection.aimed())

    def take(self, offer: Offer) -> None:
        if isinstance(offer.command, Aimed):
            self.selection.begin(offer.command)
        else:
            self.give(offer.command)

    def _press_cursor(self) -> None:
        self._press(self.selection.target or self._unit_at_cursor())

    def _press(self, unit: Unit | None) -> None:
        """Act on the cursor's tile, where *unit* stands."""
        selection = self.selection
        if isinstance(selection.order, do.Overwatch | do.Throw) or (unit and unit == selection.target):
            self.confirm()
        elif unit and unit.side == selection.unit.side:
            selection.select(unit.id)
        elif unit:
            self._aim_at(unit)
        elif selection.target:
            selection.cancel()
        elif selection.cursor is not None:
            self.confirm()

    def _aim_at(self, enemy: Unit) -> None:
        if self.selection.unit.gear.held:
            self.selection.aim_at(enemy)
        else:
            self.app.refuse(f"{self.selection.unit.name} has no weapon")

    def _cycle_target(self, step: int) -> None:
        if self.selection.unit.gear.held:
            self.selection.cycle_target(step)
        if self.selection.target is None:
            self.app.refuse("No enemy in sight" if self.selection.unit.gear.held else "No weapon")

    def _steer(self, direction: Direction) -> None:
        selection = self.selection
        if selection.target and direction.dx:
            selection.cycle_target(direction.dx)
        elif selection.target:
            selection.cycle_part(direction.dy)
        else:
            self.board.camera.follow(self.board.stage.center(selection.step_cursor(direction)))

    def _use_group(self, group: str) -> None:
        possible = [
            offer for offer in self.selection.offers if offer.group == group and offer.refusal is None
        ]
        if len(possible) > 1:
            self.app.push(ActionMenu(self.app, self.selection.unit.name, possible, self.take))
        elif group == "fire" and self.aiming:
            self.confirm()
        elif group == _GROUP_OF.get(type(self.selection.order)):
            self.selection.cancel()
        else:
            self.take(best_of(self.selection.offers, group))

    def _list_actions(self) -> None:
        self.app.push(ActionMenu(self.app, self.selection.unit.name, self.selection.offers, self.take))

    def _unit_at_cursor(self) -> Unit | None:
        return None if self.selection.cursor is None else self.selection.view.unit_at(self.selection.cursor)

    def _point_at(self, pixel: tuple[int, int]) -> None:
        """Follow the mouse. An enemy's head counts as the enemy; a friend's as the tile behind."""
        camera, selection = self.board.camera, self.selection
        unit = unit_under(selection.view, camera.to_board(pixel))
        aims = unit and unit.side != selection.unit.side and not isinstance(selection.order, do.Throw)
        selection.cursor = unit.tile if unit and aims else camera.tile_at(pixel)

    def _follow_pointer(self) -> None:
        if self.app.pointer and self.app.pointer_pixel:
            self._point_at(self.app.pointer_pixel)
            if self.focus.under_pointer:
                self.selection.cursor = None

    def _follow_attention(self) -> None:
        """Keep the camera on the selected unit and its target, whenever either changes."""
        selection, camera, stage = self.selection, self.board.camera, self.board.stage
        target = selection.target
        attention = (selection.unit.id, target.id if target else None)
        if attention == self._framed:
            return
        if self._framed and self._framed[0] != selection.unit.id and not self.app.pointer:
            selection.cursor = selection.unit.tile
        self._framed = attention
        self.fit()
        camera.come_back()
        here, news = stage.place(selection.unit), selection.view.unit(stage.spotted or 0)
        stage.spotted = None
        if other := target or news:
            stage.face(selection.unit, stage.place(other))
            if not camera.frame(here, stage.place(other)):
                camera.frame(stage.place(other) if target else here)
            return
        enemies = (stage.place(enemy) for enemy in selection.view.enemies if enemy.active)
        if not camera.frame(here, min(enemies, key=here.distance_to, default=here), least_px=camera.tile_px):
            camera.frame(here)

    def _shown_unit(self) -> Unit:
        view = self.board.view
        return view.unit(self.selection.unit.id) or view.friends[0]

    def _marks(self) -> Marks:
        selection = self.selection
        order = selection.order if selection.target else selection.aimed()
        key = (selection.view, order, selection.cursor)
        if self._marked is None or self._marked[0] != key:
            self._marked = key, marks_for(selection.view, selection.unit, order, selection.cursor)
        return self._marked[1]
