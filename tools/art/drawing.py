"""Reads the drawings: pixel grids and point lists kept as TOML beside this file."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
import pygame

from game.ui.art.formats import DOLL_SIZE
from tools.art.palette import (
    BLOOD,
    BLUE,
    FOCUS,
    INK,
    MOVEMENT,
    ORANGE,
    STEEL,
    TEXT,
    WHITE,
    Color,
    color,
    ramp,
)
from tools.art.pixels import Array, blank, grid

DRAWINGS = Path(__file__).parent / "drawings"
# Drawings put the feet at (20, 39); this moves them to the feet of a doll's cell.
ORIGIN = (12, 13)

_RAMPS = {
    "DCBA": BLUE,
    "rqp": ramp("3d425e 5d6683 8590a6"),
    "321": ramp("a5674f d99c76 f6cba0"),
    "jih": ramp("3a2422 5e3a2a 8a5a36"),
    "nml": ramp("452a26 77492f b07c48"),
    "gfe": ramp("3d4f35 667a45 9aa860"),
    "ZYXW": STEEL,
    "TSRPb": (*BLOOD, *ramp("ff9aa0 fff1dc")),
    "suy": ramp("8a5a1e d19a2c ffe066"),
    "vw": (color("c9c0b8"), WHITE),
    "ox": (color("8d92ab"), TEXT),
    "ac": (color("7fb4d8"), MOVEMENT),
    "OQ": (ORANGE[2], FOCUS),
    "k": (INK,),
    "G": ramp("2fb56f"),
    "LKJI": ramp("211d2b 363143 534c63 7d7690"),
    "7654": ramp("757d7c aeb3a2 dcdac2 f9f5e0"),
    "MNU": ramp("7d3328 c4502f f0875a"),
    "89": ramp("7df09a e2ffd8"),
    "EFH": ramp("a8322c f0564a ffa08c"),
}
COLORS: dict[str, Color] = {
    letter: shade for letters, shades in _RAMPS.items() for letter, shade in zip(letters, shades, strict=True)
}

Drawing = TypeVar("Drawing")


class Stamp(msgspec.Struct, array_like=True):
    """A pixel grid and where its corner goes."""

    x: int
    y: int
    rows: str

    def cell(self, colors: dict[str, Color] = COLORS) -> pygame.Surface:
        cell = blank(*DOLL_SIZE)
        cell.blit(grid(self.rows, colors), (self.x + ORIGIN[0], self.y + ORIGIN[1]))
        return cell


def read(name: str, kind: type[Drawing]) -> Drawing:
    return msgspec.toml.decode((DRAWINGS / f"{name}.toml").read_bytes(), type=kind)


def points(text: str) -> Array:
    """Parse "x,y x,y"."""
    return np.array([point.split(",") for point in text.split()], float)


def sheet(rows: Sequence[Sequence[pygame.Surface]]) -> pygame.Surface:
    """Lay cells of one size side by side."""
    width, height = rows[0][0].size
    picture = blank(width * len(rows[0]), height * len(rows))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            picture.blit(cell, (x * width, y * height))
    return picture
