"""Small operations on pictures."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.ui.art.formats import Dye, Point

INK = (23, 19, 31)
CLEAR = (0, 0, 0, 0)
# Only wholly opaque pixels are solid: seams and the ghost of a lost limb are not.
SOLID = 254
Swaps = tuple[tuple[str, str], ...]


class Cutout(NamedTuple):
    """The painted area of a larger picture, and where it lay."""

    picture: pygame.Surface
    place: pygame.Rect


def blank(size: Point) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def converted(picture: pygame.Surface) -> pygame.Surface:
    """Return a copy in the pixel format that draws fastest. Unlike `convert_alpha`, this needs no display."""
    copy = blank(picture.size)
    copy.blit(picture, (0, 0))
    return copy


def cut_out(picture: pygame.Surface) -> Cutout | None:
    place = picture.get_bounding_rect()
    return Cutout(converted(picture.subsurface(place)), place) if place else None


def stack(cutouts: Iterable[Cutout | None]) -> Cutout | None:
    """Lay cutouts over each other, first at the bottom."""
    layers = [cutout for cutout in cutouts if cutout]
    if not layers:
        return None
    place = layers[0].place.unionall([layer.place for layer in layers])
    picture = blank(place.size)
    for layer in layers:
        picture.blit(layer.picture, layer.place.move(-place.x, -place.y))
    return Cutout(picture, place)


def outlined(picture: pygame.Surface, strength: int = 255) -> pygame.Surface:
    """Return *picture* with a line around what is solid in it, one pixel larger on every side."""
    shape = pygame.mask.from_surface(picture, SOLID)
    grown = pygame.Mask((picture.width + 2, picture.height + 2))
    for offset in ((0, 1), (2, 1), (1, 0), (1, 2)):
        grown.draw(shape, offset)
    lined = grown.to_surface(blank(grown.get_size()), setcolor=(*INK, strength), unsetcolor=CLEAR)
    lined.blit(picture, (1, 1))
    return lined


def swaps(dye: Dye, choice: int) -> Swaps:
    """Pair each color that sheets are painted in with its replacement."""
    pairs = zip(dye[0].split(), dye[choice % len(dye)].split(), strict=False)
    return tuple((f"#{old}", f"#{new}") for old, new in pairs if old != new)


def dyed(picture: pygame.Surface, colors: Swaps) -> pygame.Surface:
    copy = picture.copy()
    with pygame.PixelArray(copy) as pixels:
        for old, new in colors:
            pixels.replace(pygame.Color(old), pygame.Color(new))
    return copy


def tiled(tile: pygame.Surface, size: Point) -> pygame.Surface:
    cloth = blank(size)
    cloth.fblits(
        [(tile, (x, y)) for x in range(0, size[0], tile.width) for y in range(0, size[1], tile.height)]
    )
    return cloth


def silhouette(picture: pygame.Surface, color: pygame.typing.ColorLike) -> pygame.Surface:
    """Return *picture* in one flat color, keeping its soft edges."""
    flat = picture.copy()
    flat.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    flat.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return flat


def clipped(picture: pygame.Surface, shape: pygame.Surface) -> pygame.Surface:
    """Return as much of *picture* as lies on *shape*."""
    inside = silhouette(shape, "white")
    inside.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return inside
