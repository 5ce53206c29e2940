"""Choose the tiles that show each piece of a plan."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.content.mapgen.catalog import LEVELS, MapPiece, TileIds, catalog
from game.content.mapgen.plan import Area, Cell, MapPlan


class TileRef(NamedTuple):
    tileset: str
    id: int


class Spot(NamedTuple):
    shape: str
    cells: list[Cell]
    layer: str = ""
    """If it is not the piece's own."""


Layers = dict[str, dict[Cell, TileRef]]

_EDGES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_SOUTH = 2
_CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))


def lay_tiles(plan: MapPlan, dice: Random) -> Layers:
    """Return the layers that the plan uses, from the bottom up."""
    layers: Layers = {name: {} for name in catalog().layers}
    for name, cells in sorted(plan.pieces.items()):
        piece = catalog().pieces[name]
        decks: defaultdict[str, list[TileIds]] = defaultdict(list)
        for spot in _spots(plan, piece, cells):
            stamp = _deal(decks[spot.shape], piece.shapes[spot.shape], dice)
            for cell, tile in zip(spot.cells, stamp, strict=True):
                layers[spot.layer or piece.layer][cell] = TileRef(piece.tileset, tile)
    return {name: tiles for name, tiles in layers.items() if tiles}


def _deal(deck: list[TileIds], variants: tuple[TileIds, ...], dice: Random) -> TileIds:
    """Deal variants like cards, so that each shows once before any shows twice."""
    if not deck:
        deck.extend(variants)
    return deck.pop(int(dice.random() * len(deck)))


def _spots(plan: MapPlan, piece: MapPiece, cells: set[Cell]) -> Iterator[Spot]:
    if piece.layer in LEVELS:
        return _raised_spots(plan, piece, cells)
    if piece.fit == "slope":
        return _slope_spots(plan, piece, cells)
    if piece.fit == "corners":
        return _terrain_spots(plan, cells)
    if piece.fit == "edges":
        return _joined_spots(plan, piece, cells)
    return _block_spots(piece, cells)


def _terrain_spots(plan: MapPlan, cells: set[Cell]) -> Iterator[Spot]:
    """A corner has the terrain when every cell around it does, so terrain stays inside its cells."""
    bare = {(x + right, y + down) for x, y in set(plan.area.cells()) - cells for right, down in _CORNERS}
    for x, y in sorted(cells):
        shape = "".join("0" if (x + right, y + down) in bare else "1" for right, down in _CORNERS)
        if "1" in shape:
            yield Spot(shape, [(x, y)])


def _joined_spots(plan: MapPlan, piece: MapPiece, cells: set[Cell]) -> Iterator[Spot]:
    joined = plan.cells_of(*(name for name, kin in catalog().pieces.items() if kin.joins == piece.joins))
    for x, y in sorted(cells):
        # A line that meets the edge of the map head on runs off it.
        flags = "".join(
            "01"[(x + right * step, y + down * step) in joined]
            for right, down in _EDGES
            for step in [1 if plan.holds((x + right, y + down)) else -1]
        )
        yield Spot(flags if flags in piece.shapes else _nearest_shape(piece, flags), [(x, y)])


def _raised_spots(plan: MapPlan, piece: MapPiece, cells: set[Cell]) -> Iterator[Spot]:
    """Edges go on a cell's own level. The levels below are filled, so that each lightens the ground."""
    if piece.fit == "block":
        for spot in _block_spots(piece, cells):
            yield spot._replace(layer=LEVELS[plan.level(spot.cells[0]) - 1])
        return
    for x, y in sorted(cells):
        level = plan.level((x, y))
        drops = [level - plan.level((x + right, y + down)) for right, down in _EDGES]
        flags = ["0" if drop > 0 else "1" for drop in drops]
        if drops[_SOUTH] > 1:
            flags[_SOUTH] = "2"
        yield from (Spot("1111", [(x, y)], layer) for layer in LEVELS[: level - 1])
        yield Spot("".join(flags), [(x, y)], LEVELS[level - 1])


def _slope_spots(plan: MapPlan, piece: MapPiece, cells: set[Cell]) -> Iterator[Spot]:
    """A ramp in a notch has higher ground on three sides, and climbs away from the fourth."""
    for x, y in sorted(cells):
        around = [(x + right, y + down) for right, down in _EDGES]
        rises = [plan.level(cell) - plan.level((x, y)) for cell in around]
        ways = [way for way in range(4) if rises[way] > 0 >= rises[way - 2]]
        if not ways:
            raise ValueError(f"the way up at {x, y} leads nowhere")
        up = max(ways, key=lambda way: (around[way - 1] in cells) + (around[way - 3] in cells))
        beside = [way % 2 != up % 2 and around[way] in cells and not rises[way] for way in range(4)]
        wide = "".join("1" if way == up else "02"[beside[way]] for way in range(4))
        yield Spot(wide if wide in piece.shapes else wide.replace("2", "0"), [(x, y)])


def _nearest_shape(piece: MapPiece, flags: str) -> str:
    return max(piece.shapes, key=lambda shape: sum(map(str.__eq__, shape, flags)))


def _block_spots(piece: MapPiece, cells: set[Cell]) -> Iterator[Spot]:
    """Fill *cells* with the piece's sizes, which are listed largest first."""
    left = set(cells)
    for shape in piece.shapes:
        width, height = map(int, shape.split("x"))
        for x, y in sorted(left):
            block = Area(x, y, width, height).cells()
            if left.issuperset(block):
                left.difference_update(block)
                yield Spot(shape, block)
    if left:
        raise ValueError(f"none of the sizes {list(piece.shapes)} fits at {min(left)}")
