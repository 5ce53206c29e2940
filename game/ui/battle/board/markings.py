"""Paints objectives, overwatch and the order being aimed onto the board."""

from collections import Counter
from functools import lru_cache

import pygame
from pygame import Rect, Vector2

from game.protocol.objectives import OBJECTIVES
from game.protocol.view import View
from game.rules.battlefield import Battlefield, Tile
from game.rules.board import Mask, has, mask_of
from game.rules.grid import Shelter
from game.rules.shots import watched_tiles
from game.rules.unit import Unit
from game.text import tr_count, tr_in
from game.ui.battle.board import areas
from game.ui.battle.board.labels import PILL_HEIGHT, logical, pill
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import Camera, center_of
from game.ui.battle.geometry.leaning import line_of_fire
from game.ui.battle.orders.ability_preview import Touch
from game.ui.battle.orders.marks import Marks
from game.ui.battle.orders.move_preview import MovePreview
from game.ui.kit import Canvas, Color, theme
from game.ui.phrases import percent

_CHEST = Vector2(0, -0.2)
_BELOW = Vector2(0, 0.68)
_ABOVE = Vector2(0, -0.3)
_AIM_LINE = theme.rgb(0xFF9A7A)

tiles_mask = lru_cache(maxsize=8)(mask_of)


def objective_tiles(view: View) -> tuple[Tile, ...]:
    return OBJECTIVES[view.terms.objective].ground(view.field, view.terms)


def middle_of(field: Battlefield, tiles: tuple[Tile, ...]) -> Vector2:
    return sum((center_of(field, tile) for tile in tiles), Vector2()) / len(tiles)


def draw_standing(canvas: Canvas, camera: Camera, view: View) -> None:
    """Draw what holds whatever the player is doing: the objective, watched tiles and dropped weapons."""
    surface, board, art = canvas.surface, view.grid.board, canvas.app.art
    if tiles := objective_tiles(view):
        draw_goal(canvas, camera, view, tiles)
        stamp(
            surface,
            camera,
            art.icon(OBJECTIVES[view.terms.objective].ground_icon),
            middle_of(view.field, tiles),
        )
    watched: list[Mask] = [0, 0]
    for unit in view.units:
        if unit.watch:
            watched[unit.side] |= watched_tiles(view.rules, view.grid, unit, unit.watch.toward)
    for side, mask in enumerate(watched):
        if mask:
            areas.dot(surface, camera, board, mask, theme.SIDES[side].light)
    for drop in view.terrain.drops:
        stamp(
            surface, camera, art.weapon(drop.weapon.kind), center_of(view.field, drop.tile) + Vector2(0, 0.38)
        )


def draw_goal(canvas: Canvas, camera: Camera, view: View, tiles: tuple[Tile, ...]) -> None:
    areas.tint(canvas.surface, camera, view.grid.board, tiles_mask(tiles), theme.GOLD)
    areas.outline(canvas.surface, camera, view.grid.board, tiles_mask(tiles), theme.GOLD)


def draw_under(canvas: Canvas, camera: Camera, view: View, unit: Unit, marks: Marks) -> None:
    surface, board = canvas.surface, view.grid.board
    near, far = (
        areas.with_islands(board, mask, view.grid.solid | view.occupied) for mask in (marks.near, marks.far)
    )
    areas.outline(surface, camera, board, far, theme.TEXT, dashed=True)
    areas.outline(surface, camera, board, near, theme.CYAN)
    if marks.zone:
        color = theme.BAD if marks.harmful else theme.SIDES[unit.side].light
        areas.tint(surface, camera, board, marks.zone, color, striped=marks.harmful)
        areas.outline(surface, camera, board, marks.zone, color)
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
    for victim in marks.victims:
        below, own = center_of(view.field, victim.unit.tile) + _BELOW, victim.unit.side == unit.side
        pill(
            canvas,
            logical(canvas, camera, below),
            percent(victim.chance),
            theme.BAD if own else theme.GOLD,
            "warning" if own else "frag",
        )
    if marks.preview:
        _draw_preview(canvas, camera, view, unit, marks.preview)
    _draw_touches(canvas, camera, view, marks.touches)


def _draw_touches(canvas: Canvas, camera: Camera, view: View, touches: tuple[Touch, ...]) -> None:
    rows: Counter[int] = Counter()
    for unit, icon, text in touches:
        below = logical(canvas, camera, center_of(view.field, unit.tile) + _BELOW)
        pill(canvas, below + Vector2(0, PILL_HEIGHT * rows[unit.id]), text, theme.GOLD, icon)
        rows[unit.id] += 1


def _draw_path(canvas: Canvas, camera: Camera, view: View, unit: Unit, preview: MovePreview) -> None:
    tiles = [unit.tile, *(step.tile for step in preview.steps)]
    points = [camera.to_screen(center_of(view.field, tile)) for tile in tiles]
    weight = max(2, round(1.5 * camera.zoom))
    color = theme.CYAN if preview.can_attack else theme.TEXT
    pygame.draw.lines(
        canvas.surface, theme.SHADOW, False, [point + Vector2(weight / 2) for point in points], weight
    )
    pygame.draw.lines(canvas.surface, color, False, points, weight)
    pygame.draw.aacircle(canvas.surface, color, points[-1], 2 * weight)


def _draw_preview(canvas: Canvas, camera: Camera, view: View, unit: Unit, preview: MovePreview) -> None:
    art, place = canvas.app.art, center_of(view.field, preview.steps[-1].tile)
    previous = center_of(view.field, unit.tile)
    for step in preview.steps:
        here = center_of(view.field, step.tile)
        if has(preview.watched_steps, step.tile):
            stamp(canvas.surface, camera, art.icon("eye"), here)
        if step.vault:
            stamp(canvas.surface, camera, art.icon("vault"), here.lerp(previous, 0.5))
        previous = here
    for shelter in preview.shelters:
        _draw_shield(canvas, camera, place, shelter)
    actions = preview.actions
    price = tr_count("{count} action", "{count} actions", actions) if actions else tr_in("cost", "Free")
    pill(
        canvas,
        logical(canvas, camera, place + _ABOVE),
        price,
        theme.CYAN if preview.can_attack else theme.TEXT,
    )
    for exchange in preview.exchanges:
        if exchange.ours is not None:
            below = logical(canvas, camera, center_of(view.field, exchange.enemy.tile) + _BELOW)
            pill(canvas, below, percent(exchange.ours), theme.GOLD, "fire")


def _draw_shield(canvas: Canvas, camera: Camera, place: Vector2, shelter: Shelter) -> None:
    icon = canvas.app.art.icon(f"cover_{shelter.obstacle.cover}")
    stamp(canvas.surface, camera, icon, place + Vector2(shelter.direction) / 2)


def _draw_aim(canvas: Canvas, camera: Camera, view: View, unit: Unit, target: Unit, *, blocked: bool) -> None:
    start, end = (place + _CHEST for place in line_of_fire(view, unit, target))
    home = center_of(view.field, target.tile)
    color, weight = theme.DIM if blocked else _AIM_LINE, max(1, round(camera.zoom))
    if start.distance_to(end) > 1.5:
        muzzle, mark = map(camera.to_screen, (start.move_towards(end, 0.6), end.move_towards(start, 0.6)))
        pygame.draw.aaline(canvas.surface, color, muzzle, mark, weight)
    if start.distance_to(end) > 1.5 and (shelter := view.grid.cover(target.tile, unit.tile)):
        _draw_shield(canvas, camera, home + Vector2(shelter.direction) / 2, shelter)


def _brackets(canvas: Canvas, camera: Camera, center: Vector2, half: Vector2, color: Color) -> None:
    box = Rect(camera.to_screen(center - half), 2 * half * camera.tile_px)
    weight, arm = max(1, round(camera.zoom)), camera.tile_px // 5
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        for size in ((arm, weight), (weight, arm)):
            stroke = Rect((0, 0), size).move_to(**{corner: getattr(box, corner)})
            pygame.draw.rect(canvas.surface, color, stroke)
