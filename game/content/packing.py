"""Compressed bytes and lists of cells, unpacked no further than their declared size."""

import sys
import zlib
from array import array
from collections.abc import Iterable

from game.text import tr

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

CELL_BYTES = 4
_PIXEL_LEVEL = 9
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def inflate(data: bytes, size: int, method: str = "zlib") -> bytes:
    """Return exactly *size* bytes from zlib, gzip or zstd *data*, or raise ValueError with the cause."""
    stream = zstd.ZstdDecompressor() if method == "zstd" else zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        plain = stream.decompress(data, size + 1)
    except (zlib.error, zstd.ZstdError):
        raise ValueError(tr("the {method} data is damaged", method=method)) from None
    if len(plain) > size:
        raise ValueError(
            tr("the data has the wrong length: it inflates beyond its declared {size:,} bytes", size=size)
        )
    if not stream.eof:
        raise ValueError(tr("the {method} data is cut short", method=method))
    if len(plain) < size:
        raise ValueError(
            tr(
                "the data has the wrong length: {found:,} bytes where {size:,} are declared",
                found=len(plain),
                size=size,
            )
        )
    return plain


def pack_pixels(data: bytes) -> bytes:
    """Use zstd, which looks far enough back to find that one tile is like another."""
    return zstd.compress(data, _PIXEL_LEVEL)


def cells_from(data: bytes) -> "array[int]":
    """Read little-endian 32-bit numbers."""
    cells = array("I", data)
    if sys.byteorder == "big":
        cells.byteswap()
    return cells


def pack_cells(cells: Iterable[int], level: int = 6) -> bytes:
    """Return *cells* as little-endian 32-bit numbers under zlib."""
    numbers = array("I", cells)
    if sys.byteorder == "big":
        numbers.byteswap()
    return zlib.compress(numbers, level)


def unpack_cells(data: bytes, count: int) -> "array[int]":
    return cells_from(inflate(data, count * CELL_BYTES))
