"""Selecting, aiming and confirming, by mouse, keys or pad."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from game.protocol import commands as do
from game.protocol.actions import check
from game.protocol.refusals import Refusal
from game.rules.board import Direction
from game.rules.unit import Unit
from game.text import listed, tr
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.input.action_menu import ActionMenu
from game.ui.battle.orders.offers import STEADY, Offer
from game.ui.battle.orders.selection import Selection
from game.ui.battle.orders.slots import BarSlot
from game.ui.battle.orders.targets import Aid, Aimed
from game.ui.kit import Mouse
from game.ui.kit.painter import DIRECTIONS


class OrderInput:
    """Hands each finished command to *give*."""

    def __init__(self, app: App, board: BoardDisplay, give: Callable[[do.Command], object]) -> None:
        self._app = app
        self._board = board
        self._give = give
        self.selection = Selection(board.view)
        self.ready = False
        """Everything has been shown, and it is the viewer's turn."""
        self._opened: int | None = None
        """The last turn that began with a look at the squad."""
        self._framed: tuple[int, int | None] | None = None

    @property
    def aiming(self) -> bool:
        """Whether an attack is being aimed."""
        return self.ready and self.selection.shot is not None

    def take_command(self) -> None:
        """Hand the board to the player."""
        self.ready, self._framed = True, None
        self.selection.follow(self._board.view)
        self.selection.cursor = self.selection.unit.tile
        if self._opened != (turn := self._board.view.clock.turn):
            self._opened = turn
            self._board.show_squad()

    def update(self, *, over_panel: bool) -> None:
        if self.ready:
            self._follow_pointer(over_panel)
            self._follow_attention()

    def on_action(self, action: str) -> bool:
        if not self.ready:
            if skips := action in ("confirm", "end_turn"):
                self._board.playback.skip()
            return skips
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
                self._board.look_at(self.selection.unit)
            case "back" if not self.selection.idle:
                self.selection.cancel()
            case _:
                return False
        return True

    def on_click(self, mouse: Mouse) -> None:
        if not self.ready:
            self._board.playback.skip()
        elif mouse.button == pygame.BUTTON_RIGHT:
            self.selection.cancel()
        elif mouse.button == pygame.BUTTON_LEFT:
            self._point_at(mouse.pixel)
            self._press(self.selection.hovered)

    def pick(self, unit: Unit) -> None:
        if self.ready and self.selection.seeks(unit):
            self.selection.aim_at(unit)
        elif self.ready:
            self.selection.select(unit.id)
        if not self.aiming:
            self._board.look_at(unit)

    def show(self, *places: Vector2) -> None:
        """Bring places into view, instead of what the selection would."""
        selection = self.selection
        self._framed = selection.unit.id, selection.target.id if selection.target else None
        selection.cursor = selection.unit.tile
        self._board.camera.come_back()
        self._board.camera.frame(*places)

    def confirm(self) -> None:
        selection = self.selection
        give = partial(self._give, selection.aimed())
        if own := selection.marks.consequences.harmed(selection.unit.side):
            warning = tr("It would catch {units}.", units=listed(unit.name for unit in own))
            self._app.confirm(
                tr("Your own are in the blast!"), warning, tr("Do it anyway"), give, danger=True
            )
        else:
            give()

    def take(self, offer: Offer) -> None:
        if offer.group == STEADY:
            self._steady(offer)
        elif isinstance(offer.command, Aimed):
            self.selection.begin(offer.command)
            if isinstance(offer.command, do.Shoot) and self.selection.cursor is not None:
                self._board.camera.follow(self._board.stage.center(self.selection.cursor))
        else:
            self._give(offer.command)

    def _steady(self, offer: Offer) -> None:
        was_aiming = self.aiming
        self.selection.keep_aim()
        self._give(offer.command)
        if was_aiming and not self.ready:  # The panel would only blink shut and open again.
            self._board.playback.skip()
            self._app.sound.play("confirm")

    def _press_cursor(self) -> None:
        self._press(self.selection.target or self.selection.hovered)

    def _press(self, unit: Unit | None) -> None:
        """Act on the cursor's tile, where *unit* stands."""
        selection = self.selection
        at_ground = selection.aiming in ("tile", "direction") and not isinstance(selection.order, do.Move)
        if at_ground or (unit and unit == selection.target):
            self.confirm()
        elif unit and unit.side == selection.unit.side and not selection.seeks(unit):
            selection.select(unit.id)
        elif unit:
            self.aim_at(unit)
        elif selection.target:
            selection.cancel()
        elif thing := selection.hovered_thing:
            if refusal := check(selection.view, thing):
                self._app.refuse(refusal.text)
            else:
                selection.aim_at_thing(thing.at)
        elif selection.cursor is not None:
            self.confirm()

    def aim_at(self, unit: Unit) -> None:
        if self.selection.unit.gear.held or self.selection.seeks(unit):
            self.selection.aim_at(unit)
        else:
            self._app.refuse(tr("{unit} has no weapon", unit=self.selection.unit.name))

    def _cycle_target(self, step: int) -> None:
        selection = self.selection
        if isinstance(selection.order, do.Shoot) and (tile := selection.cycle_thing(step)) is not None:
            self._board.camera.follow(self._board.stage.center(tile))
            return
        if selection.unit.gear.held or selection.aiming in ("enemy", "friend"):
            selection.cycle_target(step)
        if selection.target is None:
            self._app.refuse((Refusal.NO_TARGET if selection.unit.gear.held else Refusal.NO_WEAPON).text)

    def _steer(self, direction: Direction) -> None:
        selection = self.selection
        if selection.aiming == "none":
            return
        if selection.target and direction.dx:
            selection.cycle_target(direction.dx)
        elif selection.target:
            selection.cycle_part(direction.dy)
        else:
            self._board.camera.follow(self._board.stage.center(selection.step_cursor(direction)))

    def use_slot(self, slot: BarSlot) -> None:
        """Pressed again, a slot gives an order that has its target, and drops one that has none."""
        if len(slot.possible) > 1:
            self._list(slot.possible)
        elif not slot.holds(self.selection.order):
            self.take(slot.best)
        elif self.selection.target:
            self.confirm()
        else:
            self.selection.cancel()

    def list_actions(self) -> None:
        self._list(self.selection.offers)

    def _list(self, offers: list[Offer]) -> None:
        self._app.push(ActionMenu(self._app, self.selection.unit.name, offers, self._take_listed))

    def _take_listed(self, offer: Offer) -> None:
        """A row of first aid has already said whom it treats, and what that gives."""
        if isinstance(offer.command, Aid):
            self._give(offer.command)
        else:
            self.take(offer)

    def _point_at(self, pixel: tuple[int, int]) -> None:
        """Follow the mouse. A head counts as its unit if that can be aimed at, or else as the tile behind."""
        camera, selection = self._board.camera, self.selection
        unit = self._board.unit_under(pixel)
        if isinstance(selection.order, do.Throw | do.Shoot | do.UseAbility):
            aims = selection.aiming != "tile"
        else:
            aims = unit is not None and unit.side != selection.unit.side
        selection.cursor = unit.tile if unit and aims else camera.tile_at(pixel)

    def _follow_pointer(self, over_panel: bool) -> None:
        if self._app.pointer and self._app.pointer_pixel:
            self._point_at(self._app.pointer_pixel)
            if over_panel:
                self.selection.cursor = None

    def _follow_attention(self) -> None:
        """Keep the camera on the selected unit and its target, whenever either changes."""
        selection, camera, stage = self.selection, self._board.camera, self._board.stage
        target = selection.target
        attention = (selection.unit.id, target.id if target else None)
        if attention == self._framed:
            return
        if self._framed and self._framed[0] != selection.unit.id and not self._app.pointer:
            selection.cursor = selection.unit.tile
        self._framed = attention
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
