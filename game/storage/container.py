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
from game.errors import InputError
from game.grammar import as_noun
from game.rules.frozen import Frozen, plain_text
from game.storage.files import read_patiently
from game.storage.upgrades import VERSION
from game.text import Noun, tr, tr_in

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
    def suffix(self) -> str:
        return f".{self.name.lower()}"

    @property
    def noun(self) -> Noun:
        return as_noun(tr_in("file", "Save") if self is Kind.SAVE else tr_in("file", "Replay"))


class Section(Frozen, frozen=True, array_like=True):
    size: Annotated[int, msgspec.Meta(ge=0)]
    packed: bytes

    @classmethod
    def of(cls, data: bytes) -> "Section":
        return cls(len(data), zstd.compress(data))

    @classmethod
    def of_json(cls, value: object) -> "Section":
        return cls.of(msgspec.json.encode(value, enc_hook=plain_text))

    def unpacked(self) -> bytes:
        return inflate(self.packed, self.size, "zstd")


class Sections(dict[str, Section]):
    """A file's sections, as the version that wrote them left them."""

    def __init__(self, sections: Mapping[str, Section], version: int) -> None:
        super().__init__(sections)
        self.version = version

    def __missing__(self, name: str) -> Section:
        raise ValueError(tr("it has no {section}", section=name))


def pack(path: Path, kind: Kind, sections: dict[str, Section]) -> bytes:
    header, body = _HEADER.pack(MAGIC, kind.value, VERSION), msgspec.msgpack.encode(sections)
    if max(_BODY_START + len(body), _unpacked_size(sections)) > MAX_BYTES:
        cause = tr(
            "the {kind:lower} would be larger than the limit of {limit} MB",
            kind=kind.noun,
            limit=MAX_BYTES >> 20,
        )
        raise InputError(path, cause)
    return header + _checksum(header, body) + body


def read_sections(path: Path, kind: Kind) -> Sections:
    """Return a file's sections, still packed."""
    data = read_patiently(path, MAX_BYTES)
    version = _check_envelope(path, data, kind)
    with reading(path, kind):
        body = msgspec.msgpack.decode(memoryview(data)[_BODY_START:], type=dict[str, Section])
        sections = Sections(body, version)
        if version < 1:
            raise ValueError(tr("there never was a version {version}", version=version))
        if _unpacked_size(sections) > MAX_BYTES:
            raise ValueError(tr("it unpacks to more than the limit of {limit} MB", limit=MAX_BYTES >> 20))
    return sections


@contextmanager
def reading(path: Path, kind: Kind) -> Iterator[None]:
    """Refuse the file by name if its contents turn out to make no sense."""
    try:
        yield
    except (ValueError, msgspec.MsgspecError, RecursionError) as error:
        cause = tr("the {kind:lower} is damaged: {cause}", kind=kind.noun, cause=error)
        raise InputError(path, cause) from None


def _check_envelope(path: Path, data: bytes, kind: Kind) -> int:
    """Return the file's version. The header and checksum are the same in all of them."""
    if not data:
        raise InputError(path, tr("the file is empty"))
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise InputError(path, tr("this is not a Called Shot {kind:lower}", kind=kind.noun))
    header, checksum, body = data[: _HEADER.size], data[_HEADER.size : _BODY_START], data[_BODY_START:]
    if checksum != _checksum(header, body):
        cause = tr("the {kind:lower} is cut short or altered: its checksum does not match", kind=kind.noun)
        raise InputError(path, cause)
    _, mark, version = _HEADER.unpack(header)
    if version > VERSION:
        cause = tr(
            "this is from a newer version of the game (format {found}, not {known})",
            found=version,
            known=VERSION,
        )
        raise InputError(path, cause)
    if mark != kind.value:
        found = next((other.noun for other in Kind if other.value == mark), None)
        if found is None:
            raise InputError(path, tr("this is a file of another kind, not a {kind:lower}", kind=kind.noun))
        raise InputError(path, tr("this is a {found:lower}, not a {kind:lower}", found=found, kind=kind.noun))
    return int(version)


def _checksum(header: bytes, body: bytes) -> bytes:
    return hashlib.sha256(header + body).digest()


def _unpacked_size(sections: Mapping[str, Section]) -> int:
    return sum(section.size for section in sections.values())
