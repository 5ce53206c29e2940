"""Paints objectives, overwatch and the order being aimed onto the board."""

from functools import lru_cache
from itertools import pairwise
from math import pi, sin

import pygame
from pygame import FRect, Rect, Vector2

from game.protocol.view import View
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import has, mask_of, tiles_of
from game.rules.grid import Shelter
from game.rules.unit import Unit
from game.ui.battle.board import areas
from game.ui.battle.board.fires import draw_kindling
from game.ui.battle.board.labels import logical, pills
from game.ui.battle.board.order_labels import order_labels
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.battle.geometry.leaning import line_of_fire
from game.ui.battle.orders.marks import Marks, Ring
from game.ui.battle.orders.move_preview import Exchange, MovePreview
from game.ui.kit import Canvas, Color, theme
from game.ui.shared.goal_ground import marked_grounds

_CHEST = Vector2(0, -0.2)
_AIM_LINE = theme.rgb(0xFF9A7A)
_FIGURE = FRect(-0.5, -1.2, 1, 2.1)
"""A unit with its bars and its label, around its tile's center."""
_LOB_HEIGHT = 1.6
_DASH = 0.25
_ARC = 60
"""Degrees of close range that are drawn either side of the line of fire. A whole circle is clutter."""

tiles_mask = lru_cache(maxsize=8)(mask_of)


def middle_of(field: Battlefield, tiles: tuple[Tile, ...]) -> Vector2:
    """Of tiles that lie apart, it is the one nearest their middle, and not the empty ground between."""
    centers = [center_of(field, tile) for tile in tiles]
    middle = sum(centers, Vector2()) / len(tiles)
    nearest = min(centers, key=middle.distance_to)
    return middle if middle.distance_to(nearest) < 1 else nearest


def draw_standing(canvas: Canvas, camera: Camera, view: View, *, aiming: bool = False) -> None:
    """Draw the objective and dropped weapons. While the player is *aiming*, a goal is only outlined."""
    surface, art, board = canvas.surface, canvas.app.art, view.grid.board
    for ground in marked_grounds(view):
        mask = tiles_mask(ground.tiles)
        if ground.danger or not aiming:
            areas.tint(surface, camera, board, mask, ground.color, striped=ground.danger)
        areas.outline(surface, camera, board, mask, ground.color, bold=ground.danger)
        if ground.icon:
            stamp(surface, camera, art.icon(ground.icon), middle_of(view.field, ground.tiles))
    for drop in view.terrain.drops:
        stamp(
            surface, camera, art.weapon(drop.weapon.kind), center_of(view.field, drop.tile) + Vector2(0, 0.38)
        )


def draw_goal(
    canvas: Canvas, camera: Camera, view: View, tiles: tuple[Tile, ...], *, striped: bool = False
) -> None:
    areas.tint(canvas.surface, camera, view.grid.board, tiles_mask(tiles), theme.GOLD, striped=striped)
    areas.outline(canvas.surface, camera, view.grid.board, tiles_mask(tiles), theme.GOLD)


def draw_under(canvas: Canvas, camera: Camera, view: View, unit: Unit, marks: Marks) -> None:
    surface, board = canvas.surface, view.grid.board
    near, far = (
        areas.with_islands(board, mask, view.grid.solid | view.occupied) for mask in (marks.near, marks.far)
    )
    # The reach of a dash is clutter while a shorter move is being picked, or a place to fire from.
    picks_near = marks.preview and marks.cursor is not None and has(marks.near, marks.cursor)
    if not (picks_near or (marks.ring and near)):
        areas.outline(surface, camera, board, far, theme.TEXT, dashed=True)
    areas.outline(surface, camera, board, near, theme.CYAN)
    areas.arrowheads(surface, camera, board, marks.flanking, theme.GOOD)
    if marks.ring:
        _draw_ring(canvas, camera, view, unit, marks.ring)
    if zone := marks.consequences.zone:
        harmful = marks.consequences.harmful
        color = theme.BAD if harmful else theme.SIDES[unit.side].light
        areas.tint(surface, camera, board, zone, color, striped=harmful)
        areas.outline(surface, camera, board, zone, color)
    draw_kindling(canvas, camera, view, marks.consequences.lit & ~marks.consequences.doomed)
    for tile in tiles_of(marks.things):
        _brackets(canvas, camera, center_of(view.field, tile), Vector2(0.42), theme.GOLD)
    if marks.preview:
        _draw_path(canvas, camera, view, unit, marks.preview)
    if marks.cursor is not None:
        color = theme.DIM if marks.refusal else theme.WHITE
        _brackets(canvas, camera, center_of(view.field, marks.cursor), Vector2(0.5), color)


def draw_over(canvas: Canvas, camera: Camera, view: View, unit: Unit, marks: Marks) -> None:
    if marks.target:
        color = theme.DIM if marks.refusal else theme.GOLD
        if marks.target.side != unit.side and not marks.preview:
            _draw_aim(canvas, camera, view, unit, marks.target, blocked=marks.refusal is not None)
        _brackets(
            canvas, camera, center_of(view.field, marks.target.tile) + _CHEST, Vector2(0.52, 0.66), color
        )
    if marks.thing is not None:
        start, end = center_of(view.field, unit.tile) + _CHEST, center_of(view.field, marks.thing)
        _draw_sight_line(canvas, camera, start, end, _AIM_LINE)
    for tile in tiles_of(marks.consequences.doomed):
        stamp(canvas.surface, camera, canvas.app.art.icon("cross"), center_of(view.field, tile))
    if marks.lob is not None:
        _draw_lob(canvas, camera, center_of(view.field, unit.tile) + _CHEST, center_of(view.field, marks.lob))
    if marks.preview:
        _draw_preview(canvas, camera, view, unit, marks.preview)
    pills(canvas, order_labels(canvas, camera, view, unit, marks))


def keep_in_view(canvas: Canvas, camera: Camera, view: View, unit: Unit, marks: Marks) -> None:
    """Keep cards and tooltips off everyone. The enemy and those whom the order touches count double."""
    concerned = (unit, marks.target, *view.enemies, *(touch.unit for touch in marks.consequences.touches))
    tiles = [each.tile for each in (*view.units, *concerned) if each and each.alive]
    in_view = camera.area.inflate(2, 3).collidepoint
    for tile in tiles if marks.cursor is None else [*tiles, marks.cursor]:
        if in_view(place := center_of(view.field, tile)):
            canvas.keep_clear(figure_box(canvas, camera, place))


def figure_box(canvas: Canvas, camera: Camera, place: Vector2) -> Rect:
    corner = logical(canvas, camera, place + _FIGURE.topleft)
    return Rect(corner, Vector2(_FIGURE.size) * camera.tile_px / canvas.scale)


def _draw_ring(canvas: Canvas, camera: Camera, view: View, unit: Unit, ring: Ring) -> None:
    center, radius = center_of(view.field, ring.center), ring.radius + 0.5
    on_board = FRect(0, 0, view.field.width, view.field.height).collidepoint
    toward = (center_of(view.field, unit.tile) - center).normalize() * radius
    rim = [center + toward.rotate(angle) for angle in range(-_ARC, _ARC + 1, 4)]
    for start, end in pairwise(rim):
        if on_board(start) and on_board(end):
            _stroke(canvas, camera, start, start.lerp(end, 0.7), theme.GOOD)


def _draw_lob(canvas: Canvas, camera: Camera, start: Vector2, end: Vector2) -> None:
    dots = max(4, round(3 * start.distance_to(end)))
    for share in (dot / dots for dot in range(1, dots + 1)):
        point = camera.to_screen(start.lerp(end, share) - Vector2(0, _LOB_HEIGHT * sin(pi * share)))
        pygame.draw.aacircle(canvas.surface, theme.SHADOW, point, 1.3 * camera.zoom + 1.5)
        pygame.draw.aacircle(canvas.surface, theme.TEXT, point, 1.3 * camera.zoom)


def _stroke(canvas: Canvas, camera: Camera, start: Vector2, end: Vector2, color: Color) -> None:
    ends, weight = (camera.to_screen(start), camera.to_screen(end)), max(2, round(1.4 * camera.zoom))
    pygame.draw.line(canvas.surface, theme.SHADOW, *ends, weight + 2)
    pygame.draw.line(canvas.surface, color, *ends, weight)


def _draw_path(canvas: Canvas, camera: Camera, view: View, unit: Unit, preview: MovePreview) -> None:
    tiles = [unit.tile, *(step.tile for step in preview.steps)]
    points = [camera.to_screen(center_of(view.field, tile)) for tile in tiles]
    weight = max(2, round(1.5 * camera.zoom))
    color = theme.CYAN if preview.can_attack else theme.TEXT
    pygame.draw.lines(canvas.surface, theme.SHADOW, False, points, weight + 2)
    pygame.draw.aacircle(canvas.surface, theme.SHADOW, points[-1], 2 * weight + 1)
    pygame.draw.lines(canvas.surface, color, False, points, weight)
    pygame.draw.aacircle(canvas.surface, color, points[-1], 2 * weight)


def _draw_preview(canvas: Canvas, camera: Camera, view: View, unit: Unit, preview: MovePreview) -> None:
    art, place = canvas.app.art, center_of(view.field, preview.steps[-1].tile)
    for exchange in preview.exchanges:
        _draw_exchange(canvas, camera, view, place, exchange)
    previous = center_of(view.field, unit.tile)
    for step in preview.steps:
        here = center_of(view.field, step.tile)
        if has(preview.watched_steps | preview.exposure.seen_steps, step.tile):
            stamp(canvas.surface, camera, art.icon("eye"), here)
        if step.vault or step.way != "walk":
            stamp(
                canvas.surface,
                camera,
                art.icon("vault" if step.vault else step.way),
                here.lerp(previous, 0.5),
            )
        previous = here
    last_edge = center_of(view.field, (unit.tile, *(step.tile for step in preview.steps))[-2]) - place
    for shelter in preview.shelters:
        # The mark of a last climb or drop lies where that cliff's shield would.
        if preview.steps[-1].way == "walk" or last_edge != Vector2(shelter.direction):
            _draw_shield(canvas, camera, place, shelter)


def _draw_exchange(canvas: Canvas, camera: Camera, view: View, place: Vector2, exchange: Exchange) -> None:
    """Dashes run from whoever would have the flank toward the other, and meet halfway if both would."""
    enemy, ours, theirs = center_of(view.field, exchange.enemy.tile), exchange.ours, exchange.theirs
    flanks = [(place, enemy, theme.GOOD)] * bool(ours and ours.flanks)
    flanks += [(enemy, place, theme.BAD)] * bool(theirs and theirs.flanks)
    for start, end, color in flanks:
        length = (start.distance_to(end) - 1) / len(flanks)
        for dash in range(int(length / (2 * _DASH) + 0.5)):
            tail = start.move_towards(end, 0.5 + 2 * _DASH * dash)
            _stroke(canvas, camera, tail, tail.move_towards(end, _DASH), color)


def _draw_shield(canvas: Canvas, camera: Camera, place: Vector2, shelter: Shelter) -> None:
    icon = canvas.app.art.icon(f"cover_{shelter.obstacle.cover}")
    stamp(canvas.surface, camera, icon, place + Vector2(shelter.direction) / 2)


def _draw_aim(canvas: Canvas, camera: Camera, view: View, unit: Unit, target: Unit, *, blocked: bool) -> None:
    start, end = (place + _CHEST for place in line_of_fire(view, unit, target))
    home = center_of(view.field, target.tile)
    _draw_sight_line(canvas, camera, start, end, theme.DIM if blocked else _AIM_LINE)
    if view.grid.distance(unit.tile, target.tile) > 1 and (
        shelter := view.grid.cover(target.tile, unit.tile)
    ):
        _draw_shield(canvas, camera, home + Vector2(shelter.direction) / 2, shelter)


def _draw_sight_line(canvas: Canvas, camera: Camera, start: Vector2, end: Vector2, color: Color) -> None:
    if start.distance_to(end) > 1.5:
        muzzle, mark = map(camera.to_screen, (start.move_towards(end, 0.6), end.move_towards(start, 0.6)))
        pygame.draw.aaline(canvas.surface, color, muzzle, mark, max(1, round(camera.zoom)))


def _brackets(canvas: Canvas, camera: Camera, center: Vector2, half: Vector2, color: Color) -> None:
    box = Rect(camera.to_screen(center - half), 2 * half * camera.tile_px)
    weight, arm = max(1, round(camera.zoom)), camera.tile_px // 5
    strokes = [
        Rect((0, 0), size).move_to(**{corner: getattr(box, corner)})
        for corner in ("topleft", "topright", "bottomleft", "bottomright")
        for size in ((arm, weight), (weight, arm))
    ]
    for ink, grown in ((theme.SHADOW, 2), (color, 0)):
        for stroke in strokes:
            pygame.draw.rect(canvas.surface, ink, stroke.inflate(grown, grown))
