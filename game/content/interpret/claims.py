"""What one tile, object or layer says about the cell that it is on."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.content.interpret import clues, vocabulary
from game.content.interpret.clues import Clue
from game.content.tiled.model import Layer, MapObject, Properties
from game.rules.battlefield import GROUND, Obstacle
from game.rules.frozen import replace
from game.text import translatable

WALL = Obstacle(translatable("Wall"), "high", blocks_move=True, blocks_sight=True)
LOW = Obstacle(translatable("Low cover"), "low", blocks_move=True, vault=True)
WATER = Obstacle(translatable("Water"), blocks_move=True)
DOOR = replace(WALL, name=translatable("Door"), door=True)
FUEL = replace(LOW, name=translatable("Fuel drums"), hp=10, explosive=True)
_CROP = Obstacle(translatable("Crops"), flammable=True)
_UNNAMED = Obstacle(translatable("Obstacle"))


def _word_set(*lines: str) -> frozenset[str]:
    return frozenset(word for line in lines for word in line.split())


BLOCKING_PROPERTIES = _word_set(
    "collides collide collision collisions collidable collider hascollision iscollidable gecollide",
    "solid issolid barrier",
    "blocked isblocked block blocks blocking impassable unwalkable obstacle isobstacle wall iswall",
)
PASSING_PROPERTIES = _word_set("walkable iswalkable passable ispassable canwalk traversable")
_KIND_PROPERTIES = ("type", "class", "kind", "terrain", "tiletype")
WATER_PROPERTIES = _word_set("water iswater deepwater")
FOREIGN_PROPERTIES = BLOCKING_PROPERTIES | PASSING_PROPERTIES | WATER_PROPERTIES
# Some games never say "water", only who can cross it: "surfable = true", or "passable_by = boat".
_AFLOAT = re.compile(
    r"(is|can|allows?|needs?|requires?|only|(pass|cross)ableby)?"
    r"(surf|swimm?|sail|boat|ship|raft|canoe)(able|ing|ers?|s)?(only|pass|passable|allowed|required)?"
)
_WHO_CROSSES = re.compile(
    r"((pass|cross|travers|walk)(able|ing|al)?|move|movement|needs|requires)(by|with|type)?"
)

_MASK_WORDS = _word_set(
    "collision collide collider collidable colision block blocked blocker blocking solid",
    "impassable unwalkable nowalk",
)
_BLOCKING_WORDS = _MASK_WORDS | _word_set("obstacle obstruction barrier")
_MARKER_WORDS = (_MASK_WORDS - _word_set("block solid")) | _word_set("meta logic")
_LOGIC_WORDS = _word_set("meta logic rule cover marker property propertie wall")
_HARMLESS_WORDS = _word_set("floor ground shadow decor decoration deco decal detail background bg")
_ACTOR_WORDS = _word_set("player hero spawn start enemy mob monster zombie npc item pickup coin health")
_ON_FOOT = _word_set("walk walking walker foot land all any")
_HIGH_PLACES = _word_set("building house cliff")
_DENIALS = _word_set("no non not")
_THINGS = {
    "bridge walkable": GROUND,
    "door": DOOR,
    "water river lake sea ocean": WATER,
    "lava pit chasm": replace(WATER, name=translatable("Chasm")),
    "window": replace(LOW, name=translatable("Window")),
    "fence": replace(LOW, name=translatable("Fence")),
    "crate barrel sandbag furniture rock": LOW,
    "tree": replace(WALL, name=translatable("Tree")),
    "wall building house cliff": WALL,
}
_THING_BY_WORD = {word: thing for names, thing in _THINGS.items() for word in names.split()}


class Claim(NamedTuple):
    obstacle: Obstacle
    guessed_from: Clue | None = None
    """None when the map states it with our properties."""


def stated(values: dict[str, object]) -> Claim | None:
    """Read our properties, given by their plain names."""
    cover, flags = vocabulary.as_cover(values.get("cover", "")), _flags(values)
    # "door = false" says what a tile is not, and a floor beneath a wall should not care.
    if cover is None and not any(flags.values()) and "blocks_move" not in flags:
        return None
    if cover is None:
        cover = "high" if flags.get("door") else "low" if flags.get("vault") else "none"
    obstacle = {"none": _UNNAMED, "low": LOW, "high": WALL}[cover]
    if flags.get("door"):
        obstacle = replace(obstacle, name=DOOR.name, blocks_move=True)
    elif foreign := foreign_flag(values):
        obstacle = replace(obstacle, blocks_move=foreign[1], vault=obstacle.vault and foreign[1])
    return Claim(_described(obstacle, values))


def _flags(values: dict[str, object]) -> dict[str, bool]:
    found = {
        name: vocabulary.as_flag(values.get(vocabulary.plain(name))) for name in vocabulary.FLAG_PROPERTIES
    }
    return {name: flag for name, flag in found.items() if flag is not None}


def _described(obstacle: Obstacle, values: dict[str, object]) -> Obstacle:
    """Apply the flags, then ``name`` and ``hp``, which make no obstacle by themselves."""
    hazards = {name: bool(vocabulary.as_flag(values.get(name))) for name in vocabulary.HAZARD_PROPERTIES}
    obstacle = replace(obstacle, **_flags(values), **hazards)
    if replace(obstacle, name=GROUND.name) == GROUND:
        return GROUND
    name = vocabulary.as_text(values.get("name")) or obstacle.name
    hp = vocabulary.as_count(values.get("hp")) or FUEL.hp * obstacle.explosive
    return replace(obstacle, name=name, hp=hp)


def _hazard(values: dict[str, object]) -> Claim | None:
    """Read a tile that says only that it bursts or burns."""
    if vocabulary.as_flag(values.get("explosive")):
        return Claim(FUEL)
    return Claim(_CROP) if vocabulary.as_flag(values.get("flammable")) else None


def is_crop(obstacle: Obstacle) -> bool:
    """Whether it burns, and is otherwise clear ground."""
    return obstacle.flammable and replace(obstacle, name=_CROP.name) == _CROP


def foreign_flag(values: dict[str, object]) -> tuple[str, bool] | None:
    """Return another game's property for blocking, and whether it blocks."""
    found = [
        (name, flag != (name in PASSING_PROPERTIES))
        for name, value in values.items()
        if name in BLOCKING_PROPERTIES | PASSING_PROPERTIES
        and (flag := vocabulary.as_flag(value)) is not None
    ]
    return max(found, key=lambda entry: entry[1], default=None)


def thing_named(name: str) -> Obstacle | None:
    """Return what a name such as "Stone walls" stands for. As in English, the last noun counts."""
    found = vocabulary.words_of(name)
    if _DENIALS.intersection(found):
        return WALL if found[-1] in ("walk", "walkable", "passable", "go") else None
    things = [_THING_BY_WORD[word] for word in found if word in _THING_BY_WORD]
    if _BLOCKING_WORDS.intersection(found):
        return things[-1] if things else WALL
    return things[-1] if things and not _HARMLESS_WORDS.intersection(found) else None


def named(names: Iterable[str], clue: Clue) -> Claim | None:
    """Guess from the first of *names* that means anything."""
    for name in filter(None, names):
        if thing := thing_named(name):
            return Claim(thing, clue.called(name))
        if (_HARMLESS_WORDS | _DENIALS).intersection(vocabulary.words_of(name)):
            return None
    return None


def of_class(kind: str, properties: Properties, clue: Clue) -> Claim | None:
    """Guess from a class, or from the property that stood in for one before Tiled gave tiles classes."""
    values = vocabulary.by_plain_name(properties)
    return named((kind, *(vocabulary.as_text(values.get(name)) for name in _KIND_PROPERTIES)), clue)


def of_object_name(name: str) -> Claim | None:
    """Guess only from a name that is all obstacle, as "wall 2" is and "enter_house" is not."""
    nouns = [word for word in vocabulary.words_of(name) if not word.isdigit()]
    # A shape called a door is another game's way out, and on a collision layer it should still block.
    things = [thing_named(noun) for noun in nouns]
    return named([" ".join(nouns)], clues.OBJECT_NAME) if all(things) and DOOR not in things else None


def is_actor(thing: MapObject) -> bool:
    """Whether an object stands for a creature or a pickup, which authors put among their walls."""
    label = vocabulary.words_of(f"{thing.type} {thing.name}")
    return bool(_ACTOR_WORDS.intersection(label)) and not any(map(thing_named, label))


def of_layer_name(layer: Layer) -> Claim | None:
    return named((layer.name, layer.type, *layer.groups), clues.LAYER_NAME)


def marks_collisions(layer: Layer) -> bool:
    """Whether a layer is named as a mask over the art, and not as art."""
    return _has_word(layer, _MASK_WORDS) and of_layer_name(layer) is not None


def may_hold_markers(layer: Layer) -> bool:
    """Whether a layer is named for what it tells a game, and not for what it shows."""
    return _has_word(layer, _MARKER_WORDS) and not _has_word(layer, _HARMLESS_WORDS)


def counts_while_hidden(layer: Layer) -> bool:
    """Authors hide masks and markers, which count, as well as drafts, which do not."""
    values = vocabulary.by_plain_name(layer.properties)
    says_so = stated(values) is not None or foreign_flag(values) is not None
    return says_so or _has_word(layer, _BLOCKING_WORDS | _LOGIC_WORDS)


def _has_word(layer: Layer, wanted: frozenset[str]) -> bool:
    return any(
        wanted.intersection(vocabulary.words_of(name)) for name in (layer.name, layer.type, *layer.groups)
    )


def judge(
    own: Properties, layer: dict[str, object], by_name: Claim | None, by_shape: Claim | None
) -> Claim | None:
    """Weigh the evidence on one tile or object: ours, then other games' properties, shapes and names."""
    values = _bare_flags(own) | vocabulary.by_plain_name(own)
    if claim := stated(values) or stated(layer | values):
        return claim
    by_name = None if _is_stood_on(by_name, layer | values) else by_name
    claim = _guess(values, layer, by_name, by_shape) or _hazard(layer | values)
    return claim and claim._replace(obstacle=_described(claim.obstacle, layer | values))


def _is_stood_on(by_name: Claim | None, values: dict[str, object]) -> bool:
    """A building or a cliff that has an elevation is high ground, and not a wall."""
    clue = by_name and by_name.obstacle == WALL and by_name.guessed_from
    words = set(vocabulary.words_of(clue.name)) if clue else set()
    if "wall" in words or not words & _HIGH_PLACES:
        return False
    return any(read(values.get(name)) for name, read in vocabulary.HEIGHT_PROPERTIES.items())


def _bare_flags(properties: Properties) -> dict[str, object]:
    """Games that only ask whether a tile has the property ``blocked`` leave its value empty."""
    bare = (vocabulary.plain(name) for name, value in vocabulary.entries(properties) if value == "")
    return {name: True for name in bare if name in BLOCKING_PROPERTIES or _AFLOAT.fullmatch(name)}


def _only_afloat(name: str, value: object) -> bool:
    if _AFLOAT.fullmatch(name):
        return bool(vocabulary.as_flag(value))
    crossers = vocabulary.words_of(str(value)) if _WHO_CROSSES.fullmatch(name) else []
    return any(map(_AFLOAT.fullmatch, crossers)) and _ON_FOOT.isdisjoint(crossers)


def _guess(
    values: dict[str, object], layer: dict[str, object], by_name: Claim | None, by_shape: Claim | None
) -> Claim | None:
    known = layer | values
    afloat = next((name for name, value in known.items() if _only_afloat(name, value)), None)
    if water := afloat or next(
        (name for name in sorted(WATER_PROPERTIES) if vocabulary.as_flag(known.get(name))), None
    ):
        by_name = Claim(WATER, clues.PROPERTY.called(water))
    # A name tells what kind of thing blocks, even when something else tells that it does.
    kind = by_name.obstacle if by_name and by_name.obstacle != GROUND else None
    if flag := foreign_flag(values) or foreign_flag(layer):
        name, blocks = flag
        if blocks or name in PASSING_PROPERTIES:
            return Claim((kind or WALL) if blocks else GROUND, clues.PROPERTY.called(name))
        return by_name if afloat else None
    return by_shape._replace(obstacle=kind or by_shape.obstacle) if by_shape else by_name
