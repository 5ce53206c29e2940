"""Tiled's JSON formats, old and new, rewritten as the XML that means the same."""

import json
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled.attributes import quoted
from game.content.tiled.limits import MAX_DEPTH, MapError, too_deep
from game.text import tr

Record = dict[str, Any]

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_VALUE_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def to_xml(record: Record) -> Element:
    # Tiled 1.0 and many exporters leave the type out.
    if record.get("type") == "map" or "layers" in record:
        return _map(record)
    if "object" in record:
        template = Element("template")
        template.extend(_tileset(tileset) for tileset in _one(record, "tileset"))
        template.extend(_object(shape) for shape in _one(record, "object"))
        return template
    return _tileset(record) if "tilewidth" in record else Element("unknown")


def _many(record: Record, key: str) -> list[Record]:
    values = record.get(key) or []
    if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
        raise MapError(tr("'{key}' should be a list of JSON objects", key=key))
    return values


def _one(record: Record, key: str) -> list[Record]:
    """Return the JSON object under *key* in a list, which is empty if there is none."""
    value = record.get(key)
    if value and not isinstance(value, dict):
        raise MapError(tr("'{key}' should be a JSON object", key=key))
    return [value] if value else []


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _element(tag: str, record: Record) -> Element:
    plain = {key: _text(value) for key, value in record.items() if isinstance(value, str | int | float)}
    element = Element(tag, plain)
    if isinstance(named := record.get("properties"), dict):
        element.append(_properties([{"name": name, "value": value} for name, value in named.items()]))
    elif named:
        element.append(_properties(_many(record, "properties")))
    return element


def _add(parent: Element, record: Record, key: str, convert: Callable[[Record], Element]) -> None:
    parent.extend([convert(child) for child in _many(record, key)])


def _properties(records: list[Record], depth: int = 0) -> Element:
    element = Element("properties")
    element.extend([_property("property", record, depth) for record in records])
    return element


def _property(tag: str, record: Record, depth: int) -> Element:
    _check_depth(depth)
    value = record.get("value", "")
    kind = record.get("type") or _VALUE_TYPES.get(type(value), "string")
    element = Element(tag, name=_text(record.get("name", "")), type=_text(kind))
    if isinstance(value, dict):
        members = [{"name": name, "value": member} for name, member in value.items()]
        element.append(_properties(members, depth + 1))
    elif isinstance(value, list):
        items = [item if isinstance(item, dict) and "value" in item else {"value": item} for item in value]
        element.extend([_property("item", item, depth + 1) for item in items])
    else:
        element.set("value", _text(value))
    return element


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise too_deep()


def _map(record: Record) -> Element:
    element = _element("map", record)
    _add(element, record, "tilesets", _tileset)
    _add(element, record, "layers", _layer)
    return element


def _add_image(element: Element, record: Record) -> None:
    if record.get("image"):
        key = _text(record.get("transparentcolor") or "")
        SubElement(element, "image", source=_text(record["image"]), trans=key)


def _tileset(record: Record) -> Element:
    element = _element("tileset", record)
    _add_image(element, record)
    element.extend([_element("tileoffset", offset) for offset in _one(record, "tileoffset")])
    element.extend([_tile(tile) for tile in _tiles(record)])
    return element


def _tiles(tileset: Record) -> list[Record]:
    if isinstance(tileset.get("tiles"), list):
        return _many(tileset, "tiles")
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    tiles: dict[str, Record] = {}
    for table in _one(tileset, "tiles"):
        tiles |= {number: tile for number in table for tile in _one(table, number)}
    for table in _one(tileset, "tileproperties"):
        tiles |= {number: tiles.get(number, {}) | {"properties": table[number]} for number in table}
    return [tile | {"id": number} for number, tile in tiles.items()]


def _tile(record: Record) -> Element:
    element = _element("tile", record)
    _add_image(element, record)
    _add(SubElement(element, "animation"), record, "animation", lambda frame: _element("frame", frame))
    for group in _one(record, "objectgroup"):
        _add(SubElement(element, "objectgroup"), group, "objects", _object)
    return element


def _layer(record: Record, depth: int = 0) -> Element:
    _check_depth(depth)
    tag = _LAYER_TAGS.get(_text(record.get("type")))
    if tag is None:
        raise MapError(
            tr(
                "layer {layer} has the unknown type {type}",
                layer=quoted(record.get("name", "")),
                type=quoted(record.get("type")),
            )
        )
    element = _element(tag, record | {"type": None, "data": None})
    _add_image(element, record)
    _add(element, record, "objects", _object)
    _add(element, record, "layers", lambda member: _layer(member, depth + 1))
    if tag == "layer":
        data = _cells("data", record)
        _add(data, record, "chunks", lambda chunk: _cells("chunk", chunk))
        element.append(data)
    return element


def _cells(tag: str, record: Record) -> Element:
    cells = record.get("data", "")
    element = _element(tag, record | {"data": None, "properties": None})
    element.text = _text(cells).strip("[]")
    return element


def _object(record: Record) -> Element:
    element = _element("object", record)
    for shape in ("ellipse", "capsule", "point", "text"):
        if record.get(shape):
            SubElement(element, shape)
    for shape in ("polygon", "polyline"):
        if points := _many(record, shape):
            SubElement(element, shape, points=" ".join(f"{at.get('x')},{at.get('y')}" for at in points))
    return element
