"""Tilesets, embedded or in files of their own, and the gids that a map gives their tiles."""

from bisect import bisect_right, insort
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content.geometry import Box, Point
from game.content.textfile import read_bytes
from game.content.tiled import attributes, images, library
from game.content.tiled.attributes import integer, number, quoted
from game.content.tiled.cells import from_base64
from game.content.tiled.document import read_document
from game.content.tiled.files import Files
from game.content.tiled.limits import MAX_IMAGE_BYTES, MAX_IMAGE_SIDE, MAX_OFFSET, UNUSABLE, MapError, blaming
from game.content.tiled.model import Image, TileArt, TileFrame, Tileset
from game.content.tiled.objects import TILE_BITS, Objects
from game.errors import InputError
from game.rules.frozen import replace
from game.text import tr, tr_count, translatable

_MAX_DURATION_MS = (1 << 31) - 1
# Tilesets that only templates use are numbered far from the map's own, so a stray id cannot land in one.
_TEMPLATE_GIDS = range(1 << 27, TILE_BITS, 1 << 18)


class Tilesets:
    """Maps often name art that they no longer use, so a fault in it is raised only once a tile is wanted."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._shapes = Objects(files)
        self._first_gids: list[int] = []
        self._by_first_gid: dict[int, Tileset | InputError] = {}
        self._tile_faults: dict[tuple[int, int], InputError] = {}
        self._by_path: dict[Path, int] = {}
        self._sizes: dict[Path, tuple[int, int] | InputError] = {}
        self._spare_gids = iter(_TEMPLATE_GIDS)

    @property
    def all(self) -> tuple[Tileset, ...]:
        return tuple(tileset for tileset in self._by_first_gid.values() if isinstance(tileset, Tileset))

    def add(self, element: Element, owner: Path) -> None:
        # ":/" is the editor's built-in automapping tileset, which no finished map draws.
        if element.get("source", "").startswith((":/", "qrc:")):
            return
        first_gid = integer(element, "firstgid", 1, low=1, high=TILE_BITS)
        try:
            with blaming(owner):
                self._add(element, owner, first_gid)
        except InputError as error:
            if self._files.budget.overspent:
                raise
            self._files.budget.spend(UNUSABLE, 1)
            self._by_first_gid[first_gid] = error
            insort(self._first_gids, first_gid)
            self._files.warnings.append(tr("An unused tileset is left out: {cause}.", cause=error.cause))

    def first_gid_of(self, element: Element, template: Path) -> int:
        """Return where a template's tileset starts, adding it if the map lacks it."""
        if source := element.get("source"):
            path = self._files.locate(source, template, "tileset").resolve()
            if path in self._by_path:
                return self._by_path[path]
        if (first_gid := next(self._spare_gids, None)) is None:
            raise MapError(
                tr("too many tilesets in templates; the limit is {most}", most=len(_TEMPLATE_GIDS))
            )
        self._add(element, template, first_gid)
        return first_gid

    def find(self, gid: int) -> tuple[Tileset, TileArt] | None:
        if not (index := bisect_right(self._first_gids, gid)):
            return None
        first_gid = self._first_gids[index - 1]
        tileset = self._by_first_gid[first_gid]
        if isinstance(tileset, InputError):
            raise tileset
        tile = tileset.tile(gid - first_gid)
        for drawn in (gid - first_gid, *(frame.tile for frame in (tile.frames if tile else ()))):
            if fault := self._tile_faults.get((first_gid, drawn)):
                raise fault
        return None if tile is None else (tileset, tile)

    def image(self, parent: Element, owner: Path) -> Image | None:
        """Return the image of a tileset, tile or layer at its real size, whatever size is declared."""
        if (element := parent.find("image")) is None:
            return None
        key = attributes.color(element, "trans")
        if source := element.get("source"):
            path = self._files.locate(source, owner, translatable("image"))
            return Image(path, *self._size(path), key)
        try:
            data = from_base64(element.findtext("data", ""))
        except ValueError as error:
            raise MapError(tr("an embedded image: {cause}", cause=error)) from None
        return Image(owner, *images.measure(data), key, data) if data else None

    def _size(self, path: Path) -> tuple[int, int]:
        if path not in self._sizes:
            try:
                with blaming(path):
                    self._sizes[path] = images.measure(read_bytes(path, MAX_IMAGE_BYTES))
            except InputError as error:
                self._sizes[path] = error
        if isinstance(size := self._sizes[path], InputError):
            raise size
        return size

    def _add(self, element: Element, owner: Path, first_gid: int) -> None:
        if source := element.get("source"):
            owner = self._files.locate(source, owner, "tileset")
            self._by_path.setdefault(owner.resolve(), first_gid)
        with blaming(owner):
            if source:
                element = read_document(owner, "tileset", self._files.budget)
                if element.get("source"):
                    raise MapError(tr("a tileset file cannot refer to itself or to another tileset"))
            self._by_first_gid[first_gid] = self._tileset(element, owner, first_gid)
        insort(self._first_gids, first_gid)

    def _tileset(self, element: Element, owner: Path, first_gid: int) -> Tileset:
        sheet = self.image(element, owner)
        # A collection's declared tile size is only a note for the editor.
        width, height = (
            integer(element, name, None, 1, MAX_IMAGE_SIDE) if sheet else 0
            for name in ("tilewidth", "tileheight")
        )
        tileset = Tileset(
            name=element.get("name") or owner.stem,
            tile_width=width,
            tile_height=height,
            sheet=sheet,
            margin=integer(element, "margin"),
            spacing=integer(element, "spacing"),
            offset=_offset(element.find("tileoffset")),
            anchor=_anchor(element.get("objectalignment", "")),
            fills_cell=element.get("tilerendersize") == "grid",
            keeps_aspect=element.get("fillmode") == "preserve-aspect-fit",
        )
        return replace(tileset, described=self._tiles(element, tileset, owner, first_gid))

    def _tiles(self, parent: Element, tileset: Tileset, owner: Path, first_gid: int) -> dict[int, TileArt]:
        tiles, faults = {}, {}
        for element in parent.iterfind("tile"):
            tile_id = integer(element, "id", None, high=TILE_BITS)
            try:
                with blaming(owner):
                    image = self.image(element, owner)
                    tile = (
                        TileArt(tile_id, image, _part_of(image, element)) if image else tileset.tile(tile_id)
                    )
            except InputError as error:
                faults[first_gid, tile_id] = error
                continue
            if tile:
                tiles[tile_id] = self._described(tile, element, owner)
        if faults:
            self._tile_faults |= faults
            self._files.warnings.append(
                tr_count(
                    "An unused tile of tileset {tileset} is left out: {cause}.",
                    "{count:,} unused tiles of tileset {tileset} are left out. For the first, {cause}.",
                    len(faults),
                    tileset=quoted(tileset.name),
                    cause=next(iter(faults.values())).cause,
                )
            )
        return tiles

    def _described(self, tile: TileArt, element: Element, owner: Path) -> TileArt:
        frames = [
            TileFrame(
                integer(frame, "tileid", None, high=TILE_BITS),
                integer(frame, "duration", high=_MAX_DURATION_MS),
            )
            for frame in element.iterfind("animation/frame")
        ]
        shapes = [self._shapes.clean(shape, owner) for shape in element.iterfind("objectgroup/object")]
        return replace(
            tile,
            type=attributes.class_of(element),
            properties=attributes.properties(element),
            frames=tuple(frames),
            shapes=tuple(map(library.read_shape, shapes)),
        )


def _offset(element: Element | None) -> Point:
    if element is None:
        return 0, 0
    return number(element, "x", 0, -MAX_OFFSET, MAX_OFFSET), number(element, "y", 0, -MAX_OFFSET, MAX_OFFSET)


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        alignment = "bottomleft"
    x = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    y = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    return x, y


def _part_of(image: Image, tile: Element) -> Box:
    x, y = integer(tile, "x"), integer(tile, "y")
    width = min(integer(tile, "width") or image.width, image.width - x)
    height = min(integer(tile, "height") or image.height, image.height - y)
    if width < 1 or height < 1:
        raise MapError(
            tr(
                "tile {id} lies outside its image {image}",
                id=quoted(tile.get("id")),
                image=quoted(image.path.name),
            )
        )
    return Box(x, y, width, height)
