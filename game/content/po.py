"""Reads gettext's ``.po`` files as they are, so that a translation needs no build step."""

import re
from collections.abc import Callable, Iterator
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from game.content.textfile import decode, read_bytes
from game.errors import InputError
from game.text import tr

MAX_BYTES = 1 << 23
_LINE = re.compile(
    r'(msgctxt|msgid|msgid_plural|msgstr)?(?:\[(\d)\])?\s*"([^"\\]*(?:\\.[^"\\]*)*)"(?:\s*#.*)?'
)
_CHARSET = re.compile(rb"charset=((?:iso|koi|cp|windows|euc|gb|big|shift)[\w-]*)", re.IGNORECASE)
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}
_PLURALS = re.compile(r"^Plural-Forms:(.*)$", re.MULTILINE | re.IGNORECASE)
_FORMULA = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_COUNTS_TRIED = range(200)


class Entry(NamedTuple):
    line: int
    context: str
    english: str
    english_plural: str
    translations: list[str]
    """One, or one for each plural form. A draft that is marked fuzzy has none."""


class Plurals(NamedTuple):
    forms: int
    form_for: Callable[[int], int]


class PoFile(NamedTuple):
    entries: list[Entry]
    plurals: Plurals | None


def read_text(path: Path) -> str:
    data = read_bytes(path, MAX_BYTES)
    charset = _CHARSET.search(data)
    return decode(data, path, charset[1].decode() if charset else "")


def read_po(path: Path) -> PoFile:
    entries = list(_entries(read_text(path), path))
    header = "".join(text for entry in entries if not entry.english for text in entry.translations)
    declared = _PLURALS.search(header)
    return PoFile([entry for entry in entries if entry.english], declared and _plurals(declared[1], path))


def _plurals(declared: str, path: Path) -> Plurals:
    """gettext's reader takes nothing but arithmetic on ``n``, so a formula cannot run other code."""
    try:
        if found := _FORMULA.fullmatch(declared):
            plurals = Plurals(int(found[1]), c2py(found[2]))
            if all(plurals.form_for(count) in range(plurals.forms) for count in _COUNTS_TRIED):
                return plurals
    except (ValueError, ArithmeticError, SyntaxError):
        pass
    example = "nplurals=2; plural=(n != 1);"
    raise InputError(path, tr("Plural-Forms must be a formula such as '{example}'", example=example))


def _entries(text: str, path: Path) -> Iterator[Entry]:
    fields: dict[str, str] = {}
    key, start, fuzzy, next_is_fuzzy = "", 0, False, False
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.strip()
        if not line or line[0] == "#":
            if line.startswith("#,"):
                next_is_fuzzy |= "fuzzy" in line
            elif line.lstrip("#~ ").startswith("msgstr"):  # The mark was for an entry that is struck out.
                next_is_fuzzy = False
            continue
        found = _LINE.fullmatch(line)
        if not found or not (found[1] or key):
            cause = tr('line {line}: expected msgid or msgstr, then text in "quotes"', line=number)
            raise InputError(path, cause)
        word, index, quoted = found.groups()
        if word in ("msgctxt", "msgid") and key.startswith("msgstr"):
            yield _entry(fields, start, fuzzy, path)
            fields = {}
        if not fields:
            start, fuzzy, next_is_fuzzy = number, next_is_fuzzy, False
        if word:
            key = word + (index or "")
            if key in fields:
                raise _incomplete(path, start)
        fields[key] = fields.get(key, "") + (_ESCAPE.sub(_unescaped, quoted) if "\\" in quoted else quoted)
    if fields:
        yield _entry(fields, start, fuzzy, path)


def _entry(fields: dict[str, str], line: int, fuzzy: bool, path: Path) -> Entry:
    translations = [fields[key] for key in sorted(fields) if key.startswith("msgstr")]
    if "msgid" not in fields or not translations:
        raise _incomplete(path, line)
    english = fields["msgid"]
    drafted = fuzzy and english  # Editors mark a new file's header as fuzzy too.
    return Entry(
        line,
        fields.get("msgctxt", ""),
        english,
        fields.get("msgid_plural", ""),
        [] if drafted else translations,
    )


def _incomplete(path: Path, line: int) -> InputError:
    return InputError(path, tr("line {line}: an entry needs one msgid and then its msgstr", line=line))


def _unescaped(escape: re.Match[str]) -> str:
    return _ESCAPED.get(escape[1], escape[1])
