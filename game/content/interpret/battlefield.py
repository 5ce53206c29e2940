"""A Tiled map turned into a playable Battlefield, with notes on how."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import not_
from typing import NamedTuple

from game.content.artwork import Fixtures, cell_size
from game.content.interpret import vocabulary
from game.content.interpret.areas import Marked, marked_areas
from game.content.interpret.claims import Claim, marks_collisions
from game.content.interpret.cliffs import note_heights
from game.content.interpret.clues import NOTHING_DRAWN, Clue
from game.content.interpret.connectivity import Connectivity
from game.content.interpret.elevation import Heights, read_heights, with_flat_roofs
from game.content.interpret.footprints import Footprints
from game.content.interpret.lamps import with_lamps
from game.content.interpret.masks import hide_masks
from game.content.interpret.notes import Notes, so_many_tiles
from game.content.interpret.obstacles import LEAST_FLOOR, Obstacles
from game.content.interpret.placement import Placer
from game.content.interpret.sightlines import sight_warnings
from game.content.interpret.spelling import spelling_warnings
from game.content.tiled.attributes import quoted
from game.content.tiled.limits import MapError, blaming
from game.content.tiled.model import Layer, TiledMap, Tileset
from game.rules.battlefield import GROUND, Battlefield, Obstacle, Tile
from game.rules.relief import Relief
from game.text import tr, tr_count, translatable

_VOID = Claim(Obstacle(translatable("Nothing"), blocks_move=True), NOTHING_DRAWN)
_STATED = Clue(translatable("{kind}: {tiles}."))
_ROOM_TO_FIGHT = 16
"""With less connected ground than this, the guesses were probably wrong."""
_ROOM_SHARE = 0.02


class Interpretation(NamedTuple):
    field: Battlefield
    shown: TiledMap
    """The map as a battle draws it."""
    fixtures: Fixtures
    notes: Notes


class _Board(NamedTuple):
    claims: Sequence[Claim]
    obstacles: tuple[Obstacle, ...]
    cells: tuple[int, ...]
    ground: Connectivity
    regions: list[list[Tile]]

    @property
    def room(self) -> int:
        return len(self.regions[0]) if self.regions else 0


def interpret(tiled: TiledMap) -> Interpretation:
    with blaming(tiled.path):
        notes = Notes(read=list(_contents(tiled)), warnings=[*tiled.warnings, *spelling_warnings(tiled)])
        tiled = with_flat_roofs(_without_masks(tiled, notes))
        footprints = Footprints(tiled)
        obstacles = Obstacles(tiled, footprints, notes)
        marked = marked_areas(tiled, footprints, notes)
        heights = read_heights(tiled, footprints)
        relief = heights.relief(tiled.board.width)
        board = _playable_board(tiled, obstacles.claims, marked, relief, notes)
        if board.ground.relief is None:
            heights = Heights()
        _note_obstacles(tiled, board.claims, notes)
        places = Placer(board.ground, board.regions, marked, notes).place()
    name = vocabulary.as_text(vocabulary.look_up(tiled.properties, "name")) or _title(tiled.path.stem)
    field = Battlefield(
        name, tiled.board.width, tiled.board.height, board.obstacles, board.cells, *places, *heights
    )
    note_heights(field, board.ground, notes)
    with blaming(tiled.path):
        field = with_lamps(field, tiled, footprints, notes)
    notes.warnings += sight_warnings(field)
    return Interpretation(field, tiled, obstacles.fixtures(), notes)


def _without_masks(tiled: TiledMap, notes: Notes) -> TiledMap:
    shown = hide_masks(tiled)
    for before, after in zip(tiled.layers, shown.layers, strict=True):
        if before.visible and not after.visible:
            notes.guessed.append(tr("Layer {layer} is a mask, hidden in battle.", layer=quoted(after.name)))
    return shown


def _title(stem: str) -> str:
    spaced = vocabulary.as_text(stem.replace("_", " ").replace("-", " ")) or translatable("Map")
    return spaced.title() if spaced.islower() else spaced


def _playable_board(
    tiled: TiledMap, claims: list[Claim], marked: Marked, relief: Relief | None, notes: Notes
) -> _Board:
    """Take the first reading of the map that leaves room to fight, trusting less each time."""
    width = tiled.board.width
    # A collision layer is hardly a guess, so it is believed even if it leaves only a small cave.
    masked = any(map(marks_collisions, tiled.layers))
    wanted = LEAST_FLOOR if masked else max(_ROOM_TO_FIGHT, len(claims) * _ROOM_SHARE)
    room = min(wanted, max(2, len(claims) // 4))
    if void := _void(tiled, claims, marked):
        fenced = [_VOID if tile in void else claim for tile, claim in enumerate(claims)]
        if (board := _board(width, fenced, relief)).room >= room:
            return board
    board = _board(width, claims, relief)
    if board.room >= room:
        return board
    trusted = _board(width, [Claim(GROUND) if claim.guessed_from else claim for claim in claims], relief)
    if trusted.room > max(1, board.room) and not (board.room > 1 and all(marked.spawns)):
        notes.warnings.append(tr("The guessed obstacles leave no room to fight, so they are ignored."))
        return trusted
    if board.room > 1:
        notes.warnings.append(
            tr_count(
                "The largest piece of connected ground has only {count:,} tile.",
                "The largest piece of connected ground has only {count:,} tiles.",
                board.room,
            )
        )
        return board
    if len(claims) < 2:
        raise MapError(tr("a map of one tile is too small for a battle"))
    notes.warnings.append(tr("The obstacles leave no ground to stand on, so all of them are ignored."))
    return _board(width, [Claim(GROUND)] * len(claims))


def _board(width: int, claims: Sequence[Claim], relief: Relief | None = None) -> _Board:
    numbers = {GROUND: 0}
    by_claim = {claim: numbers.setdefault(claim.obstacle, len(numbers)) for claim in dict.fromkeys(claims)}
    obstacles, cells = tuple(numbers), tuple(map(by_claim.__getitem__, claims))
    ground = Connectivity(width, obstacles, cells, relief)
    return _Board(claims, obstacles, cells, ground, ground.regions())


def _void(tiled: TiledMap, claims: list[Claim], marked: Marked) -> set[Tile]:
    """Return the cells with nothing drawn on them, unless the map means them as ground."""
    shown = [layer for layer in tiled.layers if layer.visible]
    if not shown or _has_large_art(shown[0], tiled) or any(layer.image for layer in shown):
        return set()
    void = set(range(len(claims)))
    for layer in shown:
        if layer.cells and void:
            void.intersection_update(compress(range(len(claims)), map(not_, layer.cells)))
    if any(area and void.issuperset(area) for area in marked.spawns):
        return set()
    return {tile for tile in void if claims[tile] == Claim(GROUND)}


def _has_large_art(layer: Layer, tiled: TiledMap) -> bool:
    """Connectivity made of objects or oversized tiles covers cells that look empty."""
    sizes = (cell_size(tiled.stamps[number], tiled) for number in set(layer.cells) if number)
    oversized = any(
        width >= 2 * tiled.tile_width and height >= 2 * tiled.tile_height for width, height in sizes
    )
    return oversized or any(thing.stamp for thing in layer.objects)


def _contents(tiled: TiledMap) -> Iterator[str]:
    board = tiled.board
    size, tile = f"{board.width}x{board.height}", f"{tiled.tile_width}x{tiled.tile_height}"
    yield tr("{size} tiles of {tile} pixels.", size=size, tile=tile)
    if tiled.infinite:
        yield tr(
            "It is infinite; the board is the painted part, whose 0,0 is Tiled's {x},{y}.",
            x=board.x,
            y=board.y,
        )
    if count := len(tiled.tilesets):
        yield tr_count(
            "{count:,} tileset: {names}.", "{count:,} tilesets: {names}.", count, names=_names(tiled.tilesets)
        )
    else:
        yield tr("No tilesets.")
    if count := len(tiled.layers):
        yield tr_count(
            "{count:,} layer: {names}.", "{count:,} layers: {names}.", count, names=_names(tiled.layers)
        )
    else:
        yield tr("No layers.")
    if count := sum(len(layer.objects) for layer in tiled.layers):
        yield tr_count("{count:,} object.", "{count:,} objects.", count)


def _names(things: Sequence[Tileset | Layer]) -> str:
    return ", ".join(vocabulary.as_text(thing.name) or tr("(no name)") for thing in things)


def _note_obstacles(tiled: TiledMap, claims: Sequence[Claim], notes: Notes) -> None:
    tally: Counter[tuple[Clue, str]] = Counter()
    for claim, count in Counter(claims).items():
        if claim.obstacle != GROUND:
            tally[claim.guessed_from or _STATED, _kind(claim.obstacle)] += count
    for (clue, kind), count in sorted(tally.items()):
        told = notes.read if clue is _STATED else notes.guessed
        told.append(tr(clue.sentence, kind=kind, tiles=so_many_tiles(count), name=quoted(clue.name)))
    if not any(claim.obstacle.cover != "none" and not claim.obstacle.door for claim in set(claims)):
        notes.warnings.append(tr("The map has no cover. Give some tiles a 'cover' property."))
    for layer in filter(vocabulary.is_roof, tiled.layers):
        told = notes.read if vocabulary.stated_roof(layer) else notes.guessed
        told.append(
            tr("Layer {layer} is a roof, lifted where a side sees under it.", layer=quoted(layer.name))
        )


def _kind(obstacle: Obstacle) -> str:
    if obstacle.door:
        return tr("Doors")
    if obstacle.explosive or obstacle.flammable:
        return tr("Things that burst") if obstacle.explosive else tr("Things that burn")
    if obstacle.cover != "none":
        return tr("High cover") if obstacle.cover == "high" else tr("Low cover")
    return tr("Impassable ground") if obstacle.blocks_move else tr("Sight blockers")
