"""Composes the unit on the map from one layer for each part."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.rules.frozen import replace
from game.ui.art.body import SIDES, Body, Sheet, armor_names
from game.ui.art.folders import ArtFolders
from game.ui.art.formats import DOLL_SIZE, FEET, HOLDS, PartArt, Point, PoseFrame, WeaponArt
from game.ui.art.look import Look, PartLook
from game.ui.art.paint import Cutout, Swaps, blank, dyed, outlined, stack, swaps

FALLBACK_WEAPON = "rifle"
SEAM_STRENGTH = 125
PIVOT = Vector2(FEET[0], FEET[1] - 14)
DRAINED_GRAY = 0.45
DRAINED_TINT = (205, 200, 222)


class Landmarks(NamedTuple):
    """Pixels on a doll, counted from its top left corner."""

    muzzle: Point
    parts: dict[str, Point]


class Doll(NamedTuple):
    picture: pygame.Surface
    landmarks: Landmarks


class Held(NamedTuple):
    sheet: Sheet
    hands: int


class HeldWeapons:
    def __init__(self, folders: ArtFolders) -> None:
        self._folders = folders
        self.held = lru_cache(32)(self._read)

    def _read(self, name: str) -> Held | None:
        """Return a weapon as it is held. One with only a side picture, such as a bite, is not drawn."""
        picture = self._folders.read(f"weapons/{name}.held")
        if picture is None:
            known = name == FALLBACK_WEAPON or self._folders.picture(f"weapons/{name}")
            return None if known else self.held(FALLBACK_WEAPON)
        art = self._folders.record(f"weapons/{name}", WeaponArt) or WeaponArt()
        return Held(Sheet(picture, HOLDS, ["body"]), art.hands)


def pose_frames(body: Body, look: Look, pose: str) -> tuple[PoseFrame, ...]:
    """Fit a pose to the legs: a walk becomes a limp, and with no good leg the unit sits, or crawls."""
    cast = body.cast(look)
    working = [cast[part.name].works for part in body.art.parts if part.kind == "leg"]
    if pose in ("walk", "sprint") and not all(working):
        pose = "crawl" if not any(working) and "crawl" in body.art.poses else "limp"
    elif pose == "walk" and any(cast[part.name].scarred for part in body.art.parts if part.kind == "leg"):
        pose = "limp"
    frames = body.frames(pose)
    if working and not any(working):
        return tuple(_seated(frame, body.art.seated) for frame in frames)
    return frames


def _seated(frame: PoseFrame, lean: Point) -> PoseFrame:
    if frame.lying:
        return frame
    return replace(frame, shapes=("sit", *frame.shapes), lean=(frame.lean[0] + lean[0], lean[1]))


def _drained(picture: pygame.Surface) -> pygame.Surface:
    gray, faded = pygame.transform.grayscale(picture), picture.copy()
    for layer, share in ((gray, DRAINED_GRAY), (faded, 1 - DRAINED_GRAY)):
        layer.fill([round(channel * share) for channel in DRAINED_TINT], special_flags=pygame.BLEND_RGB_MULT)
    faded.blit(gray, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return faded


class DollPainter:
    """Puts together one frame. Sheets face right; a doll that faces left is mirrored last."""

    def __init__(
        self, body: Body, look: Look, frame: PoseFrame, facing_left: bool, held: Held | None
    ) -> None:
        self._body, self._look, self._frame, self._facing_left = body, look, frame, facing_left
        cast = body.cast(look)
        # Twins trade places in the mirror, so a wounded right arm stays the right arm.
        # An arm that carries something stays in front with it.
        laden = {part.carried_by for part in body.art.parts if part.carried_by}
        self._cast = {
            part.name: cast.get(part.mirror or "", cast[part.name])
            if (facing_left if laden.isdisjoint((part.name, part.mirror)) else look.left_handed)
            else cast[part.name]
            for part in body.art.parts
        }
        self._side = SIDES[look.side % len(SIDES)]
        cuts = (".she", "") if look.woman else ("",)
        outfits = (body.gear(role + cut) for role in (look.role, *look.role_bases) for cut in cuts)
        self._gear = next(filter(None, outfits), None) or body.gear(body.art.default_role)
        self._held = held if frame.weapon != "none" else None
        self._hands = self._choose_hands()
        self._canvas = blank(DOLL_SIZE)
        self._colors: Swaps = ()
        self._muzzle = Vector2(body.art.mouth) + frame.lean
        self._centers: dict[str, Vector2] = {}

    def dress(self, gore: Swaps) -> Doll:
        self._dye(gore)
        if not self._frame.lying:
            self._put(self._back_gear(), self._upper_body())
        for part in self._body.art.parts:
            if not self._went_with_its_host(part):
                self._put_part(part)
        centers = {name: self._placed(center) for name, center in self._centers.items()}
        centers = {part.name: self._placed(PIVOT) for part in self._look.parts} | centers
        return Doll(self._finished(), Landmarks(self._placed(self._muzzle), centers))

    def alone(self, name: str, gore: Swaps) -> pygame.Surface:
        """Return one part, with whatever it carries."""
        self._dye(gore)
        for part in self._body.art.parts:
            if self._cast[part.name].name == name:
                self._put_part(part)
        return outlined(self._canvas.subsurface(self._canvas.get_bounding_rect()))

    def _dye(self, gore: Swaps) -> None:
        dyes = [swaps(dye, self._look.variant) for dye in self._body.art.dyes]
        self._colors = sum(dyes, swaps(self._body.folders.style.sides, self._look.side) + gore)

    def _choose_hands(self) -> list[str]:
        """Return the arms that are on the weapon, the one at its grip first. Too few, and it is dropped."""
        if self._held is None:
            return []
        arms = [part.name for part in self._body.art.parts if "grip" in part.rows]
        working = [arm for arm in reversed(arms) if self._cast[arm].works]
        if self._held.hands == 2:
            return working[:2] if len(working) >= 2 else []
        main = "left" if self._look.left_handed else "right"
        return sorted(working, key=lambda arm: main not in self._cast[arm].name)[:1]

    def _column(self, part: PartArt) -> str:
        shapes = (*self._frame.shapes, self._look.turned or "stand", "stand")
        grip = ("one" if len(self._hands) == 1 else "two") if part.name in self._hands else "free"
        wanted = [f"{shape}.{self._cast[part.name].state}" for shape in shapes]
        wanted += [name for shape in shapes for name in (f"{shape}.{grip}", shape)]
        return next((name for name in wanted if name in part.columns), part.columns[0])

    def _sag(self, part: PartArt) -> Vector2:
        return Vector2(part.sag.get(self._cast[part.name].state, (0, 0)))

    def _upper_body(self) -> Vector2:
        torsos = (self._sag(part) for part in self._body.art.parts if part.kind == "torso")
        return sum(torsos, Vector2(self._frame.lean))

    def _offset(self, part: PartArt) -> Vector2:
        if part.kind == "leg" and not part.on:
            return self._sag(part)
        riders = (each for each in self._body.art.parts if each.name in (part.name, part.on))
        return sum((self._sag(each) for each in riders if each.kind != "torso"), self._upper_body())

    def _went_with_its_host(self, part: PartArt) -> bool:
        hosts = (each for each in self._body.art.parts if each.name == part.on and each.kind != "torso")
        return any(self._cast[host.name].lost for host in hosts)

    def _back_gear(self) -> Cutout | None:
        case = self._body.gear("courier").cell(self._side, "back") if self._look.courier else None
        if self._look.courier and case is None:
            icon = self._body.folders.bundled("icons/courier")
            case = Cutout(icon, icon.get_rect(midbottom=(PIVOT.x - 8, PIVOT.y - 4)))
        return stack([self._gear.cell(self._side, "back"), case])

    def _worn_gear(self, part: PartArt, look: PartLook) -> list[str]:
        if part.kind == "head" and not look.lost:
            return ["face"] if look.armor else ["face", "hat"]
        return ["chest"] if part.kind == "torso" else []

    def _put_part(self, part: PartArt) -> None:
        look, sheet, column = self._cast[part.name], self._body.sheet(part.name), self._column(part)

        def layer(*rows: str) -> Cutout | None:
            return sheet.cell(column, *(name for row in rows for name in (f"{row}.{self._side}", row)))

        offset = self._offset(part)
        if self._hands[:1] == [part.name] and (grip := layer("grip")):
            self._put_weapon(offset + grip.place.topleft)
        flesh = layer("prosthesis", "body") if look.prosthesis else layer("body")
        if look.model:
            flesh = self._body.sheet(part.name, look.model).cell(column, "body") or flesh
        marks = {
            "scar": look.scarred,
            "wound": look.state != "sound" and not look.prosthesis,
            "bandage": look.bandaged,
            "bleeding": look.bleeding,
        }
        gear = [self._gear.cell(self._side, row) for row in self._worn_gear(part, look)]
        shown = [layer(row) for row, wanted in marks.items() if wanted]
        self._put(stack([flesh, layer(*armor_names(part, look)), *gear, *shown]), offset)
        if flesh and not part.carried_by:
            self._centers[look.name] = (
                offset + flesh.place.topleft + pygame.mask.from_surface(flesh.picture).centroid()
            )

    def _put_weapon(self, grip: Vector2) -> None:
        weapon = self._held.sheet.cell(self._frame.weapon, "body") if self._held else None
        if weapon:
            offset = grip - Vector2(DOLL_SIZE) / 2
            self._put(weapon, offset)
            tip = weapon.picture.subsurface(weapon.place.width - 1, 0, 1, weapon.place.height)
            self._muzzle = offset + weapon.place.topright + (0, tip.get_bounding_rect().top)

    def _put(self, cutout: Cutout | None, offset: Vector2) -> None:
        if cutout:
            picture = outlined(dyed(cutout.picture, self._colors), SEAM_STRENGTH)
            self._canvas.blit(picture, offset + cutout.place.topleft - (1, 1))

    def _finished(self) -> pygame.Surface:
        picture = _drained(self._canvas) if self._frame.drained else self._canvas
        turned = outlined(pygame.transform.rotate(picture, self._frame.turn))
        doll = blank(DOLL_SIZE)
        doll.blit(turned, turned.get_rect(center=self._turned(Vector2(DOLL_SIZE) / 2)))
        return pygame.transform.flip(doll, self._facing_left, False)

    def _turned(self, point: Vector2) -> Point:
        moved = PIVOT + (point - PIVOT).rotate(-self._frame.turn) + self._frame.shift
        return round(moved.x), round(moved.y)

    def _placed(self, point: Vector2) -> Point:
        x, y = self._turned(point)
        return (DOLL_SIZE[0] - 1 - x if self._facing_left else x), y
