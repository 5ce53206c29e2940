"""Writes a picture as a PNG a strip at a time, so that a map of any size fits in memory."""

import struct
import zlib
from collections.abc import Iterable, Iterator

from pygame import Surface

from game.content.scenery import PIXEL_BYTES
from game.ui.scenery.pixels import straight_rgba

MAX_EXPORT_SIDE = 1 << 18
MAX_EXPORT_PIXELS = 36_000 * 36_000

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGBA_8_BIT = bytes([8, 6, 0, 0, 0])
_UNFILTERED = b"\0"
_QUICK_FROM_PIXELS = 16 << 20


def png_chunks(width: int, height: int, strips: Iterable[Surface]) -> Iterator[bytes]:
    yield _SIGNATURE + _chunk(b"IHDR", struct.pack(">II", width, height) + _RGBA_8_BIT)
    stream = zlib.compressobj(1 if width * height > _QUICK_FROM_PIXELS else 6)
    pitch = width * PIXEL_BYTES
    for strip in strips:
        data = memoryview(straight_rgba(strip))
        rows = [data[start : start + pitch] for start in range(0, len(data), pitch)]
        if packed := stream.compress(_UNFILTERED.join([b"", *rows])):
            yield _chunk(b"IDAT", packed)
    yield _chunk(b"IDAT", stream.flush()) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
