"""Files that a command is asked to write."""

import filecmp
import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from game.errors import InputError, pipe_is_closed, unwritable
from game.storage.files import backup_of, replacing, write_atomic
from game.text import tr


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write *path* into a message."""
    try:
        yield
    except FileNotFoundError:
        raise InputError(path, tr("cannot be written (its folder does not exist)")) from None
    except OSError as error:
        if pipe_is_closed(error):
            raise
        raise unwritable(path, error) from None


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path] = ()) -> None:
    """Refuse a file that cannot be written or is already in use, and leave every file as it was.

    Only the disk knows which names mean one file, so each output exists for as long as the check takes.
    """
    taken: dict[Hashable, Path] = {}
    with ExitStack() as probes:
        for path in filter(None, outputs):
            with writing(path):
                if _is_stream(path):
                    continue
                existed = path.exists()
                path.open("ab").close()
                if not existed:
                    probes.callback(path.resolve().unlink)
            if (identity := _identity(path)) in taken:
                raise _in_use(path)
            taken[identity] = path
        for path in inputs if taken else ():
            if output := taken.get(_identity(path)):
                raise _in_use(output)


def write_output(path: Path, chunks: Iterable[bytes]) -> None:
    """Write a file whole or not at all. A link is followed, and a pipe is fed."""
    with writing(path):
        if _is_stream(path):
            with path.open("wb") as stream:
                stream.writelines(chunks)
        else:
            write_atomic(_followed(path), chunks, keep_backup=False)


@contextmanager
def growing_output(path: Path) -> Iterator[BinaryIO]:
    """Open a file that is written bit by bit. A new one can be watched; an earlier one stays to the end."""
    with writing(path), replacing(_followed(path)) if holds_data(path) else path.open("wb") as file:
        yield file


def holds_data(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def set_aside(path: Path) -> Path:
    """Copy a file to a backup that replaces no earlier one, and return where it is."""
    names = (path if number == 1 else path.with_name(f"{path.name}.{number}") for number in count(1))
    backup = next(
        backup
        for backup in map(backup_of, names)
        if not os.path.lexists(backup)
        or (backup.is_file() and not backup.is_symlink() and filecmp.cmp(path, backup, shallow=False))
    )
    with path.open("rb") as content:
        write_output(backup, content)
    return backup


def _followed(path: Path) -> Path:
    return path.resolve() if path.is_symlink() else path


def _is_stream(path: Path) -> bool:
    return path.is_fifo() or path.is_char_device()


def _identity(path: Path) -> Hashable:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives number every file 0.
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def _in_use(path: Path) -> InputError:
    return InputError(path, tr("this command already uses that file; choose another name"))
