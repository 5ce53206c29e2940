import random

import pytest

from game.content.maps import art_of, load_map
from game.content.tiled.reader import read_tiled
from game.errors import InputError
from tests.mapfiles import assert_playable, floor, layer, objects, props, shape, sketch, spawn, write_map

TILES = {"#": props(cover="high"), "o": props(cover="low"), "+": props(door=True)}


@pytest.fixture
def load(tmp_path):
    def load(rows, *things):
        size = len(rows[0]), len(rows)
        game_map = load_map(
            write_map(tmp_path, size, layer("all", rows), objects("marks", *things), tiles=TILES)
        )
        assert_playable(game_map.field)
        return game_map

    return load


def columns(field, area):
    return {field.xy(tile)[0] for tile in area}


def test_marked_areas_are_used_as_drawn(load):
    exits = (
        shape(19, 1, inside=props(side=0), type="exit"),
        shape(0, 1, inside=props(Side="1"), class_="Exit"),
    )
    game_map = load(
        ["." * 19 + "o", "." * 20], spawn(0, 0, 0, 2), spawn(1, 18, 0, 2), shape(9, 0, type="hold"), *exits
    )
    field = game_map.field
    assert (field.spawns, field.hold, field.exits) == (((0, 1), (18,)), (9,), ((39,), (20,)))
    assert (game_map.guessed, game_map.warnings) == ((), ())


def test_spawn_with_its_default_side_left_out_is_blue(load):
    assert load(["." * 20], spawn(1, 0, 0), shape(19, 0, type="spawn")).field.spawns == ((19,), (0,))


def test_missing_areas_are_guessed_far_apart_with_the_hold_between(load):
    game_map = load(["." * 40] * 8)
    field = game_map.field
    west, east = sorted((columns(field, area) for area in field.spawns), key=min)
    assert (
        max(west)
        < 6
        < 16
        < min(columns(field, field.hold))
        <= max(columns(field, field.hold))
        < 24
        < 33
        < min(east)
    )
    assert field.exits == field.spawns[::-1]
    assert len(game_map.guessed) == 5


def test_guessed_spawns_on_a_vast_map_are_within_a_march(load):
    field = load(["." * 600] * 4).field
    assert 120 < abs(field.xy(field.spawns[0][0])[0] - field.xy(field.spawns[1][0])[0]) < 160


def test_another_games_start_picks_the_ground(load):
    field = load(["......#" + "." * 12] * 6, shape(1, 1, 0, 0, "<point/>", name="Player Start")).field
    assert max(columns(field, field.spawns[0] + field.spawns[1])) < 6


@pytest.mark.parametrize(
    ("place", "why"), [((19, 0), "walled off"), ((18, 0), "on obstacles"), ((50, 50), "off the map")]
)
def test_unreachable_spawn_is_warned_of_and_moved(load, place, why):
    game_map = load(["." * 18 + "#."] * 2, spawn(0, 0, 0), spawn(1, *place))
    assert f"Orange's spawn is unreachable: it is {why}" in game_map.warnings[0]
    assert game_map.field.spawns[0] == (0,)


@pytest.mark.parametrize(("gap", "connects"), [("+", True), ("o", True), ("oo", False)])
def test_doors_and_single_vaults_connect_ground(load, gap, connects):
    game_map = load(["." * 10 + gap + "." * 10], spawn(0, 0, 0), spawn(1, 20, 0))
    assert (game_map.field.spawns[1] == (20,)) == connects


@pytest.mark.parametrize(("between", "warned"), [(".", True), ("+", False)])
def test_spawns_in_sight_of_each_other_are_warned_of(load, between, warned):
    game_map = load(["...." + between + "...."], spawn(0, 0, 0), spawn(1, 8, 0))
    assert any("in sight of each other" in line for line in game_map.warnings) == warned


def test_misspelt_area_class_is_warned_of(load):
    assert "did you mean 'spawn'?" in load(["...."], shape(0, 0, type="spwan")).warnings[0]


def test_map_that_is_all_wall_is_played_without_its_walls(load):
    game_map = load(["####"] * 4)
    assert sketch(game_map.field) == ["...."] * 4
    assert "no ground to stand on" in game_map.warnings[0]


def test_map_of_one_tile_is_drawn_but_not_played(tmp_path):
    path = write_map(tmp_path, (1, 1), floor(1, 1))
    assert art_of(read_tiled(path)).width == 1
    with pytest.raises(InputError, match="too small"):
        load_map(path)


@pytest.mark.parametrize("seed", range(150))
def test_any_scatter_of_obstacles_and_areas_is_playable(load, seed):
    dice = random.Random(seed)
    width, height = dice.randint(2, 12), dice.randint(1, 9)
    weights = [dice.random() for _ in range(5)]
    rows = ["".join(dice.choices(".#o+ ", weights, k=width)) for _ in range(height)]
    things = [
        shape(*(dice.randint(0, 8) for _ in range(4)), props(side=dice.randint(0, 2)), type=kind)
        for kind in dice.choices(["spawn", "spawn", "hold", "exit"], k=dice.randint(0, 5))
    ]
    assert load(rows, *things).field == load(rows, *things).field
