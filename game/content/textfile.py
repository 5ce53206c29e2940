"""Text and TOML files as people really save them."""

import codecs
import os
import re
import tomllib
from pathlib import Path
from typing import Any

from game.errors import InputError, unreadable
from game.text import tr

MAX_TOML_BYTES = 1 << 20

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_ERROR_LINE = re.compile(r"\(at line (\d+), column \d+\)$")
_LONGEST_QUOTE = 80
_PLAIN_MARKS = str.maketrans("\u00a0\u202f\u201c\u201d\u201e\u2212", '  """-', "\u200b")


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file's bytes, or say why not."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(path, tr("this is a folder or a device, not a file"))
        with path.open("rb") as file:
            # Windows sets aside all that a read asks for, which takes long, so ask for only what is there.
            size = os.fstat(file.fileno()).st_size
            data = file.read(min(size, limit) + 1)
            if size < len(data) <= limit:  # It is still being written.
                data += file.read(limit + 1 - len(data))
    except FileNotFoundError:
        raise InputError(path, tr("no such file")) from None
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if len(data) > limit:
        raise InputError(path, tr("the file is larger than the limit of {most:g} MB", most=limit / (1 << 20)))
    return data


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes, source: Path) -> str:
    """Decode what any editor saved, and give it plain line ends."""
    encoding = _encoding(data)
    # Old Notepad's "ANSI" has no mark; it shows only by failing as UTF-8.
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            return data.decode(attempt).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise InputError(source, tr("this is not a text file, or it is cut short"))


def _parse_toml(text: str) -> dict[str, Any]:
    """Parse the text as it is or, failing that, without what a web page or word processor adds."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_CODE_FENCE.sub("", text).translate(_PLAIN_MARKS))


def _explained(text: str, error: str) -> str:
    """Quote the line at fault, and say how values are written if that is the trouble."""
    place = _ERROR_LINE.search(error)
    if place is None:
        return tr("not valid TOML: {error}; a quote or a bracket may have been left open", error=error)
    line = text.split("\n")[int(place[1]) - 1]
    shown = "".join(filter(str.isprintable, line.strip()[:_LONGEST_QUOTE]))
    if "Invalid value" in error:
        return tr(
            "not valid TOML: {error} in `{line}`; text goes in quotes, and true and false are lowercase",
            error=error,
            line=shown,
        )
    return tr("not valid TOML: {error} in `{line}`", error=error, line=shown)


def read_toml(path: Path) -> dict[str, Any]:
    text = decode(read_bytes(path, MAX_TOML_BYTES), path)
    try:
        return _parse_toml(text)
    except tomllib.TOMLDecodeError as error:
        raise InputError(path, _explained(text, str(error))) from None
    except ValueError:
        raise InputError(path, tr("not valid TOML: a number is too long")) from None
    except RecursionError:
        raise InputError(path, tr("not valid TOML: nested too deeply")) from None
