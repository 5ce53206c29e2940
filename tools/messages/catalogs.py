"""Reads and rewrites one language's ``.po`` files."""

from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from game.content import languages, po
from game.errors import InputError
from tools.messages.areas import AREAS, area_of

Key = tuple[str | None, str]
_HEADER = """\
# Called Shot: {area}. docs/translating.md says how to correct it.
msgid ""
msgstr ""
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plurals}\\n"

"""


def key_of(message: Message) -> Key:
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def is_translated(message: Message) -> bool:
    return any([message.string] if isinstance(message.string, str) else message.string or ())


class Translation:
    """A language's folder, beside the messages that the game has now."""

    def __init__(self, folder: Path, source: Catalog) -> None:
        self.folder = folder
        self.source = {key_of(message): message for message in source if message.id}
        self.done: dict[Key, Message] = {}
        try:
            self._plurals = Catalog(locale=folder.name.replace("-", "_")).plural_forms
        except ValueError:
            raise InputError(folder, "a language is named by its code, such as de or pt_BR") from None
        self._filed: dict[str, set[Key]] = {}
        for path in sorted(folder.glob("*.po")):
            po.read_po(path)  # Babel would pass over a mistake, and the next write would lose the entry.
            catalog = read_po(StringIO(po.read_text(path)))
            translated = {key_of(each): each for each in catalog if each.id and is_translated(each)}
            self.done |= translated
            self._filed[path.stem] = set(translated)
            self._plurals = catalog.plural_forms

    def messages(self, area: str) -> list[Message]:
        return [message for message in self.source.values() if area_of(message) == area]

    def missing(self, area: str) -> list[Message]:
        return [
            each for each in self.messages(area) if not (done := self.done.get(key_of(each))) or done.fuzzy
        ]

    def faults(self) -> Iterator[str]:
        language = languages.Catalog(self.folder.name, [self.folder])
        yield from map(str, language.errors)
        for path in sorted(self.folder.glob("*.po")):
            for entry in po.read_po(path).entries:
                yield from (f"{path}:{entry.line}: {fault}" for fault in language.faults(entry))

    def write(self, areas: Iterable[str] = AREAS) -> None:
        """Add new messages and drop old ones. One that has moved stays until its new file has it."""
        areas = list(areas)
        self.folder.mkdir(parents=True, exist_ok=True)
        for area in areas:
            moving = (self.source[key] for key in self.source if key in self._filed.get(area, ()))
            stranded = [
                each
                for each in moving
                if area_of(each) not in areas and key_of(each) not in self._filed.get(area_of(each), ())
            ]
            self._write(area, [*self.messages(area), *stranded])

    def _write(self, area: str, messages: Iterable[Message]) -> None:
        catalog = Catalog()
        catalog.mime_headers = [("Plural-Forms", self._plurals)]
        for message in messages:
            done = self.done.get(key_of(message))
            usable = done if done and done.pluralizable == message.pluralizable else None
            added = catalog.add(
                message.id,
                usable.string if usable else None,
                message.locations[:1],
                user_comments=done.user_comments if done else (),
                context=message.context,
            )
            added.flags = {"fuzzy"} if usable and usable.fuzzy else set()
        body = BytesIO()
        write_po(body, catalog, width=0, omit_header=True, include_lineno=False)
        header = _HEADER.format(area=area.replace("_", " "), code=self.folder.name, plurals=self._plurals)
        (self.folder / f"{area}.po").write_bytes((header.encode() + body.getvalue()).rstrip() + b"\n")
