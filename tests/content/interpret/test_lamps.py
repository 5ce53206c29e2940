import pytest

from game.content.maps import load_map
from game.rules.darkness import MAX_GLOW, Light
from tests.mapfiles import floor, layer, objects, props, shape, write_map


@pytest.fixture
def load(tmp_path):
    return lambda *layers, **more: load_map(write_map(tmp_path, (12, 4), floor(12, 4), *layers, **more))


def test_lamps_are_tiles_or_shapes_and_hang_in_front_of_a_wall(load):
    game_map = load(
        layer("things", [" x #".ljust(12), *[" " * 12] * 3]),
        objects("lights", shape(8, 2, inside=props(light=99))),
        tiles={"x": props(light=4), "#": props(light=3, cover="high")},
    )
    assert game_map.field.lamps == (Light(1, 4), Light(15, 3), Light(32, MAX_GLOW))
    assert "3 lamps." in game_map.read


@pytest.mark.parametrize(
    ("typed", "light", "warned"), [(" Night", "night", False), ("midnight", "day", True)]
)
def test_a_map_says_when_it_is_fought(load, typed, light, warned):
    game_map = load(props(light=typed))
    assert game_map.field.light == light
    assert any("day, dusk or night" in warning for warning in game_map.warnings) == warned
