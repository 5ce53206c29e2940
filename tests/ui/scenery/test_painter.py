import random
import shutil

import msgspec
import pygame
import pytest
from pygame import Rect

from game.content.maps import load_map
from game.content.scenery import Scenery
from game.errors import InputError
from game.rules.frozen import replace
from game.ui.scenery import SceneryPainter
from tests.mapfiles import CASES, COLORS, IDS, floor, layer, objects, props, shape, write_map

MARKS = {tuple(pygame.Color(color)): mark for mark, color in COLORS.items()}
FLICKER = '<animation><frame tileid="4" duration="100"/><frame tileid="5" duration="50"/></animation>'


@pytest.fixture
def painter(tmp_path):
    def painter(*layers, size=(4, 1), **more):
        return SceneryPainter(load_map(write_map(tmp_path, size, floor(*size), *layers, **more)).scenery)

    return painter


def top_row(painter, **more):
    picture = painter.paint(Rect(0, 0, 4, 1), 20, **more)
    return "".join(MARKS[tuple(picture.get_at((x * 20 + 10, 10)))] for x in range(4))


@pytest.mark.parametrize("tile_px", [7, 24, 48])
@pytest.mark.parametrize(
    "case",
    [
        "tall_tiles_rotated",
        "tileoffset",
        "group_nested",
        "tile_objects_rotated",
        "image_layer_repeat",
        "non_square",
    ],
)
def test_chunks_join_into_the_whole_picture(case, tile_px):
    painter = SceneryPainter(load_map(CASES / case / "map.tmx").scenery)
    whole = painter.paint(Rect(0, 0, 8, 6), tile_px)
    assert whole.size == (8 * tile_px, 6 * tile_px)
    for x, y in [(x, y) for x in range(0, 8, 2) for y in range(0, 6, 2)]:
        part = whole.subsurface(x * tile_px, y * tile_px, 2 * tile_px, 2 * tile_px)
        chunk = painter.paint(Rect(x, y, 2, 2), tile_px)
        assert pygame.image.tobytes(chunk, "RGB") == pygame.image.tobytes(part, "RGB")


def test_altered_tile_shows_its_other_art_or_vanishes(painter):
    tiles = {"+": props(door=True, open_tile=IDS["x"]), "#": props(cover="high", hp=5, broken_tile=IDS["~"])}
    board = painter(layer("things", ["++#."]), tiles=tiles)
    assert top_row(board) == "++#."
    assert top_row(board, altered={0: "open", 1: "broken", 2: "broken"}) == "x.~."


def test_open_door_hides_the_wall_that_it_was_drawn_over(painter):
    tiles = {"+": props(door=True), "#": props(cover="high")}
    board = painter(layer("a", ["##  "]), layer("b", ["+   "]), tiles=tiles)
    assert top_row(board, altered={0: "open"}) == ".#.."


def test_tile_objects_and_art_under_shapes_break_too(painter):
    crates = props(cover="low", hp=3)
    things = objects("things", shape(0, 1, inside=crates, gid=3), shape(1, 0, inside=crates))
    board = painter(layer("art", [" ## "]), things)
    assert top_row(board) == "o##."
    assert top_row(board, altered={0: "broken", 1: "broken"}) == "..#."


def test_overhang_holds_the_cells_that_a_tall_tile_touches(painter):
    rows = ["    ", "    ", " #  "]
    board = painter(layer("a", rows), size=(4, 3), tiles={"#": props(cover="high", hp=5)}, tile_height=16)
    assert (board.overhang(9), board.overhang(8)) == (Rect(1, 1, 1, 2), Rect(0, 2, 1, 1))


@pytest.mark.parametrize("roof", [layer("top", ["### "], props(roof=True)), layer("Roofs", ["### "])])
def test_roof_is_lifted_over_unroofed_cells(painter, roof):
    assert top_row(painter(layer("below", [" o  "]), roof), unroofed={0, 1}) == ".o#."


def test_animated_tiles_change_exactly_when_their_frame_key_does(painter):
    board = painter(layer("a", [" o  "]), objects("b", shape(3, 1, gid=3)), tiles={"o": FLICKER})
    times = [0, 99, 100, 149, 150]
    assert board.animated_tiles == {1, 3}
    assert [top_row(board, time_ms=time) for time in times] == [".~.~", ".~.~", ".x.x", ".x.x", ".~.~"]
    assert [board.frame_key(1, time) == board.frame_key(1, 0) for time in times] == [
        True,
        True,
        False,
        False,
        True,
    ]


def test_preview_fits_the_size_and_keeps_the_shape(painter):
    assert painter().preview((100, 100)).size == (100, 25)


def test_scenery_stands_alone_and_holds_only_the_tiles_in_use(tmp_path):
    stored = msgspec.json.encode(load_map(write_map(tmp_path / "map", (4, 1), layer("a", [".#.."]))).scenery)
    shutil.rmtree(tmp_path / "map")
    scenery = msgspec.json.decode(stored, type=Scenery)
    assert len(scenery.pictures) == 2
    assert top_row(SceneryPainter(scenery)) == ".#.."


@pytest.mark.parametrize(
    "damage", [{"pixels": b"x"}, {"sprites": ()}, {"pictures": ()}, {"width": 5}, {"version": 2}]
)
def test_damaged_scenery_is_bad_input(painter, damage):
    with pytest.raises(InputError):
        SceneryPainter(replace(painter().scenery, **damage))


@pytest.mark.parametrize("case", ["animated", "tile_objects_rotated", "image_layer_repeat", "tileoffset"])
def test_mutated_scenery_is_painted_or_refused(case):
    stored = msgspec.msgpack.encode(load_map(CASES / case / "map.tmx").scenery)
    dice, painted = random.Random(case), 0
    for _ in range(300):
        at = dice.randrange(len(stored))
        try:
            data = stored[:at] + dice.randbytes(1) + stored[at + 1 :]
            scenery = msgspec.msgpack.decode(data, type=Scenery)
        except (msgspec.DecodeError, UnicodeDecodeError):
            continue
        try:
            painter = SceneryPainter(scenery)
        except InputError:
            continue
        painted += painter.paint(Rect(0, 0, 8, 6), 24).size == (192, 144)
    assert painted
