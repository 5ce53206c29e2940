"""Write a plan as a Tiled map."""

from collections.abc import Mapping
from itertools import accumulate
from random import Random
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.mapgen.catalog import LEVELS, TILE_SIZE, catalog
from game.content.mapgen.dressing import dress
from game.content.mapgen.plan import Area, Cell, MapPlan
from game.content.mapgen.tiling import Layers, TileRef, lay_tiles

Value = str | int | bool

_SIDES = ("Blue", "Orange")


def finish(plan: MapPlan, dice: Random) -> Layers:
    dress(plan, dice)
    return lay_tiles(plan, dice)


def tilesets_used(layers: Layers) -> list[str]:
    used = {tile.tileset for tiles in layers.values() for tile in tiles.values()}
    return [name for name in catalog().tile_counts if name in used]


def to_tmx(plan: MapPlan, layers: Layers, tilesets: list[str], tileset_folder: str) -> bytes:
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite="0")
    _set(root, width=plan.width, height=plan.height, tilewidth=TILE_SIZE, tileheight=TILE_SIZE)
    add_properties(root, _properties(plan, layers))
    counts = (catalog().tile_counts[name] for name in tilesets)
    first_ids = dict(zip(tilesets, accumulate(counts, initial=1), strict=False))
    for name, first_id in first_ids.items():
        add(root, "tileset", firstgid=first_id, source=f"{tileset_folder}/{name}.tsx")
    for number, (name, tiles) in enumerate(layers.items(), 1):
        layer = add(root, "layer", id=number, name=name, width=plan.width, height=plan.height)
        if name in LEVELS:
            add_properties(layer, {"elevation": LEVELS.index(name) + 1})
        add(layer, "data", encoding="csv").text = _csv(plan, tiles, first_ids)
    areas = add(root, "objectgroup", id=len(layers) + 1, name="Areas")
    _add_areas(areas, plan)
    _set(root, nextlayerid=len(layers) + 2, nextobjectid=len(areas) + 1)
    return to_xml(root)


def _properties(plan: MapPlan, layers: Layers) -> dict[str, Value]:
    properties: dict[str, Value] = {"name": plan.name, "description": plan.description}
    if plan.light != "day":
        properties["light"] = plan.light
    if plan.weather != "clear":
        properties["weather"] = plan.weather
    if LEVELS[0] in layers:
        properties["cliffs_drawn"] = True
    return properties


def _csv(plan: MapPlan, tiles: Mapping[Cell, TileRef], first_ids: Mapping[str, int]) -> str:
    rows = [["0"] * plan.width for _ in range(plan.height)]
    for (x, y), tile in tiles.items():
        rows[y][x] = str(first_ids[tile.tileset] + tile.id)
    return "\n" + ",\n".join(map(",".join, rows)) + "\n"


def _add_areas(group: Element, plan: MapPlan) -> None:
    for kind, areas in (("spawn", plan.spawns), ("exit", plan.exits)):
        for side, area in enumerate(areas):
            add_properties(_add_area(group, f"{_SIDES[side]} {kind}", kind, area), {"side": side})
    _add_area(group, "Ground to hold", "hold", plan.hold)
    for name, area in plan.places.items():
        _add_area(group, name, "place", area)


def _add_area(group: Element, name: str, kind: str, area: Area) -> Element:
    pixels = {key: cells * TILE_SIZE for key, cells in area._asdict().items()}
    return add(group, "object", id=len(group) + 1, name=name, type=kind, **pixels)


def add(parent: Element, tag: str, /, **attributes: Value) -> Element:
    child = SubElement(parent, tag)
    _set(child, **attributes)
    return child


def _set(element: Element, /, **attributes: Value) -> None:
    for key, value in attributes.items():
        element.set(key, str(value).lower() if isinstance(value, bool) else str(value))


def add_properties(element: Element, properties: Mapping[str, Value]) -> None:
    group = add(element, "properties")
    for name, value in properties.items():
        typed = {} if isinstance(value, str) else {"type": type(value).__name__}
        add(group, "property", name=name, **typed, value=value)


def to_xml(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()
