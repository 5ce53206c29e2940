"""A host's state on disk: a header, then a line for each request, flushed before anyone hears of it.

It holds what happened and not what was asked for, so a later version of the game can go on from it.
"""

import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

import msgspec

from game.battle.state import Battle, Beat
from game.errors import InputError, unwritable
from game.online.addresses import Address
from game.online.keys import Keys
from game.online.messages import UNREADABLE, Setting
from game.online.parcels import checked_setting
from game.online.room import Room, RoomState
from game.play.recording import Recording
from game.play.session import HUMAN, Session
from game.play.setup import Setup
from game.rules.frozen import Frozen
from game.rules.unit import Side
from game.storage import upgrades
from game.storage.changes import encode_beat
from game.storage.container import MAX_BYTES
from game.storage.decoding import decode_beats
from game.storage.files import patiently, read_patiently, sync_folder
from game.storage.plain import Plain, from_plain, to_plain, trusting_shape
from game.storage.validation import validate
from game.text import tr

VERSION = 1
FILE_NAME = "host.journal"
_REWRITE_AFTER = 16 << 20
"""Appended bytes, most of which later lines have made obsolete."""
_CHECK_LENGTH = 8


class Identity(Frozen, frozen=True):
    """What the invitations are made from."""

    keys: Keys
    listen: Address
    advertise: Address


class _Versions(msgspec.Struct):
    version: int
    format: int
    """Of the rules and the beats, as in a save."""


class _Header(Frozen, frozen=True):
    version: int
    format: int
    identity: Identity
    setting: Plain
    setup: Setup


class _Play(Frozen, frozen=True, omit_defaults=True):
    placing: tuple[Side, ...]
    undo: tuple[int, ...]
    kept: int
    beats: list[msgspec.Raw]
    """Those that follow the first ``kept``."""
    opening: Plain | None = None
    setup: Setup | None = None


class _Entry(Frozen, frozen=True):
    room: Plain
    """The fields that changed."""
    play: _Play | None


class Journal:
    """While it is open, no other host can use its folder. Without a folder it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder / FILE_NAME if folder else None
        self._lock, self._file = ExitStack(), ExitStack()
        self._out: IO[bytes] | None = None
        self._header = b""
        self._appended = 0
        self._fields: dict[str, Any] = {}
        self._opening: Battle | None = None
        self._beats: list[Beat] = []
        if folder:
            self._lock.enter_context(_locked(folder))

    def read(self) -> tuple[Identity, Room] | None:
        if self.path is None or not self.path.exists():
            return None
        data = read_patiently(self.path, MAX_BYTES)
        try:
            with trusting_shape():
                return _restored(self.path, list(_sound_lines(data)))
        except UNREADABLE as error:
            raise InputError(self.path, tr("the hosted game is damaged: {cause}", cause=error)) from None

    def begin(self, identity: Identity, room: Room) -> None:
        if self.path:
            setting = msgspec.to_builtins(room.setting, str_keys=True)
            self._header = _line(_Header(VERSION, upgrades.VERSION, identity, setting, room.setup))
            self._rewrite(self.path, room)

    def record(self, room: Room) -> None:
        """Raise InputError unless the room, as it is now, would outlast a power cut."""
        if self.path and self._appended > _REWRITE_AFTER:
            self._rewrite(self.path, room)
        elif self.path and self._out and (entry := self._entry(room)).room:
            try:
                self._appended += _flushed(self._out, _line(entry))
            except OSError as error:
                raise unwritable(self.path, error) from None

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
        self._lock.close()

    def _rewrite(self, path: Path, room: Room) -> None:
        self._fields, self._opening, self._beats, self._appended = {}, None, [], 0
        fresh, private = path.with_suffix(".new"), partial(os.open, mode=0o600)
        try:
            self._file.close()
            with open(fresh, "wb", opener=private) as file:
                _flushed(file, self._header + _line(self._entry(room)))
            patiently(partial(fresh.replace, path))
            sync_folder(path.parent)
            self._out = self._file.enter_context(path.open("ab"))
        except OSError as error:
            raise unwritable(path, error) from None

    def _entry(self, room: Room) -> _Entry:
        was, self._fields = self._fields, msgspec.structs.asdict(room.state)
        changed = {name: value for name, value in self._fields.items() if value != was.get(name)}
        if room.session is None:
            self._opening, self._beats = None, []
        return _Entry(changed, self._play(room.session) if room.session else None)

    def _play(self, session: Session) -> _Play:
        beats, written, is_new = session.recording.beats, self._beats, self._opening is None
        opening = self._opening = self._opening or beats[0].battle
        kept = min(len(beats), len(written))
        while kept and beats[kept - 1] is not written[kept - 1]:
            kept -= 1
        written[kept:] = beats[kept:]
        lines = [
            msgspec.Raw(encode_beat(beats[at - 1].battle if at else opening, beats[at]).rstrip())
            for at in range(kept, len(beats))
        ]
        whole = (to_plain(opening), session.setup) if is_new else (None, None)
        return _Play(tuple(session.placing), tuple(session.undo_lengths), kept, lines, *whole)


def _line(value: object) -> bytes:
    body = msgspec.json.encode(value)
    return b"%08x %s\n" % (zlib.crc32(body), body)


def _flushed(file: IO[bytes], data: bytes) -> int:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())
    return len(data)


def _sound_lines(data: bytes) -> Iterator[bytes]:
    """What follows the last line break was being written when the host died, so nobody heard of it."""
    lines = data.split(b"\n")[:-1]
    if len(lines) < 2:
        raise ValueError(tr("it is cut short"))
    for number, line in enumerate(lines, 1):
        body = line[_CHECK_LENGTH + 1 :].rstrip(b"\r")
        if line[:_CHECK_LENGTH] != b"%08x" % zlib.crc32(body):
            raise ValueError(tr("the checksum of line {number} does not match", number=number))
        yield body


def _restored(path: Path, lines: list[bytes]) -> tuple[Identity, Room]:
    versions = msgspec.json.decode(lines[0], type=_Versions)
    if versions.version > VERSION or versions.format > upgrades.VERSION:
        raise InputError(path, tr("this game was hosted by a newer version of Called Shot"))
    header = msgspec.json.decode(lines[0], type=_Header)
    setting = checked_setting(header.setting, header.format)
    fields: Plain = {}
    plays: list[_Play] = []
    for entry in map(msgspec.json.Decoder(_Entry).decode, lines[1:]):
        fields |= entry.room
        if entry.play:
            plays.append(entry.play)
        else:
            plays.clear()
    session = _session(plays, setting, header.format) if plays else None
    return header.identity, Room(setting, header.setup, from_plain(fields, RoomState), session)


def _session(plays: list[_Play], setting: Setting, version: int) -> Session:
    lines: list[bytes] = []
    for play in plays:
        lines[play.kept :] = map(bytes, play.beats)
    recording = Recording(decode_beats(plays[0].opening or {}, lines, version))
    session = Session(
        recording, (HUMAN, HUMAN), setting.scenery, plays[0].setup, placing=[*plays[-1].placing]
    )
    session.undo_lengths += plays[-1].undo
    validate(session)
    return session


def _locked(folder: Path) -> IO[bytes]:
    """The system lets go of the lock when its holder dies, however that happens."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = (folder / "host.lock").open("wb")
    except OSError as error:
        raise unwritable(folder, error) from None
    try:
        patiently(partial(_lock, file))
    except OSError:
        file.close()
        raise InputError(folder, tr("this game is already being hosted")) from None
    return file


def _lock(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise PermissionError from error  # As on Windows, so that a dying host is waited for.
