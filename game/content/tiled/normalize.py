"""Any orthogonal map, rewritten as the one plain kind of XML tree that PyTMX reads correctly."""

import base64
from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.geometry import Box
from game.content.packing import pack_cells
from game.content.tiled import attributes, cells, limits
from game.content.tiled.attributes import flag, integer, number, quoted
from game.content.tiled.cells import Chunk
from game.content.tiled.document import read_document
from game.content.tiled.files import Files
from game.content.tiled.limits import MAX_OFFSET, MAX_TILE_SIDE, MapError
from game.content.tiled.model import WHITE, Image, Layer, Properties, TiledMap
from game.content.tiled.objects import HEXAGONAL_TURN, TILE_BITS, Objects
from game.content.tiled.tilesets import Tilesets
from game.errors import InputError
from game.rules.frozen import replace
from game.text import tr

_KINDS: dict[str, Literal["tiles", "objects", "image", "group"]] = {
    "layer": "tiles",
    "objectgroup": "objects",
    "imagelayer": "image",
    "group": "group",
}


class Normalized(NamedTuple):
    tree: Element
    """Tile and object layers for PyTMX. A layer's id is its place in ``outline.layers``."""
    outline: TiledMap
    """Everything that PyTMX would lose. Its layers have no cells or objects yet."""
    object_properties: dict[int, list[Properties]]
    """By layer id, the properties of each object in turn."""
    tilesets: Tilesets


def normalize(path: Path) -> Normalized:
    return _Normalizer(path).run()


class _Normalizer:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._files = Files()
        self._budget = self._files.budget
        self._tilesets = Tilesets(self._files)
        self._objects = Objects(self._files, self._tilesets.first_gid_of)
        self._tree = Element("map")
        self._known_gids = {0}

    def run(self) -> Normalized:
        root = read_document(self._path, "map", self._budget)
        outline = _outline(root, self._path)
        for tileset in root.iterfind("tileset"):
            self._tilesets.add(tileset, self._path)
        sources = list(self._flatten(root, Layer()))
        board = self._add_tile_layers(sources, outline)
        object_properties = {
            index: self._add_object_layer(index, element)
            for index, (layer, element) in enumerate(sources)
            if layer.kind == "objects"
        }
        outline = replace(
            outline,
            board=board,
            tilesets=self._tilesets.all,
            layers=tuple(layer for layer, _ in sources),
            files=frozenset({self._path, *self._files.found}),
            warnings=tuple(dict.fromkeys(self._files.warnings)),
        )
        return Normalized(self._tree, outline, object_properties, self._tilesets)

    def _flatten(self, parent: Element, group: Layer) -> Iterator[tuple[Layer, Element]]:
        for element in parent:
            if element.tag not in _KINDS:
                continue
            self._budget.spend(limits.LAYERS, 1)
            self._budget.spend(limits.PARTS, len(group.properties))
            layer = _layer(element, group)
            if layer.kind == "group":
                yield from self._flatten(element, replace(layer, groups=(layer.name, *layer.groups)))
            else:
                yield replace(layer, image=self._backdrop(layer, element)), element

    def _backdrop(self, layer: Layer, element: Element) -> Image | None:
        try:
            return self._tilesets.image(element, self._path)
        except (MapError, InputError) as error:
            if layer.visible and layer.opacity:
                raise
            # A hidden image is usually a sketch to trace over, left on its author's computer.
            self._files.warnings.append(
                tr("Hidden layer {layer}: {cause}.", layer=quoted(layer.name), cause=error)
            )
            return None

    def _add_tile_layers(self, sources: list[tuple[Layer, Element]], outline: TiledMap) -> Box:
        """Add the layers that hold any tile to the tree, and return the board that they lie on."""
        encoded = {
            index: cells.encoded_chunks(element, outline.board, outline.infinite)
            for index, (layer, element) in enumerate(sources)
            if layer.kind == "tiles"
        }
        for patches in encoded.values():
            self._budget.spend(limits.CELLS, sum(patch.box.width * patch.box.height for patch in patches))
        decoded = {index: list(self._chunks(patches)) for index, patches in encoded.items()}
        decoded = {index: chunks for index, chunks in decoded.items() if chunks}
        board = _painted_part(decoded) if outline.infinite and decoded else outline.board
        limits.check_board(board.width, board.height)
        limits.Budget().spend(limits.CELLS, board.width * board.height * len(decoded))
        for index, chunks in decoded.items():
            layer = SubElement(self._tree, "layer", id=str(index), width=str(board.width))
            data = SubElement(layer, "data", encoding="base64", compression="zlib")
            data.text = base64.b64encode(pack_cells(cells.lay_out(chunks, board), level=1)).decode()
        return board

    def _chunks(self, patches: list[cells.EncodedChunk]) -> Iterator[Chunk]:
        """Decode *patches*, check their tile ids and leave out the empty ones."""
        for patch in patches:
            gids = patch.decode()
            used = set(gids)
            for gid in sorted(used - self._known_gids):
                if not self._admit(gid):
                    y, x = divmod(gids.index(gid), patch.box.width)
                    raise MapError(
                        tr(
                            "layer {layer} at {x},{y} has the unknown tile id {tile}, which is in no tileset",
                            layer=quoted(patch.layer),
                            x=patch.box.x + x,
                            y=patch.box.y + y,
                            tile=gid & TILE_BITS,
                        )
                    )
            if any(gid & HEXAGONAL_TURN for gid in used):
                gids = array("I", [gid & ~HEXAGONAL_TURN for gid in gids])
            if any(used):
                yield Chunk(patch.box, gids)

    def _admit(self, gid: int) -> bool:
        """Count a gid as in use, and say whether a tileset has it."""
        if gid not in self._known_gids:
            self._budget.spend(limits.STAMPS, 1)
            self._known_gids.add(gid)
        return not gid & TILE_BITS or self._tilesets.find(gid & TILE_BITS) is not None

    def _add_object_layer(self, index: int, source: Element) -> list[Properties]:
        objects = [self._objects.clean(element, self._path) for element in source.iterfind("object")]
        for element, _ in objects:
            gid = int(element.attrib["gid"])
            if gid not in self._known_gids and not self._admit(gid):
                raise MapError(
                    tr(
                        "object {id} in layer {layer} has the unknown tile id {tile}, which is in no tileset",
                        id=element.get("id"),
                        layer=quoted(source.get("name")),
                        tile=gid & TILE_BITS,
                    )
                )
        if source.get("draworder") != "index":
            objects.sort(key=lambda clean: float(clean.element.attrib["y"]))
        SubElement(self._tree, "objectgroup", id=str(index)).extend([element for element, _ in objects])
        return [properties for _, properties in objects]


def _painted_part(layers: dict[int, list[Chunk]]) -> Box:
    board = Box.union(Box.union(chunk.painted()) for chunks in layers.values() for chunk in chunks)
    if max(abs(board.x), abs(board.y)) > MAX_OFFSET:
        raise MapError(tr("the tiles start too far from 0,0; the limit is {most:,} tiles", most=MAX_OFFSET))
    return board


def _outline(root: Element, path: Path) -> TiledMap:
    orientation = root.get("orientation", "orthogonal").strip().lower()
    if orientation != "orthogonal":
        kind = "staggered isometric" if orientation == "staggered" else orientation
        raise MapError(tr("the orientation is {kind}; only orthogonal maps are supported", kind=quoted(kind)))
    infinite = flag(root, "infinite")
    width, height = (integer(root, name, 0 if infinite else None) for name in ("width", "height"))
    if not infinite:
        limits.check_board(width, height)
    return TiledMap(
        path=path,
        board=Box(0, 0, max(1, width), max(1, height)),
        tile_width=integer(root, "tilewidth", None, 1, MAX_TILE_SIDE),
        tile_height=integer(root, "tileheight", None, 1, MAX_TILE_SIDE),
        infinite=infinite,
        render_order=root.get("renderorder", "right-down"),
        background=attributes.color(root, "backgroundcolor"),
        properties=attributes.properties(root),
        tilesets=(),
        layers=(),
    )


def _layer(element: Element, group: Layer) -> Layer:
    # Image layers once kept their offset in x and y.
    old_form = element.tag == "imagelayer" and "offsetx" not in element.attrib
    x, y = (
        passed + number(element, f"offset{axis}", number(element, axis) if old_form else 0)
        for axis, passed in zip("xy", group.offset, strict=True)
    )
    if max(abs(x), abs(y)) > MAX_OFFSET:
        name = quoted(element.get("name", ""))
        raise MapError(
            tr(
                "the offset of layer {layer} is too large; the limit is {most:,} pixels",
                layer=name,
                most=MAX_OFFSET,
            )
        )
    tints = zip(group.tint, attributes.color(element, "tintcolor") or WHITE, strict=True)
    red, green, blue, alpha = (round(outer * inner / 255) for outer, inner in tints)
    return Layer(
        kind=_KINDS[element.tag],
        name=element.get("name", ""),
        type=element.get("class", ""),
        groups=group.groups,
        visible=group.visible and flag(element, "visible", default=True),
        opacity=group.opacity * attributes.opacity(element),
        offset=(x, y),
        tint=(red, green, blue, alpha),
        blend=element.get("mode") or "normal",
        properties={**group.properties, **attributes.properties(element)},
        repeat_x=flag(element, "repeatx"),
        repeat_y=flag(element, "repeaty"),
    )
