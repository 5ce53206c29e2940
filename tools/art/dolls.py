"""Paints the sheets that a body's TOML asks for: one for each part, and one for each role's gear."""

from collections.abc import Iterator

import msgspec
import pygame

from game.ui.art.formats import DOLL_SIZE, GEAR_ROWS, BodyArt, PartArt
from game.ui.art.look import STATES
from tools.art.drawing import COLORS, Stamp, read, sheet
from tools.art.limbs import Limb, LimbPainter, LimbStyle, strokes_of
from tools.art.palette import ramp
from tools.art.pixels import blank, grid

# A body's first dye is its skin or fur, and its second its hair.
DYED_LETTERS = ("321", "jih")


class Outfit(msgspec.Struct):
    """Names of gear for each row of a role's sheet."""

    back: list[str] = []
    chest: list[str] = []
    face: list[str] = []
    hat: list[str] = []


class DollDrawing(msgspec.Struct):
    """Heads and torsos are stamps named ROW or ROW/COLUMN. Limbs are joints."""

    stamps: dict[str, dict[str, Stamp]]
    styles: dict[str, LimbStyle]
    limbs: dict[str, Limb]
    gear: dict[str, Stamp]
    roles: dict[str, list[Outfit]]
    mini: str


class DollPainter:
    def __init__(self, name: str, body: BodyArt) -> None:
        self._body = body
        self._drawing = read(f"{name}_doll", DollDrawing)
        self._colors = dict(COLORS)
        for letters, dye in zip(DYED_LETTERS, body.dyes, strict=False):
            self._colors.update(zip(letters, ramp(dye[0]), strict=True))

    def pictures(self) -> Iterator[tuple[str, pygame.Surface]]:
        for part in self._body.parts:
            paint = self._limb_column if part.name in self._drawing.limbs else self._stamped_column
            columns = [paint(part, column) for column in part.columns]
            yield f"doll/{part.name}", sheet(list(zip(*columns, strict=True)))
        for role, outfits in self._drawing.roles.items():
            rows = [[self._gear(getattr(outfit, row)) for outfit in outfits] for row in GEAR_ROWS]
            yield f"roles/{role}", sheet(rows)
        yield "mini", sheet([[self._mini(index) for index in range(len(self._body.parts))]])

    def _limb_column(self, part: PartArt, column: str) -> list[pygame.Surface]:
        ending = column.partition(".")[2]
        state = ending if ending in STATES else "hurt"
        strokes = strokes_of(self._drawing.limbs, part.name, column)
        style = self._drawing.styles[self._drawing.limbs[part.name].style]
        painter = LimbPainter(strokes, style, state, self._colors)
        return [painter.row(row) for row in part.rows]

    def _stamped_column(self, part: PartArt, column: str) -> list[pygame.Surface]:
        stamps, ending = self._drawing.stamps[part.name], column.rpartition(".")[2]
        found = (stamps.get(f"{row}/{ending}") or stamps[row] for row in part.rows)
        return [stamp.cell(self._colors) for stamp in found]

    def _gear(self, names: list[str]) -> pygame.Surface:
        cell = blank(*DOLL_SIZE)
        for name in names:
            cell.blit(self._drawing.gear[name].cell(self._colors))
        return cell

    def _mini(self, index: int) -> pygame.Surface:
        """The mini grid numbers each pixel by its part's place in the body."""
        rows = "".join(mark if mark == str(index) or mark.isspace() else "." for mark in self._drawing.mini)
        return grid(rows, {str(index): (255, 255, 255)})
