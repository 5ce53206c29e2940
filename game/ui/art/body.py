"""One body's pictures, loaded as they are first needed."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import pygame

from game.errors import InputError
from game.text import tr
from game.ui.art.folders import BUNDLED, ArtFolders
from game.ui.art.formats import DOLL_SIZE, GEAR_ROWS, PartArt, PoseFrame
from game.ui.art.lineage import lineage
from game.ui.art.look import Look, PartLook
from game.ui.art.paint import Cutout, cut_out

FALLBACK_BODY = "human"
FOUR_LEGGED_BODY = "dog"
SIDES = ("0", "1")


class Sheet:
    """A picture cut into doll-sized cells with named columns and rows."""

    def __init__(self, picture: pygame.Surface | None, columns: Sequence[str], rows: Sequence[str]) -> None:
        self._cells: dict[tuple[str, str], pygame.Surface] = {}
        self._cutouts: dict[tuple[str, str], Cutout | None] = {}
        if picture is None:
            return
        width, height = DOLL_SIZE
        for x, column in enumerate(columns[: picture.width // width]):
            for y, row in enumerate(rows[: picture.height // height]):
                self._cells[column, row] = picture.subsurface(x * width, y * height, width, height)

    def __bool__(self) -> bool:
        return bool(self._cells)

    def cell(self, column: str, *rows: str) -> Cutout | None:
        """Return the first of *rows* that has something painted in it."""
        return next(filter(None, (self._cutout((column, row)) for row in rows)), None)

    def _cutout(self, name: tuple[str, str]) -> Cutout | None:
        """Most cells are never shown, so each is cut out when it is first wanted."""
        if name in self._cells and name not in self._cutouts:
            self._cutouts[name] = cut_out(self._cells[name])
        return self._cutouts.get(name)


class Body:
    def __init__(self, folders: ArtFolders, name: str) -> None:
        self._lineage = lineage(folders, name) or lineage(folders, FALLBACK_BODY)
        if not self._lineage:
            raise InputError(BUNDLED, tr("the game's own art is missing; install it again"))
        self.art = art = self._lineage[0].art
        self.names = [ancestor.name for ancestor in self._lineage]
        """Its own name, and then those of the bodies that it is like."""
        self.folders = folders
        self._poses = ({"idle": (PoseFrame(),)} if art.rigid else folders.style.poses) | art.poses
        self.sheet = lru_cache(64)(self._read_sheet)
        self.gear = lru_cache(64)(self._read_gear)
        self.plate = lru_cache(64)(self._read_plate)

    def cast(self, look: Look) -> dict[str, PartLook]:
        """Return the look of each drawn part: the one of its name, or else a spare one of its kind."""
        kinds = {part.name: part.kind for part in self.art.parts if not part.carried_by}
        cast = {part.name: part for part in look.parts if part.name in kinds}
        spare = [part for part in look.parts if part.name not in cast]
        for name, kind in kinds.items():
            if name not in cast and (alike := [part for part in spare if part.kind in (kind, "")]):
                cast[name] = max(alike, key=lambda part: ("left" in part.name) == ("left" in name))
                spare.remove(cast[name])
        cast = {name: cast.get(name) or PartLook(name) for name in kinds}
        return {part.name: cast[self._owner(part, look, cast)] for part in self.art.parts}

    def _owner(self, part: PartArt, look: Look, cast: dict[str, PartLook]) -> str:
        """A thing that is carried fares as its bearer does. The left-handed bear it on the other side."""
        bearer = next((each for each in self.art.parts if each.name == part.carried_by), part)
        owner = bearer.mirror if bearer is not part and look.left_handed else bearer.name
        return owner if owner in cast else next(iter(cast))

    @cached_property
    def mini(self) -> pygame.Surface | None:
        """The small diagram's strip. An ancestor's fits only if no part was added since."""
        alike = (each for each in self._lineage if len(each.art.parts) == len(self.art.parts))
        return next(filter(None, (each.folders.picture(f"bodies/{each.name}/mini") for each in alike)), None)

    def _read(self, name: str) -> pygame.Surface | None:
        pictures = (each.folders.read(f"bodies/{each.name}/{name}") for each in self._lineage)
        return next(filter(None, pictures), None)

    def frames(self, pose: str) -> tuple[PoseFrame, ...]:
        return self._poses.get(pose) or self._poses["idle"]

    def _read_sheet(self, name: str, model: str = "") -> Sheet:
        part = next(part for part in self.art.parts if part.name == name)
        if model:
            return Sheet(self._read(f"doll/{name}.{model}"), part.columns, ["body"])
        return Sheet(self._read(f"doll/{name}"), part.columns, part.rows)

    def _read_gear(self, role: str) -> Sheet:
        return Sheet(self._read(f"roles/{role}"), SIDES, GEAR_ROWS)

    def _read_plate(self, name: str) -> tuple[Cutout, pygame.Vector2] | None:
        """Return a layer of the large figure and the size of the canvas that it was painted on."""
        picture = self._read(f"figure/{name}")
        cutout = cut_out(picture) if picture else None
        return (cutout, pygame.Vector2(picture.size)) if picture and cutout else None


def armor_names(part: PartArt, look: PartLook) -> Iterable[str]:
    """Return the pictures to try for what a part wears: its own, then the part's usual armor."""
    return (look.armor, *part.armors[:1]) if look.armor else ()
