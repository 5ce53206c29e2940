"""The units on the board, with their bars and signs."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.protocol.view import View
from game.rules.unit import Side, Unit
from game.ui.art import FEET, Art, Look
from game.ui.art.formats import DOLL_SIZE, SOLDIER_HEIGHT, BodyArt
from game.ui.art.paint import silhouette
from game.ui.battle.board.foreground import Foreground, lift
from game.ui.battle.board.machinery import front_arc, ruin_loop, ruins
from game.ui.battle.board.night import figure_tint
from game.ui.battle.board.plates import Pinned, Plate, arrange, body_box, paint_plate
from game.ui.battle.board.postures import posture, status_loops
from game.ui.battle.board.sprites import Loop, Placed, draw_placed, placed, placed_rim
from game.ui.battle.geometry.camera import ART_TILE, Camera
from game.ui.battle.orders.remembered import Remembered
from game.ui.battle.playback.director import FOOTING
from game.ui.battle.playback.stage import Gesture, Stage
from game.ui.battle.wording.tips import body_tip
from game.ui.kit import Canvas, Color, Region, theme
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
_OUT_OF_STEP = 1.38
_BODY = FRect(-0.35, -0.75, 0.7, 1.1)
"""Where a standing unit is drawn, around its tile's center."""


class _Dressed(NamedTuple):
    unit: Unit
    art: Art
    look: Look
    plates: dict[tuple[float, Side | None], Plate]
    build: BodyArt
    ruins: list[tuple[str, str]]


class _Signed(NamedTuple):
    unit: Unit
    pinned: list[Pinned]
    extent: Rect
    """The unit and its signs, in device pixels from the center of its tile."""


class _Posed(NamedTuple):
    """A unit's pictures, from the ground up."""

    place: Vector2
    ground: list[Placed]
    doll: list[Placed]
    hiding: Placed | None
    over: list[Placed]
    loops: list[Loop]
    lasts_until: float
    """When its next frame is due, if it is at rest."""


class Figures:
    def __init__(self, foreground: Foreground) -> None:
        self.selected: int | None = None
        """The unit that the player is giving orders to."""
        self._foreground = foreground
        self._plates: list[_Signed] = []
        self._plates_for: object = None
        self._dressed: dict[int, _Dressed] = {}
        self._resting: dict[tuple[int, bool], _Posed] = {}
        """By unit and the way that it faces. Most units keep one picture for many frames."""
        self._memories: list[Placed] = []
        self._posed_for: object = None
        self._tip = Remembered(body_tip)

    def draw(self, canvas: Canvas, camera: Camera, stage: Stage, seconds: float) -> None:
        art, surface, origin, zoom = canvas.app.art, canvas.surface, camera.origin, camera.zoom
        key = stage.view, stage.entering, art, zoom, self.selected, stage.spotlight
        if key != self._posed_for:
            self._resting = {}
            self._memories = [
                picture
                for contact in stage.view.contacts
                for picture in self._memory(art, zoom, stage, contact.unit)
            ]
        self._posed_for = key
        figures = sorted(
            self._in_view(canvas, camera, stage, seconds), key=lambda each: (each[0].alive, each[1].place.y)
        )
        hiding = [lift(surface, origin, posed.hiding) for _, posed in figures]
        draw_placed(surface, origin, chain(self._memories, *(posed.ground for _, posed in figures)))
        for (unit, posed), in_front in zip(figures, hiding, strict=True):
            draw_placed(surface, origin, posed.doll)
            if in_front:
                in_front.picture.set_alpha(255 if unit.active else _OVER_THE_FALLEN)
                surface.blit(*in_front)
            if posed.over or posed.loops:
                loops = [placed(zoom, loop.at(seconds), loop.place) for loop in posed.loops]
                draw_placed(surface, origin, posed.over + loops)

    def draw_signs(self, canvas: Canvas, camera: Camera, stage: Stage, *, bodies: bool, tips: bool) -> None:
        in_view, origin = camera.area.inflate(2, 3), camera.origin
        pointer = tips and canvas.app.pointer and canvas.app.pointer_pixel
        for unit, pinned, extent in self._pinned(canvas, camera, stage):
            place = stage.place(unit)
            if not in_view.collidepoint(place):
                continue
            center = origin + place * camera.tile_px
            if pointer and (area := extent.move(center)).collidepoint(pointer):
                rect = Rect([round(side / canvas.scale) for side in area])
                canvas.add(Region(rect, tip=self._tip(stage.view.rules, unit), lights_up=False))
            if bodies:
                dressed = self._dress(canvas.app.art, stage.view, unit)
                above = camera.to_screen(place + _overhead_of(dressed.build))
                _draw_diagram(canvas, above, dressed.look, camera.tile_px)
            else:
                canvas.surface.fblits([(picture, box.move(center)) for picture, box in pinned])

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

    def _pinned(self, canvas: Canvas, camera: Camera, stage: Stage) -> list[_Signed]:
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
            self._plates = []
            for unit, (_, box, _), pinned in zip(units, bodies, arrange(bodies, camera.zoom), strict=True):
                body = Rect([side * camera.zoom for side in box])
                self._plates.append(_Signed(unit, pinned, body.unionall([each.box for each in pinned])))
        self._plates_for = key
        return self._plates

    def _in_view(
        self, canvas: Canvas, camera: Camera, stage: Stage, seconds: float
    ) -> Iterator[tuple[Unit, _Posed]]:
        in_view = camera.area.inflate(2, 3).collidepoint
        gesturing = {each.unit for each in stage.effects if isinstance(each, Gesture)}
        for unit in stage.units:
            actor = stage.actor(unit)
            rests = not (actor.place or actor.pose or actor.lift or actor.struck or unit.id in gesturing)
            posed = self._resting.get((unit.id, actor.facing_left)) if rests else None
            if unit.gone or not in_view(posed.place if posed else stage.place(unit)):
                continue
            if posed is None or seconds >= posed.lasts_until:
                posed = self._pose(canvas, camera.zoom, stage, unit, seconds)
                if rests:
                    self._resting[unit.id, actor.facing_left] = posed
            yield unit, posed

    def _pose(self, canvas: Canvas, zoom: float, stage: Stage, unit: Unit, seconds: float) -> _Posed:
        art, actor, dressed = canvas.app.art, stage.actor(unit), self._dress(canvas.app.art, stage.view, unit)
        look, build, left, place = dressed.look, dressed.build, stage.faces_left(unit), stage.place(unit)
        resting, feet = posture(art, stage, unit), place + FOOTING - Vector2(0, actor.lift)
        # Each breathes in its own time, so that no frame has to pose them all.
        breath = seconds / build.tempo + _OUT_OF_STEP * unit.id
        if actor.pose and not (resting.low and actor.pose in ("flinch", "hunker")):
            frames = art.frame_count(look, actor.pose)
            pose, frame = actor.pose, min(frames - 1, int(actor.progress * frames))
        else:
            pose, frame = resting.pose, int(breath)
            if resting.progress is not None:
                frame = int(resting.progress * art.frame_count(look, pose))
            feet += resting.offset
        doll, tint = art.doll(look, pose, frame, left), figure_tint(stage.view, unit.tile)
        rim = [placed_rim(zoom, doll, feet, FEET, self._rim_color(unit))] if unit.active else []
        if actor.struck and canvas.app.settings.flashes:
            doll, tint = _whitened(doll), None
        loops = [
            ruin_loop(
                art.effect(loop), feet, art.landmarks(look, pose, frame, left).parts[part], 0.4 * number
            )
            for number, (part, loop) in enumerate(dressed.ruins, unit.id)
        ]
        clings = any(resting.offset)  # To another, who may move.
        return _Posed(
            place,
            self._ground(art, zoom, stage, unit, build.wide) if unit.active else [],
            [*rim, placed(zoom, doll, feet, FEET, tint=tint)],
            self._foreground.hiding(zoom, stage.view, place),
            front_arc(zoom, art, stage, unit, build.wide, over=True),
            loops + status_loops(art, unit, place - _CHEST),
            seconds if clings else seconds + (1 - breath % 1) * build.tempo,
        )

    def _ground(self, art: Art, zoom: float, stage: Stage, unit: Unit, wide: bool) -> list[Placed]:
        marked = stage.spotlight if self.selected is None else self.selected
        marks = art.shadow(wide), art.base(unit.side, unit.id == marked, wide)
        feet = stage.place(unit) + FOOTING
        return [*(placed(zoom, mark, feet) for mark in marks), *front_arc(zoom, art, stage, unit, wide)]

    def _rim_color(self, unit: Unit) -> Color:
        if unit.id == self.selected:
            return theme.WHITE
        return theme.DIM if unit.profile.neutral else _RIMS[unit.side]

    def _memory(self, art: Art, zoom: float, stage: Stage, unit: Unit) -> Iterator[Placed]:
        """Show an enemy where it was last seen."""
        if any(entering.id == unit.id for entering in stage.entering):
            return
        place, look = stage.center(unit.tile), self._dress(art, stage.view, unit).look
        doll = art.doll(look, "idle" if unit.active else unit.vitals.status, 0, stage.faces_left(unit))
        yield placed(zoom, doll, place + FOOTING, FEET, alpha=_GHOST_ALPHA)
        if unit.active:
            yield placed(zoom, art.icon("unknown"), place + _overhead_of(art.build(look)))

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


def _draw_diagram(canvas: Canvas, above: Vector2, look: Look, tile_px: int) -> None:
    diagram = canvas.app.art.mini(look, _DIAGRAM * max(1, tile_px // _DIAGRAM))
    box = diagram.get_rect(midbottom=above).inflate(8, 8)
    pygame.draw.rect(canvas.surface, theme.WELL, box, border_radius=4)
    pygame.draw.rect(canvas.surface, theme.SIDES[look.side].main, box, canvas.thickness(), border_radius=4)
    canvas.surface.blit(diagram, diagram.get_rect(center=box.center))
