"""Image files: measured from their headers, and decoded only once they are known to fit."""

import io
import struct
from typing import TYPE_CHECKING

from game.content.textfile import read_bytes
from game.content.tiled.limits import MAX_IMAGE_BYTES, MapError, check_picture
from game.content.tiled.model import Color, Image
from game.text import tr

if TYPE_CHECKING:
    from pygame import Surface

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SEGMENTS = 10_000
_BMP_OLD_HEADER = 12
_WEBP_SIDE = 0x3FFF


def file_of(image: Image) -> bytes:
    return image.embedded or read_bytes(image.path, MAX_IMAGE_BYTES)


def measure(data: bytes) -> tuple[int, int]:
    """Return an image's width and height without decoding it."""
    try:
        width, height = _declared_size(data)
    except struct.error:
        raise MapError(tr("the image is cut short")) from None
    if width < 1 or height < 1:
        raise MapError(tr("the image is damaged: it has no pixels"))
    check_picture(tr("the image"), width, height)
    return width, height


def _declared_size(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG"):
        return struct.unpack_from(">II", data, 16)
    if data.startswith(b"GIF8"):
        return _gif_size(data)
    if data.startswith(b"BM"):
        old = struct.unpack_from("<I", data, 14)[0] == _BMP_OLD_HEADER
        return tuple(map(abs, struct.unpack_from("<HH" if old else "<ii", data, 18)))
    if data.startswith(b"\xff\xd8"):
        return _jpeg_size(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _webp_size(data)
    raise MapError(
        tr("this is not a PNG, JPEG, GIF, BMP or WebP image") if data else tr("the image file is empty")
    )


def _gif_size(data: bytes) -> tuple[int, ...]:
    """Return the first frame's size: the decoder goes by that, not by the screen's."""
    (flags,) = struct.unpack_from("B", data, 10)
    at = 13 + (3 << (flags & 7) + 1 if flags & 0x80 else 0)
    while data[at : at + 1] == b"!":
        at += 2
        while length := struct.unpack_from("B", data, at)[0]:
            at += length + 1
        at += 1
    if data[at : at + 1] != b",":
        raise MapError(tr("the image is damaged or cut short"))
    return struct.unpack_from("<HH", data, at + 5)


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = 2
    for _ in range(_JPEG_SEGMENTS):
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)[::-1]
        at += 1 if marker == 0xFF else 2 + length
    raise MapError(tr("the image is damaged"))


def _webp_size(data: bytes) -> tuple[int, ...]:
    if data[12:16] == b"VP8X":
        return tuple(int.from_bytes(side, "little") + 1 for side in struct.unpack_from("3s3s", data, 24))
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & _WEBP_SIDE) + 1, (bits >> 14 & _WEBP_SIDE) + 1
    return tuple(side & _WEBP_SIDE for side in struct.unpack_from("<HH", data, 26))


def decode(data: bytes, size: tuple[int, int], key: Color | None = None) -> "Surface":
    """Return the pixels of an image that should have *size*, with alpha. No display is needed."""
    import pygame

    try:
        loaded = pygame.image.load(io.BytesIO(data)) if measure(data) == size else None
    except pygame.error:
        loaded = None
    if loaded is None or loaded.size != size:
        raise MapError(tr("the image is damaged or cut short"))
    if loaded.get_colorkey() is None:
        surface = loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    else:
        # Only a blit turns a file's own transparent color into alpha.
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.blit(loaded)
    if key is not None:
        keyed = pygame.mask.from_threshold(surface, key, (1, 1, 1, 255))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return surface
