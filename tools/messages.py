"""Gathers every message that a player can read into a gettext template.

python -m tools.messages > messages.pot
"""

import ast
import sys
import tomllib
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from game import __version__

ROOT = Path(__file__).resolve().parent.parent
FUNCTIONS: dict[str, Any] = {
    "tr": (1,),
    "tr_count": (1, 2),
    "tr_later": (1,),
    "tr_in": ((1, "c"), 2),
    "translatable": (1,),
    "noun": (1,),
}
"""Which arguments of each are messages, as Babel counts them."""
TEXT_KEYS = ("name", "description")


def catalog(root: Path = ROOT) -> Catalog:
    found = Catalog(project="Called Shot", version=__version__)
    for path in sorted(root.glob("game/**/*.py")):
        for line, message, _, context in extract_from_file(_calls, path, FUNCTIONS):
            found.add(message, locations=[(path.relative_to(root).as_posix(), line)], context=context)
    for path, text in _in_data(root):
        found.add(text, locations=[(path.relative_to(root).as_posix(), 0)])
    for entry in found:
        entry.flags.discard("python-format")  # Babel takes "95% interval" for a place.
    return found


def _calls(file: Any, keywords: Container[str], *_: object, **__: object) -> Iterator[Any]:
    """Find the calls for Babel, whose own reader misses those inside an f-string before Python 3.12."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in keywords:
            texts = [given.value if isinstance(given, ast.Constant) else None for given in node.args]
            yield node.lineno, node.func.id, tuple(texts), []


def _in_data(root: Path) -> Iterator[tuple[Path, str]]:
    for path in sorted(root.glob("assets/**/*.toml")):
        if "art" not in path.relative_to(root).parts:
            yield from ((path, text) for key, text in _strings(path) if key in TEXT_KEYS or _is_prose(text))
    # The map generator's files are mostly drawings, made of capitals and spaces.
    for path in sorted(root.glob("game/**/*.toml")):
        yield from ((path, text) for key, text in _strings(path) if key in TEXT_KEYS)
    for path in sorted(root.glob("maps/**/*.t[ms]x")):
        for entry in ElementTree.parse(path).iter("property"):
            if entry.get("name") in TEXT_KEYS and (text := entry.get("value")):
                yield path, text


def _is_prose(text: str) -> bool:
    """Ids have no capital and no space, so whatever has either is for a player to read."""
    return any(letter.isupper() or letter.isspace() for letter in text)


def _strings(path: Path) -> Iterator[tuple[str, str]]:
    """Yield every string of a TOML file, with the key that it is under."""

    def under(key: str, value: object) -> Iterator[tuple[str, str]]:
        if isinstance(value, dict):
            for name, entry in value.items():
                yield from under(name, entry)
        elif isinstance(value, list):
            for entry in value:
                yield from under(key, entry)
        elif isinstance(value, str) and value:
            yield key, value

    return under("", tomllib.loads(path.read_text(encoding="utf-8")))


if __name__ == "__main__":
    write_po(sys.stdout.buffer, catalog(), width=110, sort_by_file=True)
