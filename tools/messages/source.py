"""Gathers every message that a player can read, from the code, the data and the maps."""

import ast
import tomllib
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from game import __version__
from game.text import NAMES
from tools.messages.areas import NOUN

Keys = tuple[str, ...]

ROOT = Path(__file__).resolve().parents[2]
FUNCTIONS: dict[str, Any] = {
    "tr": (1,),
    "tr_count": (1, 2),
    "tr_later": (1,),
    "tr_runs": (1,),
    "tr_in": ((1, "c"), 2),
    "translatable": (1,),
    "noun": (1,),
}
"""Which arguments of each are messages, as Babel counts them."""
TEXT_KEYS = ("name", "description")
_NOUN_FILES = ("assets/rules/", "assets/mods/", "maps/", "game/")
"""Their names are those of things, which sentences inflect."""


def catalog(root: Path = ROOT) -> Catalog:
    found = Catalog(project="Called Shot", version=__version__)
    for path in sorted(root.glob("game/**/*.py")):
        for line, message, _, context in extract_from_file(_calls, path, FUNCTIONS):
            found.add(message, locations=[(path.relative_to(root).as_posix(), line)], context=context)
    for path, keys, text, sense in _in_data(root):
        place, context = path.relative_to(root).as_posix(), NAMES if keys[0] == "names" else sense
        is_noun = context == NAMES or (keys[-1] == "name" and place.startswith(_NOUN_FILES))
        comment = NOUN if is_noun else ".".join(keys)
        found.add(text, locations=[(place, 0)], auto_comments=[comment], context=context)
    for entry in found:
        entry.flags.discard("python-format")  # Babel takes "95% interval" for a place.
    return found


def _calls(file: Any, keywords: Container[str], *_: object, **__: object) -> Iterator[Any]:
    """Find the calls for Babel, whose own reader misses those inside an f-string before Python 3.12."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in keywords:
            texts = [given.value if isinstance(given, ast.Constant) else None for given in node.args]
            yield node.lineno, node.func.id, tuple(texts), []


def _in_data(root: Path) -> Iterator[tuple[Path, Keys, str, str | None]]:
    for path in sorted(root.glob("assets/**/*.toml")):
        if {"art", "languages"}.isdisjoint(path.relative_to(root).parts):
            for keys, text, sense in _strings(path):
                if keys[-1] in TEXT_KEYS or _is_prose(text):
                    yield path, keys, text, sense
    # The map generator's files are mostly drawings, made of capitals and spaces.
    for path in sorted(root.glob("game/**/*.toml")):
        yield from ((path, keys, text, None) for keys, text, _ in _strings(path) if keys[-1] in TEXT_KEYS)
    for path in sorted(root.glob("maps/**/*.t[ms]x")):
        for entry in ElementTree.parse(path).iter("property"):
            if (key := entry.get("name", "")) in TEXT_KEYS and (text := entry.get("value", "")):
                yield path, (key,), text, None


def _is_prose(text: str) -> bool:
    """Ids have no capital and no space, so whatever has either is for a player to read."""
    return any(letter.isupper() or letter.isspace() for letter in text)


def _strings(path: Path) -> Iterator[tuple[Keys, str, str | None]]:
    """Yield every string of a TOML file, however deep, with the keys that lead to it and a name's sense."""

    def under(keys: Keys, value: object, sense: str | None = None) -> Iterator[tuple[Keys, str, str | None]]:
        if isinstance(value, dict):
            for name, entry in value.items():
                if name != "sense":
                    yield from under((*keys, name), entry, value.get("sense") if name == "name" else None)
        elif isinstance(value, list):
            for entry in value:
                yield from under(keys, entry)
        elif isinstance(value, str) and value:
            yield keys, value, sense

    return under((), tomllib.loads(path.read_text(encoding="utf-8")))
