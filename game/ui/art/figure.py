"""The large, shaded body diagram of the target panel."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame
from pygame import Vector2

from game.ui.art.body import Body, armor_names
from game.ui.art.formats import PartArt, Point
from game.ui.art.look import Look, PartLook
from game.ui.art.paint import Cutout, blank, clipped, cut_out, silhouette
from game.ui.art.states import WELL, add_pattern, dashed, state_color

# Marks are painted for a figure of this size.
FULL_SIZE = Vector2(510, 900)
PATTERN_PERIOD = 22
# Figure pictures are gray. This gray takes the state's color, and lighter ones shine.
MIDTONE = (225, 225, 225)
SHINE = 2
SHADOW_TINT = (6, 5, 12)
PROSTHESIS_COLOR = "#a9b8cf"
FOCUS_COLOR = "#ffd66b"
GLOW_CANVAS = (51, 90)
GLOW_RADIUS = 4
# How far from a part a click still counts, so that thin limbs are easy to hit.
REACH = 14


class PartLabel(NamedTuple):
    anchor: Point
    side: Literal["left", "right"]


@dataclass(frozen=True, eq=False)
class Figure:
    surface: pygame.Surface
    labels: dict[str, PartLabel]
    _shapes: list[tuple[str, pygame.Mask, pygame.Rect]]

    def piece(self, part: str) -> Cutout | None:
        """Return what the figure shows of one part."""
        cut = blank(self.surface.size)
        for name, shape, place in self._shapes:
            if name == part and (place := place.clip(cut.get_rect())):
                shape.to_surface(cut, self.surface.subsurface(place), unsetcolor=None, dest=place)
        return cut_out(cut)

    def part_at(self, position: tuple[float, float]) -> str | None:
        """Return the part under, or else just beside, a point of the surface."""
        for reach in (0, round(REACH * self.surface.height / FULL_SIZE.y)):
            finger = pygame.Mask((2 * reach + 1, 2 * reach + 1), fill=True)
            corner = Vector2(position) - (reach, reach)
            touched = [
                (name, area)
                for name, shape, place in reversed(self._shapes)
                if (area := shape.overlap_area(finger, corner - place.topleft))
            ]
            if touched:
                return max(touched, key=lambda touch: touch[1])[0]
        return None


class FigurePainter:
    def __init__(self, body: Body, height: int, gore: bool) -> None:
        self._body, self._folders, self._gore = body, body.folders, gore
        first = body.plate(body.art.parts[0].name)
        canvas = first[1] if first else FULL_SIZE
        self._surface = blank((max(1, round(height * min(canvas.x / canvas.y, 2))), height))
        self._zoom = height / FULL_SIZE.y

    def paint(self, look: Look, focus: str | None) -> Figure:
        cast = self._body.cast(look)
        labels = {part.name: PartLabel(self._surface.get_rect().center, "right") for part in look.parts}
        plates = {
            part.name: plate
            for part in self._body.art.parts
            if (plate := self._plate_of(part, cast[part.name]))
        }
        drawn = [part for part in self._body.art.parts if part.name in plates]
        raised = {part.name for part in drawn if cast[part.name].name == focus}
        for part in drawn:  # What is on the focused part stays in front of it.
            raised |= {part.name} if part.on in raised else set()
        for part in sorted(drawn, key=lambda part: part.name in raised):
            self._put_part(part, cast[part.name], plates[part.name], cast[part.name].name == focus)
        for part in (part for part in drawn if not part.carried_by):
            anchor = self._anchor(part)
            self._put_marks(cast[part.name], plates[part.name], Vector2(anchor))
            labels[cast[part.name].name] = PartLabel(anchor, "left" if part.label[0] < 0.5 else "right")
        shapes = [
            (cast[name].name, pygame.mask.from_surface(plate.picture), plate.place)
            for name, plate in plates.items()
        ]
        return Figure(self._surface, labels, shapes)

    def _anchor(self, part: PartArt) -> Point:
        return round(part.label[0] * self._surface.width), round(part.label[1] * self._surface.height)

    def _pixels(self, at_full_size: float) -> int:
        return max(1, round(at_full_size * self._zoom))

    def _plate_of(self, part: PartArt, look: PartLook) -> Cutout | None:
        """A thing that is carried shows while its bearer works, and on its bearer's side."""
        plate = (self._plate(f"{part.name}.{look.model}") if look.model else None) or self._plate(part.name)
        if plate is None or not part.carried_by or (look.works and look.name == part.carried_by):
            return plate
        across = plate.place.move_to(right=self._surface.width - plate.place.left)
        return Cutout(pygame.transform.flip(plate.picture, True, False), across) if look.works else None

    def _plate(self, name: str) -> Cutout | None:
        if not (found := self._body.plate(name)):
            return None
        (picture, place), canvas = found
        zoom = min(self._surface.height / canvas.y, self._surface.width / canvas.x)
        left, top, right, bottom = (round(edge * zoom) for edge in (*place.topleft, *place.bottomright))
        scaled = pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))
        return Cutout(pygame.transform.smoothscale(picture, scaled.size), scaled)

    def _put_part(self, part: PartArt, look: PartLook, plate: Cutout, focused: bool) -> None:
        worn = (self._plate(f"{part.name}.{armor}") for armor in armor_names(part, look))
        armor = None if look.lost else next(filter(None, worn), None)
        if focused:
            self._put_glow([plate, armor] if armor else [plate])
        picture = self._ghost(plate.picture) if look.lost else self._colored(plate.picture, look)
        self._surface.blit(picture, plate.place)
        if armor:
            self._surface.blit(*armor)

    def _ghost(self, gray: pygame.Surface) -> pygame.Surface:
        ghost = silhouette(gray, (*WELL, 235))
        double = pygame.transform.smoothscale_by(gray, 2)
        line = dashed(double, state_color(self._folders, "severed"), self._pixels(26), self._pixels(8) + 2)
        ghost.blit(pygame.transform.smoothscale(line, gray.size), (0, 0))
        return ghost

    def _colored(self, gray: pygame.Surface, look: PartLook) -> pygame.Surface:
        steel = look.prosthesis and look.state == "sound"
        color = PROSTHESIS_COLOR if steel else state_color(self._folders, look.state)
        picture, shine = gray.copy(), gray.copy()
        picture.fill(color, special_flags=pygame.BLEND_RGB_MULT)
        picture.fill(SHADOW_TINT, special_flags=pygame.BLEND_RGB_ADD)
        shine.fill(MIDTONE, special_flags=pygame.BLEND_RGB_SUB)
        picture.fblits([(shine, (0, 0))] * SHINE, pygame.BLEND_RGB_ADD)
        add_pattern(self._folders, picture, look.state, self._pixels(PATTERN_PERIOD))
        if look.prosthesis:
            add_pattern(self._folders, picture, "prosthesis", self._pixels(2 * PATTERN_PERIOD))
        return picture

    def _put_glow(self, plates: list[Cutout]) -> None:
        shape = blank(self._surface.size)
        shape.blits(plates)
        # Blurring a small copy costs the same at every height.
        small = pygame.transform.gaussian_blur(pygame.transform.smoothscale(shape, GLOW_CANVAS), GLOW_RADIUS)
        haze = pygame.transform.smoothscale(small, shape.size)
        self._surface.blit(silhouette(haze, FOCUS_COLOR), (0, 0))
        for color, width in ((FOCUS_COLOR, self._pixels(8)), ("white", self._pixels(4))):
            for plate in plates:
                rim = silhouette(plate.picture, color)
                steps = (Vector2(width, 0).rotate(angle) for angle in range(0, 360, 30))
                self._surface.fblits([(rim, round(step + plate.place.topleft)) for step in steps])

    def _mark(self, name: str) -> pygame.Surface:
        mark = self._folders.bundled(f"marks/{name}")
        return pygame.transform.smoothscale(mark, [self._pixels(side) for side in mark.size])

    def _put_marks(self, look: PartLook, plate: Cutout, anchor: Vector2) -> None:
        for name, wanted, drop in (("scar", look.scarred, 40), ("bandage", look.bandaged, -26)):
            if wanted:
                mark, layer = self._mark(name), blank(plate.place.size)
                center = anchor - plate.place.topleft + (0, drop * self._zoom)
                layer.blit(mark, mark.get_rect(center=center))
                self._surface.blit(clipped(layer, plate.picture), plate.place)
        if look.bleeding:
            drops = self._mark("bleeding" if self._gore else "bleeding.mild")
            outward = -1 if anchor.x < self._surface.width / 2 else 1
            place = drops.get_rect(midtop=anchor + Vector2(outward * 34, 12) * self._zoom)
            self._surface.blit(drops, place.clamp(self._surface.get_rect()))
