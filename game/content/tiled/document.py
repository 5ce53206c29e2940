"""One of Tiled's files, XML or JSON, as an XML tree of bounded size."""

import io
import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.textfile import decode, read_bytes
from game.content.tiled import json_form
from game.content.tiled.limits import (
    MAX_DEPTH,
    OBJECTS,
    PARTS,
    TEXT,
    VALUES,
    XML_CELLS,
    Budget,
    MapError,
    too_deep,
)
from game.text import noun, tr, translatable

_KINDS = (translatable("map"), translatable("tileset"), translatable("template"))
_JSON_CELLS = re.compile(r'"data"\s*:\s*\[([\d\s,]*)\]')
_CUT_SHORT = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_PARTIAL_CHAR,
    )
}


def read_document(path: Path, kind: str, budget: Budget) -> Element:
    """Return the root of a file that should hold a *kind*: a map, tileset or template."""
    data = read_bytes(path, TEXT.most)
    budget.spend(TEXT, len(data))
    text = decode(data, path).strip()
    if not text:
        raise MapError(tr("the file is empty"))
    if text[0] not in "<{":
        raise MapError(tr("this is not a Tiled {kind}: it is neither XML nor a JSON object", kind=noun(kind)))
    root = _XmlReader(budget).read(text) if text[0] == "<" else _read_json(text, budget)
    if root.tag == kind:
        budget.spend(OBJECTS, sum(1 for _ in root.iter("object")))
        return root
    if root.tag in _KINDS:
        raise MapError(tr("this is a {found}, not a {kind}", found=noun(root.tag), kind=noun(kind)))
    raise MapError(tr("this is not a Tiled {kind}", kind=noun(kind)))


def _read_json(text: str, budget: Budget) -> Element:
    budget.spend(PARTS, text.count("{") + text.count("["))
    # Read as CSV text, tile data takes a fraction of the time and memory.
    budget.spend(
        VALUES, text.count(",") - sum(text.count(",", *data.span()) for data in _JSON_CELLS.finditer(text))
    )
    text = _JSON_CELLS.sub(r'"data":"\1"', text)
    try:
        return json_form.to_xml(json.loads(text, strict=False))
    except json.JSONDecodeError as error:
        if text.endswith("}") and error.pos < len(text):
            message = translatable("not valid JSON: the JSON is damaged ({error}, line {line})")
        else:
            message = translatable("not valid JSON: it is cut short ({error}, line {line})")
        raise MapError(tr(message, error=error.msg, line=error.lineno)) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise MapError(tr("not valid JSON: a number is too long")) from None


class _XmlReader:
    """Builds a tree without entities. ``<tile>`` cells become CSV as they arrive, to save memory."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._tree = TreeBuilder()
        self._open: list[str] = []
        self._cells = io.StringIO()

    def read(self, text: str) -> Element:
        numbered_cells = text.count("<tile gid=")
        self._budget.spend(XML_CELLS, numbered_cells + text.count("<tile/>") + text.count("<tile />"))
        self._budget.spend(VALUES, text.count("=") - numbered_cells)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._tree.data
        try:
            parser.Parse(text, True)
        except expat.ExpatError as error:
            if error.code in _CUT_SHORT:
                raise MapError(
                    tr("not valid XML: it is cut short (line {line})", line=error.lineno)
                ) from None
            cause = expat.errors.messages[error.code]
            raise MapError(
                tr("not valid XML: {error} (line {line})", error=cause, line=error.lineno)
            ) from None
        return self._tree.close()

    @staticmethod
    def _doctype(_name: str, _system: str | None, _public: str | None, has_declarations: int) -> None:
        # Old maps name Tiled's DTD, which is harmless because it is never fetched.
        if has_declarations:
            raise MapError(tr("XML entities and other DOCTYPE declarations are not allowed"))

    def _is_cell(self, tag: str) -> bool:
        return tag == "tile" and bool(self._open) and self._open[-1] in ("data", "chunk")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_cell(tag):
            self._cells.write(attributes.get("gid", "0") + ",")
            return
        self._budget.spend(PARTS, 1)
        if len(self._open) >= MAX_DEPTH:
            raise too_deep()
        self._open.append(tag)
        self._tree.start(tag, attributes)

    def _end(self, tag: str) -> None:
        if self._is_cell(tag):
            return
        element = self._tree.end(self._open.pop())
        if self._cells.tell():
            element.text, self._cells = self._cells.getvalue(), io.StringIO()
