"""A map's art with no file behind it. Saves and replays embed this, so it is a stored format.

Positions are map pixels from the board's top left. Sprites are numbered from 1, and 0 means none.
"""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from game.content.geometry import Affine, Box
from game.content.tiled import limits
from game.protocol.weather import Weather
from game.rules.frozen import Frozen, replace
from game.text import tr

VERSION = 1
PIXEL_BYTES = 4

_FAR = 1 << 29
Index = Annotated[int, Meta(ge=0, lt=1 << 31)]
Side = Annotated[int, Meta(ge=1, le=limits.MAX_IMAGE_SIDE)]
Position = Annotated[float, Meta(ge=-_FAR, le=_FAR)]
Length = Annotated[float, Meta(ge=0.01, le=limits.MAX_IMAGE_SIDE)]
Opacity = Annotated[float, Meta(ge=0, le=1)]
Channel = Annotated[int, Meta(ge=0, le=255)]
Color = tuple[Channel, Channel, Channel, Channel]


class Picture(Frozen, frozen=True):
    width: Side
    height: Side
    file: bytes = b""
    """An image file. A picture without one takes the next of the scenery's ``pixels``."""


class SpriteFrame(Frozen, frozen=True):
    picture: Index
    duration_ms: Index = 0


class Sprite(Frozen, frozen=True):
    """A tile as it is drawn: a picture or an animation, fitted to a box and flipped."""

    frames: Annotated[tuple[SpriteFrame, ...], Meta(min_length=1)]
    width: Length
    height: Length
    offset: tuple[Position, Position] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    transposed: bool = False
    keeps_aspect: bool = False
    open: Index = 0
    broken: Index = 0

    def placement(self, width: int, height: int) -> Affine:
        """Return where a picture of this size goes, measured from the box's bottom left."""
        scale_x, scale_y = self.width / width, self.height / height
        if self.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        placed = Affine(dx=-width / 2, dy=-height / 2).scaled(scale_x, scale_y)
        across, down = self.width, self.height
        if self.transposed:
            placed, across, down = placed.transposed(), down, across
        placed = placed.scaled(-1 if self.flip_x else 1, -1 if self.flip_y else 1)
        return placed.moved(across / 2 + self.offset[0] * scale_x, self.offset[1] * scale_y - down / 2)


class Prop(Frozen, frozen=True):
    """A sprite off the grid: a tile object or an image layer. It is held and turned at its bottom left."""

    sprite: Index
    x: Position
    y: Position
    rotation: Position = 0
    opacity: Opacity = 1
    tiles: tuple[Index, ...] = ()
    """It changes when one of these opens or breaks."""


class ArtLayer(Frozen, frozen=True):
    cells: bytes = b""
    """For every tile of the board, its sprite: little-endian 32-bit numbers under zlib."""
    fixtures: bytes = b""
    """Like ``cells``: 1 where the sprite changes when the tile under it opens or breaks."""
    props: tuple[Prop, ...] = ()
    offset: tuple[Position, Position] = (0, 0)
    opacity: Opacity = 1
    tint: Color | None = None
    blend: str = "normal"
    repeat_x: bool = False
    repeat_y: bool = False
    roof: bool = False


class Scenery(Frozen, frozen=True):
    version: int
    width: Side
    height: Side
    tile_width: Side
    tile_height: Side
    extent: tuple[int, int, Index, Index]
    """The x, y, width and height of the picture that Tiled exports."""
    pictures: tuple[Picture, ...]
    pixels: bytes
    """The RGBA rows of one picture after another, under zstd."""
    sprites: tuple[Sprite, ...]
    layers: tuple[ArtLayer, ...]
    leftward: bool = False
    upward: bool = False
    """With ``leftward``, the order in which tiles are drawn."""
    background: Color | None = None
    cliffs_drawn: bool = False
    """The art has its own cliffs, ramps and ladders, so only the shading by level is added."""
    weather: Weather = "clear"
    frosted: bool = False
    """Snow lies on its grass and leaves, which were drawn without any."""

    def under(self, weather: Weather | None) -> "Scenery":
        """Return the art in another weather than the map's own."""
        if not weather or weather == self.weather:
            return self
        return replace(self, weather=weather, frosted=weather == "snow")

    def sprite(self, number: int) -> Sprite:
        return self.sprites[number - 1]

    def forms(self, number: int) -> list[Sprite]:
        """Return a sprite and what it may turn into."""
        sprite = self.sprite(number)
        return [self.sprite(form) for form in (number, sprite.open, sprite.broken) if form]

    def reach(self, number: int, rotation: float = 0) -> Box:
        """Return all that a sprite may ever cover, measured from its bottom left."""
        return Box.union(self._boxes(number, rotation))

    def _boxes(self, number: int, rotation: float) -> Iterator[Box]:
        for sprite in self.forms(number):
            pictures = (self.pictures[frame.picture] for frame in sprite.frames)
            for size in {(picture.width, picture.height) for picture in pictures}:
                yield sprite.placement(*size).turned(rotation).bounds(*size)

    def verify(self) -> None:
        """Raise MapError unless the parts fit together and within the limits."""
        if self.version != VERSION:
            raise limits.MapError(tr("version {version} needs a newer game", version=self.version))
        limits.check_board(self.width, self.height)
        budget = limits.Budget()
        budget.spend(limits.LAYERS, len(self.layers))
        budget.spend(limits.CELLS, self.width * self.height * sum(bool(layer.cells) for layer in self.layers))
        budget.spend(limits.PIXELS, sum(picture.width * picture.height for picture in self.pictures))
        self._verify_sprites()

    def _verify_sprites(self) -> None:
        if any(frame.picture >= len(self.pictures) for sprite in self.sprites for frame in sprite.frames):
            raise limits.MapError(tr("a sprite has no picture"))
        every = range(1, len(self.sprites) + 1)
        poses = {(prop.sprite, prop.rotation) for layer in self.layers for prop in layer.props}
        forms = {form for sprite in self.sprites for form in (sprite.open, sprite.broken) if form}
        if not all(number in every for number in forms.union(number for number, _ in poses)):
            raise limits.MapError(tr("a sprite is missing"))
        for number, rotation in poses.union((number, 0) for number in every):
            for box in self._boxes(number, rotation):
                limits.check_picture(tr("a stretched or turned tile"), box.width, box.height)
                if max(abs(box.x), abs(box.y)) > _FAR:
                    raise limits.MapError(tr("a tile's offset is too large"))
