"""Paints a stiff part, such as a gun, a tank or a hull, in every state from one grid."""

import msgspec
import numpy as np
import pygame
from pygame import Vector2

from game.ui.art.formats import DOLL_SIZE
from game.ui.art.look import STATES
from tools.art.drawing import ORIGIN, Stamp, points
from tools.art.limbs import GHOST_STRENGTH
from tools.art.palette import Color
from tools.art.pixels import Array, blank, from_arrays, grid, noise, pick, turned

LAMPS_OUT = str.maketrans("acFHQG89", "ZYZYYZYY")
# How far around each of its hits a part is blackened, and how much is torn from its edge.
SOOT = {"disabled": 2.5, "crippled": 4, "broken": 6.5, "severed": 5}
TORN = {"crippled": 2.6, "broken": 4.6, "severed": 4.6}
SOOT_SHARE = 0.45
# Those reaches are for a part of this many pixels, or more.
FULL_AREA = 400
# A state shows one more hit than the state before it, and the first ones have grown.
HOLES = (
    "k.W.. .kkW. WkLkZ .Zk.k ..Z..",
    ".WZ.k WkkZ. ZkOk. .Zk.. ..L..",
    "..W.Z WkkkZ kOQk. ZkOkk .Zk.Z ..L.. ..L..",
    "W.kk.. .kkOkZ kOQyOk WkOQk. .ZkkkZ Z.Lk.. ..L... ..L...",
)
WIRES = "y.O.. .kOk. kZkQy .k.k."


class Piece(msgspec.Struct):
    """Shapes are named like columns. A state without one is "ruined" or "stand", bent and burnt."""

    shapes: dict[str, Stamp]
    hinge: str
    hits: str
    tear: str
    # Degrees about the hinge when disabled, crippled and broken.
    droop: tuple[float, float, float] = (0, 0, 0)
    # What is left around the hinge when it is severed.
    stump: float = 3.5
    # Whether it trails wires when severed.
    wired: bool = True
    # Shapes that are the plain one turned about the hinge, or moved.
    turns: dict[str, float] = {}
    shifts: dict[str, tuple[int, int]] = {}


def _distance(place: Array) -> Array:
    """Return how far each pixel of a cell is from a place, roughened."""
    pixels = np.moveaxis(np.indices(DOLL_SIZE), 0, -1) + 0.5 - ORIGIN
    return np.asarray(np.linalg.norm(pixels - place, axis=-1) + 2.4 * noise(*DOLL_SIZE, 1.5, 1.5, 5) - 1.2)


class PiecePainter:
    def __init__(self, piece: Piece, column: str, colors: dict[str, Color]) -> None:
        shape, _, state = column.partition(".")
        self._piece, self._colors = piece, colors
        whole_wreck = shape == "wreck" and state not in ("broken", "severed")
        self._state = "crippled" if whole_wreck else state or "hurt"
        self._harm = STATES.index(self._state) - 1
        self._lost = self._state == "severed"
        self._as_drawn = column in piece.shapes and self._harm > 0
        names = (column, *["ruined"] * bool(self._harm), shape, "stand")
        self._stamp = next(piece.shapes[name] for name in names if name in piece.shapes)
        self._shift = piece.shifts.get(shape, (0, 0))
        self._hinge, self._hits = points(piece.hinge)[0], points(piece.hits)[: self._harm + 1]
        self._angle = 0 if self._as_drawn else piece.turns.get(shape, (0, *piece.droop, 0)[self._harm])

    def row(self, name: str) -> pygame.Surface:
        picture = self._wound() if name == "wound" else self._battered(self._stamp)
        picture.scroll(*self._shift, pygame.SCROLL_ERASE)
        return turned(picture, self._angle, Vector2(*self._hinge) + ORIGIN)

    def _put(self, picture: pygame.Surface, rows: str, place: Array) -> pygame.Surface:
        mark = grid(rows, self._colors)
        picture.blit(mark, round(Vector2(*place) + ORIGIN - Vector2(mark.size) / 2))
        return picture

    def _battered(self, stamp: Stamp) -> pygame.Surface:
        if not self._harm or self._as_drawn:
            return stamp.cell(self._colors)
        picture = Stamp(stamp.x, stamp.y, stamp.rows.translate(LAMPS_OUT)).cell(self._colors)
        rgb, solid = (
            pygame.surfarray.array3d(picture).astype(float),
            pygame.surfarray.array_alpha(picture) > 0,
        )
        size = min(1, solid.sum() / FULL_AREA) ** 0.35
        burnt = np.min([_distance(hit) for hit in self._hits], axis=0) < SOOT[self._state] * size
        rgb[burnt] += (np.array(self._colors["L"]) - rgb[burnt]) * SOOT_SHARE
        solid &= _distance(points(self._piece.tear)[0]) > TORN.get(self._state, -9)
        if self._lost:
            solid &= _distance(self._hinge) < self._piece.stump
        return from_arrays(rgb, solid * 255)

    def _wound(self) -> pygame.Surface:
        if self._lost:
            return self._put(self._ghost(), WIRES, self._hinge) if self._piece.wired else self._ghost()
        picture = blank(*DOLL_SIZE)
        for age, hit in enumerate(() if self._as_drawn else self._hits):
            self._put(picture, HOLES[self._harm - age], hit)
        if self._harm:
            beside = pygame.surfarray.array_alpha(self._battered(self._stamp)) == 0
            pygame.surfarray.pixels_alpha(picture)[beside] = 0
        return picture

    def _ghost(self) -> pygame.Surface:
        """Dot the outline of what is gone, as a lost limb's is."""
        whole = pygame.surfarray.array_alpha(self._piece.shapes["stand"].cell(self._colors)) > 0
        gone = whole & (pygame.surfarray.array_alpha(self._battered(self._stamp)) == 0)
        inner = np.all([np.roll(whole, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
        dots = gone & ~inner & (np.indices(DOLL_SIZE).sum(0) % 2 == 0)
        shades = pick((self._colors["k"], self._colors["w"]), dots)
        return from_arrays(shades, np.where(dots, GHOST_STRENGTH, gone * 90))
