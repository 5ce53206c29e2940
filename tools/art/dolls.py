"""Paints the sheets that a body's TOML asks for: one for each part, and one for each role's gear."""

import re
from collections.abc import Callable, Iterator

import msgspec
import pygame

from game.ui.art.formats import DOLL_SIZE, GEAR_ROWS, BodyArt, PartArt
from game.ui.art.look import STATES
from tools.art.drawing import COLORS, Stamp, read, sheet
from tools.art.limbs import MODELS, Limb, LimbPainter, LimbStyle, strokes_of
from tools.art.palette import ramp
from tools.art.pieces import Piece, PiecePainter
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
    """Heads and torsos are stamps named ROW or ROW/COLUMN. Limbs are joints, and stiff parts are pieces."""

    like: str = ""
    # How far the stamps that a part takes from that drawing are moved.
    moved: dict[str, tuple[int, int]] = {}
    # Letters that a limb's wounds take in place of blood's.
    wounds: dict[str, str] = {}
    stamps: dict[str, dict[str, Stamp]] = {}
    styles: dict[str, LimbStyle] = {}
    limbs: dict[str, Limb] = {}
    pieces: dict[str, Piece] = {}
    gear: dict[str, Stamp] = {}
    roles: dict[str, list[Outfit]] = {}
    mini: str = ""


def _completed(own: DollDrawing) -> DollDrawing:
    """Add what a drawing takes from the one that it is like. A redrawn row keeps none of its old variants."""
    if not own.like:
        return own
    parent = _completed(read(f"{own.like}_doll", DollDrawing))
    stamps = {}
    for part, inherited in parent.stamps.items():
        redrawn, (x, y) = own.stamps.get(part, {}), own.moved.get(part, (0, 0))
        kept = {name: stamp for name, stamp in inherited.items() if re.split("[./]", name)[0] not in redrawn}
        stamps[part] = {name: Stamp(old.x + x, old.y + y, old.rows) for name, old in kept.items()} | redrawn
    tables = {key: getattr(parent, key) | getattr(own, key) for key in ("styles", "limbs", "gear")}
    return msgspec.structs.replace(own, stamps=stamps, **tables)


class DollPainter:
    def __init__(self, name: str, body: BodyArt) -> None:
        self._body = body
        self._own = read(f"{name}_doll", DollDrawing)
        self._drawing = _completed(self._own)
        self._colors = COLORS | {blood: COLORS[letter] for blood, letter in self._own.wounds.items()}
        for letters, dye in zip(DYED_LETTERS, body.dyes, strict=False):
            self._colors.update(zip(letters, ramp(dye[0]), strict=True))

    def pictures(self) -> Iterator[tuple[str, pygame.Surface]]:
        for part in self._body.parts:
            if paint := self._painter_of(part.name):
                columns = [paint(part, column) for column in part.columns]
                yield f"doll/{part.name}", sheet(list(zip(*columns, strict=True)))
            if paint == self._limb_column:
                yield from self._models(part)
        for role, outfits in self._drawing.roles.items():
            rows = [[getattr(outfit, row) for outfit in outfits] for row in GEAR_ROWS]
            yield f"roles/{role}", sheet([list(map(self._gear, row)) for row in rows])
            if any("beard" in worn for row in rows for worn in row):
                shaved = [[[each for each in worn if each != "beard"] for worn in row] for row in rows]
                yield f"roles/{role}.she", sheet([list(map(self._gear, row)) for row in shaved])
        if self._own.mini:
            yield "mini", sheet([[self._mini(index) for index in range(len(self._body.parts))]])

    def _painter_of(self, part: str) -> Callable[[PartArt, str], list[pygame.Surface]] | None:
        """A part that this drawing leaves as it was needs no sheet of its own."""
        if part in self._own.pieces:
            return self._piece_column
        if part in self._drawing.limbs and self._drawing.limbs[part].style in self._own.styles:
            return self._limb_column
        return self._stamped_column if part in self._own.stamps else None

    def _piece_column(self, part: PartArt, column: str) -> list[pygame.Surface]:
        painter = PiecePainter(self._own.pieces[part.name], column, self._colors)
        return [painter.row(row) for row in part.rows]

    def _models(self, part: PartArt) -> Iterator[tuple[str, pygame.Surface]]:
        for name in self._drawing.styles[self._drawing.limbs[part.name].style].models:
            cells = [self._limb_painter(part, column).model(MODELS[name]) for column in part.columns]
            yield f"doll/{part.name}.{name}", sheet([cells])

    def _limb_column(self, part: PartArt, column: str) -> list[pygame.Surface]:
        painter = self._limb_painter(part, column)
        return [painter.row(row) for row in part.rows]

    def _limb_painter(self, part: PartArt, column: str) -> LimbPainter:
        ending = column.partition(".")[2]
        state = ending if ending in STATES else "hurt"
        strokes = strokes_of(self._drawing.limbs, part.name, column)
        style = self._drawing.styles[self._drawing.limbs[part.name].style]
        return LimbPainter(strokes, style, state, self._colors)

    def _stamped_column(self, part: PartArt, column: str) -> list[pygame.Surface]:
        stamps, ending = self._drawing.stamps[part.name], column.rpartition(".")[2]
        found = (stamps.get(f"{row}/{ending}") or stamps.get(row) for row in part.rows)
        return [stamp.cell(self._colors) if stamp else blank(*DOLL_SIZE) for stamp in found]

    def _gear(self, names: list[str]) -> pygame.Surface:
        cell = blank(*DOLL_SIZE)
        for name in names:
            cell.blit(self._drawing.gear[name].cell(self._colors))
        return cell

    def _mini(self, index: int) -> pygame.Surface:
        """The mini grid numbers each pixel by its part's place in the body."""
        rows = "".join(mark if mark == str(index) or mark.isspace() else "." for mark in self._drawing.mini)
        return grid(rows, {str(index): (255, 255, 255)})
