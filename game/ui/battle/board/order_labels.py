"""The words that an order being aimed puts on the board. Its card repeats any that find no room."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.unit import Unit
from game.text import tr, tr_count, tr_in
from game.ui.battle.board.labels import PILL_HEIGHT, Label, logical
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.battle.orders.marks import Marks, Ring
from game.ui.battle.orders.move_preview import MovePreview
from game.ui.battle.wording.luck import luck_color
from game.ui.kit import Canvas, theme
from game.ui.phrases import percent

_BELOW = Vector2(0, 0.68)
_PAST_SHIELD = 0.72
"""Tiles from a tile's middle to the far end of a shield on its edge."""
_ELBOW_ROOM = 1.6
_ROWS = 2
"""How far down a label gives way to others."""


def order_labels(canvas: Canvas, camera: Camera, view: View, unit: Unit, marks: Marks) -> Iterator[Label]:
    """Those that come first get the best places."""

    def below(tile: Tile) -> list[Vector2]:
        return _rows(logical(canvas, camera, center_of(view.field, tile) + _BELOW))

    if marks.target and marks.aid:
        yield Label(below(marks.target.tile), marks.target.name, theme.GOOD, marks.aid)
    if preview := marks.preview:
        for fall in preview.height.falls:
            yield Label(
                below(fall.tile), tr("Fall {chance}", chance=percent(fall.chance)), theme.BAD, "warning"
            )
        for exchange in preview.exchanges:
            if ours := exchange.ours:
                chance = percent(ours.chance)
                text = tr("Flank {chance}", chance=chance) if ours.flanks else chance
                yield Label(below(exchange.enemy.tile), text, luck_color(ours.luck), "fire")
        yield _price(canvas, camera, view, preview)
    for touch in marks.consequences.touches:
        own = touch.harms and touch.unit.side == unit.side
        color, icon = (theme.BAD, "warning") if own else (theme.GOLD, touch.icon)
        yield Label(below(touch.unit.tile), touch.text, color, icon)
    if marks.ring:
        places = _along(camera, view, unit, marks.ring)
        yield Label([logical(canvas, camera, place) for place in places], tr("Close range"), theme.GOOD)


def _along(camera: Camera, view: View, unit: Unit, ring: Ring) -> list[Vector2]:
    """Return places on a ring, beside the line of fire. Those that cover somebody come last."""
    center, on_board = center_of(view.field, ring.center), FRect(0, 0, view.field.width, view.field.height)
    toward = (center_of(view.field, unit.tile) - center).normalize() * (ring.radius + 0.5)
    figures = [center_of(view.field, each.tile) for each in view.units if each.alive]
    places = (center + toward.rotate(angle) for angle in (20, -20, 40, -40, 60, -60))
    return sorted(
        (
            each
            for each in places
            if on_board.collidepoint(each) and camera.clear.collidepoint(camera.to_screen(each))
        ),
        key=lambda place: any(place.distance_to(figure) < _ELBOW_ROOM for figure in figures),
    )


def _rows(first: Vector2) -> list[Vector2]:
    return [first + Vector2(0, PILL_HEIGHT * row) for row in range(_ROWS)]


def _price(canvas: Canvas, camera: Camera, view: View, preview: MovePreview) -> Label:
    """It goes above the last tile and its shields, or below them if somebody stands above."""
    place, actions = center_of(view.field, preview.steps[-1].tile), preview.actions
    above, below = (
        logical(canvas, camera, place + way * _PAST_SHIELD) + way * PILL_HEIGHT / 2
        for way in (Vector2(0, -1), Vector2(0, 1))
    )
    taken = any(center_of(view.field, unit.tile) == place - (0, 1) for unit in view.units if unit.alive)
    return Label(
        _rows(below) if taken else [above, *_rows(below)],
        tr_count("{count} action", "{count} actions", actions) if actions else tr_in("cost", "Free"),
        theme.CYAN if preview.can_attack else theme.TEXT,
    )
