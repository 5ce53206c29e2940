"""The data of tile layers, in every encoding, decoded under a size limit and laid on one board."""

import base64
import binascii
from array import array
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.geometry import Box
from game.content.packing import CELL_BYTES, cells_from, inflate
from game.content.tiled.attributes import integer, quoted
from game.content.tiled.limits import MAX_COORDINATE, MapError, check_board
from game.text import tr

_COMPRESSIONS = ("zlib", "gzip", "zstd")


class EncodedChunk(NamedTuple):
    """A rectangle of cells that is still encoded: a whole layer, or one chunk of it."""

    layer: str
    box: Box
    text: str
    encoding: str
    compression: str

    def decode(self) -> "array[int]":
        count = self.box.width * self.box.height
        try:
            return _csv(self.text, count) if self.encoding == "csv" else self._binary(count)
        except ValueError as error:
            raise MapError(tr("layer {layer}: {cause}", layer=quoted(self.layer), cause=error)) from None

    def _binary(self, count: int) -> "array[int]":
        if self.encoding != "base64":
            raise ValueError(tr("the encoding {name} is unknown", name=quoted(self.encoding)))
        data = from_base64(self.text)
        if self.compression in _COMPRESSIONS:
            data = inflate(data, count * CELL_BYTES, self.compression)
        elif self.compression:
            raise ValueError(tr("the compression {name} is unknown", name=quoted(self.compression)))
        _check_length(len(data) / CELL_BYTES, count)
        return cells_from(data)


class Chunk(NamedTuple):
    box: Box
    gids: "array[int]"

    def rows(self) -> Iterator[tuple[int, "array[int]"]]:
        for row in range(self.box.height):
            yield self.box.y + row, self.gids[row * self.box.width : (row + 1) * self.box.width]

    def painted(self) -> Iterator[Box]:
        """Yield the stretch of each row that holds tiles."""
        for y, row in self.rows():
            data = row.tobytes()
            if end := -(-len(data.rstrip(b"\0")) // CELL_BYTES):
                start = (len(data) - len(data.lstrip(b"\0"))) // CELL_BYTES
                yield Box(self.box.x + start, y, end - start, 1)


def from_base64(text: str) -> bytes:
    try:
        return base64.b64decode(text.encode("ascii") + b"==")
    except (binascii.Error, UnicodeError):
        raise ValueError(tr("the base64 data is damaged or has the wrong length")) from None


def _check_length(found: float, count: int) -> None:
    if found != count:
        raise ValueError(
            tr(
                "the data has the wrong length: {found:,.10g} tiles where {size:,} are declared",
                found=found,
                size=count,
            )
        )


def _csv(text: str, count: int) -> "array[int]":
    text = text.strip().removesuffix(",")
    _check_length(text.count(",") + 1 if text else 0, count)
    try:
        return array("I", map(int, text.split(",")))
    except (ValueError, OverflowError):
        raise ValueError(tr("the data holds something that is not a tile id")) from None


def encoded_chunks(layer: Element, declared: Box, infinite: bool) -> list[EncodedChunk]:
    name, data = layer.get("name", ""), layer.find("data")
    if data is None:
        raise MapError(tr("layer {layer} has no data", layer=quoted(name)))
    whole = _box(layer, declared)
    parts = [(_box(chunk, Box(0, 0, 0, 0), whole), chunk.text or "") for chunk in data.iterfind("chunk")]
    if not parts and (not infinite or (data.text or "").strip()):
        parts = [(whole, data.text or "")]
    for box, _ in parts:
        check_board(box.width, box.height)
    encoding, compression = data.get("encoding") or "csv", data.get("compression", "")
    return [EncodedChunk(name, box, text, encoding, compression) for box, text in parts]


def _box(element: Element, default: Box, within: Box | None = None) -> Box:
    x, y = (integer(element, name, low=-MAX_COORDINATE) for name in "xy")
    if within is not None:
        x, y = x + within.x, y + within.y
    return Box(x, y, integer(element, "width", default.width), integer(element, "height", default.height))


def lay_out(chunks: list[Chunk], board: Box) -> "array[int]":
    """Return the gid of every cell of *board*."""
    gids = array("I", [0]) * (board.width * board.height)
    for chunk in chunks:
        left, right = max(chunk.box.x, board.x), min(chunk.box.right, board.right)
        for y, row in chunk.rows():
            if board.y <= y < board.bottom and left < right:
                start = (y - board.y) * board.width + left - board.x
                gids[start : start + right - left] = row[left - chunk.box.x : right - chunk.box.x]
    return gids
