import pytest
from pygame import Rect

from game.content.maps import load_map
from game.rules.battlefield import GROUND, Obstacle
from game.ui.scenery import SceneryPainter
from tests.mapfiles import floor, layer, objects, props, shape, sketch, write_map

WIDTH, HEIGHT = 8, 6
HIGH = {"cover": "high", "blocks_move": True, "blocks_sight": True}


def padded(*rows):
    return [row.ljust(WIDTH) for row in (*rows, *[""] * (HEIGHT - len(rows)))]


def over(name, *rows, **more):
    return layer(name, padded(*rows), **more)


def drawn(*rows):
    return [row.replace(" ", ".") for row in padded(*rows)]


def collision(*shapes):
    return objects("", *shapes)


@pytest.fixture
def load(tmp_path):
    return lambda *layers, **more: load_map(
        write_map(tmp_path, (WIDTH, HEIGHT), floor(WIDTH, HEIGHT), *layers, **more)
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"cover": "low"}, Obstacle("Low cover", "low", blocks_move=True, vault=True)),
        ({"cover": "high", "hp": 9, "name": "Shed"}, Obstacle("Shed", hp=9, **HIGH)),
        ({"door": True}, Obstacle("Door", door=True, **HIGH)),
        ({"blocks_move": True}, Obstacle("Obstacle", blocks_move=True)),
        ({"cover": "high", "blocks_sight": False}, Obstacle("Wall", "high", blocks_move=True)),
        ({" Cover ": " HIGH", "HP": "7"}, Obstacle("Wall", hp=7, **HIGH)),
        ({"Blocks Sight": "True"}, Obstacle("Obstacle", blocks_sight=True)),
        ({"blocksSight": "yes", "collides": True}, Obstacle("Obstacle", blocks_move=True, blocks_sight=True)),
        ({"explosive": True}, Obstacle("Fuel drums", "low", True, vault=True, hp=10, explosive=True)),
        ({"Flammable": "yes", "name": "Rye"}, Obstacle("Rye", flammable=True)),
        ({"cover": "high", "flammable": True}, Obstacle("Wall", flammable=True, **HIGH)),
        ({"flammable": False, "explosive": False}, GROUND),
        ({"cover": "none", "name": "Grass"}, GROUND),
        ({"hp": 5, "door": False}, GROUND),
    ],
)
def test_our_properties_make_the_obstacle(load, given, expected):
    assert load(over("things", "#"), tiles={"#": props(given)}).field.obstacle(0) == expected


def test_topmost_tile_that_says_anything_decides(load):
    tiles = {"#": props(cover="high"), "o": props(cover="low"), "+": props(cover="none")}
    assert sketch(load(over("a", "###"), over("b", "o+x"), tiles=tiles).field) == drawn("o.#")


def test_layer_and_group_properties_cover_their_silent_tiles(load):
    group = f"<group>{props(cover='low')}{over('a', 'x#')}</group>"
    assert sketch(load(group, tiles={"#": props(cover="high")}).field) == drawn("o#")


def test_tall_tile_is_an_obstacle_only_on_its_own_cell(load):
    tall = objects("things", shape(2, 2, 1, 2, gid=2))
    game_map = load(over("a", "", "#"), tall, tiles={"#": props(cover="high")}, tile_height=16)
    assert sketch(game_map.field) == drawn("", "# #")


def test_obstacles_follow_their_layers_offset(load):
    assert sketch(load(over("walls", "#", offsetx=16, offsety=7)).field) == drawn("", "  #")


@pytest.mark.parametrize(
    "given",
    [{"collides": True}, {"Solid": "TRUE"}, {"walkable": False}, {"is_blocked": 1}, {"passable": "no"}],
)
def test_other_games_properties_make_walls(load, given):
    game_map = load(over("things", "#x"), tiles={"#": props(given)})
    assert sketch(game_map.field) == drawn("#")
    assert any("1 tile, from the property" in line for line in game_map.guessed)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Walls", "#"),
        ("collision_2", "#"),
        ("OBSTACLES", "#"),
        ("upperWalls", "#"),
        ("not walkable", "#"),
        ("Deep water", "~"),
        ("fences", "o"),
        ("doors", "+"),
        ("wall shadows", "."),
        ("no collision", "."),
        ("wallpaper", "."),
    ],
)
def test_layer_names_make_obstacles(load, name, expected):
    assert sketch(load(over(name, "x")).field) == drawn(expected)


def test_layer_name_is_not_needed_where_our_properties_describe_the_layer(load):
    assert sketch(load(over("walls", "oox"), tiles={"o": props(cover="low")}).field) == drawn("oo")


def test_full_collision_layer_takes_its_commonest_tile_as_floor(load):
    rows = ["#" + "x" * (WIDTH - 1)] * HEIGHT
    assert sketch(load(layer("collision", rows, visible=0)).field) == drawn(*"#" * HEIGHT)


def test_hidden_collision_layer_counts_but_a_hidden_draft_does_not(load):
    hidden = over("collision", "x", visible=0), over("draft", " #", visible=0)
    assert sketch(load(*hidden, tiles={"#": props(cover="high")}).field) == drawn("#")


def test_guess_never_overrules_a_stated_obstacle(load):
    layers = over("things", "o"), over("collision", "xx")
    assert sketch(load(*layers, tiles={"o": props(cover="low")}).field) == drawn("o#")


def test_walkable_bridge_crosses_guessed_water_but_harmless_decor_does_not(load):
    tiles = {"+": props(walkable=True), "x": props(collides=False)}
    assert sketch(load(over("water", "~~~"), over("top", "+x"), tiles=tiles).field) == drawn(".~~")


def test_roofs_make_no_obstacles(load):
    roofs = over("Above Player", "#"), over("top", " o", inside=props(roof=True))
    assert sketch(load(*roofs, tiles={"#": props(collides=True), "o": props(cover="low")}).field) == drawn()


def test_collision_shapes_make_walls_or_low_cover_by_their_size(load):
    tiles = {
        "#": collision(shape(0, 0)),
        "o": collision(shape(0, 0, 0.5, 0.5)),
        "x": collision(shape(0, 0, 0, 0)),
    }
    assert sketch(load(over("things", "#ox"), tiles=tiles).field) == drawn("#o")


def test_tall_tile_blocks_where_its_collision_shapes_are(load):
    tiles = {"#": collision(shape(0, 0, 1, 2)), "o": collision(shape(0.25, 1.5, 0.5, 0.5))}
    assert sketch(load(over("things", "", "# o"), tiles=tiles, tile_height=16).field) == drawn("#", "# #")


@pytest.mark.parametrize(
    ("thing", "expected"),
    [
        (shape(1, 0, 2, 2), [" ##", " ##"]),
        (shape(0, 0.1, 3, 0.2), ["###"]),
        (shape(2, 0, 3, 1, rotation=90), [" #", " #", " #"]),
        (shape(0, 0, 4, 4, "<ellipse/>"), [" ##", "####", "####", " ##"]),
        (shape(0, 0, 0, 0, '<polygon points="0,0 26,0 0,26"/>'), ["###", "##", "#"]),
        (shape(0.5, 0.5, 0, 0, '<polyline points="0,0 16,0 16,8"/>'), ["###", "  #"]),
        (shape(-5, -5, 6, 6), ["#"]),
        (shape(1, 1, 0, 0, "<point/>"), []),
    ],
)
def test_shapes_on_a_collision_layer_block_the_cells_that_they_cover(load, thing, expected):
    assert sketch(load(objects("Collisions", thing, visible=0)).field) == drawn(*expected)


def test_cells_with_nothing_drawn_are_off_limits(tmp_path):
    path = write_map(tmp_path, (WIDTH, HEIGHT), over("floor", *["......"] * HEIGHT))
    assert sketch(load_map(path).field) == ["......~~"] * HEIGHT


@pytest.mark.parametrize(
    ("given", "warning"),
    [
        ({"cvoer": "low"}, "'cvoer' is unknown; did you mean 'cover'?"),
        ({"block_move": True}, "did you mean 'blocks_move'?"),
        ({"cover": "medium"}, "'cover' is 'medium', but should be none, low or high"),
        ({"cover": "low", "hp": -3}, "'hp' is '-3'"),
        ({"door": True, "open_tile": 99}, "no tile of its tileset"),
    ],
)
def test_mistaken_property_is_warned_of_with_its_place(load, given, warning):
    first = load(over("things", "#"), tiles={"#": props(given)}).warnings[0]
    assert first.startswith("Tile 1 of tileset 'tiles'")
    assert warning in first


def test_other_games_words_are_not_taken_for_misspellings(load):
    given = dict.fromkeys(["color", "size", "floor", "game", "hover", "speed", "cost", "type", "frame"], 1)
    assert not any("did you mean" in line for line in load(tiles={"#": props(given)}).warnings)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("wall", "#"), ("Blocker 2", "#"), ("water", "~"), ("enter_house", "."), ("door", "."), ("chest", ".")],
)
def test_object_named_only_as_an_obstacle_is_one(load, name, expected):
    things = objects("Object Layer 1", shape(0, 0).replace("<object", f'<object name="{name}"'))
    assert sketch(load(things).field) == drawn(expected)


def test_actors_among_the_obstacles_are_no_walls(load):
    kinds = ["player", "Zombie", "enemy blocker", "statue"]
    things = objects("Obstacles", *(shape(x, 0, type=kind) for x, kind in enumerate(kinds)))
    assert sketch(load(things).field) == drawn("..##")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"type": "wall"}, "#"),
        ({"Terrain": "Water"}, "~"),
        ({"type": "grass"}, "."),
        ({"blocked": ""}, "#"),
        ({"walkable": ""}, "."),
        ({"ge_collide": True}, "#"),
    ],
)
def test_older_games_ways_of_marking_a_tile_are_understood(load, given, expected):
    assert sketch(load(over("things", "#"), tiles={"#": props(given)}).field) == drawn(expected)


def test_crops_never_replace_an_obstacle_below_or_above_them(load):
    tiles = {"#": props(cover="high"), "~": props(flammable=True)}
    field = load(over("under", "#"), over("field", "~~~"), over("things", " #"), tiles=tiles).field
    assert [field.obstacle(tile).name for tile in range(3)] == ["Wall", "Wall", "Crops"]


def test_wall_that_only_a_charge_breaks_is_no_longer_drawn_once_broken(load):
    painter = SceneryPainter(load(over("things", "#"), tiles={"#": props(cover="high")}).scenery)
    wall, gap, ground = (
        painter.paint(Rect(x, 0, 1, 1), 8, altered=altered).get_at((4, 4))
        for x, altered in ((0, {}), (0, {0: "broken"}), (1, {}))
    )
    assert wall != gap == ground
