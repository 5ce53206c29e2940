"""Picking up, putting down and swapping soldiers before the first turn, by mouse, keys or pad."""

from collections.abc import Sequence

import pygame
from pygame import Vector2

from game.protocol.placement import Placement, Placer
from game.protocol.view import Frame
from game.rules.battlefield import Tile
from game.rules.unit import Unit
from game.text import tr
from game.ui.app import App
from game.ui.battle.board.display import BoardDisplay
from game.ui.kit import Mouse
from game.ui.kit.painter import DIRECTIONS

_LIFT = 0.3
_SIDEWAYS = 3
"""How much farther a tile seems, to an arrow key, for being out of line."""


class PlacingInput:
    def __init__(self, app: App, board: BoardDisplay, placer: Placer) -> None:
        self._app = app
        self._board = board
        self.take(placer)

    def take(self, placer: Placer) -> None:
        """Hand the board to a side."""
        self._placer, self.ground, self.view = placer, placer.ground, placer.view
        self.held: Unit | None = None
        self.cursor: Tile | None = self.view.friends[0].tile
        self._shown = self.view.friends[0].id
        self._dragged_from: Tile | None = None
        self._board.show([Frame((), self.view)], 1)

    @property
    def squad(self) -> Sequence[Unit]:
        return self.view.friends[: len(self.ground.dealt)]

    @property
    def placement(self) -> Placement:
        return tuple(unit.tile for unit in self.squad)

    @property
    def pointed_at(self) -> Unit | None:
        return next((unit for unit in self.squad if unit.tile == self.cursor), None)

    @property
    def shown(self) -> Unit:
        """The soldier in hand, or else the last one pointed at."""
        return self.held or self.view.unit(self._shown) or self.view.friends[0]

    @property
    def _over_a_free_tile(self) -> bool:
        return self.held is not None and self.cursor in self.ground.tiles and not self.pointed_at

    def update(self, *, over_panel: bool) -> None:
        if self._board.view is not self.view:
            self._board.stage.adopt(self.view)
        if self._app.pointer and self._app.pointer_pixel:
            self._point_at(self._app.pointer_pixel)
            if over_panel:
                self.cursor = None
        if unit := self.held or self.pointed_at:
            self._shown = unit.id
        self._carry()

    def on_action(self, action: str) -> bool:
        match action:
            case "up" | "down" | "left" | "right":
                self._steer(Vector2(DIRECTIONS[action]))
            case "confirm":
                self._press()
            case "next" | "previous":
                friends = self.squad
                index = friends.index(self.pointed_at or self.shown) + (1 if action == "next" else -1)
                self._go(friends[index % len(friends)].tile)
            case "center":
                self._board.look_at(self.shown)
            case "back" if self.held:
                self.held = None
            case _:
                return False
        return True

    def on_click(self, mouse: Mouse) -> None:
        if mouse.button == pygame.BUTTON_RIGHT:
            self.held = None
        elif mouse.button == pygame.BUTTON_LEFT:
            self._point_at(mouse.pixel)
            self._press()

    def on_drag(self, mouse: Mouse) -> bool:
        """Let a soldier be dragged. Return False for whatever is the camera's to answer."""
        if mouse.button != pygame.BUTTON_LEFT:
            return False
        tile = self._board.camera.tile_at(mouse.pixel)
        start, self._dragged_from = self._dragged_from, None
        self._point_at(mouse.pixel)
        if mouse.kind == "down" and self.pointed_at and not self.held:
            self._press()
            self._dragged_from = tile
            return True
        if mouse.kind == "up" and start is not None:
            if self.held and tile != start:
                self._press()
            return True
        return False

    def pick(self, unit: Unit) -> None:
        """Answer a click on a soldier's card, which never swaps."""
        self.held = None if unit == self.held else unit
        self._go(unit.tile)

    def put_down(self) -> None:
        """Leave the soldier in hand where they are shown."""
        if self._over_a_free_tile:
            self._press()

    def reset(self) -> None:
        self._place(self.ground.dealt)

    def _carry(self) -> None:
        """Show the soldier in hand in the air, over the free tile that would take them."""
        stage = self._board.stage
        stage.rest()
        if self.held:
            actor = stage.actor(self.held)
            actor.lift = _LIFT
            if self.cursor is not None and self._over_a_free_tile:
                actor.place = stage.center(self.cursor)

    def _press(self) -> None:
        if self.held and self.cursor is not None:
            exchange = {self.held.tile: self.cursor, self.cursor: self.held.tile}
            self._place(tuple(exchange.get(tile, tile) for tile in self.placement))
        elif self.pointed_at:
            self.held = self.pointed_at
            self._app.sound.play("click")
        elif self.cursor in self.ground.tiles:
            self._app.refuse(tr("Pick up a soldier first."))

    def _place(self, placement: Placement) -> None:
        if fault := self._placer.place(placement):
            self._app.refuse(tr(fault))
        else:
            self.view, self.held = self._placer.view, None
            self._app.sound.play("step")

    def _point_at(self, pixel: tuple[int, int]) -> None:
        """A head counts as its soldier, except to one who is looking for the tile behind it."""
        camera = self._board.camera
        unit = None if self.held else self._board.unit_under(pixel)
        self.cursor = unit.tile if unit else camera.tile_at(pixel)

    def _steer(self, heading: Vector2) -> None:
        """Step to the next tile of the starting ground, over whatever lies between."""
        center = self._board.stage.center
        start = self.cursor if self.cursor in self.ground.tiles else self.shown.tile
        offsets = {tile: center(tile) - center(start) for tile in self.ground.tiles}
        ahead = {
            tile: offset.dot(heading) + _SIDEWAYS * abs(offset.cross(heading))
            for tile, offset in offsets.items()
            if offset.dot(heading) > 0
        }
        self._go(min(ahead, key=ahead.__getitem__, default=start))

    def _go(self, tile: Tile) -> None:
        self.cursor = tile
        self._board.camera.follow(self._board.stage.center(tile))
