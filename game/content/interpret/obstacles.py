"""Every layer's claims, settled into one obstacle a cell."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import compress, takewhile
from operator import not_

from game.content.artwork import Fixtures
from game.content.geometry import nearest_step
from game.content.interpret import claims, clues, vocabulary
from game.content.interpret.areas import area_kind
from game.content.interpret.claims import LOW, WALL, Claim
from game.content.interpret.footprints import Cell, Footprints, area, is_solid
from game.content.interpret.notes import Notes
from game.content.tiled.attributes import quoted
from game.content.tiled.model import Layer, MapObject, Stamp, TiledMap
from game.rules.battlefield import GROUND, Obstacle, Tile
from game.text import tr

_OPEN = Claim(GROUND)
_WALL_SHARE = 0.5
"""Collision shapes over this much of a cell are a wall; smaller ones are low cover."""
_FULL_SHARE = 0.9
"""A layer as full as this holds its own floor, whatever it is called, unless its gaps are the floor."""
LEAST_FLOOR = 10
"""Room for the usual two squads."""


class Obstacles:
    """Works up from the bottom layer, so that the topmost tile that says anything decides."""

    def __init__(self, tiled: TiledMap, footprints: Footprints, notes: Notes) -> None:
        self._tiled = tiled
        self._footprints = footprints
        self._notes = notes
        self._standing = Fixtures()
        self.claims = [_OPEN] * (tiled.board.width * tiled.board.height)
        for index, layer in sorted(enumerate(tiled.layers), key=lambda entry: _is_mask(entry[1])):
            if not vocabulary.stated_roof(layer):
                self._read_cells(index, layer)
                self._read_objects(index, layer)

    def _read_cells(self, index: int, layer: Layer) -> None:
        by_stamp = self._judge_stamps(layer)
        if by_stamp and not layer.visible and not claims.counts_while_hidden(layer):
            self._notes.read.append(
                tr("The hidden layer {layer} makes no obstacles.", layer=quoted(layer.name))
            )
            return
        shift, masking = self._shift(layer), _is_mask(layer)
        reaches = {number: self._reach(number, claim, shift) for number, claim in by_stamp.items()}
        for cell in compress(range(len(layer.cells)), map(by_stamp.__contains__, layer.cells)):
            claim, reach = by_stamp[layer.cells[cell]], reaches[layer.cells[cell]]
            self._settle(claim, self._moved(cell, reach) if reach else (cell,), masking)
            if claim.obstacle is not GROUND:
                self._standing.cells[index].add(cell)

    def _reach(self, number: int, claim: Claim, shift: Cell) -> list[Cell] | None:
        """Return the steps from a stamp's cell to the cells that it claims, or None for just its own."""
        steps = [(0, 0)]
        if claim.guessed_from == clues.SHAPES:
            steps = self._footprints.around_cell(self._tiled.stamps[number]) or steps
        steps = [(x + shift[0], y + shift[1]) for x, y in steps]
        return None if steps == [(0, 0)] else steps

    def _shift(self, layer: Layer) -> Cell:
        x, y = layer.offset
        return nearest_step(x, self._tiled.tile_width), nearest_step(y, self._tiled.tile_height)

    def _moved(self, cell: int, steps: Sequence[Cell]) -> list[Tile]:
        self._footprints.spend(len(steps) - 1)
        y, x = divmod(cell, self._tiled.board.width)
        return self._footprints.tiles((x + across, y + down) for across, down in steps)

    def _judge_stamps(self, layer: Layer) -> dict[int, Claim]:
        counts = Counter(layer.cells)
        stamps = {number: self._tiled.stamps[number] for number in counts if number}
        values = vocabulary.by_plain_name(layer.properties)
        by_name = claims.of_layer_name(layer)
        exempt = self._exempt_from_name(layer, stamps, counts) if by_name else ()
        judged = {
            number: claims.judge(
                stamp.tile.properties,
                values,
                claims.of_class(stamp.tile.type, stamp.tile.properties, clues.TILE_CLASS)
                or (None if number in exempt else by_name),
                self._by_shape(stamp),
            )
            for number, stamp in stamps.items()
        }
        overhead = vocabulary.is_roof(layer)
        return {
            number: claim
            for number, claim in judged.items()
            if claim and not (overhead and claim.guessed_from)
        }

    def _exempt_from_name(
        self, layer: Layer, stamps: dict[int, Stamp], counts: Counter[int]
    ) -> Collection[int]:
        """Return the stamps of a layer that its name says nothing about."""
        painted = counts.total() - counts[0]
        if (
            2 * sum(counts[number] for number, stamp in stamps.items() if _has_our_properties(stamp))
            > painted
        ):
            return stamps.keys()
        if painted > _FULL_SHARE * counts.total() and self._floor_in_gaps(layer, len(stamps)) < LEAST_FLOOR:
            return [max(stamps, key=counts.__getitem__)]
        return ()

    def _floor_in_gaps(self, layer: Layer, kinds_of_tile: int) -> int:
        """Count the empty cells of a layer that show ground, as a cave cut out of rock does."""
        gaps = list(compress(range(len(layer.cells)), map(not_, layer.cells)))
        layers = self._tiled.layers
        masking = claims.marks_collisions(layer)
        others = layers if masking else takewhile(lambda other: other is not layer, layers)
        beneath = [other for other in others if other.visible]
        if any(other.image for other in beneath) or (masking and kinds_of_tile == 1):
            return len(gaps)
        return sum(any(other.cells and other.cells[gap] for other in beneath) for gap in gaps)

    def _by_shape(self, stamp: Stamp) -> Claim | None:
        shapes = list(filter(is_solid, stamp.tile.shapes))
        if not shapes:
            return None
        box, tiled = stamp.tile.box, self._tiled
        covered = sum(area(shape) for shape in shapes if shape.shape != "polyline")
        cell = min(box.width, tiled.tile_width) * min(box.height, tiled.tile_height)
        tall = box.height > tiled.tile_height and not stamp.tileset.fills_cell
        return Claim(WALL if tall or covered >= _WALL_SHARE * cell else LOW, clues.SHAPES)

    def _read_objects(self, index: int, layer: Layer) -> None:
        values = vocabulary.by_plain_name(layer.properties)
        by_layer = claims.of_layer_name(layer)
        shown = layer.visible or claims.counts_while_hidden(layer)
        overhead, masking = vocabulary.is_roof(layer), _is_mask(layer)
        for place, thing in enumerate(layer.objects):
            # Shapes are never drawn, so hiding them is only tidiness.
            present = shown and thing.visible if thing.stamp else thing.shape != "text"
            claim = self._judge_object(thing, values, by_layer) if present and not area_kind(thing) else None
            if claim is None or (overhead and claim.guessed_from):
                continue
            tiles = self._footprint(thing, layer, claim)
            self._settle(claim, tiles, masking)
            if thing.stamp and claim.obstacle is not GROUND:
                self._standing.objects[index][place] = tuple(tiles)

    def _judge_object(
        self, thing: MapObject, layer: dict[str, object], by_layer: Claim | None
    ) -> Claim | None:
        by_name = (
            claims.of_class(thing.type, thing.properties, clues.OBJECT_CLASS)
            or claims.of_object_name(thing.name)
            or (None if claims.is_actor(thing) else by_layer)
        )
        if thing.stamp:
            return claims.judge(
                thing.properties, layer, by_name, self._by_shape(self._tiled.stamps[thing.stamp])
            )
        # In other games, a shape called a door is a way to another map.
        by_name = by_name if by_name and not by_name.obstacle.door and is_solid(thing) else None
        return claims.judge(thing.properties, layer, by_name, None)

    def _footprint(self, thing: MapObject, layer: Layer, claim: Claim) -> list[Tile]:
        if not thing.stamp:
            return self._footprints.of_shape(thing, layer)
        if claim.guessed_from and any(map(is_solid, self._tiled.stamps[thing.stamp].tile.shapes)):
            return self._footprints.of_collision_shapes(thing, layer)
        return self._footprints.of_tile_object(thing, layer)

    def _settle(self, claim: Claim, tiles: Iterable[Tile], masking: bool) -> None:
        # Crops count as floor: they never replace an obstacle, and anything may stand in them.
        is_firm = not claim.guessed_from and not claims.is_crop(claim.obstacle)
        for tile in tiles:
            if is_firm or _yields(self.claims[tile], claim, masking):
                self.claims[tile] = claim

    def fixtures(self) -> Fixtures:
        """Return the art of every door, and of all that can break, burn or be blown down."""
        frail = {tile for tile, claim in enumerate(self.claims) if _is_frail(claim.obstacle)}
        changing = frail | {tile for tile, claim in enumerate(self.claims) if claim.obstacle.cover != "none"}
        fixtures, bare = Fixtures(), set(changing)
        shown = [(index, layer) for index, layer in enumerate(self._tiled.layers) if layer.visible]
        for index, layer in shown:
            # A wall that is drawn as the ground itself stays, under its rubble, or it would leave a hole.
            for cell, tile in self._over(frail if layer is shown[0][1] else changing, layer):
                if cell in self._standing.cells[index]:
                    fixtures.cells[index].add(cell)
                    bare.discard(tile)
            for place, tiles in self._standing.objects[index].items():
                fixtures.objects[index][place] = tuple(tile for tile in tiles if tile in changing)
                bare.difference_update(tiles)
        # Where a shape or a mask made the obstacle, its art is the topmost tile above the ground.
        for index, layer in reversed([entry for entry in shown if entry[1].cells][1:]):
            for cell, tile in [] if vocabulary.is_roof(layer) else list(self._over(bare, layer)):
                fixtures.cells[index].add(cell)
                bare.discard(tile)
        return fixtures

    def _over(self, tiles: Collection[Tile], layer: Layer) -> Iterator[tuple[int, Tile]]:
        """Yield each painted cell of *layer* that lies over one of *tiles*, with that tile."""
        x, y = self._shift(layer)
        for tile in tiles if layer.cells else ():
            for cell in self._moved(tile, [(-x, -y)]) if x or y else (tile,):
                if layer.cells[cell]:
                    yield cell, tile


def _is_frail(obstacle: Obstacle) -> bool:
    return obstacle.door or obstacle.hp > 0 or obstacle.flammable


def _is_mask(layer: Layer) -> bool:
    """A hidden or collision layer holds over all the art, wherever it lies in the stack."""
    return not layer.visible or claims.marks_collisions(layer)


def _yields(standing: Claim, guess: Claim, masking: bool) -> bool:
    """A guess never overrules a stated obstacle, and a mask does not turn water or a fence into wall."""
    if standing.obstacle is GROUND or claims.is_crop(standing.obstacle):
        return True
    if claims.is_crop(guess.obstacle):
        return False
    return bool(standing.guessed_from) and not (masking and guess.obstacle == WALL)


def _has_our_properties(stamp: Stamp) -> bool:
    claim = claims.stated(vocabulary.by_plain_name(stamp.tile.properties))
    return claim is not None and not claim.obstacle.door
