"""Writing the player's files so that a crash or a full disk never costs the last good one."""

import hashlib
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

from game.content.textfile import read_bytes
from game.errors import InputError
from game.paths import home
from game.text import tr

T = TypeVar("T")

READABLE_LENGTH = 40
DIGEST_LENGTH = 12

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5)
"""Seconds between tries at a file that another program holds."""
_LONGEST_WRITE = 60
_TEMPORARY = re.compile(r"\.(?P<name>.+?)(\.bak)?\.(?P<writer>[1-9][0-9]{0,8})\.tmp")


def backup_of(path: Path) -> Path:
    """Return where the previous contents of *path* are kept."""
    return path.with_name(f"{path.name}.bak")


def patiently(action: Callable[[], T]) -> T:
    """Try again for a moment: on Windows, a virus scanner or an indexer locks a file while it reads it."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def read_patiently(path: Path, limit: int) -> bytes:
    """Wait out a lock, so that a sound file is not taken for a damaged one. Raises InputError."""
    with suppress(OSError, ValueError):
        if path.is_file() and os.access(path, os.R_OK):
            # While this is open, nothing can lock the file again.
            with patiently(partial(path.open, "rb")):
                return read_bytes(path, limit)
    return read_bytes(path, limit)


def write_atomic(path: Path, data: bytes | Iterable[bytes], *, keep_backup: bool = True) -> None:
    """Replace *path* in one step, keeping what it held as its backup.

    Pass ``keep_backup=False`` when the present file is damaged, so it cannot displace a good backup.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The backup is a copy, not a rename, so there is no instant without the file itself.
        if keep_backup and path.is_file():
            with replacing(backup_of(path)) as backup:
                backup.write(patiently(path.read_bytes))
        with replacing(path) as file:
            file.writelines([data] if isinstance(data, bytes) else data)
    except OSError as error:
        raise InputError(path, tr("could not be saved ({cause})", cause=error.strerror or error)) from None
    sync_folder(path.parent)


def safe_filename(name: str) -> str:
    """Return a file name, without extension, that works on every system and belongs to *name* alone."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall(r"[a-z0-9]+", plain))[:READABLE_LENGTH].rstrip("-") or "file"
    exact = unicodedata.normalize("NFC", name).encode("utf-8", "surrogatepass")
    return f"{readable}-{hashlib.sha256(exact).hexdigest()[:DIGEST_LENGTH]}"


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the place of *path* when the block ends, unless it ends in an error."""
    _sweep(path)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        patiently(partial(temporary.replace, path))
    finally:
        with suppress(OSError):
            temporary.unlink()


def _sweep(path: Path) -> None:
    """Remove the temporary files that a killed game left beside *path*.

    Outside the game's own folders, only those of this very file are surely ours.
    """
    own_folder = path.parent in (home(), home() / path.parent.name)
    for other in list(path.parent.glob(".*.tmp")):
        if (parts := _TEMPORARY.fullmatch(other.name)) and (own_folder or parts["name"] == path.name):
            with suppress(OSError):
                if not _is_being_written(other, int(parts["writer"])):
                    other.unlink()


def _is_being_written(temporary: Path, writer: int) -> bool:
    """Another copy of the game may be saving right now."""
    if abs(time.time() - temporary.stat().st_mtime) > _LONGEST_WRITE:
        return False
    if sys.platform != "win32":  # There, this would end the process.
        try:
            os.kill(writer, 0)
        except ProcessLookupError:
            return False
    return True


def sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
