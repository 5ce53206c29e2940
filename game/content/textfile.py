"""Text, TOML and JSON files as people really save them."""

import codecs
import json
import os
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.content.codepage import guess_codepage
from game.errors import InputError, notify, unreadable
from game.text import for_the_terminal, tr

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


def _encoding(data: bytes) -> str | None:
    """Return None for a file that is no kind of Unicode."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    return "utf-8"


def decode(data: bytes, source: Path, declared: str = "") -> str:
    """Decode what any editor saved, and give it plain line ends.

    Editors leave a *declared* encoding as it was when they save as Unicode, so Unicode comes first.
    """
    if declared and not _encoding(data):
        with suppress(LookupError, UnicodeDecodeError):
            data = data.decode(declared).encode()
    try:
        text = data.decode(_encoding(data) or guess_codepage(data))
    except UnicodeDecodeError:
        raise InputError(source, tr("this is not a text file, or it is cut short")) from None
    with for_the_terminal():
        if notice := encoding_notice(data):
            notify(source, notice)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_notice(data: bytes) -> str:
    """Name the encoding that `decode` assumes, if it has to guess."""
    if _encoding(data):
        return ""
    return tr(
        "read as {encoding}; if a name looks wrong, save the file as UTF-8", encoding=guess_codepage(data)
    )


def _unpasted(text: str) -> str:
    """Take out what a web page or a word processor adds. Every line keeps its number."""
    return _CODE_FENCE.sub("", text).translate(_PLAIN_MARKS)


def _line(text: str, number: int) -> str:
    return "".join(filter(str.isprintable, text.split("\n")[number - 1].strip()[:_LONGEST_QUOTE]))


def _json_slip(error: json.JSONDecodeError) -> str:
    """The parser notices a spare comma or a missing end only later, so those point back at the slip."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    cause, place = error.msg.removesuffix(" at").removesuffix(" starting"), error.pos
    if before.endswith(",") and after.startswith(("]", "}")):
        cause, place = tr("the last item takes no comma"), len(before) - 1
    elif not after:
        cause, place = tr("a bracket is left open"), len(before)
    slip = json.JSONDecodeError(cause, error.doc, place)
    return tr(
        "not valid JSON at line {number}, column {column}: {error} in `{line}`",
        number=slip.lineno,
        column=slip.colno,
        error=cause,
        line=_line(error.doc, slip.lineno),
    )


def parse_json(text: str, source: Path) -> object:
    """Parse typed JSON, or name the line at fault."""
    if not text.strip():
        raise InputError(source, tr("the file is empty"))
    try:
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text)
        # msgspec tells only a byte's offset, but unlike json it lets no half of a surrogate pair through.
        json.loads(text := _unpasted(text))
        return msgspec.json.decode(text)
    except json.JSONDecodeError as error:
        cause = _json_slip(error)
    except (msgspec.DecodeError, ValueError):
        cause = tr("not valid JSON: it holds an impossible number or character")
    except RecursionError:
        cause = tr("not valid JSON: nested too deeply")
    raise InputError(source, cause)


def _parse_toml(text: str) -> dict[str, Any]:
    """Parse the text as it is or, failing that, without what a web page or word processor adds."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_unpasted(text))


def _explained(text: str, error: str) -> str:
    """Quote the line at fault, and say how values are written if that is the trouble."""
    place = _ERROR_LINE.search(error)
    if place is None:
        return tr("not valid TOML: {error}; a quote or a bracket may have been left open", error=error)
    shown = _line(text, int(place[1]))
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
