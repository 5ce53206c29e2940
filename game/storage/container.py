"""The file that saves and replays share: a header, a checksum and named, compressed sections."""

import hashlib
import struct
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from typing import Annotated

import msgspec

from game.content.packing import inflate
from game.content.textfile import read_bytes
from game.errors import InputError
from game.rules.frozen import Frozen
from game.storage.upgrades import VERSION

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MAGIC = b"CALLSHOT"
MAX_BYTES = 256 << 20
"""For a file, and for all its sections once unpacked."""

_HEADER = struct.Struct("<8s4sH")
_BODY_START = _HEADER.size + hashlib.sha256().digest_size


class Kind(Enum):
    SAVE = b"SAVE"
    REPLAY = b"PLAY"

    @property
    def noun(self) -> str:
        return self.name.lower()


class Section(Frozen, frozen=True, array_like=True):
    size: Annotated[int, msgspec.Meta(ge=0)]
    packed: bytes

    @classmethod
    def of(cls, data: bytes) -> "Section":
        return cls(len(data), zstd.compress(data))

    @classmethod
    def of_json(cls, value: object) -> "Section":
        return cls.of(msgspec.json.encode(value))

    def unpacked(self) -> bytes:
        return inflate(self.packed, self.size, "zstd")


class Sections(dict[str, Section]):
    """A file's sections, as the version that wrote them left them."""

    def __init__(self, sections: Mapping[str, Section], version: int) -> None:
        super().__init__(sections)
        self.version = version

    def __missing__(self, name: str) -> Section:
        raise ValueError(f"it has no {name}")


def pack(path: Path, kind: Kind, sections: dict[str, Section]) -> bytes:
    header, body = _HEADER.pack(MAGIC, kind.value, VERSION), msgspec.msgpack.encode(sections)
    if max(_BODY_START + len(body), _unpacked_size(sections)) > MAX_BYTES:
        raise InputError(path, f"the {kind.noun} would be larger than the limit of {MAX_BYTES >> 20} MB")
    return header + _checksum(header, body) + body


def read_sections(path: Path, kind: Kind) -> Sections:
    """Return a file's sections, still packed."""
    data = read_bytes(path, MAX_BYTES)
    version = _check_envelope(path, data, kind)
    with reading(path, kind):
        body = msgspec.msgpack.decode(memoryview(data)[_BODY_START:], type=dict[str, Section])
        sections = Sections(body, version)
        if version < 1:
            raise ValueError(f"there never was a version {version}")
        if _unpacked_size(sections) > MAX_BYTES:
            raise ValueError(f"it unpacks to more than the limit of {MAX_BYTES >> 20} MB")
    return sections


@contextmanager
def reading(path: Path, kind: Kind) -> Iterator[None]:
    """Refuse the file by name if its contents turn out to make no sense."""
    try:
        yield
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        raise InputError(path, f"the {kind.noun} is damaged: {error}") from None


def _check_envelope(path: Path, data: bytes, kind: Kind) -> int:
    """Return the file's version. The header and checksum are the same in all of them."""
    if not data:
        raise InputError(path, "the file is empty")
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise InputError(path, f"this is not a Called Shot {kind.noun}")
    header, checksum, body = data[: _HEADER.size], data[_HEADER.size : _BODY_START], data[_BODY_START:]
    if checksum != _checksum(header, body):
        raise InputError(path, f"the {kind.noun} is cut short or altered: its checksum does not match")
    _, mark, version = _HEADER.unpack(header)
    if version > VERSION:
        raise InputError(path, f"this is from a newer version of the game (format {version}, not {VERSION})")
    if mark != kind.value:
        found = next((other.noun for other in Kind if other.value == mark), "file of another kind")
        raise InputError(path, f"this is a {found}, not a {kind.noun}")
    return int(version)


def _checksum(header: bytes, body: bytes) -> bytes:
    return hashlib.sha256(header + body).digest()


def _unpacked_size(sections: Mapping[str, Section]) -> int:
    return sum(section.size for section in sections.values())
