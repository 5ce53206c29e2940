"""The close-up of a wound: the body diagram giving way beside the victim, and one line beneath."""

from functools import lru_cache
from math import sin
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.rules.condition import is_flesh
from game.rules.ruleset import BodyPlan, Ruleset
from game.ui.art.figure import Figure
from game.ui.art.paint import Cutout, silhouette
from game.ui.battle.board.labels import logical
from game.ui.battle.geometry.camera import Camera
from game.ui.battle.hud.roll import roll_place
from game.ui.battle.playback.stage import CloseUp, Stage
from game.ui.battle.wording.moments import Moment, moment_line, moment_reason
from game.ui.kit import Canvas, Color, Stack, inset, theme
from game.ui.looks import look_of

_DIAGRAM = (208, 300)
_MAGNIFIED = 1.3
_NAME = 28
_POINTER = 16
_LINE_HEIGHT = 46
_REASON_HEIGHT = 14
_ELBOW_ROOM = 1.5
"""Tiles between the victim and the diagram."""
_GIVES_AT = 0.14
"""Seconds after the held frame, by which time the eye has found the diagram."""
_GLARE_SECONDS = 0.3
_SHARDS = 14
_SHARD_SECONDS = 0.7
_GRAVITY = 520
_FADE_SECONDS = 0.6


class Places(NamedTuple):
    diagram: Rect
    line: Rect
    """As large as the line may be."""


def close_up_places(area: Rect, victim: Vector2, tile: float, on_left: bool) -> Places:
    """Lay a close-up out around a victim. All is in logical units, the size of a *tile* too."""
    line = Rect(area.x + 8, 0, area.width - 16, _LINE_HEIGHT + _REASON_HEIGHT)
    line.bottom = roll_place(area).top - theme.GAP
    gap, diagram = max(90, _ELBOW_ROOM * tile), Rect((0, 0), _DIAGRAM)
    diagram.bottom = min(round(victim.y) + diagram.height // 2, line.top - theme.MARGIN)
    left, right = diagram.move_to(right=round(victim.x - gap)), diagram.move_to(left=round(victim.x + gap))
    fitting = (each for each in ((left, right) if on_left else (right, left)) if area.contains(each))
    return Places(next(fitting, left if victim.x > area.centerx else right).clamp(area), line)


def draw_close_up(canvas: Canvas, area: Rect, camera: Camera, stage: Stage) -> None:
    shown = next((each for each in stage.effects if isinstance(each, CloseUp)), None)
    if shown is None or camera.subject is None:
        return
    moment, rules = shown.moment, stage.view.rules
    victim = logical(canvas, camera, camera.subject) - camera.shake * camera.zoom / canvas.scale
    shown.at = shown.at or victim
    places = close_up_places(area, shown.at, camera.tile_px / canvas.scale, shown.on_left)
    since, color = shown.age - _GIVES_AT, _color_of(canvas, moment)
    canvas.new_layer()
    canvas.keep_clear(places.diagram)
    key = (moment.after, color)
    canvas.cached("close-up", places.diagram, key, lambda inner: _paint(inner, places.diagram, moment, color))
    # In a crowd, this says whose body it is.
    if places.diagram.centerx < shown.at.x:
        canvas.arrow((places.diagram.right + _POINTER / 2 - 1, shown.at.y), "right", color, _POINTER)
    else:
        canvas.arrow((places.diagram.left - _POINTER / 2, shown.at.y), "left", color, _POINTER)
    window = inset(places.diagram, 4)
    window.height -= _NAME
    with canvas.scenery(window):
        _draw_body(canvas, canvas.pixels(window), rules, moment, since, color)
    if since >= 0:
        _draw_line(
            canvas, places.line, shown.at.x, moment_line(rules, moment), moment_reason(moment), since, color
        )


def _color_of(canvas: Canvas, moment: Moment) -> Color:
    if moment.kind != "maimed" or not moment.worsened:
        return theme.BAD
    red, green, blue, _ = canvas.app.art.state_color(moment.worsened)
    return red, green, blue


def _paint(canvas: Canvas, rect: Rect, moment: Moment, color: Color) -> None:
    side = theme.SIDES[moment.after.side]
    canvas.chamfer(rect, theme.WELL, color, 12, 2)
    inside = Stack(inset(rect, 4), gap=0)
    name = inside.bottom(_NAME)
    canvas.gradient(inset(inside.rest, 0, 4).move(0, 4), theme.WELL, theme.mix(theme.WELL, side.dark, 0.6))
    canvas.text(moment.after.name, inset(name, 8, 0), theme.NAME, side.light, "center", player=True)


def _draw_line(
    canvas: Canvas, room: Rect, x: float, text: str, reason: str | None, since: float, color: Color
) -> None:
    style = theme.HEADLINE if canvas.measure(text, theme.HEADLINE) + 56 <= room.width else theme.NAME
    width = max(canvas.measure(text, style), canvas.measure(reason or "", theme.BODY)) + 56
    rect = Rect(0, 0, min(room.width, width), room.height if reason else _LINE_HEIGHT)
    rect = rect.move_to(midbottom=(round(x), room.bottom)).clamp(room)
    canvas.keep_clear(rect)

    def paint(inner: Canvas) -> None:
        inner.chamfer(rect, theme.PANEL, color, 12, 2)
        lines = Stack(inset(rect, 12, 4), gap=0)
        if reason:
            inner.text(reason, lines.bottom(theme.BODY.line_height), theme.BODY, theme.GOLD, "center")
        inner.text(text, lines.rest, style, theme.TEXT, "center", player=True)

    with canvas.scenery(rect.inflate(8 - rect.width * max(0.0, 1 - 10 * since), 8)):
        canvas.cached("close-up line", rect, (text, reason, color), paint)


def _draw_body(
    canvas: Canvas, window: Rect, rules: Ruleset, moment: Moment, since: float, color: Color
) -> None:
    """*since* is the seconds since it gave way, and *window* is in pixels."""
    art, settings, surface, part = canvas.app.art, canvas.app.settings, canvas.surface, moment.part
    height = round(window.height * magnification(rules.bodies[moment.after.profile.body], part))
    before, after = (art.figure(look_of(rules, unit), height) for unit in (moment.before, moment.after))
    wound = Vector2(before.labels[part].anchor if part else before.surface.get_rect().center)
    corner = _corner(window, before, wound)
    piece = _piece(before, part) if part else None
    if since < 0:
        surface.blit(before.surface, corner)
        if piece and settings.flashes:
            surface.blit(_lit(piece.picture), corner + piece.place.topleft)
        return
    if settings.shake:
        corner.x += 7 * canvas.scale * sin(55 * since) * max(0.0, 1 - since / _GLARE_SECONDS)
    fallen = 0 if moment.after.active else min(1.0, since / _FADE_SECONDS)
    corner.y += 14 * canvas.scale * fallen**2
    surface.blit(after.surface, corner)
    if fallen:
        _blit_faded(surface, _drained(after.surface), corner, fallen * (0.6 if moment.after.alive else 1))
        if part and (fatal := _piece(after, part)):
            surface.blit(fatal.picture, corner + fatal.place.topleft)
    flesh = part is not None and is_flesh(rules, moment.after, part)
    if piece and moment.worsened == "severed":
        _draw_severing(canvas, piece, corner, wound.x < before.surface.width / 2, since, flesh)
    elif piece and settings.flashes:
        _blit_faded(surface, _lit(piece.picture), corner + piece.place.topleft, 1 - since / _GLARE_SECONDS)
    if piece and moment.worsened != "severed":
        surface.blit(_cracks(piece.picture, min(3, int(since * 24))), corner + piece.place.topleft)
    if part:
        blood = theme.BLOOD if settings.gore else theme.FAINT
        _draw_shards(canvas, corner + wound, since, blood if flesh else color)


def magnification(plan: BodyPlan, part: str | None) -> float:
    """Return a figure's height, as a share of its window's.

    A part of a stranger shape makes no sense without the rest of it, and a close look at a leg
    would crop the head, as if that were the wound.
    """
    return _MAGNIFIED if part and plan.dexterous and plan.parts[part].kind != "leg" else 0.97


def _corner(window: Rect, figure: Figure, wound: Vector2) -> Vector2:
    """Place a figure with its wound toward the middle, and no more of the window bare than must be."""
    place = figure.surface.get_rect()
    place.topleft = round(window.centerx - (wound.x + place.centerx) / 2), round(window.centery - wound.y)
    if place.height <= window.height:
        place.centery = window.centery
    else:
        place.top = max(window.bottom - place.height, min(window.top, place.top))
    return Vector2(place.topleft)


def _draw_severing(
    canvas: Canvas, piece: Cutout, corner: Vector2, left: bool, since: float, flesh: bool
) -> None:
    """With reduced gore, flesh fades where it was."""
    if flesh and not canvas.app.settings.gore:
        _blit_faded(canvas.surface, piece.picture, corner + piece.place.topleft, 1 - since / _FADE_SECONDS)
        return
    way = -1 if left else 1
    flown = Vector2(34 * way * since, -40 * since + _GRAVITY * since**2 / 2.6) * canvas.scale
    turned = pygame.transform.rotate(piece.picture, 50 * way * since)
    canvas.surface.blit(turned, turned.get_rect(center=corner + piece.place.center + flown))


def _draw_shards(canvas: Canvas, wound: Vector2, since: float, color: Color) -> None:
    luck, left = Random(0), 1 - since / _SHARD_SECONDS
    for _ in range(_SHARDS if left > 0 else 0):
        speed, size = Vector2(luck.uniform(70, 210), 0).rotate(luck.uniform(0, 360)), luck.uniform(3, 7)
        middle = wound + (speed * since + Vector2(0, _GRAVITY * since**2 / 2)) * canvas.scale
        tip = Vector2(size * left * canvas.scale, 0).rotate(speed.x * since * 6)
        pygame.draw.polygon(canvas.surface, color, [middle + tip.rotate(turn) for turn in (0, 130, 215)])


def _blit_faded(surface: Surface, picture: Surface, corner: Vector2, strength: float) -> None:
    if strength > 0:
        picture.set_alpha(round(255 * strength))
        surface.blit(picture, corner)
        picture.set_alpha(255)


_piece = lru_cache(maxsize=2)(Figure.piece)


@lru_cache(maxsize=1)
def _lit(picture: Surface) -> Surface:
    return silhouette(picture, theme.WHITE)


@lru_cache(maxsize=1)
def _drained(picture: Surface) -> Surface:
    gray = pygame.transform.grayscale(picture)
    gray.fill((120, 120, 150), special_flags=pygame.BLEND_RGB_MULT)
    return gray


@lru_cache(maxsize=1)
def _cracks(shape: Surface, grown: int) -> Surface:
    """Return cracks that have run some steps out from the middle of a part."""
    cracks, luck = Surface(shape.size, pygame.SRCALPHA), Random(1)
    middle, stride = Vector2(pygame.mask.from_surface(shape).centroid()), max(shape.size) / 11
    for angle in range(20, 360, 60):
        points = [middle]
        for _ in range(4):
            points.append(points[-1] + Vector2(stride, 0).rotate(angle + luck.uniform(-40, 40)))
        for step in range(grown + 1):
            weight = max(1, round(stride * (4 - step) / 14))
            pygame.draw.line(cracks, theme.SHADOW, points[step], points[step + 1], weight)
    cracks.blit(shape, special_flags=pygame.BLEND_RGBA_MIN)
    return cracks
