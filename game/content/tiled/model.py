"""A Tiled map with its files, groups, chunks and templates resolved.

Positions are measured from the board's top left. The board of an infinite map is its painted part.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec import field

from game.content.geometry import Affine, Box, Point
from game.rules.frozen import Frozen

Properties = Mapping[str, object]
Color = tuple[int, int, int, int]
Shape = Literal["rectangle", "ellipse", "capsule", "polygon", "polyline", "point", "text"]

WHITE: Color = (255, 255, 255, 255)


class Image(Frozen, frozen=True):
    path: Path
    width: int
    height: int
    key: Color | None = None
    """The color that stands for transparency."""
    embedded: bytes = b""
    """The image file, when ``path`` is a map or tileset that holds it."""


class MapObject(Frozen, frozen=True, kw_only=True):
    id: int
    name: str
    type: str
    shape: Shape
    x: float
    y: float
    width: float
    height: float
    rotation: float
    anchor: Point = (0, 0)
    """Where (x, y) lies on the object, as fractions of its size."""
    points: tuple[Point, ...] = ()
    """A polygon's or polyline's corners, measured from (x, y)."""
    stamp: int = 0
    visible: bool = True
    opacity: float = 1
    properties: Properties

    @property
    def top_left(self) -> Point:
        """The corner before any rotation."""
        return self.x - self.anchor[0] * self.width, self.y - self.anchor[1] * self.height

    @property
    def placement(self) -> Affine:
        """From the object's own top left to its layer."""
        to_anchor = Affine(dx=-self.anchor[0] * self.width, dy=-self.anchor[1] * self.height)
        return to_anchor.turned(self.rotation).moved(self.x, self.y)


class TileFrame(Frozen, frozen=True):
    tile: int
    duration_ms: int


class TileArt(Frozen, frozen=True):
    """One tile of a tileset."""

    id: int
    image: Image
    box: Box
    type: str = ""
    properties: Properties = field(default_factory=dict)
    frames: tuple[TileFrame, ...] = ()
    shapes: tuple[MapObject, ...] = ()
    """Its collision shapes."""


class Tileset(Frozen, frozen=True, kw_only=True):
    name: str
    tile_width: int
    tile_height: int
    sheet: Image | None
    margin: int
    spacing: int
    offset: Point
    anchor: Point
    """Where its tile objects are held, as fractions of their size."""
    fills_cell: bool
    keeps_aspect: bool
    described: Mapping[int, TileArt] = {}
    """The tiles that have an image, properties, an animation or shapes of their own."""

    def tile(self, number: int) -> TileArt | None:
        if number in self.described or self.sheet is None:
            return self.described.get(number)
        step_x, step_y = self.tile_width + self.spacing, self.tile_height + self.spacing
        columns = max(0, (self.sheet.width - self.margin + self.spacing) // step_x)
        rows = max(0, (self.sheet.height - self.margin + self.spacing) // step_y)
        if not 0 <= number < columns * rows:
            return None
        x, y = self.margin + number % columns * step_x, self.margin + number // columns * step_y
        return TileArt(number, self.sheet, Box(x, y, self.tile_width, self.tile_height))


class Stamp(Frozen, frozen=True):
    """A tile, turned the way it is placed."""

    tileset: Tileset
    tile: TileArt
    flip_x: bool
    flip_y: bool
    transposed: bool


class Layer(Frozen, frozen=True, kw_only=True):
    """A layer, with what its groups pass down to it."""

    kind: Literal["tiles", "objects", "image", "group"] = "group"
    name: str = ""
    type: str = ""
    groups: tuple[str, ...] = ()
    """The names of the groups around it, innermost first."""
    visible: bool = True
    opacity: float = 1
    offset: Point = (0, 0)
    tint: Color = WHITE
    blend: str = "normal"
    properties: Properties = field(default_factory=dict)
    cells: Sequence[int] = ()
    """For every cell of the board, its stamp or 0."""
    objects: tuple[MapObject, ...] = ()
    """In the order in which they are drawn."""
    image: Image | None = None
    repeat_x: bool = False
    repeat_y: bool = False


class TiledMap(Frozen, frozen=True, kw_only=True):
    path: Path
    board: Box
    """The playing area, in Tiled's own tile coordinates."""
    tile_width: int
    tile_height: int
    infinite: bool
    render_order: str
    background: Color | None
    properties: Properties
    tilesets: tuple[Tileset, ...]
    layers: tuple[Layer, ...]
    stamps: Mapping[int, Stamp] = {}
    """Every tile in use, numbered from 1."""
    files: frozenset[Path] = frozenset()
    """The map's own file, and the tilesets, templates and images that it names."""
    warnings: tuple[str, ...] = ()
