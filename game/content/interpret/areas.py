"""The spawn areas and objectives that a map marks."""

from dataclasses import dataclass, field

from game.content.interpret import vocabulary
from game.content.interpret.footprints import Footprints, is_solid
from game.content.interpret.notes import Notes
from game.content.tiled.attributes import quoted
from game.content.tiled.model import Layer, MapObject, TiledMap
from game.rules.battlefield import Tile
from game.rules.unit import SIDES
from game.text import tr

AREA_KINDS = ("spawn", "hold", "exit")

_SIDES = {"0": 0, "blue": 0, "1": 1, "orange": 1}
_MODEST_TILES = 100
_START_WORDS = frozenset({"spawn", "spawnpoint", "start", "player", "hero"})


@dataclass
class Marked:
    """An area is None where the map has none, and empty where it lies off the board."""

    spawns: list[list[Tile] | None] = field(default_factory=lambda: [None, None])
    exits: list[list[Tile] | None] = field(default_factory=lambda: [None, None])
    hold: list[Tile] | None = None
    starts: list[Tile] = field(default_factory=list)
    """Where another game starts its player: a hint of which ground is meant to be walked."""


def area_kind(thing: MapObject) -> str | None:
    """Go by the class, or by the name of an object that has none."""
    label = vocabulary.words_of(thing.type or thing.name)
    kinds = [word for word in label if word in AREA_KINDS]
    rest = [word for word in label if word not in (*AREA_KINDS, *_SIDES, "side", "area", "zone")]
    return kinds[0] if len(kinds) == 1 and not rest else None


def marked_areas(tiled: TiledMap, footprints: Footprints, notes: Notes) -> Marked:
    found: dict[str | None, list[tuple[MapObject, Layer]]] = {kind: [] for kind in (*AREA_KINDS, None)}
    for layer in tiled.layers:
        for thing in layer.objects:
            found[area_kind(thing)].append((thing, layer))
    holds = [footprints.of_shape(*entry) for entry in found["hold"]]
    starts = [entry for entry in found["spawn"] + found[None] if _is_start(entry[0])]
    return Marked(
        spawns=_by_side("spawn", found["spawn"], footprints, notes),
        exits=_by_side("exit", found["exit"], footprints, notes),
        hold=sorted({tile for tiles in holds for tile in tiles}) if holds else None,
        starts=footprints.of_shape(*starts[0]) if starts else [],
    )


def _is_start(thing: MapObject) -> bool:
    return bool(_START_WORDS.intersection(vocabulary.words_of(f"{thing.type} {thing.name}")))


def _by_side(
    kind: str, found: list[tuple[MapObject, Layer]], footprints: Footprints, notes: Notes
) -> list[list[Tile] | None]:
    sides = [_side(thing, layer, notes) for thing, layer in found]
    if found and set(sides) == {None}:
        sides = _unnumbered_sides(kind, found, footprints, notes)
    elif None in sides:
        # Tiled leaves out a property that still has its class's default, which is side 0.
        sides = [int(1 not in sides) if side is None else side for side in sides]
    areas: dict[int | None, set[Tile]] = {}
    for entry, side in zip(found, sides, strict=True):
        if side is not None:
            areas.setdefault(side, set()).update(footprints.of_shape(*entry))
    return [sorted(areas[side]) if side in areas else None for side in (0, 1)]


def _side(thing: MapObject, layer: Layer, notes: Notes) -> int | None:
    value = vocabulary.look_up({**layer.properties, **thing.properties}, "side")
    if value is None:
        label = vocabulary.words_of(f"{thing.type} {thing.name}")
        return next((_SIDES[word] for word in label if word in ("blue", "orange")), None)
    count = vocabulary.as_count(value)
    side = _SIDES.get(str(value).strip().casefold() if count is None else str(count))
    if side is None:
        notes.warnings.append(
            tr("Object {id}: side is {value}, but should be 0 or 1.", id=thing.id, value=quoted(value))
        )
    return side


def _unnumbered_sides(
    kind: str, found: list[tuple[MapObject, Layer]], footprints: Footprints, notes: Notes
) -> list[int | None]:
    """One or two modest spawn rectangles are meant for us. Points, crowds and exits are another game's."""
    modest = (
        is_solid(thing) and len(footprints.of_shape(thing, layer)) <= _MODEST_TILES for thing, layer in found
    )
    if kind == "spawn" and len(found) <= len(SIDES) and all(modest):
        notes.guessed.append(tr("No spawn has a side, so they go to Blue and Orange in turn."))
        return [*range(len(found))]
    notes.read.append(tr("No {kind} object has a side of 0 or 1, so none is used as it stands.", kind=kind))
    return [None] * len(found)
