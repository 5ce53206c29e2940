"""Standard output and error, made safe for names and messages that come from other people's files."""

import codecs
import io
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

# What a terminal obeys instead of showing: control codes, and the marks that turn a line's direction.
_OBEYED = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

_PLAINER = "calledshot.plainer"
_PLAIN_MARKS = {
    **dict.fromkeys("«»“”„", '"'),
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u2013\u2014\u2212", "-"),
    **dict.fromkeys("\u00a0\u202f", " "),
    **dict.fromkeys("¡¿", ""),
    "\u00d7": "x",
    "•": "*",
    "…": "...",
}


def forgive_encodings() -> None:
    """Where a stream's encoding lacks a mark, write a plain one, and where it lacks a letter, its code."""
    codecs.register_error(_PLAINER, _plainer)
    for stream in _real_streams():
        stream.reconfigure(errors=_PLAINER)


def make_room_for(letters: str) -> None:
    """Write UTF-8 to a file or a pipe that lacks *letters*: Windows gives those its old code page."""
    for stream in _real_streams():
        try:
            letters.encode(stream.encoding)
        except UnicodeEncodeError:
            if not (stream.isatty() or os.environ.get("PYTHONIOENCODING")):
                stream.reconfigure(encoding="utf-8", errors=stream.errors)


def _real_streams() -> list[io.TextIOWrapper]:
    return [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, io.TextIOWrapper)]


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(str.maketrans(_PLAIN_MARKS))
    return lacking.encode("ascii", "backslashreplace").decode(), error.end


def harmless(text: str) -> str:
    r"""Spell out control codes. The spelling is JSON's, so a line of JSON keeps its meaning.

    >>> print(harmless("\x1b[31mRed"))
    \u001b[31mRed
    """
    return _OBEYED.sub(lambda code: f"\\u{ord(code[0]):04x}", text)


class _Guarded:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(harmless(text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def unguarded(stream: TextIO | _Guarded) -> TextIO:
    """Return the real stream, for a caller that sends colors and calls `harmless` itself."""
    return stream.stream if isinstance(stream, _Guarded) else stream


class _Notices(logging.Handler):
    """Prints each notice once, however often its file is read."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._told: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (notice := record.getMessage()) not in self._told:
            self._told.add(notice)
            print(f"calledshot: {notice}", file=sys.stderr)


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Pass all that is printed through `harmless`, and print the notices about the files that are read."""
    logger, notices = logging.getLogger("game"), _Notices()
    logger.addHandler(notices)
    try:
        # A program that was started without a console has no streams.
        with (
            redirect_stdout(_Guarded(sys.stdout) if sys.stdout else None),
            redirect_stderr(_Guarded(sys.stderr) if sys.stderr else None),
        ):
            yield
    finally:
        logger.removeHandler(notices)
