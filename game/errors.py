"""The one error that players are meant to read."""

import errno
import logging
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from game.text import tr

_notices = logging.getLogger("game")
_notices.addHandler(logging.NullHandler())


class InputError(Exception):
    """A file, name or option that cannot be used. Shown as its message, never as a traceback."""

    def __init__(self, source: Path | str, cause: str) -> None:
        super().__init__(source, cause)
        self.source = source
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


def unreadable(path: Path, error: OSError | ValueError) -> InputError:
    return InputError(path, tr("cannot be read ({reason})", reason=getattr(error, "strerror", None) or error))


def unwritable(path: Path | str, error: OSError) -> InputError:
    return InputError(path, tr("cannot be written ({reason})", reason=error.strerror or error))


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name.casefold(), sorted(known), n=1, cutoff=0)), None)


def pipe_is_closed(error: OSError) -> bool:
    """Tell whether a write failed because its reader has gone, which Windows calls an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def notify(source: Path | str, notice: str) -> None:
    """Tell of something that had to be assumed about a file or a name. The command line prints it."""
    _notices.warning("%s: %s", source, notice)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Return a clause, to follow a complete one, that offers the valid name nearest to *name*."""
    nearest = nearest_name(name, known)
    return tr("; the nearest valid name is '{name}'", name=nearest) if nearest else ""
