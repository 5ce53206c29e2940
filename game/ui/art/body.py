"""One body's pictures, loaded as they are first needed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import pygame

from game.errors import InputError
from game.text import tr
from game.ui.art.folders import BUNDLED, ArtFolders
from game.ui.art.formats import DOLL_SIZE, GEAR_ROWS, BodyArt, PartArt, PoseFrame
from game.ui.art.look import Look, PartLook
from game.ui.art.paint import Cutout, cut_out

FALLBACK_BODY = "human"
FOUR_LEGGED_BODY = "dog"
SIDES = ("0", "1")


class Sheet:
    """A picture cut into doll-sized cells with named columns and rows."""

    def __init__(self, picture: pygame.Surface | None, columns: Sequence[str], rows: Sequence[str]) -> None:
        self._cells: dict[tuple[str, str], Cutout | None] = {}
        if picture is None:
            return
        width, height = DOLL_SIZE
        for x, column in enumerate(columns[: picture.width // width]):
            for y, row in enumerate(rows[: picture.height // height]):
                self._cells[column, row] = cut_out(picture.subsurface(x * width, y * height, width, height))

    def __bool__(self) -> bool:
        return bool(self._cells)

    def cell(self, column: str, *rows: str) -> Cutout | None:
        """Return the first of *rows* that has something painted in it."""
        return next(filter(None, (self._cells.get((column, row)) for row in rows)), None)


class Body:
    def __init__(self, folders: ArtFolders, name: str) -> None:
        own = folders.record(f"bodies/{name}/body", BodyArt)
        art = own or folders.record(f"bodies/{FALLBACK_BODY}/body", BodyArt)
        if art is None:
            raise InputError(BUNDLED, tr("the game's own art is missing; install it again"))
        self.art = art
        self.folders = folders
        self.folder = f"bodies/{name if own else FALLBACK_BODY}"
        self._poses = folders.style.poses | art.poses
        self.sheet = lru_cache(64)(self._read_sheet)
        self.gear = lru_cache(64)(self._read_gear)
        self.plate = lru_cache(64)(self._read_plate)

    def cast(self, look: Look) -> dict[str, PartLook]:
        """Return the look of each drawn part: the one of its name, or else a spare one of its kind."""
        kinds = {part.name: part.kind for part in self.art.parts}
        cast = {part.name: part for part in look.parts if part.name in kinds}
        spare = [part for part in look.parts if part.name not in cast]
        for name, kind in kinds.items():
            if name not in cast and (alike := [part for part in spare if part.kind in (kind, "")]):
                cast[name] = max(alike, key=lambda part: ("left" in part.name) == ("left" in name))
                spare.remove(cast[name])
        return {name: cast.get(name) or PartLook(name) for name in kinds}

    def frames(self, pose: str) -> tuple[PoseFrame, ...]:
        return self._poses.get(pose) or self._poses["idle"]

    def _read_sheet(self, name: str) -> Sheet:
        part = next(part for part in self.art.parts if part.name == name)
        return Sheet(self.folders.read(f"{self.folder}/doll/{name}"), part.columns, part.rows)

    def _read_gear(self, role: str) -> Sheet:
        return Sheet(self.folders.read(f"{self.folder}/roles/{role}"), SIDES, GEAR_ROWS)

    def _read_plate(self, name: str) -> tuple[Cutout, pygame.Vector2] | None:
        """Return a layer of the large figure and the size of the canvas that it was painted on."""
        picture = self.folders.read(f"{self.folder}/figure/{name}")
        cutout = cut_out(picture) if picture else None
        return (cutout, pygame.Vector2(picture.size)) if picture and cutout else None


def armor_names(part: PartArt, look: PartLook) -> Iterable[str]:
    """Return the pictures to try for what a part wears: its own, then the part's usual armor."""
    return (look.armor, *part.armors[:1]) if look.armor else ()
