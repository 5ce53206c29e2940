import pytest

from game.content.maps import load_map
from tests.mapfiles import floor, layer, objects, props, shape, sketch, spawn, write_map

SPAWNS = objects("spawns", spawn(0, 0, 0, 1, 4), spawn(1, 11, 0, 1, 4))


@pytest.fixture
def load(tmp_path):
    return lambda *layers, **more: load_map(write_map(tmp_path, (12, 4), floor(12, 4), *layers, **more))


def top_row(game_map):
    return "".join(map(str, game_map.field.levels[:12]))


def block(x, width, rows=1, **said):
    return shape(x, 0, width, rows, props(said))


def painted(name, row, inside="", **more):
    return layer(name, [row.ljust(12), *[" " * 12] * 3], inside, **more)


def warned(game_map, words):
    return any(words in warning for warning in game_map.warnings)


def test_topmost_tile_layer_or_shape_that_says_decides(load):
    game_map = load(
        painted("bank", "  ..xx..", props(elevation=1)),
        painted("flowers", "  ........"),
        objects("shapes", block(5, 2, elevation=3), block(6, 1, elevation=0)),
        tiles={"x": props(elevation=2)},
    )
    assert top_row(game_map) == "001123010000"
    assert "Elevation 1: 3 tiles." in game_map.read


@pytest.mark.parametrize("said", [{"elevation": "2"}, {"Elevation ": " 2.0"}, {"ELEVATION": "Level 2"}])
def test_elevation_as_people_type_it(load, said):
    assert top_row(load(objects("shapes", block(3, 2, **said)))) == "000220000000"


@pytest.mark.parametrize("value", [4, -1, "1.5", "high", True])
def test_bad_elevation_is_named_and_ignored(load, value):
    game_map = load(objects("shapes", block(3, 2, elevation=value)))
    assert game_map.field.levels == ()
    assert warned(game_map, "should be 0, 1, 2 or 3")


def test_misspelt_elevation_is_named(load):
    assert warned(load(objects("shapes", block(3, 2, elevaton=1))), "did you mean 'elevation'")


def test_hidden_layer_of_markers_counts_and_a_hidden_draft_does_not(load):
    tiles = {"x": props(elevation=1)}
    assert top_row(load(painted("Elevation", " x", visible=0), tiles=tiles)) == "010000000000"
    assert top_row(load(painted("old idea", " x", visible=0), tiles=tiles)) == ""


@pytest.mark.parametrize("name", ["Roofs", "Buildings", "cliffs"])
def test_raised_roof_or_cliff_is_ground_to_stand_on(load, name):
    game_map = load(painted(name, "   ##", props(elevation=1)))
    assert (top_row(game_map), sketch(game_map.field)[0]) == ("000110000000", "." * 12)
    assert not any(art.roof for art in game_map.scenery.layers)


def test_ramps_and_ladders_by_property_or_by_class(load):
    ways = shape(2, 0, inside=props(Ramp="yes")), shape(2, 1, type="Stairs"), shape(5, 0, type="ladder")
    game_map = load(objects("shapes", block(3, 2, 2, elevation=1), *ways))
    assert (game_map.field.ramps, game_map.field.ladders) == ((2, 14), (5,))
    assert not warned(game_map, "nowhere")


@pytest.mark.parametrize("way", ["ramp", "ladder"])
def test_way_up_that_is_put_on_the_top_is_named(load, way):
    game_map = load(objects("shapes", block(3, 2, elevation=1), block(3, 1, **{way: True})))
    assert warned(game_map, f"A {way} leads nowhere at 3,0")


def test_ridge_needs_a_ramp_from_each_side(load):
    ridge, west, east = block(5, 2, 4, elevation=1), block(4, 1, ramp=True), block(7, 1, ramp=True)
    assert warned(load(SPAWNS, objects("shapes", ridge, west)), "cannot walk from the spawn at 11,0")
    assert not warned(load(SPAWNS, objects("shapes", ridge, west, east)), "A dog")


def test_pit_with_no_ramp_is_named(load):
    pit = block(0, 12, 4, elevation=1), block(5, 2, elevation=0)
    assert warned(load(SPAWNS, objects("shapes", *pit)), "drops to 5,0 (2 tiles in all) cannot get out")
    assert not warned(load(SPAWNS, objects("shapes", *pit, block(5, 1, ramp=True))), "A dog")


def test_spawn_beyond_a_tall_cliff_is_placed_anew(load):
    game_map = load(SPAWNS, objects("shapes", block(9, 3, 4, elevation=2)))
    assert warned(game_map, "Orange's spawn is unreachable")
    assert not any(map(game_map.field.level, game_map.field.spawns[1]))


def test_guessed_areas_need_no_climbing(load):
    field = load(objects("shapes", block(9, 3, 4, elevation=1))).field
    assert not any(map(field.level, (*field.spawns[0], *field.spawns[1], *field.hold)))
