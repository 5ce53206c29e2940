"""Objects with their templates applied, as elements that PyTMX reads correctly."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, get_args
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import attributes
from game.content.tiled.attributes import integer, number, parse_number, quoted
from game.content.tiled.document import read_document
from game.content.tiled.files import Files
from game.content.tiled.limits import MAX_DEPTH, PARTS, MapError, blaming
from game.content.tiled.model import Properties, Shape
from game.text import tr

MAX_GID = (1 << 32) - 1
HEXAGONAL_TURN = 1 << 28
"""A flag that PyTMX does not know. It means nothing on a square grid."""
TILE_BITS = HEXAGONAL_TURN - 1


class CleanObject(NamedTuple):
    element: Element
    properties: Properties
    """Kept apart, because PyTMX refuses some names and types."""


class _Draft(NamedTuple):
    attributes: dict[str, str]
    properties: Properties
    shape: Element | None


class Objects:
    def __init__(self, files: Files, first_gid_of: Callable[[Element, Path], int] | None = None) -> None:
        """*first_gid_of* gives a template's tileset its place in the map. Collision shapes need none."""
        self._files = files
        self._first_gid_of = first_gid_of
        self._templates: dict[tuple[Path, str], _Draft] = {}

    def clean(self, element: Element, owner: Path) -> CleanObject:
        draft = self._draft(element, owner, ())
        merged = Element("object", draft.attributes)
        clean = Element(
            "object",
            {name: str(number(merged, name)) for name in ("x", "y", "width", "height", "rotation")},
            id=str(integer(merged, "id", high=MAX_GID)),
            gid=str(integer(merged, "gid", high=MAX_GID) & ~HEXAGONAL_TURN if self._first_gid_of else 0),
            name=merged.get("name", ""),
            type=merged.get("type", ""),
            visible=str(attributes.flag(merged, "visible", default=True)),
            opacity=str(attributes.opacity(merged)),
            shape="rectangle" if draft.shape is None else draft.shape.tag,
        )
        if draft.shape is not None and draft.shape.tag in ("polygon", "polyline"):
            SubElement(clean, draft.shape.tag, points=self._points(draft.shape))
        return CleanObject(clean, draft.properties)

    def _points(self, shape: Element) -> str:
        text = shape.get("points", "")
        self._files.budget.spend(PARTS, text.count(","))
        pairs = [pair.partition(",") for pair in text.split(maxsplit=PARTS.most)]
        points = ((parse_number(x, shape.tag, "x"), parse_number(y, shape.tag, "y")) for x, _, y in pairs)
        return " ".join(f"{x},{y}" for x, y in points)

    def _draft(self, element: Element, owner: Path, chain: tuple[Path, ...]) -> _Draft:
        own = {name: value for name, value in element.items() if value}
        if kind := attributes.class_of(element):
            own["type"] = kind
        shape = next((child for child in element if child.tag in get_args(Shape)), None)
        if not (source := element.get("template")):
            return _Draft(own, attributes.properties(element), shape)
        if (owner, source) not in self._templates:
            self._templates[owner, source] = self._template(source, owner, chain)
        base = self._templates[owner, source]
        properties = base.properties
        if overrides := attributes.properties(element):
            self._files.budget.spend(PARTS, len(properties) // 10)
            properties = {**properties, **overrides}
        return _Draft(base.attributes | own, properties, base.shape if shape is None else shape)

    def _template(self, source: str, owner: Path, chain: tuple[Path, ...]) -> _Draft:
        path = self._files.locate(source, owner, "template")
        if path.resolve() in chain or len(chain) > MAX_DEPTH:
            raise MapError(tr("the template {name} refers to itself", name=quoted(source)))
        with blaming(path):
            root = read_document(path, "template", self._files.budget)
            element = root.find("object")
            if element is None:
                raise MapError(tr("the template holds no object"))
            for name in ("id", "x", "y"):
                element.attrib.pop(name, None)
            self._renumber(element, root.find("tileset"), path)
            return self._draft(element, path, (*chain, path.resolve()))

    def _renumber(self, element: Element, tileset: Element | None, template: Path) -> None:
        """A template counts tiles from its own tileset, which the map may number otherwise or lack."""
        gid = integer(element, "gid", high=MAX_GID)
        if gid and tileset is not None and self._first_gid_of:
            tile = (gid & TILE_BITS) - integer(tileset, "firstgid", 1)
            if tile < 0:
                raise MapError(tr("unknown tile id {tile}", tile=gid & TILE_BITS))
            element.set("gid", str(gid & ~TILE_BITS | self._first_gid_of(tileset, template) + tile))
