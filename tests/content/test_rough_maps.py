"""Maps as other games' authors leave them."""

import random
from pathlib import Path

import pygame
import pytest

from game.content.maps import load_map
from game.errors import InputError
from game.play.setup import Setup, start
from game.ui.scenery import SceneryPainter
from tests.arena import rules
from tests.mapfiles import (
    COLORS,
    SIDE,
    exported,
    floor,
    layer,
    objects,
    props,
    shape,
    sketch,
    spawn,
    write_map,
)

ROUGH = Path(__file__).with_name("rough_maps")
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def count(game_map, mark):
    return "".join(sketch(game_map.field)).count(mark)


def corner(game_map):
    return SceneryPainter(game_map.scenery).paint(pygame.Rect(0, 0, 1, 1), SIDE).get_at((4, 4))


def starts(field):
    return [unit.tile for unit in start(rules(), field, Setup(1)).battle.units]


def cave(side, room, rock="#"):
    return [rock * side] * (side - room) + [" " * room + rock * (side - room)] * room


def test_cave_is_rock_all_around_and_its_mask_is_drawn_only_by_render():
    game_map = load_map(ROUGH / "cave.tmx")
    assert count(game_map, "#") == 1480
    assert not any(game_map.field.obstacle(tile).blocks_move for tile in starts(game_map.field))
    assert "Layer 'Collision' is a mask, hidden in battle." in game_map.guessed
    picture = exported(ROUGH / "cave.tmx")
    assert picture.get_at((8, 8)) != picture.get_at((320, 320))
    assert len(game_map.scenery.layers) == 1


@pytest.mark.parametrize(
    ("layers", "side", "mark"),
    [
        ([floor(20, 20), layer("Walls", cave(20, 5))], 20, "#"),
        ([floor(20, 20), layer("Water", cave(20, 5))], 20, "~"),
        ([layer("collision", cave(20, 5), visible=0), floor(20, 20)], 20, "#"),
        ([layer("collision", cave(20, 5))], 20, "#"),
        ([floor(20, 20), layer("blocked", ["x" * 20, *cave(20, 5)[1:]])], 20, "#"),
        ([floor(100, 100), layer("collision", cave(100, 5))], 100, "#"),
    ],
    ids=["walls", "water", "beneath", "alone", "two markers", "vast"],
)
def test_nearly_full_layer_whose_gaps_are_the_floor_blocks_the_rest(tmp_path, layers, side, mark):
    assert count(load_map(write_map(tmp_path, (side, side), *layers)), mark) == side * side - 25


def test_nearly_full_layer_with_nothing_beneath_its_gaps_holds_its_own_floor(tmp_path):
    rows = ["#" * 20, *cave(20, 5, rock=".")[1:]]
    assert count(load_map(write_map(tmp_path, (20, 20), layer("walls", rows))), "#") == 20


@pytest.mark.parametrize(
    ("name", "shaded", "opacity", "hidden"),
    [
        ("Collision", False, 1, True),
        ("Meta", False, 1, True),
        ("no walk collisions", True, 0.5, True),
        ("Collision", True, 1, False),
        ("Walls", False, 1, False),
        ("Blocks", False, 1, False),
    ],
)
def test_markers_are_hidden_in_battle_and_real_art_is_not(tmp_path, name, shaded, opacity, hidden):
    over = layer(name, ["#     ", *[" " * 6] * 3], opacity=opacity)
    path = write_map(tmp_path, (6, 4), floor(6, 4), over, tiles={"#": props(collidable=True)})
    sheet = pygame.image.load(tmp_path / "tiles.png")
    for x in range(SIDE if shaded else 0):
        sheet.set_at((SIDE + x, 0), (20 * x, 0, 0))
    pygame.image.save(sheet, tmp_path / "tiles.png")
    game_map = load_map(path)
    assert (corner(game_map) == pygame.Color(COLORS["."]), count(game_map, "#")) == (hidden, 1)


def test_shore_has_its_sea():
    game_map = load_map(ROUGH / "shore.tmx")
    assert count(game_map, "~") == 200
    assert not any(game_map.field.obstacle(tile).blocks_move for tile in starts(game_map.field))


@pytest.mark.parametrize(
    ("given", "water"),
    [
        ({"canSwim": True}, True),
        ({"Boat only": "yes"}, True),
        ({"surfable": ""}, True),
        ({"sailable": 1, "collides": False}, True),
        ({"swimmable": True, "walkable": False}, True),
        ({"passable_by": "boats, ships"}, True),
        ({"requires": "Surf"}, True),
        ({"swimmable": False}, False),
        ({"swimmable": True, "walkable": True}, False),
        ({"movement": "walk, swim"}, False),
        ({"surface": True, "ownership": 1, "no_swim": True}, False),
    ],
)
def test_water_is_known_by_who_can_cross_it(tmp_path, given, water):
    path = write_map(tmp_path, (6, 4), layer("all", ["x....."] * 4), tiles={"x": props(given)})
    assert count(load_map(path), "~") == 4 * water


def test_map_without_cover_is_warned_of_whatever_else_it_has(tmp_path):
    tiles = {"~": props(blocks_move=True), "+": props(door=True), "x": props(blocks_sight=True)}
    for path in (ROUGH / "bare.tmx", write_map(tmp_path, (6, 4), layer("all", ["~+x..."] * 4), tiles=tiles)):
        assert any("no cover" in line for line in load_map(path).warnings)
    assert load_map(ROUGH / "pen.tmx").warnings == ()


def test_those_who_do_not_fit_in_a_pen_start_outside():
    field = load_map(ROUGH / "pen.tmx").field
    blue = starts(field)[:5]
    assert set(blue[:4]) == set(field.spawns[0])
    assert max(field.xy(blue[4])) == 5 or min(field.xy(blue[4])) == 0


@pytest.mark.parametrize("seed", range(100))
def test_map_that_check_finds_roomy_has_room(tmp_path, seed):
    dice = random.Random(seed)
    rows = ["".join(dice.choices(".o+#", (8, 6, 1, 1), k=9)) for _ in range(7)]
    tiles = {"#": props(cover="high"), "o": props(cover="low"), "+": props(door=True)}
    spawns = objects("areas", *(spawn(side, dice.randrange(8), dice.randrange(6), 2, 2) for side in (0, 1)))
    game_map = load_map(write_map(tmp_path, (9, 7), layer("all", rows), spawns, tiles=tiles))
    assert (
        any("room for only" in line for line in game_map.warnings) or len(set(starts(game_map.field))) == 10
    )


def test_missing_tileset_that_nothing_uses_is_a_warning():
    assert "'../another_project/old.tsx' is missing" in load_map(ROUGH / "unused_art.tmx").warnings[0]


def sheet(image):
    return f'<tileset firstgid="50" tilewidth="8" tileheight="8"><image source="{image}"/></tileset>'


def collection(image, second=""):
    tiles = f'<tile id="0"><image source="{image}"/></tile>'
    tiles += f'<tile id="1"><image source="tiles.png"/>{second}</tile>'
    return f'<tileset firstgid="50" name="props">{tiles}</tileset>'


@pytest.mark.parametrize(
    ("tileset", "cause"),
    [
        ('<tileset firstgid="50" source="gone.tsx"/>', "'gone.tsx' is missing"),
        ('<tileset firstgid="50" source="empty.tsx"/>', "empty.tsx: the file is empty"),
        ('<tileset firstgid="50" source="artless.tsx"/>', "'gone.png' is missing"),
        (sheet("gone.png"), "'gone.png' is missing"),
        (sheet("logo.svg"), "logo.svg: this is not a PNG"),
        (collection("gone.png"), "'gone.png' is missing"),
        (collection("logo.svg"), "logo.svg: this is not a PNG"),
    ],
    ids=range(7),
)
def test_unreadable_art_is_a_warning_until_a_cell_or_an_object_uses_it(tmp_path, tileset, cause):
    (tmp_path / "logo.svg").write_text(SVG)
    (tmp_path / "empty.tsx").touch()
    (tmp_path / "artless.tsx").write_text(sheet("gone.png"))
    assert cause in load_map(write_map(tmp_path, (2, 1), tileset, floor(2, 1))).warnings[0]
    for use in ('<layer><data encoding="csv">1,50</data></layer>', objects("things", shape(0, 1, gid=50))):
        with pytest.raises(InputError, match=cause):
            load_map(write_map(tmp_path, (2, 1), tileset, use))


def test_rest_of_a_collection_is_drawn_unless_it_animates_through_the_missing_image(tmp_path):
    use = '<layer><data encoding="csv">51,1</data></layer>'
    assert exported(write_map(tmp_path, (2, 1), collection("gone.png"), use)).get_at((0, 0)) == pygame.Color(
        COLORS["."]
    )
    animated = collection("gone.png", '<animation><frame tileid="0" duration="9"/></animation>')
    with pytest.raises(InputError, match=r"'gone\.png' is missing"):
        load_map(write_map(tmp_path, (2, 1), animated, use))
