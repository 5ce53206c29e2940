"""The units on the board, with the bars and signs over their heads."""

from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.unit import Unit
from game.ui.art import FEET, Art, Look
from game.ui.art.formats import SOLDIER_HEIGHT, BodyArt
from game.ui.battle.board.labels import logical, outlined_text, pill
from game.ui.battle.board.machinery import draw_front, draw_ruin, ruins
from game.ui.battle.board.night import figure_tint
from game.ui.battle.board.postures import posture, status_effects
from game.ui.battle.board.sprites import stamp
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.playback.director import FOOTING
from game.ui.battle.playback.stage import Stage
from game.ui.battle.wording.statuses import statuses, turns_to_live
from game.ui.battle.wording.tips import body_tip
from game.ui.kit import Canvas, theme
from game.ui.kit.painter import Painter
from game.ui.looks import look_of

_OVERHEAD = Vector2(0, -0.92)
_CHEST = Vector2(0, 0.15)
_BAR = Rect(0, 0, 40, 9)
_DIAGRAM = 30
"""Small diagrams are sharpest at multiples of this height."""
_ICON = 16
_MOST_ICONS = 4
_GHOST_ALPHA = 130
_BODY = FRect(-0.35, -0.75, 0.7, 1.1)
"""Where a standing unit is drawn, around its tile's center."""


class _Dressed(NamedTuple):
    unit: Unit
    art: tuple[Art, float]
    look: Look
    overhead: Surface
    build: BodyArt
    ruins: list[tuple[str, str]]


def unit_under(view: View, place: Vector2) -> Unit | None:
    """Return the standing unit whose picture covers a place; a head pokes into the tile above."""
    for unit in sorted(view.units, key=lambda unit: -unit.tile):
        if unit.active and _BODY.move(Vector2(view.field.xy(unit.tile)) + Vector2(0.5)).collidepoint(place):
            return unit
    return None


class Figures:
    def __init__(self) -> None:
        self._dressed: dict[int, _Dressed] = {}

    def draw(
        self, canvas: Canvas, camera: Camera, stage: Stage, selected: int | None, seconds: float
    ) -> None:
        art, surface, in_view = canvas.app.art, canvas.surface, camera.area.inflate(2, 3)
        for contact in stage.view.contacts:
            self._draw_memory(canvas, camera, stage, contact.unit)
        units = [unit for unit in stage.units if in_view.collidepoint(stage.place(unit))]
        units.sort(key=lambda unit: (unit.alive, stage.place(unit).y))
        for unit in units:
            if unit.active:
                feet, wide = stage.place(unit) + FOOTING, self._dress(canvas, stage.view, unit).build.wide
                stamp(surface, camera, art.shadow(wide), feet)
                stamp(surface, camera, art.base(unit.side, unit.id == selected, wide), feet)
                draw_front(surface, camera, art, stage, unit, wide)
        for unit in units:
            self._draw_doll(canvas, camera, stage, unit, seconds)

    def draw_signs(self, canvas: Canvas, camera: Camera, stage: Stage, *, bodies: bool) -> None:
        in_view = camera.area.inflate(2, 3)
        for unit in stage.units:
            place = stage.place(unit)
            if not unit.alive or not in_view.collidepoint(place):
                continue
            dressed = self._dress(canvas, stage.view, unit)
            above = camera.to_screen(place + _overhead_of(dressed.build))
            _explain(canvas, camera, stage, unit, dressed.overhead.get_rect(midbottom=above))
            if bodies:
                _draw_diagram(canvas, above, dressed.look, camera.tile_px)
            elif unit.active:
                canvas.surface.blit(dressed.overhead, dressed.overhead.get_rect(midbottom=above))
            elif not unit.vitals.stable:
                left = str(turns_to_live(stage.view.rules, unit))
                pill(canvas, logical(canvas, camera, place + 0.75 * _OVERHEAD), left, theme.BAD, "bleeding")

    def _draw_doll(self, canvas: Canvas, camera: Camera, stage: Stage, unit: Unit, seconds: float) -> None:
        art, actor, dressed = canvas.app.art, stage.actor(unit), self._dress(canvas, stage.view, unit)
        look, left = dressed.look, stage.faces_left(unit)
        resting, feet = posture(art, stage, unit), stage.place(unit) + FOOTING - Vector2(0, actor.lift)
        if actor.pose and not (resting.low and actor.pose in ("flinch", "hunker")):
            frames = art.frame_count(look, actor.pose)
            pose, frame = actor.pose, min(frames - 1, int(actor.progress * frames))
        else:
            pose, frame = resting.pose, int(seconds / dressed.build.tempo) + unit.id
            feet += resting.offset
        doll, tint = art.doll(look, pose, frame, left), figure_tint(stage.view, unit.tile)
        stamp(canvas.surface, camera, doll, feet, FEET, tint=tint)
        draw_front(canvas.surface, camera, art, stage, unit, dressed.build.wide, over=True)
        for number, (part, loop) in enumerate(dressed.ruins):
            pixel = art.landmarks(look, pose, frame, left).parts[part]
            draw_ruin(
                canvas.surface, camera, art.effect(loop), feet, pixel, seconds + 0.4 * (unit.id + number)
            )
        for effect in status_effects(art, unit, seconds):
            stamp(canvas.surface, camera, effect, stage.place(unit) - _CHEST)

    def _draw_memory(self, canvas: Canvas, camera: Camera, stage: Stage, unit: Unit) -> None:
        """Draw an enemy where it was last seen."""
        if any(entering.id == unit.id for entering in stage.entering):
            return
        art, place = canvas.app.art, stage.center(unit.tile)
        look = self._dress(canvas, stage.view, unit).look
        doll = art.doll(look, "idle" if unit.active else unit.vitals.status, 0, stage.faces_left(unit))
        stamp(canvas.surface, camera, doll, place + FOOTING, FEET, alpha=_GHOST_ALPHA)
        if unit.active:
            stamp(canvas.surface, camera, art.icon("unknown"), place + _overhead_of(art.build(look)))

    def _dress(self, canvas: Canvas, view: View, unit: Unit) -> _Dressed:
        dressed = self._dressed.get(unit.id)
        if dressed is None or dressed.unit is not unit or dressed.art != (canvas.app.art, canvas.scale):
            art, look = canvas.app.art, look_of(view.rules, unit)
            signs, smoking = _overhead(canvas, view, unit), ruins(art, look, not unit.alive)
            dressed = _Dressed(unit, (art, canvas.scale), look, signs, art.build(look), smoking)
            self._dressed[unit.id] = dressed
        return dressed


def _overhead_of(build: BodyArt) -> Vector2:
    return _OVERHEAD - Vector2(0, build.height - SOLDIER_HEIGHT) / ART_TILE


def _explain(canvas: Canvas, camera: Camera, stage: Stage, unit: Unit, overhead: Rect) -> None:
    """Give a tooltip to the unit under the mouse, and to the signs over it."""
    app = canvas.app
    if not (app.pointer and app.pointer_pixel):
        return
    body = _BODY.move(stage.place(unit))
    area = Rect(camera.to_screen(Vector2(body.topleft)), Vector2(body.size) * camera.tile_px)
    area.union_ip(overhead)
    if area.collidepoint(app.pointer_pixel):
        canvas.tooltip(Rect([round(side / canvas.scale) for side in area]), body_tip(stage.view.rules, unit))


def _overhead(canvas: Canvas, view: View, unit: Unit) -> Surface:
    shown = statuses(view.rules, unit)[:_MOST_ICONS]
    clocks = [
        outlined_text(str(each.clock), theme.KEY._replace(color=theme.BAD), canvas.scale)
        if each.clock
        else None
        for each in shown
    ]
    widths = [_ICON + (round(clock.width / canvas.scale) if clock else 0) for clock in clocks]
    whole = Rect(0, 0, max(_BAR.width, sum(widths)), _BAR.height + _ICON + 1)
    painter = Painter(Surface(canvas.pixels(whole).size, pygame.SRCALPHA), canvas.scale)
    bar, vitals = _BAR.move_to(midbottom=whole.midbottom), unit.vitals
    painter.fill(bar, theme.SHADOW)
    vitality, wounds = (
        Rect(bar.x + 1, bar.y + 1, bar.width - 2, 4),
        Rect(bar.x + 1, bar.y + 6, bar.width - 2, 2),
    )
    painter.bar(vitality, vitals.vitality / vitals.base_vitality, theme.SIDES[unit.side].main)
    painter.bar(wounds, vitals.wounds / vitals.max_wounds, theme.BLOOD)
    left = whole.centerx - sum(widths) // 2
    for status, clock, width in zip(shown, clocks, widths, strict=True):
        painter.sprite(canvas.app.art.icon(status.icon), Rect(left, 0, _ICON, _ICON), zoom=1)
        if clock:
            painter.surface.blit(clock, clock.get_rect(midleft=painter.pixel((left + _ICON - 2, _ICON / 2))))
        left += width
    return painter.surface


def _draw_diagram(canvas: Canvas, above: Vector2, look: Look, tile_px: int) -> None:
    diagram = canvas.app.art.mini(look, _DIAGRAM * max(1, tile_px // _DIAGRAM))
    box = diagram.get_rect(midbottom=above).inflate(8, 8)
    pygame.draw.rect(canvas.surface, theme.WELL, box, border_radius=4)
    pygame.draw.rect(canvas.surface, theme.SIDES[look.side].main, box, canvas.thickness(), border_radius=4)
    canvas.surface.blit(diagram, diagram.get_rect(center=box.center))
