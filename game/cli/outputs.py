"""Files that a command is asked to write."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import InputError, pipe_is_closed, unwritable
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


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path]) -> None:
    """Refuse a file that cannot be written or is already in use, and leave every file as it was."""
    taken = {os.path.realpath(path) for path in inputs}
    for path in filter(None, outputs):
        with writing(path):
            if path.is_fifo() or path.is_char_device():
                continue
            if (real := os.path.realpath(path)) in taken:
                raise InputError(path, tr("this command already uses that file; choose another name"))
            taken.add(real)
            existed = os.path.lexists(path)
            path.open("ab").close()
            if not existed:
                path.unlink()
