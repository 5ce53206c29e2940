"""Paints an arm or leg from its joints, so that armor, wounds and dressings fit every pose."""

from itertools import pairwise
from typing import NamedTuple

import msgspec
import numpy as np
import pygame

from game.ui.art.formats import DOLL_SIZE
from tools.art.drawing import ORIGIN, points
from tools.art.palette import Color
from tools.art.pixels import Array, blank, from_arrays, grid, pick

LIGHT = np.array([-0.8, -0.6])
# Places along a limb count in joints: 0 is the shoulder or hip, 1 the elbow or knee.
STUMP = 0.72
WOUNDS = {"hurt": (0.4, 0.9), "disabled": (0.45, 1.35), "crippled": (0.4, 1.9), "broken": (0.6, 1.5)}
SCAR = 1.2
BANDAGE = (0.3, 0.95)
# Short of solid, so that the game draws no outline around the dots that mark a lost limb.
GHOST_STRENGTH = 235
DRIPS = "P. R. R. S. .. .. .P .R .S"
MIDDLE = 20
WALK_STEPS = 6


class Band(msgspec.Struct, array_like=True):
    """A stretch of a limb in one material: three letters, dark to light."""

    start: float
    end: float
    letters: str


class Model(NamedTuple):
    """A prosthesis below its socket: its materials, how much thicker than flesh it is, and what ends it."""

    bands: list[Band]
    swell: float
    tip: str = ""


MODELS = {
    "hook": Model([Band(0.6, 1.6, "nml"), Band(1.6, 1.8, "suy")], -0.2, "WWW. ...W W..W .WW."),
    "gun_arm": Model([Band(0.6, 9, "ZYX"), Band(0.9, 1.1, "suy"), Band(1.6, 1.8, "suy")], 0.7),
    "peg": Model([Band(0.6, 2.2, "mll"), Band(0.9, 1.1, "ZYX")], -0.9),
    "blade": Model([Band(0.6, 1.2, "YXW"), Band(1.2, 9, "acc")], -0.8),
    "wheel": Model([Band(0.6, 1.7, "YXW")], -0.3, ".LLL. LXWXL LWyWL LXWXL .LLL."),
}


class LimbStyle(msgspec.Struct):
    radii: list[float]
    bands: list[Band]
    armor: list[Band] = []
    # How much of the limb the body hides, which moves its wounds down into view.
    sunk: float = 0
    # Grids that are centered on places along it, such as a machine's knee and foot.
    fittings: list[tuple[float, str]] = []
    # The prostheses that get a sheet of their own.
    models: list[str] = []


class Limb(msgspec.Struct):
    """Shapes are joints, with "|" between strokes. One that is left out comes from the limb it is *like*."""

    style: str
    shapes: dict[str, str] = {}
    like: str = ""
    mirrored: bool = False
    shift: float = 0
    steps_behind: int = 0


def strokes_of(limbs: dict[str, Limb], name: str, shape: str) -> list[Array]:
    limb = limbs[name]
    if shape in limb.shapes:
        return [points(stroke) for stroke in limb.shapes[shape].split("|")]
    if shape.endswith(".severed") and not limb.mirrored:
        return strokes_of(limbs, name, shape.removesuffix(".severed"))
    if shape.startswith("step") and limb.steps_behind:
        shape = f"step{(int(shape[-1]) + limb.steps_behind - 1) % WALK_STEPS + 1}"
    strokes = strokes_of(limbs, limb.like, shape)
    if limb.mirrored:
        return [np.array([2 * MIDDLE, 0]) + stroke * (-1, 1) for stroke in strokes]
    return [stroke + np.array([limb.shift, 0]) for stroke in strokes]


class Field(NamedTuple):
    """For each pixel: how far outside the limb it is, its place along it, and how much light it gets."""

    outside: Array
    along: Array
    light: Array


def _measure(strokes: list[Array], radii: list[float], end: float) -> Field:
    pixels = np.moveaxis(np.indices(DOLL_SIZE), 0, -1) + 0.5 - ORIGIN
    bones = []
    for stroke in strokes:
        for joint, (start, stop) in enumerate(pairwise(stroke)):
            if joint < end:
                bone = stop - start
                share = np.clip((pixels - start) @ bone / (bone @ bone), 0, min(1, end - joint))
                away = pixels - start - share[..., None] * bone
                radius = np.interp(joint + share, range(len(radii)), radii)
                bones.append([np.linalg.norm(away, axis=-1) - radius, joint + share, away @ LIGHT / radius])
    fields = np.array(bones)
    return Field(*np.take_along_axis(fields, fields[:, :1].argmin(0)[None], 0)[0])


class LimbPainter:
    def __init__(self, strokes: list[Array], style: LimbStyle, state: str, colors: dict[str, Color]) -> None:
        self._strokes, self._style, self._state, self._colors = strokes, style, state, colors
        self._lost = state == "severed"
        self._stump = STUMP + style.sunk / 2
        self._field = _measure(strokes, style.radii, self._stump if self._lost else np.inf)

    def row(self, name: str) -> pygame.Surface:
        painters = {
            "body": self._body,
            "prosthesis": self._prosthesis,
            "scar": self._scar,
            "wound": self._wound,
            "bandage": self._bandage,
            "bleeding": self._bleeding,
            "grip": self._grip,
        }
        return painters.get(name, self._armor)()

    def _paint(self, bands: list[Band], swell: float = 0) -> pygame.Surface:
        outside, along, light = self._field
        picture = blank(*DOLL_SIZE)
        for band in bands:
            shades = tuple(self._colors[letter] for letter in band.letters)
            covered = (outside <= swell) & (along >= band.start) & (along <= band.end)
            picture.blit(from_arrays(pick(shades, np.digitize(light, [-0.3, 0.42])), covered * 255))
        return picture

    def _stamp(self, picture: pygame.Surface, rows: str, place: float, down: int = 0) -> pygame.Surface:
        stroke = self._strokes[0]
        x, y = (np.interp(place, range(len(stroke)), stroke[:, axis]) + ORIGIN[axis] for axis in (0, 1))
        mark = grid(rows, self._colors)
        picture.blit(mark, (round(x - mark.width / 2), round(y - mark.height / 2) + down))
        return picture

    def _body(self) -> pygame.Surface:
        return self._fitted(self._paint(self._style.bands))

    def _fitted(self, picture: pygame.Surface) -> pygame.Surface:
        for place, rows in self._style.fittings:
            if not self._lost or place < self._stump:
                self._stamp(picture, rows, place)
        return picture

    def _prosthesis(self) -> pygame.Surface:
        return self.model(Model([Band(0.6, 9, "YXW"), Band(0.9, 1.1, "suy"), Band(1.8, 2, "ZZY")], -0.45))

    def model(self, model: Model) -> pygame.Surface:
        picture = self._paint(model.bands, model.swell)
        if model.tip and not self._lost:
            self._stamp(picture, model.tip, 2)
        picture.blit(self._paint([Band(0, 0.6, self._style.bands[0].letters), Band(0.45, 0.65, "nml")]))
        return picture

    def _armor(self) -> pygame.Surface:
        return self._paint(self._style.armor, 0.55)

    def _scar(self) -> pygame.Surface:
        return self._stamp(blank(*DOLL_SIZE), "H.. .H. ..H", SCAR)

    def _wound(self) -> pygame.Surface:
        if self._lost:
            return self._stamp(self._ghost(), ".TTT. TRRRT RRbRS .SRS.", self._stump)
        start, end = np.add(WOUNDS[self._state], self._style.sunk)
        # The near-black rim is what lets blood read on an orange sleeve.
        picture = self._paint([Band(start - 0.2, end + 0.2, "TTT"), Band(start, end, "SRR")])
        if self._state == "broken":
            return self._stamp(picture, "b.... bbS.. .bbR. ..SR.", 1)
        return self._stamp(picture, "P", (start + end) / 2)

    def _ghost(self) -> pygame.Surface:
        whole = _measure(self._strokes, self._style.radii, np.inf)
        rim = (abs(whole.outside) < 0.55) & (self._field.outside > 1.6)
        dots = rim & (np.indices(DOLL_SIZE).sum(0) % 2 == 0)
        inside = (whole.outside < 0.3) & (self._field.outside > 0)
        shades = pick((self._colors["k"], self._colors["w"]), dots)
        return from_arrays(shades, np.where(dots, GHOST_STRENGTH, inside * 120))

    def _bandage(self) -> pygame.Surface:
        start, end = (self._stump - 0.2, self._stump) if self._lost else np.add(BANDAGE, self._style.sunk)
        return self._stamp(self._paint([Band(start, end, "vww")], 0.45), "R", (start + end) / 2)

    def _bleeding(self) -> pygame.Surface:
        place = self._stump if self._lost else 1
        picture = self._stamp(blank(*DOLL_SIZE), "TRT .R. .S.", place)
        outward = "{}...." if self._strokes[0][0][0] < MIDDLE else "....{}"
        return self._stamp(picture, " ".join(outward.format(row) for row in DRIPS.split()), place, down=5)

    def _grip(self) -> pygame.Surface:
        return self._stamp(blank(*DOLL_SIZE), "k", len(self._strokes[0]) - 1)
