"""The units on the board, with their bars and signs."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.unit import Side, Unit
from game.ui.art import FEET, Art, Look
from game.ui.art.formats import DOLL_SIZE, SOLDIER_HEIGHT, BodyArt
from game.ui.art.paint import silhouette
from game.ui.battle.board.foreground import Foreground, Lifted
from game.ui.battle.board.machinery import draw_front, draw_ruin, ruins
from game.ui.battle.board.night import figure_tint
from game.ui.battle.board.plates import Pinned, Plate, arrange, body_box, paint_plate
from game.ui.battle.board.postures import posture, status_effects
from game.ui.battle.board.sprites import stamp, stamp_rim
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.playback.director import FOOTING
from game.ui.battle.playback.stage import Stage
from game.ui.battle.wording.tips import body_tip
from game.ui.kit import Canvas, Color, theme
from game.ui.looks import look_of

_OVERHEAD = Vector2(0, -0.92)
_CHEST = Vector2(0, 0.15)
_DIAGRAM = 30
"""Small diagrams are sharpest at multiples of this height."""
_RIMS = (theme.rgb(0x62D4FF), theme.rgb(0xFFBE30))
_REACH = 6
"""The side of the square around the pointer, in art pixels, that picks a thin mast or barrel."""
_OVER_THE_FALLEN = 170
"""They have no head above a thing to be found by, so they show through it."""
_GHOST_ALPHA = 130
_BODY = FRect(-0.35, -0.75, 0.7, 1.1)
"""Where a standing unit is drawn, around its tile's center."""


class _Dressed(NamedTuple):
    unit: Unit
    art: Art
    look: Look
    plates: dict[tuple[float, Side | None], Plate]
    build: BodyArt
    ruins: list[tuple[str, str]]


class Figures:
    def __init__(self, foreground: Foreground) -> None:
        self.selected: int | None = None
        """The unit that the player is giving orders to."""
        self._foreground = foreground
        self._plates: list[tuple[Unit, list[Pinned]]] = []
        self._plates_for: object = None
        self._dressed: dict[int, _Dressed] = {}

    def draw(self, canvas: Canvas, camera: Camera, stage: Stage, seconds: float) -> None:
        marked = stage.spotlight if self.selected is None else self.selected
        art, surface, in_view = canvas.app.art, canvas.surface, camera.area.inflate(2, 3)
        units = [unit for unit in stage.units if not unit.gone and in_view.collidepoint(stage.place(unit))]
        units.sort(key=lambda unit: (unit.alive, stage.place(unit).y))
        hiding = [self._foreground.lift(surface, camera, stage.view, stage.place(unit)) for unit in units]
        for contact in stage.view.contacts:
            self._draw_memory(canvas, camera, stage, contact.unit)
        for unit in units:
            if unit.active:
                feet, wide = stage.place(unit) + FOOTING, self._dress(art, stage.view, unit).build.wide
                stamp(surface, camera, art.shadow(wide), feet)
                stamp(surface, camera, art.base(unit.side, unit.id == marked, wide), feet)
                draw_front(surface, camera, art, stage, unit, wide)
        for unit, in_front in zip(units, hiding, strict=True):
            self._draw_doll(canvas, camera, stage, unit, seconds, in_front)

    def draw_signs(self, canvas: Canvas, camera: Camera, stage: Stage, *, bodies: bool) -> None:
        in_view = camera.area.inflate(2, 3)
        for unit, pinned in self._pinned(canvas, camera, stage):
            place = stage.place(unit)
            if not in_view.collidepoint(place):
                continue
            dressed, center = self._dress(canvas.app.art, stage.view, unit), camera.to_screen(place)
            plate = [(each.picture, each.box.move(center)) for each in pinned]
            _explain(canvas, camera, stage, unit, dressed.build, [box for _, box in plate])
            if bodies:
                above = camera.to_screen(place + _overhead_of(dressed.build))
                _draw_diagram(canvas, above, dressed.look, camera.tile_px)
            else:
                canvas.surface.fblits(plate)

    def unit_under(self, art: Art, stage: Stage, place: Vector2) -> Unit | None:
        """Return the standing unit at a place. A head pokes into the tile above, and a mast goes further."""
        units = sorted((unit for unit in stage.view.units if unit.active), key=lambda unit: -unit.tile)
        for unit in units:
            if _BODY.move(stage.center(unit.tile)).collidepoint(place):
                return unit
        for unit in units:
            pixel = (place - stage.center(unit.tile) - FOOTING) * ART_TILE + FEET
            if near := Rect(pixel, (0, 0)).inflate(_REACH, _REACH).clip((0, 0), DOLL_SIZE):
                doll = art.doll(self._dress(art, stage.view, unit).look, "idle", 0, stage.faces_left(unit))
                if doll.subsurface(near).get_bounding_rect():
                    return unit
        return None

    def _pinned(self, canvas: Canvas, camera: Camera, stage: Stage) -> list[tuple[Unit, list[Pinned]]]:
        art, view, scale = canvas.app.art, stage.view, min(camera.zoom, ceil(canvas.scale + 0.5))
        key = view, stage.entering, art, scale, camera.zoom
        if key != self._plates_for:
            units, bodies = [unit for unit in stage.units if unit.alive], []
            for unit in units:
                dressed = self._dress(art, view, unit)
                if (scale, view.side) not in dressed.plates:
                    dressed.plates[scale, view.side] = paint_plate(art, view, unit, dressed.look, scale)
                plate = dressed.plates[scale, view.side]
                bodies.append((stage.center(unit.tile), body_box(unit, dressed.build), plate))
            self._plates = list(zip(units, arrange(bodies, camera.zoom), strict=True))
        self._plates_for = key
        return self._plates

    def _draw_doll(
        self,
        canvas: Canvas,
        camera: Camera,
        stage: Stage,
        unit: Unit,
        seconds: float,
        in_front: Lifted | None,
    ) -> None:
        art, actor, dressed = canvas.app.art, stage.actor(unit), self._dress(canvas.app.art, stage.view, unit)
        look, left = dressed.look, stage.faces_left(unit)
        resting, feet = posture(art, stage, unit), stage.place(unit) + FOOTING - Vector2(0, actor.lift)
        if actor.pose and not (resting.low and actor.pose in ("flinch", "hunker")):
            frames = art.frame_count(look, actor.pose)
            pose, frame = actor.pose, min(frames - 1, int(actor.progress * frames))
        else:
            pose, frame = resting.pose, int(seconds / dressed.build.tempo) + unit.id
            if resting.progress is not None:
                frame = int(resting.progress * art.frame_count(look, pose))
            feet += resting.offset
        doll, tint = art.doll(look, pose, frame, left), figure_tint(stage.view, unit.tile)
        if unit.active:
            stamp_rim(canvas.surface, camera, doll, feet, FEET, self._rim_color(unit))
        if actor.struck and canvas.app.settings.flashes:
            doll, tint = _whitened(doll), None
        stamp(canvas.surface, camera, doll, feet, FEET, tint=tint)
        if in_front:
            in_front.picture.set_alpha(255 if unit.active else _OVER_THE_FALLEN)
            canvas.surface.blit(*in_front)
        draw_front(canvas.surface, camera, art, stage, unit, dressed.build.wide, over=True)
        for number, (part, loop) in enumerate(dressed.ruins):
            pixel = art.landmarks(look, pose, frame, left).parts[part]
            draw_ruin(
                canvas.surface, camera, art.effect(loop), feet, pixel, seconds + 0.4 * (unit.id + number)
            )
        for effect in status_effects(art, unit, seconds):
            stamp(canvas.surface, camera, effect, stage.place(unit) - _CHEST)

    def _rim_color(self, unit: Unit) -> Color:
        if unit.id == self.selected:
            return theme.WHITE
        return theme.DIM if unit.profile.neutral else _RIMS[unit.side]

    def _draw_memory(self, canvas: Canvas, camera: Camera, stage: Stage, unit: Unit) -> None:
        """Draw an enemy where it was last seen."""
        if any(entering.id == unit.id for entering in stage.entering):
            return
        art, place = canvas.app.art, stage.center(unit.tile)
        look = self._dress(art, stage.view, unit).look
        doll = art.doll(look, "idle" if unit.active else unit.vitals.status, 0, stage.faces_left(unit))
        stamp(canvas.surface, camera, doll, place + FOOTING, FEET, alpha=_GHOST_ALPHA)
        if unit.active:
            stamp(canvas.surface, camera, art.icon("unknown"), place + _overhead_of(art.build(look)))

    def _dress(self, art: Art, view: View, unit: Unit) -> _Dressed:
        dressed = self._dressed.get(unit.id)
        if dressed is None or dressed.unit is not unit or dressed.art is not art:
            look = look_of(view.rules, unit)
            dressed = _Dressed(unit, art, look, {}, art.build(look), ruins(art, look, not unit.alive))
            self._dressed[unit.id] = dressed
        return dressed


@lru_cache(maxsize=1)
def _whitened(doll: Surface) -> Surface:
    return silhouette(doll, theme.WHITE)


def _overhead_of(build: BodyArt) -> Vector2:
    return _OVERHEAD - Vector2(0, build.height - SOLDIER_HEIGHT) / ART_TILE


def _explain(
    canvas: Canvas, camera: Camera, stage: Stage, unit: Unit, build: BodyArt, plate: list[Rect]
) -> None:
    """Give a tooltip to the unit under the mouse, and to the signs over it."""
    app = canvas.app
    if not (app.pointer and app.pointer_pixel):
        return
    body = Rect([side * camera.zoom for side in body_box(unit, build)])
    area = body.move(camera.to_screen(stage.place(unit))).unionall(plate)
    if area.collidepoint(app.pointer_pixel):
        canvas.tooltip(Rect([round(side / canvas.scale) for side in area]), body_tip(stage.view.rules, unit))


def _draw_diagram(canvas: Canvas, above: Vector2, look: Look, tile_px: int) -> None:
    diagram = canvas.app.art.mini(look, _DIAGRAM * max(1, tile_px // _DIAGRAM))
    box = diagram.get_rect(midbottom=above).inflate(8, 8)
    pygame.draw.rect(canvas.surface, theme.WELL, box, border_radius=4)
    pygame.draw.rect(canvas.surface, theme.SIDES[look.side].main, box, canvas.thickness(), border_radius=4)
    canvas.surface.blit(diagram, diagram.get_rect(center=box.center))
