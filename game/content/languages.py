"""The game's and the mods' languages. Each is a folder of ``.po`` files, with a ``language.toml``."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, convert, field, to_builtins

from game import paths
from game.content.inheritance import merged
from game.content.modfiles import LANGUAGES, check_shape, files_ending, is_folder, subfolders
from game.content.mods import mod_folders
from game.content.po import Entry, Plurals, read_po
from game.content.textfile import read_toml
from game.errors import InputError
from game.grammar import Noun, is_choice
from game.rules.frozen import Frozen
from game.text import ENGLISH, Language, fits, forms_in, tr

GRAMMAR_FILE = "language.toml"
_GETTEXT_FOLDER = "LC_MESSAGES"
_VERSION = 1
_AS_IN_ENGLISH = Plurals(2, ENGLISH.plural)


class Grammar(Frozen, frozen=True):
    """What ``language.toml`` says."""

    version: Annotated[int, Meta(ge=1, le=_VERSION)] = _VERSION
    name: str = ""
    """As its speakers write it."""
    cases: tuple[str, ...] = ()
    """The forms that a noun lists after its gender, in order."""
    phrases: dict[str, str] = field(default_factory=dict)
    thousands: str = ","
    point: str = "."


class Catalog(Language):
    """A language read from folders, of which the later win. A file that cannot be read is left out."""

    def __init__(self, code: str, folders: Sequence[Path]) -> None:
        self.code = code
        self.errors: list[InputError] = []
        self._texts: dict[tuple[str, str], str] = {}
        self._counted: dict[str, list[str]] = {}
        self._plurals = _AS_IN_ENGLISH
        grammar = Grammar()
        for folder in folders:
            with self._noting_errors():
                grammar = _read_grammar(folder, grammar)
        self.name, self.cases, self.phrases = grammar.name, grammar.cases, grammar.phrases
        self.digits = {ord(","): grammar.thousands, ord("."): grammar.point}
        for folder in folders:
            with self._noting_errors():
                for path in po_files(folder):
                    with self._noting_errors():
                        self._add(path)

    def lookup(self, message: str, context: str = "") -> str:
        return self._texts.get((context, message), message)

    def lookup_count(self, one: str, many: str, count: int) -> str:
        forms, index = self._counted.get(one, ()), self.plural(abs(count))
        return forms[index] if 0 <= index < len(forms) else ""

    def plural(self, count: int) -> int:
        try:
            return self._plurals.form_for(int(count))
        except ArithmeticError:
            return -1

    def faults(self, entry: Entry) -> Iterator[str]:
        """Say why the game would show an entry in English, or wrongly."""
        counted = bool(entry.english_plural)
        if counted and any(entry.translations) and sum(map(bool, entry.translations)) != self._plurals.forms:
            yield tr("the number of plural forms must be {forms}", forms=self._plurals.forms)
        for number, text in enumerate(entry.translations):
            only_one = counted and self._is_only_for_one(number)
            english = entry.english_plural if counted and not only_one else entry.english
            if text and not fits(text, english, "count" * only_one, ["count"] * counted):
                yield tr("the places in braces must be those of '{english}'", english=english)
            elif text:
                yield from self._form_faults(text, english)

    def _is_only_for_one(self, form: int) -> bool:
        return [count for count in range(200) if self.plural(count) == form] == [1]

    def _form_faults(self, text: str, english: str) -> Iterator[str]:
        known = ["lower", *self.cases, *self.phrases]
        for form in sorted(forms_in(text) - forms_in(english)):
            if form and form.lower() not in known and not is_choice(form) and form[0] != "@":
                yield tr(
                    "there is no form '{form}'; the forms are {known}", form=form, known=", ".join(known)
                )
        if "|" in re.sub(r"\{[^{}]*\}", "", text) and "|" not in english:
            listed = sum("=" not in form for form in text.split("|")[2:])
            if not Noun.parse(text, self.cases) or listed not in (0, len(self.cases)):
                pattern = " | ".join(["...", "m/f/n/p/fp", *self.cases])
                yield tr("a noun is written as '{pattern}'", pattern=pattern)

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.errors.append(error)

    def _add(self, path: Path) -> None:
        file = read_po(path)
        # The first formula stands, or a file with a template's header would upset every plural before it.
        if file.plurals and self._plurals is _AS_IN_ENGLISH:
            self._plurals = file.plurals
        for _, context, english, plural, translations in file.entries:
            if translations and (text := translations[0]):
                word = Noun.parse(text, self.cases) if "|" in text else None
                self._texts[context, english] = word or text
                if plural:
                    self._counted[english] = translations


def load_language(code: str, mods: Sequence[Path] = ()) -> Catalog | None:
    """Return the language with a code such as ``ru``, ``pt-BR`` or ``es_MX.UTF-8``, if there is one."""
    known = language_folders(mods)
    exact = _plain(code)
    for each in (exact, exact.partition("_")[0]):
        if each in known:
            return _catalog(each, tuple(known[each]), _stamps(known[each]))
    return None


def language_names(mods: Sequence[Path] = ()) -> dict[str, str]:
    """Return each language's own name, by its code."""
    names = {}
    for code, folders in language_folders(mods).items():
        grammar = Grammar(name="English" if code == ENGLISH.code else code)
        for folder in folders:
            with suppress(InputError):
                grammar = _read_grammar(folder, grammar)
        names[code] = grammar.name
    return names


def language_folders(mods: Sequence[Path]) -> dict[str, list[Path]]:
    """The mods in use may add to any language. For a new language, it is enough that a mod is installed."""
    found: dict[str, list[Path]] = {ENGLISH.code: []}
    found |= {_plain(folder.name): [folder] for folder in _folders_in([paths.ASSETS])}
    unused = _folders_in([mod for mod in mod_folders() if mod not in mods and mod.resolve() not in mods])
    new = [folder for folder in unused if _plain(folder.name) not in found]
    # A whole language has a grammar, and lies under the few words that other mods add to it.
    new.sort(key=lambda folder: not os.path.exists(folder / GRAMMAR_FILE))  # noqa: PTH110
    for folder in (*new, *_folders_in(mods)):
        found.setdefault(_plain(folder.name), []).append(folder)
    return found


def po_files(folder: Path) -> list[Path]:
    """gettext's own tools put the files one folder further down."""
    return [*files_ending(folder, ".po"), *files_ending(folder / _GETTEXT_FOLDER, ".po")]


def _read_grammar(folder: Path, beneath: Grammar) -> Grammar:
    said = to_builtins(beneath)
    for path in files_ending(folder, GRAMMAR_FILE):
        table = read_toml(path)
        if table.get("version", _VERSION) != _VERSION:
            raise InputError(path, tr("version: this game reads format {version}", version=_VERSION))
        check_shape(path, table, Grammar)
        for name, phrase in table.get("phrases", {}).items():
            if not fits(phrase, "{noun}"):
                cause = tr("the places in braces must be those of '{english}'", english="{noun}")
                raise InputError(path, f"phrases.{name}: {cause}")
        said = merged(said, table)
    return convert(said, Grammar)


def check_languages(mod: Path) -> dict[str, int]:
    """Count a mod's translations by language, or raise ``InputError`` for its first mistake."""
    counts = {}
    for folder in subfolders(mod / LANGUAGES):
        code = _plain(folder.name)
        catalog = Catalog(code, language_folders([mod])[code])
        if own := [error for error in catalog.errors if Path(error.source).is_relative_to(folder)]:
            raise own[0]
        counts[code] = 0
        for path in po_files(folder):
            for entry in read_po(path).entries:
                if fault := next(catalog.faults(entry), None):
                    raise InputError(path, tr("line {line}: {cause}", line=entry.line, cause=fault))
                counts[code] += any(entry.translations)
    if loose := files_ending(mod / LANGUAGES, ".po"):
        raise InputError(loose[0], tr("put it in a folder that is named for its language, such as 'de'"))
    return counts


@lru_cache(maxsize=4)
def _catalog(code: str, folders: tuple[Path, ...], _stamps: object) -> Catalog:
    return Catalog(code, folders)


def _stamps(folders: Sequence[Path]) -> object:
    """So that a translator sees a correction on choosing the language again."""
    with suppress(OSError):
        return tuple((path, path.stat().st_mtime_ns) for folder in folders for path in folder.rglob("*"))
    return object()


def _folders_in(homes: Sequence[Path]) -> Iterator[Path]:
    for home in homes:
        with suppress(InputError):
            yield from subfolders(home / LANGUAGES) if is_folder(home) else ()


def _plain(code: str) -> str:
    return re.split("[.@]", code.strip())[0].lower().replace("-", "_")
