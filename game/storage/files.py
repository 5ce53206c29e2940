"""Writing the player's files so that a crash or a full disk never costs the last good one."""

import hashlib
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from game.errors import InputError
from game.text import tr

READABLE_LENGTH = 40
DIGEST_LENGTH = 12


def backup_of(path: Path) -> Path:
    """Return where the previous contents of *path* are kept."""
    return path.with_name(f"{path.name}.bak")


def write_atomic(path: Path, data: bytes, *, keep_backup: bool = True) -> None:
    """Replace *path* in one step, keeping what it held as its backup.

    Pass ``keep_backup=False`` when the present file is damaged, so it cannot displace a good backup.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The backup is a copy, not a rename, so there is no instant without the file itself.
        if keep_backup and path.is_file():
            _replace(backup_of(path), path.read_bytes())
        _replace(path, data)
    except OSError as error:
        raise InputError(path, tr("could not be saved ({cause})", cause=error.strerror or error)) from None
    _sync_folder(path.parent)


def safe_filename(name: str) -> str:
    """Return a file name, without extension, that works on every system and belongs to *name* alone."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    readable = "-".join(re.findall(r"[a-z0-9]+", plain))[:READABLE_LENGTH].rstrip("-") or "file"
    exact = unicodedata.normalize("NFC", name).encode("utf-8", "surrogatepass")
    return f"{readable}-{hashlib.sha256(exact).hexdigest()[:DIGEST_LENGTH]}"


def _replace(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, on the systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
